"""What the league knows about the GM's mailbox: who writes for which club, and which messages are old."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Struct

from generator.engine.orders import bound_order
from generator.league import League
from generator.model.history import Played, SeasonHistory
from generator.model.league import names_the_computer
from generator.model.message import LeagueError
from generator.model.order import Order
from generator.model.units import When, deadline_moment, moment
from generator.orders.inbox import manager_at
from generator.orders.journal import Journal, now
from generator.proof import beacon
from generator.storage import git, layout
from generator.storage.names import name_key
from generator.storage.places import path_of
from generator.storage.transaction import NewFiles
from generator.storage.yaml_reader import read_file
from generator.storage.yaml_writer import to_yaml

MAILBOX = "mailbox.yaml"
HEADER = "# When the latest entries were played. A private message that is older never counts again.\n"
MINUTE = 60_000  # in milliseconds, like every time here
_GRACE = timedelta(days=1)  # in which a GM may have waited for late orders
_MOST_NOTED = 10
_RECENT_ENTRIES = 4  # enough to reach across a break and a cup round


class MailboxFile(Struct, frozen=True):
    played: dict[str, When]  # by "season/entry"


class Window(NamedTuple):
    """From when on a message is for the coming entries."""

    start: int = 0  # whatever was sent before it is old
    sure_from: int | None = None  # no message from then on is old, as far as the league's files tell
    is_exact: bool = False


def managers_of(league: League) -> dict[str, str]:
    """Gives the manager of each club that has one, as of the next entry."""
    upcoming = league.current.upcoming
    assert upcoming is not None
    found = {club: manager_at(league, club, upcoming.id) for club in upcoming.state.clubs}
    return {club: manager for club, manager in found.items() if manager and not names_the_computer(manager)}


def clubs_by_sender(league: League, journal: Journal) -> dict[str, list[str]]:
    """Gives the clubs for which each name writes, by its `name_key`. A tie ends with the club's manager."""
    managers = managers_of(league)
    clubs = (league.current.upcoming or league.current).state.clubs
    found: dict[str, list[str]] = {}
    for club, manager in managers.items():
        found.setdefault(name_key(manager), []).append(club)
    for name, tie in journal.ties.items():
        if tie.club in clubs and tie.manager == managers.get(tie.club):
            found[name] = [*dict.fromkeys([*found.get(name, ()), tie.club])]
    return found


def next_key(league: League) -> str:
    return f"{league.season.id}/{league.unplayed[0].id}"


def local_time(milliseconds: int, zone: str) -> str:
    """Gives the minute as a `When` with its offset."""
    return datetime.fromtimestamp(milliseconds / 1000, ZoneInfo(zone)).isoformat(timespec="minutes")


def milliseconds_of(when: datetime) -> int:
    return round(when.timestamp() * 1000)


def played_note(league: League, entry_id: str, journal: Journal) -> NewFiles:
    """Notes in the repository when an entry is played, once the league has taken in a download.

    Every computer then knows which messages are old. A locked entry needs no note: its round tells the time.
    """
    path = layout.existing(league.root, MAILBOX)
    if not (journal.read or (league.root / path).is_file()):
        return {}
    noted: dict[str, str] = {}
    with suppress(LeagueError):  # a damaged file must not stop a matchday
        noted = _noted(league)
    key = f"{league.season.id}/{entry_id}"
    noted.pop(key, None)
    # The forum's clock may be ahead of this one.
    noted[key] = local_time(max(now(), _after(journal.read.get(key, 0))), league.file.timezone)
    return {path: HEADER + to_yaml(MailboxFile(dict([*noted.items()][-_MOST_NOTED:])))}


def last_read(league: League, journal: Journal) -> int:
    """Gives the time of the newest message that this computer had seen before the last entry was played."""
    return max((sent for key, sent in journal.read.items() if key in league.history.digests), default=0)


