"""Seeded properties of matches and of whole seasons, with orders that are often illegal."""

from collections import Counter
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from generator.engine.dice import Dice
from generator.engine.lineup import field_team
from generator.engine.match import play_match
from generator.engine.orders import resolve_order
from generator.engine.season import hand_over, play_next, replay_season
from generator.model.events import Move, Notice
from generator.model.league import Entry, MatchdayFile, Season, SeasonFile
from generator.model.order import Bid, Deal, Order, TalentWish
from generator.model.units import LINES
from generator.seasons.calendar import season_calendar
from generator.seasons.clubs import fictional_clubs
from tests.books import check_books
from tests.support import RULES, club, state_of
from tools.longevity import seasons_of, starters

refs = st.lists(st.sampled_from([*map(str, range(22)), "90", "91", "99", "Nobody"]), max_size=8).map(tuple)
points = st.dictionaries(st.sampled_from(LINES), st.integers(-3, 20))
orders = st.builds(
    Order,
    lineup=st.none() | st.dictionaries(st.sampled_from(LINES), refs),
    effort=st.integers(-2, 14),
    effort_points=points,
    home_points=points,
    penalties=refs,
    bench=refs,
)


@st.composite
def teams(draw, club_id="a"):
    specs = draw(st.lists(st.sampled_from(["T0", "T9", "V2", "V10", "M6", "VM4", "S7", "S0"]), max_size=20))
    out = draw(
        st.dictionaries(st.integers(1, 20), st.sampled_from([{"injured": 1}, {"red_ban": 1}]), max_size=6)
    )
    squad = club(club_id, " ".join(specs), out)
    return field_team(
        squad, resolve_order(draw(orders), squad, state_of(squad))[0], RULES, at_home=club_id == "a"
    )


@pytest.mark.slow
@settings(max_examples=200)
@given(teams())
def test_any_order_is_repaired_to_a_legal_eleven(team):
    sizes = [len(team.eleven[line]) for line in LINES]
    assert sum(sizes) == 11
    assert sizes[0] == 1
    assert 3 <= sizes[1] <= 5
    assert 3 <= sizes[2] <= 6
    assert 1 <= sizes[3] <= 3
    starters = [(line, player) for line in LINES for player in team.eleven[line]]
    assert len({player.number for _, player in starters}) == 11
    for line, player in starters:
        assert player.is_fit
        assert player.is_keeper == (line == "T")
        assert not (player.youth and any(other.is_keeper == player.is_keeper for other in team.reserves))
    assert 0 <= team.effort <= 10
    assert sum(team.effort_points.values()) <= team.effort * 3 // 2
    assert sum(team.home_points.values()) <= 10
    assert min(*team.effort_points.values(), *team.home_points.values()) >= 0
    assert team.effort_points["T"] <= min(2, 10 - team.eleven["T"][0].strength)


@given(teams("a"), teams("b"), st.integers(0, 10**6), st.booleans())
def test_goals_equal_scorers_who_were_on_the_pitch(home, away, seed, knockout):
    match = play_match(
        (home, away), tuple(Dice(str(seed), "1", "x", each) for each in "ab"), RULES, knockout=knockout
    )
    assert match.winner or not knockout
    for side in match.sides:
        assert side.goals == len(side.scorers)
        assert len(set(side.yellow)) == len(side.yellow)
        assert not set(side.yellow) & {red.who for red in side.red}
        spells = {spell.who: spell for spell in side.play.spells}
        assert len(spells) == len(side.play.spells)
        assert all(spells[goal.who].on < goal.minute <= spells[goal.who].off for goal in side.scorers)
        assert len({die.name for die in side.play.dice}) == len(side.play.dice)


def wild_orders(random, clubs):
    def some(most=3):
        return tuple(str(random.randint(0, 22)) for _ in range(random.randint(0, most)))

    def money():
        return random.choice([0, 150_000, 400_000, 900_000, 2_000_000, 9_000_000])

    deals = {club_id: [] for club_id in clubs}
    for _ in range(4):
        first, second, give, take, pay = random.choice(clubs), random.choice(clubs), some(2), some(2), money()
        deals[first].append(Deal(second, give, take, pay))
        deals[second].append(Deal(first, take, give, 0, pay + (random.random() < 0.2)))
    return {
        club_id: Order(
            training=some(6),
            offer=some(),
            release=some(5),
            contracts={ref: random.randint(0, 5) for ref in some()},
            numbers={ref: random.randint(0, 25) for ref in some(5)},
            deals=tuple(deals[club_id]),
            bids=tuple(
                Bid(str(random.randint(0, 8)), money(), random.choice([None, 2, 5]), random.randint(0, 95))
                for _ in some(8)
            ),
            max_spend=random.choice([None, money()]),
            talents=tuple(TalentWish(None, money(), ("T", "S"), random.randint(0, 95)) for _ in some(5)),
        )
        for club_id in clubs
    }


@pytest.mark.slow
def test_the_books_hold_under_random_break_orders():
    seen = Counter()
    for seed in range(12):
        random, handover = Random(seed), None
        files = fictional_clubs(random.randint(2, 5), str(seed), "1", RULES)
        for year in range(4):
            entries = tuple(
                Entry(each, MatchdayFile(f"{seed}/{year}/{each.id}"), wild_orders(random, [*files]))
                for each in season_calendar([*files])
            )
            season = Season(str(year), SeasonFile("test", "seed"), {} if year else files, entries)
            history = replay_season(handover, season, before=entries[0].id)
            for entry in entries:
                history = play_next(history, season)
                assert history.played[-1].id == entry.id
                check_books(history)
                seen.update(
                    e.reason if isinstance(e, Move) else e.code
                    for e in history.state.events
                    if isinstance(e, Move | Notice)
                )
            handover = hand_over(history)
    assert all(
        seen[each]
        for each in ("deal", "auction", "released", "shed", "retired", "bid-unaffordable", "deal-lapsed")
    )


def test_reordering_the_pairings_changes_no_result():
    files = fictional_clubs(6, "seed", "1", RULES)
    day = season_calendar([*files])[1]
    results = []
    for calendar in (day, replace(day, matches=day.matches[::-1])):
        season = Season("1", SeasonFile("test"), files, (Entry(calendar, MatchdayFile("seed")),))
        results.append(play_next(replay_season(None, season, before=calendar.id), season))
    assert results[0].played[0].matches == results[1].played[0].matches[::-1]
    assert (results[0].state.clubs, results[0].table) == (results[1].state.clubs, results[1].table)


@pytest.mark.slow
def test_a_new_leagues_squads_do_not_max_out_and_training_everybody_does_not_pay():
    eager, *careful = fictional_clubs(12, "s", "1", RULES)
    seasons = [*seasons_of(12, 10, "s", is_quick=True, eager=[eager])][4:]
    strengths = starters(seasons, careful)
    assert strengths.count(10) / len(strengths) < 1 / 3
    rows = [row for season in seasons for row in season.table]
    assert mean(row.points for row in rows if row.club == eager) < mean(row.points for row in rows)
    assert all(0 < mean(season.state.clubs[c].balance for c in careful) < 2_000_000 for season in seasons)
