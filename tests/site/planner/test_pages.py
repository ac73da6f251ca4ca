"""The planner, the training plan in the form and the reminders, as a manager meets them on his phone."""

import re
import shutil
from functools import cache

import pytest

from generator.league import open_league
from generator.model.rules import MONEY_OFF
from generator.site.contents import open_site, write_pages
from generator.site.pages import assets, clubs, home, matchdays, order_form, plan
from tests.site.order_form.stages import ENTRIES, HOSTILE, Stage, order_of, write, write_league
from tests.site.order_form.using import UNFOLD, assert_accessible, enter, notes, shown, text

ADLER_14, FUCHS_9 = "01-adler-14", "01-fuchs-9"


def build(root):
    league = open_league(root)
    site = open_site(root, league.history)
    pages = [page for module in (assets, clubs, home, order_form, plan) for page in module.league_pages(site)]
    pages += [page for page in matchdays.season_pages(site, site.current) if "preseason" in page.path]
    write_pages((page for page in pages if not page.path.endswith(".xlsx")), root / "pages")
    return Stage(league, root / "pages", {page.path: page for page in pages})


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`site("winter")` is the league before that entry. FC elch has filed a training plan."""

    @cache
    def make(before, has_money=True, **options):
        root = tmp_path_factory.mktemp("planner")
        write_league(root, before, settings=None if has_money else MONEY_OFF, **options)
        if before != ENTRIES[0]:
            write(root, "seasons/01/matchdays/league-01/orders/elch.yaml", {"training_plan": [2, 14, 7]})
        if before == "preseason":
            write(
                root,
                "seasons/01/matchdays/winter/orders/adler.yaml",
                {"bids": [{"lot": "01-biber-3", "amount": 900_000}]},
            )
        return build(root)

    return make


def row(tab, player):
    found = tab.locator(f'[data-player="{player}"]')
    if found.get_attribute("open") is None:
        found.locator("summary").tap()
    return found


def boxes(tab, player):
    return [
        box.strip() for box in tab.locator(f'[data-player="{player}"] :is(.box, .fate)').all_text_contents()
    ]


def closing(tab):
    sums = tab.locator('[data-draw="money"] .key td').all_text_contents()
    return [int(re.sub(r"[^\d-]", "", amount.replace("−", "-"))) for amount in sums]


def drawn(tab, name):
    return tab.locator(f'[data-draw="{name}"]').text_content()


def carry(tab):
    tab.tap("#carry")
    tab.wait_for_selector("#planned")
    return tab.inner_text("#planned")


# The planner


@pytest.mark.parametrize("language", ["de", "en"])
def test_it_is_used_on_a_phone(site, phone, language):
    now = site("winter", language=language)
    phone.goto(now.url("adler", "plan"))
    before = closing(phone)
    assert boxes(phone, ADLER_14)[0] == "0" and phone.locator(".plan-notes .hint").count() == 4

    row(phone, "01-adler-7").locator('[name="train.01"]').select_option("5")
    assert boxes(phone, "01-adler-7")[:2] == ["5↑2", "5"]
    phone.evaluate(f"location.hash = 'try={FUCHS_9}'")
    bought = row(phone, FUCHS_9)
    bought.locator('[name="buy.price"]').fill("700.000")
    wage = now.league.current.state.clubs["fuchs"].player(FUCHS_9).wage
    assert closing(phone)[0] == before[0] - (700_000 + wage // 2) * 11 // 10  # with interest
    assert_accessible(phone, 360)

    phone.reload()
    assert boxes(phone, "01-adler-7")[0] == "5↑2" and boxes(phone, FUCHS_9)[0] == "7"
    carry(phone)
    order = order_of(text(phone))
    assert order.training == ("7",)
    assert [(deal.partner, deal.take, deal.pay) for deal in order.deals] == [("fuchs", ("9",), 700_000)]
    assert now.review("adler", order)[0] == []
    phone.evaluate(UNFOLD)
    assert_accessible(phone, 360)


def test_it_says_why_a_wish_fails_and_when_the_debt_rule_bites(site, phone):
    phone.goto(site("winter").url("adler", "plan") + f"#try={FUCHS_9}")
    price = row(phone, FUCHS_9).locator('[name="buy.price"]')
    price.fill("0")
    most, safe = (int(sum_.replace(",", "")) for sum_ in re.findall(r"€([\d,]+)", drawn(phone, "spendable")))
    price.fill(str(safe))
    assert "One: the debt rule bites" not in drawn(phone, "warnings")
    price.fill(str(safe + 1))
    assert "One: the debt rule bites" in drawn(phone, "warnings")
    price.fill(str(most))
    assert "does not come true" not in drawn(phone, "wishes")
    price.fill(str(most + 1))
    assert "This does not come true: it would exceed the debt limit." in drawn(phone, "wishes")
    assert phone.is_hidden("#carry")
    price.fill("1,5 Mio")
    assert "“1,5 Mio” is not a sum of whole euros" in row(phone, FUCHS_9).inner_text()
    phone.tap('[data-draw="wishes"] button')
    assert phone.locator(f'[data-player="{FUCHS_9}"]').count() == 0 and phone.is_visible("#no-wishes")


def test_carrying_asks_before_it_replaces_a_part_of_the_draft(site, phone):
    now = site("summer")
    phone.goto(now.url("adler"))
    enter(phone, {"training.0": 6, "offer.0": 9})
    phone.goto(now.url("adler", "plan"))
    row(phone, ADLER_14).locator('[name="train.01"]').select_option("1")
    row(phone, "01-adler-4").locator('[name="contract.01"]').select_option("3")
    row(phone, "01-adler-2").locator('[name="contract.01"]').select_option("release")
    assert "Your draft has other entries than the planner under: Training." in carry(phone)
    order = order_of(text(phone))
    assert (order.training, order.offer, order.contracts, order.release) == (
        ("6",),
        ("9",),
        {"4": 3},
        ("2",),
    )
    phone.tap("[value=planned-keep]")
    assert order_of(text(phone)) == order

    phone.go_back()
    carry(phone)
    phone.tap("[value=planned-replace]")
    assert order_of(text(phone)).training == ("14",) and notes(phone, "warning") == []
    phone.goto(now.url("adler") + "?planned")
    assert "Nothing was taken over" in phone.inner_text("#planned")


def test_a_lot_leads_to_the_planner_of_my_club_and_on_to_a_bid(site, phone):
    now = site("preseason")
    lot = next(lot for lot in now.league.current.upcoming.lots if lot.player.id == "01-adler-3")
    phone.goto((now.site / "seasons/02/preseason/index.html").as_uri())
    line = phone.locator("tr", has=phone.locator('[href$="try=01-adler-3"]'))
    assert "Players like him have cost:\n€720,000 (V 6, Age 20, One)" in line.inner_text()
    line.locator(".more a").tap()
    phone.tap('#planners [data-club="elch"]')
    row(phone, "01-adler-3").locator('[name="buy.price"]').fill(str(lot.floor))
    row(phone, "01-adler-3").locator('[name="buy.length"]').select_option("4")
    phone.select_option('[name="talents.02"]', "2")
    row(phone, "02-elch-t2").locator("[name=position]").select_option("T")
    row(phone, "02-elch-t2").locator("[name=bribe]").fill("100000")
    row(phone, "01-adler-3").locator("[name=trainee]").check()
    assert "Not all" not in carry(phone)
    assert "have cost:\n€720,000" in phone.inner_text("[data-part=bids]")
    order = order_of(text(phone))
    assert [(bid.lot, bid.amount, bid.contract) for bid in order.bids] == [(str(lot.number), lot.floor, 4)]
    assert [(wish.wishes, wish.bribe) for wish in order.talents] == [((), 0), (("T",), 100_000)]
    assert order.training_plan == ()  # he can be listed only once he is there

    phone.evaluate("united.set('club', 'dachs')")
    phone.goto((now.site / "clubs/plan.html").as_uri() + "#try=01-adler-3")
    phone.wait_for_selector('[data-player="01-adler-3"][open]')
    assert phone.url == now.url("dachs", "plan")


def test_a_plan_outlasts_its_dates_and_its_players(site, phone):
    phone.goto(site("winter").url("adler", "plan") + f"#try={FUCHS_9}")
    row(phone, ADLER_14).locator('[name="sell.when"]').select_option("01/winter")
    row(phone, "01-adler-7").locator('[name="train.03"]').select_option("4")
    phone.goto(site("preseason").url("adler", "plan"))
    assert drawn(phone, "wishes").count("its date has passed") == 2
    phone.tap("#forget")
    assert phone.locator('[data-draw="wishes"] li').count() == 1 and boxes(phone, "01-adler-7")[1] == "4↑1"
    phone.goto(site("preseason").url("adler", "plan") + "#try=nobody")
    assert phone.inner_text("[role=alert]") == "That player cannot be bought."


def test_without_a_script_it_has_the_same_tables(site, phone, browser):
    url = site("league-02").url("elch", "plan")
    plain = browser.new_page(java_script_enabled=False, viewport={"width": 360, "height": 740})
    plain.goto(url)
    phone.goto(url)
    for name in ("money", "table"):
        cells = f'[data-draw="{name}"] td'
        assert plain.locator(cells).first.is_visible()
        assert sorted(plain.locator(cells).all_text_contents()) == sorted(
            phone.locator(cells).all_text_contents()
        )
    assert "5 → 6" in drawn(plain, "table") and plain.locator("select:visible, button:visible").count() == 0
    plain.close()


def test_names_stay_text(site, phone):
    phone.goto(site("winter").url("biber", "plan"))
    phone.evaluate(UNFOLD)
    row(phone, "01-biber-7").locator('[name="train.01"]').select_option("4")
    assert all(name in drawn(phone, "table") for name in HOSTILE)
    assert f"Train {HOSTILE[2]} to 4" in drawn(phone, "wishes")


def test_a_league_without_money_shows_none(site, phone):
    phone.goto(site("winter", has_money=False).url("adler", "plan"))
    phone.evaluate(UNFOLD)
    phone.wait_for_selector('[data-player="02-adler-t1"] [name=position]')
    assert not re.search("€|Contract|Sell|Buy|[Dd]ebt", phone.inner_text("main"))


def test_a_season_that_is_over_gives_way_to_the_next(site, phone):
    phone.goto(site(None).url("adler", "plan"))
    assert phone.locator(".timeline-head span").all_text_contents() == ["Season", "2", "3", "4", "5", "6"]
    row(phone, "01-adler-7").locator('[name="train.02"]').select_option("4")
    assert phone.is_hidden("#carry")


def test_it_holds_only_what_is_published(site):
    secret = site("league-02", disclosure="results")
    for page in ("clubs/elch/plan.html", "clubs/elch/order.html", "clubs/plan-data.js"):
        content = re.sub(r"\s", "", secret.pages[page].render())
        assert set(re.findall(r'"(?:practice|training_plan)":([\[{].)', content)) <= {"{}", "[]"}
    assert '"training_plan": ["01-elch-2"' in site("league-02").pages["clubs/elch/plan.html"].render()
    assert "can learn" not in secret.pages["index.html"].render()


def test_a_clubs_page_has_the_balance_after_the_wages(site):
    now = site("league-02")
    club = now.league.current.state.clubs["fuchs"]
    left = club.balance - sum(player.wage for player in club.players)
    page = now.pages["clubs/fuchs/index.html"].render()
    assert left < 0 and f"wages</dt><dd>−€{-left:,}</dd>" in page
    assert "wages</dt>" not in site(None).pages["clubs/fuchs/index.html"].render()
    assert "plan.html" in page and "plan.html" not in now.pages["clubs/hobby/index.html"].render()


# The training plan and the reminders


def steps_shown(tab):
    tab.evaluate(UNFOLD)
    return dict(
        zip(*(tab.locator(f"#training-steps {tag}").all_text_contents() for tag in ("dt", "dd")), strict=True)
    )


def test_the_form_shows_when_the_steps_of_a_plan_come(site, phone):
    now = site("league-02")
    phone.goto(now.url("adler"))
    assert shown(phone, "plan-state") == "none so far"
    enter(phone, {"training_plan.0": 8, "training_plan.1": 2, "training_plan.2": 14, "training.0": 7})
    assert order_of(text(phone)).training_plan == ("8", "2", "14")
    assert shown(phone, "tp") == "0"  # of 3.5: one for number 7, and then the plan
    assert steps_shown(phone) == {
        "Adler Nummer8 (8)": "no step in this season",  # he has strength 10
        "Adler Nummer2 (2)": "strength 5 (Matchday 2), strength 6 (Summer break)",
        "Adler Nummer14 (14)": "strength 1 (Matchday 2), strength 2 (Summer break)",
    }


def test_the_plan_in_force_is_changed_or_ended_in_the_form(site, phone):
    phone.goto(site("league-02").url("elch"))
    assert shown(phone, "plan-state") == "in force (players: 3)" and "training_plan" not in text(phone)
    phone.evaluate(UNFOLD)
    phone.tap("#edit-training-plan")
    enter(phone, {"training_plan.1": ""})
    phone.reload()
    assert order_of(text(phone)).training_plan == ("2", "7")
    enter(phone, {"end_training_plan": True})
    assert notes(phone, "hint") == ["the new training plan holds; to have none, empty its list"]
    enter(phone, {"training_plan.2": "", "training_plan.0": ""})
    assert order_of(text(phone)).end_training_plan and steps_shown(phone) == {}
    assert shown(phone, "plan-state") == "ends with this order"


def test_the_form_and_my_club_remind_of_what_will_be_lost(site, phone):
    now = site("summer")
    spare = (now.league.current.state.clubs["adler"].training_points - 300) / 100
    reminders = [
        f"{spare:g} TP lapse in this break unless you spend them.",
        "Adler Nummer11 (11) can learn the defence for 1 TP, but only until this summer.",
        "Adler Nummer11 (11) can learn the attack for 1 TP; until then he is weaker there.",
        "Adler Nummer14 (14) retires this summer unless he is trained to strength 1.",
    ]
    phone.goto((now.site / "index.html").as_uri())
    phone.evaluate("united.set('club', 'adler')")
    phone.reload()
    on_card = phone.locator("[data-reminder]:visible").all_text_contents()
    assert [reminder.rsplit(" ", 1)[0] for reminder in on_card] == reminders
    phone.goto(now.url("adler"))
    assert notes(phone, "reminder") == reminders
    enter(phone, {"learn.11": "V", "training.0": 7, "training.1": 6, "training_plan.0": 14})
    assert notes(phone, "reminder") == reminders[2:3]


@pytest.mark.parametrize("dropped", ["static", "templates"])
def test_a_theme_that_has_only_a_part_of_release_1_1_keeps_working(old_league, phone, dropped):
    root = old_league("1.1/themed")
    shutil.rmtree(next(root.glob(f"themes/*/{dropped}")))
    now = build(root)
    phone.goto(now.url("amselwinkel"))
    trainee = phone.locator('[name="training.0"] option').nth(1).get_attribute("value")
    enter(phone, {"training.0": trainee})
    assert order_of(text(phone)).training == (trainee,)
    phone.goto(now.url("amselwinkel", "plan"))
    assert len(closing(phone)) == 5 and phone.is_visible("#players")


def test_a_browser_that_keeps_nothing_still_plans_and_says_so(site, phone):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    phone.goto(site("winter").url("adler", "plan"))
    row(phone, "01-adler-7").locator('[name="train.01"]').select_option("4")
    assert boxes(phone, "01-adler-7")[0] == "4↑1" and "the plan is lost" in drawn(phone, "kept")
    phone.tap("#carry")
    assert "enter it in the form yourself" in drawn(phone, "kept")