def window_of(league: League, journal: Journal, newest: int) -> Window:
    """Works out when the last entry was played. `newest` is the time of the download's newest message."""
    zone, horizon = league.file.timezone, max(now(), newest)
    noted = {key: milliseconds_of(moment(when, zone)) for key, when in _noted(league).items()}
    start = max((when for key, when in noted.items() if key in league.history.digests), default=0)
    windows = (
        _window_after(league, season, played, noted, horizon) for season, played in _latest_played(league)
    )
    last = next(windows, Window())
    start = max(start, _after(last_read(league, journal)), last.start)
    if last.is_exact:
        return Window(start, start, is_exact=True)
    if last.sure_from is not None:
        return Window(start, last.sure_from)
    # Nothing tells when the last entry was played, but what came before an earlier one is old as well.
    for earlier in windows:
        start = max(start, earlier.start)
        if earlier.is_exact:
            break
    return Window(start)


def _window_after(
    league: League, season: SeasonHistory, played: Played, noted: Mapping[str, int], horizon: int
) -> Window:
    """Gives what one entry tells: an exact time by its lock or its note, or else a probable span."""
    proof = season.proof.entries.get(played.id)
    when = noted.get(f"{season.id}/{played.id}")
    if proof and proof.lock and proof.lock.terms.round:
        saved = _commit_time(league, season, played, horizon) or 0
        when = max(beacon.time_of(proof.lock.terms.round) * 1000, saved)
    if when is not None:
        return Window(when, when, is_exact=True)
    signs = _signs_of_play(league, season, played, horizon)
    return Window(min(signs, default=0), max(signs, default=None))


def played_orders(league: League) -> list[tuple[str, Order]]:
    """Gives the orders of the latest entries, each with its club."""
    found = []
    for _season, played in _latest_played(league):
        found += [(club, bound_order(order)) for club, order in played.orders.items()]
    return found


def last_played(league: League) -> Played | None:
    return next((played for _season, played in _latest_played(league)), None)


def _latest_played(league: League) -> Iterator[tuple[SeasonHistory, Played]]:
    """Yields the last entries, the latest first."""
    seasons, left = league.history.seasons, _RECENT_ENTRIES
    for place in range(len(seasons))[:-3:-1]:
        for played in reversed(seasons[place].played):
            yield seasons[place], played
            if (left := left - 1) == 0:
                return


def _signs_of_play(league: League, season: SeasonHistory, played: Played, horizon: int) -> list[int]:
    """Gives the times between which an entry without a note was probably played."""
    zone, entry = league.file.timezone, season.entry(played.id)
    planned = []
    if entry.deadline:
        deadline = deadline_moment(entry.deadline, zone)
        planned += [deadline + timedelta(minutes=1), deadline + _GRACE]
    if entry.date:
        planned += [deadline_moment(entry.date, zone), *([] if planned else [moment(entry.date, zone)])]
    signs = [*map(milliseconds_of, planned)]
    if signs and min(signs) > horizon:  # it was played ahead of its calendar
        signs = []
    if saved := _commit_time(league, season, played, horizon):
        return [min([*signs, saved]), saved]
    return signs


def _commit_time(league: League, season: SeasonHistory, played: Played, horizon: int) -> int | None:
    """Gives when a rolled entry's record came into git.

    A first commit tells nothing: it is that of a league which went online later, or of a shallow clone.
    """
    if played.seed is None or not git.in_repository(league.root):
        return None
    path = path_of("results", season.id, played.id)
    line = git.answer(league.root, "log", "-1", "--diff-filter=A", "--format=%at %P", "--", path) or ""
    seconds, _space, parents = line.partition(" ")
    return int(seconds) * 1000 if parents and int(seconds) * 1000 <= horizon else None


def _noted(league: League) -> dict[str, str]:
    path = layout.existing(league.root, MAILBOX)
    if not (league.root / path).is_file():
        return {}
    return dict(read_file(league.root / path, path, MailboxFile).played)


def _after(sent: int) -> int:
    """Gives the start of the next minute; 0 for no time."""
    return sent and (sent // MINUTE + 1) * MINUTE
