"""A league's files as records: league.yaml, the pin and the seasons.

Every file of a season is read, so that all problems are found at once.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from generator.model.league import (
    FORMAT,
    REVISION,
    CalendarEntry,
    ClubFile,
    Entry,
    LeagueFile,
    MatchdayFile,
    Season,
    SeasonFile,
)
from generator.model.lock import Lock, Locks, full_lock
from generator.model.message import LeagueError, Problem, _
from generator.model.order import Order
from generator.model.units import DEFAULT_LANGUAGE
from generator.storage import layout
from generator.storage.cache import Memo
from generator.storage.folders import Readable
from generator.storage.scalars import BadValueError, language, suggestion
from generator.storage.text import decode, read_bytes, read_text
from generator.storage.yaml_reader import Tree, key_form, line_of, parse, read_file, read_yaml

# Its head names the release of the tool that the league pins.
PIN = "tool/requirements.txt"
VERSION_LINE = re.compile(r"^# version: ([0-9]{1,9}(?:\.[0-9]{1,9})*)", re.M)
ENGINE_LINE = re.compile(r"^# engine: ([1-9][0-9]{0,8})", re.M)
Record = TypeVar("Record")


class LoadedSeason(NamedTuple):
    """A season as its files have it. With problems, `season` has stand-ins for what could not be read."""

    season: Season
    records: dict[str, Tree]  # each `results.yaml`, by entry
    problems: list[Problem]
    has_calendar: bool
    locks: dict[str, Locks]  # each `lock.yaml`, by entry


def holds_league(root: Path) -> bool:
    return (root / layout.existing(root, "league.yaml")).is_file()


def load_league_file(root: Readable) -> LeagueFile:
    path = layout.existing(root, "league.yaml")
    if not (root / path).is_file():
        message = _(
            "there is no league in {folder}: go to its folder, use -C, or run united init", folder=str(root)
        )
        raise LeagueError(Problem(message, "league.yaml"))
    text = read_text(root / path, path)
    tree = parse(text, path)
    # Before the keys are checked, since a later format may have new ones.
    found = str(tree.get("format", "")) if isinstance(tree, dict) else ""
    if found.isdecimal() and found != str(FORMAT):
        message = _(
            "format {found} is not known to this version, which reads format {known}; update the tool",
            found=found[:20],
            known=FORMAT,
        )
        raise LeagueError(Problem(message, path, line_of(text, ("format",))))
    return read_file(root / path, path, LeagueFile)


def league_language(root: Path) -> str:
    """Gives the language for messages, even if `league.yaml` has problems."""
    try:
        text = read_text(root / layout.existing(root, "league.yaml"), "league.yaml")
    except LeagueError:
        return "en"
    for part in (text, *text.splitlines()):  # a broken file may still have a sound line
        with suppress(LeagueError, BadValueError):
            tree = parse(part, "league.yaml")
            values = {key_form(key): value for key, value in tree.items()} if isinstance(tree, dict) else {}
            if typed := values.get("language"):
                return language(str(typed))
    return DEFAULT_LANGUAGE


def season_ids(root: Readable, problems: list[Problem]) -> list[str]:
    found = layout.listing(root, layout.existing(root, "seasons"), problems)
    ids = sorted((key[:-1] for key in found if key.endswith("/")), key=layout.season_order)
    if not ids:
        problems.append(Problem(_("has no season; a season is a folder such as seasons/01"), "seasons"))
    return ids


def load_season(root: Readable, season_id: str, memo: Memo | None = None) -> LoadedSeason:
    """Reads a season's files. Those whose bytes the `memo` knows are not parsed again."""
    reader = _Reader(root, memo or Memo())
    folder = layout.existing(root, layout.season_folder(season_id))
    found = reader.known(folder, ("season", "calendar", "clubs/", "matchdays/"))
    file = reader.read(found.get("season", f"{folder}/season.yaml"), SeasonFile) or SeasonFile(season_id)
    calendar = reader.read(found.get("calendar", f"{folder}/calendar.yaml"), tuple[CalendarEntry, ...])
    clubs = {
        club: reader.read(path, ClubFile) or ClubFile(club)
        for club, path in reader.by_club(found.get("clubs/")).items()
    }
    folders = layout.listing(root, found["matchdays/"], reader.problems) if "matchdays/" in found else {}
    entries = tuple(reader.entry(entry, folders.get(entry.id + "/")) for entry in calendar or ())
    ids = [entry.id for entry in entries]
    for key, path in folders.items():
        if calendar is None and key.endswith("/"):
            reader.entry(CalendarEntry(key[:-1]), path)
        elif not key.endswith("/") or key[:-1] not in ids:
            reader.problems.append(
                Problem(_("is not an entry of the calendar{hint}", hint=suggestion(key, ids)), path)
            )
    season = Season(season_id, file, clubs, entries)
    return LoadedSeason(season, reader.records, reader.problems, calendar is not None, reader.locks)


