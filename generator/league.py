"""Opening a league: load each season, validate it, replay it, and compare it with its records and locks.

Finished seasons are kept in the cache, and unpacked only when somebody looks at them. The latest is replayed
from a checkpoint, and always compared with its records and locks.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, overload

from msgspec import Struct, msgpack
from msgspec.structs import replace

from generator.engine.divisions import followed_by
from generator.engine.missed_orders import Missed, missed_orders
from generator.engine.season import hand_over, replay_from, replay_season, season_start, settled_part
from generator.model.history import Handover, History, SeasonHistory
from generator.model.league import Entry, LeagueFile, Season, SeasonFile
from generator.model.lock import Lock, Locks, SeasonProof
from generator.model.message import LeagueError, Problem, _
from generator.proof.lock_checks import lock_problems
from generator.proof.lock_views import season_proof
from generator.proof.locks import LockedSeason
from generator.proof.records import Record, season_differences, season_records
from generator.storage import git, layout
from generator.storage.cache import Cache, Memo, folder_key, key_of, packed_without_loss, tool_key
from generator.storage.folders import Overlay, Readable
from generator.storage.loader import LoadedSeason, load_league_file, load_season, load_season_file, season_ids
from generator.storage.names import named_club
from generator.storage.places import notice_problem, path_of, problem_at
from generator.storage.scalars import BadValueError
from generator.storage.transaction import Changes, finish_interrupted
from generator.storage.validation import Roster, roster_after, validate_season


class League(Struct, frozen=True):
    root: Path
    history: History
    # The latest season as typed, with the orders of unplayed entries, and what it started from.
    season: Season
    handover: Handover | None
    differences: tuple[Problem, ...]  # between the records or locks and the replay
    unrecorded: dict[str, Record]  # played entries without `results.yaml`, by "season/entry"
    locks: dict[str, Locks] = {}  # of the latest season, by entry
    earlier_proof: SeasonProof = SeasonProof()  # of the season before it
    pushed: frozenset[str] = frozenset()  # those of `unrecorded` that the repository has, so that they stand
    missed: dict[str, Missed] = {}  # orders, by club

    @property
    def file(self) -> LeagueFile:
        return self.history.league

    @property
    def current(self) -> SeasonHistory:
        return self.history.current

    @property
    def unplayed(self) -> tuple[Entry, ...]:
        return self.season.entries[len(self.current.played) :]

    @property
    def next_locks(self) -> tuple[Lock, ...]:
        """The locks of the next entry, withdrawn ones too."""
        return self.locks.get(self.unplayed[0].id, ()) if self.unplayed else ()

    def verified(self) -> "League":
        """Gives the league, or raises `LeagueError` unless every record agrees with the replay."""
        if self.differences:
            raise LeagueError(*self.differences)
        return self

    @property
    def finished(self) -> Sequence["FinishedSeason"] | None:
        """The seasons before the latest, if the cache has a key for each."""
        seasons = self.history.seasons
        if isinstance(seasons, Seasons) and all(season.key for season in seasons.finished):
            return seasons.finished
        return None

    def with_changes(self, changes: Changes) -> "League":
        """Gives the league as it would be after `changes`. The finished seasons count as they were read."""
        hashed = {season.id: season.files_key for season in self.finished or ()}
        cache = Cache(self.root, is_read_only=True)
        return Opening(self.root, cache, changes=changes, hashed=hashed).league()

    def club_id(self, typed: str) -> str:
        """Gives the id of this season's club that a GM means by its id or name."""
        try:
            return named_club(typed, self.current.state.clubs)
        except BadValueError as error:
            raise LeagueError(error.message) from None

    @property
    def locked_season(self) -> LockedSeason:
        digests, zone = self.history.digests, self.file.timezone
        return LockedSeason(self.season, self.current, self.locks, digests, self.earlier_proof, zone)


