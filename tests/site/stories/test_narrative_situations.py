import re
import string

import pytest
from msgspec.structs import replace

from generator.model.league import CalendarEntry, ClubFile, Entered, Entry, MatchdayFile, Mention, NewPlayer
from generator.model.order import Order, TalentWish
from generator.site.stories.story import stories
from generator.site.stories.wording import Number, Writer, club_name, phrase_bank, surname
from tests.site.stories.leagues import entered_season, history_of, result, rounds

FOUR = ("aue", "berg", "dorn", "elb")


def fits(text, kind, language="en"):
    """Whether the text holds one of that kind's phrases."""
    patterns = (
        "".join(
            re.escape(words) + ".+" * bool(field) for words, field, *_ in string.Formatter().parse(phrase)
        )
        for phrase in phrase_bank(language).phrases[kind]
    )
    return any(re.search(pattern, text) for pattern in patterns)


def story_of(*results, entry="league-01", language="en", clubs=None):
    told = stories(history_of(entered_season({entry: results}, clubs), language=language), 0)
    return told[entry, results[0].home]


def text_of(story):
    return " ".join(story.paragraphs)


def goals(*minutes):
    return [(f"Scorer {string.ascii_uppercase[minute % 26]}x", minute) for minute in minutes]


def league(winner_of, days=6, clubs=FOUR):
    """`winner_of(matchday, home, away)` wins 2:0."""
    played = {
        f"league-{number:02}": [
            result(*pair, *[goals(10, 20) if club == winner_of(number, *pair) else () for club in pair])
            for pair in day
        ]
        for number, day in enumerate(rounds(clubs)[:days], 1)
    }
    history = history_of(entered_season(played))
    told = stories(history, 0)
    return {
        (int(day.id[-2:]), side.club): told[day.id, match.home.club]
        for day in history.current.played
        for match in day.matches
        for side in match.sides
    }


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    ("home", "away", "angle"),
    [
        (goals(30, 60), goals(10), "comeback"),
        (goals(30, 60, 70), goals(10, 20), "comeback_big"),
        (goals(10, 88), goals(30), "late_winner"),
        (goals(10, 79), goals(30), "narrow"),
        (goals(11, 88), goals(89), "narrow"),
        ([("Ott", 5), ("Ott", 6), ("Ott", 70)], (), "hat_trick"),
        ([("Ott", 5), ("Ott", 6)], (), "brace"),
        ((), goals(1, 2, 3, 4), "rout"),
        (goals(50), (), "only_goal"),
        (goals(10, 20), goals(30, 40), "fightback"),
        (goals(10), goals(85), "late_leveller"),
        # Who scored first in the 10th minute is unknown, so it is no comeback.
        (goals(10, 60), goals(10), "narrow"),
    ],
)
def test_the_headline_follows_the_course_of_the_match(language, home, away, angle):
    assert fits(
        story_of(result("aue", "berg", home, away), language=language).headline, f"head_{angle}", language
    )


@pytest.mark.parametrize(("upset_on", "decided_on"), [(None, 6), (4, 5)])
def test_the_title_is_announced_once_when_nobody_can_draw_level(upset_on, decided_on):
    # After five matchdays the leader has 15 points. The second has 12, or 9 if he lost the fourth.
    told = league(lambda day, *pair: max(pair) if day == upset_on and "berg" in pair else min(pair))
    titles = {day for (day, _club), story in told.items() if fits(story.headline, "head_title_win")}
    assert titles == {decided_on}
    assert "FC Auental finish as champions" in text_of(told[6, "aue"])


def test_a_calendar_that_is_not_complete_decides_no_title():
    told = league(lambda _day, *pair: min(pair), days=3)
    assert not re.search("champion|title|finish (first|second)|final day|last day", str(told))


def test_an_upset_ends_both_runs():
    clubs = (*FOUR, "fel", "gru")
    last = next(n for n, day in enumerate(rounds(clubs), 1) if n > 5 and ("gru", "aue") in day)
    story = league(lambda day, *pair: max(pair) if day == last else min(pair), last, clubs)[last, "gru"]
    assert fits(story.headline, "head_upset")
    assert fits(text_of(story), "run_unbeaten_ended")
    assert "five" in text_of(story)


def test_runs_and_the_top_of_the_table():
    told = league(lambda _day, *pair: min(pair))
    assert re.search("three|third", told[3, "aue"].paragraphs[-1])
    assert fits(text_of(told[4, "aue"]), "open_streak")
    assert fits(text_of(told[4, "aue"]), "place_top_clear")


