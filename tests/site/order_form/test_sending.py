"""The order in words, the statement, and the short way from last week's order to the GM."""

import pytest

from generator.model.order import ORDER_KEYS, Order
from generator.model.units import LONGEST_STATEMENT
from tests.site.order_form.stages import CALENDAR, order_of, stage_of, write, write_league
from tests.site.order_form.test_interface import FILL, ORDERS
from tests.site.order_form.test_ordering_ahead import NO_INCIDENTS
from tests.site.order_form.using import Thumb, enter, press, shown, text, turn_to

ELEVEN = {"T": ("1",), "V": ("3", "5", "6", "8"), "M": ("9", "11", "12", "14"), "S": ("15", "16")}
PLAN = {"lineup": ELEVEN, "effort": 4, "effort_points": {"S": 6}, "penalties": ("8", "9", "15")}
SHARE_SHEET = """navigator.share = async ({ text }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = text;
};"""


def in_words(tab):
    rows = "rows => rows.map(row => row.textContent.replaceAll('\\u00a0', ' '))"
    return tab.locator("[data-summary] :is(h3, dt, dd, p)").evaluate_all(rows)


def home_away_home(root, before, disclosure):
    """Adler's three league matches, in a league that names its GM and its forum."""
    write_league(root, "league-01", settings=NO_INCIDENTS)
    league = {"format": 1, "title": "Test", "language": "de", "disclosure": disclosure}
    write(root, "league.yaml", league | {"gm": "<Uwe>", "forum_url": "https://forum.example.org/t/7"})
    matches = (["adler", "biber"], ["elch", "adler"], ["adler", "fuchs"])
    calendar = [{"id": f"league-0{day}", "matches": [match]} for day, match in enumerate(matches, 1)]
    write(root, "seasons/01/calendar.yaml", [*calendar, CALENDAR[-1]])
    for day in range(1, before):
        order = PLAN | ({"home_points": {"M": 10}} if day == 1 else {})
        write(root, f"seasons/01/matchdays/league-0{day}/matchday.yaml", {"seed": "calm"})
        write(root, f"seasons/01/matchdays/league-0{day}/orders/adler.yaml", order)
    return stage_of(root)


@pytest.mark.parametrize(("disclosure", "button"), [("full", "replay"), ("results", "repeat")])
def test_last_weeks_order_with_one_change_takes_five_taps(tmp_path, phone, disclosure, button):
    """Last week's match was away, and this one is at home."""
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for day in (1, 2) if button == "repeat" else ():
        phone.goto(home_away_home(tmp_path / str(day), day, disclosure).url("adler"))
        phone.evaluate(
            FILL, PLAN | {"statement": "Old words"} | ({"home_points": {"M": 10}} if day == 1 else {})
        )
        press(phone, "copy")
    thumb = Thumb(phone, home_away_home(tmp_path / "3", 3, disclosure).url("adler"))
    thumb.tap(
        f"[data-action={button}]", '[data-key="16"]', '[data-key="17"]', ".to-send", "[data-action=copy]"
    )
    phone.wait_for_selector("text=Kopiert.")
    assert (thumb.taps, thumb.scrolled) == (5, 0)
    changed = PLAN | {"lineup": ELEVEN | {"S": ("15", "17")}, "home_points": {"M": 10}}
    assert order_of(phone.evaluate("navigator.clipboard.readText()")) == Order(**changed)
    assert "wie in deinem letzten Heimspiel" in shown(phone, "dropped-from-plan")
    assert "an den Spielleiter <Uwe>." in phone.inner_text(".recipient")
    assert phone.get_attribute("#send .forum", "href") == "https://forum.example.org/t/7"