def open_league(root: Path, *, changes: Changes | None = None, use_cache: bool = True) -> League:
    """Gives the league as it is, or as it would be after `changes`, which are only tried in memory.

    Raises `LeagueError` with every problem that stops the replay.
    """
    cache = Cache(root, is_read_only=changes is not None) if use_cache else None
    return Opening(root, cache, changes=changes).league()


def open_verified(root: Path) -> League:
    return open_league(root).verified()


class FinishedSeason:
    """A season before the latest. Equal keys mean equal histories, which `packed` gives as MessagePack."""

    def __init__(
        self,
        season_id: str,
        key: str,
        files_key: str,
        cache: Cache | None,
        packed: Callable[[], bytes],
        history: SeasonHistory | None = None,
    ) -> None:
        self.id, self.key, self._packed, self._history = season_id, key, packed, history
        self.files_key = files_key  # of its own folder alone
        self.cache = cache

    @property
    def history(self) -> SeasonHistory:
        if self._history is None:
            self._history = msgpack.decode(self._packed(), type=SeasonHistory)
        return self._history

    def excerpt(self, cut: Callable[[SeasonHistory], SeasonHistory]) -> SeasonHistory:
        """Gives the history as `cut` shortens it. That is kept under its name, and is quicker to unpack."""
        name = f"{self.id}.{cut.__name__}"
        if self.cache and (packed := self.cache.get(name, self.key)):
            return msgpack.decode(packed, type=SeasonHistory)
        excerpt = cut(self.history)
        if self.cache:
            self.cache.put(name, self.key, msgpack.encode(excerpt))
        return excerpt

    def put_away(self) -> None:
        """Forgets the unpacked history, which takes four times the memory."""
        self._history = None


class Seasons(Sequence[SeasonHistory]):
    """All of a league's seasons, of which a finished one is unpacked when it is asked for."""

    def __init__(self, finished: Sequence[FinishedSeason], current: SeasonHistory) -> None:
        self.finished, self._current = finished, current

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and [*self] == [*other]

    def __len__(self) -> int:
        return len(self.finished) + 1

    @overload
    def __getitem__(self, index: int) -> SeasonHistory: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[SeasonHistory]: ...
    def __getitem__(self, index: int | slice) -> SeasonHistory | Sequence[SeasonHistory]:
        if isinstance(index, slice):
            return tuple(self[place] for place in range(len(self))[index])
        place = range(len(self))[index]
        return self.finished[place].history if place < len(self.finished) else self._current


def with_current(seasons: Sequence[SeasonHistory], current: SeasonHistory) -> Sequence[SeasonHistory]:
    """Gives the same finished seasons, still packed, before another state of the latest."""
    return Seasons(seasons.finished, current) if isinstance(seasons, Seasons) else (*seasons[:-1], current)


class _Carry(Struct, frozen=True):
    """All that a season needs of those before it."""

    handover: Handover | None = None
    roster: Roster = Roster()
    proof: SeasonProof = SeasonProof()
    digests: dict[str, str] = {}  # of every record so far, by "season/entry"
    standalone_digests: dict[str, str] = {}  # no record of another season follows these
    missed: dict[str, Missed] = {}  # so that a run of missed orders unpacks no finished season

    def start_of(self, season: Season) -> "_Carry":
        return _Carry() if season.file.standalone else self


class _Replayed(NamedTuple):
    history: SeasonHistory
    carry: _Carry  # for the next season
    differences: list[Problem]  # between the records or locks and the replay
    unrecorded: dict[str, Record]  # by "season/entry"
    stops: list[Problem]  # why the replay ended before the files do


