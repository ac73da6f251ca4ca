"""Colours, crests, charts and shaded table cells."""

import hashlib
import io
import re
from base64 import b64encode
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from generator.i18n.formats import hundredths
from generator.model.message import LeagueError, Problem, _
from generator.model.state import Club
from generator.stats.players import Career

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

WHITE, BLACK = "#ffffff", "#000000"
# For clubs that name none.
PALETTE = (
    ("#c62828", WHITE), ("#1545a2", WHITE), ("#1b7a3d", WHITE), ("#f5c400", "#1a1a1a"),
    ("#6a1b4d", "#8fc7ee"), ("#e8630a", "#1a1a1a"), ("#102a54", "#f2b632"), ("#5b2d90", WHITE),
    ("#1a1a1a", WHITE), ("#0b7f86", WHITE), ("#b71c1c", "#1a1a1a"), ("#4aa3df", "#102a54"),
    ("#0d4d2b", "#f2d24b"), ("#5d3a1a", "#f3e6cc"), ("#1545a2", "#d32f2f"), ("#d81b60", "#102a54"),
)  # fmt: skip
_TOO_ALIKE = 130  # as a distance in RGB

LONGEST_SIDE = 256
# Outlines in a square of 64. `pictures.crests` draws them too, and knows only M, L, H, V, Q, C and Z.
SHAPES = (
    "M8 4H56V32C56 46 46 55 32 61C18 55 8 46 8 32Z",
    "M32 3C16 3 3 16 3 32C3 48 16 61 32 61C48 61 61 48 61 32C61 16 48 3 32 3Z",
    "M32 2C40 7 48 9 57 9C58 35 51 52 32 62C13 52 6 35 7 9C16 9 24 7 32 2Z",
    "M8 4H56V38C56 50.7 45.3 61 32 61C18.7 61 8 50.7 8 38Z",
    "M32 2L58 15V47L32 62L6 47V15Z",
    "M13 3H51L57 10V44L32 62L7 44V10Z",
)
# Areas in the second colour.
PATTERNS = (
    "M16 0H23V64H16ZM28.5 0H35.5V64H28.5ZM41 0H48V64H41Z",
    "M32 0H64V64H32Z",
    "M52 0H64V12L12 64H0V52Z",
    "M0 11H64V19H0ZM0 27H64V35H0ZM0 43H64V51H0Z",
    "M0 6L32 28L64 6V21L32 43L0 21Z",
    "M32 0H64V31H32ZM0 31H32V64H0Z",
    "M26 0H38V25H64V37H38V64H26V37H0V25H26Z",
    "M0 44Q8 38 16 44Q24 50 32 44Q40 38 48 44Q56 50 64 44V51Q56 57 48 51Q40 45 32 51Q24 57 16 51Q8 45 0 51Z"
    "M0 0H64V14H0Z",
)

MOST_LABELS = 7

SHADES = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4)  # the chance from which a cell is one shade darker
OPEN_ENDED = {"<1": "&lt;1", ">99": "&gt;99"}

# A club's colours, and what can be read on them.


class Kit(NamedTuple):
    first: str
    second: str

    @property
    def style(self) -> str:
        """For a `style` attribute: both colours, and the colour of text on the first."""
        return f"--c:{self.first};--d:{self.second};--on:{_ink_on(self.first)}"

    @property
    def bold(self) -> str:
        """The colour that shows on both a light and a dark page, for a chart's line."""
        return max(self, key=lambda colour: min(_contrast(colour, WHITE), _contrast(colour, BLACK), 2.0))


@cache
def _pick(club_id: str, what: str, choices: int) -> int:
    """Makes a choice that stays with the club."""
    return int.from_bytes(hashlib.sha256(f"{club_id}/{what}".encode()).digest()[:4]) % choices


def kit_of(club: Club) -> Kit:
    colours = club.colours or PALETTE[_pick(club.id, "colours", len(PALETTE))]
    return Kit(colours[0], colours[1] if len(colours) > 1 else _ink_on(colours[0]))


@cache
def _away_kit(home: Kit, away: Kit) -> Kit:
    """Gives the visitors' kit, which they change if their shirts look like the hosts'."""

    def distance(colour: str) -> float:
        return dist(_rgb(home.first), _rgb(colour))

    clash = distance(away.first) < min(_TOO_ALIKE, distance(away.second))
    return Kit(away.second, away.first) if clash else away


def match_kits(home: Club, away: Club) -> tuple[Kit, Kit]:
    return kit_of(home), _away_kit(kit_of(home), kit_of(away))


@cache
def _ink_on(colour: str) -> str:
    return max((WHITE, BLACK), key=lambda ink: _contrast(ink, colour))


