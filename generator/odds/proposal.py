"""The best formation, eleven and spread for an order's effort, as `united odds` and the order form find them.

static/rules-search.js takes the same steps, so that the GM has no better adviser than any manager.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np
from msgspec.structs import replace

from generator.engine.lineup import effort_budget, keeper_allowance
from generator.engine.strength import may_play
from generator.model.match import Team
from generator.model.player import Player
from generator.model.units import FIELD_LINES, LINES, Line
from generator.odds.goals import DECIMALS, STRENGTH, Floats, outcomes, profile, stacked, tables_for
from generator.odds.habits import NO_POINTS, Eleven, Selector
from generator.odds.match import MatchOdds, quick_odds
from generator.odds.quick import quick_goals
from generator.odds.search import RatedTeam, Venue, coarse_spreads, with_spread

LEAST_GAIN = 0.005  # of a win; less is within the error of the odds
LEAPS = (1, 3)  # points moved at once. Chances are rounded, so single points can get stuck.
FINALISTS = 3
MOST_EXCHANGES = 6
Spread = tuple[int, ...]  # in the order of LINES


class Adviser:
    """Searches a squad's orders against one rival team."""

    def __init__(self, selector: Selector, rival: Team, venue: Venue) -> None:
        self.selector, self.rival, self.venue = selector, rival, venue
        self.rules = rules = selector.rules
        self.least_gain = LEAST_GAIN * (1 if venue.knockout else abs(rules.points.win - rules.points.loss))
        self._trifle = self.least_gain / 3  # no player changes his place for so little
        self._tables, self._other = tables_for(rules), stacked([profile(rival, rules)])
        self._at_ground = rules.effort.home_points if venue.has_home_points else 0

    def proposal(self, own: Team, effort: int) -> Team:
        """Gives the best team that the search finds at this effort.

        It finds the best spread for the own eleven and each formation's strongest, and then tries exchanges
        of players in the best few. Without lists of takers and substitutes the rules pick the strongest.
        """
        plans = []
        for eleven in (own.eleven, *map(self.selector.eleven, self.rules.formations)):
            team = replace(self.selector.team(eleven), effort=effort)
            starts = coarse_spreads(*self._limits(team)).tolist()
            plans.append(self._with_best_spread(team, [*map(tuple, starts)]))
        finalists = sorted(plans, key=lambda plan: -plan.worth)[:FINALISTS]
        best = max(map(self._with_best_exchanges, finalists), key=lambda plan: plan.worth)
        return self._with_own_lists(best.team, own)

    def worth(self, odds: MatchOdds) -> float:
        return odds.worth(self.venue.side, self.rules)

    def meeting(self, team: Team) -> tuple[Team, Team]:
        """Gives the two teams, home first."""
        return (self.rival, team) if self.venue.side else (team, self.rival)

    def _worths(self, profiles: Floats) -> Floats:
        """Weighs many profiles at once. A shoot-out counts as a toss of a coin."""
        sides = (self._other, profiles) if self.venue.side else (profiles, self._other)
        goals = quick_goals(*sides, self._tables)
        win, draw, loss = outcomes(goals[self.venue.side], goals[1 - self.venue.side])
        points = self.rules.points
        values = (1, 0.5, 0) if self.venue.knockout else (points.win, points.draw, points.loss)
        return np.round(win * values[0] + draw * values[1] + loss * values[2], DECIMALS)

    def _limits(self, team: Team) -> tuple[int, int]:
        """Gives the points for all lines together, and the most for the keeper."""
        budget = effort_budget(team.effort, self.rules)
        return budget + self._at_ground, min(budget, keeper_allowance(team.eleven["T"][0], self.rules))

    def _with_best_spread(self, team: Team, spreads: Sequence[Spread]) -> RatedTeam:
        """Takes the best of `spreads`, and then moves points while that helps."""
        bare = stacked([profile(replace(team, effort_points=NO_POINTS, home_points=NO_POINTS), self.rules)])
        best, worth = spreads[0], -np.inf
        while spreads:
            tried = np.repeat(bare, len(spreads), axis=1)
            tried[STRENGTH] += np.transpose(spreads)
            worths = self._worths(tried)
            if worths.max() <= worth:
                break
            best, worth = spreads[int(worths.argmax())], worths.max()
            spreads = list(_near_spreads(best, self._limits(team)[1]))
        return RatedTeam(with_spread(team.effort, team, best, self._at_ground), float(worth))

    def _with_best_exchanges(self, plan: RatedTeam) -> RatedTeam:
        for _ in range(MOST_EXCHANGES):
            team = plan.team
            others = [
                replace(team, eleven=eleven, reserves=self.selector.team(eleven).reserves)
                for eleven in _exchanges(team)
            ]
            worths = self._worths(stacked([profile(other, self.rules) for other in others]))
            if worths.max() <= plan.worth + self._trifle:
                break
            spread = tuple(team.effort_points[line] + team.home_points[line] for line in LINES)
            plan = self._with_best_spread(others[int(worths.argmax())], [spread])
        return plan

    def _with_own_lists(self, found: Team, own: Team) -> Team:
        """Gives a team the manager's own takers and bench again, where they cost next to nothing."""
        playing, was_playing = (
            {player.id for players in team.eleven.values() for player in players} for team in (found, own)
        )
        lists = {
            "takers": tuple(ref for ref in own.takers if ref in playing or ref not in was_playing),
            "bench": tuple(ref for ref in own.bench if ref not in playing),
        }
        team = found
        for name, refs in lists.items():
            kept = replace(team, **{name: refs})
            both = [self.meeting(found), self.meeting(kept)]
            without, with_list = map(self.worth, quick_odds(both, self.rules, knockout=self.venue.knockout))
            if with_list > without - self._trifle:
                team = kept
        return team


def _near_spreads(spread: Spread, keeper_most: int) -> Iterator[Spread]:
    for leap in LEAPS:
        for to, off in permutations(range(len(LINES)), 2):
            moved = list(spread)
            moved[to] += leap
            moved[off] -= leap
            if moved[off] >= 0 and moved[0] <= keeper_most:
                yield tuple(moved)


def _exchanges(team: Team) -> Iterator[Eleven]:
    """Gives each eleven in which two starters have changed places, or a reserve plays for a starter."""
    eleven = team.eleven

    def replaced(line: Line, out: Player, player: Player) -> tuple[Player, ...]:
        newcomer = replace(player, positions=(line,)) if player.youth else player
        return tuple([newcomer if own is out else own for own in eleven[line]])

    for place, line in enumerate(FIELD_LINES):
        for player in eleven[line]:
            for reserve in team.reserves:
                if may_play(reserve, line):
                    yield eleven | {line: replaced(line, player, reserve)}
            for later in FIELD_LINES[place + 1 :]:
                for other in eleven[later]:
                    yield eleven | {
                        line: replaced(line, player, other),
                        later: replaced(later, other, player),
                    }
