"""A club's crest as pixels: its own picture, or the shape and pattern that `crest.svg` shows."""

import re
from functools import cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageOps

from generator.model.state import Club
from generator.site.graphics import crest_values, kit_of
from generator.site.pictures.lettering import Style, inked, writable

SQUARE = 64  # the side of `crest.svg`
DISC = "M32 17C24.3 17 18 23.3 18 31C18 38.7 24.3 45 32 45C39.7 45 46 38.7 46 31C46 23.3 39.7 17 32 17Z"
LARGE = 6  # the scale at which outlines are drawn
CURVE_STEPS = 10
Point = tuple[float, float]


def crest_image(club: Club, own: Image.Image | None, scale: int, behind: tuple[int, ...]) -> Image.Image:
    """Gives the crest on a square of that colour, `scale` times as large as `crest.svg`."""
    side = SQUARE * scale
    image = Image.new("RGB", (side, side), behind)
    if own:
        padded = ImageOps.pad(own, (side, side), color=(0, 0, 0, 0))
        image.paste(padded, mask=padded)
        return image
    values, kit = {key: str(value) for key, value in crest_values(club).items()}, kit_of(club)
    shape, dark, light = values["shape"], values["dark"], values["light"]
    shield = Image.new("RGB", (side, side), kit.first)
    shield.paste(kit.second, mask=_mask(values["pattern"], scale))
    shield.paste(light, mask=_mask(shape, scale, edge=7))
    image.paste(shield, mask=_mask(shape, scale))
    image.paste(dark, mask=_mask(shape, scale, edge=3))
    image.paste(dark, mask=_mask(DISC, scale))
    image.paste(light, mask=_mask(DISC, scale, edge=2))
    letter = inked(writable(values["letter"])[:1].upper() or "•", Style(20 * scale, True))
    corner = (side - letter.advance) // 2 + letter.left, 38 * scale + letter.top
    image.paste(light, corner, Image.fromarray(letter.cover))
    return image


@cache
def _mask(path: str, scale: int, edge: int = 0) -> Image.Image:
    """Gives a path's area, or a line of that width along it. Reducing a larger one smooths it."""
    return _large_mask(path, edge).resize(
        (SQUARE * scale, SQUARE * scale), Image.Resampling.BOX, reducing_gap=1
    )


@cache
def _large_mask(path: str, edge: int) -> Image.Image:
    mask = Image.new("L", (SQUARE * LARGE, SQUARE * LARGE))
    pen, reach = ImageDraw.Draw(mask), edge * LARGE / 2 - 1
    for outline in _outlines(path, LARGE):
        if not edge:
            pen.polygon(outline, 255)
            continue
        pen.line([*outline, outline[0]], 255, edge * LARGE)
        for x, y in outline:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    return mask


def _outlines(path: str, scale: int) -> list[list[Point]]:
    """Gives the corners of an SVG path that has only the commands M, L, H, V, Q, C and Z."""
    outlines: list[list[Point]] = []
    for command, written in re.findall(r"([MLHVQC])([^A-Z]*)", path):
        numbers = [float(number) * scale for number in written.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if command == "M":
            outlines.append(points)
            continue
        outline = outlines[-1]
        x, y = outline[-1]
        if command in "QC":
            outline += [
                _on_curve([(x, y), *points], step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)
            ]
        else:
            outline += {"L": points, "H": [(numbers[0], y)], "V": [(x, numbers[0])]}[command]
    return outlines


def _on_curve(points: list[Point], share: float) -> Point:
    """Gives a point of a Bézier curve, by de Casteljau's method."""
    while len(points) > 1:
        points = [(x + (x2 - x) * share, y + (y2 - y) * share) for (x, y), (x2, y2) in pairwise(points)]
    return points[0]
