"""What each player did in a match, and his totals."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.model.match import Injury, Red, Spell
from generator.model.player import Who
from generator.stats.games import Game, Result, both_results


@dataclass(slots=True)
class Appearance:
    who: Who
    result: Result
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
        self.who = later.who
        self.clubs += [club for club in later.clubs if club not in self.clubs[-1:]]
        for count in ("matches", "minutes", "goals", "penalties", "yellow", "red"):
            setattr(self, count, getattr(self, count) + getattr(later, count))


def appearances_in(result: Result) -> list[Appearance]:
    """Everyone who is known to have played for the club: the lineup, or at least those in its events."""
    side = result.own
    found = (
        {spell.who: Appearance(spell.who, result, spell) for spell in side.play.spells} if side.play else {}
    )

    def of(who: Who) -> Appearance:
        return found.get(who) or found.setdefault(who, Appearance(who, result))

    for goal in side.scorers or ():
        of(goal.who).goals += 1
        of(goal.who).penalties += goal.penalty
    for who in side.yellow or ():
        of(who).yellow += 1
    for red in side.red or ():
        of(red.who).red = red
    for injury in side.injured or ():
        of(injury.who).injury = injury
    return list(found.values())


def appearances_of(games: Iterable[Game]) -> list[Appearance]:
    """Without youth players, of whom nothing outlasts the match (III.3)."""
    return [
        appearance
        for game in games
        for result in both_results(game)
        for appearance in appearances_in(result)
        if not appearance.who.youth
    ]


def stints_of(appearances: Iterable[Appearance]) -> list[Totals]:
    """A line per player and club. One without an id is known by his name and number."""
    stints: dict[object, Totals] = {}
    for appearance in appearances:
        key = appearance.who.id or appearance.who, appearance.result.own.club
        if key not in stints:
            stints[key] = Totals(appearance.who, [])
        stints[key].add(appearance)
    return list(stints.values())


def lifetime_totals(stints: Iterable[Totals]) -> list[Totals]:
    """A line per player."""
    totals: dict[object, Totals] = {}
    for stint in stints:
        totals.setdefault(stint.who.id or (stint.who, *stint.clubs), Totals(stint.who, [])).merge(stint)
    return list(totals.values())


def totals_of(appearances: Iterable[Appearance]) -> list[Totals]:
    return lifetime_totals(stints_of(appearances))
