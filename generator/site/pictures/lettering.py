"""Text as pixels, from the bundled fonts alone.

Pillow's basic layout is used because its other one needs a library that only some machines have.
"""

import re
import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from PIL import ImageFont

from generator.site.pictures.parts import SHRINKING

FONTS = Path(__file__).parent / "fonts"  # hatch_build.py fills it
ALPHABETS = ("latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext", "arabic", "hebrew")
NO_CHARACTER = "\uffff"  # a font draws it as it draws all that it lacks
Pixels = NDArray[np.uint8]


class Style(NamedTuple):
    size: int
    bold: bool


class Ink(NamedTuple):
    """How much of each pixel is covered, from 0 to 255."""

    cover: Pixels
    left: int  # from where it starts
    top: int  # from the baseline
    advance: int


def fitted(text: str, style: Style, width: int, most_lines: int) -> tuple[list[str], Style]:
    """Gives the lines of a text, and the style in which they fit."""
    words = re.findall(r"(?a:\S)+", writable(text))  # a no-break space holds two together
    for percent in SHRINKING:
        smaller = Style(style.size * percent // 100, style.bold)
        lines = _wrapped(words, smaller, width)
        if len(lines) <= most_lines and all(_width(line, smaller) <= width for line in lines):
            return lines, smaller
    lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :])]
    return [_cut(line, smaller, width) for line in lines if line], smaller


def writable(text: str) -> str:
    """Spells in Latin letters what no font has, such as Chinese. Emoji are left out, unless they are all."""
    text, pieces = re.sub(r"[^\S\N{NO-BREAK SPACE}]", " ", unicodedata.normalize("NFC", text)), []
    for is_known, group in groupby(text, _is_known):
        run = "".join(group)
        if is_known:
            pieces.append(run)
        else:
            pieces.append(anyascii("".join(sign for sign in run if not _is_ornament(sign))))
    return "".join(pieces).strip() or " ".join(re.findall(r"[A-Za-z0-9]+", anyascii(text)))


def inked(line: str, style: Style) -> Ink:
    """Sets one line, which is not empty."""
    places, x = [], 0
    for sign in _as_seen(line):
        glyph = _glyph(sign, style)
        places.append((x + glyph.left, glyph.top, glyph.cover))
        x += glyph.advance
    left, top = min(place[0] for place in places), min(place[1] for place in places)
    right = max(column + cover.shape[1] for column, _row, cover in places)
    bottom = max(row + cover.shape[0] for _column, row, cover in places)
    whole = np.zeros((bottom - top, right - left), np.uint8)
    for column, row, cover in places:
        area = whole[row - top : row - top + cover.shape[0], column - left : column - left + cover.shape[1]]
        np.maximum(area, cover, out=area)
    return Ink(whole, left, top, x)


def _wrapped(words: list[str], style: Style, width: int) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and _width(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, style: Style, width: int) -> str:
    kept = line[:width]  # no letter is narrower than a pixel
    while kept and _width(line, style) > width:
        kept = kept[:-1].rstrip()
        line = f"{kept}…"
    return line


def _width(line: str, style: Style) -> int:
    return sum([_glyph(sign, style).advance for sign in _as_seen(line)])


def _as_seen(line: str) -> str:
    """Gives a line from left to right, with Arabic letters in their joined forms."""
    if line.isascii() or not {"R", "AL"} & set(map(unicodedata.bidirectional, line)):
        return line
    from arabic_reshaper import reshape
    from bidi import get_display

    return "".join(filter(_is_known, str(get_display(reshape(line), base_dir="L")))) or " "


def _is_ornament(sign: str) -> bool:
    """Tells whether it is an emoji or a part of one, an accent, or a character that is not seen."""
    return unicodedata.category(sign) in ("So", "Sk", "Mn", "Me", "Cf", "Cc", "Cn", "Co")


def _is_known(sign: str) -> bool:
    return _alphabet_of(sign) is not None


@cache
def _alphabet_of(sign: str) -> str | None:
    if sign.isascii() and sign.isprintable():
        return ALPHABETS[0]
    if unicodedata.category(sign) in ("Cc", "Cf"):
        return None
    for alphabet in ALPHABETS:
        font = _font(alphabet, Style(24, True))
        if not np.array_equal(_drawn(sign, font).cover, _drawn(NO_CHARACTER, font).cover):
            return alphabet
    return None


@cache
def _glyph(sign: str, style: Style) -> Ink:
    return _drawn(sign, _font(_alphabet_of(sign) or ALPHABETS[0], style))


def _drawn(sign: str, font: ImageFont.FreeTypeFont) -> Ink:
    mask, (left, top) = font.getmask2(sign, "L", anchor="ls")
    cover = np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1])
    return Ink(cover, left, top, round(font.getlength(sign)))


@cache
def _font(alphabet: str, style: Style) -> ImageFont.FreeTypeFont:
    """Opens the file itself: given a path that fails, Pillow would search the machine's fonts."""
    with (FONTS / f"{700 if style.bold else 400}-{alphabet}.woff").open("rb") as file:
        return ImageFont.FreeTypeFont(file, style.size, layout_engine=ImageFont.Layout.BASIC)
