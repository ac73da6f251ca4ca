"""An import as data, for the command line and the desk: what it would do, or has done."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from generator.files.loader import holds_league, league_language
from generator.league.opened import League
from generator.model.message import Message
from generator.model.problem import LeagueError, Problem
from generator.model.units import DEFAULT_LANGUAGE
from generator.office.importing.options import Options, Question, RefusedImportError
from generator.office.importing.outcome_text import summary
from generator.office.importing.reading.data import Source
from generator.office.importing.reading.source import Upload as Upload
from generator.office.importing.reading.source import read_uploads
from generator.office.importing.run import Imported, plan_import, write_import


class Preview(NamedTuple):
    language: str  # of the league, present or to be
    problems: tuple[Problem, ...]  # with the hints, which are not fatal
    questions: tuple[Question, ...]
    lines: tuple[Message, ...] = ()
    league: League | None = None  # as the import leaves it
    season: str | None = None  # that the files belong to, which may be a past one

    @property
    def can_import(self) -> bool:
        return self.league is not None


def preview_import(root: Path, uploads: Iterable[Upload], options: Options) -> Preview:
    """A dry run. `root` need not exist."""
    return _outcome(plan_import, root, read_uploads(uploads), options)


def perform_import(root: Path, uploads: Iterable[Upload], options: Options) -> Preview:
    """Writes all of it, or nothing."""
    return _outcome(write_import, root, read_uploads(uploads), options)


def _outcome(
    step: Callable[[Path, Source, Options], Imported], root: Path, source: Source, options: Options
) -> Preview:
    language = (
        league_language(root)
        if holds_league(root)
        else options.language or source.language or DEFAULT_LANGUAGE
    )
    try:
        imported = step(root, source, options)
    except LeagueError as error:
        questions = error.questions if isinstance(error, RefusedImportError) else ()
        return Preview(language, error.problems, tuple(questions))
    lines = tuple(summary(imported))
    return Preview(language, imported.hints, imported.questions, lines, imported.after, imported.season)
