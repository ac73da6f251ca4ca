"""A season while an import changes it, and the files that come of it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator.importer.options import OptionQuestion
from generator.league import League
from generator.model.competition import Tournament
from generator.model.history import Played
from generator.model.league import (
    CalendarEntry,
    ClubFile,
    Correction,
    Entry,
    MatchdayFile,
    Season,
    SeasonFile,
)
from generator.model.message import Message, Problem, Step, _
from generator.model.state import State
from generator.storage import layout
from generator.storage.places import path_of
from generator.storage.text import read_text
from generator.storage.transaction import NewFiles
from generator.storage.yaml_editor import Document
from generator.storage.yaml_writer import to_plain, to_yaml

Pairing = tuple[str, str]


@dataclass
class Draft:
    before: Season
    language: str
    file: SeasonFile
    state: State = field(default_factory=State)  # before the import
    played: dict[str, Played] = field(default_factory=dict)  # before the import
    clubs: dict[str, ClubFile] = field(default_factory=dict)
    calendar: list[CalendarEntry] = field(default_factory=list)
    matchdays: dict[str, MatchdayFile] = field(default_factory=dict)
    pairings: dict[str, list[Pairing]] = field(default_factory=dict)  # after draws and postponements
    problems: list[Problem] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    questions: list[OptionQuestion] = field(default_factory=list)
    # Whether the results of an entry may still change, because nobody else can have seen them.
    may_revise: Callable[[str], bool] = lambda _entry: False
    revised: set[str] = field(default_factory=set)  # played entries whose records are made anew
    finals: dict[str, int] = field(default_factory=dict)  # by tournament, where the file names its rounds
    tournaments: list[Tournament] = field(default_factory=list)  # of the file, also where no key is needed
    late_books: dict[str, ClubFile] = field(default_factory=dict)  # those that take a correction

    @property
    def ids(self) -> list[str]:
        return [entry.id for entry in self.calendar]

    @property
    def is_rolled(self) -> bool:
        """Tells whether an entry was played with dice. From then on the records bind `squads_as_of`."""
        return any(played.seed is not None for played in self.played.values())

    def entry(self, entry_id: str) -> CalendarEntry:
        return self.calendar[self.ids.index(entry_id)]

    def put(self, entry: CalendarEntry) -> None:
        self.calendar[self.ids.index(entry.id)] = entry

    def matchday(self, entry_id: str) -> MatchdayFile:
        return self.matchdays.get(entry_id, MatchdayFile())

    def has_results(self, entry_id: str) -> bool:
        """Tells whether it has a result, or nothing left to play since its matches are cancelled."""
        matchday = self.matchday(entry_id)
        return bool(matchday.entered or (matchday.cancelled and not self.open_matches(entry_id)))

    def open_matches(self, entry_id: str) -> list[Pairing]:
        matchday = self.matchday(entry_id)
        settled = {(match.home, match.away) for match in matchday.entered}
        settled |= {(match.home, match.away) for match in matchday.cancelled}
        return [pairing for pairing in self.pairings.get(entry_id, ()) if pairing not in settled]

    def ask(self, question: OptionQuestion, problem: Problem) -> None:
        """Refuses the import until the question is answered."""
        self.problems.append(problem)
        if all(asked.option != question.option for asked in self.questions):
            self.questions.append(question)

    def next_entry(self, past: Collection[str]) -> str | None:
        return next((entry for entry in self.ids if entry not in past), None)

    def correct(self, entry_id: str | None, correction: Correction) -> None:
        """Adds the correction to that entry. None stands for the end of the season, which takes none."""
        if entry_id is None:
            message = _("this season is over; run {step}, then import again", step=Step("season next"))
            self.problems.append(Problem(message))
        else:
            matchday = self.matchday(entry_id)
            self.matchdays[entry_id] = replace(matchday, corrections=(*matchday.corrections, correction))

    def names(self) -> dict[str, str]:
        """Gives the clubs' names by id."""
        known = {club.id: club.name for club in self.state.clubs.values()}
        return known | {club: file.name for club, file in self.clubs.items()}

    def league_clubs(self) -> list[str]:
        return sorted(club for club in self.names() if club not in self.clubs or not self.clubs[club].amateur)


def draft_of(league: League) -> Draft:
    season, history = league.season, league.current
    return Draft(
        before=season,
        language=league.file.language,
        file=season.file,
        state=history.state,
        played={played.id: played for played in history.played},
        clubs=dict(season.clubs),
        calendar=[entry.calendar for entry in season.entries],
        matchdays={entry.id: entry.matchday for entry in season.entries},
        pairings={entry: fixtures.planned for entry, fixtures in history.fixtures.items()},
    )


def season_changes(root: Path, draft: Draft) -> NewFiles:
    """Gives the files that differ from the league's. The GM's comments in them stay."""
    before, season = draft.before, draft.before.id
    old = {entry.id: entry for entry in before.entries}
    changes = _edited(root, path_of("season", season), before.file if old else None, draft.file)
    changes |= _calendar(root, [entry.calendar for entry in before.entries], draft)
    for club, file in draft.clubs.items():
        changes |= _edited(root, path_of("club", season, club=club), before.clubs.get(club), file)
    for entry in draft.calendar:
        path = path_of("matchday", season, entry.id)
        changes |= _edited(root, path, old.get(entry.id, Entry(entry)).matchday, draft.matchday(entry.id))
    return changes


def _edited(root: Path, path: str, old: Struct | None, new: Struct) -> NewFiles:
    if old == new:
        return {}
    path = layout.existing(root, path)
    if old is None or not (root / path).exists():
        return {path: to_yaml(new)}
    document = Document(root, path)
    _set_keys(document, old, new)
    return {**document.change()}


def _calendar(root: Path, old: list[CalendarEntry], draft: Draft) -> NewFiles:
    if old == draft.calendar:
        return {}
    path = layout.existing(root, path_of("calendar", draft.before.id))
    if not old or read_text(root / path, path) == to_yaml(tuple(old)):
        return {path: to_yaml(tuple(draft.calendar))}
    document, entries = Document(root, path), list(old)
    for place, entry in enumerate(draft.calendar):
        if entries[place:] and entries[place].id == entry.id:
            _set_keys(document, entries[place], entry, place)
        else:
            document.insert(to_plain(entry), place=place)
            entries.insert(place, entry)
    for place in reversed(range(len(draft.calendar), len(entries))):  # these have moved up
        document.remove(place)
    return {**document.change()}


def _set_keys(document: Document, old: Struct, new: Struct, item: int | None = None) -> None:
    was, now = to_plain(old), to_plain(new)
    for key in was | now:
        if was.get(key) != now.get(key):
            document.set(key, now.get(key), item)
