"""The form as a manager uses it."""

import re

import pytest

from generator.model.order import Bid, Deal, Order, TalentWish
from generator.storage.yaml_reader import parse
from tests.site.order_form.stages import HOSTILE, line_strengths, order_of, stage_of, write, write_league
from tests.site.order_form.using import (
    UNFOLD,
    assert_accessible,
    enter,
    notes,
    orders,
    shown,
    tap_players,
    text,
)


def test_it_starts_legal_and_follows_taps_and_keys(stage, phone):
    phone.goto(stage("league-01").url("adler"))
    assert shown(phone, "verdict") == "The order is legal."
    assert order_of(text(phone)).lineup["T"] == ("1",)
    assert phone.locator('[name="place.4"], [name="place.10"]').count() == 0  # injured, banned
    phone.tap("[data-list] summary")
    phone.tap('[name="place.2"][value="T"]')
    assert order_of(text(phone)).lineup["T"] == ("2",)
    assert shown(phone, "strength-T") == "4"

    enter(phone, {"effort": 2})
    for _tap in range(3):
        phone.tap('[data-field="effort_points.T"][data-step="1"]', force=True)
    assert (shown(phone, "effort_points"), shown(phone, "strength-T")) == ("2 of 3", "6")

    phone.focus('[name="place.18"]:checked')
    phone.keyboard.press("ArrowLeft")
    assert "18" in order_of(text(phone)).lineup["S"]
    assert "is dropped" in phone.text_content("#send .warning")
    phone.click("#send .warning a")
    phone.wait_for_url("**/rules/en.html#IV.2")
    assert phone.get_attribute(":target", "id") == "IV.2"


def test_every_key_of_a_preseason_order(stage, phone):
    phone.goto(stage("preseason").url("elch"))
    deal = {"with": "fuchs", "give.0": 3, "take.0": 8, "numbers.0": 44, "pay": "100.000 €"}
    talent = {"name": "Jo [b]:) Ölz", "bribe": "200000", "wishes.0": "S", "number": 33}
    enter(phone, {f"deals.0.{key}": value for key, value in deal.items()})
    enter(phone, {"bids.1.amount": "1,500,000", "bids.1.contract": 3, "bids.1.number": 45, "max_players": 1})
    enter(phone, {"max_spend": "2 000 000", "talent_count": 2, "numbers.1": 2, "numbers.2": 1})
    enter(phone, {f"talents.1.{key}": value for key, value in talent.items()})
    expected = Order(
        deals=(Deal("fuchs", ("3",), ("8",), 100_000, 0, {"8": 44}),),
        bids=(Bid("1", 1_500_000, 3, 45),),
        max_spend=2_000_000,
        max_players=1,
        talents=(TalentWish(), TalentWish("Jo [b]:) Ölz", 200_000, ("S",), 33)),
        numbers={"1": 2, "2": 1},
    )
    assert order_of(text(phone)) == expected
    assert not re.search(r"(?m)^\s|\[[A-Za-z/*]|[:;8][()]|[:;][A-Za-z]", text(phone))
    phone.reload()
    assert order_of(text(phone)) == expected


def test_summer_contracts_training_and_offers(stage, phone):
    phone.goto(stage("summer").url("elch"))
    enter(phone, {"contracts.2": 4, "contracts.6": "release", "training.0": 7, "learn.11": "S", "offer.0": 9})
    assert order_of(text(phone)) == Order(
        training=("7",), learn={"11": "S"}, offer=("9",), contracts={"2": 4}, release=("6",)
    )


def test_an_entry_that_cannot_be_read_is_never_dropped_silently(stage, phone):
    phone.goto(stage("winter").url("elch"))
    enter(phone, {"bids.1.amount": "1,5 Mio"})
    assert phone.text_content("#send .warning").startswith("“1,5 Mio” is not a sum")
    assert text(phone) == ""
    assert phone.is_disabled('[data-action="copy"]')


def test_a_draft_belongs_to_one_club_and_entry(stage, phone):
    now = stage("league-02")
    phone.goto(now.url("adler"))
    fresh = text(phone)
    enter(phone, {"place.2": "T", "effort": 5, "home_points.M": 3, "bench.0": 1})
    phone.check('[name="standing"]')
    drafted = text(phone)
    for other, entry in ((now.url("elch"), "league-02"), (stage("league-01").url("adler"), "league-01")):
        phone.goto(other)
        assert orders(phone)[entry].effort == 0
    phone.goto(now.url("adler"))
    assert text(phone) == drafted != fresh
    phone.click('[data-action="restart"]')
    assert text(phone) == fresh
    phone.reload()
    assert text(phone) == fresh


