"""The list of all players, the list of clubs, and tables that sort and show their further columns."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from generator.engine.money import value
from generator.league import open_league
from generator.model.rules import MONEY_OFF
from generator.site.contents import league_pages, open_site, write_pages
from generator.site.pages import assets, clubs, players
from generator.stats.ledgers import latest_state
from tests.site.pages.built import text
from tests.site.pages.showcase import write, write_league
from tests.site.pages.test_browser import AXE

LIST = "players/index.html"


@pytest.fixture(scope="module")
def today(showcase):
    """Each player in a squad, with his club and the rules."""
    state = latest_state(open_league(showcase).current)
    return [(player, club, state.rules) for club in state.clubs.values() for player in club.players]


def lists_of(root, folder):
    """Writes only the two lists, with what they load."""
    pages = league_pages(open_site(root, open_league(root).history), [assets, clubs, players])
    write_pages([page for page in pages if re.match(r"static/|\w+/index", page.path)], folder)
    return folder


def open_list(tab, site, query=""):
    tab.goto(f"{(site / LIST).as_uri()}{query}")


def listed(tab):
    while tab.is_visible("#more-players"):
        tab.click("#more-players")
    return tab.eval_on_selector_all("#players tbody tr", "rows => rows.map(row => row.dataset.id)")


def column(tab, table, number):
    return [
        cell.strip() for cell in tab.locator(f"{table} tbody tr > :nth-child({number})").all_inner_texts()
    ]


@pytest.mark.parametrize(
    ("query", "fits"),
    [
        ("position=M&position=S", lambda player, club, rules: {"M", "S"} & {*player.positions}),
        ("strength-min=5&strength-max=6", lambda player, club, rules: 5 <= player.strength <= 6),
        ("age-max=24&club=ost", lambda player, club, rules: player.age <= 24 and club.id == "ost"),
        ("value-min=1000001", lambda player, club, rules: value(player, rules) > 1_000_000),
        ("wage-max=100000", lambda player, club, rules: player.wage <= 100_000 and not club.amateur),
        ("contract-max=1", lambda player, club, rules: player.contract == 1 and not club.amateur),
        ("name=mueller", lambda player, club, rules: "Müller" in player.name),
        ("name=GROSS,+jorg", lambda player, club, rules: player.name == "Jörg Groß"),
    ],
)
def test_an_address_finds_the_players_that_fit(query, fits, site, today, phone):
    expected = {player.id for player, club, rules in today if fits(player, club, rules)}
    open_list(phone, site, f"?{query}")
    found = listed(phone)
    waiting = set(phone.eval_on_selector_all("[data-club='-']", "rows => rows.map(row => row.dataset.id)"))
    assert expected and set(found) - waiting == expected
    assert int(phone.inner_text("#found")) == len(found)
    assert not phone.is_visible("#unknown")


def test_a_manager_finds_and_compares_young_midfielders_and_posts_the_address(site, today, phone):
    phone.goto((site / "index.html").as_uri())
    phone.click("header nav >> text=Spieler")
    phone.check("[name=position][value=M]")
    phone.select_option("[name=age-max]", "29")
    phone.click("#players thead >> text=Marktwert")
    worth = {player.id: value(player, rules) for player, _club, rules in today}
    found = listed(phone)
    values = [worth[player] for player in found if player in worth]
    assert len(set(values)) > 3 and values == sorted(values, reverse=True)
    boxes = phone.locator("#players input")
    for index in (2, 0, 3):
        boxes.nth(index).check()
    assert boxes.nth(1).is_disabled()
    comparison, address = phone.inner_text("#comparison"), phone.evaluate("location.href")
    assert phone.locator("#comparison a[href*='plan.html#try=']").count()

    phone.goto("about:blank")
    phone.goto(address)
    assert (listed(phone), phone.inner_text("#comparison")) == (found, comparison)
    links = phone.eval_on_selector_all("#comparison thead a", "links => links.map(link => link.href)")
    assert links == [(site / f"players/{found[index]}.html").as_uri() for index in (2, 0, 3)]
    phone.locator("#comparison button").first.click()
    phone.click("#clear")
    assert phone.evaluate("location.search") == f"?sort=-value&compare={found[0]}&compare={found[3]}"


@pytest.mark.parametrize("name", ["site", "divisions_site"])
def test_the_list_in_use_is_accessible(name, request, phone):
    open_list(phone, request.getfixturevalue(name), "?position=T&sort=age&wage-min=1&club=gone")
    for index in range(3):
        phone.locator("#players input").nth(index).check()
    phone.evaluate(AXE_SCRIPT)
    for scheme in ("light", "dark"):
        phone.emulate_media(color_scheme=scheme)
        assert not phone.evaluate(AXE, scheme == "dark")


def test_what_an_old_address_names_in_vain_is_said(site, phone):
    open_list(phone, site, "?club=gone&compare=<b>x&age-max=young&sort=height&position=T&utm_source=forum")
    assert phone.inner_text("#unknown code") == "club=gone, compare=<b>x, age-max=young, sort=height"
    assert set(column(phone, "#players", 2)) == {"T"}


def test_without_javascript_the_table_has_every_active_player(browser, showcase, site):
    careers = open_site(showcase, open_league(showcase).history).careers
    tab = browser.new_page(java_script_enabled=False)
    open_list(tab, site)
    shown = tab.locator("#players tbody th a:visible").all_inner_texts()
    assert sorted(shown) == sorted(career.player.name for career in careers.values() if career.active)
    assert len(careers) > len(shown) > 60 and not tab.locator("form:visible, button:visible").count()
    tab.close()


def test_the_lots_of_an_auction_can_be_picked_out(showcase, site, phone):
    lots = open_league(showcase).current.upcoming.lots
    open_list(phone, site)
    phone.check("[name=auction]")
    assert lots and set(listed(phone)) == {lot.player.id for lot in lots}


def test_a_league_without_money_lists_none(tmp_path, phone):
    root = write_league(tmp_path / "league", played=False, language="en")
    write(root, "seasons/01/season.yaml", {"title": "Season 1", "seed": "a", "rules": MONEY_OFF})
    site = lists_of(root, tmp_path / "site")
    assert not re.search("€|Wage|Value|Contract", text(site, LIST) + text(site, "clubs/index.html"))
    open_list(phone, site, "?position=S&wage-max=5")
    assert (len(listed(phone)), phone.inner_text("#unknown code")) == (15, "wage-max=5")


def test_the_list_of_clubs_sums_up_each_squad(tmp_path):
    root = write_league(tmp_path / "league", played=False, language="en")
    squad = "T8 T2 V6 V6 V5 V1 M7 M7 M7 M6 M6 S9 S4 S1"  # strongest as a 3-5-2
    team = [
        {"number": number, "name": f"P {number}", "positions": [line], "strength": int(strength)}
        | {"age": 20 + number, "injured": 2 * (line == "S")}
        for number, (line, strength) in enumerate(squad.split(), 1)
    ]
    write(root, "seasons/01/clubs/ost.yaml", {"name": "FC Ostertal", "manager": "Jan", "players": team})
    state = latest_state(open_league(root).current)
    worth = sum(value(player, state.rules) for player in state.clubs["ost"].players)
    row = f"FC Ostertal Jan 8.0 5.7 6.6 6.5 71 27.5 14 €{worth:,}"
    assert row in text(lists_of(root, tmp_path / "site"), "clubs/index.html")


@pytest.mark.parametrize(("name", "marks"), [("site", ".,"), ("results_site", ",.")])
def test_tables_sort_by_the_figures_of_their_language(name, marks, request, phone):
    def figures(table, number):
        cells = [re.sub(r"[€\s]", "", cell) for cell in column(phone, table, number)]
        return [float(cell.replace(marks[0], "").replace(marks[1], ".")) for cell in cells]

    for path, table, number in (("clubs/ost/index.html", ".squad", 7), ("clubs/index.html", ".squads", 3)):
        phone.goto((request.getfixturevalue(name) / path).as_uri())
        unsorted = figures(table, number)
        heading = phone.locator(f"{table} thead th").nth(number - 1)
        for direction in ("descending", "ascending"):
            heading.locator("button").click()
            assert heading.get_attribute("aria-sort") == direction
            assert figures(table, number) == sorted(unsorted, reverse=direction == "descending")
        assert len(set(unsorted)) > 2


def test_buttons_lead_to_every_column_of_a_squad_and_back(site, phone):
    in_sight = """() => {
      const [pinned, ...others] = [...document.querySelectorAll(".squad thead th")];
      const left = pinned.getBoundingClientRect().right - 2;
      const right = pinned.closest(".scroll").getBoundingClientRect().right + 2;
      const fits = (box) => box.left >= left && box.right <= right;
      return others.filter((th) => fits(th.getBoundingClientRect())).map((th) => th.cellIndex);
    }"""
    phone.goto((site / "clubs/ost/index.html").as_uri())
    phone.wait_for_selector("#squad .onward >> text=Gehalt")
    for direction in (".onward", ".back"):
        seen, button = set(phone.evaluate(in_sight)), phone.locator(f"#squad {direction}")
        while button.is_visible():
            button.click()
            phone.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            seen.update(phone.evaluate(in_sight))
        assert seen == set(range(1, phone.locator(".squad thead th").count()))
    phone.set_viewport_size({"width": 1280, "height": 800})
    phone.wait_for_selector("#squad .other-columns", state="detached")


def test_the_list_works_with_the_scripts_of_a_copied_theme(old_league, tmp_path, phone):
    root = old_league("1.1/themed")
    open_list(phone, lists_of(root, tmp_path / "site"), "?position=T")
    assert set(column(phone, "#players", 2)) == {"T"}
