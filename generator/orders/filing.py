"""From orders and a seed to the files of a played entry. Nothing is written here."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from generator.engine.entry import review_orders
from generator.engine.matchday import missing_squads
from generator.engine.season import play_next
from generator.league import League, with_current
from generator.model.events import Notice
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Problem, Step, _
from generator.orders.cases import keep_cases
from generator.orders.journal import read_journal
from generator.orders.lineups import divided, idle_clubs
from generator.orders.mailbox import played_note
from generator.orders.next_entry import Due
from generator.proof.locks import read_locks, secret_files
from generator.proof.records import Record, record_text, season_records
from generator.storage import layout
from generator.storage.places import notice_problem, path_of
from generator.storage.text import read_text
from generator.storage.transaction import NewFiles


def record_changes(records: Mapping[str, Record]) -> NewFiles:
    """Gives the files of records, which are passed by "season/entry"."""
    return {path_of("results", *key.split("/")): record_text(record) for key, record in records.items()}


def seed_change(root: Path, matchday: str, seed: str | None) -> NewFiles:
    from generator.storage.yaml_editor import with_key

    path = layout.existing(root, matchday)
    text = read_text(root / path, path) if (root / path).exists() else ""
    return {path: with_key(text, path, "seed", seed) or None}


def refuse_faults(league: League, due: Due, notices: Sequence[Notice]) -> None:
    problems = []
    for notice in notices:
        sent = due.orders.get(notice.club or "") if notice.file == "order" else None
        if notice.fatal:
            problems.append(
                notice_problem(league.root, notice, league.season.id, due.entry.id, sent and sent.path)
            )
    if problems:
        raise LeagueError(*problems)


def squad_problems(league: League) -> list[Problem]:
    """Names the clubs without a squad.

    Even a break must wait for the squads: it would deal talents and lots to clubs without players.
    """
    state = (league.current.upcoming or league.current).state
    if not (names := [club.name for club in state.league_clubs() if not club.has_books]):
        return []
    message = _(
        "A squad is missing: {clubs}. Get a workbook with {step}, fill it in, and run {other_step}.",
        clubs=", ".join(names),
        step=Step("import template"),
        other_step=Step("import squads", argument=_("FILE")),
    )
    return [Problem(message)]


def refuse_unplayable(league: League, due: Due) -> None:
    """Refuses an entry that cannot be played, before a seed is drawn: whoever knows it knows the dice."""
    upcoming = due.upcoming
    if problems := squad_problems(league):
        raise LeagueError(*problems)
    refuse_faults(
        league, due, [*upcoming.faults, *missing_squads(upcoming.state, due.entry, upcoming.fixtures)]
    )
    orders = {club: sent.order for club, sent in due.orders.items()}
    refuse_faults(league, due, review_orders(league.season, due.entry, upcoming, orders).notices)


def closed(league: League, due: Due, whole: Collection[str] = ()) -> tuple[Due, NewFiles]:
    """Gives the orders that the entry takes, and the changes that keep what it does not take.

    The orders of the clubs in `whole` are not divided.
    """
    # The inbox is judged by the locks as they are stored, although `play` has opened them by now.
    stored = read_locks(league.root, league.season.id, due.entry.id)
    league, journal = replace(league, locks=league.locks | {due.entry.id: stored}), read_journal(league.root)
    keep_cases(league, due.entry.id, journal)
    clubs = [club for club in idle_clubs(league, due) if club not in whole]
    due, lineups = divided(league, due, clubs, journal)
    return due, lineups | journal.changes(league.root)


def put_aside(league: League, due: Due) -> NewFiles:
    """Gives the changes that move the typed orders that do not count to `replaced/`."""
    folder, changes = layout.inbox_folder(league.season.id, due.entry.id), NewFiles()
    for club, sent in due.passed:
        kept = layout.free_name(league.root, f"{folder}/replaced/{club}", changes)
        changes |= {**layout.HIDE_FROM_GIT, kept: sent.text, sent.path: None}
    return changes


def played_with(league: League, due: Due, seed: str | None) -> tuple[League, NewFiles]:
    """Gives the league after its next entry, and the changes that bring its folder there.

    Its `proof` stays as it was; only opening a league works that out.
    """
    refuse_faults(league, due, due.upcoming.faults)
    due, moved = closed(league, due)
    entry = replace(
        due.entry,
        matchday=replace(due.entry.matchday, seed=seed),
        orders={club: sent.order for club, sent in due.orders.items()},
    )
    season = replace(
        league.season, entries=tuple(entry if e.id == entry.id else e for e in league.season.entries)
    )
    place = len(league.current.played)
    current = play_next(league.current, season)
    if current.upcoming and len(current.played) == place:
        refuse_faults(league, due, current.upcoming.faults)
    key, digests = f"{season.id}/{entry.id}", league.history.digests
    record = season_records(season, current, next(reversed(digests.values()), None), place, league.locks)[
        entry.id
    ]
    history = replace(
        league.history,
        seasons=with_current(league.history.seasons, current),
        digests=digests | {key: str(record["digest"])},
    )
    changes = _order_changes(league, due) | _seed_changes(league, due, seed) | moved
    changes |= record_changes(league.unrecorded | {key: record})
    if not full_lock(league.locks.get(entry.id, ())):
        changes |= played_note(league, entry.id, read_journal(league.root))
    return replace(league, history=history, season=season, unrecorded={}), changes


def _order_changes(league: League, due: Due) -> NewFiles:
    """Moves the orders from the inbox into the matchday. One that does not count stays in the inbox."""
    root, season = league.root, league.season.id
    changes = put_aside(league, due)
    for club, sent in due.orders.items():
        target = layout.existing(root, path_of("order", season, due.entry.id, club))
        if sent.path is None or sent.in_inbox or sent.order != due.entry.orders.get(club):
            changes[target] = sent.text
        if sent.path and sent.in_inbox:
            changes[sent.path] = None
    return changes


def _seed_changes(league: League, due: Due, seed: str | None) -> NewFiles:
    root, season = league.root, league.season.id
    locks = league.locks.get(due.entry.id, ())
    withheld = [club for lock in locks if not lock.terms.is_sealed for club in lock.withheld]
    changes: NewFiles = dict.fromkeys(secret_files(root, season, due.entry.id, but=withheld))
    if (root / (kept := layout.kept_seed_path(season, due.entry.id))).exists():
        changes[kept] = None
    if seed != due.entry.matchday.seed:
        changes |= seed_change(root, path_of("matchday", season, due.entry.id), seed)
    return changes