def test_it_works_without_storage_and_without_a_clipboard(stage, phone):
    phone.add_init_script("""
      Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } });
      Object.defineProperty(navigator, 'clipboard', { value: undefined });""")
    phone.goto(stage("league-02").url("adler"))
    enter(phone, {"effort": 5})
    assert order_of(text(phone)).effort == 5
    assert "keeps no draft" in shown(phone, "draft")
    phone.click('[data-action="copy"]')
    phone.evaluate(UNFOLD)
    phone.press('[name="names.1"]', "ControlOrMeta+v")
    assert phone.input_value('[name="names.1"]').startswith("# --- united order --- club: adler")


def test_names_stay_text(stage, phone):
    phone.goto(stage("league-02").url("biber"))
    assert all(name in phone.text_content("#order") for name in HOSTILE)
    phone.goto(stage("league-02").url("adler"))
    names = dict(enumerate([*HOSTILE, "No", "#9: a, b", "O'Neill 😀 \\n", "„Toni“", "007"], 1))
    enter(phone, {f"names.{number}": name for number, name in names.items()})
    assert order_of(text(phone)).names == {str(number): name for number, name in names.items()}


def test_a_club_without_a_match_can_prepare_its_next(stage, phone):
    phone.goto(stage("cup-1").url("biber"))
    assert "no match" in phone.text_content("main")
    assert parse(text(phone), "") == {"club": "biber", "for": "01/cup-1"}
    phone.goto(stage("cup-1").url("biber", "order-next-match"))
    enter(phone, {"home_points.S": 10})
    assert parse(text(phone), "")["for"] == "01/league-02"
    assert order_of(text(phone)).home_points == {"S": 10}


@pytest.mark.parametrize(
    ("entry", "club", "says"),
    [(None, "adler", "The season is over"), ("winter", "hobby", "nothing for your club")],
)
def test_nothing_to_order(stage, entry, club, says):
    page = (stage(entry).site / "clubs" / club / "order.html").read_text(encoding="utf-8")
    assert says in page
    assert "<form" not in page


def test_a_club_without_a_squad(tmp_path):
    write(write_league(tmp_path, "league-01"), "seasons/01/clubs/fuchs.yaml", {"name": "Fuchs"})
    pages = stage_of(tmp_path).pages
    assert "no squad" in pages["clubs/fuchs/order.html"].render()
    assert "clubs/fuchs/order.xlsx" not in pages


def test_with_results_only_nothing_tells_of_a_standing_order_or_of_practice(tmp_path):
    """Two leagues that differ in a standing order and in position practice."""
    files = []
    for name, defence, standing in (("one", [3, 5, 6, 7], True), ("other", [3, 5, 6, 9], False)):
        root = write_league(tmp_path / name, "league-02", disclosure="results")
        order = {"lineup": {"T": 1, "V": defence}, "standing": standing}
        write(root, "seasons/01/matchdays/league-01/orders/fuchs.yaml", order)
        club = root / "seasons/01/clubs/fuchs.yaml"
        club.write_bytes(club.read_bytes().replace(b'{"S": 9}', b'{"S": %d}' % defence[-1]))
        now = stage_of(root)
        files.append({path: page.render() for path, page in now.pages.items() if "/fuchs/" in path})
    assert len(files[0]) == 4
    assert files[0] == files[1]


@pytest.mark.parametrize(
    ("entry", "club", "fields"),
    [
        ("league-02", "biber", {"effort_points.S": 3}),
        ("summer", "biber", {"contracts.2": 4}),
        ("preseason", "adler", {"deals.0.with": "biber", "max_spend": "x"}),
    ],
)
def test_accessible_on_a_phone(stage, phone, entry, club, fields):
    phone.goto(stage(entry, language="de").url(club))
    enter(phone, fields)
    assert phone.locator("#send .warning").count() > 0
    assert_accessible(phone)


def test_an_illegal_order_shows_the_eleven_and_strengths_that_would_play(stage, phone):
    now = stage("league-01")
    phone.goto(now.url("adler"))
    assert phone.is_hidden("[data-repaired]")
    enter(phone, {"place.8": "", "place.18": "S", "effort": 2, "effort_points.V": 3, "effort_points.M": 3})
    team = now.review("adler", order_of(text(phone)))[1]
    assert len(team.repairs) >= 3
    assert phone.is_visible("[data-repaired]")
    for line, players in team.eleven.items():
        assert shown(phone, f"repaired-{line}") == ", ".join(player.label for player in players)
        assert int(shown(phone, f"strength-{line}")) == line_strengths(team, now.rules)[line]


