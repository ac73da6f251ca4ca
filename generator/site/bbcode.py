"""A forum post as a text of the league. What its author typed stays text, whatever it would mean there.

The text is the HTML that Markdown may hold, since Markdown's own marks cannot part two quotes or nest freely.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from urllib.parse import quote

from generator.model.message import Message, _

INLINE = {"b": "b", "i": "i", "u": "u", "s": "s", "strike": "s", "del": "s", "sub": "sub", "sup": "sup"}
LOOKS = ("color", "size", "font", "center", "left", "right", "align", "justify")  # the site has its own
LISTS, ITEMS, CELLS = ("list", "ul", "ol"), ("*", "li"), ("td", "th")
BLOCKS = ("quote", "code", "hr", "table", "tr", *LISTS, *ITEMS, *CELLS)
# These need no end tag: each ends all that is open inside its parent.
PARENTS = dict.fromkeys(ITEMS, LISTS) | dict.fromkeys(CELLS, ("tr",)) | {"tr": ("table",)}
NAMES = "|".join(map(re.escape, (*INLINE, *LOOKS, *BLOCKS, "url", "img")))
TAG = re.compile(
    rf"\[(?P<ends>/?)(?P<name>{NAMES})"
    r'(?P<options>[= ](?:"[^"\n]{0,300}"|[^\[\]\n"]){0,500}|=[^\[\]\n]{0,500})?\]',
    re.IGNORECASE,
)
# As phpBB, vBulletin, XenForo, WoltLab and SMF write it.
AUTHOR = re.compile(
    r"""(?:=| (?:author|name)=)(?:"(?P<a>[^"]*)"|'(?P<b>.*?)'(?=,|$| \w+=)|(?P<c>.*?)(?=;\d|$| \w+=))"""
)
MOST_DEPTH = 20
SIGNS = {sign: f"\\{sign}" for sign in "\\`*_[]#"} | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
SIGNS |= {"|": "&#124;", "~": "&#126;"}
STARTS_A_BLOCK = re.compile(r"^( ?)(?:([-+=])|(\d+)\.)", re.MULTILINE)
WEB_ADDRESS = re.compile(r"(?:https?://|mailto:)\S+", re.IGNORECASE)


@dataclass
class _Tag:
    name: str
    options: str = ""  # as typed, from the blank or the equals sign on
    inside: list["_Tag | str"] = field(default_factory=list)

    @property
    def plain(self) -> str:
        return "".join(part if isinstance(part, str) else part.plain for part in self.inside)


def as_text(typed: str) -> str:
    """Gives markdown that shows exactly these signs."""
    escaped = typed.translate(str.maketrans(SIGNS))
    return STARTS_A_BLOCK.sub(_harmless_start, escaped)


def _harmless_start(found: re.Match[str]) -> str:
    blank, sign, number = found.groups()
    return f"{blank}&#{ord(sign)};" if sign else f"{blank}{number}\\."


def markdown_of(post: str) -> tuple[str, list[Message]]:
    """Gives the post as Markdown, with a note on each kind of thing that could not be kept."""
    tags = [*_all_tags(tree := _tree(post))]
    notes = []
    if looks := ", ".join(dict.fromkeys(f"[{tag.name}]" for tag in tags if tag.name in LOOKS)):
        notes.append(_("The site has its own type and colours, so these are left out: {tags}", tags=looks))
    if any(tag.name == "img" for tag in tags):
        notes.append(_("A picture from the forum becomes a link. To show it, save it and add it here."))
    return "\n\n".join(_blocks(tree.inside, ())) + "\n", notes


def _tree(post: str) -> _Tag:
    opened, at = [_Tag("")], 0
    post = post.replace("\r\n", "\n")
    for found in TAG.finditer(post):
        opened[-1].inside.append(post[at : found.start()])
        at = found.end()
        if not _take(found, opened):
            opened[-1].inside.append(found[0])
    opened[-1].inside.append(post[at:])
    return opened[0]


def _take(found: re.Match[str], opened: list[_Tag]) -> bool:
    """Opens or ends a tag, and tells whether it was one. Otherwise it is text."""
    name = found["name"].lower()
    if opened[-1].name == "code" and (found["ends"], name) != ("/", "code"):
        return False
    wanted = (name,) if found["ends"] else PARENTS.get(name, ())
    depth = max((depth for depth, tag in enumerate(opened) if tag.name in wanted), default=0)
    if found["ends"]:
        del opened[depth or len(opened) :]
        return bool(depth) or name == "hr"
    if (wanted and not depth) or (depth or len(opened)) >= MOST_DEPTH:
        return False
    del opened[depth + 1 if depth else len(opened) :]
    opened[-1].inside.append(tag := _Tag(name, found["options"] or ""))
    if name != "hr":
        opened.append(tag)
    return True