def test_the_cup_knows_its_rounds_and_its_amateurs():
    days = {
        "cup-1": [result("aue", "berg", goals(9)), result("dorn", "elb", (), goals(9))],
        "cup-2": [result("aue", "elb", shootout=(3, 4))],
    }
    told = stories(history_of(entered_season(days, {"elb": ClubFile("Post", amateur=True)})), 0)
    assert fits(told["cup-1", "aue"].headline, "head_semi")
    assert fits(told["cup-1", "dorn"].headline, "head_giant_killing")
    assert (
        told["cup-2", "aue"]
        .paragraphs[0]
        .startswith("The cup was won from the spot, Post beating FC Auental 4–3")
    )


@pytest.mark.parametrize("score", [(5, 0), (0, 0), (1, 0)])
def test_nothing_is_invented_about_a_result_that_may_be_awarded(score):
    story = story_of(Entered("aue", "berg", score, "no order"))
    assert len(story.paragraphs) == 1
    assert fits(story.paragraphs[0], "entered")
    assert any(fits(story.headline, f"head_{kind}") for kind in ("win", "points_shared"))


def test_an_entered_result_tells_what_is_known():
    entered = Entered(
        "aue",
        "berg",
        (3, 1),
        "by hand",
        home_scorers=(Mention("Ott"), Mention("Ott")),
        away_scorers=(Mention("7", 12),),
        away_red=(Mention("91", 40),),
    )
    text = text_of(story_of(entered))
    assert "The scorers for FC Auental included Ott (two goals)." in text
    assert re.search(r"(?<!youth) player No. 7 \(12′\)", text)
    assert re.search("[Yy]outh player No. 91", text)
    assert "yellow" not in text


def test_a_losers_hat_trick_is_told():
    story = story_of(result("aue", "berg", goals(1, 2, 3, 4), [("Ott", 50), ("Ott", 60), ("Ott", 70)]))
    assert "Ott (50′, 60′, 70′)" in text_of(story)


def test_two_players_with_one_surname_keep_their_first_names():
    story = story_of(result("aue", "berg", [("Jan Ott", 5), ("Jan Ott", 70)], [("Tim Ott", 30)]))
    assert set(re.findall(r"(\S*) ?\bOtt", f"{story.headline} {text_of(story)}")) == {"Jan", "Tim"}


def first_goals(first_day):
    """The talent Jan Ott and the old hand Tim Alt, over three matchdays."""
    old_hand = ClubFile("Aue", players=(NewPlayer(9, "Tim Alt", ("S",), 5, 30),))
    days = {
        "league-01": [first_day],
        "league-02": [result("aue", "berg", [("Jan Ott", 5)])],
        "league-03": [result("aue", "berg", [("Jan Ott", 5)])],
    }
    season = entered_season(days, {"aue": old_hand})
    order = Order(talents=(TalentWish("Jan Ott"),))
    preseason = Entry(CalendarEntry("preseason"), MatchdayFile(seed="x"), {"aue": order})
    told = stories(history_of(replace(season, entries=(preseason, *season.entries))), 0)
    return [fits(text_of(story), "talent_scored") for story in told.values()]


def test_a_first_goal_is_told_once_and_only_if_the_history_knows():
    assert first_goals(result("aue", "berg", [("Tim Alt", 5)])) == [False, True, False]
    assert first_goals(Entered("aue", "berg", (1, 0), "scorer unknown")) == [False, False, False]


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("1. FC Aue", "Der 1. FC Aue siegt gegen den 1. FC Aue, mit dem 1. FC Aue"),
        ("Auer SV", "Der Auer SV siegt gegen den Auer SV, mit dem Auer SV"),
        ("SpVgg Aue", "Die SpVgg Aue siegt gegen die SpVgg Aue, mit der SpVgg Aue"),
        ("FC Kickers", "Der FC Kickers siegt gegen den FC Kickers, mit dem FC Kickers"),
        ("Kickers Aue", "Die Kickers Aue siegen gegen die Kickers Aue, mit den Kickers Aue"),
        ("Auer Wölfe", "Die Auer Wölfe siegen gegen die Auer Wölfe, mit Auer Wölfe"),
        ("Wilde Löwen", "Wilde Löwen siegen gegen Wilde Löwen, mit Wilde Löwen"),
        ("Die Cardinals", "Die Cardinals siegen gegen die Cardinals, mit den Cardinals"),
        ("Cardinals", "Die Cardinals siegen gegen die Cardinals, mit den Cardinals"),
        ("Die Roten Teufel", "Die Roten Teufel siegen gegen die Roten Teufel, mit Die Roten Teufel"),
        ("Die Unbeugsamen", "Die Unbeugsamen siegen gegen die Unbeugsamen, mit den Unbeugsamen"),
        (
            "Die Macht vom Rhein",
            "Die Macht vom Rhein siegt gegen die Macht vom Rhein, mit der Macht vom Rhein",
        ),
        ("Die Alte Dame", "Die Alte Dame siegt gegen die Alte Dame, mit Die Alte Dame"),
        ("Aue Eisbären", "Aue Eisbären siegen gegen Aue Eisbären, mit Aue Eisbären"),
        ("Wormatia Worms", "Wormatia Worms siegt gegen Wormatia Worms, mit Wormatia Worms"),
        ("Der FC", "Der FC siegt gegen Der FC, mit Der FC"),
        ("eintracht", "eintracht siegt gegen eintracht, mit eintracht"),
    ],
)
def test_a_german_club_name_takes_an_article_only_where_it_is_safe(name, forms):
    club = club_name(name, phrase_bank("de"))
    assert f"{club:Nom} {club:siegt|siegen} gegen {club:acc}, mit {club:dat}" == forms


