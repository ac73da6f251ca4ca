"""The odds on the site."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from generator.storage.yaml_editor import with_key

PAGE = "site/seasons/01/odds.html"


def pages(root):
    return {
        path.relative_to(root).as_posix(): path.read_text("utf-8") for path in root.glob("site/**/*.html")
    }


def reports(site):
    """A coming match has a preview at the same address, but only a played entry has a ticker."""
    played = {path.removesuffix("/ticker.html") for path in site}
    return {path: text for path, text in site.items() if "-vs-" in path and path.rpartition("/")[0] in played}


@pytest.mark.slow
def test_a_running_season_has_odds_previews_a_forecast_and_luck(united, new_league):
    root = new_league(clubs=4, played=3)
    united(root, "build")
    site = pages(root)
    assert reports(site) and all(
        'id="odds"' in text and text.count(' came"') == 1 for text in reports(site).values()
    )
    assert site["site/seasons/01/league-06/index.html"].count("· draw") == 2
    previews = [text for path, text in site.items() if "-vs-" in path and "/league-06/" in path]
    assert [text.count('id="odds"') for text in previews] == [1, 1]
    assert all(
        f'id="{name}"' in site[PAGE] for name in ("title-race", "cup-race", "every-rank", "luck", "method")
    )
    united(root, "build")
    assert pages(root) == site
    united(root, "autoplay")
    united(root, "build")
    later = pages(root)
    assert 'id="luck"' in later[PAGE] and 'id="forecast"' not in later[PAGE]
    section = re.compile(r'(?s)<section id="odds">.*?</section>')
    assert all(
        section.search(text)[0] == section.search(later[path])[0] for path, text in reports(site).items()
    )


def test_under_disclosure_results_only_previews_and_the_forecast_remain(united, new_league):
    root = new_league(clubs=4, played=3)
    file = root / "league.yaml"
    file.write_text(
        with_key(file.read_text("utf-8"), "league.yaml", "disclosure", "results"), encoding="utf-8"
    )
    united(root, "build")
    site = pages(root)
    assert reports(site) and not any('id="odds"' in text for text in reports(site).values())
    assert 'id="forecast"' in site[PAGE] and 'id="luck"' not in site[PAGE]
    assert "· draw" in site["site/seasons/01/league-06/index.html"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_are_accessible_and_fit_a_phone(united, new_league, browser, scheme):
    root = new_league(clubs=6, played=8, language="de")
    united(root, "build")
    page = browser.new_page(viewport={"width": 360, "height": 740}, color_scheme=scheme)
    for path in (root / PAGE, min(root.glob("site/seasons/01/league-02/*-vs-*"))):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    page.close()


def test_a_league_with_entered_results_alone(united, tmp_path):
    files = {
        "league.yaml": "format: 1\ntitle: Old\nlanguage: en",
        "seasons/01/season.yaml": "title: One",
        "seasons/01/calendar.yaml": "[{id: league-01, matches: [[a, b]]}, {id: league-02, matches: [[b, a]]},"
        " {id: cup-1}, {id: cup-2}]",
        "seasons/01/clubs/a.yaml": "name: A <b>",
        "seasons/01/clubs/b.yaml": "name: B",
        "seasons/01/clubs/c.yaml": "{name: Amateurs, amateur: true}",
        "seasons/01/matchdays/league-01/matchday.yaml": "entered: {home: a, away: b, score: 2:1, reason: x}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    united(tmp_path, "build")
    site = pages(tmp_path)
    assert all(
        text in site[PAGE]
        for text in ("No squads are known", "has been rolled here", "Amateurs", "A &lt;b&gt;")
    )
    assert "A <b>" not in site[PAGE]
    assert "· draw" in site["site/seasons/01/league-02/index.html"]
    assert "has no squad yet" in united(tmp_path, "odds", "a", status=1).err
