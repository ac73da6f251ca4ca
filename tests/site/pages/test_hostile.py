"""Names stay text in every kind of file, and nothing is written outside the site."""

import csv
import io
import json
import re
import shutil
from html.parser import HTMLParser
from xml.etree import ElementTree

import feedparser
import pytest
import vobject
from openpyxl import load_workbook

from generator.importer.template import template_bytes
from generator.league import open_league
from generator.model.message import LeagueError
from generator.site.contents import league_pages, open_site, season_pages, write_pages
from generator.site.context import Page
from tests.site.pages.built import HOSTILE, build, files, pages
from tests.site.pages.showcase import write


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.harm, self.script = "", [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.script = tag == "script" and "json" not in dict(attrs).get("type", "")
        self.harm += [pair for pair in attrs if pair[0].startswith("on") or "javascript:" in (pair[1] or "")]

    def handle_endtag(self, tag):
        self.script = False

    def handle_data(self, data):
        self.text += data
        self.harm += [data] if self.script and "alert" in data else []


def test_pages_show_the_names_as_text(hostile_site):
    parsed = {path: Parsed(html) for path, html in pages(hostile_site).items()}
    assert not {path: page.harm for path, page in parsed.items() if page.harm}
    for path in (
        "index.html",
        "clubs/nord/index.html",
        "decisions.html",
        "seasons/01/table.html",
        "seasons/01/winter/index.html",
    ):
        assert all(name in parsed[path].text for name in HOSTILE)
    assert parsed["news/2030-09-01-x/index.html"].text.lstrip().startswith("{{ 7*7 }}")


def test_crests_show_the_names_as_text(hostile_site):
    crests = [ElementTree.fromstring(svg) for svg in files(hostile_site, "crest.svg").values()]
    assert {crest.findtext("{*}title") for crest in crests} > set(HOSTILE)
    assert not any(crest.find(".//{*}script") is not None for crest in crests)


def test_the_feed_shows_the_names_as_text(hostile_site):
    feed = feedparser.parse((hostile_site / "feed.xml").read_bytes(), sanitize_html=False)
    assert (feed.bozo, feed.feed.title, feed.feed.title_detail.type) == (False, HOSTILE[0], "text/plain")
    parsed = Parsed("".join(entry.content[0].value for entry in feed.entries))
    assert not parsed.harm
    assert all(name in parsed.text for name in HOSTILE)


def test_calendars_show_the_names_as_text(hostile_site):
    calendar = vobject.readOne((hostile_site / "clubs/nord/calendar.ics").read_text(encoding="utf-8"))
    summaries = " ".join(event.summary.value for event in calendar.vevent_list)
    assert all(name in summaries for name in HOSTILE)


def test_the_search_index_is_nothing_but_data(hostile_site):
    script = (hostile_site / "search-index.js").read_text(encoding="utf-8")
    items = json.loads(script.removeprefix("window.SEARCH_INDEX=").removesuffix(";\n"))
    assert {title for kind, title, _text, _address in items if kind == "player"} >= set(HOSTILE)
    assert "<" not in script


def test_no_cell_of_a_csv_file_is_a_formula(hostile_site):
    cells = {
        cell
        for content in files(hostile_site, "*.csv").values()
        for row in csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
        for cell in row
    }
    assert cells > {*HOSTILE[:3], "'=1+1"}
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    assert all(cell[1:].replace(",", "").isdigit() for cell in cells if cell.startswith("-"))


@pytest.mark.slow
def test_no_name_of_any_kind_is_a_formula_in_any_spreadsheet(two_divisions, tmp_path):
    root = shutil.copytree(two_divisions, tmp_path / "league")
    names = "Premier|Summer Trophy|Nerves of ice|Old Boys|Bacher Kickers|Nobody came|A gift|Season 8|Aue Hahn"
    for path in root.rglob("*.yaml"):
        write(root, path, re.sub(names, r"'=SUM(1,2) \g<0>'", path.read_text(encoding="utf-8")))
    site = open_site(root, open_league(root).history)
    every = [*season_pages(site, site.seasons[0]), *league_pages(site)]
    cells = set()
    for page in every:
        if page.path.endswith(".csv"):
            cells.update(*csv.reader(io.StringIO(page.render())))
    assert any(cell.startswith("'=SUM(1,2) Summer Trophy") for cell in cells)
    assert not [cell for cell in cells if cell.startswith("=")]
    order = next(page.render() for page in every if page.path == "clubs/aue/order.xlsx")
    for workbook in (order, template_bytes(root, "en")):
        kinds = set()
        for sheet in load_workbook(io.BytesIO(workbook)):
            kinds |= {cell.data_type for row in sheet for cell in row if "SUM(1,2)" in str(cell.value)}
        assert kinds == {"s"}


@pytest.mark.parametrize(
    "path", ["../x.html", "/x.html", "a/../../x.html", "..\\x.html", "c:x.html", "Index.html"]
)
def test_a_page_cannot_leave_the_folder_or_replace_another(path, tmp_path):
    with pytest.raises(LeagueError):
        write_pages([Page("index.html", lambda: "home"), Page(path, lambda: "x")], tmp_path / "site")
    assert files(tmp_path) == {}


@pytest.mark.slow
def test_names_of_competitions_and_abilities_stay_text(two_divisions, tmp_path):
    root = shutil.copytree(two_divisions, tmp_path / "league", ignore=shutil.ignore_patterns("08"))
    for path in root.rglob("*.yaml"):
        names = "Premier|Second|Summer Trophy|Nerves of ice|Old Boys|Bacher Kickers|Flooded|Nobody came"
        write(
            root,
            path,
            re.sub(names, lambda name: f"'{HOSTILE[1]} {name[0]}'", path.read_text(encoding="utf-8")),
        )
    parsed = {path: Parsed(html) for path, html in pages(build(root, tmp_path / "site")).items()}
    assert not {path: page.harm for path, page in parsed.items() if page.harm}
    for path in (
        "decisions.html",
        "history/index.html",
        "seasons/07/cup-preseason.html",
        "players/07-aue-13.html",
    ):
        assert HOSTILE[1] in parsed[path].text
