"""The search, and the computer manager who uses it."""

import subprocess
import sys
from itertools import product
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from generator.computer.manager import with_computer_orders
from generator.computer.tactics import with_team
from generator.engine.lineup import effort_budget, field_team, keeper_allowance
from generator.league import open_league
from generator.model.competition import STAGES
from generator.model.order import Order
from generator.model.state import Club
from generator.model.units import LINES
from generator.odds.goals import profile
from generator.odds.habits import NO_POINTS, Selector, formation_of
from generator.odds.match import quick_odds
from generator.odds.proposal import Adviser
from generator.odds.search import Venue, best_plans
from generator.orders.next_entry import due_next
from tools.odds_pairs import RECIPES, pair_of
from tools.odds_study import duel_margins


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda each: each.name)
def test_plans_need_no_repair(recipe):
    _name, teams, rules, cup = pair_of(recipe)
    for side, team in enumerate(teams):
        venue = Venue.of(side, STAGES["cup" if cup else "league"])
        squad = [*(p for line in LINES for p in team.eleven[line] if not p.youth), *team.reserves]
        club = Club(team.club, "", players=tuple(squad))
        for plan in best_plans([team], (0, 1, 10), [profile(teams[1 - side], rules)], venue, rules):
            fielded = field_team(
                club, with_team(Order(), plan.team, club), rules, at_home=venue.has_home_points
            )
            assert fielded.repairs == ()
            assert sum(fielded.effort_points.values()) == effort_budget(fielded.effort, rules)


@pytest.mark.parametrize("recipe", RECIPES[-7:], ids=lambda each: each.name)
def test_the_search_comes_close_to_trying_every_spread(recipe):
    _name, (home, away), rules, _cup = pair_of(recipe)
    budget = effort_budget(8, rules)
    keepers = range(keeper_allowance(away.eleven["T"][0], rules) + 1)
    spreads = [
        (*each, budget - sum(each))
        for each in product(keepers, *[range(budget + 1)] * 2)
        if sum(each) <= budget
    ]
    tried = [
        replace(away, effort=8, effort_points=dict(zip(LINES, each, strict=True)), home_points=NO_POINTS)
        for each in spreads
    ]
    best = max(odds.points(1, rules) for odds in quick_odds([(home, team) for team in tried], rules))
    (plan,) = best_plans([away], [8], [profile(home, rules)], Venue.of(1, STAGES["league"]), rules)
    (found,) = quick_odds([(home, plan.team)], rules)
    assert best - 0.05 <= found.points(1, rules) <= best + 1e-6
    assert plan.worth == pytest.approx(found.points(1, rules), abs=0.05)


@pytest.mark.parametrize("recipe", RECIPES[4:16], ids=lambda recipe: recipe.name)
def test_a_proposal_needs_no_repair_and_is_no_worse_than_the_fast_search(recipe):
    _name, (home, away), rules, cup = pair_of(recipe)
    squad = [*(player for line in LINES for player in home.eleven[line] if not player.youth), *home.reserves]
    club, venue = Club(home.club, "", players=tuple(squad)), Venue.of(0, STAGES["cup" if cup else "league"])
    selector = Selector(club, rules)
    adviser = Adviser(selector, away, venue)
    proposed = adviser.proposal(home, home.effort)
    fielded = field_team(club, with_team(Order(), proposed, club), rules, at_home=venue.has_home_points)
    assert (fielded.repairs, fielded.effort) == ((), home.effort)
    elevens = [selector.team(selector.eleven(formation)) for formation in rules.formations]
    (plan,) = best_plans(elevens, [home.effort], [profile(away, rules)], venue, rules)
    meetings = [(team, away) for team in (proposed, plan.team, home)]
    found, *others = map(adviser.worth, quick_odds(meetings, rules, knockout=cup))
    assert found >= max(others) - adviser.least_gain


def test_the_searching_manager_beats_the_plain_one():
    margins = duel_margins(300)
    assert fmean(margins) > 2 * stdev(margins) / len(margins) ** 0.5


def test_a_season_s_orders_are_legal_and_varied(new_league):
    season = open_league(new_league(clubs=6, played=None)).current
    teams = [side.play.team for played in season.played for match in played.matches for side in match.sides]
    assert not any(team.repairs for team in teams)
    assert len({team.effort for team in teams}) >= 6
    assert len({formation_of(team.eleven) for team in teams}) >= 5


@pytest.mark.parametrize(("disclosure", "looks"), [("full", True), ("results", False)])
def test_the_manager_studies_past_orders_only_if_they_are_public(new_league, disclosure, looks):
    league = open_league(new_league(clubs=6, played=8))

    def orders(season):
        history = replace(
            league.history, league=replace(league.file, disclosure=disclosure), seasons=(season,)
        )
        return with_computer_orders(
            replace(league, history=history), due_next(league), everyone=True, salt=""
        ).orders

    without_matches = tuple(replace(played, matches=()) for played in league.current.played)
    assert (orders(league.current) != orders(replace(league.current, played=without_matches))) == looks


def test_commands_without_odds_do_not_load_numpy():
    modules = "generator.actions.play, generator.checks.check, generator.checks.status, generator.cli.orders"
    code = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip()
        == b"False"
    )
