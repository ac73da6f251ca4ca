"""Opening the next season: clubs leave, join and change divisions, and get a new calendar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

from generator.actions import moments
from generator.actions.action import YES_OR_NO, Action, Answers, Choices
from generator.actions.clubs import change_waiting_list
from generator.actions.operation import Input, Operation, Outcome
from generator.actions.parameters import choice, club_choice, line, text, whole
from generator.actions.plan import Plan
from generator.engine.divisions import FEWEST_CLUBS, next_divisions
from generator.engine.season import typed_squad
from generator.engine.squad import player_fault
from generator.i18n.competitions import competition_name, season_title
from generator.i18n.language import date_name, entry_name, tournament_name
from generator.i18n.notices import notice_message
from generator.league import League, open_league, open_verified
from generator.model.competition import BREAKS, CUP, PLAYOFF, PRESEASON_CUP, Tournament, next_id
from generator.model.events import Notice
from generator.model.history import SeasonHistory
from generator.model.league import ClubFile, SeasonFile, planned_rules
from generator.model.message import LeagueError, Message, Option, Step, _, ngettext
from generator.model.rules import Rules, changed
from generator.orders.filing import squad_problems
from generator.orders.next_entry import refuse_unfiled_orders
from generator.seasons.calendar import (
    Repetition,
    division_lines,
    preseason_cup,
    refuse_small_divisions,
    repetition,
    season_files,
    tournament_entries,
)
from generator.seasons.clubs import named, named_clubs
from generator.seasons.rhythm import day_after_season, rhythm_of
from generator.storage import scalars
from generator.storage.names import named_club, unknown_club
from generator.storage.scalars import BadValueError
from generator.storage.transaction import NewFiles, commit, exclusive

JOB = "season next"


def read_day(typed: str) -> date:
    """Gives the day of a typed date, without its time."""
    return date.fromisoformat(scalars.when(typed).partition("T")[0])


@dataclass(frozen=True)
class OpeningSeason(Operation):
    """What is None stays as it was in the last season."""

    step = Step("season next")
    label = _("Open the next season")

    joining: Annotated[
        tuple[str, ...],
        Input(
            _("Name of a new club"),
            _("A club that joins, with a new squad. Its manager may follow after a semicolon."),
            flag="join",
            metavar="NAME",
        ),
    ] = ()
    leaving: Annotated[
        tuple[str, ...],
        Input(
            _("Which club leaves the league?"),
            _("A club that leaves and releases its players."),
            flag="leave",
            metavar="ID",
        ),
    ] = ()
    start: Annotated[
        date | None,
        Input(
            _("Day of the preseason"),
            _("The preseason's day. By default the dates continue last season's rhythm."),
            metavar="DATE",
            read=read_day,
        ),
    ] = None
    divisions: Annotated[
        int | None,
        Input(
            _("Number of divisions"),
            _("Splits or merges the league; as many as before by default."),
            metavar="N",
            least=1,
        ),
    ] = None
    preseason_cup: Annotated[
        bool | None,
        Input(
            _("Play a preseason cup?"),
            _("Whether a preseason cup is played; as in the last season by default."),
        ),
    ] = None

    def run(self, root: Path) -> Outcome:
        with exclusive(root) as finished:
            league = open_verified(root)
            if finished == JOB:
                return Outcome([_opened(league.season.id)])
            season = _next_season_files(league, self)
            commit(root, JOB, season.changes)
            return Outcome([_opened(season.id), *season.lines])


class NextSeason(NamedTuple):
    id: str
    changes: NewFiles
    lines: tuple[Message, ...]


def _refuse_unfinished(league: League) -> None:
    refuse_unfiled_orders(league, awarded_too=True)
    if upcoming := league.current.upcoming:
        raise LeagueError(
            _(
                "season {season} is not over: {entry:entry} is still to play",
                season=league.season.id,
                entry=upcoming.id,
            )
        )


def _next_season_files(league: League, wishes: OpeningSeason) -> NextSeason:
    _refuse_unfinished(league)
    current, season_id = league.current, next_id(league.season.id)
    planned, leaving = planned_rules(league.season.file), _leaving(league, wishes.leaving)
    rules = changed(current.state.rules, planned)
    # The last record's digest is public and nobody's choice, so the squads and fixtures are not either.
    seed = next(reversed(league.history.digests.values()))[:16]
    files = _joining(league, wishes.joining, seed, season_id, rules)
    names = {club.id: club.name for club in current.state.league_clubs() if club.id not in leaving}
    names |= {club: file.name for club, file in files.items()}
    refuse_small_divisions(len(names), 1 if wishes.divisions is None else wishes.divisions)
    had_cup = any(map(_is_preseason, current.file.tournaments))
    has_cup = had_cup if wishes.preseason_cup is None else wishes.preseason_cup
    own = [tournament for tournament in _own_tournaments(league) if has_cup or not _is_preseason(tournament)]
    repeated = [again for tournament in own if (again := repetition(current, tournament, len(names)))]
    tournaments = [again.tournament for again in repeated]
    if has_cup and not any(map(_is_preseason, tournaments)):
        tournaments.insert(0, preseason_cup(len(names)))
    season = SeasonFile(
        season_title(season_id, league.file.language),
        seed,
        planned,
        leaving=leaving,
        divisions=next_divisions(current, leaving, [*files], wishes.divisions),
        tournaments=tuple(tournaments),
    )
    start, rhythm = wishes.start or day_after_season(current.calendar), rhythm_of(current.calendar)
    if wishes.start:
        rhythm = rhythm.with_deadlines()
    changes: NewFiles = {**season_files(season_id, season, files, [*names], start, rules, rhythm, repeated)}
    opened = open_league(league.root, changes=changes)
    lines = [*_calendar_lines(opened), *division_lines(season, names), *_remarks(league, season, files)]
    lines += _not_repeated(own, repeated)
    managers = {file.manager.casefold() for file in files.values() if file.manager}
    if served := [name for name in league.file.waiting_list if name.casefold() in managers]:
        changes |= change_waiting_list(league, (), served).changes
        lines += [_("{name} leaves the waiting list.", name=name) for name in served]
    if start and not wishes.start:
        continued = _(
            "The dates continue last season's rhythm. To begin on another day: {step}",
            step=Step("gm dates", (Option("weekly"),)),
        )
        lines.append(continued)
    if current.proof.seals and (start is None or rhythm.matchdays.closing is None):
        lines.append(
            _(
                "Only an entry with a deadline takes sealed orders; set them with: {step}",
                step=Step("gm dates", (Option("weekly"),)),
            )
        )
    return NextSeason(season_id, changes, tuple(lines))


def _own_tournaments(league: League) -> list[Tournament]:
    """Gives the season's tournaments that the GM has added or changed."""
    season = league.current
    usual = [PLAYOFF, *([PRESEASON_CUP.id] if _has_usual_preseason_cup(season) else [])]
    return [own for own in season.file.tournaments if own.id not in usual]


