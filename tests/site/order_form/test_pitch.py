"""The eleven on the form's pitch, by taps and by keys."""

from random import Random

from tests.site.order_form.stages import HOSTILE, order_of
from tests.site.order_form.using import assert_accessible, enter, press, shown, tap_players, text

ELEVEN = {"T": [1], "V": [3, 5, 6, 7], "M": [9, 11, 12, 14], "S": [15, 16]}
ON_PITCH = """Object.fromEntries([...document.querySelectorAll('.lawn [data-line]')].map(row =>
  [row.dataset.line, [...row.querySelectorAll('.shirt')].map(b => +b.textContent).sort((a, b) => a - b)]))"""
# Taps whatever the pitch offers, and gives the pitch and the order's lineup after each tap.
TAP_AROUND = f"""chances => chances.map(chance => {{
  const buttons = [...document.querySelectorAll('[data-pitch] button:not([hidden])')];
  buttons[Math.floor(chance * buttons.length)].click();
  return [{ON_PITCH}, United.form.current().order.lineup ?? {{}}];
}})"""


def opened(stage, phone):
    phone.goto(stage("league-01").url("adler"))
    phone.evaluate("lineup => United.form.fill({ lineup })", ELEVEN)
    return phone


def lineup(tab):
    return {line: [*map(int, numbers)] for line, numbers in order_of(text(tab)).lineup.items()}


def test_taps_swap_and_move_players_and_the_list_follows(stage, phone):
    tab = opened(stage, phone)
    tap_players(tab, 7, 8)  # a starter, then a reserve
    tap_players(tab, 2, 1)  # a reserve, then a starter
    tap_players(tab, 5, 14)  # two starters
    tap_players(tab, 11)
    assert tab.inner_text('[data-line="S"] [data-move]') == "Put Nummer11 here (strength 3)"
    tab.tap('[data-line="S"] [data-move]')
    expected = {"T": [2], "V": [3, 6, 8, 14], "M": [5, 9, 12], "S": [11, 15, 16]}
    assert lineup(tab) == tab.evaluate(ON_PITCH) == expected
    assert (shown(tab, "formation"), shown(tab, "verdict")) == ("4-3-3", "The order is legal.")
    assert tab.is_checked('[name="place.11"][value="S"]')
    enter(tab, {"place.11": "M"})
    assert tab.evaluate(ON_PITCH)["M"] == [5, 9, 11, 12]


def test_a_tap_that_cannot_swap_picks_the_other_player(stage, phone):
    tab = opened(stage, phone)
    tap_players(tab, 1, 15, 16, 17, 17)  # keeper, forward, forward; then a swap, and the newcomer is picked
    assert lineup(tab) == ELEVEN | {"S": [15, 17]}
    assert tab.get_attribute("[aria-pressed=true]", "data-key") == "17"
    tap_players(tab, 17, 18)
    assert tab.locator("[data-move]:visible").count() == 0  # the eleven is full


def test_a_gap_is_filled_from_either_side_and_the_bench_follows(stage, phone):
    tab = opened(stage, phone)
    enter(tab, {"bench.0": 8, "bench.1": 17, "bench.2": 2})
    tap_players(tab, 3, 8)
    assert order_of(text(tab)).bench == ("3", "17", "2")
    tap_players(tab, 1)
    tab.tap('[data-line=""] [data-move]')
    assert shown(tab, "verdict") == "Warnings: 1"
    tap_players(tab, "T0", 2)
    assert (lineup(tab)["T"], order_of(text(tab)).bench) == ([2], ("3", "17"))
    press(tab, "clear")
    assert tab.locator(".gap").count() == 11
    tap_players(tab, 9, "M0")
    assert lineup(tab) == {"M": [9]}


def test_the_keyboard_swaps_and_keeps_its_place(stage, phone):
    tab = opened(stage, phone)
    focused = "document.activeElement.dataset.key"
    tab.focus('[data-key="16"]')
    for key in ("Enter", "Tab", "Enter"):  # the next stop is the move to midfield
        tab.keyboard.press(key)
    assert (lineup(tab)["S"], tab.evaluate(focused)) == ([15], "16")
    assert shown(tab, "pitch-status") == "Adler Nummer16 plays in the midfield."
    tab.keyboard.press("Space")
    tab.press('[data-key="17"]', "Space")
    assert (17 in lineup(tab)["M"], tab.evaluate(focused)) == (True, "17")
    for key in ("Enter", "Tab", "Escape"):
        tab.keyboard.press(key)
    assert (tab.locator("[aria-pressed=true]").count(), tab.evaluate(focused)) == (0, "17")


def test_any_taps_leave_the_pitch_showing_the_order(stage, phone):
    """Dachs has no keeper and needs youth players."""
    chance, seen = Random(1), set()
    for club in ("adler", "dachs"):
        phone.goto(stage("league-01").url(club))
        for pitch, written in phone.evaluate(TAP_AROUND, [chance.random() for _tap in range(150)]):
            assert {line: numbers for line, numbers in pitch.items() if numbers} == written
            assert len(pitch["T"]) <= 1 and sum(len(pitch[line]) for line in "VMS") <= 10
            seen.add(str(pitch))
    assert len(seen) > 50


def test_names_stay_text_and_a_picked_player_is_accessible(stage, phone):
    phone.goto(stage("league-02", language="de").url("biber"))
    assert HOSTILE[0] in phone.text_content("[data-pitch]")
    assert "Es fehlen: Biber Nummer4 (verletzt)" in shown(phone, "absent")
    tap_players(phone, 9)
    assert_accessible(phone)
