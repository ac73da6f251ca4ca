import os
import re
from itertools import islice

import pytest
from msgspec.structs import replace

from generator.league import open_league
from generator.model.league import Entered, Entry, Mention
from generator.site.stories.story import stories
from tests.site.stories.claims import CLAIMS, DUEL, MEMORY
from tests.site.stories.fact_check import NOT_SENTENCES, check, checked_kinds, each_story, reader
from tests.site.stories.leagues import (
    CLUBS,
    entered_season,
    history_of,
    result,
    rolled_season,
    seasons_of_rivals,
)

LANGUAGES = pytest.mark.parametrize("language", ["de", "en"])
DISCLOSURES = pytest.mark.parametrize("disclosure", ["full", "results"])
SEEDS = range(int(os.environ.get("UNITED_STORY_SEEDS", "1")))


def told_as(history, **settings):
    return replace(history, league=replace(history.league, **settings))


@pytest.fixture(scope="module")
def demo_history(demo):
    return open_league(demo).history


@pytest.fixture(scope="module", params=SEEDS)
def rivals(request):
    return history_of(*seasons_of_rivals(request.param))


@pytest.fixture(scope="module")
def rough():
    """High efforts and small squads: many cards, penalties and youth players."""
    return history_of(rolled_season("rough"))


@pytest.mark.parametrize(("language", "disclosure"), [("de", "full"), ("en", "results")])
def test_every_claim_in_the_demo_is_true(demo_history, language, disclosure):
    assert checked_kinds(told_as(demo_history, language=language, disclosure=disclosure)).total() > 1500


@LANGUAGES
@DISCLOSURES
def test_and_over_three_seasons_of_rivals(rivals, language, disclosure):
    kinds = checked_kinds(told_as(rivals, language=language, disclosure=disclosure))
    assert len(kinds.keys() & MEMORY.keys()) >= 12
    if disclosure == "full":
        assert len(kinds.keys() & DUEL.keys()) >= 20
    else:
        assert not {kind.removeprefix("head_") for kind in kinds} & DUEL.keys()


@LANGUAGES
def test_every_kind_of_phrase_has_its_check(language):
    kinds = reader(language).bank["phrases"]
    sentences = {kind for kind in kinds if not kind.startswith(NOT_SENTENCES[2:])}
    assert {kind.removeprefix("head_").removeprefix("open_") for kind in sentences} <= CLAIMS.keys()


@LANGUAGES
def test_and_in_results_that_were_entered(language):
    some = {"home_scorers": (Mention("Ott"),), "away_red": (Mention("7", 40),)}
    day = [
        Entered("aue", "berg", (3, 0), "by hand", **some),
        Entered("dorn", "elb", (1, 2), "by hand", **some),
        Entered("fel", "gru", (0, 0), "snow", double_forfeit=True),
    ]
    kinds = checked_kinds(history_of(entered_season({"league-01": day}), language=language))
    assert {"entered", "scorers_some", "scorers_of_one", "sent_off", "open_forfeit"} <= kinds.keys()


def one_more(found):
    return str(int(found[0]) + 1)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (r"(?<![\d–])[1-9]\d(?![\d–])", one_more),  # a minute, a strength, a bet or the odds
        (r"(?<=\d–)\d", one_more),
        (r"\b(three|four|five|six)\b", "twelve"),
        ("1. FC Auental", "FC Dornum"),
        ("Flankenfee", "Kim"),
        (r"(?<=\.)$", " It rained."),
    ],
)
def test_the_check_notices_each_false_claim(rivals, true, false):
    noticed = 0
    for story, *record in islice(each_story(rivals), 0, None, 3):
        for place, text in enumerate(story.paragraphs):
            for found in re.finditer(true, text):
                forged = (
                    text[: found.start()] + (false(found) if callable(false) else false) + text[found.end() :]
                )
                paragraphs = (*story.paragraphs[:place], forged, *story.paragraphs[place + 1 :])
                with pytest.raises(AssertionError):
                    check(replace(story, paragraphs=paragraphs), *record)
                noticed += 1
    assert noticed > 5


