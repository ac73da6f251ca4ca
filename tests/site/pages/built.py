"""Building a site in a test, and finding out what it holds."""

import re
from html import unescape

from generator.league import open_league
from generator.site.contents import render_site

HOSTILE = ("<script>alert(1)</script>", '"><img src=x onerror=alert(1)>', "{{ 7*7 }}", "=1+1")
# What differs between two pages of one kind.
VARYING = (
    (r"^seasons/[^/]+/", "seasons/*/"),
    (r"/[^/]+-vs-[^/]+\.html$", "/*-vs-*.html"),
    (r"/(league|cup|cup-[a-z]+|friendly)-\d+[a-z]?/", r"/\1-*/"),
    (r"(clubs|news)/[^/]+/", r"\1/*/"),
    (r"^players/(?!index\.).*", "players/*"),
)


def build(root, folder, history=None):
    folder.mkdir(exist_ok=True)
    render_site(root, history or open_league(root).history, folder)
    return folder


def files(site, pattern="*"):
    """The site's files by address."""
    found = sorted(path for path in site.rglob(pattern) if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in found}


def pages(site):
    return {path: content.decode("utf-8") for path, content in files(site, "*.html").items()}


def kind_of(path):
    for pattern, wildcard in VARYING:
        path = re.sub(pattern, wildcard, path)
    return path


def one_of_each_kind(site):
    """The fullest page of each kind, so that a new kind of page is tested without being named."""
    by_size = sorted(pages(site).items(), key=lambda page: len(page[1]))
    return sorted({(kind_of(path), 'class="story"' in html): path for path, html in by_size}.values())


def main_text(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html[html.index("<main") : html.index("</main>")]).split())


def text(site, path):
    return unescape(main_text((site / path).read_text(encoding="utf-8")))


def differing(one, other):
    return sorted(path for path in one.keys() | other.keys() if one.get(path) != other.get(path))