class Opening:
    """Takes the seasons in order, so that a build can start on the first while the next is replayed."""

    def __init__(
        self,
        root: Path,
        cache: Cache | None,
        *,
        changes: Changes | None = None,
        hashed: Mapping[str, str] | None = None,
    ) -> None:
        """`hashed` has the `files_key` of the seasons whose files were hashed just now."""
        self.root, self.is_trial, self.hashed = root, changes is not None, hashed or {}
        self.folder: Readable = root if changes is None else Overlay(root, changes)
        if not self.is_trial:
            finish_interrupted(root)
        problems: list[Problem] = []
        self.ids = season_ids(self.folder, problems)
        try:
            self.file = load_league_file(self.folder)
        except LeagueError as error:
            problems = [*error.problems, *(problems if (self.folder / "seasons").is_dir() else ())]
        if problems:
            raise LeagueError(*problems, *_file_problems(self.folder, self.ids, Roster()))
        self.cache = _SeasonCache(self.file, cache) if cache else None
        # Packed if it comes from the cache, since only the last is needed.
        self._carry: _Carry | bytes = _Carry()
        self.finished: list[FinishedSeason] = []
        self.differences: list[Problem] = []
        self.unrecorded: dict[str, Record] = {}

    @property
    def carry(self) -> _Carry:
        if isinstance(self._carry, bytes):
            self._carry = msgpack.decode(self._carry, type=_Carry)
        return self._carry

    def finished_season(self, place: int) -> FinishedSeason:
        """Gives a season before the latest. It takes those before it first."""
        while len(self.finished) <= place:
            self.finished.append(self._finished(self.ids[len(self.finished)]))
        return self.finished[place]

    def files_key(self, season_id: str) -> str:
        folder = self._season_folder(season_id)
        is_known = season_id in self.hashed and not isinstance(folder, Overlay)
        return self.hashed[season_id] if is_known else folder_key(folder)

    def refuse_changed(self, season_id: str, files_key: str) -> None:
        if folder_key(self._season_folder(season_id)) != files_key:
            raise LeagueError(_("season {season} changed while it was read; try again", season=season_id))

    def _season_folder(self, season_id: str) -> Readable:
        return self.folder / layout.existing(self.folder, layout.season_folder(season_id))

    def league(self) -> League:
        """Replays the seasons that are left, and gives the whole league."""
        for place in range(len(self.ids) - 1):
            self.finished_season(place)
        earlier = self.carry
        loaded, replayed = self._replay(self.ids[-1])
        start = earlier.start_of(loaded.season)
        digests = self.carry.standalone_digests | self.carry.digests
        return League(
            root=self.root,
            history=History(self.file, Seasons(self.finished, replayed.history), digests),
            season=loaded.season,
            handover=start.handover,
            differences=tuple(self.differences),
            unrecorded=self.unrecorded,
            locks=loaded.locks,
            earlier_proof=start.proof,
            pushed=frozenset() if self.is_trial else self._pushed(),
            missed=replayed.carry.missed,
        )

    def _pushed(self) -> frozenset[str]:
        """Gives the entries without a record that are pushed.

        Entries are played in turn, so the last one that is pushed settles all before it.
        """
        keys = [*self.unrecorded]
        with suppress(LeagueError):  # a league needs no git
            while keys:
                matchday = layout.existing(self.root, path_of("matchday", *keys[-1].split("/")))
                if git.is_pushed_as_it_is(self.root, matchday):
                    return frozenset(keys)
                keys.pop()
        return frozenset()

    def _finished(self, season_id: str) -> FinishedSeason:
        """Takes a finished season from the cache, or else replays it and keeps it there."""
        cache, before = self.cache, self._carry
        earlier_key = self.finished[-1].key if self.finished else ""
        next_file = load_season_file(self.folder, self.ids[len(self.finished) + 1])
        files = self.files_key(season_id) if cache else ""
        key = cache.key(season_id, earlier_key, files, next_file) if cache else ""
        if cache and (carry := cache.carry(season_id, key)):
            self._carry = carry
            return FinishedSeason(
                season_id,
                key,
                files,
                cache.cache,
                lambda: cache.packed(season_id, key) or self._again(season_id, before, next_file),
            )
        replayed = self._replay(season_id)[1]
        history = followed_by(replayed.history, next_file)
        packed = msgpack.encode(history)
        if cache:
            self.refuse_changed(season_id, files)
        if cache and not (self.differences or self.unrecorded):
            cache.keep(season_id, key, replayed, packed)
        return FinishedSeason(season_id, key, files, cache.cache if cache else None, lambda: packed, history)

    def _replay(self, season_id: str) -> tuple[LoadedSeason, _Replayed]:
        root, later = self.folder, self.ids[self.ids.index(season_id) + 1 :]
        cache = self.cache.cache if self.cache and not later else None
        memo = Memo(cache, "files")
        loaded = load_season(root, season_id, memo)
        memo.keep()
        roster = roster_after(loaded.season, self.carry.roster)
        if problems := _season_problems(root, loaded, self.carry.roster):
            raise LeagueError(*problems, *_file_problems(root, later, roster))
        replayed = _replay_loaded(
            root,
            self.file,
            loaded,
            self.carry,
            cache,
            is_latest=not later,
            after_a_change=bool(self.differences),
        )
        self.differences += replayed.differences
        if replayed.stops:
            raise LeagueError(*self.differences, *replayed.stops, *_file_problems(root, later, roster))
        self._carry = replayed.carry
        self.unrecorded |= replayed.unrecorded
        return loaded, replayed

    def _again(self, season_id: str, before: _Carry | bytes, next_file: SeasonFile) -> bytes:
        """Replays a season after all, since its history has gone from the cache."""
        again = copy(self)
        again._carry, again.differences, again.unrecorded = before, [], {}
        replayed = again._replay(season_id)[1]
        if again.differences:
            raise LeagueError(*again.differences)
        return msgpack.encode(followed_by(replayed.history, next_file))


