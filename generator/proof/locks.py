"""`lock.yaml`: its commitments, its secrets, and its basis, which is all else that decides the entry.

Locks outlive the tool, so nothing here may change a digest of old inputs. The basis is made of inputs as
typed and of the previous record's digest, never of derived state, so it stays the same in later versions.
The squads and an auction's lots follow from those.
"""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from generator.model.competition import competition_of, number_of
from generator.model.events import Corrected, Event
from generator.model.history import Fixtures, Played, SeasonHistory
from generator.model.league import CalendarEntry, Entry, MatchdayFile, Season
from generator.model.lock import Lock, Locks, SeasonProof, Terms
from generator.model.message import LeagueError, Problem, _
from generator.model.order import Order
from generator.model.rules import Rules
from generator.proof import beacon
from generator.proof.digests import (
    Inputs,
    canonical,
    club_inputs,
    competition_inputs,
    correction_inputs,
    digest,
    entered_inputs,
    gives_books,
    order_inputs,
)
from generator.proof.records import PART_DIGITS
from generator.storage import layout
from generator.storage.text import read_text
from generator.storage.transaction import WORK
from generator.storage.yaml_reader import read_file
from generator.storage.yaml_writer import to_yaml

HEADER = "# Written by `united lock` and `united play`. Never edit it: `united verify` checks it.\n"
SALT_BYTES = 16
SALT = re.compile(f"[0-9a-f]{{{2 * SALT_BYTES}}}")
NAME_DIGITS = 16
LINE = 400  # a text in a league's file has a limit
Pair = tuple[str, str]


def lock_path(season: str, entry: str) -> str:
    return f"{layout.entry_folder(season, entry)}/lock.yaml"


def read_locks(root: Path, season: str, entry: str) -> Locks:
    path = layout.existing(root, lock_path(season, entry))
    return read_file(root / path, path, tuple[Lock, ...]) if (root / path).is_file() else ()


def lock_changes(root: Path, season: str, entry: str, locks: Locks) -> dict[str, str | bytes | None]:
    """Gives the locks' file. It repeats no statement, since the GM may have to strike one."""
    bare = tuple(
        replace(lock, orders={club: replace(order, statement="") for club, order in lock.orders.items()})
        for lock in locks
    )
    return {layout.existing(root, lock_path(season, entry)): HEADER + to_yaml(bare)}


def terms_digest(terms: Terms) -> str:
    return digest(msgspec.to_builtins(terms))


def typed_digest(calendar: CalendarEntry | None, matchday: MatchdayFile) -> str:
    return digest(msgspec.to_builtins([calendar, matchday]))


def meaning_digest(salts: Mapping[str, str], resolved: Mapping[str, Order]) -> str:
    """Gives a digest of the orders with their players by id.

    Records leave names out, so without this two players could swap theirs under a locked order.
    """
    return digest({club: [salt, order_inputs(resolved[club])] for club, salt in salts.items()})


def committed_text(salt: str, entry: str, club: str, order: Order) -> str:
    """Gives what a commitment hashes; `entry` is "season/entry".

    It is ASCII, and safe between single quotes.
    """
    data = json.dumps(order_inputs(order), sort_keys=True, separators=(",", ":"))
    return f"{salt}/{entry}/{club}/" + data.replace("'", "\\u0027")


def commitment(salt: str, entry: str, club: str, order: Order) -> str:
    return sha256(committed_text(salt, entry, club, order).encode("utf-8")).hexdigest()


def opened_digest(terms: Terms, club: str, order: Order) -> str:
    return commitment(terms.sealed[club], terms.entry, club, order)


def as_lines(data: bytes) -> tuple[str, ...]:
    text = b64encode(data).decode("ascii")
    return tuple(text[start : start + LINE] for start in range(0, len(text), LINE))


def sealed_bytes(lock: Lock, club: str) -> bytes:
    """Gives a club's ciphertext. It is empty if it is missing or no base64, which fits no fingerprint."""
    try:
        return b64decode("".join(lock.sealed.get(club, ())), validate=True)
    except ValueError:
        return b""


