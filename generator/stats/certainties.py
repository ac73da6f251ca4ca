"""What is sure unless the GM decides otherwise: who is champion, which ranks are open, who misses a match."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from generator.engine.competitions import is_whole_season
from generator.engine.season import absences, announced_tables
from generator.model.competition import PLAYOFF
from generator.model.events import Corrected
from generator.model.history import Absence, Competition, Fixtures, Played, Row, SeasonHistory
from generator.model.league import Correction
from generator.model.rules import Rules
from generator.stats.decisions import open_pairings, rules_at
from generator.stats.ledgers import latest_state

# Champions and ranks


def decided_champions(season: SeasonHistory, after: str | None = None) -> list[str]:
    """Gives nobody while anybody can catch up, and several if they share the first rank in the end (I.5.1).

    They are judged as of today, with all that is announced, or as things stood `after` an earlier entry.
    """
    ids = [entry.id for entry in season.calendar]
    start = ids.index(after) + 1 if after else len(season.played)
    is_today = start == len(season.played)
    rows = season.played[start - 1].table if not is_today else season.table
    if is_today and season.announced:
        rows = announced_tables(season)[0].rows
    left: Counter[str] = Counter()
    most = Counter({row.club: row.points for row in rows})
    least = most.copy()
    for entry in ids[start:]:
        if season.stage(entry).form != "table":
            continue
        points = rules_at(season, entry).points if is_today else season.played[start - 1].rules.points
        for club in _clubs(open_pairings(season, entry) if is_today else _pairings(season, entry)):
            left[club] += 1
            most[club] += max(points.win, points.draw, points.loss)
            least[club] += min(points.win, points.draw, points.loss)
    is_whole = is_whole_season(season.file, season.calendar, [row.played + left[row.club] for row in rows])
    first = [row.club for row in rows if row.rank == 1 and row.played] if is_whole else []
    for leader in first:
        for rival in (row.club for row in rows if row.club != leader):
            if most[rival] >= least[leader] and (left[rival] or left[leader]):
                return []
    return first


def has_review(season: SeasonHistory) -> bool:
    """Tells whether the season is whole and has no match left, though its summer break may be to come."""
    coming = season.calendar[len(season.played) :]
    is_played_out = all(season.stage(entry.id).form in ("break", "friendly") for entry in coming)
    return season.divisions[0].finished and is_played_out


def without(rows: Sequence[Row], clubs: Collection[str]) -> list[Row]:
    """Gives a table's other rows, ranked as if these clubs were not in it."""
    gone = [row.rank for row in rows if row.club in clubs]
    return [
        replace(row, rank=row.rank - sum(rank < row.rank for rank in gone))
        for row in rows
        if row.club not in clubs
    ]


def rank_bounds(
    table: Sequence[Row], left: Sequence[tuple[str, str]], rules: Rules, *later: Rules
) -> dict[str, tuple[int, int]]:
    """Gives the best and the worst rank that points alone leave open to each club."""
    return bounds_after(table, Counter(club for pairing in left for club in pairing), rules, *later)


def bounds_after(
    table: Sequence[Row], matches: Mapping[str, int], *rules: Rules
) -> dict[str, tuple[int, int]]:
    """Gives each club's best and worst rank after the `matches` that it has left, under any of `rules`."""
    gains: set[int] = set()
    for settings in rules:
        gains.update((settings.points.win, settings.points.draw, settings.points.loss))
    least = {row.club: row.points + matches[row.club] * min(gains) for row in table}
    most = {row.club: row.points + matches[row.club] * max(gains) for row in table}
    bounds = {}
    for club in least:
        surely_above = sum(points > most[club] for points in least.values())
        surely_below = sum(points < least[club] for points in most.values())
        bounds[club] = 1 + surely_above, len(table) - surely_below
    return bounds


def last_table_decision(season: SeasonHistory) -> int:
    """Gives the calendar's place of the last correction to a table. Before it, no rank is certain."""
    events = {played.id: played.events for played in season.played}
    events |= {coming.entry: coming.corrections for coming in season.announced}
    last = 0
    for place, entry in enumerate(season.calendar):
        for event in events.get(entry.id, ()):
            if isinstance(event, Corrected) and _bears_on_ranks(event.correction):
                last = place
    return last