def _has_usual_preseason_cup(season: SeasonHistory) -> bool:
    """Tells whether it is as the tool made it, so that its groups may follow the number of clubs."""
    for cup in season.competitions:
        if cup.id == PRESEASON_CUP.id:
            usual = preseason_cup(len(cup.clubs))
            has_all_rounds = len(cup.entries) >= len(tournament_entries(usual, len(cup.clubs)))
            return season.file.tournament(cup.id) == usual and has_all_rounds
    return True


def _is_preseason(tournament: Tournament) -> bool:
    return tournament.id == PRESEASON_CUP.id


def _not_repeated(own: Sequence[Tournament], repeated: Sequence[Repetition]) -> Iterator[Message]:
    for tournament in own:
        if all(again.tournament.id != tournament.id for again in repeated):
            has_usual_form = tournament.id in (CUP, PRESEASON_CUP.id)  # which the new season gets instead
            yield _(
                "{tournament} is not repeated as it was, since its clubs must be chosen anew: {step}",
                tournament=tournament.name or tournament_name(tournament.id),
                step=Step("gm change-tournament") if has_usual_form else Step("gm add-tournament"),
            )


def _calendar_lines(league: League) -> Iterator[Message]:
    """Names the season's breaks and competitions, each with its days."""
    season, zone = league.current, league.file.timezone
    days = {entry.id: entry.date or entry.deadline for entry in season.calendar}

    def with_days(what: Message, entries: Sequence[str]) -> Message:
        first, last = days[entries[0]], days[entries[-1]]
        if not (first and last):
            return _("{what}: no date yet", what=what)
        when = date_name(first, zone, "short")
        if first != last:
            when = _("{first} to {last}", first=when, last=date_name(last, zone, "short"))
        return Message("{what}: {when}", {"what": what, "when": when})

    parts = {
        entry.id: with_days(entry_name(entry.id), [entry.id])
        for entry in season.calendar
        if entry.kind in BREAKS
    }
    matchdays = [entry.id for entry in season.calendar if entry.kind == "league"]
    parts[matchdays[0]] = with_days(ngettext("{n} matchday", "{n} matchdays", len(matchdays)), matchdays)
    for cup in season.competitions:
        if cup.kind == "cup" and cup.entries:
            name = competition_name(cup, season)
            rounds = ngettext("{cup}, {n} round", "{cup}, {n} rounds", len(cup.entries), cup=name)
            parts[cup.entries[0]] = with_days(rounds, cup.entries)
    yield from (parts[entry] for entry in days if entry in parts)


