"""The kinds of value that people type. The loader converts a field by its `Form` and `Range`."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Struct


class Form(NamedTuple):
    """How a value is written in a file."""

    name: str


UnitName = Literal[
    "money", "tp", "percent", "matches", "seasons", "years", "hours", "minutes", "points", "sides"
]


class Unit(Struct, frozen=True):
    """What a number counts, for showing it."""

    counts: UnitName


class Range(NamedTuple):
    low: int
    high: int


Line = Literal["T", "V", "M", "S"]
LINES: tuple[Line, ...] = ("T", "V", "M", "S")
FIELD_LINES: tuple[Line, ...] = ("V", "M", "S")
Language = Annotated[str, Form("language")]  # any that has a catalogue
DEFAULT_LANGUAGE = "de"

MOST_MONEY = 10**12
Count = Annotated[int, Range(0, 1000)]
Positive = Annotated[int, Range(1, 1000)]
Percent = Annotated[Count, Unit("percent")]
Share = Annotated[int, Range(0, 100), Unit("percent")]
Matches = Annotated[Count, Unit("matches")]
Seasons = Annotated[Positive, Unit("seasons")]
Years = Annotated[Count, Unit("years")]
TablePoints = Annotated[Count, Unit("points")]
Shift = Annotated[int, Range(-1000, 1000)]
Sides = Annotated[int, Range(1, 10**9), Unit("sides")]
Money = Annotated[int, Form("money"), Range(0, MOST_MONEY), Unit("money")]
RoundingStep = Annotated[int, Form("money"), Unit("money"), Range(1, 10**9)]
SignedMoney = Annotated[int, Form("money"), Range(-MOST_MONEY, MOST_MONEY)]

# Training points are held in hundredths, so that all rule arithmetic is in integers.
ONE_TP = 100
Tp = Annotated[int, Form("tp"), Range(0, 1000 * ONE_TP), Unit("tp")]
SignedTp = Annotated[int, Form("tp"), Range(-1000 * ONE_TP, 1000 * ONE_TP)]

Seed = Annotated[str, Form("seed")]
Slug = Annotated[str, Form("slug")]
EntryId = Annotated[str, Form("entry")]
TournamentId = Annotated[str, Form("tournament")]
Crest = Annotated[str, Form("crest")]
Colour = Annotated[str, Form("colour")]
Url = Annotated[str, Form("url")]
Link = Annotated[str, Form("link")]
Zone = Annotated[str, Form("zone")]
Digits = Annotated[str, Form("digits")]
LineFaces = Annotated[str, Form("line-faces")]
Formation = Annotated[str, Form("formation")]
Score = Annotated[tuple[int, int], Form("score")]
Pairing = Annotated[tuple[str, str], Form("pairing")]
Positions = Annotated[tuple[Line, ...], Form("positions")]
# ISO text: a day, or a day and a time, with an offset only if one was typed.
When = Annotated[str, Form("when")]
# A shirt number or a name as typed; a lifelong id once the engine has resolved it.
PlayerRef = Annotated[str, Form("player")]
# Some of the settings, nested like `Rules`.
RuleChanges = Annotated[dict[str, Any], Form("rules")]