def test_a_big_bet_on_attack_that_brought_no_chance_is_always_told(rivals):
    bets = 0
    for story, *record, match in each_story(rivals):
        for side in match.sides:
            bet = side.play.home_points["S"] + side.play.effort_points["S"]
            if bet >= 10 and not side.play.chances.quarters[0]:
                assert {"outguessed", "attack_wasted"} & {*check(story, *record, match)}, story
                bets += 1
    assert bets > 3


def test_stories_stay_short_and_differ_in_shape(rivals):
    told = [*each_story(told_as(rivals, language="de"))]
    lengths = [len(" ".join(story.paragraphs)) for story, *_record in told]
    assert sum(lengths) / len(lengths) < 700
    second_sentences = {check(*story)[2] for story in told[:30]}
    assert len(second_sentences) >= 8


def test_a_later_entry_changes_no_story(rough):
    season, whole = rolled_season("rough"), stories(rough, 0)
    for count in (4, 11, 17):
        unplayed = tuple(Entry(entry.calendar) for entry in season.entries[count:])
        early = stories(history_of(replace(season, entries=season.entries[:count] + unplayed)), 0)
        assert early
        assert early == {key: whole[key] for key in early}


def test_the_seed_chooses_no_word(rough):
    played = tuple(replace(entry, seed="another") for entry in rough.current.played)
    assert stories(replace(rough, seasons=(replace(rough.current, played=played),)), 0) == stories(rough, 0)


def test_under_disclosure_results_no_story_uses_the_play(rough):
    def without_play(match):
        return replace(match, home=replace(match.home, play=None), away=replace(match.away, play=None))

    played = tuple(
        replace(day, matches=tuple(map(without_play, day.matches))) for day in rough.current.played
    )
    secret = stories(told_as(rough, disclosure="results"), 0)
    assert secret == stories(replace(rough, seasons=(replace(rough.current, played=played),)), 0)
    assert "chances" in str(stories(rough, 0))
    assert "chances" not in str(secret)


def shapes(texts):
    """The texts without their names and numbers."""
    return {re.sub(r"[ha]\d+|\d+", "", text) for text in texts}


@LANGUAGES
@pytest.mark.parametrize(
    ("entry", "score", "shootout"),
    [
        ("league-01", (1, 0), None),
        ("league-01", (0, 0), None),
        ("league-01", (0, 5), None),
        ("friendly-1", (1, 1), None),
        ("friendly-1", (2, 0), None),
        ("cup-1", (1, 1), (4, 3)),
    ],
)
def test_twelve_equal_matches_read_differently(language, entry, score, shootout):
    goals = [[("Ott", 10 * (n + 1) + side) for n in range(count)] for side, count in enumerate(score)]
    day = [result(f"h{n}", f"a{n}", *goals, shootout=shootout) for n in range(12)]
    told = stories(history_of(entered_season({entry: day}), language=language), 0).values()
    assert len(shapes(story.headline for story in told)) == 12
    assert len(shapes(re.split(r"\. (?!Spieltag)", story.paragraphs[0])[0] for story in told)) == 12


@LANGUAGES
@pytest.mark.parametrize("name", ["{x}", "{{ 7*7 }}", "{w} {", "<script>alert(1)</script>", "=1+1", "eSport"])
def test_names_are_inserted_as_they_are(language, name):
    season = rolled_season("names", dict(list(CLUBS.items())[:4]))

    def told(name):
        clubs = {
            club: replace(file, name=name, players=tuple(replace(p, name=name) for p in file.players))
            for club, file in season.clubs.items()
        }
        found = stories(history_of(replace(season, clubs=clubs), language=language), 0).values()
        return "\n".join(text for story in found for text in (story.headline, *story.paragraphs))

    assert told(name) == told("§").replace("§", name)
