"""A season: its opening state, its replay entry by entry, and what is announced for it."""

from msgspec.structs import replace

from generator.engine.ageing import age_squads, wipe_season
from generator.engine.auction import AUCTION_KINDS, after_corrections, auction_follows, auction_lots, gm_lots
from generator.engine.competitions import competitions
from generator.engine.corrections import apply_corrections
from generator.engine.dice import EntryDice
from generator.engine.divisions import with_moves
from generator.engine.entry import faults_of, play_entry
from generator.engine.fixtures import fixture_faults, known_fixtures, with_forfeits
from generator.engine.match import entered_match
from generator.engine.matchday import pairings_to_roll, with_earnings
from generator.engine.money import pay_for_ranks
from generator.engine.squad import by_number, release, typed_player
from generator.engine.table import (
    counted_table,
    division_tables,
    overall_ranks,
    own_matches,
    placed,
    table_faults,
    tables_after,
    with_new_groups,
)
from generator.engine.tie_breaks import ranked
from generator.model.competition import BREAKS, CUP
from generator.model.events import Corrected, Event, Notice, Payment, StrengthChange, TpMove
from generator.model.history import (
    Absence,
    Announced,
    Fixtures,
    Handover,
    Played,
    SeasonHistory,
    Table,
    Upcoming,
)
from generator.model.league import ClubFile, Entry, Season
from generator.model.player import Player
from generator.model.rules import Rules, changed
from generator.model.state import Club, State


def replay_season(handover: Handover | None, season: Season, before: str | None = None) -> SeasonHistory:
    """Plays up to the first entry that is unplayed, is `before`, or has faults; those are in `upcoming`."""
    return replay_from(season_start(handover, season), season, before)[1]


def replay_from(
    checkpoint: SeasonHistory, season: Season, before: str | None = None
) -> tuple[SeasonHistory, SeasonHistory]:
    """Goes on from the season's start or from a checkpoint. Gives a new checkpoint, and the whole history.

    A checkpoint is the history before the last entry that was played. It follows from `settled_part` alone.
    """
    history = checkpoint
    while (upcoming := history.upcoming) and not upcoming.faults and upcoming.id != before:
        if not is_played(season, season.entries[len(history.played)], upcoming.fixtures):
            break
        checkpoint, history = history, _play(history, season)
    return checkpoint, _summed_up(history, season)


def settled_part(season: Season, played: int) -> Season:
    """Gives the season without all that cannot affect its checkpoint after so many entries.

    That is the seeds, orders and corrections after the upcoming entry. Withdrawals stay, since the fixtures
    show them in advance.
    """
    entries = [*season.entries[: played + 1]]
    for entry in season.entries[played + 1 :]:
        withdrawals = tuple(correction for correction in entry.matchday.corrections if correction.withdraw)
        matchday = replace(entry.matchday, seed=None, corrections=withdrawals)
        entries.append(replace(entry, matchday=matchday, orders={}))
    return replace(season, entries=tuple(entries))


def play_next(history: SeasonHistory, season: Season) -> SeasonHistory:
    """Plays the upcoming entry as `season` gives it, or else gives the history with that entry's faults."""
    return _summed_up(_play(history, season), season)


def hand_over(history: SeasonHistory) -> Handover:
    """Gives all that the next season starts from."""
    last = history.played[-1] if history.played else None
    has_rolled = any(played.seed is not None for played in history.played)
    rows = tuple(row for division in history.divisions for row in division.tables[0].rows)
    tables = ({} if has_rolled else history.earlier_tables) | {history.id: rows}
    return Handover(history.id, history.state, last.id if last else None, last.seed if last else None, tables)


def is_played(season: Season, entry: Entry, fixtures: Fixtures) -> bool:
    """Tells whether the entry has a seed, or nothing left to roll."""
    if entry.matchday.seed is not None:
        return True
    if entry.kind in BREAKS:
        return season.is_before_books(entry.id)
    return bool(entry.matchday.entered or entry.matchday.cancelled) and not pairings_to_roll(entry, fixtures)


def absences(state: State) -> tuple[Absence, ...]:
    """Gives everybody who is injured or banned."""
    return tuple(
        Absence(club.id, player.who, player.injured, player.banned, player.red_ban)
        for club in state.clubs.values()
        for player in club.players
        if player.injured or player.red_ban or player.yellow_ban
    )


def season_start(handover: Handover | None, season: Season) -> SeasonHistory:
    """Gives the history before the first entry."""
    state = _opening_state(handover, season)
    last_dice = None
    if handover and handover.last_entry and handover.last_seed is not None:
        last_dice = EntryDice(handover.last_seed, handover.season, handover.last_entry)
    history = SeasonHistory(
        id=season.id,
        file=season.file,
        calendar=season.calendar,
        opening=state,
        played=(),
        state=state,
        table=(),
        fixtures={},
        upcoming=None,
        league_finished=False,
        cup_winner=None,
        earlier_tables=handover.tables if handover else {},
    )
    history = _before_next(history, season, division_tables(season, state), last_dice)
    upcoming = history.upcoming
    return replace(
        history, upcoming=upcoming and replace(upcoming, faults=faults_of(state) + upcoming.faults)
    )