def _contrast(one: str, other: str) -> float:
    """Gives the contrast as WCAG defines it, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def _luminance(colour: str) -> float:
    shares = [part / 255 for part in _rgb(colour)]
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


# A club's crest: shape and pattern follow from its id, so it stays the same for ever.


def crest_values(club: Club) -> dict[str, object]:
    kit = kit_of(club)
    dark, light = sorted(kit, key=lambda colour: _contrast(colour, "#000000"))
    return {
        "club": club,
        "kit": kit,
        "shape": SHAPES[_pick(club.id, "shape", len(SHAPES))],
        "pattern": PATTERNS[_pick(club.id, "pattern", len(PATTERNS))],
        "dark": dark,
        "light": light if _contrast(dark, light) >= 5 else _ink_on(dark),
        "letter": _initial(club.name),
    }


def own_crest(root: Path, club: Club) -> "Picture | None":
    """Gives the club's own picture, if it has one."""
    shown = club.crest or f"content/crests/{club.id}.png"
    path = (root / shown).resolve()
    if not club.crest and not path.exists():
        return None
    from PIL import Image

    try:
        if not path.is_relative_to(root.resolve()):
            raise FileNotFoundError(shown)
        with Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP")) as opened:
            picture = opened.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        missing = _("The crest of {club} is missing, or is no picture.", club=club.name)
        raise LeagueError(Problem(missing, shown)) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    return picture


def crest_picture(root: Path, club: Club) -> str | None:
    """Gives the club's own picture as a data address, drawn anew so that only its pixels are published."""
    picture = own_crest(root, club)
    if picture is None:
        return None
    picture.save(data := io.BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(data.getvalue()).decode()}"


def _initial(name: str) -> str:
    """Gives the initial of the last long word, mostly the town: A for SV Eintracht Aalbrück 04."""
    words = re.findall(r"[^\W\d_]+", name) or re.findall(r"\w", name) or ["•"]
    long_words = [word for word in words if len(word) > 3 and not word.isupper()]
    letter: str = (long_words or words)[-1][0]
    return letter.upper()[0]  # ß would become SS


# The geometry of the charts, in per cent of their area, so that they stretch but their text does not.


class Tick(NamedTuple):
    at: float
    label: str


class Chart(NamedTuple):
    lines: dict[str, str]  # the points of each polyline
    across: list[Tick]
    down: list[Tick]


def rank_chart(ranks: dict[str, list[int]], labels: Sequence[str]) -> Chart | None:
    """Draws a line per club, in the order of the table; nothing before the second matchday."""
    days = len(labels)
    if days < 2:
        return None
    rows = [round(100 * (place + 0.5) / len(ranks), 1) for place in range(len(ranks))]
    columns = [round(100 * day / (days - 1), 1) for day in range(days)]
    lines = {
        club: " ".join(f"{x:g},{rows[rank - 1]:g}" for x, rank in zip(columns, own, strict=True))
        for club, own in ranks.items()
    }
    across = list(map(Tick, columns, labels))
    return Chart(lines, _thinned(across), [Tick(y, str(rank)) for rank, y in enumerate(rows, 1)])


def strength_chart(career: Career, season_ids: Sequence[str], strongest: int) -> Chart:
    """Draws a staircase over the seasons of his career."""
    steps = career.steps
    first = min(int(steps[0].time), len(season_ids) - 1)
    count = max(1, -int(-career.until // 1) - first)
    top = max(strongest, *(step.strength for step in steps))

    def point(time: float, strength: int) -> str:
        return f"{round(100 * (time - first) / count, 1):g},{round(100 - 100 * strength / top, 1):g}"

    ends = [*(step.time for step in steps[1:]), max(career.until, steps[-1].time)]
    points = []
    for step, end in zip(steps, ends, strict=True):
        points += [point(step.time, step.strength), point(end, step.strength)]
    across = [
        Tick(round(100 * place / count, 1), label)
        for place, label in enumerate(season_ids[first : first + count])
    ]
    return Chart({"strength": " ".join(points)}, _thinned(across), _levels(top))


@cache
def _levels(top: int) -> list[Tick]:
    return _thinned([Tick(round(100 - 100 * level / top, 1), str(level)) for level in range(top + 1)])


def _thinned(ticks: list[Tick]) -> list[Tick]:
    return ticks[:: -(-len(ticks) // MOST_LABELS)]


# Table cells, the darker the likelier. A template would take too long over those of every report.


def heat_cells(
    chances: Sequence[float], framed: int | None = None, *, may_be_certain: bool = False
) -> Markup:
    cells = []
    for place, chance in enumerate(chances):
        frame, text = " came" if place == framed else "", hundredths(chance, may_be_certain)
        cells.append(f'<td class="h{bisect(SHADES, chance)}{frame}">{OPEN_ENDED.get(text, text)}')
    return Markup("".join(cells))


def score_grid(scores: Sequence[Sequence[float]], home_goals: int, away_goals: int) -> Markup:
    """Writes a table of every score. The last row and column stand for more goals too."""
    last = len(scores) - 1
    labels = [*map(str, range(last)), f"{last}+"]
    head = "".join([f'<th scope="col">{label}' for label in labels])
    rows = []
    for goals, chances in enumerate(scores):
        cells = heat_cells(chances, min(away_goals, last) if goals == min(home_goals, last) else None)
        rows.append(f'<tr><th scope="row">{labels[goals]}{cells!s}')
    return Markup(f"<thead><tr><td>{head}</thead><tbody>{''.join(rows)}</tbody>")
