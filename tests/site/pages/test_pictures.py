"""The pictures of link previews, and those that the browser draws for sharing."""

import os
import re
import subprocess
import sys
from functools import partial
from html import unescape
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from generator.league import open_league
from generator.site.contents import open_frame, open_site, season_pages
from generator.site.context import Site
from generator.site.pages.pictures import Gallery
from generator.site.pictures.lettering import FONTS, Style, fitted, inked, writable
from generator.site.pictures.painter import Painter
from generator.site.pictures.scenes import Scenes
from generator.storage.cache import Cache
from tests.site.pages.built import files, pages
from tests.site.pages.showcase import BASE_URL, write

NAMES = (
    "Ολυμπιακός Πειραιώς",
    "Динамо Київ",
    "Gençlerbirliği İdman Yurdu",
    "Hoàng Anh Gia Lai Nguyễn Đội",
    "東京ユナイテッド",
    "نادي الهلال السعودي",
    "⚽ Bolzplatz 🔥 Helden 👨‍👩‍👧",
    "Turn- und Sportvereinigung Niederkleinmümmelstedt-Oberbrummbach von 1899 e. V.",
    "מכבי תל אביב",
    "🦊🦊🦊",
    "Donaudampfschifffahrtsgesellschaftskapitänsfußballverein",
    "수원 블루윙즈",
)


def write_named_league(root, names=NAMES):
    """A matchday and a cup round of entered results."""
    clubs = [f"c{number}" for number in range(len(names))]
    write(root, "league.yaml", {"format": 1, "title": names[0], "language": "de", "base_url": BASE_URL})
    write(root, "seasons/01/season.yaml", {"title": "Saison 1"})
    for club, name in zip(clubs, names, strict=True):
        write(root, f"seasons/01/clubs/{club}.yaml", {"name": name})
    pairs = [clubs[number : number + 2] for number in range(0, len(clubs), 2)]
    write(root, "seasons/01/calendar.yaml", [{"id": day, "matches": pairs} for day in ("league-01", "cup-1")])
    for day in ("league-01", "cup-1"):
        entered = [
            {"home": home, "away": away, "score": f"{number}:{number % 3}", "reason": "r"}
            | ({"shootout": "5:4"} if day == "cup-1" and number < 3 else {})
            for number, (home, away) in enumerate(pairs)
        ]
        write(root, f"seasons/01/matchdays/{day}/matchday.yaml", {"entered": entered})
    return root


def running_pages(root, cache=None):
    history = open_league(root).history
    site = Site(open_frame(root, history.league, cache), history)
    return {page.path: page for page in season_pages(site, site.current)}


def preview_of(html):
    return {name: unescape(value) for name, value in re.findall(r'"og:(\w+)" content="([^"]*)"', html)}


def test_the_running_season_has_a_picture_for_each_entry_and_each_latest_match(site, showcase):
    played = open_league(showcase).current.played
    latest = [entry for entry in played if entry.matches][-1]
    reports = [f"seasons/02/{latest.id}/{match.home.club}-vs-{match.away.club}" for match in latest.matches]
    own = [*(f"seasons/02/{entry.id}/index" for entry in played), *reports, f"seasons/02/{latest.id}/ticker"]
    made = {path: content for path, content in files(site, "*.png").items() if path.startswith("seasons/")}
    assert sorted(made) == sorted(f"{page}.png" for page in own)
    assert len(set(made.values())) == len(made)
    assert {Image.open(BytesIO(content)).size for content in made.values()} == {(1200, 630)}
    shown = {path: preview_of(html)["image"].removeprefix(BASE_URL) for path, html in pages(site).items()}
    assert all(shown[f"{page}.html"] == f"{page}.png" for page in own)
    assert set(shown.values()) == {*made, "static/preview.png"}


def test_without_a_base_url_there_are_no_pictures(entered_site):
    assert not files(entered_site / "seasons", "*.png")


