"""Divisions, groups and a league's own past and clubs, as the pages show them."""

import io
import json
import re
import shutil
from base64 import b64decode

import pytest
from PIL import Image, PngImagePlugin

from generator.league import open_league
from generator.model.history import Fixtures
from generator.model.rules import MONEY_OFF
from generator.site.build import build as build_in_parts
from generator.site.contents import open_site
from generator.site.inspection import site_problems
from tests.site.pages.built import build, differing, files, main_text, pages, text
from tests.site.pages.showcase import write, write_league
from tests.site.pages.two_divisions import LEAGUE, LOWER, PRESEASON, TOP


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (
            "seasons/07/league-02/index.html",
            "FC Grund – FC Hain is cancelled and does not count. Reason: Flooded",
        ),
        ("seasons/07/league-02/grund-vs-hain.html", "is cancelled and does not count"),
        ("seasons/07/league-03/feld-vs-hain.html", "counts as a defeat for both clubs. Reason: Nobody came"),
        ("seasons/07/league-03/aue-vs-dorf.html", "The GM awarded this match"),
        ("seasons/07/league-03/aue-vs-dorf.html", "Premier · Season 7"),
        ("seasons/07/cup-preseason-1/index.html", "Summer Trophy"),
        ("seasons/07/cup-preseason.html", "Through to the next round"),
        ("seasons/07/scorers.html", "Goals: Second"),
        ("history/index.html", "Season 6 Champions FC Aue Cup winners Old Boys"),
        ("clubs/aue/index.html", "Champions · Season 6"),
        ("clubs/aue/index.html", "Nerves of ice"),
        ("players/07-aue-13.html", "12 Abilities Nerves of ice"),
        ("seasons/07/clubs/aue/index.html", "Bonus for a win"),
        ("seasons/08/cup-playoff.html", "The final tables will say who meets."),
        ("clubs/bach/index.html", "Formerly FC Bach"),
        ("decisions.html", "FC Bach is renamed Bacher Kickers. Reason: A merger"),
    ],
)
def test_the_page_says(divisions_site, path, words):
    assert words in text(divisions_site, path)


@pytest.mark.parametrize(
    ("file", "clubs", "zones"),
    [
        ("table.html", TOP, ["", "", "playoff-down", "relegation"]),
        ("division-2.html", LOWER, ["promotion", "playoff-up", "", ""]),
    ],
)
def test_a_division_has_its_own_tables_with_zones(divisions_site, file, clubs, zones):
    html = pages(divisions_site)[f"seasons/07/{file}"]
    assert re.findall(r'class="rank(?: zone )?([\w-]*)"', html)[:4] == zones
    assert set(re.findall(r'clubs/(\w+)/index.html"><img', html)) == set(clubs)


def test_the_history_names_who_went_up_and_down(two_divisions, divisions_site):
    season = open_league(two_divisions).history.seasons[0]
    up, down = re.search(
        "Promoted: (.*) Relegated: (.*?) Top", text(divisions_site, "history/index.html")
    ).groups()
    assert season.moves
    for move in season.moves:
        assert season.state.clubs[move.club].name in (up if move.target == "league" else down)


def test_a_preseason_cup_leaves_no_trace(two_divisions, divisions_site):
    history = open_league(two_divisions).history
    site = open_site(two_divisions, history)
    counted = [played for played in history.seasons[0].played if played.id not in PRESEASON]
    goals = sum(len(side.scorers or ()) for each in counted for match in each.matches for side in match.sides)
    youth = sum(
        g.who.youth for each in counted for m in each.matches for s in m.sides for g in s.scorers or ()
    )
    assert (
        sum(stint.goals for career in site.careers.values() for stint in career.stints.values())
        == goals - youth
    )
    for path, html in pages(divisions_site).items():
        if re.match("players/|history/(records|hall)|seasons/../scorers", path):
            assert "Summer Trophy" not in main_text(html), path


def test_a_preview_knows_meetings_that_left_no_trace(two_divisions, divisions_site):
    season = open_league(two_divisions).current
    met = [{match.home.club, match.away.club} for played in season.played for match in played.matches]
    coming = [(entry, *pair) for entry in LEAGUE for pair in season.fixtures.get(entry, Fixtures()).pairings]
    assert any({home, away} in met for _entry, home, away in coming)
    for entry, home, away in coming:
        preview = text(divisions_site, f"seasons/08/{entry}/{home}-vs-{away}.html")
        assert ("Season 8, Summer Trophy" in preview) == ({home, away} in met)


def test_a_preview_shows_the_form_of_the_clubs_pages(site):
    def forms(path):
        return re.findall('<span class="form">.*?</span></span>', (site / path).read_text(encoding="utf-8"))

    own = forms("clubs/nord/index.html") + forms("clubs/sued/index.html")
    assert forms("seasons/02/league-03/nord-vs-sued.html") == own
    assert [form.count("title=") for form in own] == [2, 2]


