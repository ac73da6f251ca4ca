"""Opening a league: load, validate, replay, and compare with the records."""

from pathlib import Path

from msgspec import Struct

from generator.engine.replay import hand_over, replay_season
from generator.files.differences import season_differences
from generator.files.loader import LoadedSeason, load_league_file, load_season, season_ids
from generator.files.places import notice_problem, path_of, problem_at
from generator.files.records import Record, season_records
from generator.files.transaction import finish_interrupted
from generator.files.validation import Roster, roster_after, validate_season
from generator.model.history import Handover, History, SeasonHistory
from generator.model.league import LeagueFile, Season
from generator.model.message import _
from generator.model.problem import LeagueError, Problem


class League(Struct, frozen=True):
    root: Path
    history: History
    # The latest season as typed, with the orders of unplayed entries, and what it started from.
    season: Season
    handover: Handover | None
    differences: tuple[Problem, ...]  # between the records and the replay
    unrecorded: dict[str, Record]  # played entries without `results.yaml`, by "season/entry"

    @property
    def file(self) -> LeagueFile:
        return self.history.league

    @property
    def current(self) -> SeasonHistory:
        return self.history.current


def open_league(root: Path) -> League:
    """Raises `LeagueError` with every problem that stops the replay."""
    finish_interrupted(root)
    file, loaded = _load(root)
    seasons: list[SeasonHistory] = []
    digests: dict[str, str] = {}
    differences: list[Problem] = []
    unrecorded: dict[str, Record] = {}
    for season, stored, _problems, _has_calendar in loaded:
        handover = hand_over(seasons[-1]) if seasons else None
        digest_before = next(reversed(digests.values()), None)
        seasons.append(replay_season(handover, season))
        records = season_records(season, seasons[-1], digest_before)
        differences += season_differences(root, season.id, stored, records, after_a_change=bool(differences))
        if stops := _stops(root, season, seasons[-1], is_latest=len(seasons) == len(loaded)):
            raise LeagueError(*differences, *stops)
        digests |= {f"{season.id}/{entry}": str(record["digest"]) for entry, record in records.items()}
        unrecorded |= {
            f"{season.id}/{entry}": record for entry, record in records.items() if entry not in stored
        }
    history = History(file, tuple(seasons), digests)
    return League(root, history, season, handover, tuple(differences), unrecorded)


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
