"""The cup's field, its prize money and its amateur clubs (I.5.2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
)
from generator.actions.calendar_changes import inserted, with_calendar
from generator.actions.corrections import calendar_file
from generator.actions.lists import read_squad
from generator.actions.parameters import (
    choice,
    club_among,
    club_names,
    entry_names,
    line,
    several,
    text,
    whole,
)
from generator.actions.plan import Plan, field_of, merged, rounds_of, unplayed, upcoming_of
from generator.engine.dice import Dice
from generator.engine.divisions import FEWEST_CLUBS
from generator.engine.tournaments import SEASON_SEED, round_count
from generator.league import League
from generator.model.competition import (
    is_replay_date,
    number_of,
)
from generator.model.league import COMPUTER, CalendarEntry
from generator.model.message import LeagueError, Step, _
from generator.model.state import Club
from generator.orders.receipts import refuse_changes
from generator.seasons.clubs import club_id, new_club
from generator.storage import scalars
from generator.storage.places import path_of
from generator.storage.yaml_editor import Document
from generator.storage.yaml_writer import to_plain, to_yaml

ALL_ROUNDS = "all"
SQUAD = line(
    _("The squad"),
    _("A player in each line, as: name, positions, strength. A number may come first, and an age last."),
    "lines",
    read_squad,
)


def _undrawn(league: League) -> League:
    _first_round(league)
    return league


class CupField(Answers):
    def _field_now(self) -> str:
        return ", ".join(self.state.clubs[club].name for club in field_of(self.league))

    clubs = several(
        _("Which clubs?"),
        _("Ids with commas between them, or all."),
        lambda answers: club_names(answers.state.clubs.values()),
    ).showing(_field_now)

    def plan(self) -> Plan:
        return _set_field(self.league, self.clubs)


FIELD = Action(
    "cup-field",
    _("Choose the clubs in the cup"),
    _("Choose the clubs in the cup, until it is drawn."),
    CupField,
    _undrawn,
    fits=moments.before_the_season,
)


class CupPrize(Answers):
    def _open_rounds(self) -> Choices:
        season, ids = self.league.season, [entry.id for entry in unplayed(self.league)]
        return entry_names(entry for entry in ids if season.stage(entry).prizes and not is_replay_date(entry))

    def _rounds(self) -> Choices:
        return {ALL_ROUNDS: _("All open rounds"), **self._open_rounds()}

    entry = choice(
        _("Which round?"),
        _("A round of a tournament that pays prizes; by default all that are still to play."),
        _rounds,
    ).by_default(lambda _answers: ALL_ROUNDS)
    amount = line(_("Prize in euros"), _("For each club in the round."), "money", scalars.money)

    def plan(self) -> Plan:
        document = calendar_file(self.league)
        for entry in self._open_rounds() if self.entry == ALL_ROUNDS else [self.entry]:
            refuse_changes(self.league, entry)
            document.set("prize", self.amount, self.league.season.index_of(entry))
        return Plan(document.change())


PRIZE = Action(
    "cup-prize",
    _("Set the cup's prize money"),
    _("Set the prize money of one cup round, or of all."),
    CupPrize,
)


class NewAmateur(Answers):
    def _read_name(self, typed: str) -> str:
        club_id(typed)  # refuses a name that gives no id
        return scalars.text(typed)

    def _lacks_squad(self) -> bool:
        return not self.squad

    name = text(_("Name of the club"), _("The club's name.")).read_by(_read_name)
    manager = text(_("The manager's name in the forum"), _("The computer by default.")).optional("extra")
    squad = SQUAD.optional("extra")
    strength = (
        whole(_("Strength of its players"), _("Of each of its players; 3 by default."))
        .by_default(lambda _answers: "3")
        .only_if(_lacks_squad)
    )

    def plan(self) -> Plan:
        league, season, club = self.league, self.league.season, club_id(self.name)
        known = [*self.state.clubs.values()]
        for earlier in league.history.seasons:
            known += earlier.state.league_clubs()
        if any(club == other.id or self.name == other.name for other in known):
            raise LeagueError(_("the league has a club “{club}” already", club=self.name))
        file = new_club(
            self.name, (), Dice(season.file.seed or "", season.id, "founding", club), self.state.rules
        )
        strength = self.strength or 0  # it is asked only without a squad
        players = self.squad or tuple(
            replace(dealt, strength=strength, contract=None) for dealt in file.players
        )
        file = replace(
            file, manager=self.manager or COMPUTER, amateur=True, generated_names=False, players=players
        )
        plan = _set_field(league, [*field_of(league), club])
        return merged(plan, Plan({path_of("club", season.id, club=club): to_yaml(file)}))


AMATEUR = Action(
    "amateur",
    _("Add an amateur club to the cup"),
    _("Add an amateur club to this season's cup."),
    NewAmateur,
    _undrawn,
)


class AmateurSquad(Answers):
    def _unplayed_amateurs(self) -> list[Club]:
        seen: set[str] = set()
        for entry in self.league.current.played:
            for match in entry.matches:
                seen.update(side.club for side in match.sides)
        return [club for club in self.state.clubs.values() if club.amateur and club.id not in seen]

    club = club_among(_unplayed_amateurs)
    squad = SQUAD

    def plan(self) -> Plan:
        refuse_changes(self.league, upcoming_of(self.league).id)
        document = Document(self.league.root, path_of("club", self.league.season.id, club=self.club))
        document.set("players", [to_plain(player) for player in self.squad])
        return Plan(document.change())


AMATEUR_SQUAD = Action(
    "amateur-squad",
    _("Give an amateur club its own squad"),
    _("Replace an amateur club's squad, until its first match."),
    AmateurSquad,
)


def _first_round(league: League) -> CalendarEntry:
    """Gives the cup's first round if its field can still change, which later would be a second draw."""
    rounds = rounds_of(league.season.entries)
    if not rounds:
        raise LeagueError(_("this season has no cup; add one with: {step}", step=Step("gm add-tournament")))
    if number_of(rounds[0].id) != 1:
        raise LeagueError(_("this season's calendar has no first cup round"))
    fixtures = league.current.fixtures.get(rounds[0].id)
    is_open = rounds[0] in rounds_of(unplayed(league))
    if not is_open or (fixtures and fixtures.drawn_by != SEASON_SEED):
        raise LeagueError(_("the first round of the cup is drawn, so its field cannot change any more"))
    # The next entry's seed may be the one that draws it.
    refuse_changes(league, upcoming_of(league).id)
    return rounds[0]


def _set_field(league: League, clubs: Sequence[str]) -> Plan:
    """Plans the new field. The calendar gains or loses rounds, so that the cup ends with a final."""
    first, season = _first_round(league), league.season
    if any(own.id == "cup" and (own.clubs or own.group_rounds) for own in season.file.tournaments):
        raise LeagueError(
            _("this cup has a format of its own; change it with: {step}", step=Step("gm change-tournament"))
        )
    if len(set(clubs)) < FEWEST_CLUBS:
        raise LeagueError(_("a cup needs at least two clubs"))
    rounds, needed = rounds_of(season.entries), round_count(len(set(clubs)))
    surplus = {entry.id for entry in rounds[needed:]}
    entries = [
        replace(entry, field=tuple(sorted(set(clubs)))) if entry.id == first.id else entry
        for entry in league.current.calendar
        if entry.id not in surplus
    ]
    new = [CalendarEntry(f"cup-{number}") for number in range(len(rounds) + 1, needed + 1)]
    return with_calendar(league, inserted(entries, new, len(entries) - (entries[-1].kind == "summer")))
