"""The coach as a manager sees him. That his figures are right is tested with the odds."""

import pytest

from tests.site.order_form.stages import order_of, stage_of, write, write_league
from tests.site.order_form.using import (
    assert_accessible,
    enter,
    press,
    shown,
    tap_players,
    text,
    turn_to,
)
from tools.bench.browser import MOST_FORM_BYTES, loaded_bytes

ODDS = """opponent => {
  const { data, trial, order } = United.form.current();
  return United.matchupFor(data).odds(trial, order, opponent ?? undefined);
}"""


def figures(tab):
    return [shown(tab, name) for name in ("win", "draw", "loss", "goals", "chances-S", "chances-V")]


def expected(tab, opponent=None):
    odds = tab.evaluate(ODDS, opponent)
    pairs = odds["goals"], odds["lines"][0]["chances"], odds["lines"][2]["chances"]
    outcomes = [f"{odds[outcome]:.0%}" for outcome in ("win", "draw", "loss")]
    outcomes = [{"0%": "<1%", "100%": ">99%"}.get(outcome, outcome) for outcome in outcomes]
    return outcomes + [f"{own:.1f}\xa0:\xa0{other:.1f}" for own, other in pairs]


def improve(tab):
    tab.tap("#improve")
    tab.wait_for_selector("#take-proposal")


def test_the_odds_follow_every_change_and_stay_in_view(stage, phone):
    phone.goto(stage("league-02").url("elch"))
    seen = [figures(phone)]
    for change in (lambda: tap_players(phone, 1, 2), lambda: enter(phone, {"effort": 7})):
        change()
        assert figures(phone) == expected(phone)
        assert figures(phone) not in seen
        seen.append(figures(phone))
    assert shown(phone, "price-penalties") == "0.7"
    for part in ("[data-pitch]", "[data-part=training]", "#send"):
        phone.locator(part).scroll_into_view_if_needed()
        assert 600 < phone.locator('.order-bar [data-show="win"]').bounding_box()["y"] < 740
    press(phone, "clear")
    assert (phone.is_hidden(".odds-bar"), shown(phone, "duel-S")) == (True, "")


def test_each_date_has_its_own_match(stage, phone):
    phone.goto(stage("league-01").url("adler"))
    phone.select_option("#rival-order", "custom")
    assert phone.is_visible('[data-show="win"]') and phone.is_hidden('[data-show="through"]')
    turn_to(phone, "cup-1")
    assert (shown(phone, "rival"), phone.input_value("#rival-order")) == ("How does Hobby play?", "guess")
    assert phone.inner_text('[data-show="through"]') == f"{phone.evaluate(ODDS)['through']:.0%}"
    assert phone.is_hidden('[data-show="win"]') and phone.is_visible('[data-show="through"]')
    turn_to(phone, "league-01")
    assert phone.input_value("#rival-order") == "custom"
    phone.goto(stage("winter").url("adler"))
    assert phone.is_hidden(".coach") and phone.is_hidden(".odds-bar")
    turn_to(phone, "league-03")
    assert phone.is_visible(".coach") and phone.is_visible(".odds-bar")


def test_the_opponent_plays_a_published_order_or_one_that_is_set(stage, phone):
    phone.goto(stage("league-02").url("adler"))
    order = text(phone)
    phone.select_option("#rival-order", "0")
    assert figures(phone) == expected(phone, {"kind": "published", "index": 0})
    phone.select_option("#rival-order", "custom")
    phone.select_option("#rival-formation", "3-4-3")
    phone.select_option("#rival-effort", "6")
    for line, points in (("M", "9"), ("S", "5")):  # the second takes from the first
        phone.fill(f'[data-rival-line="{line}"]', points)
    assert (shown(phone, "rival-points"), shown(phone, "rival-M")) == ("9 of 9", "4")
    custom = {"kind": "custom", "formation": "3-4-3", "effort": 6, "points": {"M": 4, "S": 5, "T": 0, "V": 0}}
    assert figures(phone) == expected(phone, custom)
    assert text(phone) == order