def test_a_tournament_lists_its_rounds_in_the_order_of_play(divisions_site):
    for season in ("07", "08"):
        html = (divisions_site / f"seasons/{season}/cup-preseason.html").read_text(encoding="utf-8")
        assert re.findall(r'<h2><a href="[^"]*/(cup-preseason-\d)/', html) == PRESEASON


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("site", ["Aufstieg", "Abstieg"]),
        ("results_site", ["promotion", "relegation"]),
        ("divisions_site", ["promotion", "relegation", "promoted", "relegated"]),
    ],
)
def test_search_finds_the_rule_on_going_up_and_down(name, words, request, phone):
    phone.goto((request.getfixturevalue(name) / "search.html").as_uri())
    for word in words:
        phone.fill("#query", word)
        assert phone.locator("#hits a[href$='#I.5.1']").count() == 1, word


def test_a_renamed_club_keeps_its_name_on_earlier_pages(divisions_site):
    for path, html in pages(divisions_site).items():
        if re.match(r"seasons/07/(league-01|cup-preseason-\d)/", path):
            assert "Bacher Kickers" not in html, path
    assert "FC Bach" not in text(divisions_site, "seasons/07/league-03/bach-vs-eck.html")
    assert "FC Bach Matchday 1" in text(divisions_site, "players/07-aue-1.html") + text(
        divisions_site, "players/07-aue-2.html"
    )


def test_a_lasting_injury_is_in_the_report_and_on_the_players_page(two_divisions, divisions_site):
    events = [
        (each.id, event)
        for each in open_league(two_divisions).history.seasons[0].played
        for event in each.events
    ]
    entry, lost = next(each for each in events if getattr(each[1], "reason", "") == "injury")
    assert "(Lasting injury)" in text(divisions_site, f"players/{lost.who.id}.html")
    [report] = (divisions_site / "seasons/07" / entry).glob(f"*{lost.club}*.html")
    assert f"Lasting injury {lost.who.name} {lost.before} → {lost.after}" in text(divisions_site, report)


def test_search_knows_competitions_and_former_names(divisions_site):
    script = (divisions_site / "search-index.js").read_text(encoding="utf-8")
    items = json.loads(script.removeprefix("window.SEARCH_INDEX=").removesuffix(";\n"))
    assert ["competition", "Second", "Season 7", "seasons/07/division-2.html"] in items
    assert ["club", "Bacher Kickers", "formerly FC Bach", "clubs/bach/index.html"] in items


def test_the_first_season_keeps_its_number(divisions_site):
    assert not [
        path
        for path, html in pages(divisions_site).items()
        if re.search(r"Season 0?1\b|seasons/01", main_text(html)) and not path.startswith("rules/")
    ]


def test_the_build_in_parts_writes_the_same(two_divisions, divisions_site, tmp_path):
    root = shutil.copytree(two_divisions, tmp_path / "league")
    for _cold_and_warm in range(2):
        build_in_parts(root, root / "site")
        assert differing(files(root / "site"), files(divisions_site)) == [".united-site"]


def test_a_crest_from_a_picture_has_only_its_pixels(tmp_path):
    root = write_league(tmp_path / "league", played=False)
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "private")
    (root / "content/crests").mkdir()
    Image.new("RGB", (600, 300), "teal").save(root / "content/crests/ost.png", pnginfo=notes)
    svg = (build(root, tmp_path / "site") / "clubs/ost/crest.svg").read_text(encoding="utf-8")
    data = b64decode(re.search('base64,([^"]*)', svg)[1])
    assert Image.open(io.BytesIO(data)).size == (256, 128) and b"private" not in data
    write(root, "content/crests/ost.png", "no picture")
    assert [each.file for each in site_problems(open_league(root)) if each.fatal] == [
        "content/crests/ost.png"
    ]


def test_a_league_without_money_shows_none(tmp_path):
    root = write_league(tmp_path / "league", played=False)
    write(root, "seasons/01/season.yaml", {"title": "Saison 1", "seed": "a", "rules": MONEY_OFF})
    for entry in open_league(root).current.calendar[:-1]:
        write(root, f"seasons/01/matchdays/{entry.id}/matchday.yaml", {"seed": entry.id})
    site = build(root, tmp_path / "site")
    shown = [
        path
        for path, html in pages(site).items()
        if re.search("€|Gehalt|Kontostand|Marktwert", main_text(html))
    ]
    assert not [path for path in shown if not re.match("rules/|clubs/.*/order", path)]
    assert not files(site, "account.csv")
    assert b"Gehalt" not in (site / "seasons/01/clubs/ost/squad.csv").read_bytes()
    anchors = set(re.findall(' id="([^"]*)"', pages(site)["rules/de.html"]))
    assert set(re.findall('rules/de.html#([^"]*)"', " ".join(pages(site).values()))) <= anchors
