"""The two dialects of a forum post, and cutting a long one into parts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

Rows = Sequence[Sequence[str]]
NAME_COLUMN = 1  # the only one that is aligned to the left

GAP = "\n\n"

# The two dialects of a forum post.
#
# `text` and `table` take plain text, which stays text whatever it holds;
# the others take what `text` has given.


class BBCode:
    # BBCode has no escape that all forums know, so brackets become their full-width twins.
    HARMLESS = str.maketrans("[]<>", "［］＜＞")
    BULLET = "[*]"

    def text(self, plain: str) -> str:
        return plain.translate(self.HARMLESS)

    def heading(self, marked: str) -> str:
        return f"[b][u]{marked}[/u][/b]"

    def bold(self, marked: str) -> str:
        return f"[b]{marked}[/b]"

    def small(self, marked: str) -> str:
        # Not [size]: phpBB counts it in per cent and vBulletin from 1 to 7, so no figure suits both.
        return f"[color=gray][i]{marked}[/i][/color]"

    def link(self, marked: str, url: str) -> str:
        return f"[url={_safe(url)}]{marked}[/url]"

    def items(self, marked: Sequence[str]) -> str:
        return "\n".join(["[list]", *(self.BULLET + item for item in marked), "[/list]"])

    def table(self, rows: Rows) -> str:
        """Writes a table in a fixed-width font, since few forums have a tag for tables."""
        lines = ["  ".join(row) for row in _padded([[self.text(cell) for cell in row] for row in rows])]
        return "\n".join(["[code]", *lines, "[/code]"])

    def framed(self, block: str) -> tuple[str, str, str]:
        """Splits a list or table into what opens it, its rows, and what closes it."""
        found = re.fullmatch(r"(\[(?:list|code)\]\n)(.*)(\n\[/\w+\])", block, re.DOTALL)
        return (found[1], found[2], found[3]) if found else ("", block, "")

    def unmarked(self, marked: str) -> str:
        return re.sub(r"\[[^\]]*\]", "", marked)


class Markdown:
    SYNTAX = re.compile(r"[\\`*_\[\]|#]|^[-+]|(?<=^[0-9])[.)](?= )|(?<=^[0-9]{2})[.)](?= )")
    ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "@": "&#64;"})
    BULLET = "- "

    def text(self, plain: str) -> str:
        return self.SYNTAX.sub(r"\\\g<0>", plain).translate(self.ENTITIES)

    def heading(self, marked: str) -> str:
        return f"## {marked}"

    def bold(self, marked: str) -> str:
        return f"**{marked}**"

    def small(self, marked: str) -> str:
        return f"<sub>{marked}</sub>"

    def link(self, marked: str, url: str) -> str:
        return f"[{marked}]({_safe(url)})"

    def items(self, marked: Sequence[str]) -> str:
        return "\n".join(self.BULLET + item for item in marked)

    def table(self, rows: Rows) -> str:
        rule = [":--" if column == NAME_COLUMN else "--:" for column in range(len(rows[0]))]
        head, *body = [[self.text(cell) for cell in row] for row in rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in _padded([head, rule, *body]))

    def framed(self, block: str) -> tuple[str, str, str]:
        """Splits a list or table into what opens it, its rows, and what closes it."""
        found = re.fullmatch(r"((?:\|[^\n]*\n){2})(.*)", block, re.DOTALL)
        return (found[1], found[2], "") if found else ("", block, "")

    def unmarked(self, marked: str) -> str:
        return re.sub(r"(\\.)|^## |\*\*|</?sub>|\[|\]\([^)]*\)", r"\1", marked)


Dialect = BBCode | Markdown

DIALECTS: dict[str, Dialect] = {"bbcode": BBCode(), "markdown": Markdown()}


def _safe(url: str) -> str:
    return quote(url, safe=":/%+#")


def _padded(rows: Rows) -> list[list[str]]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        [
            (str.ljust if column == NAME_COLUMN else str.rjust)(cell, widths[column])
            for column, cell in enumerate(row)
        ]
        for row in rows
    ]


# Cuts a post that is too long for the forum into numbered parts.


def _forum_length(text: str) -> int:
    """Counts as the strictest forum does: in bytes, and a line break as two signs."""
    return len(text.encode("utf-8")) + text.count("\n")


def in_parts(blocks: Iterable[str], most: int, dialect: Dialect) -> list[str]:
    """Cuts a post into parts of at most `most`. A block stays whole unless it is too long for a part."""
    blocks = list(blocks)
    if _forum_length(GAP.join(blocks)) <= most:
        return [GAP.join(blocks)]
    room = most - _forum_length(f"(999/999){GAP}")
    pieces = [piece for block in blocks for piece in _pieces(block, room, dialect)]
    parts = _packed(pieces, GAP, room)
    return [f"({number}/{len(parts)}){GAP}{part}" for number, part in enumerate(parts, 1)]


def _pieces(block: str, room: int, dialect: Dialect) -> Iterator[str]:
    """Cuts a block into pieces that fit. A list or table is closed and opened again."""
    if _forum_length(block) <= room:
        yield block
    elif GAP in block:
        for paragraph in block.split(GAP):
            yield from _pieces(paragraph, room, dialect)
    else:
        head, body, foot = dialect.framed(block)
        if _forum_length(head + foot) > room // 2:  # a table's heading would leave its rows no room
            head, body, foot = "", block, ""
        left = room - _forum_length(head + foot)
        lines = [short for line in body.split("\n") for short in _wrapped(line, left, dialect)]
        yield from (head + rows + foot for rows in _packed(lines, "\n", left))


def _wrapped(line: str, room: int, dialect: Dialect) -> list[str]:
    """Cuts a line that is too long, between words if it has any. It loses its bold type and links."""
    if _forum_length(line) <= room:
        return [line]
    bullet = dialect.BULLET if line.startswith(dialect.BULLET) else ""
    room -= len(bullet)
    words: list[str] = []
    for word in dialect.unmarked(line.removeprefix(bullet)).split(" "):
        signs = re.findall(r"\\.|&#?\w{1,6};|.", word)  # an escape stays whole
        words += _packed(signs, "", room)
    return [bullet + short for short in _packed(words, " ", room)]


def _packed(pieces: Iterable[str], joint: str, room: int) -> list[str]:
    """Joins the pieces in their order for as long as they fit."""
    packs: list[str] = []
    for piece in pieces:
        if packs and _forum_length(packs[-1] + joint + piece) <= room:
            packs[-1] += joint + piece
        else:
            packs.append(piece)
    return packs
