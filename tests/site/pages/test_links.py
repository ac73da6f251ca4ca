"""Every link leads somewhere, from any sub-path and from disk; feeds and calendars can be read."""

import posixpath
import re
from datetime import UTC, datetime
from html import unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import feedparser
import pytest
import vobject

from generator.league import open_league
from generator.site.contents import render_site
from tests.site.pages.built import files, main_text, pages
from tests.site.pages.showcase import BASE_URL, write, write_league

pytestmark = pytest.mark.slow

EVERY_SITE = ["demo_site", "site", "results_site", "fresh_site", "entered_site", "divisions_site"]
ADDRESS = re.compile(r'<(\w+)\b[^<>]*? (?:href|src|action)="([^"]*)"')


@pytest.mark.parametrize("name", EVERY_SITE)
def test_every_link_is_relative_and_names_a_file_and_an_anchor_that_exist(name, request):
    site = request.getfixturevalue(name)
    known, html = set(files(site)), pages(site)
    anchors = {path: re.findall(r' id="([^"]*)"', text) for path, text in html.items()}
    broken, linked = set(), {"index.html"}
    market = (site / "clubs/plan-data.js").read_text(encoding="utf-8")
    for path, text in html.items():
        assert len(anchors[path]) == len(set(anchors[path])), path
        for tag, address in set(ADDRESS.findall(re.sub(r'<link rel="canonical"[^>]*>', "", text))):
            if tag == "a" and re.match("https?:|mailto:", address):
                continue
            file, _hash, anchor = unquote(unescape(address)).partition("#")
            file = file.partition("?")[0]
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), file)) if file else path
            linked.add(target)
            if anchor.startswith("try="):  # the planner's scripts look him up
                anchor = "" if f'"id":"{anchor.removeprefix("try=")}"' in market else anchor
            if target not in known or (anchor and anchor not in anchors[target]):
                broken.add((path, address))
    assert not sorted(broken)[:10]
    assert not [path for path in html if path not in linked and not path.startswith("players/")]


@pytest.mark.parametrize("name", EVERY_SITE)
def test_no_page_is_empty_or_shows_the_insides_of_the_program(name, request):
    for path, html in pages(request.getfixturevalue(name)).items():
        assert html.count("<h1") == 1, path
        assert len(main_text(html)) > 40, path
        assert not re.search(r"<(tbody|ol|dl|ul class=\"\w+\")[^>]*>\s*</(tbody|ol|dl|ul)>", html), path
        assert not re.search(r">None<|\bUndefined|Message\(|\{\w+(:\w+)?\}", main_text(html)), path


def test_styles_load_nothing_from_another_host(site):
    for path, css in files(site, "*.css").items():
        assert not re.search(rb"@import|url\((?![\"']?data:)", css), path


def test_a_report_with_its_styles_scripts_and_crests_weighs_under_100_kb(demo_site):
    path, html = max(
        ((p, h) for p, h in pages(demo_site).items() if "-vs-" in p), key=lambda page: len(page[1])
    )
    loaded = {address for tag, address in ADDRESS.findall(html) if tag != "a" and "//" not in address}
    parts = [(demo_site / path).parent / address for address in loaded if not address.endswith(".xml")]
    assert any(part.suffix == ".css" for part in parts)
    assert len(html.encode()) + sum(part.stat().st_size for part in parts) < 100_000


def test_the_feed_has_the_dated_entries_and_news_latest_first(site):
    feed = feedparser.parse((site / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version, feed.feed.title) == (False, "atom10", "Schauliga")
    assert [entry.title for entry in (feed.entries[0], feed.entries[-1])] == [
        "1. Pokalrunde · Saison 2",
        "Anpfiff",
    ]
    assert feed.feed.updated == "2031-08-23T15:30:00+02:00"
    for entry in feed.entries:
        for address in (entry.link, *re.findall('href="([^"#]*)', entry.content[0].value)):
            assert (site / address.removeprefix(BASE_URL).partition("#")[0]).is_file()


def test_a_calendar_has_the_matches_and_the_deadlines_to_come(site):
    events = vobject.readOne((site / "clubs/ost/calendar.ics").read_text(encoding="utf-8")).vevent_list
    starts = {event.summary.value: event.dtstart.value for event in events}
    assert starts["FC Ostertal – Wacker Westerbüll (3. Spieltag)"] == datetime(2031, 9, 6, 13, 30, tzinfo=UTC)
    assert starts["Abgabeschluss: Winterpause"] == datetime(2031, 8, 28, 18, tzinfo=UTC)
    assert len({event.uid.value for event in events}) == len(events)


def test_the_demo_has_a_feed_a_sitemap_and_a_calendar_per_club(demo, demo_site):
    history = open_league(demo).history
    feed = feedparser.parse((demo_site / "feed.xml").read_bytes())
    assert feed.entries and not feed.bozo
    listed = {element.text for element in ElementTree.parse(demo_site / "sitemap.xml").iterfind(".//{*}loc")}
    assert listed == {history.league.base_url + path for path in pages(demo_site)}
    for row in history.current.table:
        assert vobject.readOne(
            (demo_site / f"clubs/{row.club}/calendar.ics").read_text(encoding="utf-8")
        ).vevent


def test_without_base_url_what_needs_one_is_left_out_with_a_notice(tmp_path):
    root = write_league(tmp_path / "league", played=False, base_url=None)
    [notice] = render_site(root, open_league(root).history, tmp_path / "site")
    assert (notice.file, notice.fatal, "no feed" in notice.message.text) == ("league.yaml", False, True)
    assert not files(tmp_path / "site", "*.xml")
    assert not any("og:url" in html for html in pages(tmp_path / "site").values())


def test_undated_entries_and_news_stay_out_of_feeds_and_calendars(tmp_path):
    root = write_league(tmp_path / "league", played=False)
    write(root, "seasons/01/calendar.yaml", [{"id": "league-01", "matches": [["nord", "ost"]]}])
    write(root, "seasons/01/matchdays/league-01/matchday.yaml", {"seed": "x"})
    write(root, "content/news/undated.md", "# Whenever\n")
    render_site(root, open_league(root).history, tmp_path / "site")
    feed = feedparser.parse((tmp_path / "site/feed.xml").read_bytes())
    assert [entry.title for entry in feed.entries] == ["Anpfiff"]
    assert not files(tmp_path / "site", "*.ics")


def test_the_home_page_and_the_order_form_give_a_cup_round_one_name(united, new_league):
    league = new_league(clubs=4)
    while open_league(league).unplayed[0].id != "cup-1":
        united(league, "autoplay", "--matchdays", 1)
    united(league, "build")
    for page in ("index.html", "clubs/brummbach/order.html", "clubs/brummbach/plan.html"):
        text = (league / "site" / page).read_text(encoding="utf-8")
        assert "Cup round 1" in text and "Cup: Semi-finals" not in text, page