def load_season_file(root: Readable, season_id: str) -> SeasonFile:
    """Reads a season's `season.yaml` alone. Its problems are left for `load_season` to report."""
    path = layout.existing(root, f"{layout.season_folder(season_id)}/season.yaml")
    try:
        return read_file(root / path, path, SeasonFile)
    except LeagueError:
        return SeasonFile(season_id)


def _pin_text(root: Readable) -> str:
    return read_text(root / PIN, PIN) if (root / PIN).is_file() else ""


def version_numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


def _pinned_revision(root: Readable) -> int:
    """Gives the engine revision with which the league's workflow plays an entry that has no record."""
    text = _pin_text(root)
    if engine := ENGINE_LINE.search(text):
        return int(engine[1])
    if version := VERSION_LINE.search(text):  # the pins of 1.0 and 1.1 name no engine
        return 1 if version_numbers(version[1]) < [1, 1] else 2
    return REVISION


def known_revision(revision: int | None) -> int | None:
    return revision if revision in range(1, REVISION + 1) else None


class _Reader:
    """Reads one season's files, and gathers their problems."""

    def __init__(self, root: Readable, memo: Memo) -> None:
        self.root, self.memo = root, memo
        self.pinned = _pinned_revision(root)
        self.problems: list[Problem] = []
        self.records: dict[str, Tree] = {}
        self.locks: dict[str, Locks] = {}

    def read(self, path: str, kind: type[Record]) -> Record | None:
        try:
            data = read_bytes(self.root / path, path)
            return self.memo.get((str(kind), data), kind, lambda: read_yaml(decode(data, path), path, kind))
        except LeagueError as error:
            self.problems += error.problems
            return None

    def known(self, folder: str, names: tuple[str, ...]) -> dict[str, str]:
        """Lists a folder. Any other name is a problem, since a misnamed file could hide a seed or orders."""
        found = layout.listing(self.root, folder, self.problems, strict=False)
        for key, path in found.items():
            if key not in names:
                options = [name[:-1] if name.endswith("/") else f"{name}.yaml" for name in names]
                hint = suggestion(path.rpartition("/")[2], options)
                message = _(
                    "is not read: this folder holds only {options}{hint}",
                    options=", ".join(options),
                    hint=hint,
                )
                self.problems.append(Problem(message, path))
        return found

    def by_club(self, folder: str | None) -> dict[str, str]:
        found = layout.listing(self.root, folder, self.problems) if folder else {}
        for key, path in found.items():
            if key.endswith("/"):
                self.problems.append(
                    Problem(_("is not read: this folder holds one file for each club"), path)
                )
        return {key: path for key, path in sorted(found.items()) if not key.endswith("/")}

    def entry(self, calendar: CalendarEntry, folder: str | None) -> Entry:
        if folder is None:
            return Entry(calendar, revision=min(self.pinned, REVISION))
        found = self.known(folder, layout.ENTRY_FILES)
        matchday = self.read(found["matchday"], MatchdayFile) if "matchday" in found else None
        orders = {
            club: self.read(path, Order) or Order()
            for club, path in self.by_club(found.get("orders/")).items()
        }
        revision = (self.lock(calendar.id, found["lock"]) if "lock" in found else None) or self.pinned
        revision = self.record(calendar.id, found["results"]) if "results" in found else revision
        if revision > REVISION and matchday and matchday.seed is not None:
            message = _("pins a newer engine, which plays the entries without a record; update the tool")
            self.problems.append(Problem(message, PIN))
        return Entry(calendar, matchday or MatchdayFile(), orders, min(revision, REVISION))

    def lock(self, entry_id: str, path: str) -> int | None:
        """Keeps the locks, and gives the engine revision for which the entry is locked."""
        if locks := self.read(path, tuple[Lock, ...]):
            self.locks[entry_id] = locks
        lock = full_lock(locks or ())
        return known_revision(lock.terms.engine if lock else None)

    def record(self, entry_id: str, path: str) -> int:
        """Keeps the record, and gives the engine revision that wrote it."""
        try:
            data = read_bytes(self.root / path, path)
            tree: Any = self.memo.get(("record", data), object, lambda: parse(decode(data, path), path))
            self.records[entry_id] = tree
        except LeagueError as error:
            self.problems += error.problems
            return REVISION
        revision = tree.get("engine") if isinstance(tree, dict) else None
        if revision in [str(known) for known in range(1, REVISION + 1)]:
            return int(str(revision))
        message = _(
            "names no engine revision that this version has; update the tool, or restore the record from git"
        )
        self.problems.append(Problem(message, path, line_of(decode(data, path), ("engine",))))
        return REVISION