def test_a_proposal_is_left_taken_or_taken_back(stage, phone):
    phone.goto(stage("league-02").url("adler"))
    tap_players(phone, 1, 2)
    enter(phone, {"effort": 4, "home_points.V": 3, "training.0": 7, "statement": "Mine"})
    mine, points = text(phone), shown(phone, "worth")
    improve(phone)
    assert {"Adler Nummer1 (1) plays in the goal.", "Adler Nummer2 (2) leaves the eleven."} < {
        *phone.locator("#proposal-changes li").all_text_contents()
    }
    phone.tap("#leave-proposal")
    assert (text(phone), shown(phone, "proposal-status")) == (mine, "")

    improve(phone)
    promise = shown(phone, "proposal-status").split("\n")[0]
    phone.tap("#take-proposal")
    assert promise == f"Expected points: {points} → {shown(phone, 'worth')}"
    taken = order_of(text(phone))
    assert (taken.lineup["T"], taken.effort, taken.training, taken.statement) == (("1",), 4, ("7",), "Mine")
    assert shown(phone, "verdict") == "The order is legal."
    phone.tap("#undo-proposal")
    assert text(phone) == mine


def test_a_proposal_does_not_outlive_a_change(stage, phone):
    phone.goto(stage("league-02").url("adler"))
    improve(phone)
    enter(phone, {"effort": 1})
    assert phone.is_hidden("#take-proposal")
    phone.evaluate("""async () => {
      let search;
      const { improve } = United;
      United.improve = (...given) => (search = improve(...given));
      document.getElementById("improve").click();
      United.form.fill({ effort: 0 });
      await search;
    }""")
    assert phone.is_hidden("#take-proposal")


def test_hidden_lineups_no_proposals_an_undrawn_round_and_a_player_near_a_ban(tmp_path, phone):
    root = write_league(tmp_path, "league-01")
    league = {"format": 1, "title": "Test", "language": "en", "disclosure": "results", "proposals": False}
    write(root, "league.yaml", league)
    calendar = [
        {"id": "league-01", "matches": [["adler", "biber"]]},
        {"id": "cup-1", "field": ["adler", "elch"]},
    ]
    write(root, "seasons/01/calendar.yaml", calendar)
    club = root / "seasons/01/clubs/adler.yaml"
    club.write_bytes(club.read_bytes().replace(b'"number": 8,', b'"number": 8, "yellow": 3,'))
    phone.goto(stage_of(root).url("adler"))
    assert phone.locator("#rival-order option").all_text_contents() == ["With typical orders", "As I set it"]
    assert phone.is_hidden("#improve")
    assert phone.locator("[data-pitch] [data-booked]:visible").get_attribute("data-booked") == "8"
    assert shown(phone, "booked") == "One yellow from a ban: Adler Nummer8."
    assert shown(phone, "rival-unknown") == ""
    turn_to(phone, "cup-1")
    assert shown(phone, "rival-unknown").startswith("The opponent's squad is not known")


def test_without_the_shared_data_the_form_still_writes_an_order(tmp_path, phone):
    now = stage_of(write_league(tmp_path, "league-01"))
    (now.site / "clubs/odds-data.js").unlink()
    phone.goto(now.url("adler"))
    tap_players(phone, 1, 2)
    assert phone.is_hidden(".coach") and order_of(text(phone)).lineup["T"] == ("2",)


@pytest.mark.parametrize("language", ["en", "de"])
def test_accessible_with_a_proposal_and_an_opponent_that_is_set(stage, phone, language):
    phone.goto(stage("league-02", language=language).url("adler"))
    phone.select_option("#rival-order", "custom")
    improve(phone)
    assert_accessible(phone, 360)


def test_the_form_is_light_and_needs_no_network_once_it_is_loaded(sealed_gm, phone, crypto_bundle):
    """In a league that seals, whose form has the most scripts."""
    form = stage_of(sealed_gm.root).site / "clubs" / sealed_gm.clubs[0] / "order.html"
    assert 50_000 < loaded_bytes(phone, form) <= MOST_FORM_BYTES
    phone.context.set_offline(True)
    loaded = []
    phone.on("request", lambda sent: loaded.append(sent.url))
    enter(phone, {"effort": 5})
    improve(phone)
    phone.tap("#take-proposal")
    assert sum(order_of(text(phone)).effort_points.values()) == 7
    assert {address.split("/")[-1] for address in loaded} <= {"icon.svg"}  # asked for at any time
