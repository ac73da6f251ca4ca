"""Paints parts into a PNG file.

A picture is painted in the numbers of its 256 colours from the start. Painting it in full colour and
reducing or packing that would take four times as long.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops

from generator.model.state import Club
from generator.site.graphics import own_crest
from generator.site.pictures.crests import SQUARE, crest_image
from generator.site.pictures.lettering import Pixels, Style, fitted, inked
from generator.site.pictures.parts import BASELINE, HEIGHT, LINE_HEIGHT, PAPER, PARTS, WIDTH, Box, Crest, Text
from generator.site.pictures.scenes import Placed

Rgb = tuple[int, ...]

MARGIN = 64
MOST_COLOURS = 256
SHADES = 8  # from the background to a text's colour
CREST_COLOURS = 200  # which the crests of a picture share
SHARES = (48, 11, 8, 4)  # the most that one may have; few steps, so that it is seldom drawn anew


class Stamp(NamedTuple):
    """A text or crest on its background. Each pixel is a place in `colours`."""

    pixels: bytes
    size: tuple[int, ...]  # height and width
    colours: tuple[Rgb, ...]
    x: int = 0  # from its shape's place
    y: int = 0


class Look(NamedTuple):
    """All that decides a club's crest."""

    club: str
    name: str
    colours: tuple[str, ...]
    own_picture: tuple[tuple[int, int], bytes] | None  # its size, and the digest of its pixels


class Canvas:
    def __init__(self) -> None:
        # An accent may reach beyond the picture, so there is a margin all round.
        self._sheet: Pixels = np.zeros((HEIGHT + 2 * MARGIN, WIDTH + 2 * MARGIN), np.uint8)
        self._pixels = self._sheet[MARGIN:-MARGIN, MARGIN:-MARGIN]
        self._palette: list[Rgb] = [_rgb(PAPER)]
        self._numbers: dict[Rgb, int] = {_rgb(PAPER): 0}
        self._tables: dict[tuple[Rgb, ...], bytes] = {}

    def colour_at(self, x: int, y: int) -> Rgb:
        return self._palette[self._pixels.item(y, x)]

    def fill(self, left: int, top: int, width: int, height: int, colour: Rgb) -> None:
        self._pixels[top : top + height, left : left + width] = self._number(colour)

    def press(self, stamp: Stamp, x: int, y: int) -> None:
        table = self._tables.get(stamp.colours)
        if table is None:
            table = self._tables[stamp.colours] = bytes(map(self._number, stamp.colours)).ljust(MOST_COLOURS)
        left, top, (height, width) = MARGIN + x + stamp.x, MARGIN + y + stamp.y, stamp.size
        pixels: Pixels = np.ndarray(stamp.size, np.uint8, stamp.pixels.translate(table))
        self._sheet[top : top + height, left : left + width] = pixels

    def png(self) -> bytes:
        stride = self._sheet.shape[1]
        from_corner = self._sheet.ravel()[MARGIN * stride + MARGIN :]
        image = Image.frombuffer("P", (WIDTH, HEIGHT), from_corner, "raw", "P", stride, 1)
        image.putpalette(b"".join(map(bytes, self._palette)))
        image.save(file := BytesIO(), "PNG", compress_level=3, bits=8)
        return file.getvalue()

    def _number(self, colour: Rgb) -> int:
        """Gives the colour's place in the palette or, once that is full, the place of the most similar."""
        if colour not in self._numbers:
            if len(self._palette) < MOST_COLOURS:
                self._numbers[colour] = len(self._palette)
                self._palette.append(colour)
            else:
                self._numbers[colour] = int(((np.array(self._palette) - colour) ** 2).sum(axis=1).argmin())
        return self._numbers[colour]


