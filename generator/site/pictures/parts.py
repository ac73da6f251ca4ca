"""The parts that pictures are put together from. The build and `share-picture.js` both paint them.

A shape's `text`, `club` or colour is the name of a value that each picture supplies, unless a colour starts
with "#". A shape without its value is left out. `y` is a shape's middle, measured from where its part is put.
"""

from typing import Literal

from msgspec import Struct

WIDTH, HEIGHT = 1200, 630
HEAD = 92  # the height of the part "head"

# The colours of the built-in theme.
PAPER, INK, QUIET, RULE = "#faf7f0", "#1b1a17", "#5f5a50", "#dcd5c5"
ACCENT, ON_INK, QUIET_ON_INK = "#b3201a", "#faf7f0", "#c4beb0"
BOARD, WON, GOLD = "#2e2c28", "#1c6b38", "#c99700"
ZONE_COLOURS = {
    "promotion": WON,
    "advance": WON,
    "playoff-up": GOLD,
    "playoff-down": GOLD,
    "playoff-decides": GOLD,
    "relegation": ACCENT,
}

# A text that is too long for its place takes these sizes in turn, in per cent, and is then cut.
SHRINKING = (100, 86, 72)
LINE_HEIGHT, BASELINE = 1.16, 0.35  # as shares of a text's size; the baseline lies below the line's middle


class Box(Struct, frozen=True, tag="box"):
    x: int
    y: int
    width: int
    height: int
    colour: str
    opacity: float = 1


class Text(Struct, frozen=True, tag="text"):
    text: str
    x: int  # its left edge, middle or right edge, as `align` says
    y: int
    width: int
    size: int
    colour: str = INK
    align: Literal["left", "center", "right"] = "left"
    bold: bool = True
    lines: int = 1


class Crest(Struct, frozen=True, tag="crest"):
    club: str
    x: int  # its middle
    y: int
    size: int


Shape = Box | Text | Crest


def _side(side: str, left: int, middle: int) -> tuple[Shape, ...]:
    """Gives one club's half of a scoreboard."""
    return (
        Box(left, 306, 600, 428, f"{side}_colour", opacity=0.24),
        Box(left, 99, 600, 14, f"{side}_colour"),
        Box(left, 109, 600, 6, f"{side}_trim"),
        Crest(side, middle, 224, 192),
        Text(f"{side}_name", middle, 376, 424, 42, ON_INK, "center", lines=2),
        Text(f"{side}_scorers", middle, 470, 424, 26, QUIET_ON_INK, "center", bold=False, lines=2),
    )


def _result(width: int, size: int) -> tuple[Shape, ...]:
    """Gives a row with two clubs and their score."""
    middle, chip, crest = width // 2, size * 3 // 2, size * 3 // 2
    to_crest, to_name = size * 8 // 3, size * 15 // 4
    room = middle - to_name - 14
    return (
        Text("home_name", middle - to_name, 0, room, size, align="right"),
        Crest("home", middle - to_crest, 0, crest),
        Box(middle - chip, 0, 2 * chip, chip, INK),
        Text("score", middle, 0, 2 * chip - 6, size + 2, ON_INK, "center"),
        Text("shootout", middle, size + 2, width // 2, size * 5 // 9, ACCENT, "center"),
        Crest("away", middle + to_crest, 0, crest),
        Text("away_name", middle + to_name, 0, room, size),
    )


PARTS: dict[str, tuple[Shape, ...]] = {
    "head": (
        Box(0, 46, WIDTH, HEAD, INK),
        Box(0, 4, WIDTH, 8, ACCENT),
        Text("title", 32, 50, 740, 46, ON_INK),
        Text("league", 1168, 36, 370, 26, ON_INK, "right"),
        Text("season", 1168, 67, 370, 22, QUIET_ON_INK, "right", bold=False),
    ),
    "match": (
        Box(0, 306, WIDTH, 428, BOARD),
        *_side("home", 0, 230),
        *_side("away", 600, 970),
        Box(450, 232, 300, 180, PAPER),
        Text("score", 600, 226, 276, 136, INK, "center"),
        Text("shootout", 600, 300, 276, 26, ACCENT, "center"),
        Text("headline", 600, 575, 1136, 40, INK, "center", lines=2),
    ),
    # Rows: a column of results stands beside the table, beside another column, or alone.
    "result": _result(650, 24),
    "half result": _result(600, 22),
    "wide result": _result(WIDTH, 36),
    "signing": (
        Crest("club", 50, 0, 34),
        Text("name", 80, 0, 350, 24),
        Text("figure", 620, 0, 180, 24, QUIET, "right", bold=False),
    ),
    "rank": (
        Box(0, 0, 5, 23, "zone"),
        Text("rank", 42, 0, 36, 21, QUIET, "right", bold=False),
        Crest("club", 66, 0, 25),
        Text("name", 90, 0, 275, 21),
        Text("played", 398, 0, 34, 21, QUIET, "right", bold=False),
        Text("difference", 456, 0, 52, 21, QUIET, "right", bold=False),
        Text("points", 510, 0, 48, 21, INK, "right"),
    ),
    "table head": (
        Text("name", 0, 0, 360, 19, ACCENT),
        Text("played", 398, 0, 34, 16, QUIET, "right", bold=False),
        Text("difference", 456, 0, 52, 16, QUIET, "right", bold=False),
        Text("points", 510, 0, 48, 16, QUIET, "right", bold=False),
    ),
    "note": (Text("note", 280, 0, 480, 21, ACCENT, "center"),),
    "divider": (Box(0, 361, 2, 500, RULE),),
    "tile": (
        Crest("club", 0, -22, 90),
        Text("name", 0, 52, 184, 19, INK, "center", lines=2),
    ),
    "winner": (
        Crest("club", 0, 270, 192),
        Text("honour", 0, 410, 520, 30, ACCENT, "center"),
        Text("name", 0, 500, 540, 56, INK, "center", lines=2),
    ),
    # Only the browser paints these.
    "table row": (
        Box(32, 33, 1136, 2, RULE),
        Box(32, 0, 8, 56, "zone"),
        Text("rank", 96, 0, 52, 34, QUIET, "right", bold=False),
        Crest("club", 142, 0, 50),
        Text("name", 186, 0, 440, 36),
        Text("played", 690, 0, 56, 32, QUIET, "right", bold=False),
        Text("won", 754, 0, 56, 32, QUIET, "right", bold=False),
        Text("drawn", 818, 0, 56, 32, QUIET, "right", bold=False),
        Text("lost", 882, 0, 56, 32, QUIET, "right", bold=False),
        Text("goals", 1000, 0, 110, 32, QUIET, "right", bold=False),
        Text("difference", 1084, 0, 76, 32, QUIET, "right", bold=False),
        Text("points", 1164, 0, 72, 36, INK, "right"),
    ),
    "player": (
        Box(0, 242, WIDTH, 300, "colour"),
        Box(0, 399, WIDTH, 14, "trim"),
        Box(48, 242, 200, 200, "plate"),
        Crest("club", 148, 242, 170),
        Text("name", 290, 212, 690, 80, "ink", lines=2),
        Text("club_name", 290, 338, 690, 38, "ink", bold=False),
        Text("number", 1152, 242, 160, 150, "ink", "right"),
    ),
    "fact": (
        Text("label", 0, 478, 184, 26, ACCENT, "center"),
        Text("figure", 0, 534, 184, 46, INK, "center"),
        Text("detail", 0, 580, 184, 22, QUIET, "center", bold=False),
    ),
}
