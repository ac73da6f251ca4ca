"""Importing spreadsheets. Nothing is written until the league has replayed with them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from generator.actions.new_league import OUR_TABLES, SHOWN
from generator.actions.operation import HAS_CHANGED, Input, Operation
from generator.engine.foresight import debt_warnings
from generator.hosting.scaffold import league_scaffold
from generator.i18n.catalogues import languages
from generator.i18n.notices import notice_message
from generator.importer import cells
from generator.importer.draft import Draft, season_changes
from generator.importer.honours import honours_changes
from generator.importer.options import OptionQuestion, Options, RefusedImportError
from generator.importer.reader import Upload, in_reading_order, read_uploads, refuse_problems
from generator.importer.season import chosen_season, draft_for, merge, records_from, refuse
from generator.importer.source import ImportSource
from generator.importer.standings import checked_standings
from generator.league import League, open_league, open_verified
from generator.model.history import SeasonHistory
from generator.model.league import FORMAT, LeagueFile
from generator.model.message import LeagueError, Message, Option, Problem, Step, _
from generator.model.units import DEFAULT_LANGUAGE
from generator.orders.filing import record_changes
from generator.orders.next_entry import refuse_unfiled_orders
from generator.proof.locks import lock_path
from generator.seasons.calendar import FIRST_SEASON
from generator.storage import layout, scalars
from generator.storage.loader import holds_league, league_language
from generator.storage.places import path_of
from generator.storage.transaction import WORK, NewFiles, commit, exclusive

JOB = "import"
START = "start"


class ImportReport(NamedTuple):
    """What an import would do, or has done."""

    language: str  # of the league, present or to be
    problems: tuple[Problem, ...]  # with the hints, which are not fatal
    questions: tuple[OptionQuestion, ...]
    lines: tuple[Message, ...] = ()
    league: League | None = None  # as the import leaves it
    season: SeasonHistory | None = None  # that the files belong to, which may be a past one
    is_news: bool = False  # else the league has all of it already

    @property
    def can_import(self) -> bool:
        return self.league is not None

    @property
    def token(self) -> str:
        return sha256(repr(self.lines).encode("utf-8")).hexdigest()


def _entry_or_start(typed: str) -> str:
    return typed if typed == START else scalars.entry_id(typed)


@dataclass(frozen=True)
class Importing(Operation):
    step = Step("import")
    label = _("Import spreadsheets")

    files: tuple[Upload, ...] = ()
    distinct_names: Annotated[bool, Input(_("Names that look alike are different clubs."))] = False
    kind: Annotated[
        str | None,
        Input(
            _("Kind of the rounds"),
            _("What the numbered rounds are."),
            choices={"league": _("League"), "cup": _("Cup")},
        ),
    ] = None
    money: Annotated[
        str | None,
        Input(
            _("House rules on money"),
            _("Whether the house rules on money (part V) run; off without an answer."),
            choices={"house": _("yes"), "off": _("no")},
        ),
    ] = None
    balances: Annotated[
        str | None,
        Input(
            _("Balances that are not given"),
            _("What a club without a balance in the file has: nothing, or a new club's sum."),
            choices={"zero": _("nothing"), "opening": _("a new club's sum")},
        ),
    ] = None
    win_points: Annotated[
        int | None,
        Input(_("Points for a win"), _("If your league gives other than 3."), metavar="N", least=1, most=10),
    ] = None
    season: Annotated[
        str | None,
        Input(
            _("Season"),
            _("The season's id, such as 02: the first one, the next one, or one from the league's past."),
            metavar="ID",
            read=cells.season,
        ),
    ] = None
    as_of: Annotated[
        str | None,
        Input(
            _("The squads hold after"),
            _("The last entry that the squads already show, or “start”; by default the last one played."),
            metavar="ENTRY",
            read=_entry_or_start,
        ),
    ] = None
    winter: Annotated[
        str | None,
        Input(
            _("Do the squads show the winter break?"),
            _("Whether the squads and balances show the winter break already."),
            choices={"over": _("yes"), "ahead": _("no")},
        ),
    ] = None
    language: Annotated[
        str | None,
        Input(
            _("Language"),
            _("Of a new league; German by default."),
            choices={code: code for code in languages()},
        ),
    ] = None
    title: Annotated[
        str | None, Input(_("The league's name"), _("The name of a new league."), read=scalars.text)
    ] = None

    def answered(self, question: OptionQuestion, answer: str | bool) -> "Importing":
        field: dict[str, Any] = {question.option: answer}
        return replace(self, **field)

    def preview(self, root: Path) -> ImportReport:
        """Tries the import, and writes nothing. `root` need not exist."""
        return _report(_plan_import, root, read_uploads(self.files), self._options())

    def run(self, root: Path) -> ImportReport:
        """Writes all of the import, or nothing."""
        return _report(_write_import, root, read_uploads(self.files), self._options())

    def run_as_seen(self, root: Path, token: str) -> ImportReport:
        """Writes what was shown with that token, and refuses anything else."""
        if self.preview(root).token != token:
            raise LeagueError(HAS_CHANGED)
        report = self.run(root)
        if not report.can_import:
            raise LeagueError(*report.problems)
        return report

    def _options(self) -> Options:
        return Options(**{name: getattr(self, name) for name in self.inputs()})


class Imported(NamedTuple):
    before: League | None
    after: League
    changes: NewFiles
    squads: list[str]  # the clubs whose squad or account is new
    notes: list[Message]
    hints: tuple[Problem, ...] = ()
    questions: tuple[OptionQuestion, ...] = ()  # each was settled by its default
    season: str | None = None
    results: int = 0  # new ones


def _report(
    step: Callable[[Path, ImportSource, Options], Imported],
    root: Path,
    source: ImportSource,
    options: Options,
) -> ImportReport:
    language = (
        league_language(root)
        if holds_league(root)
        else options.language or source.language or DEFAULT_LANGUAGE
    )
    try:
        imported = step(root, source, options)
    except LeagueError as error:
        questions = error.questions if isinstance(error, RefusedImportError) else ()
        return ImportReport(language, error.problems, tuple(questions))
    history = next(
        season for season in reversed(imported.after.history.seasons) if season.id == imported.season
    )
    differences, verdicts = checked_standings(source.standings, history)
    hints = tuple(in_reading_order([*differences, *imported.hints]))
    return ImportReport(
        language,
        hints,
        imported.questions,
        (*verdicts, *_summary(imported)),
        imported.after,
        history,
        bool(imported.changes),
    )


def _write_import(root: Path, source: ImportSource, options: Options) -> Imported:
    # Taking the lock makes a folder, and a refused import must leave none.
    early = None if (root / WORK).exists() else _plan_import(root, source, options)
    if early and not early.changes:
        return early
    with exclusive(root):
        imported = early if early and not holds_league(root) else _plan_import(root, source, options)
        if imported.changes:
            commit(root, JOB, imported.changes)
        return imported


def _plan_import(root: Path, source: ImportSource, options: Options) -> Imported:
    """Works out what the import changes, and writes nothing."""
    if source.is_incomplete:
        refuse_problems(source.problems)
    if league := open_verified(root) if holds_league(root) else None:
        refuse_unfiled_orders(league, awarded_too=True)
    elif not (source.matches or source.clubs):
        refuse_problems(
            [*source.problems, Problem(_("there is no league here yet; import its results or squads first"))]
        )
    language = league.file.language if league else options.language or source.language or DEFAULT_LANGUAGE
    as_read = source
    season, source = chosen_season(league, source, options.season)
    if options.winter:
        source = replace(source, winter_over=options.winter == "over")
    draft = draft_for(league, season, source, language)
    draft.problems += source.problems
    if source.players and source.squads_season not in (None, season):
        draft.notes.append(
            _(
                "The contracts were counted from season {titled}, as the sheet's title says; here it "
                "is season {season}.",
                titled=source.squads_season,
                season=season,
            )
        )
    changes = {} if league else _new_league(root, options.title or source.title, language)
    squads = merge(draft, source, options)
    changes |= honours_changes(root, league, draft, source, str(changes.get("league.yaml", "")))
    if league and layout.season_order(season) < layout.season_order(league.season.id):
        _refuse_unfinished(draft, squads)
    refuse(draft)
    changes |= season_changes(root, draft)
    hints = tuple(in_reading_order(draft.problems))
    if league and not changes:
        return Imported(league, league, {}, [], [], hints, season=season)
    for key in records_from(league, draft, draft.revised) if league else ():
        changes[layout.existing(root, path_of("results", *key.split("/")))] = None
    after = _tried(root, changes)
    refuse_problems(_endangered_orders(league, after) if league else ())
    results = sum(len(matchday.entered) for matchday in draft.matchdays.values())
    results -= sum(len(entry.matchday.entered) for entry in draft.before.entries)
    changes |= record_changes(after.unrecorded)
    questions = []
    for question in draft.questions:
        debts = _debts_after_yes(root, as_read, options) if question.option == "money" and squads else ()
        questions.append(question._replace(details=debts))
    return Imported(
        league, after, changes, squads, draft.notes, hints, tuple(questions), season, max(0, results)
    )


def _debts_after_yes(root: Path, source: ImportSource, options: Options) -> tuple[Message, ...]:
    """Names the clubs that the rules on money would cost players."""
    league = _plan_import(root, source, options._replace(money="house")).after
    return tuple(map(notice_message, debt_warnings(league.season, league.current)))


def _refuse_unfinished(draft: Draft, squads: list[str]) -> None:
    """Checks that an earlier season brings all its results, and no squads."""
    if squads:
        draft.problems.append(
            Problem(_("only the latest season takes squads; leave out {option}", option=Option("season")))
        )
    elif waiting := [
        entry.id
        for entry in draft.calendar
        if entry.id not in draft.played and not draft.has_results(entry.id)
    ]:
        message = _(
            "an earlier season needs all its results, but {entry:entry} lacks some; "
            "give them, or mark those matches as cancelled",
            entry=waiting[0],
        )
        draft.problems.append(Problem(message))


def _new_league(root: Path, title: str | None, language: Any) -> NewFiles:
    if layout.children(root, layout.existing(root, "seasons")):
        raise LeagueError(Problem(_("this file is missing"), "league.yaml"))
    return league_scaffold(root, LeagueFile(FORMAT, title or "SI-United", language, disclosure="results"))


def _endangered_orders(before: League, after: League) -> Iterator[Problem]:
    """Names the locks and waiting orders that would be lost to the import."""
    root, season = before.root, before.season.id
    now_played = {played.id: played for played in after.current.played}
    for place, entry in enumerate(before.season.entries[len(before.current.played) :]):
        if (root / layout.existing(root, lock := lock_path(season, entry.id))).exists():
            yield Problem(_("{entry} is locked; play it before you import anything", entry=entry.id), lock)
        if entry.id not in now_played:
            continue
        paths = list(layout.waiting_orders(root, season, entry.id, is_next=place == 0).values())
        moved: set[str] = set()
        for match in now_played[entry.id].fixtures.postponed:
            moved |= {match.home, match.away}
        paths += [path_of("order", season, entry.id, club) for club in entry.orders if club in moved]
        message = _(
            "this order would never be played, since the import finishes {entry}; move it elsewhere first",
            entry=entry.id,
        )
        yield from (Problem(message, path) for path in paths)


def _tried(root: Path, changes: NewFiles) -> League:
    try:
        league = open_league(root, changes=changes)
        problems = league.differences
    except LeagueError as error:
        problems = error.problems
    if problems:
        raise LeagueError(_("nothing was imported, since the league would have these problems:"), *problems)
    return league


def _summary(imported: Imported) -> Iterator[Message]:
    if not imported.changes:
        yield _("The league has all of this already; nothing was changed.")
        return
    before, after = imported.before, imported.after
    season = after.current
    if before is None:
        yield _("Clubs in the new league: {count}.", count=len(season.state.clubs))
        yield from (SHOWN[after.file.disclosure], OUR_TABLES)
    yield from imported.notes
    if imported.season not in (None, season.id):
        yield _(
            "Season {season} is in the league's history. New results: {results}.",
            season=imported.season,
            results=imported.results,
        )
        return
    if imported.season != (before.season.id if before else FIRST_SEASON):
        yield _("This is season {season}.", season=season.id)
    unplayed = (season.fixtures.get(entry.id) for entry in after.unplayed)
    waiting = sum(len(entry.matchday.entered) for entry in after.unplayed)
    yield _(
        "New results: {results}. Fixtures still to play: {fixtures}. Squads imported: {squads}.",
        results=imported.results,
        fixtures=sum(len(fixtures.pairings) for fixtures in unplayed if fixtures) - waiting,
        squads=len(imported.squads),
    )
    for question in imported.questions:
        yield question.text
        yield from question.details
        if question.unanswered:
            yield question.unanswered
    state = season.upcoming.state if season.upcoming else season.state
    as_of = season.file.squads_as_of
    has_books = any(club.has_books for club in state.clubs.values())
    if as_of and has_books and (imported.squads or not before or before.season.file.squads_as_of != as_of):
        yield _("Squads, TP and balances are taken as they were after: {entry:entry}.", entry=as_of)
    paid = any(club.wages_paid for club in state.clubs.values())
    lacks_winter = bool(imported.squads) and all(entry.id != "winter" for entry in season.calendar)
    if lacks_winter and state.rules.wages.enabled and not paid:
        yield _(
            "The calendar has no winter break, so all wages fall due in summer. If half of them are "
            "paid, import the squads again with {option}.",
            option=Option("winter", "over"),
        )
    if lacks_winter and not paid and any(entry.calendar.kind == "league" for entry in after.unplayed):
        yield _(
            "If a winter break is still to come, add it to the calendar: {step}", step=Step("gm add-break")
        )
    if lacking := [club.name for club in state.league_clubs() if not club.has_books]:
        if has_books:
            yield _("Still without a squad: {clubs}.", clubs=", ".join(lacking))
        else:
            yield _(
                "To play on, the clubs need squads: fill in the workbook from {step}.",
                step=Step("import template"),
            )
    elif season.upcoming:
        yield _(
            "Next to play: {entry:entry}. Go on with: {step}", entry=season.upcoming.id, step=Step("status")
        )
