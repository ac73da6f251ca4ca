import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from generator.site.bbcode import markdown_of
from generator.site.texts import render_markdown


def html_of(post):
    return str(render_markdown(markdown_of(post)[0])).replace("\n", "")


def quoted(author, words="a"):
    return f"<blockquote><p><b>{author}:</b></p><p>{words}</p></blockquote>"


@pytest.mark.parametrize(
    ("post", "html"),
    [
        ("[B]Hello [/b]you\nthere", "<p><b>Hello</b> you<br>there</p>"),
        ("[i]one\r\n\r\ntwo", "<p><i>one</i></p><p><i>two</i></p>"),
        ("[list]\n[*]a\n[*]b[/*]\n[/list]c", "<ul><li>a</li><li>b</li></ul><p>c</p>"),
        ("[list=1][*]a[*]b[/list]", "<ol><li>a</li><li>b</li></ol>"),
        ("[quote=Ben]a\nb[/quote]", "<blockquote><p><b>Ben:</b></p><p>a<br>b</p></blockquote>"),
        ("[code][b]*a* <i>[/code]", '<pre class="scroll" tabindex="0">[b]*a* &lt;i&gt;</pre>'),
        ("a[hr]b", "<p>a</p><hr><p>b</p>"),
        ("[url=javascript:x]a[/url]", "<p>a (javascript:x)</p>"),
        ("3. Spieltag\n\n- so\n\n    # [Nr. 1](x)", "<p>3. Spieltag</p><p>- so</p><p># [Nr. 1](x)</p>"),
        ("[quote=O'Neill]a[/quote]b's [b]c[/b]", quoted("O'Neill") + "<p>b's <b>c</b></p>"),
        ("[quote=Bert;123]a[/quote]", quoted("Bert")),
        ("[quote=Bert post_id=7 time=1 user_id=2]a[/quote]", quoted("Bert")),
        ('[quote="[FC] Bert"]a[/quote]', quoted("[FC] Bert")),
        ("[list]lead[*]a[/list][*]b", "<ul><li>lead</li><li>a</li></ul><p>[*]b</p>"),
        ("[s][quote]a[/quote][/s]", "<blockquote><p><s>a</s></p></blockquote>"),
        ("[spoiler]a[/spoiler] b[/b]", "<p>[spoiler]a[/spoiler] b[/b]</p>"),
    ],
)
def test_a_post_keeps_its_meaning(post, html):
    assert html_of(post) == html


@pytest.mark.parametrize(
    ("name", "html"),
    [
        ("nested-list", "<ol><li>a<ul><li>b</li><li>c</li></ul></li><li>d</li></ol>"),
        ("nested-list-2", "<ul><li>In<ol><li>Ott</li></ol></li><li>Out<ol><li>Rau</li></ol></li></ul>"),
        ("list-items", "<ol><li>Stay up</li><li>Win the <b>cup</b></li></ol>"),
        ("two-quotes", quoted("Bert", "We win.") + quoted("Carl", "We lose.")),
        ("two-quotes-2", quoted("Anna", "Yes.") + "<blockquote><p>No.</p></blockquote>"),
        ("quote-with-address", quoted("Libero", "Wir steigen auf.") + "<p>Sagt O'Neill. <b>Niemals</b>.</p>"),
        ("struck-blocks", "<p><s>We sell Ott.</s></p><ul><li><s>price 500</s></li></ul><p>No we do not.</p>"),
        (
            "table",
            '<div class="scroll" tabindex="0"><table><tbody><tr><th>Player</th><th>Goals</th></tr>'
            "<tr><td>Ott</td><td>7</td></tr></tbody></table></div>",
        ),
    ],
)
def test_the_shared_press_releases(shared, name, html):
    assert html_of((shared / f"cases/texts/{name}.bbcode").read_text(encoding="utf-8")) == html


def test_quotes_nested_past_the_limit_stay_text():
    html = html_of("[quote]" * 1000 + "a")
    assert (html.count("<blockquote>"), html.count("[quote]")) == (19, 981)


@given(
    st.lists(
        st.sampled_from(
            [
                "[b]",
                "[/b]",
                "[list]",
                "[/list]",
                "[*]",
                "[table]",
                "[tr]",
                "[td]",
                "[/table]",
                "[quote]",
                "[url]",
                "x",
            ]
        )
    )
)
def test_no_word_is_lost_among_any_tags(parts):
    assert Markup(html_of("".join(parts))).striptags().count("x") == parts.count("x")


def test_links_stay_and_what_is_lost_is_named():
    post = "[color=red]Wow![url=https://example.org/a_(b)]here[/url][/color] [img]https://example.org/x.png[/img]"
    assert 'Wow!<a href="https://example.org/a_%28b%29"' in html_of(post)
    assert '<a href="https://example.org/x.png"' in html_of(post)
    assert [note.args for note in markdown_of(post)[1]] == [{"tags": "[color]"}, {}]


@given(st.text("ab1. \n\t*_#-+=>|<&;`\\]()!~:{}", max_size=40))
def test_text_without_tags_stays_the_same_text(typed):
    assert "".join(Markup(html_of(typed)).striptags().split()) == "".join(typed.split())
