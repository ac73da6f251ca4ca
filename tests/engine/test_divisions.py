"""Divisions: who goes up and down, with a play-off and with clubs that join and leave."""

import csv
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from generator.engine.divisions import after_season, next_divisions, zones
from generator.engine.season import hand_over
from generator.model.competition import PLAYOFF, PRESEASON_CUP, Division, Tournament
from generator.model.history import Row, Table, Tie
from generator.model.league import CalendarEntry, Entry
from generator.stats.export import export_season
from tests.books import check_books
from tests.engine.seasons import (
    club_files,
    drawn,
    league_dates,
    played,
    problems,
    results,
    season_of,
    tournament_dates,
)
from tests.support import RULES

THREE = [Table(key, None, tuple(Row(f"{key}{n}") for n in range(1, 7))) for key in "abc"]


def lost_playoff(upper, lower):
    return Tie(upper, lower, f"{PLAYOFF}-1", winner=lower)


@pytest.mark.parametrize(
    ("leaving", "playoff", "expected"),
    [
        ("", (), "a1 a2 a3 a4 b1 b2 | a5 a6 b3 b4 c1 c2 | b5 b6 c3 c4 c5 c6"),
        ("a1", (), "a2 a3 a4 a5 b1 b2 | a6 b3 b4 b5 c1 c2 | b6 c3 c4 c5 c6"),
        ("a6", (), "a1 a2 a3 a4 b1 b2 | a5 b3 b4 b5 c1 c2 | b6 c3 c4 c5 c6"),
        ("a1 a2 a3", (), "a4 a5 a6 b1 b2 b3 | b4 b5 b6 c1 c2 c3 | c4 c5 c6"),
        ("b1", (), "a1 a2 a3 a4 b2 b3 | a5 a6 b4 b5 c1 c2 | b6 c3 c4 c5 c6"),
        ("c1", (), "a1 a2 a3 a4 b1 b2 | a5 a6 b3 b4 c2 c3 | b5 b6 c4 c5 c6"),
        ("", (lost_playoff("a4", "b3"),), "a1 a2 a3 b1 b2 b3 | a4 a5 a6 b4 c1 c2 | b5 b6 c3 c4 c5 c6"),
        ("a1", (lost_playoff("a4", "b3"),), "a2 a3 a4 b1 b2 b3 | a5 a6 b4 b5 c1 c2 | b6 c3 c4 c5 c6"),
        ("a6", (lost_playoff("a4", "b3"),), "a1 a2 a3 b1 b2 b3 | a4 a5 b4 b5 c1 c2 | b6 c3 c4 c5 c6"),
    ],
)
def test_who_moves(leaving, playoff, expected):
    assert " | ".join(map(" ".join, after_season(THREE, playoff, leaving.split(), RULES))) == expected


def test_zones_never_overlap_in_small_divisions():
    up, down = "promotion", "relegation"
    assert zones([6, 5, 3], RULES, True) == [
        (None, None, None, "playoff-down", down, down),
        (up, up, "playoff-up", "playoff-down", down),
        (up, "playoff-up", None),
    ]
    assert zones([2, 2], RULES, True) == [(None, down), (up, None)]


def divided(divisions, files, extra=(), **more):
    """A season with a preseason cup, the league, the cup and the breaks."""
    count = sum(len(each.clubs) for each in divisions)
    warm_up = drawn(count, 2, PRESEASON_CUP)
    league = league_dates(*(each.clubs for each in divisions))
    calendar = [
        "preseason",
        *tournament_dates(warm_up, count),
        *league,
        *extra,
        *tournament_dates(Tournament("cup"), count),
        "summer",
    ]
    return season_of(files, calendar, divisions=divisions, tournaments=(warm_up,), **more)


