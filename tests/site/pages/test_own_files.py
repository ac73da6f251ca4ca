"""A league's own theme and content."""

import shutil

import feedparser
import pytest

from generator.i18n.language import describe
from generator.league import open_league
from generator.model.message import LeagueError
from generator.site.build import build as build_site
from generator.site.contents import open_site
from generator.site.inspection import site_problems
from generator.site.pages import home
from generator.site.texts import read_content
from tests.site.pages.built import build, text
from tests.site.pages.showcase import write, write_league


@pytest.fixture
def root(tmp_path):
    return write_league(tmp_path / "league", played=False)


def front_page(root):
    [page] = home.league_pages(open_site(root, open_league(root).history))
    return page.render()


def problems(work, *args):
    with pytest.raises(LeagueError) as caught:
        work(*args)
    return [describe(problem, "en") for problem in caught.value.problems]


def test_a_theme_overrides_file_by_file(tmp_path):
    root = write_league(tmp_path / "league", played=False, theme="mine")
    footer = '{% extends "base.html" %}{% block footer %}<p>Forum of {{ league.title }}</p>{% endblock %}'
    write(root, "themes/mine/templates/main.html", footer)
    write(
        root,
        "themes/mine/templates/home.html",
        '{% extends "builtin/home.html" %}{% block title %}Hi{% endblock %}',
    )
    write(root, "themes/mine/static/site.css", "body{}")
    write(root, "themes/mine/static/custom.css", "a{}")
    write(root, "themes/mine/static/site.css.bak", "old")
    site = build(root, tmp_path / "site")
    html = (site / "index.html").read_text(encoding="utf-8")
    assert all(
        part in html for part in ("<title>Hi · ", "Forum of Schauliga", "static/custom.css", "standings")
    )
    assert (site / "static/site.css").read_bytes() == b"body{}"
    assert (site / "static/search.js").exists() and not (site / "static/site.css.bak").exists()


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("home.html", "\n  \n{% if %}", "Expected an expression"),
        ("home.html", "\n\n{{ league.titel }}", "titel"),
        ("home.html", "\n\n{{ 1|mony }}", "mony"),
        ("home.html", '\n\n{% include "gone.html" %}', "gone.html"),
        ("parts/odds_links.html", "\n\n{{ 1 // 0 }}", "by zero"),
        ("parts/odds_links.html", "\n\n{% endfor %}", "endfor"),
    ],
)
def test_a_broken_template_is_named_with_its_line(root, name, source, cause):
    write(root, f"themes/default/templates/{name}", source)
    [problem] = problems(front_page, root)
    assert problem.startswith(f"themes/default/templates/{name}:3: ") and cause in problem


def test_a_theme_that_is_not_there_is_a_problem(tmp_path):
    [problem] = problems(front_page, write_league(tmp_path, played=False, theme="gone"))
    assert problem.startswith("league.yaml") and "themes/gone/" in problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_news_as_people_save_it(root, encoding):
    typed = "\r\n#  Grüße & mehr \r\n\r\nErster *Absatz*.\r\n\r\n![Bild](../images/a.png)\r\n"
    (root / "content/news/2031-1-5 Grüße vom SL.MD").write_bytes(typed.encode(encoding))
    write(root, "content/news/.DS_Store", "")
    write(root, "content/images/a.png", "")
    content = read_content(root, ["nord"])
    article = content.news[0]
    assert article[:3] == ("2031-1-5-grusse-vom-sl", "Grüße & mehr", "2031-01-05")
    assert (article.teaser, content.hints) == ("Erster Absatz.", [])
    assert 'src="../../images/a.png"' in article.html


def test_files_that_are_left_out_are_named(root):
    write(root, "content/news/hello.txt", "x")
    write(root, "content/news/empty.md", "\n")
    write(root, "content/clubs/nrod.md", "x")
    hints = read_content(root, ["nord"]).hints
    assert [(hint.file, hint.fatal) for hint in hints] == [
        ("content/news/empty.md", False),
        ("content/news/hello.txt", False),
        ("content/clubs/nrod.md", False),
    ]


def test_all_problems_of_the_news_come_at_once(root):
    write(root, "content/news/2030-02-30-x.md", "x")
    write(root, "content/news/a b.md", "x")
    write(root, "content/news/a-b.md", "x")
    no_date, taken = problems(read_content, root, ["nord"])
    assert no_date.startswith("content/news/2030-02-30-x.md") and "no date" in no_date
    assert taken.startswith("content/news/a-b.md") and "Rename" in taken


def test_a_slot_adds_to_a_page(root):
    write(root, "themes/default/templates/slots/home/mine.html", "<p>Hello, {{ league.title }}</p>")
    assert "<p>Hello, Schauliga</p>" in front_page(root)


@pytest.mark.slow
@pytest.mark.parametrize("part", ["", "macros", "shared"])
@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_theme_copied_from_a_release_still_renders(part, showcase, releases, release, tmp_path):
    root = shutil.copytree(showcase, tmp_path / "league")
    shutil.copytree(releases / release / "templates" / part, root / "themes/default/templates" / part)
    assert not [problem for problem in site_problems(open_league(root)) if problem.fatal]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("""_("Q & A")""", "Q &amp; A"),
        ("""_("Q & A") ~ ":" """, "Q &amp; A:"),
        ("""(_("Q & A")) ~ "<" """, "Q &amp; A&lt;"),
        ("""ngettext("a", "fans", 2) ~ ngettext("a", "more", 2)""", "fansmore"),
    ],
)
def test_a_themes_texts_are_escaped_once(root, source, shown):
    write(root, "themes/default/templates/slots/home/mine.html", f"[[{{{{ {source} }}}}]]")
    assert f"[[{shown}]]" in front_page(root)


@pytest.mark.parametrize(
    ("file", "macro"), [("layout", "absent(injured, banned)"), ("events", "players(to, list)")]
)
def test_reports_use_a_leagues_own_macros(united, new_league, demo, file, macro):
    league, name = new_league(played=6), f"themes/default/templates/macros/{file}.html"
    write(league, name, (demo / name).read_text("utf-8").replace(f"{macro} -%}}", f"{macro} -%}}[mine]"))
    united(league, "build")
    assert any(b"[mine]" in page.read_bytes() for page in league.glob("site/seasons/01/*/*-vs-*.html"))


def test_site_problems_finds_a_mistake_in_a_template_and_writes_nothing(root):
    write(root, "themes/default/templates/player.html", "\n{{ nonsense }}")
    assert [(each.file, each.line) for each in site_problems(open_league(root))] == [
        ("themes/default/templates/player.html", 2)
    ]
    assert not (root / "site").exists()


def test_news_that_waits_leaves_a_news_page_and_a_feed_without_it(root, tmp_path):
    (root / "content/news/2030-08-01-anpfiff.md").rename(root / "content/news/2030-12-24-anpfiff.md")
    site = build(root, tmp_path / "site")
    feed = feedparser.parse((site / "feed.xml").read_bytes())
    assert (feed.bozo, feed.entries) == (False, [])
    assert "Die Liga beginnt" not in text(site, "news/index.html") + text(site, "index.html")


def test_check_and_build_name_the_same_dead_link(root):
    write(root, "content/news/2030-08-02-Привет-x.md", "# Hallo\n\n[Tabelle](../../tabelle.html)\n")
    [dead] = site_problems(open_league(root))
    assert (dead.line, dead.fatal) == (3, False)
    assert build_site(root, root / "site") == [dead]
    assert "Hallo" in text(root / "site", "news/2030-08-02-x/index.html")  # its address in release 1.0