def test_a_matchday_shows_its_scores_and_the_table_of_that_day(two_divisions):
    site = open_site(two_divisions, open_league(two_divisions).history)
    season = site.seasons[0]
    assert not Gallery(site.frame, season).scenes
    for played in season.history.played:
        scene = Scenes("League", season, site.words).entry(played)
        values = [placed.values for placed in scene]
        shown = [(row["home"], row["away"], row["score"]) for row in values if "score" in row]
        assert shown == [(m.home.club, m.away.club, f"{m.home.goals}:{m.away.goals}") for m in played.matches]
        if played.stage.form == "table":
            rows = [row for table in played.tables if table.group is None for row in table.rows]
            ranks = [(row["rank"], row["name"], row["points"]) for row in values if "rank" in row]
            name = partial(season.history.club_name, entry_id=played.id)
            assert ranks == [(str(row.rank), name(row.club), str(row.points)) for row in rows]


@pytest.mark.parametrize("clubs", [2, 4])
def test_the_tickers_preview_is_the_same_whatever_the_results(new_league, united, clubs):
    previews, results = [], []
    for seed in ("one", "another"):
        root = new_league(clubs=clubs, played=1, name=seed)
        with (root / "league.yaml").open("a", encoding="utf-8") as file:
            file.write(f"base_url: {BASE_URL}\n")
        united(root, "play", "--seed", seed)
        made, folder = running_pages(root), f"seasons/01/{open_league(root).current.played[-1].id}"
        previews.append(
            (made[f"{folder}/ticker.png"].render(), preview_of(made[f"{folder}/ticker.html"].render()))
        )
        results.append(made[f"{folder}/index.png"].render())
    assert results[0] != results[1]
    assert previews[0] == previews[1]


@pytest.mark.slow
def test_pictures_are_the_same_bytes_in_another_process_and_order(tmp_path):
    root = write_named_league(tmp_path)
    backwards = reversed(running_pages(root).items())
    ours = {path: page.render() for path, page in backwards if path.endswith(".png")}
    environment = os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-m", "generator", "-C", root, "build"], env=environment, check=True)
    assert len(ours) == 8
    assert ours == {path: (root / "site" / path).read_bytes() for path in ours}


@pytest.mark.parametrize("count", [20, 60])
def test_a_large_league_says_what_its_picture_leaves_out(tmp_path, count):
    root = write_named_league(tmp_path, [f"Club {number}" for number in range(count)])
    site = open_site(root, open_league(root).history)
    for day in ("league-01", "cup-1"):
        path = f"seasons/01/{day}/index.png"
        values = [placed.values for placed in Gallery(site.frame, site.current).scenes[path][0]()]
        left_out = [int(row["note"].split()[1]) for row in values if "note" in row]
        assert sum("score" in row for row in values) + sum(left_out[:1]) == count // 2
        assert running_pages(root)[path].render().startswith(b"\x89PNG")


def test_a_clubs_own_crest_is_in_the_picture(tmp_path):
    root = write_named_league(tmp_path, NAMES[:2])
    (root / "content/crests").mkdir(parents=True)
    Image.new("RGB", (300, 200), (1, 254, 3)).save(root / "content/crests/c0.png")
    picture = Image.open(BytesIO(running_pages(root)["seasons/01/cup-1/c0-vs-c1.png"].render()))
    assert picture.convert("RGB").getpixel((230, 224)) == (1, 254, 3)


def test_a_picture_comes_from_the_cache_until_anything_in_it_changes(tmp_path, monkeypatch):
    root = write_named_league(tmp_path, NAMES[:2])
    (root / "content/crests").mkdir(parents=True)

    def picture(cache):
        return running_pages(root, cache)["seasons/01/cup-1/c0-vs-c1.png"].render()

    changes = [
        lambda: Image.new("RGB", (30, 20), "red").save(root / "content/crests/c0.png"),
        lambda: Image.new("RGB", (20, 30), "red").save(root / "content/crests/c0.png"),
        lambda: Image.new("RGB", (20, 30), "blue").save(root / "content/crests/c0.png"),
        lambda: write(root, "seasons/01/clubs/c1.yaml", {"name": "Anders"}),
        lambda: write(root, "seasons/01/season.yaml", {"title": "Die erste"}),
    ]
    seen = [picture(Cache(root))]
    for change in changes:
        change()
        seen.append(picture(Cache(root)))
        assert seen[-1] == picture(None) != seen[-2]
    monkeypatch.setattr(Painter, "png", None)
    assert picture(Cache(root)) == seen[-1]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *((name, name) for name in (*NAMES[:4], NAMES[5], NAMES[8])),
        ("Gru\u0308n", "Grün"),
        ("FC 北京", "FC BeiJing"),
        (NAMES[6], "Bolzplatz  Helden"),
        ("🦊", "fox"),
    ],
)
def test_what_no_font_has_is_spelt_in_latin_letters(name, written):
    assert writable(name) == written


