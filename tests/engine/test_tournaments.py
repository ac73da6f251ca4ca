"""Groups, the knock-out after them, the preseason cup, and matches that are not played."""

import csv
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from generator.engine.foresight import may_have_match
from generator.engine.tournaments import after_groups
from generator.i18n.competitions import entry_title, round_name
from generator.i18n.language import say
from generator.model.competition import PRESEASON_CUP, Tournament
from generator.model.events import Payment
from generator.model.history import Row, Table
from generator.model.league import CalendarEntry
from generator.proof.records import season_records
from generator.stats.export import export_season
from tests.engine.seasons import (
    club_files,
    drawn,
    events,
    league_dates,
    played,
    problems,
    results,
    season_of,
    tournament_dates,
)
from tests.support import LINEUP, codes

CLUBS = "abcdefghijklmnopqrst"


def tournament_season(count, groups, base=None, **more):
    tournament = drawn(count, groups, base)
    return season_of(CLUBS[:count], tournament_dates(tournament, count), tournaments=(tournament,), **more)


@pytest.mark.parametrize(
    ("count", "groups", "sizes", "ties"),
    [
        (7, 2, [4, 3], [2, 1]),
        (9, 2, [5, 4], [2, 1]),
        (11, 3, [4, 4, 3], [2, 2, 1]),
        (16, 4, [4, 4, 4, 4], [4, 2, 1]),
        (17, 5, [4, 4, 3, 3, 3], [2, 4, 2, 1]),
    ],
)
def test_groups_of_any_number_and_size_lead_to_one_winner(count, groups, sizes, ties):
    history = played(tournament_season(count, groups))
    cup = history.competition("cup-test")
    assert [len(table.rows) for table in cup.tables] == sizes
    matches = [match for entry in history.played for match in entry.matches]
    for table in cup.tables:
        met = Counter(frozenset((m.home.club, m.away.club)) for m in matches if m.group == table.group)
        assert met == Counter(map(frozenset, combinations(table.clubs, 2)))
    assert [(len(each.ties), each.left) for each in cup.rounds] == list(
        zip(ties, reversed(range(len(ties))), strict=True)
    )
    first, group_of = cup.rounds[0], {club: table.group for table in cup.tables for club in table.clubs}
    in_round = [*first.byes, *(club for tie in first.ties for club in (tie.home, tie.away))]
    assert sorted(in_round) == sorted(club for table in cup.tables for club in table.clubs[:2])
    assert all(group_of[tie.home] != group_of[tie.away] for tie in first.ties)
    winners = {table.clubs[0] for table in cup.tables}
    assert len(winners & set(first.byes)) == min(len(first.byes), groups)
    assert not any({tie.home, tie.away} <= winners for tie in first.ties)
    assert cup.winner == matches[-1].winner
    assert history.cup_winner is None
    assert all(row.played == 0 for row in history.table)


def test_with_three_groups_the_best_two_winners_rest_and_the_third_avoids_his_own_runner_up():
    points = {"a": (9, 6), "b": (7, 5), "c": (6, 4)}
    tables = [
        Table(
            "cup",
            key,
            tuple(Row(f"{key}{place}", played=3, points=each) for place, each in enumerate(pair, 1)),
        )
        for key, pair in points.items()
    ]
    fixtures = after_groups(tables, 2)
    assert (fixtures.byes, fixtures.pairings) == (("a1", "b1"), (("c1", "b2"), ("a2", "c2")))


def typed_groups(groups, dates, file="", more=()):
    """`dates` hold texts for `results`."""
    calendar = [
        CalendarEntry(f"cup-{n}", matches=tuple(tuple(text.split()[:2]) for text in date))
        for n, date in enumerate(dates, 1)
    ]
    typed = {entry.id: results(*date) for entry, date in zip(calendar, dates, strict=True)}
    tournament = Tournament("cup", groups=groups, group_rounds=len(dates))
    clubs = [club for group in groups.values() for club in group]
    return season_of(clubs, [*calendar, *more], file, typed=typed, seeded=0, tournaments=(tournament,))


def test_three_clubs_level_are_ranked_by_their_own_matches():
    dates = [["a b 2:0", "c d 3:1"], ["b c 1:0", "a d 2:1"], ["c a 1:0", "b d 3:0"]]
    rows = played(typed_groups({"A": tuple("abcd")}, dates)).competition("cup").tables[0].rows
    assert {(row.points, row.goals_for, row.goals_against) for row in rows[:3]} == {(6, 4, 2)}
    assert [(row.club, row.behind_on) for row in rows[:3]] == [
        ("a", None),
        ("c", "head-to-head"),
        ("b", "head-to-head"),
    ]