def _play(history: SeasonHistory, season: Season) -> SeasonHistory:
    upcoming, entry = history.upcoming, season.entries[len(history.played)]
    assert upcoming is not None
    state, orders, matches, dice = play_entry(season, entry, upcoming)
    if faults := faults_of(state):
        return replace(history, upcoming=replace(upcoming, faults=faults))
    seed, before_books = entry.matchday.seed, season.is_before_books(entry.id)
    matches = tuple(placed(match, history.tables, upcoming.stage) for match in matches)
    tables = tables_after(history.tables, season, history.played, state, matches)
    if any(row.played for table in tables if table.group is None for row in table.rows):
        state = replace(state, ranks=overall_ranks(tables))
    if tables[0].finished and not (history.league_finished or before_books):
        state = pay_for_ranks(state, [table for table in tables if table.group is None])
    latest = Played(
        id=entry.id,
        seed=seed,
        revision=entry.revision,
        rules=state.rules,
        fixtures=upcoming.fixtures,
        orders=orders,
        matches=matches,
        events=state.events,
        dice=dice,
        table=tables[0].rows,
        absences=() if before_books and entry.id != season.file.squads_as_of else absences(state),
        before_books=before_books,
        stage=upcoming.stage,
        tables=tables,
    )
    before_summer = upcoming.state if entry.id == "summer" else None
    history = replace(history, played=(*history.played, latest), state=state, before_summer=before_summer)
    return _before_next(
        history, season, tables, None if seed is None else EntryDice(seed, season.id, entry.id)
    )


def _before_next(
    history: SeasonHistory, season: Season, tables: tuple[Table, ...], last_dice: EntryDice | None
) -> SeasonHistory:
    """Adds what follows from the entries played so far: draws, standings and the next entry."""
    played, state = history.played, history.state
    fixtures = known_fixtures(season, played, state, history.fixtures)
    tables = with_new_groups(tables, season, fixtures, state.rules)
    standing = competitions(season, played, fixtures, tables, state)
    rest = season.entries[len(played) :]
    return replace(
        history,
        table=tables[0].rows,
        fixtures=fixtures,
        upcoming=_upcoming(season, rest[0], state, fixtures.get(rest[0].id), tables, last_dice)
        if rest
        else None,
        league_finished=tables[0].finished,
        cup_winner=next((competition.winner for competition in standing if competition.id == CUP), None),
        competitions=standing,
    )


def _upcoming(
    season: Season,
    entry: Entry,
    state: State,
    known: Fixtures | None,
    tables: tuple[Table, ...],
    last_dice: EntryDice | None,
) -> Upcoming:
    """Prepares the next entry: its corrections, fixtures and lots, and the faults that stop it."""
    lots = auction_lots(state, last_dice) if entry.kind in AUCTION_KINDS else ()
    state = apply_corrections(replace(state, events=(), revision=entry.revision), season.id, entry)
    fixtures = with_forfeits(known or Fixtures(), season, entry, state.rules)
    return Upcoming(
        id=entry.id,
        state=state,
        fixtures=fixtures,
        lots=after_corrections(lots, state) + gm_lots(season.id, entry, len(lots) + 1, state.rules),
        takes_offers=auction_follows(season, entry.id, state.rules),
        faults=(
            *faults_of(state),
            *fixture_faults(entry, known, season),
            *table_faults(tables, season, entry, fixtures),
        ),
        stage=season.stage(entry.id),
    )


def _summed_up(history: SeasonHistory, season: Season) -> SeasonHistory:
    """Adds what no later entry needs, and so is worked out only once."""
    return with_moves(replace(history, announced=_announced(history, season)))


# The state at the start of a season


def _opening_state(handover: Handover | None, season: Season) -> State:
    """V: gives the last season's state with the clubs that join and leave.

    Settings carry over, and the season's `rules` change them.
    """
    state = _carried_over(handover) if handover else State()
    state = replace(state, rules=changed(state.rules, season.file.rules))
    for club_id in sorted(set(season.file.leaving)):
        for player in state.clubs[club_id].players:
            state = release(state, player, club_id, "club-left")
    staying = (club for club in state.league_clubs() if club.id not in season.file.leaving)
    clubs = {club.id: replace(club, withdrawn=False, may_build=False) for club in staying}
    for club_id, file in season.clubs.items():
        clubs[club_id], faults = _from_file(clubs.get(club_id), club_id, file, season, state.rules)
        state = state.with_events(*faults)
    state = replace(state, clubs=dict(sorted(clubs.items())))
    opening: list[Event] = []
    for club in state.clubs_with_accounts():
        opening.append(Payment(club.id, club.balance, "opening"))
        opening.append(TpMove(club.id, club.training_points, "opening"))
    return replace(state, events=(*opening, *state.events))