def seed_of(lock: Lock) -> str | None:
    """Gives the seed, once the lock has its signature. With a secret, the public round alone gives no die."""
    if lock.signature is None:
        return None
    randomness = beacon.randomness(lock.signature)
    return sha256(f"{lock.secret}/{randomness}".encode()).hexdigest() if lock.secret else randomness


def salt_path(season: str, entry: str, club: str, order: Order) -> str:
    """Gives the salt's file. It is named after the order, so the same order keeps its salt."""
    return (
        f"{layout.inbox_folder(season, entry)}/salts/{club}-{digest(order_inputs(order))[:NAME_DIGITS]}.txt"
    )


def kept_salt(root: Path, season: str, entry: str, club: str, order: Order) -> str | None:
    path = salt_path(season, entry, club, order)
    if not (root / path).is_file():
        return None
    if not SALT.fullmatch(salt := read_text(root / path, path).strip()):
        raise LeagueError(Problem(_("this salt is damaged; copy it from the manager's receipt"), path, 1))
    return salt


def secret_files(root: Path, season: str, entry: str, but: Collection[str] = ()) -> list[str]:
    """Gives the entry's salts and its locks' copies of orders, but for those of some clubs."""
    folder = root / layout.inbox_folder(season, entry)
    found = [path for path in folder.glob("salts/*.txt") if path.stem.rpartition("-")[0] not in but]
    found += [path for path in folder.glob("locked/*/*.yaml") if path.stem not in but]
    return sorted(path.relative_to(root).as_posix() for path in found)


def copy_path(season: str, entry: str, lock: Lock, club: str) -> str:
    """Gives the file of an order as it was locked. A withdrawn lock reveals it from there."""
    return f"{layout.inbox_folder(season, entry)}/locked/{lock.digest[:NAME_DIGITS]}/{club}.yaml"


def made_here_path(lock: Lock) -> str:
    """Gives the mark that this computer made the lock. It outlasts the inbox, which may get lost."""
    return f"{WORK}/locks/{lock.digest[:NAME_DIGITS]}"


class LockedSeason(NamedTuple):
    """A replayed season with all that its locks are checked against."""

    season: Season
    history: SeasonHistory
    locks: Mapping[str, Locks]
    digests: Mapping[str, str]  # of the records up to this season's, at least from the one before it
    before: SeasonProof  # of the previous season
    zone: str

    def situation(self, entry_id: str) -> "LockedEntry | None":
        """Gives an entry as it stands before the first die, or None if it is neither played nor next."""
        place, history = self.season.index_of(entry_id), self.history
        entry, upcoming = self.season.entries[place], history.upcoming
        if place < len(history.played):
            played = history.played[place]
            return LockedEntry(self, entry, played.fixtures, played.events, played.rules, played)
        if upcoming is None or upcoming.id != entry_id:
            return None
        return LockedEntry(self, entry, upcoming.fixtures, upcoming.state.events, upcoming.state.rules, None)


class LockedEntry(NamedTuple):
    """An entry that is next or played, as it stands before the first die."""

    within: LockedSeason
    entry: Entry
    fixtures: Fixtures
    events: tuple[Event, ...]
    rules: Rules
    played: Played | None

    @property
    def key(self) -> str:
        return f"{self.within.season.id}/{self.entry.id}"

    @property
    def previous(self) -> str | None:
        keys = [*self.within.digests]
        place = keys.index(self.key) if self.key in keys else len(keys)
        return self.within.digests[keys[place - 1]] if place else None

    def expected(self, matches: Iterable[Pair]) -> set[str]:
        """Gives the clubs that have an order to send."""
        if self.within.season.stage(self.entry.id).form == "break":
            return {club.id for club in self.within.history.opening.clubs_with_accounts()}
        return {club for pair in matches for club in pair}


