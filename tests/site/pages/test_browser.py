"""Every kind of page in Chromium, on a phone and a desktop, light and dark."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.site.pages.built import HOSTILE, one_of_each_kind

PHONE, DESKTOP = 360, 1280
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
# Only colours differ between light and dark, so a second scheme needs only the rules that look at them.
AXE = """async onlyColours => {
  const runOnly = onlyColours ? ["color-contrast", "link-in-text-block"] : undefined;
  const found = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return found.violations.map(rule => `${rule.id}: ${rule.nodes[0].html} ${rule.nodes[0].failureSummary}`);
}"""
# Further rows look like the first ones, and axe's time grows with their number.
SHORTEN = "document.querySelectorAll('tbody tr:nth-child(n+7)').forEach(row => row.remove())"


@pytest.fixture
def tab(browser):
    """A tab that fails its test on any error, dialog or failed request."""
    page, faults = browser.new_page(viewport={"width": PHONE, "height": 800}), []
    page.on("console", lambda message: message.type == "error" and faults.append((page.url, message.text)))
    page.on("pageerror", lambda error: faults.append((page.url, error)))
    page.on("dialog", lambda dialog: (faults.append((page.url, "dialog")), dialog.dismiss()))
    yield page
    page.close()
    assert not faults


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_every_kind_of_page_fits_and_is_accessible(width, site, served, tab):
    base = served if width == PHONE else f"{site.as_uri()}/"
    tab.set_viewport_size({"width": width, "height": 800})
    requested, faults = [], []
    tab.on("request", lambda request: requested.append(request.url))
    for path in one_of_each_kind(site):
        tab.goto(base + path)
        tab.evaluate(UNFOLD)
        faults += [(path, "scrolls sideways")] if tab.evaluate(TOO_WIDE) else []
        tab.evaluate(SHORTEN)
        tab.evaluate(AXE_SCRIPT)
        for scheme in ("light", "dark"):
            tab.emulate_media(color_scheme=scheme)
            faults += [(path, scheme, fault) for fault in tab.evaluate(AXE, scheme == "dark")]
    assert not faults
    assert not [url for url in requested if not url.startswith((base, "data:"))]


def test_the_checks_notice_a_bad_page(site, tab):
    tab.goto((site / "search.html").as_uri())
    tab.add_style_tag(content="h1 { width: 200vw } .kicker { color: #ddd }")
    tab.evaluate(AXE_SCRIPT)
    assert tab.evaluate(TOO_WIDE)
    assert [fault.partition(":")[0] for fault in tab.evaluate(AXE, True)] == ["color-contrast"]


@pytest.mark.parametrize(
    "name", ["demo_site", "hostile_site", "fresh_site", "entered_site", "divisions_site"]
)
def test_other_leagues_fit_a_phone_and_run_no_name_as_a_script(name, request, tab):
    site, too_wide = request.getfixturevalue(name), []
    for path in one_of_each_kind(site):
        tab.goto((site / path).as_uri())
        tab.evaluate(UNFOLD)
        too_wide += [path] if tab.evaluate(TOO_WIDE) else []
    assert not too_wide


@pytest.mark.parametrize(
    ("typed", "first", "address"),
    [
        ("jorg muller", "Jörg Müller", "players/01-nord-1.html"),
        ("MUELLER Joerg", "Jörg Müller", "players/01-nord-1.html"),
        ("Müller, Jörg", "Jörg Müller", "players/01-nord-1.html"),
        ("K. Müller", "Kai Müller", "players/01-ost-1.html"),
        ("L.Müller", "Leo Müller", "players/01-sued-1.html"),
        ("kai gross", "Kai Groß", "players/01-ost-7.html"),
        ("sudheide", "SV Südheide", "clubs/sued/index.html"),
        ("IV.2", "IV.2", "rules/de.html#IV.2"),
    ],
)
def test_search_finds_a_name_without_its_umlaut(typed, first, address, site, tab):
    tab.goto((site / "search.html").as_uri())
    tab.fill("#query", typed)
    hit = tab.locator("#hits a").first
    assert hit.inner_text().startswith(first)
    hit.click()
    tab.wait_for_url(f"{site.as_uri()}/{address}")


def test_search_keeps_its_query(site, tab):
    tab.goto((site / "search.html").as_uri())
    tab.fill("#query", "K. Müller")
    tab.goto(tab.evaluate("location.href"))
    assert tab.input_value("#query") == "K. Müller"
    assert tab.locator("#hits a").first.inner_text() == "Kai Müller"


def test_search_shows_a_hostile_name_as_text(hostile_site, tab):
    tab.goto(f"{(hostile_site / 'search.html').as_uri()}?q=alert")
    assert set(tab.locator("#hits a").all_inner_texts()) >= set(HOSTILE[:2])
    assert tab.locator("#hits img, #hits script").count() == 0


def test_a_report_can_be_reached_and_unfolded_without_javascript(browser, site):
    page = browser.new_page(java_script_enabled=False)
    page.goto((site / "index.html").as_uri())
    page.click("h1 a")
    assert not page.locator("table.dice").is_visible()
    page.click("#dice > summary")
    assert page.locator("table.dice").is_visible()
    page.close()


def test_pages_of_divisions_and_groups_are_accessible(divisions_site, tab):
    faults = []
    for path in (
        "index.html",
        "seasons/07/division-2.html",
        "seasons/07/cup-preseason.html",
        "history/index.html",
    ):
        tab.goto((divisions_site / path).as_uri())
        tab.evaluate(AXE_SCRIPT)
        faults += [(path, fault) for fault in tab.evaluate(AXE, False)]
    assert not faults


def test_a_manager_picks_his_club_once(site, served, tab):
    tab.goto(served)
    assert not tab.locator(".my-club:visible").count()
    tab.click("#choices summary")
    tab.select_option("#choices select", "sued")
    tab.reload()
    card = tab.locator(".my-club:visible")
    assert card.bounding_box()["y"] < tab.locator(".deadline").bounding_box()["y"]
    for words in ("SV Südheide", "Letztes Spiel", "Nächstes Spiel · 3. Spieltag", "28. Aug. 2031", "TP"):
        assert words in card.text_content()
    assert card.locator("a[href='clubs/sued/order.html']").is_visible()
    tab.evaluate(AXE_SCRIPT)
    assert not tab.evaluate(AXE, False) and not tab.evaluate(TOO_WIDE)
    tab.goto(served + "seasons/01/table.html")
    assert {text.strip() for text in tab.locator("tr.mine .club").all_text_contents()} == {"SV Südheide"}
    assert tab.locator("table.standings tr.mine").count() == tab.locator("table.standings").count()


def test_results_stay_hidden_until_they_are_watched(site, served, tab):
    def scores():
        return re.findall(r"(?<!\d)\d:\d(?!\d)", tab.inner_text("main"))

    tab.goto(served)
    assert scores()
    tab.click("#choices summary")
    tab.select_option("#choices select", "sued")
    tab.check("#choices [name=hide]")
    tab.reload()
    assert not scores()
    assert [table.get_attribute("aria-label") for table in tab.locator(".scroll:visible").all()] == [
        "Unterm Hammer"
    ]
    tab.click("#show-results")
    tab.reload()
    assert scores()
    tab.evaluate("united.set('watched', '02/league-02')")  # an earlier matchday
    tab.reload()
    assert not scores()


def test_no_name_is_cut_off_on_a_phone(site, tab):
    tab.goto((site / "seasons/01/league-01/nord-vs-ost.html").as_uri())
    tab.evaluate(
        "document.querySelectorAll('.pitch .name a').forEach(a => a.textContent = 'Oberelsterbühlmann')"
    )
    assert tab.evaluate(
        "[...document.querySelectorAll('.pitch .name')].every(name => name.scrollWidth <= name.clientWidth)"
    )
    assert not tab.evaluate(TOO_WIDE)
