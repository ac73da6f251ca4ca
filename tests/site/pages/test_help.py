"""The managers' help page."""

import html
import re

import pytest

from tests.site.pages.built import build, pages, text
from tests.support import append

SEALING, PROPOSALS = "Your key for sealed orders", "“Improve” proposes"


def test_it_tells_only_of_what_the_league_uses(united, new_league, tmp_path):
    league = new_league(clubs=2)
    site = build(league, tmp_path / "plain")
    assert PROPOSALS in text(site, "help.html") and SEALING not in text(site, "help.html")
    assert "Help for managers" in text(site, "join.html")
    assert 'href="../../help.html"' in pages(site)["clubs/brummbach/order.html"]
    append(league / "league.yaml", "proposals: false\n")
    united(league, "gm", "sealing", "--state", "on", "--yes")
    shown = text(build(league, tmp_path / "sealed"), "help.html")
    assert SEALING in shown and PROPOSALS not in shown


@pytest.mark.parametrize("language", ["de", "en"])
def test_its_example_is_understood_and_the_buttons_that_it_names_exist(united, tmp_path, language):
    league = tmp_path / "league"
    united(tmp_path, "init", league, "--clubs", 2, "--seed", "test", "--language", language)
    united(league, "play")
    united(league, "gm", "sealing", "--state", "on", "--yes")
    site = build(league, tmp_path / "site")
    built = pages(site)
    example = html.unescape(re.search("<pre>(.*)</pre>", built["help.html"], re.S)[1])
    united(league, "orders", "add", "-", "--club", "brummbach", input=example)
    (stored,) = league.glob("inbox/**/brummbach.yaml")
    assert "effort: 4" in stored.read_text(encoding="utf-8")
    named = re.findall("[„“](.+?)[“”]", text(site, "help.html"))
    tools = built["clubs/brummbach/order.html"] + built["clubs/brummbach/plan.html"]
    assert len(named) > 5
    assert [label for label in named if f">{label}" not in tools] == []
