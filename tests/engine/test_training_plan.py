"""III.4: the training plan."""

from random import Random

import pytest
from msgspec.structs import replace

from generator.engine.season import hand_over, play_next, replay_season
from generator.model.events import Notice, StrengthChange
from generator.model.league import ClubFile
from generator.model.order import Order
from tests.engine.seasons import club_files, events, league_dates, played, season_of

CLUBS = ("a", "b", "c", "d")
DATES = league_dates(CLUBS)
CALENDAR = ["preseason", *DATES[:3], "winter", *DATES[3:], "summer"]


def steps(history, club="a"):
    """The shirt numbers that were trained, by entry."""
    return {
        entry.id: numbers
        for entry in history.played
        if (
            numbers := [
                event.who.number
                for event in entry.events
                if isinstance(event, StrengthChange) and (event.club, event.reason) == (club, "training")
            ]
        )
    }


def season(orders, points=0, file="rules: {training: {win: 0, draw: 0}}", **more):
    by_entry = {entry: {"a": text} for entry, text in orders.items()}
    return season_of(club_files(CLUBS, training_points=points), CALENDAR, file, orders=by_entry, **more)


def by_the_rule(club, plan):
    """The steps of one entry, worked out without the engine."""
    left, chosen = club.training_points, []
    for player in filter(None, map(club.player, plan)):
        cost = 150 if player.positions == ("T",) else 100
        if not club.has_played or player.strength >= 10 or player.received + cost > 300:
            continue
        if cost > left:
            break
        left -= cost
        chosen.append(player.id)
    return tuple(chosen)


@pytest.mark.parametrize("seed", range(12))
def test_a_season_on_a_plan_equals_the_same_steps_week_by_week(seed):
    random = Random(seed)
    plans = {club: [f"01-{club}-{n}" for n in random.sample(range(1, 16), 8)] for club in CLUBS}
    files = club_files(CLUBS, training_points=random.randrange(0, 900, 25))
    filed = {"preseason": {club: f"training_plan: {plan}" for club, plan in plans.items()}}
    on_plan = played(season_of(files, CALENDAR, orders=filed, seed=f"s{seed}"))

    weekly = season_of(files, CALENDAR, seed=f"s{seed}")
    by_hand = replay_season(None, weekly, before="preseason")
    for place, entry in enumerate(weekly.entries):
        clubs = by_hand.upcoming.state.clubs
        orders = {club: Order(training=by_the_rule(clubs[club], plans[club])) for club in CLUBS}
        entries = (*weekly.entries[:place], replace(entry, orders=orders), *weekly.entries[place + 1 :])
        by_hand = play_next(by_hand, weekly := replace(weekly, entries=entries))

    assert all(len(steps(on_plan, club)) > 2 for club in CLUBS)
    assert [entry.matches for entry in on_plan.played] == [entry.matches for entry in by_hand.played]
    assert [entry.events for entry in on_plan.played] == [entry.events for entry in by_hand.played]
    for club in CLUBS:
        assert replace(on_plan.state.clubs[club], training_plan=()) == by_hand.state.clubs[club]


def test_the_plan_stops_at_a_keeper_whom_the_club_cannot_pay():
    assert steps(played(season({"preseason": "training_plan: [1, 5]"}))) == {
        "league-03": [1],
        "winter": [1],
        "league-05": [5],
        "league-06": [5],
        "summer": [5],
    }


def test_it_follows_the_orders_own_training_and_gives_no_second_step_or_notice():
    history = played(season({"league-02": "training: [6]\ntraining_plan: [5, 6, 7]"}, 500))
    assert steps(history)["league-02"] == [6, 5, 7]
    assert not [notice for notice in events(history, Notice) if notice.section == "III.4"]


def test_an_order_replaces_or_ends_it():
    orders = {
        "preseason": "training_plan: [5]",
        "league-03": "training_plan: [6, 7]",
        "winter": "end_training_plan: true",
    }
    assert steps(played(season(orders, 500))) == {"league-02": [5], "league-03": [6, 7]}


def test_somebody_unknown_is_left_out_with_a_notice():
    history = played(season({"preseason": "training_plan: [Nobody, 5]"}))
    assert history.state.clubs["a"].training_plan == ("01-a-5",)
    assert [(n.code, n.path) for n in events(history, Notice) if n.section == "III.4"] == [
        ("unknown-player", ("training_plan", 0))
    ]


def test_a_player_who_has_left_is_struck_even_if_he_comes_back():
    moves = "corrections:\n- {reason: r, club: a, player: 5, move_to: b}\n"
    moves += "- {reason: r, club: b, player: 01-a-5, move_to: a}"
    history = played(season({"preseason": "training_plan: [5, 6]"}, typed={"league-01": moves}))
    assert history.state.clubs["a"].training_plan == ("01-a-6",)


def test_a_new_manager_ends_it():
    typed = {"league-03": "corrections: [{reason: r, club: a, manager: Neu}]"}
    assert steps(played(season({"preseason": "training_plan: [5]"}, typed=typed))) == {"league-02": [5]}


@pytest.mark.parametrize(("manager", "goes_on"), [(None, True), ("Neu", False)])
def test_it_holds_over_the_summer_for_the_same_manager(manager, goes_on):
    first = played(season({"summer": "training_plan: [5]"}))
    second = season_of({"a": ClubFile("A", manager=manager)}, CALENDAR, season_id="02")
    assert ("league-02" in steps(played(second, hand_over(first)))) == goes_on
