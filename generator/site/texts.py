"""The GM's own texts: news and club pages in Markdown, and their pictures."""

import datetime
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

import nh3
from markupsafe import Markup
from msgspec import Struct

from generator.i18n.catalogues import languages
from generator.model.history import SeasonHistory
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.units import When
from generator.site import addresses
from generator.site.theme import files_under
from generator.storage.layout import MARKDOWN, PICTURES
from generator.storage.scalars import slugify
from generator.storage.text import read_text
from generator.storage.yaml_reader import convert, line_of, parse

_DATED = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?!\d)")
_HEADING = re.compile(r"\s*<h([1-6])[^>]*>(.*?)</h\1>", re.DOTALL)
_TEASER_LENGTH = 220

# A text may also begin with a horizontal rule, so the next line must look like a key.
BLOCK = re.compile(r"\s*---[ \t]*\n(?:\s*[\w-]+ ?:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
GERMAN_KEYS = {"titel": "title", "datum": "date", "entwurf": "draft"}

TAGS = {
    *("a", "abbr", "b", "blockquote", "br", "caption", "code", "dd", "del", "details", "dl", "dt", "em"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "i", "img", "ins", "kbd", "li", "mark", "ol", "p", "pre"),
    *("s", "small", "strong", "sub", "summary", "sup", "table", "tbody", "td", "tfoot", "th", "thead"),
    *("tr", "u", "ul"),
}
# mdx_truly_sane_lists would lose lists nested by four spaces.
EXTENSIONS = ["tables", "fenced_code", "sane_lists", "pymdownx.saneheaders", "mdx_breakless_lists"]
NESTED_BY_TWO = re.compile(r"^(?:[-*+]|\d+\.) .*\n\s*^ {2,3}(?:[-*+]|\d+\.) ", re.MULTILINE)
CELL = {"align", "colspan", "rowspan", "style"}
ATTRIBUTES = {
    "a": {"href", "title"},
    "abbr": {"title"},
    "img": {"alt", "height", "src", "title", "width"},
    "ol": {"start"},
    "td": CELL,
    "th": CELL,
}
ALIGNMENT = re.compile(r"text-align: ?(left|center|right);?")
# Browsers skip blanks and control characters in an address, and read a backslash as a slash.
SKIPPED = re.compile(r"[\x00-\x20]")
ELSEWHERE = re.compile(r"[/\\]{2}|[^/?#]*:")
# A start tag as nh3 writes it.
START_TAG = re.compile(r'<(\w+)((?: [\w-]+="[^"]*")*)>')
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


IMAGES = "content/images/"
TARGET = re.compile(r'(?P<start><(?P<tag>img|a) [^>]*?\b(?:src|href)=")(?P<target>[^"]*)')
NOT_A_FILE = re.compile(r"#|//|[a-zA-Z][\w+.-]+:|$")
REMOTE_PICTURE = re.compile(r"""(?:!\[[^\]\n]*\]\(<?|<img [^>]*?src=["']?)((?:https?:)?//[^\s)"'>]+)""")


class FrontMatter(Struct, frozen=True):
    title: str | None = None
    date: When | None = None
    draft: bool = False


class Link(NamedTuple):
    """To a page that only the whole site can know of."""

    address: str
    typed: str
    file: str
    line: int | None


class Text(NamedTuple):
    file: str
    address: str
    source: str

    def line_with(self, typed: str) -> int | None:
        at = self.source.find(typed)
        return self.source.count("\n", 0, at) + 1 if at >= 0 else None


class Targets:
    """`files` gives the address of each text and picture that is published, by its path in the league."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.files = {normalize("NFC", file).casefold(): (file, at) for file, at in files.items()}
        self.hints: list[Problem] = []
        self.links: list[Link] = []

    def resolved(self, html: str, text: Text) -> str:
        for found in REMOTE_PICTURE.finditer(text.source):
            left_out = _("a picture from another host is left out; save it in content/images/")
            self._hint(left_out, text, found[1])
        return TARGET.sub(lambda found: found["start"] + self._target(found, text), html)

    def _target(self, found: re.Match[str], text: Text) -> str:
        typed = unescape(found["target"])
        if NOT_A_FILE.match(typed):
            return found["target"]
        written, *ending = re.split("([#?])", typed, maxsplit=1)
        path = normalize("NFC", unquote(written).replace("\\", "/"))
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(text.file), path))
        bare = re.sub(r"^(?:\.{0,2}/)*(?:content/)?(?:images/)?", "", path)
        for meant in (beside, IMAGES + bare, f"content/{bare}"):
            if meant.casefold() in self.files:
                file, address = self.files[meant.casefold()]
                if normalize("NFC", file) != meant:
                    self._hint(_("the file is spelt {file}; it is used all the same", file=file), text, typed)
                return escape(addresses.root_of(text.address) + quote(address) + "".join(ending))
        if found["tag"] == "a":
            address = posixpath.normpath(posixpath.join(posixpath.dirname(text.address), path))
            self.links.append(Link(address, typed, text.file, text.line_with(typed)))
        elif path.lower().endswith(PICTURES):
            self._hint(_("there is no picture {file}", file=IMAGES + bare), text, typed)
        else:
            self._hint(_unsupported_picture(), text, typed)
        return found["target"]

    def _hint(self, message: Message, text: Text, typed: str) -> None:
        self.hints.append(Problem(message, text.file, text.line_with(typed), fatal=False))


class Article(NamedTuple):
    slug: str
    title: str
    date: str | None
    html: Markup
    teaser: str


class Content(NamedTuple):
    news: list[Article]  # the latest first, undated ones last
    clubs: dict[str, Markup]
    pictures: dict[str, Path]  # by address
    hints: list[Problem]
    links: Sequence[Link] = ()
    former_slugs: Mapping[str, str] = {}  # each with the slug that its article has now


class _Source(NamedTuple):
    text: Text
    key: str  # the slug of news, or a club's id
    matter: FrontMatter


# Reading the folder content/.


def last_news_day(season: SeasonHistory) -> str | None:
    """Gives the day after which news waits. The site knows no clock, so the next entry's date is today."""
    if season.upcoming is None:
        return None
    entry = season.entry(season.upcoming.id)
    when = entry.date or entry.deadline
    return when[:10] if when else None


def read_content(root: Path, club_ids: Collection[str], last_day: str | None = None) -> Content:
    problems: list[Problem] = []
    news: list[_Source] = []
    clubs: list[_Source] = []
    files = []
    for kind in ("news", "clubs"):
        files += [(kind, name, path) for name, path in files_under(root / "content" / kind).items()]
    for kind, name, path in files:
        shown = f"content/{kind}/{name}"
        try:
            matter, source = _read(path, shown, problems)
            if kind == "news":
                news.append(_news_source(Text(shown, "", source), matter, news))
            elif (club := path.stem.lower()) in club_ids:
                clubs.append(_Source(Text(shown, addresses.club(club), source), club, matter))
            else:
                raise _left_out(_("This file is left out: no club has the id “{id}”.", id=path.stem), shown)
        except LeagueError as error:
            problems += error.problems
    if fatal := [problem for problem in problems if problem.fatal]:
        raise LeagueError(*fatal)
    waiting = [item for item in news if last_day and (item.matter.date or "")[:10] > last_day]
    for item in waiting:
        news.remove(item)
        waits = _("This text waits, since it is dated after the next entry ({day}).", day=last_day)
        problems.append(Problem(waits, item.text.file, fatal=False))
    pictures = _pictures(root, problems)
    targets = Targets(
        {item.text.file: item.text.address for item in (*news, *clubs)}
        | {f"content/{address}": address for address in pictures}
        | {f"content/rulebook/{code}.md": addresses.rulebook(code) for code in languages()}
    )
    articles = [_article(item, targets) for item in news]
    articles.sort(key=lambda article: (article.date or "", article.slug), reverse=True)
    about = {item.key: _body(_html(item, targets)) for item in clubs}
    return Content(articles, about, pictures, problems + targets.hints, targets.links, _former_slugs(news))


def _left_out(cause: Message, shown: str) -> LeagueError:
    return LeagueError(Problem(cause, shown, fatal=False))


def _read(path: Path, shown: str, hints: list[Problem]) -> tuple[FrontMatter, str]:
    if path.suffix.lower() not in MARKDOWN:
        raise _left_out(_("This file is left out: its name must end in .md."), shown)
    matter, source, unused_keys = split_front_matter(read_text(path, shown), shown)
    hints += unused_keys
    if matter.draft:
        raise _left_out(_("This file is left out: it is a draft."), shown)
    if not (source.strip() or matter.title):
        raise _left_out(_("This file is left out: it is empty."), shown)
    return matter, source


def _pictures(root: Path, hints: list[Problem]) -> dict[str, Path]:
    pictures = {}
    for name, path in files_under(root / IMAGES).items():
        if path.suffix.lower() in PICTURES:
            pictures[f"images/{name}"] = path
        else:
            hints.append(Problem(_unsupported_picture(), IMAGES + name, fatal=False))
    return pictures


def _news_source(text: Text, matter: FrontMatter, earlier: Sequence[_Source]) -> _Source:
    stem = _stem(text)
    slug = slugify(stem, spell_out=False) or "news"
    if any(other.key == slug for other in earlier):
        taken = _("Another news file already has the address “{slug}”. Rename one of them.", slug=slug)
        raise LeagueError(Problem(taken, text.file))
    matter = FrontMatter(matter.title, matter.date or _date(stem, text.file))
    return _Source(text._replace(address=addresses.news(slug)), slug, matter)


def _stem(text: Text) -> str:
    return normalize("NFC", Path(text.file).stem)


def _former_slugs(news: Sequence[_Source]) -> dict[str, str]:
    """Gives the addresses of release 1.0, which left out all but Latin letters. Links to them must hold."""
    former: dict[str, str] = {}
    for item in news:
        latin = normalize("NFKD", _stem(item.text).casefold()).encode("ascii", "ignore").decode("ascii")
        former.setdefault(slugify(latin) or "news", item.key)
    in_use = {item.key for item in news}
    return {old: slug for old, slug in former.items() if old not in in_use}


def _html(source: _Source, targets: Targets) -> str:
    return targets.resolved(str(render_markdown(source.text.source)), source.text)


def _article(source: _Source, targets: Targets) -> Article:
    html, stem, title = _html(source, targets), _stem(source.text), source.matter.title
    heading = _HEADING.match(html)
    headed = " ".join(Markup(heading[2]).striptags().split()) if heading else ""
    if heading and title in (None, headed):
        html, title = html[heading.end() :], headed
    body = _body(html)
    title = title or _DATED.sub("", stem).replace("-", " ").strip() or stem
    return Article(source.key, title, source.matter.date, body, _teaser(body))


def _date(stem: str, shown: str) -> str | None:
    if not (found := _DATED.match(stem)):
        return None
    try:
        return datetime.date(*map(int, found.groups())).isoformat()
    except ValueError:
        wrong = _("The file's name starts with {date}, which is no date (year-month-day).", date=found[0])
        raise LeagueError(Problem(wrong, shown)) from None


def _body(html: str) -> Markup:
    """Lowers the main headings, for a page that has one of its own."""
    return Markup(re.sub(r"<(/?)h1\b", r"<\1h2", html))


def _teaser(body: Markup) -> str:
    paragraphs = (Markup(html).striptags() for html in re.findall(r"<p>(.*?)</p>", body, re.DOTALL))
    text = next(filter(None, paragraphs), "")
    return text if len(text) <= _TEASER_LENGTH else text[:_TEASER_LENGTH].rsplit(" ", 1)[0] + " …"


# The block of YAML with which a text may begin.


def split_front_matter(text: str, shown: str) -> tuple[FrontMatter, str, list[Problem]]:
    """Gives the front matter, the text with blank lines in its place, and a hint for each unused key."""
    found = BLOCK.match(text)
    if not found:
        return FrontMatter(), text, []
    source = re.sub(r"(?m)^\s*?(?:---|\.\.\.)[ \t]*$", lambda mark: "\n" * mark[0].count("\n"), found[0])
    tree = parse(source, shown)
    given = tree if isinstance(tree, dict) else {}
    keys = [GERMAN_KEYS.get(typed.casefold(), typed.casefold()) for typed in given]
    known = {
        key: typed for key, typed in zip(keys, given, strict=True) if key in FrontMatter.__struct_fields__
    }
    matter, faults = convert({key: given[typed] for key, typed in known.items()}, FrontMatter)
    if matter is None:
        # A fault's path starts with its key's position.
        lines = [line_of(source, (typed,)) for typed in known.values()]
        raise LeagueError(*(Problem(cause, shown, lines[int(path[0])]) for path, cause in faults))
    hints = []
    for typed in given:
        if typed not in known.values():
            unused = _("“{key}” has no effect here; a text may begin with title, date and draft", key=typed)
            hints.append(Problem(unused, shown, line_of(source, (typed,)), fatal=False))
    return matter, "\n" * found[0].count("\n") + text[found.end() :], hints


# Users' Markdown as HTML that runs no script and loads nothing from another host.


def render_markdown(text: str, *, as_typed: bool = True) -> Markup:
    """Gives safe HTML, in which `<` and `>` occur only as the ends of tags.

    `as_typed` keeps line breaks and the numbers that lines begin with, as a forum does.
    """
    import markdown  # slow to import, and most commands render no text

    from generator.site.typed_lines import LinesAsTyped

    extensions: Sequence[str | markdown.Extension]
    extensions = [*EXTENSIONS, LinesAsTyped()] if as_typed else EXTENSIONS
    indent = 2 if NESTED_BY_TWO.search(text) else 4
    html = markdown.markdown(text.removeprefix("\ufeff"), extensions=extensions, tab_length=indent)
    clean = nh3.clean(
        html,
        tags=TAGS,
        attributes=ATTRIBUTES,
        attribute_filter=_kept_value,
        url_schemes={"http", "https", "mailto"},
    )
    return Markup(START_TAG.sub(_finished_tag, clean).replace("</table>", "</table></div>"))


def _kept_value(_tag: str, attribute: str, value: str) -> str | None:
    if attribute == "src" and ELSEWHERE.match(SKIPPED.sub("", value)):
        return None
    if attribute == "style" and not ALIGNMENT.fullmatch(value):
        return None
    return value


def _finished_tag(found: re.Match[str]) -> str:
    tag, attributes = found[1], found[2].replace("<", "&lt;").replace(">", "&gt;")
    # What scrolls sideways must be reachable by keyboard.
    if tag == "table":
        return '<div class="scroll" tabindex="0"><table>'
    if tag == "pre":
        return '<pre class="scroll" tabindex="0">'
    if tag == "img":
        values: dict[str, str] = dict(ATTRIBUTE.findall(attributes))
        if "src" not in values:
            return values.get("alt", "")
        if "alt" not in values:
            attributes += ' alt=""'
    return f"<{tag}{attributes}>"


# Where the links and pictures in a GM's text lead on the site.


def _unsupported_picture() -> Message:
    return _("this kind of picture is not published; save it as PNG, JPEG, GIF or WebP")


def dead_links(links: Iterable[Link], pages: Collection[str]) -> list[Problem]:
    return [
        Problem(_("the link {link} leads to no page of the site", link=link.typed), *link[2:], fatal=False)
        for link in links
        if link.address not in pages and posixpath.normpath(f"{link.address}/index.html") not in pages
    ]
