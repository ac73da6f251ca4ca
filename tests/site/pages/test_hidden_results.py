"""With the latest results hidden, the home page is the same whatever they are, and keeps the rest."""

import re
import shutil

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from generator.league import open_league
from generator.site.contents import league_pages, open_site, write_pages
from generator.site.pages import assets, home
from tests.site.pages.showcase import write
from tests.site.pages.test_browser import AXE

CARDS = """() => [...document.querySelector("#choices select").options].map(({ value }) => {
  united.set("club", value);
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  return document.querySelector("main").innerText;
})"""


def until(league, season, last, folder):
    """A copy of the league in which `last` is the latest entry played."""
    later = [view.id for view in open_league(league).history.seasons if view.id > season]
    root = shutil.copytree(league, folder, ignore=shutil.ignore_patterns(*later))
    entries = [played.id for played in open_league(root).current.played]
    for entry in entries[entries.index(last) + 1 :]:
        shutil.rmtree(root / f"seasons/{season}/matchdays/{entry}")
    return root


def home_page(root, folder):
    write_pages(league_pages(open_site(root, open_league(root).history), [home, assets]), folder)
    return (folder / "index.html").as_uri()


def hide(tab, address):
    tab.goto(address)
    tab.evaluate("united.set('hide', 'yes')")
    tab.reload()


@pytest.mark.parametrize(
    ("league", "season", "last"),
    [
        ("showcase", "01", "cup-1"),  # with an amateur club
        ("showcase", "01", "cup-2"),
        ("showcase", "02", "league-01"),
        ("two_divisions", "07", "cup-preseason-3"),  # the groups' last round
        ("two_divisions", "07", "cup-preseason-4"),
        ("two_divisions", "07", "league-03"),  # settles the play-off
    ],
)
def test_no_club_can_tell_the_results(league, season, last, request, phone, tmp_path):
    root = until(request.getfixturevalue(league), season, last, tmp_path / "league")
    shown, hidden = set(), set()
    for seed in "abc":
        write(root, f"seasons/{season}/matchdays/{last}/matchday.yaml", {"seed": seed})
        phone.goto(home_page(root, tmp_path / seed))
        shown.add(tuple(phone.evaluate(CARDS)))
        phone.evaluate("united.set('hide', 'yes')")
        # The odds of the coming matches follow all that was played, but tell no result.
        phone.add_style_tag(content=".fixtures .preview { display: none }")
        hidden.add(tuple(phone.evaluate(CARDS)))
    assert (len(shown), len(hidden)) == (3, 1)


def test_decisions_news_and_fixtures_stay_unless_they_tell_a_result(showcase, phone, tmp_path):
    root = until(showcase, "02", "league-02", tmp_path / "league")
    awarded = {"home": "ost", "away": "sued", "score": "7:0", "awarded": True, "reason": "Nicht angetreten"}
    fine = {"club": "nord", "money": -1000, "reason": "Bengalos im Block"}
    matchday = {"seed": "x", "entered": [awarded], "corrections": [fine]}
    write(root, "seasons/02/matchdays/league-02/matchday.yaml", matchday)
    write(root, "content/news/2031-08-17-debakel.md", "# Debakel für Südheide\n")
    address = home_page(root, tmp_path / "site")
    phone.goto(address)
    telling, harmless = ("7:0", "Debakel"), ("Bengalos im Block", "Anpfiff", "–:–")
    assert all(words in phone.inner_text("main") for words in (*telling, *harmless))
    hide(phone, address)
    assert [words for words in (*telling, *harmless) if words in phone.inner_text("main")] == [*harmless]
    phone.evaluate(AXE_SCRIPT)
    assert not phone.evaluate(AXE, False)


def test_an_older_ticker_does_not_hide_what_has_been_watched(site, phone):
    def is_hidden_after(entry):
        phone.goto((site / f"seasons/02/{entry}/ticker.html").as_uri())
        phone.click(".to-end")
        phone.goto((site / "index.html").as_uri())
        return phone.is_visible("#hidden-results")

    hide(phone, (site / "index.html").as_uri())
    assert [is_hidden_after(entry) for entry in ("league-01", "cup-1", "league-02")] == [True, False, False]


@pytest.mark.parametrize("name", ["site", "results_site"])
def test_the_tickers_scoreboard_has_the_shoot_out_once_it_has_begun(name, showcase, request, phone):
    season, entry, match = next(
        (season.id, played.id, match)
        for season in open_league(showcase).history.seasons
        for played in season.played
        for match in played.matches
        if match.home.shootout is not None
    )
    phone.clock.install()
    phone.goto((request.getfixturevalue(name) / f"seasons/{season}/{entry}/ticker.html").as_uri())
    board = phone.locator(f".pairing[data-home={match.home.club}] .score")
    phone.click(".run")
    phone.clock.run_for(175_000)
    assert not board.locator("small").count()
    phone.click(".to-end")
    scores = [f"{match.home.goals}:{match.away.goals}", f"{match.home.shootout}:{match.away.shootout}"]
    assert re.findall(r"\d+:\d+", board.inner_text()) == scores
    phone.click(".run")
    assert board.inner_text() == "0:0"