def basis(situation: LockedEntry, terms: Terms) -> Inputs:
    """Gives what decides the entry besides orders and seed, by part.

    The fate of the lock's `matches` is left out, since they may be awarded or postponed.
    """
    season, entry = situation.within.season, situation.entry
    place, matchday = season.index_of(entry.id), entry.matchday
    league_is_over = all(season.stage(later.id).form != "table" for later in season.entries[place + 1 :])
    form = season.stage(entry.id).form
    # A correction can bring a player from a club that has never rolled.
    givers = {c.club for e in season.entries[: place + 1] for c in e.matchday.corrections if c.move_to}
    at_work = {*situation.expected(terms.matches), *terms.clubs, *givers}
    opening = situation.within.history.opening
    members = [club.id for club in opening.league_clubs()]
    inputs = {
        "previous": situation.previous,
        "setup": situation.within.before.setup,
        "rules": season.file.rules,
        "squads_as_of": season.file.squads_as_of,
        "leaving": sorted(season.file.leaving),
        "lot": league_is_over and form in ("table", "break") and season.file.lot,
        # A new manager in a club's file ends its plan, and no other part holds his name.
        "training_plans": [club.id for club in opening.league_clubs() if club.training_plan],
        "members": form == "break" and sorted(members),
        "pairings": sorted(all_pairings(situation.fixtures)),
        "byes": situation.fixtures.byes,
        "prize": None if entry.calendar.prize is None else {"amount": entry.calendar.prize},
        "entered": sorted(
            (entered_inputs(e) for e in matchday.entered if (e.home, e.away) not in terms.matches),
            key=canonical,
        ),
        "postponed": sorted(
            (p.home, p.away) for p in matchday.postponed if (p.home, p.away) not in terms.matches
        ),
        "cancelled": sorted((match.home, match.away) for match in matchday.cancelled),
        "corrections": [
            correction_inputs(e.correction) for e in situation.events if isinstance(e, Corrected)
        ],
        **competition_inputs(season, entry.id),
        **_books(season, at_work),
    }
    return {part: value for part, value in inputs.items() if value}


def short_parts(inputs: Inputs) -> dict[str, str]:
    return {part: digest(value)[:PART_DIGITS] for part, value in sorted(inputs.items())}


def setup_digest(locked: LockedSeason) -> str:
    """Gives a digest of all settings and club files so far.

    A record binds a squad or a setting only once it rolls, but the next season starts from all of them.
    """
    season, file = locked.season, locked.season.file
    members = sorted(club.id for club in locked.history.opening.league_clubs())
    return digest(
        [locked.before.setup, file.rules, file.squads_as_of, file.lot, members, _books(season, season.clubs)]
    )


def all_pairings(fixtures: Fixtures) -> list[Pair]:
    postponed = [(match.home, match.away) for match in fixtures.postponed]
    return [*fixtures.pairings, *postponed, *((match.home, match.away) for match in fixtures.cancelled)]


def draws_by(entry_id: str, history: SeasonHistory) -> tuple[str, ...]:
    """Gives the rounds and groups that its seed drew.

    Only a first round's clubs are known before the seed.
    """
    rounds = {(competition_of(entry.id), number_of(entry.id)) for entry in history.calendar}
    lines = []
    for drawn, fixtures in sorted(history.fixtures.items()):
        if fixtures.drawn_by != entry_id:
            continue
        if fixtures.groups:
            clubs = sorted(club for group in fixtures.groups.values() for club in group)
            lines.append(" ".join([drawn, f"({len(fixtures.groups)} groups)", *clubs]))
        elif (competition_of(drawn), number_of(drawn) - 1) in rounds:
            lines.append(drawn)
        else:
            clubs = sorted({*fixtures.byes, *(club for pair in all_pairings(fixtures) for club in pair)})
            lines.append(" ".join([drawn, *clubs]))
    return tuple(lines)


def _books(season: Season, clubs: Iterable[str | None]) -> Inputs:
    wanted = set(clubs)
    return {
        f"clubs/{club}": club_inputs(file)
        for club, file in season.clubs.items()
        if club in wanted and gives_books(file)
    }