class _SeasonCache:
    """Finished seasons by a key that covers their files, those of every earlier season, and the tool.

    It also covers where the next season puts the clubs, since that says who went up and down.
    """

    def __init__(self, file: LeagueFile, cache: Cache) -> None:
        self.file, self.cache = file, cache

    def key(self, season_id: str, earlier_key: str, files: str, next_file: SeasonFile) -> str:
        settings = self.file.timezone, self.file.disclosure
        places = next_file.divisions, next_file.leaving, next_file.standalone
        return key_of(earlier_key or tool_key(), settings, season_id, files, places)

    def carry(self, season_id: str, key: str) -> bytes | None:
        return self.cache.get(f"{season_id}.carry", key)

    def packed(self, season_id: str, key: str) -> bytes | None:
        return self.cache.get(f"{season_id}.history", key)

    def keep(self, season_id: str, key: str, replayed: _Replayed, packed: bytes) -> None:
        self.cache.put(f"{season_id}.history", key, packed)
        self.cache.put(f"{season_id}.carry", key, msgpack.encode(replayed.carry))


def _replay_loaded(
    root: Readable,
    file: LeagueFile,
    loaded: LoadedSeason,
    before: _Carry,
    cache: Cache | None,
    *,
    is_latest: bool,
    after_a_change: bool,
) -> _Replayed:
    """Replays one season, and compares it with its records and locks.

    `after_a_change` says that an earlier season differs from its records already.
    """
    season, stored, locks = loaded.season, loaded.records, loaded.locks
    earlier, before = before, before.start_of(season)
    history = _history(before.handover, season, _awaiting_play(season, stored, locks), cache)
    records = season_records(season, history, next(reversed(before.digests.values()), None), locks=locks)
    differences = season_differences(root, season.id, stored, records, after_a_change=after_a_change)
    if stops := _stops(root, season, history, is_latest=is_latest):
        return _Replayed(history, earlier, differences, {}, stops)
    digests = before.digests | {
        f"{season.id}/{entry}": str(record["digest"]) for entry, record in records.items()
    }
    locked = LockedSeason(season, history, locks, digests, before.proof, file.timezone)
    if not after_a_change:
        differences += lock_problems(root, locked)
    proof = season_proof(root, locked, before.handover, before.roster, is_public=file.disclosure == "full")
    missed = missed_orders(history, before.missed)
    carry = _Carry(
        hand_over(history),
        roster_after(season, before.roster),
        proof,
        digests,
        before.standalone_digests,
        missed,
    )
    if season.file.standalone:
        carry = replace(earlier, standalone_digests=earlier.standalone_digests | digests)
    unrecorded = {f"{season.id}/{entry}": record for entry, record in records.items() if entry not in stored}
    return _Replayed(replace(history, proof=proof), carry, differences, unrecorded, [])


