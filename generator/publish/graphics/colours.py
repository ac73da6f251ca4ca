"""A club's colours, and what can be read on them."""

import hashlib
from functools import cache
from typing import NamedTuple

from generator.model.state import Club

WHITE, BLACK = "#ffffff", "#000000"
# For clubs that name none.
PALETTE = (
    ("#c62828", WHITE), ("#1545a2", WHITE), ("#1b7a3d", WHITE), ("#f5c400", "#1a1a1a"),
    ("#6a1b4d", "#8fc7ee"), ("#e8630a", "#1a1a1a"), ("#102a54", "#f2b632"), ("#5b2d90", WHITE),
    ("#1a1a1a", WHITE), ("#0b7f86", WHITE), ("#b71c1c", "#1a1a1a"), ("#4aa3df", "#102a54"),
    ("#0d4d2b", "#f2d24b"), ("#5d3a1a", "#f3e6cc"), ("#1545a2", "#d32f2f"), ("#d81b60", "#102a54"),
)  # fmt: skip
_TOO_ALIKE = 130  # as a distance in RGB


class Kit(NamedTuple):
    first: str
    second: str

    @property
    def style(self) -> str:
        """For a `style` attribute: both colours, and the colour of text on the first."""
        return f"--c:{self.first};--d:{self.second};--on:{ink_on(self.first)}"

    @property
    def bold(self) -> str:
        """The colour that shows on both a light and a dark page, for a chart's line."""
        return max(self, key=lambda colour: min(contrast(colour, WHITE), contrast(colour, BLACK), 2.0))


@cache
def pick(club_id: str, what: str, choices: int) -> int:
    """A choice that stays with the club."""
    return int.from_bytes(hashlib.sha256(f"{club_id}/{what}".encode()).digest()[:4]) % choices


def kit_of(club: Club) -> Kit:
    colours = club.colours or PALETTE[pick(club.id, "colours", len(PALETTE))]
    return Kit(colours[0], colours[1] if len(colours) > 1 else ink_on(colours[0]))


@cache
def away_kit(home: Kit, away: Kit) -> Kit:
    """The visitors change if their shirts look like the hosts'."""

    def distance(colour: str) -> float:
        return float(sum((a - b) ** 2 for a, b in zip(_rgb(home.first), _rgb(colour), strict=True)) ** 0.5)

    clash = distance(away.first) < min(_TOO_ALIKE, distance(away.second))
    return Kit(away.second, away.first) if clash else away


def match_kits(home: Club, away: Club) -> tuple[Kit, Kit]:
    return kit_of(home), away_kit(kit_of(home), kit_of(away))


@cache
def ink_on(colour: str) -> str:
    return max((WHITE, BLACK), key=lambda ink: contrast(ink, colour))


def contrast(one: str, other: str) -> float:
    """As WCAG defines it, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def _luminance(colour: str) -> float:
    shares = [part / 255 for part in _rgb(colour)]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