def test_a_match_order_in_words_with_the_one_that_is_sent_along(stage, phone):
    phone.goto(stage("league-02").url("elch"))
    phone.evaluate(FILL, ORDERS["league-02"] | {"training": [7], "statement": "<b>We win</b>"})
    turn_to(phone, "league-03")
    press(phone, "clear")
    assert in_words(phone) == [
        "Matchday 2",
        *("Lineup", "4-3-3", "goal", "Elch Nummer2 (2)"),
        *("defence", "Elch Nummer3 (3), Elch Nummer5 (5), Elch Nummer6 (6), Elch Nummer7 (7)"),
        *("midfield", "Elch Nummer9 (9), Elch Nummer11 (11), Elch Nummer12 (12)"),
        *("attack", "Elch Nummer15 (15), Elch Nummer16 (16), Elch Nummer17 (17)"),
        *("Effort", "2", "Effort points", "attack 3", "Bench", "Elch Nummer1 (1)", "Standing order", "yes"),
        *("Training", "Elch Nummer7 (7)", "Statement", "<b>We win</b>"),
        *("Matchday 3", "This order is empty."),
    ]


def test_the_orders_of_breaks_in_words(stage, phone):
    now = stage("preseason")
    phone.goto(now.url("elch"))
    phone.evaluate(FILL, ORDERS["preseason"] | {"max_spend": 2_000_000})
    lot = now.league.current.upcoming.lots[0].player.name
    assert in_words(phone)[1:] == [
        "Direct deals",
        "FC fuchs: you give Elch Nummer3 (3); you get Fuchs Nummer8 (8) → number 44; you pay €100,000",
        *("Bids", f"{lot}: you bid €1,500,000; seasons: 3", "Spending cap", "€2,000,000", "Player cap", "1"),
        *("Talents", "Talent 1", "Talent 2: named Jo; bribe €200,000; wishes: attack, midfield"),
        *("Shirt numbers", "Elch Nummer1 (1): number 2", "Elch Nummer2 (2): number 1"),
    ]
    phone.goto(stage("summer").url("elch"))
    phone.evaluate(FILL, ORDERS["summer"])
    words = in_words(phone)
    assert {ORDER_KEYS[key].label.text for key in ORDERS["summer"]} < set(words)
    assert {"Elch Nummer11 (11): attack", "Elch Nummer2 (2): seasons: 4", "Elch Nummer6 (6)"} < set(words)


def test_the_share_sheet_gets_the_text(stage, phone):
    phone.goto(stage("league-01").url("adler"))
    assert phone.is_hidden("[data-share]")  # this browser has none
    phone.add_init_script(SHARE_SHEET)
    phone.reload()
    for refusal, says in (("AbortError", ""), ("NotAllowedError", "This browser could not share")):
        phone.evaluate("name => { window.refusal = name; }", refusal)
        phone.tap("[data-share]")
        assert (shown(phone, "sent")[:28], phone.is_hidden("[data-action=repeat]")) == (says, True)
    phone.evaluate("window.refusal = ''")
    phone.tap("[data-share]")
    assert phone.evaluate("shared") == text(phone)
    assert phone.is_visible("[data-action=repeat]")


def test_a_statement_comes_through_the_text_and_the_draft_as_it_was_typed(stage, phone):
    phone.goto(stage("cup-1").url("hobby"))
    awkward = '[b]Wir:[/b] "gewinnen" :) # --- end --- \\n {x} <i> ß 😀'
    for words in (awkward, "null", "12", "true", "😀" * LONGEST_STATEMENT):
        enter(phone, {"statement": words})
        assert order_of(text(phone)).statement == words
    enter(phone, {"statement": f" Two\nlines {awkward}"})
    phone.reload()
    assert order_of(text(phone)).statement == f"Two lines {awkward}"


def test_a_statement_that_is_too_long_is_kept_and_stops_the_sending(stage, phone):
    phone.goto(stage("winter").url("elch"))
    enter(phone, {"statement": "x" * (LONGEST_STATEMENT + 1)})
    assert shown(phone, "statement-length") == "281 of 280"
    assert (text(phone), phone.is_disabled("[data-action=copy]")) == ("", True)
    assert phone.text_content("#send .warning").startswith("the statement has 281 characters")
