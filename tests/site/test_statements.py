"""A manager's statement, from the order to the site and the forum, and struck again."""

import html
import json
import re
import xml.etree.ElementTree as ET

import markdown
import pytest

from generator.league import open_league
from tests.fixtures.beacon import ORDER
from tests.support import append, edit, files_of, write

WORDS = "Lachsack"
HOSTILE = f'{WORDS} [b]*x*_y_ <script>alert(1)</script> [url=u](u) &amp; `z` {{{{ 7*7 }}}} {{club}} "so"'
STATEMENT = f"statement: {json.dumps(HOSTILE)}\n"
STRUCK = "The GM has struck this statement."


def holding(folder):
    """The files that hold the statement, without the inbox and git's own."""
    found = (path for path, data in files_of(folder).items() if WORDS.encode() in data)
    return {path for path in found if not path.startswith(("inbox/", ".git/"))}


def strike(united, league, club, *more):
    return united(league, "gm", "strike", "--club", club, "--yes", *more).out


@pytest.mark.slow
@pytest.mark.parametrize("disclosure", ["full", "results"])
def test_it_appears_as_text_once_played_and_only_then_and_can_be_struck(gm, united, disclosure):
    home, away = gm.matches[0]
    gm.change("league.yaml", disclosure=disclosure, base_url="https://example.org/liga")
    gm.calendar(lambda entries: entries[1].update(date="2030-01-06"))
    gm.write(f"inbox/01/league-01/{home}.yaml", ORDER % 2 + "standing: true\n" + STATEMENT)
    gm("lock")
    gm("build")
    assert holding(gm.root) == set()
    assert WORDS not in gm("post").out + gm("status").text + gm("post", "--reminder").out

    gm.drand.reach(gm.locks()[0].terms.round)
    told = gm("play").out
    assert HOSTILE in told and "united gm strike" in told
    posts = [gm("post", *flags).out for flags in ((), ("--no-scores",), ("--format", "markdown"))]
    gm("play", "--seed", "next", "--yes")  # with the standing order
    gm("build")
    entry, report = "site/seasons/01/league-01/index.html", f"site/seasons/01/league-01/{home}-vs-{away}.html"
    assert holding(gm.root) == {entry, report, "site/feed.xml", gm.path(f"orders/{home}")}
    feed = "".join(ET.parse(gm.root / "site/feed.xml").getroot().itertext())
    pages = [(gm.root / path).read_text(encoding="utf-8") for path in (entry, report)]
    for page in (*pages, feed, markdown.markdown(posts[2])):
        assert HOSTILE in html.unescape(page) and "<script>alert" not in page and "Anna" in page
    for bbcode in posts[:2]:
        assert f"{WORDS} ［b］*x*_y_ ＜script＞" in bbcode and "[url=u]" not in bbcode

    digests = open_league(gm.root).history.digests
    strike(united, gm.root, home)
    assert STRUCK in gm.page() and holding(gm.root) == set()
    assert WORDS not in gm("post", "league-01").out
    assert open_league(gm.root).history.digests == digests
    gm("verify", "--strict", gm.locks()[0].terms.orders[home])
    assert "no played entry has a statement" in gm("gm", "strike", "--club", home, status=1).err


def test_striking_twice_does_not_go_on_to_an_earlier_statement(united, league):
    for words in ("Gut Kick!", WORDS):
        write(league / "inbox/brummbach.yaml", f"statement: {words}\n")
        united(league, "play", "--seed", words, "--yes")
    assert WORDS in strike(united, league, "brummbach")
    united(league, "gm", "strike", "--club", "brummbach", "--yes", status=2)
    assert "Gut Kick!" in strike(united, league, "brummbach", "--entry", "league-01")