def test_arabic_is_joined_and_runs_from_the_right():
    style, joined = Style(40, True), "\ufe90\ufe91"  # the letter beh at a word's end, and at its start
    assert inked("بب", style).advance != 2 * inked("ب", style).advance
    assert inked("بب", style).advance == inked(joined, style).advance
    narrow_first, wide_first = (inked(word, style).cover for word in ("וש", "שו"))
    vav = inked("ו", style).cover
    assert (narrow_first[:, -vav.shape[1] :].sum(), wide_first[:, : vav.shape[1]].sum()) == (vav.sum(),) * 2


@settings(max_examples=60)
@given(st.text(max_size=120) | st.sampled_from(NAMES), st.integers(1, 2))
def test_any_text_fits_its_place_and_has_no_box(text, most_lines):
    lines, style = fitted(text, Style(24, True), 220, most_lines)
    box = inked("\uffff", style).cover.tobytes()
    assert len(lines) <= most_lines
    for line in lines:
        assert inked(line, style).advance <= 220
        assert box not in [inked(sign, style).cover.tobytes() for sign in line]


def test_each_font_comes_with_its_licence():
    licences = [path.read_text(encoding="utf-8") for path in FONTS.glob("LICENSE-*.txt")]
    assert len(licences) == 3
    assert all("SIL OPEN FONT LICENSE" in licence for licence in licences)


# In the browser

NOTE_PAINTING = """
    window.painted = { texts: [], crests: 0 };
    const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      fillText(text, ...rest) { painted.texts.push(text); fillText.call(this, text, ...rest); },
      drawImage(...all) { painted.crests += 1; drawImage.apply(this, all); },
    });
"""


@pytest.fixture
def tab(browser):
    page, errors = browser.new_page(viewport={"width": 390, "height": 800}), []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(NOTE_PAINTING)
    yield page
    page.close()
    assert not errors


def saved(tab, url):
    """Presses the button. Gives the picture, its texts and the number of its crests."""
    tab.goto(url)
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Als Bild teilen").click()
    assert download.value.suggested_filename.endswith(".png")
    painted = tab.evaluate("painted")
    return Image.open(BytesIO(download.value.path().read_bytes())), painted["texts"], painted["crests"]


@pytest.mark.browser
def test_a_report_a_table_and_a_player_are_saved_as_pictures(site, showcase, served, tab):
    season = open_league(showcase).history.seasons[0]
    played = next(played for played in season.played if played.stage.form == "table")
    home, away = played.matches[0].sides
    report = f"seasons/01/{played.id}/{home.club}-vs-{away.club}.html"
    picture, texts, crests = saved(tab, served + report)
    assert (picture.size, crests) == ((1200, 630), 2)
    assert texts[:3] == ["1. Spieltag", "Schauliga", "Saison 1"]
    assert f"{home.goals}:{away.goals}" in texts
    assert season.club_name(home.club, played.id) in " ".join(texts)
    assert saved(tab, (site / report).as_uri())[1:] == (texts, 0)

    _picture, texts, crests = saved(tab, f"{served}seasons/01/table.html")
    last = season.table[-1]
    figures = [last.played, last.won, last.drawn, last.lost, f"{last.goals_for}:{last.goals_against}"]
    assert texts[-9:-2] == [str(last.rank), season.state.clubs[last.club].name, *map(str, figures)]
    assert (texts[-1], crests) == (str(last.points), len(season.table))

    player = open_league(showcase).current.state.clubs["nord"].players[0]
    _picture, texts, crests = saved(tab, f"{served}players/{player.id}.html")
    assert (player.name in texts, texts[texts.index("STÄRKE") + 1], crests) == (True, str(player.strength), 1)


@pytest.mark.browser
def test_a_phone_hands_the_picture_to_its_apps(served, tab):
    tab.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = files.map((file) => file.type); };
    """)
    tab.goto(f"{served}seasons/02/table.html")
    tab.get_by_role("button", name="Als Bild teilen").click()
    assert tab.wait_for_function("window.shared").json_value() == ["image/png"]