@pytest.mark.parametrize(
    "name", ["Pelé", "Virgil van Berg", "Van Berg", "Ott Jr", "Spieler 9", "Ott II", "{{ 7*7 }}"]
)
def test_a_surname_is_not_guessed(name):
    assert surname(name) == name
    assert surname("Jan-Uwe Groß-O'Neil") == "Groß-O'Neil"


def test_english_ordinals():
    ordinals = [format(Number(n, phrase_bank("en")), "nth") for n in (2, 13, 21, 22, 43, 90, 111)]
    assert ordinals == ["second", "13th", "21st", "22nd", "43rd", "90th", "111th"]


def test_both_banks_have_the_same_kinds_and_ask_for_nothing_more():
    def fields(language):
        given = {"w", "l", "home", "away", "score", "lost", "kicks", "club", "other", "m", "om", "running"}
        return {
            kind: {field for phrase in pool for _, field, *_ in string.Formatter().parse(phrase) if field}
            - given
            for kind, pool in phrase_bank(language).phrases.items()
        }

    german, english = fields("de"), fields("en")
    assert german.keys() == english.keys()
    assert {kind for kind in german if german[kind] != english[kind]} == set()


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_goal_phrase_names_the_scorer_the_minute_and_a_penalty(language):
    pools = {kind: pool for kind, pool in phrase_bank(language).phrases.items() if kind.startswith("goal_")}
    assert len(pools) > 10
    for phrase in (phrase for pool in pools.values() for phrase in pool):
        assert [phrase.count(field) for field in ("{player}", "{when}", "{how}")] == [1, 1, 1], phrase


def test_only_the_longest_injury_is_told_and_only_if_the_season_lasts_that_long():
    def told(matchdays_left):
        hurt = (Mention("Early", 10, 4), Mention("Slight", 30, 1), Mention("Grave", 70, 6))
        day = {"league-01": [result("aue", "berg", goals(5), home_injured=hurt)]}
        season = entered_season(day, unplayed=[(("aue", "berg"),)] * matchdays_left)
        text = text_of(stories(history_of(season), 0)["league-01", "aue"])
        return [name for name in ("Early", "Slight", "Grave") if name in text]

    assert (told(6), told(5), told(3)) == (["Grave"], ["Early"], [])


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_phrase_guesses_a_managers_gender_or_starts_with_a_figure(language):
    gendered = r"Trainer|Manager|Coach|Chef|\b(?:er|ihm|sein\w*|ihr\w*|he|his|him|she|her)\b"
    relative = r"\{o?m[^}|]*\}, (?:der|die|dessen|deren)\b"
    for kind, pool in phrase_bank(language).phrases.items():
        for phrase in pool:
            if re.search(r"\{o?m\b", phrase) and "{player}" not in phrase:
                assert not re.search(f"{gendered}|{relative}", phrase), phrase
            if not kind.startswith(("head_", "note_")):
                assert not re.match(r"\{(?:score|lost|kicks|running|own|theirs|odds|effort)\}", phrase), (
                    phrase
                )


def test_a_name_that_starts_with_a_figure_does_not_run_into_a_score():
    writer = Writer(phrase_bank("de"), "01")
    sentences = ["Aue gewann 2:1.", "1860 Dornum fällt zurück.", "1. FC Aue feiert."]
    assert writer.paragraph(sentences) == "Aue gewann 2:1. Und 1860 Dornum fällt zurück. 1. FC Aue feiert."
