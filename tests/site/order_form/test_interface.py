"""What other scripts may do with the form: fill it, read it, add a key and hear of changes."""

import pytest

from tests.site.order_form.using import enter

FILL = "order => United.form.fill(order)"
ORDER = "United.form.current().order"
ELEVEN = {"T": [2], "V": [3, 5, 6, 7], "M": [9, 11, 12], "S": [15, 16, 17]}
DEAL = {"with": "fuchs", "give": [3], "take": [8], "pay": 100_000, "numbers": {"8": 44}}
ORDERS = {
    "league-02": {"lineup": ELEVEN, "effort": 2, "effort_points": {"S": 3}, "bench": [1], "standing": True},
    "summer": {"learn": {"11": "S"}, "training": [7], "contracts": {"2": 4}, "release": [6], "offer": [9]},
    "preseason": {
        "deals": [DEAL],
        "bids": [{"lot": 1, "amount": 1_500_000, "contract": 3}],
        "max_players": 1,
        "talents": [{}, {"name": "Jo", "bribe": 200_000, "wishes": ["S", "M"]}],
        "numbers": {"1": 2, "2": 1},
    },
}


@pytest.mark.parametrize("entry", ORDERS)
def test_an_order_that_is_filled_in_is_read_back(stage, phone, entry):
    phone.goto(stage(entry).url("elch"))
    assert phone.evaluate(FILL, ORDERS[entry]) == []
    assert phone.evaluate(ORDER) == ORDERS[entry]
    phone.reload()
    assert phone.evaluate(ORDER) == ORDERS[entry]


def test_filling_keeps_the_other_keys_and_names_what_has_no_place(stage, phone):
    phone.goto(stage("league-02").url("elch"))
    enter(phone, {"effort": 3})
    missed = phone.evaluate(FILL, {"lineup": {"T": 1, "V": [3, 4]}, "home_points": {"S": 2}, "bench": [77]})
    assert {value["name"] for value in missed} == {"place.4", "home_points.S", "bench.0"}
    assert phone.evaluate(ORDER) == {"lineup": {"T": [1], "V": [3]}, "effort": 3}


def test_a_script_adds_a_key_and_hears_of_changes(stage, phone):
    phone.add_init_script("""document.addEventListener("starting", ({ detail: form }) => {
      form.addKey("standing", () => true);
      form.addKey("bids", () => [{ lot: 1, amount: 5 }]);
      form.onChange(({ order }) => { window.heard = order; });
    });""")
    phone.goto(stage("league-02").url("elch"))
    enter(phone, {"effort": 3})
    heard = phone.evaluate("heard")
    assert (heard["effort"], heard["standing"], "bids" in heard) == (3, True, False)