def test_three_clubs_level_on_everything_go_by_the_lot():
    circle = [["a b 1:0"], ["b c 1:0"], ["c a 1:0"]]
    shared = played(typed_groups({"A": tuple("abc")}, circle)).competition("cup")
    assert ([row.rank for row in shared.tables[0].rows], shared.winner) == ([1, 1, 1], None)
    history = played(typed_groups({"A": tuple("abc")}, circle, "lot: [c, b]", ["cup-4"]))
    assert history.upcoming.fixtures.pairings == (("c", "b"),)
    assert say(round_name(history, "cup-4"), "de") == "Finale"
    assert say(entry_title(history, "cup-4"), "de") == "4. Pokalrunde"


def test_the_world_cup_groups_of_1994_give_their_published_tables(shared):
    groups, dates, published = {}, defaultdict(list), []
    for group in "def":
        folder = shared / f"real/worldcup-1994-group-{group}"
        table, matches = (
            list(csv.DictReader((folder / name).read_text("utf-8").splitlines()))
            for name in ("table.csv", "results.csv")
        )
        key = {row["club"]: row["club"].lower().replace(" ", "-") for row in table}
        groups[group] = tuple(sorted(key.values()))
        published.append([row | {"club": key[row["club"]]} for row in table])
        for row in matches:
            dates[row["matchday"]].append(
                f"{key[row['home']]} {key[row['away']]} {row['home_goals']}:{row['away_goals']}"
            )
    tables = export_season(played(typed_groups(groups, list(dates.values()))), "en")["competitions"][1][
        "tables"
    ]
    assert [table["name"] for table in tables] == ["Group d", "Group e", "Group f"]
    assert [
        [{key: str(row[key]) for key in published[0][0]} for row in table["rows"]] for table in tables
    ] == published


def test_groups_play_twice_round_with_venues_swapped():
    tournament = Tournament("cup-test", groups={"A": tuple("abcde"), "B": tuple("fgh")}, group_rounds=10)
    history = played(season_of(CLUBS[:8], [f"cup-test-{n}" for n in range(1, 11)], tournaments=(tournament,)))
    met = [pairing for entry in history.played for pairing in entry.fixtures.pairings]
    assert len(met) == len(set(met)) == 5 * 4 + 3 * 2
    assert not any(zone for table in history.tables for zone in table.zones)


def test_a_preseason_cup_leaves_no_trace_and_allows_no_training():
    hard = dict.fromkeys(CLUBS[:6], LINEUP + "effort: 10\nstanding: true\ntraining: 2\nhome_points: {M: 5}")
    history = played(tournament_season(6, 2, PRESEASON_CUP, orders={"cup-preseason-1": hard}))
    first = history.played[0]
    assert sum(side.yellow_count for match in first.matches for side in match.sides) > 0
    assert not any(sum(side.play.home_points.values()) for match in first.matches for side in match.sides)
    assert set(codes(first.events)) == {"key-out-of-season"}
    assert history.state.clubs == history.opening.clubs


def test_a_tournament_may_give_home_points_and_tp_without_traces():
    base = Tournament("cup-test", home_points=True, training_points=True, traces=False)
    orders = {"cup-test-1": dict.fromkeys("abcd", LINEUP + "home_points: {M: 5}")}
    history = played(tournament_season(4, 1, base, orders=orders, seeded=1))
    match = history.played[0].matches[0]
    assert [side.play.home_points["M"] for side in match.sides] == [5, 0]
    club = history.state.clubs[match.home.club]
    assert club.training_points == match.home.training_points >= 100
    assert club.players == history.opening.clubs[club.id].players
    assert [event.amount for event in events(history, Payment)] == [100_000] * 4


def test_who_may_still_have_a_match():
    history = played(tournament_season(12, 3, seeded=4))
    cup = history.competition("cup-test")
    left = {*cup.rounds[0].byes, *(tie.winner for tie in cup.rounds[0].ties)}
    assert {club for club in CLUBS[:12] if may_have_match(history, "cup-test-6", club)} == left


def test_an_unplayed_tournament_changes_no_record():
    plain = season_of("abcd", league_dates("abcd"), seeded=2)
    tournament = Tournament("cup-test", groups={"A": tuple("abcd")}, group_rounds=3)
    more = season_of(
        "abcd", [*league_dates("abcd"), *tournament_dates(tournament, 4)], seeded=2, tournaments=(tournament,)
    )
    assert season_records(plain, played(plain), None) == season_records(more, played(more), None)