def _opened(season_id: str) -> Message:
    return _("Season {id} is open, with its calendar in seasons/{id}/calendar.yaml.", id=season_id)


def _leaving(league: League, typed: Sequence[str]) -> tuple[str, ...]:
    """Gives the ids of the clubs that leave. One that has withdrawn leaves unasked."""
    clubs = {club.id: club for club in league.current.state.league_clubs()}
    leaving = []
    for name in typed:
        try:
            leaving.append(named_club(name, clubs))
        except BadValueError:
            raise LeagueError(unknown_club(name, clubs)) from None
    return tuple(dict.fromkeys([*leaving, *(club.id for club in clubs.values() if club.withdrawn)]))


def _joining(
    league: League, typed: Sequence[str], seed: str, season_id: str, rules: Rules
) -> dict[str, ClubFile]:
    try:
        files = named_clubs([*map(named, typed)], seed, season_id, rules, league.current.state.league_clubs())
    except BadValueError as error:
        raise LeagueError(error.message) from None
    for club, file in files.items():
        if any(player_fault(player, (), rules) for player in typed_squad(file, club, rules)):
            conflict = Notice("settings-conflict", "V", args={"settings": "new_club, players"})
            raise LeagueError(notice_message(conflict))
    return files


def _remarks(league: League, season: SeasonFile, files: dict[str, ClubFile]) -> Iterator[Message]:
    state = league.current.state
    yield from (_("{club} leaves the league.", club=state.clubs[club].name) for club in season.leaving)
    yield from (_("{club} joins the league.", club=file.name) for file in files.values())
    for change in league.season.file.next_season:
        yield _("A change of the rules takes effect: {reason}", reason=change.reason)
    yield from (problem.message for problem in squad_problems(league))


# The same inputs as questions, for the menu and the desk.


def _finished(league: League) -> League:
    _refuse_unfinished(league)
    return league


def _words(name: str) -> tuple[Message, Message]:
    described = OpeningSeason.inputs()[name]
    return described.label, described.help or described.label


class NextSeasonAnswers(Answers):
    def _clubs(self) -> Choices:
        return {club.id: club.name for club in self.league.current.state.league_clubs()}

    def _may_split(self) -> bool:
        clubs = len(self._clubs()) + len(self.join or ()) - len(self.leave or ())
        return clubs > 2 * FEWEST_CLUBS + 1 or len(self.league.current.divisions) > 1

    def _divisions_now(self) -> str:
        return str(len(self.league.current.divisions))

    leave = (
        club_choice(_clubs).worded(*_words("leaving")).repeated(_("Does a club leave the league?")).optional()
    )
    join = text(*_words("joining")).repeated(_("Does a new club join?")).optional()
    start = line(*_words("start"), "when", read_day).optional()
    divisions = whole(*_words("divisions")).optional().showing(_divisions_now).only_if(_may_split)
    preseason_cup = choice(*_words("preseason_cup"), YES_OR_NO).optional("extra")

    def plan(self) -> Plan:
        has_cup = None if self.preseason_cup is None else self.preseason_cup == "yes"
        wishes = OpeningSeason(
            tuple(self.join or ()), tuple(self.leave or ()), self.start, self.divisions, has_cup
        )
        season = _next_season_files(self.league, wishes)
        return Plan(season.changes, summary=(_("Season {id} begins.", id=season.id), *season.lines))


NEXT_SEASON = Action(
    "season-next",
    _("Open the next season"),
    _("Open the next season from the replayed state, once every entry of this one is played."),
    NextSeasonAnswers,
    _finished,
    fits=moments.after_the_season,
)