def _history(
    handover: Handover | None, season: Season, before: str | None, cache: Cache | None
) -> SeasonHistory:
    """Replays the season from the checkpoint in the cache if that still holds, and keeps the new one."""
    if cache is None:
        return replay_season(handover, season, before)

    def key(played: int) -> str:
        # A checkpoint never lies behind the entry before which the replay must stop.
        has_passed_it = any(entry.id == before for entry in season.entries[:played])
        return key_of(tool_key(), handover, settled_part(season, played), played, has_passed_it)

    kept = None
    if (played := cache.get("checkpoint.place", tool_key())) and (
        packed := cache.get("checkpoint", key(int(played)))
    ):
        kept = _unpacked(packed)
    checkpoint, history = replay_from(kept or season_start(handover, season), season, before)
    is_new = checkpoint is not kept and not cache.is_read_only
    if is_new and (packed := packed_without_loss(checkpoint, SeasonHistory)):
        cache.put("checkpoint", key(len(checkpoint.played)), packed)
        cache.put("checkpoint.place", tool_key(), str(len(checkpoint.played)).encode("ascii"))
    return history


@lru_cache(maxsize=1)
def _unpacked(checkpoint: bytes) -> SeasonHistory:
    """Unpacks a checkpoint once, since a change and its trial start from the same."""
    return msgpack.decode(checkpoint, type=SeasonHistory)


def _awaiting_play(season: Season, recorded: Collection[str], locks: Mapping[str, Locks]) -> str | None:
    """Finds the first locked entry that must still reveal its orders, even if all its matches are awarded."""
    for entry in season.entries:
        if entry.id in locks and entry.matchday.seed is None and entry.id not in recorded:
            return entry.id
    return None


def _stops(root: Readable, season: Season, history: SeasonHistory, *, is_latest: bool) -> list[Problem]:
    """Gives the reasons why the replay ended before the files do."""
    upcoming = history.upcoming
    if upcoming is None:
        return []
    seeded = [entry.id for entry in season.entries[len(history.played) :] if entry.matchday.seed is not None]
    # A cup round that nothing has drawn stops nobody from looking at the league until then.
    faults = [fault for fault in upcoming.faults if fault.code != "cup-not-drawn" or upcoming.id in seeded]
    if faults:
        return [notice_problem(root, fault, season.id, upcoming.id) for fault in faults]
    if seeded:
        message = _("has a seed, but {entry} before it is not played", entry=upcoming.id)
        return [problem_at(root, path_of("matchday", season.id, seeded[0]), ("seed",), message)]
    if not is_latest:
        message = _("{entry} is not played, but a later season exists", entry=upcoming.id)
        return [problem_at(root, path_of("calendar", season.id), (len(history.played),), message)]
    return []


def _season_problems(root: Readable, loaded: LoadedSeason, roster: Roster) -> list[Problem]:
    return loaded.problems + (validate_season(root, loaded.season, roster) if loaded.has_calendar else [])


def _file_problems(root: Readable, ids: list[str], roster: Roster) -> list[Problem]:
    """Checks the files of seasons that the replay cannot reach, so that all problems are reported at once."""
    problems = []
    for season_id in ids:
        loaded = load_season(root, season_id)
        problems += _season_problems(root, loaded, roster)
        roster = roster_after(loaded.season, roster)
    return problems