@pytest.mark.slow
@settings(max_examples=8)
@given(st.lists(st.integers(3, 5), min_size=2, max_size=3), st.booleans(), st.randoms(use_true_random=False))
def test_three_seasons_with_clubs_joining_and_leaving(sizes, has_playoff, random):
    divisions = tuple(
        Division(tuple(f"d{level}c{n}" for n in range(size))) for level, size in enumerate(sizes)
    )
    joining, leaving, handover = [club for each in divisions for club in each.clubs], (), None
    for season_id in ("01", "02", "03"):
        extra = [f"{PLAYOFF}-1"] if has_playoff else []
        season = divided(
            divisions,
            club_files(joining),
            extra,
            season_id=season_id,
            leaving=leaving,
            seed=f"s{random.randrange(999)}",
        )
        history = played(season, handover)
        check_books(history)
        assert sorted(club for each in history.divisions for club in each.clubs) == list(history.state.clubs)
        assert history.competition("cup").clubs == tuple(history.state.clubs)
        for entry in history.played:
            clubs = [side.club for match in entry.matches for side in match.sides]
            assert len(clubs) == len(set(clubs))
        warm_up = len(history.competition(PRESEASON_CUP.id).entries)
        before, after = (played(played_up_to(season, count), handover).state for count in (1, 1 + warm_up))
        assert before.clubs == after.clubs
        assert {(move.club, move.target) for move in history.moves} == expected_moves(history)
        leaving = tuple(random.sample(sorted(history.state.clubs), random.randrange(2)))
        joining = [f"new{season_id}{n}" for n in range(random.randrange(len(leaving), 3))]
        divisions, handover = next_divisions(history, leaving, joining), hand_over(history)
        assert set(joining) <= set(divisions[-1].clubs)
        assert [len(each.clubs) for each in divisions[:-1]] == sizes[:-1]


def played_up_to(season, count):
    """The season with only its first entries played."""
    entries = (
        entry if place < count else Entry(entry.calendar) for place, entry in enumerate(season.entries)
    )
    return replace(season, entries=tuple(entries))


def expected_moves(history):
    ids, moves = [each.id for each in history.divisions], set()
    winners = {
        tie.winner for each in history.competitions if each.id == PLAYOFF for tie in each.rounds[0].ties
    }
    for level, division in enumerate(history.divisions):
        for club, zone in zip(division.tables[0].clubs, division.tables[0].zones, strict=True):
            if zone == "promotion" or (zone == "playoff-up" and club in winners):
                moves.add((club, ids[level - 1]))
            if zone == "relegation" or (zone == "playoff-down" and club not in winners):
                moves.add((club, ids[level + 1]))
    return moves


@pytest.fixture(scope="module")
def two():
    divisions = (Division(tuple("abcd"), "Top"), Division(tuple("efgh")))
    return played(
        season_of(
            "abcdefgh",
            [*league_dates("abcd", "efgh"), f"{PLAYOFF}-1"],
            "rules: {divisions: {exchange: 1}}",
            divisions=divisions,
        )
    )


def test_the_play_off_is_played_like_a_cup_match(two):
    (upper, lower), (match,) = two.tables, two.played[-1].matches
    assert (match.home.club, match.away.club) == (upper.clubs[2], lower.clubs[1])
    assert match.winner
    assert (match.home.training_points, match.competition) == (0, PLAYOFF)


def test_a_lower_division_is_lower_at_auction(two):
    assert list(map(two.state.ranks.get, two.tables[0].clubs + two.tables[1].clubs)) == [*range(1, 9)]


def test_the_export_lists_the_competitions(two):
    exported = export_season(two, "en")
    top, second, playoff = exported["competitions"]
    assert [(each["id"], each["name"], each["kind"]) for each in (top, second, playoff)] == [
        ("league", "Top", "league"),
        ("division-2", "Division 2", "league"),
        (PLAYOFF, "Play-off", "cup"),
    ]
    assert top["tables"] == [{"name": "Top", "rows": exported["table"]}]
    assert (top["winner"], playoff["winner"]) == (exported["table"][0]["club"], None)
    assert {match["competition"] for match in exported["matches"] if match["home"]["club"] == "h"} - {
        PLAYOFF
    } == {"division-2"}


