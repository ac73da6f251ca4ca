"""Previews, the season forecast and the luck table."""

import numpy as np
import pytest
from msgspec.structs import replace

from generator.engine.season import replay_season
from generator.league import open_league
from generator.model.competition import Division
from generator.model.history import Row
from generator.model.league import (
    CalendarEntry,
    ClubFile,
    Correction,
    Entered,
    Entry,
    MatchdayFile,
    Postponement,
    Season,
    SeasonFile,
)
from generator.model.order import Order
from generator.model.rules import Rules
from generator.odds import forecast as forecasting
from generator.odds.forecast import forecasts
from generator.odds.match import entries_hindsight, hindsight, luck_table
from generator.odds.outlook import moments, previews
from generator.seasons.clubs import fictional_clubs
from generator.stats.certainties import rank_bounds
from generator.storage.cache import Cache


def small_season(clubs, *days):
    """Each day is a list of pairings, or that with its matchday file."""
    entries = [
        Entry(CalendarEntry(f"league-{i:02}", matches=tuple(day[0])), *day[1:])
        for i, day in enumerate(days, 1)
    ]
    return replay_season(None, Season("01", SeasonFile("One"), clubs, tuple(entries)))


def entered(home, away, *score):
    return [(home, away)], MatchdayFile(entered=(Entered(home, away, score, "by hand"),))


@pytest.mark.parametrize("clubs", [2, 5])
def test_old_points_never_move_and_what_happened_was_never_ruled_out(new_league, clubs):
    league = open_league(new_league(clubs=clubs, played=None))
    season = league.current
    whole = list(forecasts(season))
    for count, entry in enumerate(season.calendar):
        earlier = replay_season(None, league.season, before=entry.id)
        assert list(forecasts(earlier, count)) == [whole[count]]
    for forecast in whole:
        assert all(forecast.ranks[row.club][row.rank - 1] > 0 for row in season.table)
        assert forecast.cup[season.cup_winner] > 0
        chances = np.array([*forecast.ranks.values()])
        assert [*chances.sum(axis=0), *chances.sum(axis=1)] == pytest.approx([1] * 2 * clubs, abs=0.002)
        assert sum(forecast.cup.values()) == pytest.approx(1, abs=0.002)
    assert all(0 < chance < 1 for ranks in whole[0].ranks.values() for chance in ranks)
    assert whole[-1].ranks[season.table[0].club][0] == whole[-1].cup[season.cup_winner] == 1


def test_with_a_cache_only_the_latest_forecasts_are_worked_out(new_league, tmp_path, monkeypatch):
    league, cache = open_league(new_league(clubs=5, played=4)), Cache(tmp_path)
    expected = list(forecasts(league.current))
    list(forecasts(replay_season(None, league.season, before=expected[-1].after), cache=cache))
    predicted, predictor = [], forecasting.Predictor
    monkeypatch.setattr(forecasting, "Predictor", lambda *args: predicted.append(args[0]) or predictor(*args))
    assert list(forecasts(league.current, cache=cache)) == expected
    assert len(predicted) == 2 < len(expected)


def test_a_cached_forecast_follows_every_change_to_the_season(tmp_path):
    clubs, cache = {key: ClubFile(key) for key in "abc"}, Cache(tmp_path)
    ac, bc = ([("a", "c")],), ([("b", "c")],)
    seasons = [
        small_season(clubs, entered("a", "b", 1, 0), entered("c", "b", 1, 1), ac, bc),
        small_season(clubs, entered("a", "b", 1, 0), entered("c", "b", 1, 1), ac, ac),
        small_season(clubs, entered("a", "b", 0, 3), entered("c", "b", 1, 1), ac, ac),
        small_season(clubs | {"d": ClubFile("d")}, entered("a", "b", 0, 3), entered("c", "b", 1, 1), ac, ac),
    ]
    for season in seasons:
        assert list(forecasts(season, cache=cache)) == list(forecasts(season))


def test_past_squads_are_rebuilt_from_the_published_events(new_league):
    season = open_league(new_league(clubs=5, played=None)).current

    def squads(clubs):
        return {
            key: {p.id: (p.strength, set(p.positions)) for p in club.players} for key, club in clubs.items()
        }

    assert (
        squads(list(moments(season))[-1].clubs) == squads(season.state.clubs) != squads(season.opening.clubs)
    )


def test_a_standing_order_changes_no_preview_or_forecast(new_league):
    season = open_league(new_league(clubs=4, played=2)).current
    clubs = {
        k: replace(c, standing_order=Order(lineup={}, effort=10))
        for k, c in season.upcoming.state.clubs.items()
    }
    state = replace(season.upcoming.state, clubs=clubs)
    secret = replace(season, state=state, upcoming=replace(season.upcoming, state=state))
    assert previews(secret, season.upcoming.id) == previews(season, season.upcoming.id) != {}
    assert list(forecasts(secret)) == list(forecasts(season))


def test_a_preview_counts_an_absence_for_as_long_as_it_lasts():
    clubs = fictional_clubs(2, "x", "01", Rules())
    pairing = tuple(clubs)
    hurt = replace(clubs[pairing[0]], players=tuple(replace(p, injured=1) for p in clubs[pairing[0]].players))
    season = small_season(clubs | {pairing[0]: hurt}, ([pairing],), ([pairing],))
    first, second = (previews(season, entry)[pairing] for entry in ("league-01", "league-02"))
    assert first.win < 0.02 and second.win > second.loss


