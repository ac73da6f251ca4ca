"""Ageing, money, contracts and transfers."""

import pytest
from msgspec.structs import replace

from generator.engine.ageing import aged, wipe_season
from generator.engine.auction import auction_lots
from generator.engine.breaks import play_break
from generator.engine.money import new_wage, value
from generator.engine.training import train
from generator.model.events import Corrected, Move, Payment, Sale
from generator.model.league import CalendarEntry, Correction, Entry, Season, SeasonFile
from generator.model.rules import changed
from tests.support import RULES, club, codes, entry_dice, order, player, shirt, state_of


def play(kind, state, calendar=("winter", "summer"), **texts):
    """Every released or offered player is a lot, in order of id."""
    lots = auction_lots(state, None)
    season = Season("01", SeasonFile("1"), {}, tuple(Entry(CalendarEntry(each)) for each in calendar))
    orders = {club_id: order(text, state, club_id, lots) for club_id, text in texts.items()}
    return play_break(state, season, orders, lots, entry_dice(kind))


def ledger(state, club_id="a"):
    return [(e.reason, e.amount) for e in state.events if isinstance(e, Payment) and e.club == club_id]


def sales(state):
    return [(event.buyer, event.price) for event in state.events if isinstance(event, Sale)]


@pytest.mark.parametrize(
    ("age", "loss"), [(27, 0), (28, 1), (29, 1), (30, 2), (31, 2), (32, 3), (33, 3), (34, 4), (40, 4)]
)
@pytest.mark.parametrize(("position", "delay"), [("M", 0), ("T", 2)])
def test_each_ageing_boundary(age, loss, position, delay):
    after = aged(player(f"{position}9", age=age + delay), RULES)
    assert (after.strength, after.age, after.frozen) == (9 - loss, age + delay + 1, False)


def test_one_who_falls_to_0_is_frozen_and_retires_with_his_contract():
    state = play("summer", state_of(club(squad="M2 M0", changes={1: {"age": 30}, 2: {"age": 18}})))
    veteran, talent = state.clubs["a"].players
    assert (veteran.strength, veteran.frozen, veteran.age, talent.frozen) == (0, True, 31, False)
    state = play("summer", replace(state, events=()), a="contracts: {1: 2, 2: 2}")
    assert (state.clubs["a"].players, state.released) == ((), ())
    assert codes(state.events) == ["cannot-extend"] * 2
    assert ("wages", -100_000) in ledger(state)


@pytest.mark.parametrize(
    ("spec", "age", "worth", "wage"),
    [
        ("M5", 21, 1_200_000, 240_000),
        ("M5", 22, 1_000_000, 200_000),
        ("M5", 26, 800_000, 160_000),
        ("M5", 29, 600_000, 120_000),
        ("M5", 31, 400_000, 80_000),
        ("M5", 32, 200_000, 50_000),
        ("T5", 23, 1_800_000, 360_000),
        ("T5", 24, 1_500_000, 300_000),
        ("VM7", 27, 1_230_000, 246_000),
    ],
)
def test_value_and_wage(spec, age, worth, wage):
    assert (value(player(spec, age=age), RULES), new_wage(player(spec, age=age), RULES)) == (worth, wage)


def test_wages_fall_half_in_winter_or_all_in_summer_and_debt_costs_interest():
    state = state_of(club(squad="M5 M5", balance=-5))
    assert ledger(play("winter", state)) == [("wages", -100_000)]
    assert ledger(play("summer", state)) == [("wages", -100_000), ("interest", -10_001)]
    assert ledger(play("summer", state, ["summer"]))[0] == ("wages", -200_000)


def test_contracts_are_extended_or_released_and_young_wages_set_anew():
    changes = {number: {"contract": 1} for number in (1, 2, 3)} | {4: {"age": 19}, 5: {"age": 23}}
    state = state_of(club(squad="M5 M5 M5 M5 M5", changes=changes, balance=10**6))
    state = play("summer", state, a="contracts: {2: 4, 4: 3}\nrelease: [3, 5]")
    assert [(p.number, p.contract, p.wage) for p in state.clubs["a"].players] == [
        (1, 1, 160_000),
        (2, 4, 160_000),
        (4, 1, 240_000),
        (5, 1, 100_000),
    ]
    assert [each.id for each in state.released] == ["a-3"]
    assert codes(state.events) == ["contract-running"] * 2


