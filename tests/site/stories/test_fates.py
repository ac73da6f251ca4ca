"""What reports say of divisions and tournaments comes true."""

import re

import pytest
from msgspec.structs import replace

from generator.league import open_league
from generator.site.forum_markup import BBCode
from generator.site.forum_post import Post
from generator.site.stories.facts import days_of
from generator.site.stories.story import stories
from tests.site.stories.fact_check import checked_kinds

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["a", "b"])
def history(united, tmp_path_factory, request):
    root = tmp_path_factory.mktemp("divided")
    options = ("--divisions", 2, "--playoff", "--preseason-cup", "--language", "en")
    united(root, "init", ".", "--clubs", 10, "--seed", request.param, *options)
    united(root, "autoplay")
    return open_league(root).history


def test_exactly_the_clubs_that_move_are_told_so(history):
    season, told = history.current, {}
    for played, days in days_of(season):
        told |= dict.fromkeys(days[""].fates.items(), played.id)
    moved = {(move.club, "promoted" if move.target == "league" else "relegated") for move in season.moves}
    assert {each for each in told if each[1] in ("promoted", "relegated")} == moved != set()
    first_round = season.competition("cup-preseason").rounds[0]
    through = {*first_round.byes, *(club for tie in first_round.ties for club in (tie.home, tie.away))}
    assert {club for club, fate in told if fate == "through"} == through


@pytest.mark.parametrize(
    ("language", "title", "cup"), [("en", "champions|title", r"\bcup\b"), ("de", "Meister", "Pokal")]
)
def test_only_the_top_division_has_a_champion_and_only_the_cup_is_the_cup(history, language, title, cup):
    season = history.current
    told = stories(replace(history, league=replace(history.league, language=language)), 0)
    for played in season.played:
        for match in played.matches:
            story = told[played.id, match.home.club]
            text = " ".join([story.headline, *story.paragraphs])
            assert match.competition == "league" or not re.search(title, text), text
            assert match.competition == "cup" or not re.search(cup, text), text


def test_every_claim_about_divisions_and_groups_is_true(history):
    assert {"fate_promoted", "fate_relegated", "fate_through", "fate_out"} <= checked_kinds(history).keys()


def test_the_post_has_each_table_and_says_who_moves(history):
    post, season = Post(history, BBCode()), history.current
    matchday, groups, playoff = (
        "\n".join(post.results("01", entry)) for entry in ("league-01", "cup-preseason-1", "cup-playoff-1")
    )
    assert (matchday.count("[code]"), "[b]Division 2[/b]" in matchday) == (2, True)
    assert groups.count("[code]") == len(season.competition("cup-preseason").tables) > 1
    assert playoff.count("Next season in ") == len(season.moves)
