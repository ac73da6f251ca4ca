"""A fair job for Hugo: each page of our site again, rendered by templates from that page's data."""

import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from html.parser import HTMLParser
from multiprocessing import get_context
from pathlib import Path

Cell = dict[str, str]
BLOCKS = {"tr", "li", "p", "dd", "h1", "h2", "h3", "summary", "text"}
CONFIG = """\
baseURL = "https://example.org/"
title = "Benchmark"
uglyURLs = true
disableKinds = ["taxonomy", "term", "section", "home", "RSS", "sitemap", "robotsTXT", "404"]
"""
# What is the same on every page is a literal in the template, as it is in ours.
BASE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<title>{{ .Title }} · {{ site.Title }}</title>
<link rel="canonical" href="{{ .Permalink }}"></head><body><header>%s</header>
<main>{{ block "main" . }}{{ end }}</main></body></html>"""
SINGLE = """{{ define "main" }}<h1>{{ .Title }}</h1><table>{{ range .Params.rows }}<tr>
{{- range . }}<td>{{ . }}</td>{{ end }}</tr>
{{ end }}</table><ul>{{ range .Params.links }}<li><a href="{{ .to }}">{{ .text }}</a></li>
{{ end }}</ul>{{ end }}"""


class _PageData(HTMLParser):
    """The texts and links in a page's `main`, by table row or block. Headings and labels are no data."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = [[]]
        self.links: list[Cell] = []
        self.href: str | None = None
        self.in_main = self.in_label = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.in_main |= tag == "main"
        self.in_label |= tag in ("thead", "h2", "dt", "caption")
        if tag in BLOCKS and self.rows[-1]:
            self.rows.append([])
        if tag == "a":
            self.href = dict(attrs).get("href")

    def handle_endtag(self, tag: str) -> None:
        self.in_main &= tag != "main"
        self.in_label &= tag not in ("thead", "h2", "dt", "caption")
        if tag == "a":
            self.href = None

    def handle_data(self, data: str) -> None:
        if self.in_main and not self.in_label and (text := data.strip()):
            if self.href:
                self.links.append({"to": self.href, "text": text})
            else:
                self.rows[-1].append(text)


def write_project(site: Path, project: Path) -> None:
    """The front matter is JSON, which Hugo reads fastest."""
    shutil.rmtree(project, ignore_errors=True)
    pages = html_pages(site)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for number, text in enumerate(pool.map(_front_matter, pages, chunksize=100)):
            _write(project / "content" / pages[number].parent.relative_to(site) / f"page-{number}.md", text)
    _write(project / "hugo.toml", CONFIG)
    _write(project / "layouts/_default/single.html", SINGLE)
    set_fixed_markup(project, 0)


def _front_matter(page: Path) -> str:
    parser = _PageData()
    parser.feed(page.read_text(encoding="utf-8"))
    data = {"title": page.stem, "rows": parser.rows, "links": parser.links}
    return json.dumps(data, ensure_ascii=False) + "\n"


def set_fixed_markup(project: Path, size: int) -> None:
    """Literal markup of about `size` bytes on every page, to bring Hugo's pages to the size of ours."""
    piece = '<span class="label">Label</span>'
    _write(project / "layouts/_default/baseof.html", BASE % (piece * (max(0, size) // len(piece))))


def html_pages(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.html"))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