def _bears_on_ranks(correction: Correction) -> bool:
    changes_rules = "points" in correction.rules or "divisions" in correction.rules
    return correction.changes_table or correction.withdraw or changes_rules


# Who misses a match


def out_next(season: SeasonHistory, played: Played) -> tuple[Absence, ...]:
    """Gives who misses his club's next match after this entry.

    Only a red ban outlasts the summer (IV.7.5).
    """
    start = [entry.id for entry in season.calendar].index(played.id) + 1
    left = _sure_matches(season, start) if played.absences else Counter()
    return tuple(filter(None, (_within(absence, 0, left[absence.club]) for absence in played.absences)))


def out_for(season: SeasonHistory, entry_id: str | None, club: str) -> list[Absence]:
    """Gives who is sure to miss that unplayed entry or, without one, the club's next match."""
    ids, start = [entry.id for entry in season.calendar], len(season.played)
    until = ids.index(entry_id) if entry_id else start
    served = sum(
        season.stage(entry).traces and club in _clubs(_pairings(season, entry)) for entry in ids[start:until]
    )
    served += sum(season.stage(entry).traces and entry not in season.fixtures for entry in ids[start:until])
    has_match = entry_id is not None and club in _clubs(_pairings(season, entry_id))
    left = max(_sure_matches(season, until)[club], has_match)
    # The books of the next entry hold its corrections, but not those of later ones.
    later = ids[start + 1 : until + 1 if entry_id else None]
    corrected: set[str | None] = set()
    for coming in season.announced:
        if coming.entry in later:
            corrected.update(event.who.id for event in coming.corrections if event.who)
    missing = []
    for absence in absences(latest_state(season)):
        is_sure = absence.club == club and absence.who.id not in corrected
        if is_sure and (rest := _within(absence, served, left)):
            missing.append(rest)
    return missing


def _within(absence: Absence, served: int, matches: int) -> Absence | None:
    """Gives what is left of it after `served` matches, if the season has only so many more for certain."""
    red = max(absence.red_ban - served, 0)
    injured = max(min(absence.injured - served, matches), 0)
    banned = max(min(absence.banned - served, matches), 0)
    if not (injured or banned or red):
        return None
    return Absence(absence.club, absence.who, injured, max(banned, red), red)


def _sure_matches(season: SeasonHistory, start: int) -> Counter[str]:
    """Counts each club's matches from that place in the calendar on, as far as the entries before it tell."""
    later = [entry.id for entry in season.calendar[start:]]
    # Groups may be drawn only just before their first matchday.
    unknown: set[str] = set()
    for competition in season.competitions:
        if competition.kind == "cup" and competition.entries[0] in later:
            unknown.update(competition.entries)
    known = [entry for entry in later if not season.stage(entry).knockout and entry not in unknown]
    left = Counter(club for entry in known for club in _clubs(_pairings(season, entry)))
    for competition in season.competitions:
        if competition.id != PLAYOFF and any(cup_round.entry in later for cup_round in competition.rounds):
            left.update(_still_in(season, competition, later))
    return left


def _still_in(season: SeasonHistory, competition: Competition, later: Sequence[str]) -> list[str]:
    """Gives the clubs that are sure of another tie in this tournament."""
    ties = [tie for cup_round in competition.rounds for tie in cup_round.ties if tie.entry not in later]
    beaten = {club for tie in ties for club in (tie.home, tie.away) if club != tie.winner}
    has_groups = any(season.stage(entry).form == "groups" for entry in competition.entries)
    started = [tie.winner for tie in ties if tie.winner] if has_groups else competition.clubs
    return [club for club in dict.fromkeys(started) if club not in beaten]


def _pairings(season: SeasonHistory, entry_id: str) -> Sequence[tuple[str, str]]:
    return season.fixtures.get(entry_id, Fixtures()).pairings


def _clubs(pairings: Sequence[tuple[str, str]]) -> list[str]:
    return [club for pair in pairings for club in pair]
