"""The odds of a match, against what the engine rolls."""

from itertools import product
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from generator.engine.chances import chance_quarters, count_chances, head_count, line_strengths
from generator.engine.incidents import apply_incidents
from generator.engine.shots import shoot
from generator.i18n.formats import figure, percent
from generator.model.match import SCORED
from generator.model.rules import Rules, changed
from generator.odds.goals import attacks, home_wins_shootout, profile, scoring_chance, stacked, tables_for
from generator.odds.habits import Selector, standard_club
from generator.odds.match import full_odds, hindsight, quick_odds
from tools.odds_pairs import ALL_OPTIONS, OTHER_DICE, RECIPES, Recipe, pair_of, rolled

MATCHES = 5000
CHECKED = (
    "effort 0 against 10",
    "youth away",
    "cup, youth",
    "other dice",
    "rough tables",
    "all options",
    "all options, cup",
)
# Exceptional keepers and takers make a mishap count the most.
GIFTED = [
    Recipe(f"gifted {i}", (10 - i % 4, 3 + i % 8), (18, 18 - i % 7), 4, i % 3 == 0, ALL_OPTIONS)
    for i in range(12)
]
NO_MISHAPS = {
    "tables": {"red": dict.fromkeys(range(11), "0" * 20), "injuries": dict.fromkeys(range(21), "0")}
}


class Loaded:
    """Dice that show given faces, by the last part of their name."""

    def __init__(self, **faces):
        self.faces = faces

    def roll(self, what, _sides):
        return self.faces[what.rpartition("/")[2]]


def assert_near(said, seen):
    """Within three and a half standard errors."""
    assert said == pytest.approx(fmean(seen), abs=3.5 * np.std(seen) / len(seen) ** 0.5 + 1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    "recipe", [each for each in RECIPES if each.name in CHECKED], ids=lambda each: each.name
)
def test_the_full_method_agrees_with_the_engine(recipe):
    pair = pair_of(recipe)
    odds, matches = full_odds(pair.teams, pair.rules, knockout=pair.cup), list(rolled(pair, MATCHES))
    for chance, sign in zip(odds.of(0), (1, 0, -1), strict=True):
        assert_near(chance, [np.sign(m.home.goals - m.away.goals) == sign for m in matches])
    assert_near(odds.scores[1][0], [(m.home.goals, m.away.goals) == (1, 0) for m in matches])
    for i, risks in enumerate(odds.risks):
        sides = [match.sides[i] for match in matches]
        assert_near(odds.goals[i], [side.goals for side in sides])
        assert_near(risks.yellows, [side.yellow_count for side in sides])
        assert_near(risks.reds, [side.red_count for side in sides])
        assert_near(risks.any_red, [bool(side.red) for side in sides])
        assert_near(risks.injuries, [len(side.injured) for side in sides])
        assert_near(risks.any_injury, [bool(side.injured) for side in sides])
    if pair.cup:
        assert_near(odds.through, [match.winner == "home" for match in matches])


@pytest.mark.parametrize("recipe", (*RECIPES, *GIFTED), ids=lambda each: each.name)
def test_the_quick_method_is_close_to_the_full_one(recipe):
    pair = pair_of(recipe)
    full = full_odds(pair.teams, pair.rules, knockout=pair.cup)
    (quick,) = quick_odds([pair.teams], pair.rules, knockout=pair.cup)
    assert (*quick.of(0), quick.through) == pytest.approx((*full.of(0), full.through), abs=0.015)
    assert np.sum(quick.scores) == pytest.approx(1)


@pytest.mark.parametrize(
    "settings",
    [
        {"minutes": 1},
        {"effort": {"max": 0}},
        {"shots": {"base": 0}},
        {"players": {"youth_strength": 10}},
        {"cup": {"kicks": 30}},
        {"chances": {"attack_quarters": 0, "midfield_quarters": 0, "defence_quarters": 0}},
        NO_MISHAPS,
    ],
    ids=str,
)
def test_the_quick_method_bears_odd_settings(settings):
    for number in range(3):
        pair = pair_of(Recipe(str(number), (10, 7), (18 - 4 * number, 18), 4, True, settings))
        full = full_odds(pair.teams, pair.rules, knockout=True)
        (quick,) = quick_odds([pair.teams], pair.rules, knockout=True)
        assert (*quick.of(0), quick.through) == pytest.approx((*full.of(0), full.through), abs=0.015)


