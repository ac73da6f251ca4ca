import pytest

from generator.i18n.language import describe
from generator.model.message import LeagueError
from generator.site.texts import dead_links, read_content, render_markdown
from tests.support import write


@pytest.fixture
def content(tmp_path):
    def read(last_day=None, **files):
        for name, text in files.items():
            write(tmp_path / "content" / name, text)
        return read_content(tmp_path, ["nord"], last_day)

    return read


def said(problems):
    return [describe(problem, "en") for problem in problems]


NESTED = "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("#9 scored twice.", "<p>#9 scored twice.</p>"),
        ("Out:\n- a\n- b", "<p>Out:</p><ul><li>a</li><li>b</li></ul>"),
        ("- a\n  - b\n- c", NESTED),
        ("- a\n    - b\n- c", NESTED),
        ("- a\n\t- b\n- c", NESTED),
        ("1. a\n   - b", "<ol><li>a<ul><li>b</li></ul></li></ol>"),
        ("5. Spieltag", "<p>5. Spieltag</p>"),
    ],
)
def test_markdown_as_forums_read_it(typed, html):
    assert str(render_markdown(typed)).replace("\n", "") == html


@pytest.mark.parametrize("keys", ["title: 'A: b'\ndate: 2030-01-05", "Titel: 'A: b'\nDatum: 5.1.2030"])
def test_front_matter_gives_title_and_date_and_is_not_printed(content, keys):
    found = content(**{"news/x.md": f"---\n{keys}\ntags: x\n---\nText.", "clubs/nord.md": "---\n---\nHi"})
    assert found.news[0][1:4] == ("A: b", "2030-01-05", "<p>Text.</p>")
    assert found.clubs == {"nord": "<p>Hi</p>"}
    assert said(found.hints)[0].startswith("content/news/x.md:4: “tags” has no effect")


def test_a_rule_at_the_start_is_no_front_matter(content):
    assert "Hello" in content(**{"news/x.md": "---\nHello there\n\n---\nText."}).news[0].html


def test_a_wrong_date_in_front_matter_has_its_line(content):
    with pytest.raises(LeagueError) as error:
        content(**{"news/x.md": "---\ntitle: A\ndate: soon\n---\nText."})
    assert said(error.value.problems)[0].startswith("content/news/x.md:3: “soon” is not a date")


def test_drafts_and_later_news_wait_and_say_so(content):
    files = {"news/2030-01-05-a.md": "A", "news/2030-01-06-b.md": "B", "news/c.md": "---\ndraft: yes\n---\nC"}
    found = content("2030-01-05", **files)
    assert [article.slug for article in found.news] == ["2030-01-05-a"]
    assert [hint.file for hint in found.hints] == ["content/news/c.md", "content/news/2030-01-06-b.md"]
    assert len(content("2030-01-06").news) == 2


def test_cyrillic_names_of_one_date_are_two_pages_and_a_published_address_stays(content):
    found = content(**{"news/2030-01-05-матч.md": "A", "news/2030-01-05-новости.md": "B"})
    assert [each.slug for each in found.news] == ["2030-01-05-novosti", "2030-01-05-match"]
    assert found.former_slugs == {"2030-01-05": "2030-01-05-match"}


def test_a_link_to_a_text_leads_to_its_page(content):
    links = "[a](Gr%C3%BC%C3%9Fe.md) [b](../clubs/nord.md) [c](../rulebook/de.md#IV.2) [d](https://example.org/a.md)"
    found = content(**{"news/x.md": links, "news/Grüße.md": "A", "clubs/nord.md": "[x](../news/x.md)"})
    targets = ("../../news/grusse/index.html", "../../clubs/nord/index.html", "../../rules/de.html#IV.2")
    assert all(f'href="{target}"' in found.news[0].html for target in (*targets, "https://example.org/a.md"))
    assert 'href="../../news/x/index.html"' in found.clubs["nord"]
    assert (found.hints, found.links) == ([], [])


def test_faulty_pictures_and_dead_links_are_named_with_their_lines(content):
    lines = ["![](../images/gone.png)", "![](images/CUP.png)", "![](a.svg)", "![](https://example.org/a.png)"]
    lines += ["[a](gone.md)", "[b](../../clubs/)", "[c](../../clubs/index.htm)", "![](cup.png)"]
    found = content(**{"news/x.md": "\n".join(lines), "images/cup.png": "", "images/a.svg": ""})
    assert sorted(said([*found.hints, *dead_links(found.links, {"clubs/index.html"})])) == [
        "content/images/a.svg: this kind of picture is not published; save it as PNG, JPEG, GIF or WebP",
        "content/news/x.md:1: there is no picture content/images/gone.png",
        "content/news/x.md:2: the file is spelt content/images/cup.png; it is used all the same",
        "content/news/x.md:3: this kind of picture is not published; save it as PNG, JPEG, GIF or WebP",
        "content/news/x.md:4: a picture from another host is left out; save it in content/images/",
        "content/news/x.md:5: the link gone.md leads to no page of the site",
        "content/news/x.md:7: the link ../../clubs/index.htm leads to no page of the site",
    ]
    assert found.news[0].html.count('src="../../images/cup.png"') == 2