def _all_tags(tag: _Tag) -> Iterator[_Tag]:
    for part in tag.inside:
        if isinstance(part, _Tag):
            yield from (part, *_all_tags(part))


Styles = tuple[str, ...]  # the inline tags of HTML that reach over a piece


def _pieces(parts: list[_Tag | str], styles: Styles) -> Iterator[tuple[bool, str]]:
    """Yields HTML, and whether it is a block. A style goes onto each line, since it cannot hold a block."""
    for part in parts:
        if isinstance(part, str):
            yield False, _styled(escape(part, quote=False), styles)
        elif part.name in BLOCKS:
            yield True, _block(part, styles)
        elif part.name in ("url", "img"):
            yield from _link(part, styles)
        else:
            yield from _pieces(part.inside, (*styles, INLINE[part.name]) if part.name in INLINE else styles)


def _styled(html: str, styles: Styles) -> str:
    start, end = "".join(f"<{name}>" for name in styles), "".join(f"</{name}>" for name in reversed(styles))
    return re.sub(r"\S(?:.*\S)?", lambda line: start + line[0] + end, html)


def _blocks(parts: list[_Tag | str], styles: Styles) -> Iterator[str]:
    for is_block, pieces in groupby(_pieces(parts, styles), key=lambda piece: piece[0]):
        htmls = [html for _is_block, html in pieces]
        if is_block:
            yield from htmls
            continue
        lines = [" ".join(line.split()) for line in "".join(htmls).split("\n")]
        for has_text, paragraph in groupby(lines, key=bool):
            if has_text:
                yield f"<p>{'<br>'.join(paragraph)}</p>"


def _cell(name: str, parts: list[_Tag | str], styles: Styles) -> str:
    """Gives an item or a cell, whose only paragraph needs no tags."""
    blocks = [*_blocks(parts, styles)]
    if sum(block.startswith("<p>") for block in blocks) == 1:
        blocks = [block[3:-4] if block.startswith("<p>") else block for block in blocks]
    return f"<{name}>{''.join(blocks)}</{name}>"


def _link(tag: _Tag, styles: Styles) -> Iterator[tuple[bool, str]]:
    option = tag.options[1:].strip("\"' ") if tag.name == "url" else ""
    address = (option or tag.plain).strip()
    if WEB_ADDRESS.fullmatch(address):
        label = _styled(escape(" ".join(tag.plain.split()) or address), styles)
        yield False, f'<a href="{escape(quote(address, safe=":/?#&=%@+,;~!$"))}">{label}</a>'
    else:
        yield from _pieces([*tag.inside, f" ({option})" if option else ""], styles)


def _block(tag: _Tag, styles: Styles) -> str:
    if tag.name == "hr":
        return "<hr>"
    if tag.name == "code":
        lines = _styled(escape(tag.plain.strip("\n"), quote=False), styles).split("\n")
        return f"<pre>{'&#10;'.join(lines)}</pre>"
    if tag.name == "quote":
        name = _author(tag.options)
        author: list[_Tag | str] = [_Tag("b", "", [f"{name}:"]), "\n\n"] if name else []
        return f"<blockquote>{''.join(_blocks([*author, *tag.inside], styles))}</blockquote>"
    if tag.name in LISTS:
        is_numbered = tag.name == "ol" or re.search(
            r"""=["']?(?:[1aAiI]\b|decimal|\w+-(?:alpha|roman))""", tag.options
        )
        return _container("ol" if is_numbered else "ul", tag, "li", styles)
    if tag.name in ("table", "tr"):
        return _container(tag.name, tag, "td", styles)
    return _cell("li" if tag.name in ITEMS else tag.name, tag.inside, styles)


def _container(name: str, tag: _Tag, child: str, styles: Styles) -> str:
    """Gives a list, a table or a row. What stands outside its children becomes one, and is not lost."""

    def is_child(part: _Tag | str) -> bool:
        return isinstance(part, _Tag) and tag.name in PARENTS.get(part.name, ())

    htmls: list[str] = []
    for are_children, run in groupby(tag.inside, key=is_child):
        parts = [*run]
        if are_children:
            htmls += _blocks(parts, styles)
        elif any(isinstance(part, _Tag) or part.strip() for part in parts):
            htmls.append(_cell(child, parts, styles))
    return f"<{name}>{''.join(htmls)}</{name}>"


def _author(options: str) -> str:
    found = AUTHOR.match(options)
    name = "".join(found.groups("")) if found else ""
    return re.sub(r", (?:post|member): .*", "", name).strip()
