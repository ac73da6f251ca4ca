"""What players did: in a match, in a season's rankings, and in their careers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator.model.events import Dealt, Event, Move, Renamed, Sale, StrengthChange
from generator.model.history import SeasonHistory
from generator.model.match import Injury, Red, Spell
from generator.model.player import Player, Who
from generator.model.rules import Rules
from generator.model.state import State
from generator.model.units import Line
from generator.stats.ledgers import booked_events, latest_state
from generator.stats.matches import ClubResult, Game, both_results

# The team of the day, and the marks by which it is picked.
FORMATION: dict[Line, int] = {"T": 1, "V": 4, "M": 3, "S": 3}
GOAL, CLEAN_SHEET, BOOKING = 8, 5, 1
OUTCOME = {"won": 4, "drawn": 2, "lost": 0}


class Appearance(Struct):
    who: Who
    result: ClubResult
    spell: Spell | None = None  # None where the lineup is unknown or secret
    goals: int = 0
    penalties: int = 0
    yellow: int = 0
    red: Red | None = None
    injury: Injury | None = None


@dataclass(slots=True)
class Totals:
    who: Who  # as last seen
    clubs: list[str]
    matches: int = 0  # only those whose lineup is known
    minutes: int = 0
    goals: int = 0
    penalties: int = 0
    yellow: int = 0
    red: int = 0

    def add(self, appearance: Appearance) -> None:
        self.who = appearance.who
        if appearance.result.own.club not in self.clubs[-1:]:
            self.clubs.append(appearance.result.own.club)
        if appearance.spell:
            self.matches += 1
            self.minutes += appearance.spell.off - appearance.spell.on
        self.goals += appearance.goals
        self.penalties += appearance.penalties
        self.yellow += appearance.yellow
        self.red += appearance.red is not None

    def merge(self, later: "Totals") -> None:
        """Adds the same player's later totals to these."""
        self.who = later.who
        self.clubs += [club for club in later.clubs if club not in self.clubs[-1:]]
        for count in ("matches", "minutes", "goals", "penalties", "yellow", "red"):
            setattr(self, count, getattr(self, count) + getattr(later, count))


def appearances_in(result: ClubResult) -> list[Appearance]:
    """Gives everyone known to have played for the club: the lineup, or at least those in its events."""
    side = result.own
    found = (
        {spell.who: Appearance(spell.who, result, spell) for spell in side.play.spells} if side.play else {}
    )

    def of(who: Who) -> Appearance:
        return found.get(who) or found.setdefault(who, Appearance(who, result))

    for goal in side.scorers or ():
        scorer = of(goal.who)
        scorer.goals += 1
        scorer.penalties += goal.penalty
    for who in side.yellow or ():
        of(who).yellow += 1
    for red in side.red or ():
        of(red.who).red = red
    for injury in side.injured or ():
        of(injury.who).injury = injury
    return list(found.values())


def appearances_of(
    games: Iterable[Game], in_result: Callable[[ClubResult], list[Appearance]] = appearances_in
) -> list[Appearance]:
    """Gives all appearances but those of youth players, of whom nothing outlasts the match (III.3)."""
    return [
        appearance
        for game in games
        for result in both_results(game)
        for appearance in in_result(result)
        if not appearance.who.youth
    ]


def stints_of(appearances: Iterable[Appearance]) -> list[Totals]:
    """Gives a line per player and club. One without an id is known by his name and number."""
    stints: dict[object, Totals] = {}
    for appearance in appearances:
        key = appearance.who.id or appearance.who, appearance.result.own.club
        if key not in stints:
            stints[key] = Totals(appearance.who, [])
        stints[key].add(appearance)
    return list(stints.values())


def lifetime_totals(stints: Iterable[Totals]) -> list[Totals]:
    """Adds up the stints to a line per player."""
    totals: dict[object, Totals] = {}
    for stint in stints:
        totals.setdefault(stint.who.id or (stint.who, *stint.clubs), Totals(stint.who, [])).merge(stint)
    return list(totals.values())


def totals_of(appearances: Iterable[Appearance]) -> list[Totals]:
    return lifetime_totals(stints_of(appearances))


# Careers


class StrengthStep(NamedTuple):
    """A player's strength from this moment on."""

    season: str
    entry: str | None
    time: float  # in seasons since the league began
    strength: int
    reason: str | None  # None for the first


class Transfer(NamedTuple):
    season: str
    entry: str | None
    move: Move


@dataclass(slots=True)
class Career:
    player: Player  # as last seen
    club: str | None = None  # today's
    active: bool = False  # in a squad, or waiting for an auction
    until: float = 0
    stints: dict[tuple[str, str], Totals] = field(default_factory=dict)  # by season and club
    steps: list[StrengthStep] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    deals: dict[tuple[str, str | None], Dealt] = field(default_factory=dict)  # by season and entry

    def stint(self, season: str, club: str) -> Totals:
        if (season, club) not in self.stints:
            self.stints[season, club] = Totals(self.player.who, [club])
        return self.stints[season, club]


class _CareerPoint(NamedTuple):
    season: str
    entry: str | None
    time: float