def test_a_played_tournament_is_bound_but_not_its_name():
    def digest(**changes):
        season = tournament_season(4, 1, Tournament("cup-test", **changes), seeded=1)
        return season_records(season, played(season), None)["cup-test-1"]["digest"]

    assert digest() == digest(name="Summer") != digest(training_points=True)


def test_a_club_that_withdraws_loses_its_open_matches():
    typed = {"league-03": "corrections: [{club: a, withdraw: true, reason: gone}]"}
    history = played(season_of("abcd", [*league_dates("abcd"), "cup-1", "cup-2"], typed=typed))
    own = [(e.id, m) for e in history.played for m in e.matches if "a" in (m.home.club, m.away.club)]
    assert [m.awarded for _, m in own] == [False] * 2 + [True] * 4
    assert {(m.result_of("a"), m.reason, m.home.goals + m.away.goals) for _, m in own[2:]} == {
        ("lost", "gone", 3)
    }
    assert history.competition("cup").clubs == tuple("bcd")
    assert [row.played for row in history.table] == [6] * 4


def test_a_double_forfeit_is_a_defeat_for_both_without_goals_or_tp():
    calendar = [CalendarEntry(entry, matches=(("a", "b"),)) for entry in ("league-01", "cup-1")]
    typed = {
        "league-01": results("a b 0:0 double_forfeit: true"),
        "cup-1": results("a b 0:0 double_forfeit: true, goes_on: b"),
    }
    history = played(season_of("ab", calendar, typed=typed, seeded=0))
    assert {(row.played, row.drawn, row.lost, row.points, row.goals_for) for row in history.table} == {
        (1, 0, 1, 0, 0)
    }
    assert {club.training_points for club in history.state.clubs.values()} == {0}
    assert history.cup_winner == "b"
    typed["cup-1"] = typed["league-01"]
    assert "goes_on" in problems(season_of("ab", calendar, typed=typed))[0]


def test_a_cancelled_match_is_neither_played_nor_waited_for():
    calendar = [CalendarEntry("league-01", matches=(("a", "b"), ("c", "d")))]
    typed = {"league-01": results("a b 1:0") + "cancelled: [{home: c, away: d, reason: snow}]"}
    history = played(season_of("abcd", calendar, typed=typed, seeded=0))
    assert history.league_finished
    assert {row.club: row.played for row in history.table} == {"a": 1, "b": 1, "c": 0, "d": 0}
    assert history.played[0].fixtures.cancelled[0].reason == "snow"


def test_an_amateur_club_plays_its_managers_order():
    clubs = club_files("a") | club_files("z", amateur=True, manager="Wirt")
    history = played(season_of(clubs, ["cup-1"], orders={"cup-1": {"z": LINEUP + "effort: 7"}}))
    (side,) = (side for side in history.played[0].matches[0].sides if side.club == "z")
    assert (side.manager, side.play.effort, history.state.clubs["z"].balance) == ("Wirt", 7, 0)


@pytest.mark.parametrize(
    ("tournament", "calendar", "words"),
    [
        (Tournament("cup-test"), ["cup-tset-1"], "no tournament “cup-tset”; did you mean “cup-test”"),
        (Tournament("cup", draw_groups=2), ["cup-1"], "need group_rounds: 1, or 2"),
        (Tournament("cup", draw_groups=3, group_rounds=1), ["cup-1"], "at least two clubs"),
        (Tournament("cup", draw_groups=1, group_rounds=3), ["cup-1", "cup-3"], "cup-1 to cup-3"),
        (Tournament("cup", group_rounds=1), ["cup-1"], "needs “groups”"),
        (Tournament("cup"), ["cup-playoff-1"], "one round between divisions"),
        (
            Tournament("cup", groups={"A": ("a", "b"), "B": ("b", "c")}, group_rounds=1),
            ["cup-1"],
            "stands twice",
        ),
        (
            Tournament("cup", groups={"A": ("a", "b"), "B": ("c", "d")}, group_rounds=1),
            [CalendarEntry("cup-1", matches=(("a", "c"),))],
            "not in one group",
        ),
    ],
)
def test_a_tournament_that_cannot_be_played_is_named(tournament, calendar, words):
    (problem,) = problems(season_of("abcd", calendar, tournaments=(tournament,)))
    assert words in problem