def typed_squad(file: ClubFile, id_prefix: str, rules: Rules) -> tuple[Player, ...]:
    """Gives a club file's players.

    A lifelong id is made of the season, club and number with which he joins.
    """
    return tuple(
        typed_player(f"{id_prefix}-{typed.number}", typed, rules, generated_name=file.generated_names)
        for typed in file.players
    )


def _carried_over(handover: Handover) -> State:
    state = replace(handover.state, events=())
    if handover.last_entry == "summer":
        # A league that moved in after this summer has never played it (III.4).
        return replace(
            state, clubs={key: replace(club, has_played=False) for key, club in state.clubs.items()}
        )
    # Without a summer break no wages or contracts are due, but the season still ends (III.5, IV.7.4).
    state = wipe_season(age_squads(state))
    return replace(state, events=tuple(event for event in state.events if isinstance(event, StrengthChange)))


def _from_file(
    old: Club | None, club_id: str, file: ClubFile, season: Season, rules: Rules
) -> tuple[Club, list[Notice]]:
    """Gives a new club, or an old one under a new name, manager or colours."""
    gives_books = bool(file.players) or file.balance is not None
    manager = file.manager or (old.manager if old else None)
    styled = (old or Club(club_id, file.name)).restyled(file)
    if old and old.has_books:
        retyped = gives_books or file.training_points or file.wages_paid or file.amateur
        faults = [Notice("squad-typed-again", "V", club=club_id, file="club", fatal=True)] if retyped else []
        plan = old.training_plan if manager == old.manager else ()  # III.4
        return replace(styled, manager=manager, training_plan=plan), faults
    players = typed_squad(file, f"{season.id}-{club_id}", rules)
    club = Club(
        club_id,
        file.name,
        manager,
        styled.colours,
        file.amateur,
        by_number(players),
        gives_books,
        crest=styled.crest,
    )
    if club.has_account:
        balance = rules.account.opening if file.balance is None else file.balance
        club = replace(
            club,
            balance=balance,
            training_points=file.training_points,
            wages_paid=file.wages_paid,
            may_build=file.generated_names,
        )
    return club, []


# What is announced


def announced_tables(history: SeasonHistory) -> tuple[Table, ...]:
    """Gives today's tables, with all points, goals and results that are announced."""
    results = [match for coming in history.announced for match in coming.results]
    corrections = [event for coming in history.announced for event in coming.corrections]
    matches = [*(match for played in history.played for match in played.matches), *results]
    tables = []
    for table in history.tables:
        if (counted := counted_table(table, results, corrections)) is not table:
            # Clubs that the lot has parted stay in their order.
            lot = {row.club: -row.rank for row in table.rows} if table.finished else {}
            counted = replace(
                table, rows=ranked(counted.rows, own_matches(table, matches), history.state.rules, lot)
            )
        tables.append(counted)
    return tuple(tables)


def _announced(history: SeasonHistory, season: Season) -> tuple[Announced, ...]:
    """I.4: gives what the GM has decided for unplayed entries. Later corrections meet today's squads."""
    if history.upcoming is None:
        return ()
    state, found = history.upcoming.state, []
    for entry in season.entries[len(history.played) :]:
        matchday, stage = entry.matchday, season.stage(entry.id)
        if entry.id != history.upcoming.id:
            state = apply_corrections(replace(state, events=()), season.id, entry)
        fixtures = with_forfeits(history.fixtures.get(entry.id, Fixtures()), season, entry, state.rules)
        results = tuple(
            placed(with_earnings(entered_match(result, state), stage, state), history.tables, stage)
            for result in (*matchday.entered, *fixtures.forfeits)
        )
        corrections = _corrections(entry, state)
        if corrections or results or matchday.postponed or matchday.cancelled:
            found.append(
                Announced(entry.id, corrections, results, matchday.postponed, matchday.cancelled, state.rules)
            )
    return tuple(found)


def _corrections(entry: Entry, state: State) -> tuple[Corrected, ...]:
    """Gives the corrections to announce, without any veto, which would give a deal away.

    One that cannot be applied today is announced as it was typed.
    """
    refused = {event.path[1] for event in state.events if isinstance(event, Notice) and event.fatal}
    applied = (event for event in state.events if isinstance(event, Corrected))
    events = [
        Corrected(typed) if index in refused else next(applied, Corrected(typed))
        for index, typed in enumerate(entry.matchday.corrections)
    ]
    return tuple(event for event in events if not event.correction.veto)