def careers(seasons: Sequence[SeasonHistory], stints: Sequence[Iterable[Totals]]) -> dict[str, Career]:
    """Gathers each player's life in the league, by his id. `stints` has those of each season."""
    found: dict[str, Career] = {}
    for index, season in enumerate(seasons):
        times = {
            entry.id: index + (place + 1) / (len(season.calendar) + 1)
            for place, entry in enumerate(season.calendar)
        }
        _see_squads(found, season.opening, _CareerPoint(season.id, None, index))
        for entry, event in booked_events(season):
            _see_event(found, event, _CareerPoint(season.id, entry, times.get(entry or "", index)))
        last = season.upcoming.id if season.upcoming else None
        end = _CareerPoint(season.id, last, times.get(last or "", index + 1))
        _see_squads(found, latest_state(season), end)
        for lot in season.upcoming.lots if season.upcoming else ():
            _see(found, lot.player, end)
        for stint in stints[index]:
            if career := found.get(stint.who.id or ""):
                career.stint(season.id, stint.clubs[0]).merge(stint)
    _mark_active(found, seasons[-1])
    return found


def _see(found: dict[str, Career], player: Player, moment: _CareerPoint) -> Career:
    """Notes the player as he is at that moment, and starts his career if he is new."""
    if player.id not in found:
        found[player.id] = Career(player, steps=[StrengthStep(*moment, player.strength, None)])
    career = found[player.id]
    career.player, career.until = player, moment.time
    return career


def _see_squads(found: dict[str, Career], state: State, moment: _CareerPoint) -> None:
    for club in state.clubs.values():
        for player in club.players:
            _see(found, player, moment).stint(moment.season, club.id)
    for player in state.released:
        _see(found, player, moment)


def _see_event(found: dict[str, Career], event: Event, moment: _CareerPoint) -> None:
    if isinstance(event, Move):
        career = _see(found, event.player, moment)
        career.transfers.append(Transfer(moment.season, moment.entry, event))
        if event.target:
            career.stint(moment.season, event.target)
    elif isinstance(event, Dealt):
        for who in (*event.gives, *event.takes):
            found[who.id or ""].deals[moment.season, moment.entry] = event
    elif isinstance(event, Sale) and event.lot.player.id not in found:
        _see(found, event.lot.player, moment)
    elif isinstance(event, StrengthChange) and event.who.id in found:
        found[event.who.id].steps.append(StrengthStep(*moment, event.after, event.reason))
    elif isinstance(event, Renamed) and event.after.id in found:
        career = found[event.after.id]
        career.player = replace(career.player, name=event.after.name)


def _mark_active(found: dict[str, Career], season: SeasonHistory) -> None:
    state = latest_state(season)
    lots = season.upcoming.lots if season.upcoming else ()
    for player in (*state.released, *(lot.player for lot in lots)):
        found[player.id].active = True
    for club in state.clubs.values():
        for player in club.players:
            found[player.id].club, found[player.id].active = club.id, True


# Rankings


class Leader(NamedTuple):
    rank: int
    totals: Totals


def scorers(players: Iterable[Totals]) -> list[Leader]:
    return _leaders(players, lambda totals: totals.goals)


def most_capped(players: Iterable[Totals]) -> list[Leader]:
    return _leaders(players, lambda totals: totals.matches)


def most_booked(players: Iterable[Totals], rules: Rules) -> list[Leader]:
    weights = rules.tie_breaks
    return _leaders(players, lambda totals: totals.yellow * weights.yellow + totals.red * weights.red)


def mark_of(appearance: Appearance) -> int:
    """Marks a player's match. Where the lineup is unknown, only his goals count."""
    spell, result = appearance.spell, appearance.result
    mark = GOAL * appearance.goals
    if spell:
        mark += spell.strength + OUTCOME[result.outcome] - BOOKING * appearance.yellow
        if spell.line in ("T", "V"):
            mark += -result.other.goals if result.other.goals else CLEAN_SHEET
    return mark


def team_of_the_day(appearances: Iterable[Appearance]) -> dict[Line, list[Appearance]]:
    """Picks a matchday's best eleven, for fun, from the starters who were not sent off.

    It is empty if too few lineups are known.
    """
    marked: dict[Line, list[tuple[int, Appearance]]] = {line: [] for line in FORMATION}
    for appearance in appearances:
        spell = appearance.spell
        if spell and not spell.on and not appearance.red:
            marked[spell.line].append((mark_of(appearance), appearance))
    if any(len(marked[line]) < size for line, size in FORMATION.items()):
        return {}
    team = {}
    for line, size in FORMATION.items():
        best_first = sorted(marked[line], key=lambda pair: (-pair[0], pair[1].who.id or ""))
        team[line] = [appearance for _mark, appearance in best_first[:size]]
    return team


def _leaders(players: Iterable[Totals], figure: Callable[[Totals], int]) -> list[Leader]:
    """Ranks those with a figure above 0, highest first; equal figures share a rank."""
    order = sorted(
        (totals for totals in players if figure(totals)),
        key=lambda totals: (-figure(totals), totals.who.name),
    )
    table: list[Leader] = []
    for place, totals in enumerate(order, 1):
        level = table and figure(table[-1].totals) == figure(totals)
        table.append(Leader(table[-1].rank if level else place, totals))
    return table
