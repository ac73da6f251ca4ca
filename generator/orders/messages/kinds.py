"""The kinds of words that the grammar tells apart, and patterns over them."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

Kind = Literal[
    "",  # a soft word, which the grammar passes over
    # Names and figures.
    "player",  # of the sender's club
    "foreigner",  # another club's player
    "on_sale",  # a lot's player
    "stranger",  # an unknown name in a list of players
    "club",
    "number",
    "sum",  # of money
    "line",  # of the team: "Abwehr"
    "entry",  # of the calendar: "Spieltag 3"
    # The labels of an order's keys, by what the key holds.
    "effort",
    "spread_key",  # points by line: "Heimvorteil"
    "players_key",  # a list of players: "Bank"
    "count_key",  # a number: "Spielerlimit"
    "sum_key",  # a sum of money: "Ausgabenlimit"
    "flag_key",  # a yes: "Dauerauftrag"
    "pairs_key",  # a value for each player: "Vertrag"
    "records_key",  # anything longer: "Talent", "Gebot", "Tausch"
    # The lists under `[signs]` in `words/*.toml`.
    "points",
    "all",
    "rest",
    "half",
    "none",
    "total",
    "as_last",
    "as_before",
    "as_sent",
    "instead",
    "replaces",
    "swap",
    "out",
    "lot",
    "seasons",
    # Marks. Each stands for its likes as well: the comma for "und", the slash for a semicolon.
    ",",
    "+",
    ":",
    "=",
    "-",
    "/",
    "(",
    ")",
    ".",
    "newline",
    "#",  # "Nr." before the number of an entry
    "instruction",  # words that were read beforehand; the token's value is their instruction
]
Kinds = tuple[Kind, ...]

PLAIN_KEYS: Kinds = ("effort", "spread_key", "players_key", "count_key", "sum_key", "flag_key", "pairs_key")
KEYS: Kinds = (*PLAIN_KEYS, "records_key")
LABELS: Kinds = (*KEYS, "line")
NAMES: Kinds = ("player", "foreigner", "on_sale")
CHANGES: Kinds = ("instead", "replaces", "swap", "out")
PUNCTUATION: Kinds = (",", "+", ":", "=", "-", "/", "(", ")", ".", "newline")

# `re` does the matching, on one character for each word.
_CHARACTERS: dict[str, str] = {kind: chr(0xC0 + place) for place, kind in enumerate(get_args(Kind))}
_GROUPS: dict[str, Kinds] = {
    "soft": ("",),
    "plain_key": PLAIN_KEYS,
    "key": KEYS,
    "label": LABELS,
    "name": NAMES,
    "change": CHANGES,
}
_WORDS = re.compile(r"'[^']+'|[a-z_]+")
_NOTATION = re.compile(rf"(?P<kept>\?P<\w+>)|\[(?P<but>\^?)(?P<listed>[^\]]+)\]|{_WORDS.pattern}")


class Pattern:
    """A regular expression whose letters are whole words. Spaces mean nothing.

        player            a word of this kind, or of a group such as `label`
        ',/'              one of these marks
        [player ',/']     one of these; `[^ newline]` is any other word
        . and .*          any word, and any run of words

    Repeats, alternatives, anchors and looks ahead or behind are those of `re`.
    """

    def __init__(self, notation: str) -> None:
        self._regex = re.compile(_NOTATION.sub(_translated, notation), re.VERBOSE)

    def fits(self, kinds: Sequence[Kind]) -> bool:
        """Tells whether it matches all of the words."""
        return self._regex.fullmatch(_encoded(kinds)) is not None

    def occurs_in(self, kinds: Sequence[Kind]) -> bool:
        return self._regex.search(_encoded(kinds)) is not None

    def opening(self, kinds: Sequence[Kind]) -> int:
        """Counts the words that it matches at the start; 0 if it does not match there."""
        found = self._regex.match(_encoded(kinds))
        return found.end() if found else 0

    def places(self, kinds: Sequence[Kind]) -> list[slice]:
        return [slice(*found.span()) for found in self._regex.finditer(_encoded(kinds))]

    def named_places(self, kinds: Sequence[Kind]) -> list[tuple[str, slice]]:
        """Gives the matches of its named alternatives, each with that name."""
        matches = self._regex.finditer(_encoded(kinds))
        return [(found.lastgroup, slice(*found.span())) for found in matches if found.lastgroup]

    def blanked(self, kinds: Sequence[Kind]) -> list[Kind]:
        """Gives the kinds with a soft word in the place of each word that it matches."""
        left = list(kinds)
        for place in self.places(kinds):
            left[place] = [""] * (place.stop - place.start)
        return left


def _encoded(kinds: Sequence[str]) -> str:
    return "".join([_CHARACTERS[kind] for kind in kinds])


def _translated(part: re.Match[str]) -> str:
    """Turns a name, some marks or a list of both into a set of characters. A wrong name is a `KeyError`."""
    if part["kept"]:
        return part[0]
    kinds: list[str] = []
    for word in _WORDS.findall(part["listed"] or part[0]):
        kinds += word.strip("'") if word.startswith("'") else _GROUPS.get(word, [word])
    return f"[{part['but'] or ''}{_encoded(kinds)}]"
