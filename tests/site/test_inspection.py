"""`check` finds in the running season and a summary of the others all that it finds in the whole site."""

import re
import shutil

import pytest

from generator.league import FinishedSeason, open_league
from generator.site.contents import all_pages, open_site
from generator.site.inspection import site_problems
from generator.storage.cache import Cache
from tests.support import append, write

GONE = "amselwinkel"


@pytest.fixture(scope="module")
def three_seasons(united, tmp_path_factory):
    """Only the first two have dates. A club leaves after each of them."""
    root = tmp_path_factory.mktemp("three-seasons")
    united(root, "init", ".", "--clubs", 4, "--seed", "past", "--start", "2030-01-05")
    append(root / "league.yaml", "base_url: https://example.org/\n")
    for leaving, joining in ((GONE, "Neustadt"), ("brummbach", "Altdorf")):
        united(root, "autoplay")
        united(root, "season", "next", "--leave", leaving, "--join", joining)
    calendar = root / "seasons/03/calendar.yaml"
    write(calendar, re.sub(r",?\s+(date|deadline): [^,}\n]*", "", calendar.read_text(encoding="utf-8")))
    return root


@pytest.fixture
def root(three_seasons, tmp_path):
    return shutil.copytree(three_seasons, tmp_path / "league")


def addresses_of(root):
    return {page.path for page in all_pages(open_site(root, open_league(root).history))}


def dead_among(root, addresses):
    """Links to each address, and gives those that `check` calls dead."""
    links = [f"[x](../../{address})" for address in sorted(addresses)]
    write(root / "content/news/links.md", "\n\n".join(["# Links", *links]))
    problems = site_problems(open_league(root))
    assert problems == site_problems(open_league(root, use_cache=False))
    return {problem.message.args["link"].removeprefix("../../") for problem in problems}


def test_a_link_is_dead_just_when_the_whole_site_lacks_its_page(united, root):
    write(root / f"content/clubs/{GONE}.md", "They have left.\n")
    assert dead_among(root, []) == set()
    at_first = addresses_of(root)
    assert {"feed.xml", f"clubs/{GONE}/calendar.ics"} <= at_first
    never = {"clubs/neustadt/calendar.ics", f"clubs/{GONE}/order.html", "seasons/02/league-01/index.png"}
    assert dead_among(root, at_first | never) == never
    united(root, "autoplay", "--matchdays", 1)
    later = addresses_of(root)
    assert dead_among(root, at_first | later) == at_first - later
    united(root, "undo")
    assert dead_among(root, at_first | later) == later - at_first != set()


def test_the_crest_of_a_club_that_has_left_is_checked(root):
    assert site_problems(open_league(root)) == []
    write(root / f"content/crests/{GONE}.png", "no picture")
    assert [problem.file for problem in site_problems(open_league(root))] == [f"content/crests/{GONE}.png"]


def test_an_own_template_is_tried_on_the_finished_seasons(root):
    assert site_problems(open_league(root)) == []
    write(root / "themes/default/templates/review.html", "{{ nonsense }}")
    assert [problem.line for problem in site_problems(open_league(root))] == [1]


def test_check_after_a_change_unpacks_no_finished_season(united, root, monkeypatch):
    united(root, "check")
    united(root, "autoplay", "--matchdays", 2)
    write(root / "content/news/a.md", "# A\n\n[B](../../seasons/01/table.html) [C](../../none.html)\n")
    monkeypatch.delattr(FinishedSeason, "history")
    dead, _count = united(root, "check").out.splitlines()
    assert dead.startswith("content/news/a.md:3") and "none.html" in dead


def test_without_the_cache_nothing_is_kept(root):
    shutil.rmtree(Cache(root).folder)
    assert site_problems(open_league(root, use_cache=False)) == []
    assert not Cache(root).exists()