class Painter:
    """Keeps the texts and crests that it has drawn, since a season's pictures repeat them."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._looks: dict[object, Look] = {}
        self._own_pictures: dict[Look, Image.Image | None] = {}
        self._texts: dict[object, list[Stamp]] = {}
        self._crests: dict[object, Stamp] = {}
        self._images: dict[object, Image.Image] = {}
        self._palettes: dict[object, Image.Image] = {}

    def looks(self, scene: Sequence[Placed], clubs: Mapping[str, Club]) -> list[Look]:
        """Gives the looks of the clubs that are shown. The picture follows from them and the scene."""
        return [self._look(clubs[club]) for club in sorted(_shown_clubs(scene))]

    def png(self, scene: Sequence[Placed], clubs: Mapping[str, Club]) -> bytes:
        shown = _shown_clubs(scene)
        colours = next((share for share in SHARES if share * len(shown) <= CREST_COLOURS), SHARES[-1])
        canvas = Canvas()
        for part, left, top, values, zoom in scene:
            for shape in PARTS[part]:
                x, y = left + shape.x, top + round(shape.y * zoom)
                if isinstance(shape, Box):
                    if colour := values.get(shape.colour, shape.colour if shape.colour[0] == "#" else ""):
                        height = round(shape.height * zoom)
                        mixed = _mix(canvas.colour_at(x, y), _rgb(colour), shape.opacity)
                        canvas.fill(x, y - height // 2, shape.width, height, mixed)
                elif isinstance(shape, Crest):
                    size, behind = round(shape.size * zoom), canvas.colour_at(x, y)
                    canvas.press(self._crest(clubs[values[shape.club]], size, behind, colours), x, y)
                elif text := values.get(shape.text):
                    for stamp in self._text(text, shape, zoom, canvas.colour_at(x, y)):
                        canvas.press(stamp, x, y)
        return canvas.png()

    def _text(self, text: str, shape: Text, zoom: float, behind: Rgb) -> list[Stamp]:
        key = text, shape, zoom, behind
        stamps = self._texts.get(key)
        if stamps is None:
            lines, style = fitted(text, Style(round(shape.size * zoom), shape.bold), shape.width, shape.lines)
            shades = _shades(behind, shape.colour)
            stamps = self._texts[key] = []
            for number, line in enumerate(lines):
                ink = inked(line, style)
                start = {"left": 0, "center": -ink.advance // 2, "right": -ink.advance}[shape.align]
                baseline = round(style.size * (BASELINE + LINE_HEIGHT * (number - (len(lines) - 1) / 2)))
                pixels = (ink.cover // (256 // SHADES)).tobytes()
                stamps.append(Stamp(pixels, ink.cover.shape, shades, start + ink.left, baseline + ink.top))
        return stamps

    def _look(self, club: Club) -> Look:
        if (key := (club.id, club.name, club.colours, club.crest)) not in self._looks:
            own = own_crest(self._root, club)
            pixels = (own.size, sha256(own.tobytes()).digest()) if own else None
            look = self._looks[key] = Look(club.id, club.name, club.colours, pixels)
            self._own_pictures[look] = own
        return self._looks[key]

    def _crest(self, club: Club, size: int, behind: Rgb, colours: int) -> Stamp:
        """A crest has the same colours in all its sizes, so that they count only once in a picture."""
        look = self._look(club)
        key = look, size, behind, colours
        if key not in self._crests:
            if (look, behind, colours) not in self._palettes:
                sample = self._flat(club, look, SQUARE // 2, behind)
                self._palettes[look, behind, colours] = sample.quantize(colours, Image.Quantize.MAXCOVERAGE)
            flat = self._flat(club, look, size, behind)
            reduced = flat.quantize(palette=self._palettes[look, behind, colours], dither=Image.Dither.NONE)
            parts = reduced.getpalette() or []
            own = tuple(zip(parts[::3], parts[1::3], parts[2::3], strict=True))[:colours]
            difference = ImageChops.difference(flat, Image.new("RGB", flat.size, behind))
            is_crest = np.asarray(difference.convert("L")) > 1
            pixels = (np.asarray(reduced) + 1) * is_crest
            self._crests[key] = Stamp(pixels.tobytes(), pixels.shape, (behind, *own), -size // 2, -size // 2)
        return self._crests[key]

    def _flat(self, club: Club, look: Look, size: int, behind: Rgb) -> Image.Image:
        """Gives the crest on its background, in all its colours."""
        scale = ceil(size / SQUARE)
        if (look, scale, behind) not in self._images:
            self._images[look, scale, behind] = crest_image(club, self._own_pictures[look], scale, behind)
        return self._images[look, scale, behind].resize((size, size), Image.Resampling.HAMMING)


def _shown_clubs(scene: Sequence[Placed]) -> set[str]:
    shown = set()
    for placed in scene:
        shown |= {placed.values[shape.club] for shape in PARTS[placed.part] if type(shape) is Crest}
    return shown


def _rgb(colour: str) -> Rgb:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


@cache
def _shades(behind: Rgb, colour: str) -> tuple[Rgb, ...]:
    return tuple(_mix(behind, _rgb(colour), shade / (SHADES - 1)) for shade in range(SHADES))


def _mix(behind: Rgb, colour: Rgb, share: float) -> Rgb:
    if share == 1:
        return colour
    return tuple([round(old + (new - old) * share) for old, new in zip(behind, colour, strict=True)])
