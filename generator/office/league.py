"""Opening a league: load, validate, replay, and compare with the records."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator.engine.replay import hand_over, replay_season
from generator.files.differences import season_differences
from generator.files.loader import LoadedSeason, load_league_file, load_season, season_ids
from generator.files.places import notice_problem, path_of, problem_at
from generator.files.records import Record, season_records
from generator.files.transaction import finish_interrupted
from generator.files.validation import Roster, roster_after, validate_season
from generator.model.history import Handover, History, SeasonHistory
from generator.model.league import LeagueFile, Season
from generator.model.lock import Locks, SeasonProof
from generator.model.message import _
from generator.model.problem import LeagueError, Problem
from generator.office.locking.checks import lock_problems
from generator.office.locking.proof import season_proof
from generator.office.locking.situation import LockedSeason


class League(Struct, frozen=True):
    root: Path
    history: History
    # The latest season as typed, with the orders of unplayed entries, and what it started from.
    season: Season
    handover: Handover | None
    differences: tuple[Problem, ...]  # between the records or locks and the replay
    unrecorded: dict[str, Record]  # played entries without `results.yaml`, by "season/entry"
    locks: dict[str, Locks] = {}  # of the latest season, by entry

    @property
    def file(self) -> LeagueFile:
        return self.history.league

    @property
    def current(self) -> SeasonHistory:
        return self.history.current

    @property
    def locked_season(self) -> LockedSeason:
        return _locked_season(self.file, self.season, self.history.seasons, self.locks, self.history.digests)


def open_league(root: Path) -> League:
    """Raises `LeagueError` with every problem that stops the replay."""
    finish_interrupted(root)
    file, loaded = _load(root)
    seasons: list[SeasonHistory] = []
    digests: dict[str, str] = {}
    differences: list[Problem] = []
    unrecorded: dict[str, Record] = {}
    roster = Roster()
    for season, stored, _problems, _has_calendar, locks in loaded:
        handover = hand_over(seasons[-1]) if seasons else None
        digest_before = next(reversed(digests.values()), None)
        seasons.append(replay_season(handover, season, before=_awaiting_play(season, stored, locks)))
        records = season_records(season, seasons[-1], digest_before, locks=locks)
        was_sound = not differences
        differences += season_differences(root, season.id, stored, records, after_a_change=bool(differences))
        if stops := _stops(root, season, seasons[-1], is_latest=len(seasons) == len(loaded)):
            raise LeagueError(*differences, *stops)
        digests |= {f"{season.id}/{entry}": str(record["digest"]) for entry, record in records.items()}
        unrecorded |= {
            f"{season.id}/{entry}": record for entry, record in records.items() if entry not in stored
        }
        locked = _locked_season(file, season, seasons, locks, digests)
        differences += lock_problems(root, locked) if was_sound else []
        proof = season_proof(root, locked, handover, roster, is_public=file.disclosure == "full")
        seasons[-1], roster = replace(seasons[-1], proof=proof), roster_after(season, roster)
    history = History(file, tuple(seasons), digests)
    return League(root, history, season, handover, tuple(differences), unrecorded, locks)


def open_verified(root: Path) -> League:
    """The league, provided that every record agrees with the replay."""
    league = open_league(root)
    if league.differences:
        raise LeagueError(*league.differences)
    return league


def _load(root: Path) -> tuple[LeagueFile, list[LoadedSeason]]:
    problems: list[Problem] = []
    file = None
    try:
        file = load_league_file(root)
    except LeagueError as error:
        if not (root / "seasons").is_dir():
            raise
        problems += error.problems
    loaded, roster = [], Roster()
    for season_id in season_ids(root, problems):
        loaded.append(load_season(root, season_id))
        problems += loaded[-1].problems
        if loaded[-1].has_calendar:
            problems += validate_season(root, loaded[-1].season, roster)
        roster = roster_after(loaded[-1].season, roster)
    if problems or file is None:
        raise LeagueError(*problems)
    return file, loaded


def _awaiting_play(season: Season, recorded: Collection[str], locks: Mapping[str, Locks]) -> str | None:
    """Awarding all its matches does not play a locked entry: it must still reveal its orders."""
    waiting = (e.id for e in season.entries if e.id in locks and e.matchday.seed is None)
    return next((entry for entry in waiting if entry not in recorded), None)


def _locked_season(
    file: LeagueFile,
    season: Season,
    seasons: Sequence[SeasonHistory],
    locks: dict[str, Locks],
    digests: dict[str, str],
) -> LockedSeason:
    before = seasons[-2].proof if len(seasons) > 1 else SeasonProof()
    return LockedSeason(season, seasons[-1], locks, digests, before, file.timezone)


def _stops(root: Path, season: Season, history: SeasonHistory, *, is_latest: bool) -> list[Problem]:
    """Why the replay ended before the files do."""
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