def test_a_club_deep_in_debt_extends_by_one_season_and_sheds_its_best_paid():
    changes = {1: {"wage": 2_000_000}, 2: {"wage": 2_000_000}, 3: {"wage": 2_500_000}, 4: {"contract": 1}}
    state = state_of(club(squad="M5 M5 M0 M5", changes=changes, balance=-500_000))
    state = play("summer", state, a="contracts: {4: 4}")
    assert [each.id for each in state.released] == ["a-1", "a-2"]
    assert (shirt(state.clubs["a"], 4).contract, codes(state.events)) == (1, ["contract-in-debt"])


def test_each_part_of_v_can_be_switched_off():
    off = {"wages": {"enabled": False}, "income": {"enabled": False}, "auction": {"enabled": False}}
    rules = changed(RULES, off | {"contracts": {"automatic": False}})
    state = state_of(club(squad="M5 M5", changes={1: {"contract": 1}}), rules=rules, offered=("a-2",))
    assert auction_lots(state, entry_dice()) == ()
    assert [ledger(play(kind, state)) for kind in ("preseason", "winter", "summer")] == [[], [], []]
    assert shirt(play("summer", state).clubs["a"], 1).contract == 0


def test_a_position_practised_9_times_can_be_paid_for_next_season_and_not_the_one_after():
    def learns(state):
        state = state.with_club(replace(state.clubs["a"], has_played=True))
        after = train(state, "a", order("learn: {1: V, 2: V}", state))
        return ["V" in each.positions for each in after.clubs["a"].players]

    changes = {1: {"practice": {"V": 9}}, 2: {"practice": {"V": 8}}}
    state = state_of(club(squad="M5 M5", changes=changes, training_points=300))
    assert learns(wipe_season(state)) == [True, False]
    assert learns(wipe_season(wipe_season(state))) == [False, False]


def test_a_red_ban_follows_a_player_into_the_next_season_and_to_a_new_club():
    changes = {2: {"red_ban": 2, "yellow_ban": 1, "yellow": 4, "injured": 3, "contract": 1}}
    state = play("summer", state_of(club("a", changes=changes), club("b")), a="release: 2")
    state = play("preseason", state, b="bids: {lot: 1, amount: 500000, number: 44}")
    moved = state.clubs["b"].player("a-2")
    assert (moved.red_ban, moved.yellow_ban, moved.yellow, moved.injured, moved.number) == (2, 0, 0, 0, 44)


def market(**fields):
    """Lots 1 and 2 are a's, each with a floor of 500,000."""
    clubs = [club(each, "M5 M5", balance=1_100_000) for each in "abc"]
    return state_of(*clubs, offered=("a-1", "a-2"), **fields)


def bid(*amounts):
    return (
        "bids: ["
        + ", ".join(f"{{lot: {lot}, amount: {each}}}" for lot, each in enumerate(amounts, 1))
        + "]\n"
    )


def test_the_highest_bid_pays_the_next_that_counts_or_the_floor():
    state = play("winter", market(), a=bid(800_000), b=bid(900_000, 499_999), c=bid(600_000, 700_000))
    assert sales(state) == [("b", 600_000), ("c", 500_000)]
    assert codes(state.events) == ["bid-own-lot", "bid-below-floor"]
    assert ledger(state)[1:] == [("sale", 600_000), ("sale", 500_000)]
    assert (state.clubs["b"].player("a-1").number, state.clubs["b"].player("a-1").wage) == (3, 200_000)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (bid(500_000, 600_000) + "max_spend: 1.099.999", "bid-over-spending-cap"),
        (bid(500_000, 600_000) + "max_players: 1", "bid-over-player-cap"),
        (bid(2_000_000, 1_500_001), "bid-unaffordable"),
    ],
)
def test_caps_and_the_debt_limit_count_what_was_bought_before(text, code):
    state = play("winter", market(), b=text)
    assert (sales(state), codes(state.events)) == ([("b", 500_000), (None, 0)], [code])
    assert state.clubs["a"].player("a-2")


