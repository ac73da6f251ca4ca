"""A fast search for the order that does best against some rival teams. It counts this match alone.

For every eleven and effort it tries a coarse grid of spreads, then moves single points while that helps.
Those two steps judge by expected goals; the rough method judges what they find.
"""

from collections.abc import Callable, Sequence
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from generator.engine.lineup import effort_budget, keeper_allowance
from generator.model.competition import Stage
from generator.model.match import Team
from generator.model.rules import Rules
from generator.model.units import FIELD_LINES, LINES
from generator.odds.goals import (
    DECIMALS,
    EFFORT,
    STRENGTH,
    Floats,
    Ints,
    Profile,
    RuleArrays,
    attacks,
    goal_odds,
    outcomes,
    profile,
    stacked,
    tables_for,
)
from generator.odds.habits import NO_POINTS, shared_out

COARSE_SHARES = [shares for shares in product(range(4), repeat=len(FIELD_LINES)) if sum(shares) == 3]
_UNIT = np.eye(len(LINES), dtype=np.int64)
# Staying comes first, so that it wins a tie.
MOVES = np.array([0 * _UNIT[0], *(_UNIT[to] - _UNIT[off] for to, off in permutations(range(len(LINES)), 2))])
MOST_MOVES = 4
Judge = Callable[[Floats, Floats, RuleArrays], tuple[Floats, Floats, Floats]]


class Venue(NamedTuple):
    """Where a club plays."""

    side: int  # 0 for the club named first
    has_home_points: bool
    knockout: bool

    @classmethod
    def of(cls, side: int, stage: Stage) -> "Venue":
        return cls(side, stage.home_points and not side, stage.knockout)


class RatedTeam(NamedTuple):
    team: Team
    worth: float  # expected points, or in the cup the chance to go through


def best_plans(
    elevens: Sequence[Team], efforts: Sequence[int], rivals: Sequence[Profile], venue: Venue, rules: Rules
) -> list[RatedTeam]:
    """Gives the best plan for each of `efforts`.

    `elevens` are teams whose own effort and points are ignored.
    """
    tables, others = tables_for(rules), stacked(rivals)[:, None, None, :]
    bare = [replace(team, effort_points=NO_POINTS, home_points=NO_POINTS) for team in elevens]
    options = list(product(efforts, bare))
    own = np.tile(stacked([profile(team, rules) for team in bare]), len(efforts))
    own[EFFORT] = [effort for effort, _team in options]
    at_ground = rules.effort.home_points if venue.has_home_points else 0
    limits = []  # for each option: all its points, and the most that the keeper may have
    for effort, team in options:
        budget = effort_budget(effort, rules)
        limits.append((at_ground + budget, min(budget, keeper_allowance(team.eleven["T"][0], rules))))
    keeper_limits = np.array([keeper for _total, keeper in limits])[:, None]

    def worth(spreads: Ints, judge: Judge) -> Floats:
        """`spreads` has the axes option, spread and line."""
        tried = np.repeat(own[:, :, None], spreads.shape[1], axis=2)
        tried[STRENGTH] += spreads.transpose(2, 0, 1)
        sides = (others, tried[..., None]) if venue.side else (tried[..., None], others)
        win, draw, loss = judge(*sides, tables)[:: -1 if venue.side else 1]
        values = (1, 0.5, 0) if venue.knockout else (rules.points.win, rules.points.draw, rules.points.loss)
        mean: Floats = (win * values[0] + draw * values[1] + loss * values[2]).mean(axis=-1)
        return mean.round(DECIMALS)

    def best_of(spreads: Ints) -> Ints:
        is_legal = (spreads >= 0).all(axis=-1) & (spreads[..., 0] <= keeper_limits)
        choice = np.where(is_legal, worth(spreads, _by_goals), -np.inf).argmax(axis=1)
        return np.take_along_axis(spreads, choice[:, None, None], axis=1)

    grids = {limit: coarse_spreads(*limit) for limit in set(limits)}
    best = best_of(np.array([grids[limit] for limit in limits]))
    for _ in range(MOST_MOVES):
        best, before = best_of(best + MOVES), best
        if np.array_equal(best, before):
            break
    worths = worth(best, _by_odds).reshape(len(efforts), len(bare))
    chosen = [row * len(bare) + int(column) for row, column in enumerate(worths.argmax(axis=1))]
    return [
        RatedTeam(with_spread(*options[i], best[i, 0].tolist(), at_ground), float(worths.flat[i]))
        for i in chosen
    ]


def coarse_spreads(total: int, keeper_limit: int) -> Ints:
    """Gives the grid of spreads with which the search starts."""
    keepers = 0, keeper_limit
    return np.array(
        [(keeper, *shared_out(total - keeper, shares)) for keeper in keepers for shares in COARSE_SHARES]
    )


def _by_odds(home: Floats, away: Floats, tables: RuleArrays) -> tuple[Floats, Floats, Floats]:
    return outcomes(*goal_odds(home, away, tables))


def _by_goals(home: Floats, away: Floats, tables: RuleArrays) -> tuple[Floats, Floats, Floats]:
    """Takes the goal difference for a bell curve whose variance is the expected number of goals."""
    scored, conceded = (attack.expected for attack in attacks(home, away, tables))
    # With 0.85, (1 + tanh) / 2 is close to the normal distribution function.
    slope = 0.85 / np.sqrt(scored + conceded + 0.01)
    win = (1 + np.tanh((scored - conceded - 0.5) * slope)) / 2
    loss = (1 + np.tanh((conceded - scored - 0.5) * slope)) / 2
    return win, 1 - win - loss, loss


def with_spread(effort: int, team: Team, spread: Sequence[int], at_ground: int) -> Team:
    """Gives the team with this spread.

    IV.4, IV.5: both kinds of point count alike, so home points go first.
    """
    effort_points, home_points = dict(zip(LINES, spread, strict=True)), dict(NO_POINTS)
    for line in FIELD_LINES:
        home_points[line] = min(effort_points[line], at_ground)
        effort_points[line] -= home_points[line]
        at_ground -= home_points[line]
    return replace(team, effort=effort, effort_points=effort_points, home_points=home_points)
