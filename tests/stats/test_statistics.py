"""What the site derives from a history agrees with the engine's own books."""

import pytest

from generator.league import open_league
from generator.model.events import Payment, TpMove
from generator.model.history import Row
from generator.model.match import Goal, Match, Red, Side
from generator.model.player import Who
from generator.stats import all_time as records
from generator.stats import ledgers, tables
from generator.stats.matches import Game, cup_rounds, fixtures_by_entry, games_of, results_by_club, timeline
from generator.stats.players import appearances_of, careers, scorers, stints_of, team_of_the_day, totals_of
from tests.site.stories.leagues import entered_season, history_of, result


@pytest.fixture(scope="module")
def season(shared):
    return open_league(shared / "conformance/cup").history.current


def game(home, away, goals, entry="league-01", season="01"):
    return Game(season, entry, Match(Side(home, None, goals[0]), Side(away, None, goals[1])))


def test_home_and_away_tables_add_up_to_the_table(season):
    results = results_by_club(each for each in games_of(season) if each.in_league)
    home, away = (
        {row.club: row for row in tables.venue_table(results, at_home)} for at_home in (True, False)
    )
    for row in season.table:
        for figure in ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points"):
            assert getattr(home[row.club], figure) + getattr(away[row.club], figure) == getattr(row, figure)
        assert home[row.club].played == row.played / 2


def test_level_rows_share_a_rank():
    rows = [Row("a", points=3), Row("b", points=6), Row("c", points=3), Row("d", points=3, goals_against=1)]
    assert [(row.club, row.rank) for row in tables.ranked(rows)] == [("b", 1), ("a", 2), ("c", 2), ("d", 4)]


def test_movement_is_the_step_in_the_chart(season):
    days, ranks = tables.league_days(season), tables.ranks_over_time(season)
    assert tables.movement(season, days[0]) == {}
    assert tables.movement(season, days[4]) == {club: own[3] - own[4] for club, own in ranks.items()}
    assert [own[-1] for own in ranks.values()] == [row.rank for row in season.table]


def test_ledgers_end_at_the_balance(season):
    events = ledgers.booked_events(season)
    for club in season.state.clubs_with_accounts():
        assert ledgers.ledgers(events, Payment)[club.id][-1].balance == club.balance
        assert ledgers.ledgers(events, TpMove)[club.id][-1].balance == club.training_points


def test_scorers_and_careers_hold_every_goal_and_card(season):
    games = games_of(season)
    goals = [
        goal for each in games for side in each.match.sides for goal in side.scorers if not goal.who.youth
    ]
    appearances = appearances_of(games)
    assert sum(leader.totals.goals for leader in scorers(totals_of(appearances))) == len(goals)
    found = careers([season], [stints_of(appearances)])
    for club in season.state.clubs.values():
        for player in club.players:
            totals = found[player.id].stints[season.id, club.id]
            assert totals.goals == sum(goal.who.id == player.id for goal in goals)
            assert totals.yellow == player.yellow
            assert found[player.id].steps[-1].strength == player.strength


def test_team_of_the_day_has_eleven_starters_in_their_lines(season):
    team = team_of_the_day(appearances_of(each for each in games_of(season) if each.entry == "league-03"))
    assert [len(players) for players in team.values()] == [1, 4, 3, 3]
    assert all(each.spell.line == line and not each.spell.on for line in team for each in team[line])
    assert team_of_the_day(appearances_of([game("a", "b", (1, 0))])) == {}


def test_the_bracket_puts_a_tie_beside_the_one_it_leads_to(season):
    first, second, final = cup_rounds(season, fixtures_by_entry(season))
    assert [tie.match.winner for tie in first.ties] == [
        club for tie in second.ties for club in (tie.home, tie.away)
    ]
    assert (final.remaining, final.ties[0].match.winner) == (0, season.cup_winner)


def test_a_streak_runs_across_seasons_and_ignores_the_cup():
    games = [
        game("a", "b", (0, 1)),
        game("a", "b", (2, 1), "league-02"),
        game("a", "b", (0, 3), "cup-1"),
        game("b", "a", (0, 1), season="02"),
        game("b", "a", (1, 1), "league-02", "02"),
    ]
    results = results_by_club(games)
    assert records.longest_streaks(results, "wins") == [("a", 2, games[1], games[3])]
    assert records.longest_streaks(results, "unbeaten") == [("a", 3, games[1], games[4])]
    assert records.biggest_wins(games)[0] == games[2]
    [against_b] = records.head_to_head(results["a"])
    assert (against_b.won, against_b.drawn, against_b.lost) == (2, 1, 2)


def test_the_timeline_keeps_score_only_if_every_goal_has_its_minute():
    ann, bob = Who("a", "Ann", 9), Who("b", "Bob", 9)
    home = Side("a", None, 1, scorers=(Goal(ann, 70),), red=(Red(ann, 70, 1),))
    timed = timeline(Match(home, Side("b", None, 1, scorers=(Goal(bob, 5),))), 1)
    assert [(each.kind, each.score) for each in timed] == [
        ("goal", (0, 1)),
        ("goal", (1, 1)),
        ("yellow-red", None),
    ]
    assert not any(each.score for each in timeline(Match(home, Side("b", None, 1)), 1))


def test_a_season_without_a_summer_has_champions_only_after_the_return_legs():
    first, second = [result("aue", "berg", [("Ott", 5)])], [result("berg", "aue")]
    half = history_of(entered_season({"league-01": first})).current
    whole = history_of(entered_season({"league-01": first, "league-02": second})).current
    assert (records.champions(half), records.champions(whole)) == ([], ["aue"])
