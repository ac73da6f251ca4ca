"""Sites that several tests read, each built once."""

import pytest

from tests.site.built import HOSTILE, build
from tests.site.showcase import write, write_league


@pytest.fixture(scope="session")
def showcase(tmp_path_factory):
    return write_league(tmp_path_factory.mktemp("showcase"))


@pytest.fixture(scope="session")
def site(showcase, tmp_path_factory):
    return build(showcase, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def secretive(tmp_path_factory):
    return write_league(tmp_path_factory.mktemp("secretive"), disclosure="results", language="en")


@pytest.fixture(scope="session")
def results_site(secretive, tmp_path_factory):
    return build(secretive, tmp_path_factory.mktemp("results"))


@pytest.fixture(scope="session")
def hostile_site(tmp_path_factory):
    root = write_league(tmp_path_factory.mktemp("hostile"), names=HOSTILE)
    markdown = (
        "# {{ 7*7 }} <img src=x onerror=alert(1)>\n\n<script>alert(1)</script>\n\n[a](javascript:alert(1))\n"
    )
    write(root, "content/news/2030-09-01-..-x.md", markdown)
    write(root, "content/clubs/ost.md", markdown)
    return build(root, root / "site")


@pytest.fixture(scope="session")
def fresh_site(tmp_path_factory):
    """Before the first entry, and without a base_url."""
    root = write_league(tmp_path_factory.mktemp("fresh"), played=False, base_url=None)
    return build(root, root / "site")


@pytest.fixture(scope="session")
def entered_site(tmp_path_factory):
    """Nothing but names and scores: no squad, seed, date or news."""
    root = tmp_path_factory.mktemp("entered")
    write(root, "league.yaml", {"format": 1, "title": "Moved in", "language": "en", "disclosure": "results"})
    write(root, "seasons/01/season.yaml", {"title": "Season 1"})
    pairings = [("a", "b", "2:1"), ("b", "c", "0:0"), ("c", "a", "1:3")]
    calendar = [{"id": f"league-0{n}", "matches": [list(pair[:2])]} for n, pair in enumerate(pairings, 1)]
    write(root, "seasons/01/calendar.yaml", calendar)
    for number, (home, away, score) in enumerate(pairings, 1):
        write(root, f"seasons/01/clubs/{home}.yaml", {"name": f"Club {home.upper()}"})
        entered = [{"home": home, "away": away, "score": score, "reason": "by hand", "home_yellow": 2}]
        write(root, f"seasons/01/matchdays/league-0{number}/matchday.yaml", {"entered": entered})
    return build(root, root / "site")


@pytest.fixture(scope="session")
def demo_site(demo, tmp_path_factory):
    return build(demo, tmp_path_factory.mktemp("demo"))
