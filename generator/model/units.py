"""The kinds of value that people type, and what is said of a field beside its declaration."""

from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args
from zoneinfo import ZoneInfo

from msgspec import Struct

from generator.model.message import Message

# The kinds of value. The loader converts a field by its `Notation` and `Range`.


class Notation(NamedTuple):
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
Language = Annotated[str, Notation("language")]  # any that has a catalogue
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
Money = Annotated[int, Notation("money"), Range(0, MOST_MONEY), Unit("money")]
RoundingStep = Annotated[int, Notation("money"), Unit("money"), Range(1, 10**9)]
SignedMoney = Annotated[int, Notation("money"), Range(-MOST_MONEY, MOST_MONEY)]

# Training points are held in hundredths, so that all rule arithmetic is in integers.
ONE_TP = 100
Tp = Annotated[int, Notation("tp"), Range(0, 1000 * ONE_TP), Unit("tp")]
SignedTp = Annotated[int, Notation("tp"), Range(-1000 * ONE_TP, 1000 * ONE_TP)]

Seed = Annotated[str, Notation("seed")]
Statement = Annotated[str, Notation("statement")]
LONGEST_STATEMENT = 280  # characters
STRUCK = "(struck)"  # in the place of a statement that the GM has struck
Slug = Annotated[str, Notation("slug")]
EntryId = Annotated[str, Notation("entry")]
TournamentId = Annotated[str, Notation("tournament")]
Crest = Annotated[str, Notation("crest")]
Colour = Annotated[str, Notation("colour")]
Url = Annotated[str, Notation("url")]
Link = Annotated[str, Notation("link")]
Zone = Annotated[str, Notation("zone")]
Digits = Annotated[str, Notation("digits")]
LineFaces = Annotated[str, Notation("line-faces")]
Formation = Annotated[str, Notation("formation")]
Score = Annotated[tuple[int, int], Notation("score")]
Pairing = Annotated[tuple[str, str], Notation("pairing")]
Positions = Annotated[tuple[Line, ...], Notation("positions")]
# ISO text: a day, or a day and a time, with an offset only if one was typed.
When = Annotated[str, Notation("when")]
# A shirt number or a name as typed; a lifelong id once the engine has resolved it.
PlayerRef = Annotated[str, Notation("player")]
# Some of the settings, nested like `Rules`.
RuleChanges = Annotated[dict[str, Any], Notation("rules")]


# Descriptions of fields, which are declared as `Annotated[type, description]`

Description = TypeVar("Description")
# "match" is any matchday, and "competitive" one that allows training.
Phase = Literal["match", "competitive", "preseason", "winter", "summer"]


class OrderKey(Struct, frozen=True, eq=False):
    label: Message
    section: str
    counts_in: tuple[Phase, ...]
    # "until-rolled" is published only if the club's match was rolled, since it may yet be played (IV.11).
    secret: Literal["until-played", "until-rolled", "always"]
    players: Literal["list", "keys", "lines", "deals", "lots"] | None = None  # how it holds them
    needs: str = ""  # the group of settings that must be `enabled`


class PlayerField(Struct, frozen=True, eq=False):
    label: Message
    attribute: str = ""  # on `Player`, where that has another name
    unit: UnitName | None = None  # follows from the type
    secret: bool = False  # under `disclosure: results`
    exported: bool = False


class About(Struct, frozen=True, eq=False):
    """Of a setting. Without an anchor of its own in the rulebook it has its group's."""

    label: Message
    help: Message
    anchor: str = ""
    by_row: bool = False


class SettingGroup(Struct, frozen=True, eq=False):
    label: Message
    anchor: str


def described(record: type[Struct], name: str, kind: type[Description]) -> Description:
    """Gives a field's description of that kind, and fails if it has none."""
    for mark in get_args(record.__annotations__[name]):
        if isinstance(mark, kind):
            return mark
    raise TypeError(f"{record.__name__}.{name} needs a description: Annotated[..., {kind.__name__}(...)]")


def unit_of(annotation: Any) -> UnitName | None:
    """Gives a type's unit; for a list or mapping, that of its values."""
    if isinstance(annotation, Unit):
        return annotation.counts
    return next(filter(None, map(unit_of, reversed(get_args(annotation)))), None)


# A `When` as a moment in time


def has_time(when: str) -> bool:
    return "T" in when


def moment(when: str, zone: str) -> datetime:
    """Gives the moment in the league's time zone; a day without a time starts at midnight."""
    parsed = datetime.fromisoformat(when)
    return parsed.astimezone(ZoneInfo(zone)) if parsed.tzinfo else parsed.replace(tzinfo=ZoneInfo(zone))


def deadline_moment(when: str, zone: str) -> datetime:
    """Gives the moment of a deadline. One without a time lasts to the end of its day."""
    return moment(when if has_time(when) else f"{when}T23:59", zone)