@pytest.mark.parametrize("lower", "bc")
def test_a_tie_goes_to_the_club_lower_in_the_table(lower):
    state = market(ranks={"a": 1, "b": 2, "c": 2} | {lower: 3})
    assert sales(play("winter", state, b=bid(700_000), c=bid(700_000)))[0] == (lower, 700_000)


def test_generated_lots_and_an_unsold_released_player():
    state = state_of(*(club(each) for each in "abcdefg"), released=(player(club="z"),))
    generated = [lot.player for lot in auction_lots(state, entry_dice()) if lot.generated]
    assert len(generated) == 2
    assert all(3 <= each.strength <= 8 and 20 <= each.age <= 31 for each in generated)
    after = play("winter", state)
    assert (after.released, [e.reason for e in after.events if isinstance(e, Move)]) == ((), ["retired"])


def test_a_deal_needs_the_same_terms_and_makes_later_deals_and_lots_lapse():
    state = play(
        "winter",
        market(),
        a="deals: [{with: c, give: 1}, {with: b, give: 1, take: 1, receive: 50.000}, "
        "{with: b, give: 2, receive: 9}]",
        b="deals: [{with: a, take: 2, pay: 8}, {with: a, take: 1, give: 1, pay: 50000}]",
        c="deals: {with: a, take: 1}\n" + bid(600_000),
    )
    assert (shirt(state.clubs["a"], 1).id, shirt(state.clubs["b"], 1).id) == ("b-1", "a-1")
    assert (ledger(state)[1:], ledger(state, "b")[1:]) == ([("deal", 50_000)], [("deal", -50_000)])
    assert sorted(codes(state.events)) == ["bid-lapsed", *["deal-lapsed"] * 2, *["deal-unanswered"] * 2]


@pytest.mark.parametrize(("revision", "owner", "notices"), [(2, "b", []), (3, "a", ["deal-talent"] * 2)])
def test_a_talent_at_strength_0_is_not_sold_from_revision_3_on(revision, owner, notices):
    state = state_of(club("a", "M0"), club("b", "M5"), revision=revision)
    state = play("winter", state, a="deals: {with: b, give: 1}", b="deals: {with: a, take: 1}")
    assert (state.owner("a-1").id, codes(state.events)) == (owner, notices)


@pytest.mark.parametrize(
    ("table", "strength", "worth"),
    [
        ((100_000, 300_000, 700_000), 0, 0),
        ((100_000, 300_000, 700_000), 2, 300_000),
        ((100_000, 300_000, 700_000), 5, 1_500_000),
        ((150_000,), 3, 450_000),
    ],
)
def test_a_table_gives_the_value_and_goes_on_in_its_last_step(table, strength, worth):
    rules = changed(RULES, {"value": {"by_strength": table}})
    (outfielder, keeper) = club("a", f"M{strength} T{strength}").players
    assert value(replace(outfielder, age=24), rules) == worth
    assert value(replace(keeper, age=20), rules) == worth * 180 // 100


def test_a_veto_stops_a_deal():
    state = market(events=(Corrected(Correction("unfair", veto=("b", "a"))),))
    state = play("winter", state, a="deals: {with: b, give: 1}", b="deals: {with: a, take: 1}")
    assert (codes(state.events), state.owner("a-1").id) == (["deal-vetoed"] * 2, "a")


def test_a_full_squad_takes_only_its_one_talent():
    state = state_of(club("a", "M5"), club("b", "M5 " * 30), offered=("a-1",))
    text = bid(600_000) + "talents: [{name: Erster}, {name: Zweiter}]\ndeals: {with: a, take: 1}"
    state = play("preseason", state, a="deals: {with: b, give: 1}", b=text)
    assert [each.name for each in state.clubs["b"].players[30:]] == ["Erster"]
    assert codes(state.events) == ["deal-squad-full"] * 2 + ["squad-full"] * 2


def test_shirt_numbers_may_be_swapped_but_stay_unique():
    state = play("preseason", state_of(club(squad="M5 " * 6)), a="numbers: {1: 2, 2: 1, 3: 4, 4: 5, 6: 90}")
    assert [each.id for each in state.clubs["a"].players[:6]] == ["a-2", "a-1", "a-3", "a-4", "a-5", "a-6"]
    assert codes(state.events) == ["number-not-free"] * 3