def test_takers_who_are_named_twice_or_do_not_play(stage, phone):
    phone.goto(stage("league-01").url("elch"))
    enter(phone, {"penalties.0": 8, "penalties.1": 18, "penalties.2": 8})
    assert notes(phone, "hint") == [
        "Elch Nummer18 (18) is not in the eleven, so he takes a penalty only if he has come on",
        "Elch Nummer8 (8) is named twice in this list; only his first place counts",
    ]


def test_bids_that_exceed_the_caps_only_together(stage, phone):
    phone.goto(stage("winter").url("elch"))
    lots = sorted(stage("winter").league.current.upcoming.lots, key=lambda lot: lot.floor)[:2]
    first, second = (lot.floor for lot in lots)
    enter(phone, {f"bids.{lot.number}.amount": lot.floor for lot in lots} | {"max_spend": first + second})
    assert not any("cap" in hint for hint in notes(phone, "hint"))
    enter(phone, {"max_spend": first + second - 1})
    assert notes(phone, "warning") == []
    assert notes(phone, "hint")[0].startswith(f"your bids come to €{first + second:,}, above your cap")
    enter(phone, {"max_players": 1})
    assert notes(phone, "hint")[0].startswith("you bid for 2 players and buy at most 1")


def test_wished_numbers_that_are_taken_or_could_be_by_a_purchase(stage, phone):
    now = stage("preseason")
    upcoming = now.league.current.upcoming
    worn = {player.number: player.name for player in upcoming.state.clubs["adler"].players}
    lot = next(lot for lot in upcoming.lots if lot.seller != "adler" and lot.player.number in worn)
    bid, name, lowest = f"bids.{lot.number}", lot.player.name, min(set(range(1, 90)) - set(worn))
    phone.goto(now.url("adler"))
    enter(phone, {f"{bid}.amount": lot.floor, f"{bid}.number": 1})
    assert notes(phone, "hint") == [f"number 1 is taken by {worn[1]}, so {name} would get {lowest}"]
    enter(phone, {"talents.0.number": lowest})
    assert f"if you buy {name}, he could get number {lowest} before Talent 1 does" in notes(phone, "hint")
    enter(phone, {f"{bid}.number": 44, "numbers.2": 44})
    assert notes(phone, "hint") == [f"if you buy {name}, he could get number 44 before {worn[2]} does"]
    enter(phone, {f"{bid}.amount": "", f"{bid}.number": "", "deals.0.with": "fuchs", "deals.0.take.0": 8})
    enter(phone, {"deals.0.numbers.0": 1})
    assert notes(phone, "hint")[0].startswith(f"number 1 is taken by {worn[1]}, so Fuchs Nummer8 would get")


def test_why_a_talent_cannot_take_a_number_that_the_same_order_frees(stage, phone):
    phone.goto(stage("preseason").url("elch"))
    enter(phone, {"talents.0.number": 9})
    assert (len(notes(phone, "warning")), notes(phone, "hint")) == (1, [])
    enter(phone, {"numbers.9": 50})
    assert notes(phone, "hint")[0].startswith(
        "talents join before numbers change, so Elch Nummer9 still wears 9"
    )


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_league_keeps_its_own_copy_of_the_page_from_a_release(tmp_path, releases, release, phone):
    root = write_league(tmp_path, "league-02")
    own = root / "themes/default/templates"
    own.mkdir(parents=True)
    for template in (releases / release / "templates").glob("order*.html"):
        (own / template.name).write_bytes(template.read_bytes())
    for count in range(2):  # all of them, then the page alone
        phone.goto(stage_of(root).url("adler"))
        enter(phone, {"effort": 3 + count, "place.2": "T"})
        assert order_of(text(phone)).effort == 3 + count
        assert order_of(text(phone)).lineup["T"] == ("2",)
        for template in own.glob("order_*"):
            template.unlink()


@pytest.mark.parametrize("kept", ["order.js", "order-[vfdt]*.js"])
def test_a_league_keeps_its_own_copy_of_scripts_from_a_release(tmp_path, releases, kept, phone):
    """The page offers nothing that those scripts would leave out of the order."""
    root = write_league(tmp_path, "league-02")
    own = root / "themes/default/static"
    own.mkdir(parents=True)
    for script in (releases / "1.1/themed/themes/default/static").glob(kept):
        (own / script.name).write_bytes(script.read_bytes())
    phone.goto(stage_of(root).url("adler"))
    if phone.is_visible("[data-pitch]"):
        tap_players(phone, 1, 2)
    else:
        phone.tap('[name="place.2"][value="T"]')
    words = "Ours" if phone.is_visible("[name=statement]") else ""
    enter(phone, {"statement": words} if words else {})
    assert (order_of(text(phone)).lineup["T"], order_of(text(phone)).statement) == (("2",), words)
