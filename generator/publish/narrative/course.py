"""How a match went, as far as its record tells. A side is 0 for the home club and 1 for the away club."""

from typing import NamedTuple

from generator.model.match import Goal, Match, Side
from generator.model.player import Who


class Step(NamedTuple):
    """A goal in its place."""

    minute: int
    side: int
    goal: Goal
    score: tuple[int, int]  # afterwards
    lead: int  # of the scoring side, afterwards


class Haul(NamedTuple):
    side: int
    who: Who
    goals: int


class Course:
    def __init__(self, match: Match, minutes: int) -> None:
        self.sides = match.sides
        self.half = minutes // 2
        self.late = minutes - minutes // 9  # from this minute on
        self.goals = match.home.goals + match.away.goals
        self.margin = abs(match.home.goals - match.away.goals)
        winner = match.winner
        self.winner = None if winner is None else int(winner == match.away.club)
        self.shootout = winner is not None and not self.margin
        # An entered result without scorers may have been awarded, so nothing is said about its play.
        self.was_played = match.reason is None or bool(match.home.scorers or match.away.scorers)
        self.steps = _steps(match)
        self.hauls = _hauls(match)

    def worst_deficit(self, side: int) -> int:
        return max([0, *[step.lead for step in self.steps if step.side != side]])

    @property
    def decider(self) -> Step | None:
        """The goal that put the winner ahead for good."""
        for step in reversed(self.steps):
            if step.side == self.winner and step.lead == 1 and self.margin:
                return step
        return None


def names_every_scorer(side: Side) -> bool:
    return len(side.scorers or ()) == side.goals


def _steps(match: Match) -> list[Step]:
    """The goals in order; none if that order is unknown, as when both clubs score in the same minute."""
    timed: list[tuple[int, int, Goal]] = []
    scored_by: dict[int, int] = {}
    for index, side in enumerate(match.sides):
        if not names_every_scorer(side):
            return []
        for goal in side.scorers or ():
            if goal.minute is None or scored_by.setdefault(goal.minute, index) != index:
                return []
            timed.append((goal.minute, index, goal))
    timed.sort(key=lambda item: item[0])
    steps, score = [], [0, 0]
    for minute, index, goal in timed:
        score[index] += 1
        steps.append(Step(minute, index, goal, (score[0], score[1]), score[index] - score[1 - index]))
    return steps


def _hauls(match: Match) -> list[Haul]:
    """Each scorer's goals, most first."""
    hauls = []
    for index, side in enumerate(match.sides):
        scorers = [goal.who for goal in side.scorers or ()]
        hauls += [Haul(index, who, scorers.count(who)) for who in dict.fromkeys(scorers)]
    return sorted(hauls, key=lambda haul: -haul.goals)