def test_a_league_is_merged_or_split(two):
    assert next_divisions(two, count=1) == ()
    assert [len(each.clubs) for each in next_divisions(two, joining="xy", count=3)] == [4, 3, 3]
    assert [len(each.clubs) for each in next_divisions(two, leaving="abe")] == [3, 2]
    one = played(season_of("abcd", league_dates("abcd")))
    upper, lower = next_divisions(one, joining="xy", count=2)
    assert (set(upper.clubs), set(lower.clubs)) == (
        {row.club for row in one.table[:3]},
        {one.table[3].club, "x", "y"},
    )


def test_divisions_must_hold_each_club_once_and_keep_their_matches():
    season = season_of(
        "abcde",
        [CalendarEntry("league-01", matches=(("a", "c"),))],
        "divisions: [{clubs: [a, b]}, {clubs: [b, c, d]}]",
    )
    assert problems(season) == [
        "a club stands twice in this list",
        "e is in no division",
        "a and c are not in one division",
    ]


def test_two_bundesliga_seasons_as_divisions_give_their_published_tables(shared):
    dates, published = defaultdict(list), []
    for prefix, years in (("x", "2022-23"), ("y", "2023-24")):
        folder = shared / f"real/bundesliga-{years}"
        table, matches = (
            list(csv.DictReader((folder / name).read_text("utf-8").splitlines()))
            for name in ("table.csv", "results.csv")
        )
        key = {name: f"{prefix}{n}" for n, name in enumerate(sorted(row["club"] for row in table))}
        published.append([row | {"club": key[row["club"]]} for row in table])
        for row in matches:
            dates[f"league-{row['matchday']}"].append(
                f"{key[row['home']]} {key[row['away']]} {row['home_goals']}:{row['away_goals']}"
            )
    divisions = tuple(Division(tuple(row["club"] for row in table)) for table in published)
    calendar = [
        CalendarEntry(entry, matches=tuple(tuple(text.split()[:2]) for text in date))
        for entry, date in dates.items()
    ]
    typed = {entry: results(*date) for entry, date in dates.items()}
    season = season_of(
        divisions[0].clubs + divisions[1].clubs, calendar, typed=typed, seeded=0, divisions=divisions
    )
    tables = [each["tables"][0]["rows"] for each in export_season(played(season), "en")["competitions"]]
    assert [[{key: str(row[key]) for key in published[0][0]} for row in rows] for rows in tables] == published


@settings(max_examples=15)
@given(st.randoms(use_true_random=False))
def test_whenever_clubs_withdraw_the_season_ends_with_a_real_final(random):
    divisions = (Division(tuple("abcde")), Division(tuple("fghi")))
    dates = [entry.id for entry in divided(divisions, "abcdefghi", [f"{PLAYOFF}-1"]).entries]
    gone = dict(zip(random.sample(dates, 3), random.sample("abcdefghi", 3), strict=True))
    typed = {
        entry: f"corrections: [{{club: {club}, withdraw: true, reason: r}}]" for entry, club in gone.items()
    }
    history = played(divided(divisions, "abcdefghi", [f"{PLAYOFF}-1"], typed=typed))
    check_books(history)
    for key in ("cup", PRESEASON_CUP.id):
        cup = history.competition(key)
        assert [tie.winner for tie in cup.rounds[-1].ties] == [cup.winner]
        assert all(row.played == len(table.rows) - 1 for table in cup.tables for row in table.rows)
    assert not {move.club for move in history.moves} & set(gone.values())
    upper, lower = next_divisions(history, list(gone.values()), "xy")
    assert sorted(upper.clubs + lower.clubs) == sorted(set("abcdefghixy") - set(gone.values()))
    assert len(upper.clubs) == 5