def test_without_squads_results_count():
    clubs = {key: ClubFile(key) for key in "abc"}
    days = entered("a", "b", 6, 0), entered("c", "a", 0, 5), ([("b", "a")],), ([("b", "c")],)
    season = small_season(clubs, *days)
    odds = previews(season, "league-03")["b", "a"]
    assert odds.loss > odds.win and sum(odds.of(0)) == pytest.approx(1)
    now = list(forecasts(season))[-1]
    assert 0.9 < now.ranks["a"][0] < 1
    assert now.ranks["a"][2] == now.ranks["c"][0] == 0
    assert now.cup == {}


def test_clubs_with_and_without_a_squad_on_one_date():
    clubs = fictional_clubs(3, "x", "01", Rules()) | {"z": ClubFile("Z")}
    a, b, c, z = clubs
    season = small_season(clubs, ([(a, z), (b, c)],))
    assert [sum(odds.of(0)) for odds in previews(season, "league-01").values()] == pytest.approx([1, 1])
    assert all(odds.win > odds.loss for odds in previews(season, "league-01").values())


def test_a_postponement_moves_no_old_point():
    clubs = {key: ClubFile(key) for key in "abcd"}
    first, later = entered("a", "b", 1, 0), [("c", "d"), ("b", "a")]
    moved = MatchdayFile(postponed=(Postponement("c", "d", "league-03", "snow"),))
    planned, postponed = (small_season(clubs, first, (later, *file), ([],)) for file in ((), (moved,)))
    assert postponed.fixtures != planned.fixtures
    assert list(forecasts(postponed)) == list(forecasts(planned))


def test_a_club_that_can_still_draw_level_is_not_out():
    table = [Row("a", points=7), Row("b", points=4), Row("c", points=0)]
    assert rank_bounds(table, [("b", "c")], Rules()) == {"a": (1, 2), "b": (1, 2), "c": (3, 3)}


def test_an_entrys_odds_do_not_depend_on_those_worked_out_with_it(new_league):
    entries = list(open_league(new_league(clubs=5, played=None)).current.played)
    entries[4] = replace(entries[4], rules=replace(entries[4].rules, minutes=60))
    assert entries_hindsight(entries) == {
        played.id: hindsight(played.matches, played.rules, knockout=played.stage.knockout)
        for played in entries
    }


def test_the_luck_table_adds_up(new_league):
    season = open_league(new_league(clubs=5, played=None)).current
    table = luck_table(season, lambda played: hindsight(played.matches, played.rules, knockout=False))
    assert {row.club: (row.matches, row.points, row.goals_for) for row in table} == {
        row.club: (row.played, row.points, row.goals_for) for row in season.table
    }
    assert sum(row.expected_for for row in table) == pytest.approx(sum(row.expected_against for row in table))
    assert 2 < sum(row.expected_points for row in table) / 20 < 3
    assert [row.luck for row in table] == sorted((row.luck for row in table), reverse=True)


def divided_season(*days, rules=None):
    """Two divisions of three, of which one club goes up and one down."""
    file = SeasonFile(
        "One",
        rules={"divisions": {"exchange": 1}} | (rules or {}),
        divisions=(Division(("a", "b", "c")), Division(("x", "y", "z"))),
    )
    entries = [
        Entry(CalendarEntry(f"league-{i:02}", matches=tuple(day[0])), *day[1:])
        for i, day in enumerate(days, 1)
    ]
    return replay_season(None, Season("01", file, {key: ClubFile(key) for key in "abcxyz"}, tuple(entries)))


def test_each_division_has_its_ranks_and_its_chances_of_moving():
    season = divided_season(entered("x", "y", 3, 0), entered("x", "z", 3, 0), ([("a", "b"), ("y", "z")],))
    now = list(forecasts(season))[-1]
    assert (now.up["x"], now.up["y"], now.up["a"], now.down["y"]) == (1, 0, 0, 0)
    assert sum(now.down[club] for club in "abc") == pytest.approx(1, abs=0.002)
    assert all(0 < now.down[club] < 1 for club in "abc")


@pytest.mark.parametrize(
    "decision",
    [
        Correction("Fine", club="a", points=-6),
        Correction("More for a win", rules={"points": {"win": 9}}),
    ],
)
def test_nothing_is_certain_that_an_announced_decision_can_change(decision):
    clubs = {key: ClubFile(key) for key in "abc"}
    days = entered("a", "b", 1, 0), entered("a", "c", 1, 0), ([],)
    assert list(forecasts(small_season(clubs, *days, ([("b", "c")],))))[-1].ranks["a"][0] == 1
    season = small_season(clubs, *days, ([("b", "c")], MatchdayFile(corrections=(decision,))))
    assert list(forecasts(season))[-1].ranks["a"][0] < 0.5


def test_an_awarded_match_has_no_odds_and_counts_already():
    clubs = {key: ClubFile(key) for key in "abc"}
    season = small_season(clubs, ([("b", "c")],), entered("a", "b", 3, 0), entered("a", "c", 3, 0))
    assert previews(season, "league-02") == {} != previews(season, "league-01")
    assert list(forecasts(season))[-1].ranks["a"][0] == 1