@pytest.mark.slow
def test_in_a_break_of_a_finished_season_it_has_the_manager_of_that_day(united, new_league):
    league = new_league(played=0)
    append(league / "league.yaml", "base_url: https://example.org/liga\n")
    edit(league / "seasons/01/calendar.yaml", "id: preseason", "id: preseason, date: 2030-01-01")
    append(league / "seasons/01/clubs/brummbach.yaml", "manager: Kim\n")
    write(league / "inbox/brummbach.yaml", STATEMENT)
    united(league, "play", "--seed", "a", "--yes")
    united(league, "gm", "manager", "--club", "brummbach", "--name", "Robin", "--reason", "moved", "--yes")
    united(league, "autoplay")
    united(league, "season", "next")
    united(league, "build")
    page = league / "site/seasons/01/preseason/index.html"
    assert holding(league / "site") == {"seasons/01/preseason/index.html", "feed.xml"}
    assert re.search("<figcaption>(\\w+)", page.read_text(encoding="utf-8"))[1] == "Kim"
    assert "Kim (SV Brummbach)" in strike(united, league, "SV Brummbach", "--entry", "01/preseason")
    united(league, "build")  # on top of the cached season
    assert holding(league) == set() and STRUCK in page.read_text(encoding="utf-8")
    united(league, "verify", "--strict")


@pytest.mark.slow
def test_a_lock_that_reveals_orders_repeats_no_statement(gm, united):
    home, other = (pair[0] for pair in gm.matches)
    for club in (home, other):
        gm.write(f"inbox/01/league-01/{club}.yaml", ORDER % 2 + STATEMENT)
    gm("lock")
    gm("lock", "--withdraw", "a typo")
    gm.deadline("league-01", "2030-01-09 18:00")
    gm("lock")
    gm("gm", "postpone", "--club", home, "--after", "league-01", "--reason", "snow", "--yes")
    gm.drand.reach(gm.locks()[-1].terms.round)
    gm("play")
    assert gm.locks()[-1].withheld
    for club in (home, other):
        strike(united, gm.root, club)
    gm("play", "--seed", "x", "--yes")  # the postponed match, which reveals the whole orders
    assert "effort: 2" in gm.page() and home in gm.locks()[-1].orders
    assert holding(gm.root) == set()
    gm("verify", "--strict")


@pytest.mark.slow
def test_a_strike_outlasts_a_sealed_entry_that_was_also_played_elsewhere(
    sealed_gm, united, git, remote, tmp_path
):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    gm.paste(gm.text(a, order=ORDER % 1 + STATEMENT), gm.text(b, order="statement: Gut Kick!\n"))
    gm("lock")
    gm("publish", "--remote", remote)
    gm("build")
    assert holding(gm.root) == set()
    for name in ("workflow", "laptop"):
        git(tmp_path, "clone", remote, name)
    gm.drand.reach(gm.locks()[0].terms.round)
    united(tmp_path / "workflow", "play", "--if-due")
    united(tmp_path / "workflow", "publish")
    assert HOSTILE in united(tmp_path / "laptop", "sync").out
    assert "published already" in strike(united, tmp_path / "laptop", b)

    gm("play")
    assert "published already" not in strike(united, gm.root, a)
    gm("publish")
    said = united(tmp_path / "laptop", "publish").out  # on top of the other strike
    assert "Published." in said
    gm("sync")
    assert holding(gm.root) == set() and gm.page().count(STRUCK) == 2
    gm("verify", "--strict")


@pytest.mark.slow
@pytest.mark.usefixtures("terminal")
def test_one_that_is_struck_before_publishing_never_reaches_the_repository(gm, united, git, remote):
    gm("publish", "--remote", remote)
    gm.write(f"inbox/01/league-01/{gm.clubs[0]}.yaml", ORDER % 2 + STATEMENT)
    gm("play", "--seed", "x", "--yes")
    assert HOSTILE in gm("status").out
    asked = gm("publish", input="n\n").out
    assert HOSTILE in asked and "Nothing was published." in asked
    strike(united, gm.root, gm.clubs[0])
    assert WORDS not in gm("status").out + gm("publish").out
    history = git(remote, "log", "--patch")
    assert "(struck)" in history and WORDS not in history


@pytest.mark.browser
def test_the_desk_shows_it_before_publishing_and_strikes_it(gm, git, remote, visit):
    gm("publish", "--remote", remote)
    gm.write(f"inbox/01/league-01/{gm.clubs[0]}.yaml", ORDER % 2 + STATEMENT)
    gm("play", "--seed", "x", "--yes")
    desk = visit(gm.root)
    assert HOSTILE in desk.text
    desk.click("Strike a statement")
    desk.fill(club=gm.clubs[0])
    assert HOSTILE in desk.click("Show the effect")
    desk.click("Write it")
    assert WORDS not in desk.open().text and holding(gm.root) == set()
