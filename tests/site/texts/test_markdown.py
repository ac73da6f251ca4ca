from html.parser import HTMLParser

import pytest

from generator.site.texts import render_markdown


def elements(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        '<a href=" JaVa&#9;Script:alert(1)">x</a>',
        '<a href="data:text/html,alert(1)">x</a>',
        '"><img src=x onerror=alert(1)>',
        "<svg onload=alert(1)></svg>",
        "<style>p { color: alert }</style>",
        '<iframe srcdoc="alert(1)"></iframe>',
    ],
)
def test_nothing_runs(text):
    assert "alert" not in render_markdown(text)


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/a.png",
        "HTTP://example.org/a.png",
        "//example.org/a.png",
        r"\\example.org/a.png",
        r"/\example.org/a.png",
        " /&#10;/example.org/a.png",
        "https:example.org/a.png",
        "file://example.org/a.png",
    ],
)
def test_a_remote_image_leaves_only_its_description(address):
    html = render_markdown(f'<p><img src="{address}" srcset="{address} 2x" alt="<b>Crest"></p>')
    assert html == "<p>&lt;b&gt;Crest</p>"


def test_local_images_and_links_to_other_hosts_stay():
    found = elements(render_markdown('![Crest](pics/a.png) <img src="b.png"> [Forum](https://example.org/)'))
    assert found[1:3] == [
        ("img", {"alt": "Crest", "src": "pics/a.png"}),
        ("img", {"alt": "", "src": "b.png"}),
    ]
    assert found[3][1]["href"] == "https://example.org/"


def test_a_table_keeps_its_alignment_and_scrolls():
    html = render_markdown("| a | b |\n| :-: | --: |\n| 1 | 2 |")
    assert html.startswith('<div class="scroll" tabindex="0"><table>')
    assert html.endswith("</table></div>")
    assert '<td style="text-align: right;">2</td>' in html


def test_no_other_style_survives():
    cell = '<table><tr><td style="text-align: left; background: url(//example.org/a)">1</td></tr></table>'
    assert "<td>1</td>" in render_markdown(cell)


def test_a_tag_inside_an_attribute_stays_text():
    found = elements(render_markdown('<a title="<table></table>" href="a">x</a>'))
    assert [tag for tag, _ in found] == ["p", "a"]
    assert found[1][1]["title"] == "<table></table>"


def test_template_syntax_stays_text():
    assert render_markdown("{{ 7*7 }} {% raw %}") == "<p>{{ 7*7 }} {% raw %}</p>"


def test_a_file_saved_on_windows_reads_the_same():
    assert render_markdown("\ufeff# A\r\n\r\nb\r\n") == render_markdown("# A\n\nb\n")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("1. FC Nord gewann.\n\n1. FC Süd verlor.", "<p>1. FC Nord gewann.</p><p>1. FC Süd verlor.</p>"),
        ("Gruß\nJörg", "<p>Gruß<br>Jörg</p>"),
        ("word " * 15 + "and\n more", "<p>" + "word " * 15 + "and more</p>"),
        ("1. a\n2. b\n\n1. FC Nord", "<ol><li>a</li><li>b</li></ol><p>1. FC Nord</p>"),
        ("1. a\n2. b\n\n1. c\n2. d", "<ol><li>a</li><li>b</li></ol><ol><li>c</li><li>d</li></ol>"),
        ("1. A\n3. B\n3. C", "<p>1. A<br>3. B<br>3. C</p>"),
        ("```\n1. FC\n```", '<pre class="scroll" tabindex="0"><code>1. FC</code></pre>'),
    ],
)
def test_numbers_and_line_breaks_stay_as_typed(text, html):
    assert str(render_markdown(text)).replace("\n", "") == html