@pytest.mark.parametrize("settings", [{}, OTHER_DICE, {"shots": {"die": 4, "rebound": 9}}])
def test_a_shot_scores_as_often_as_the_engine_s_faces_say(settings):
    rules = changed(Rules(), settings)
    faces = list(product(range(1, rules.shots.die + 1), repeat=2))
    for value in range(45):
        scored = [shoot(value, "x", Loaded(shot=a, rebound=b), rules) in SCORED for a, b in faces]
        assert scoring_chance(value, rules) == pytest.approx(fmean(scored))


@pytest.mark.parametrize("settings", [{}, OTHER_DICE])
def test_without_mishaps_the_chances_are_exactly_the_engine_s(settings):
    for i in range(25):
        _name, teams, rules, _cup = pair_of(
            Recipe(str(i), (i % 11, 4), (18 - i % 12, 18), 4, False, settings | NO_MISHAPS)
        )
        lines = [line_strengths(apply_incidents(team, (), (), rules).spells, team, rules) for team in teams]
        both = attacks(*(stacked([profile(team, rules)]) for team in teams), tables_for(rules))
        for own, other in ((0, 1), (1, 0)):
            quarters = chance_quarters(lines[own], lines[other], rules)
            heads = head_count(teams[own]), head_count(teams[other])
            totals = [
                count_chances(quarters, *heads, Loaded(half=half, quarter=quarter), rules).total
                for half, quarter in product((1, 2), (1, 2, 3, 4))
            ]
            assert (both[own].chances * both[own].weights).sum() == pytest.approx(fmean(totals))


@pytest.mark.parametrize("size", [3, 10, 11, 13, 18])
def test_the_selector_knows_the_engine_s_substitutes(size):
    rules = Rules()
    club = standard_club(rules)
    selector = Selector(replace(club, players=club.players[-size:]), rules)
    for formation in rules.formations:
        team = selector.team(selector.eleven(formation))
        assert profile(team, rules, selector.spares(team.eleven)) == profile(team, rules)


def test_shootouts():
    rules = Rules()
    assert home_wins_shootout(((0.7,), (0.7,)), rules) == pytest.approx(0.5)
    assert home_wins_shootout(((1,), (1,)), rules) == 0.5
    assert home_wins_shootout(((1,), (1, 1, 1, 1, 1, 0)), rules) == 1
    assert home_wins_shootout(((0.8,), (0.5,)), changed(rules, {"cup": {"kicks": 1}})) == pytest.approx(0.8)


@pytest.mark.parametrize(("base", "draw"), [(0, 1), (1000, None)])
def test_settings_under_which_nothing_or_everything_scores(base, draw):
    pair = pair_of(
        Recipe("extreme", (0, 0), settings={"shots": {"base": base}, "chances": {"block_die": 10**9}})
    )
    odds = full_odds(pair.teams, pair.rules)
    assert sum(odds.of(0)) == pytest.approx(1)
    assert_near(odds.goals[0], [match.home.goals for match in rolled(pair, 500)])
    assert draw is None or odds.draw == draw


def test_hindsight_gives_the_chance_of_what_happened():
    pair = pair_of(RECIPES[0])
    for match in rolled(pair, 20):
        seen = hindsight([match], pair.rules, knockout=False)["home"]
        assert seen.outcome == seen.odds.of(0)[1 - np.sign(match.home.goals - match.away.goals)]
        if max(match.home.goals, match.away.goals) < 5:
            assert seen.score == pytest.approx(seen.odds.scores[match.home.goals][match.away.goals])


def test_only_what_is_certain_reads_0_or_100():
    chances = (0, 0.004, 0.125, 0.996, 1)
    assert [percent(each, "en") for each in chances] == ["<1%", "<1%", "13%", ">99%", ">99%"]
    assert [percent(each, "en", may_be_certain=True) for each in chances] == [
        "0%",
        "<1%",
        "13%",
        ">99%",
        "100%",
    ]
    assert (figure(-0.004, "de", signed=True), figure(-1.26, "de", 1)) == ("0,00", "−1,3")
