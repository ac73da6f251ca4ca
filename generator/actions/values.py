"""Settings, players' fields and decisions: as the GM types them, and as he reads them."""

import re
from collections.abc import Iterable
from itertools import product
from typing import Any

from generator.i18n.catalogues import languages
from generator.i18n.events import match_name
from generator.i18n.language import listed, say
from generator.i18n.values import NOTHING, shown
from generator.model.league import (
    PLAYER_FIELDS,
    Correction,
    PlayerFields,
)
from generator.model.message import LeagueError, Message, _
from generator.model.player import Player
from generator.model.rules import SETTINGS, Ability, Rules
from generator.model.state import State
from generator.model.units import UnitName
from generator.storage.scalars import BadValueError
from generator.storage.yaml_reader import Shape, Tree, convert, keys_of, parse

# Each with its label and help.
ABILITY_EFFECTS = {
    "strength": (_("More strength in a line"), _("Such as 'M: 1, S: 2'.")),
    "penalties": (_("More strength at penalties"), _("As the taker or as the keeper.")),
    "later_ageing": (
        _("Years by which ageing starts later"),
        _("He begins to lose strength so many years later."),
    ),
    "shorter_injuries": (_("Matches by which injuries are shorter"), _("An injury still lasts one match.")),
    "value_percent": (_("Percent on the player's value"), _("His value is higher by so many percent.")),
}


DISCLOSURES = {"full": _("everything, with lineups and dice"), "results": _("results only")}
SWITCHES = {
    "home_points": _("Home points"),
    "training_points": _("Matches earn TP"),
    "prizes": _("Rounds pay prizes"),
    "traces": _("Cards, injuries and statistics count"),
    "training": _("Clubs may train"),
}


def setting_change(name: str, typed: str) -> dict[str, Any]:
    """Reads a setting's typed value as a correction holds it. Raises `BadValueError`."""
    group: Any = Rules
    *groups, last = name.split(".")
    for part in groups:
        (group,) = keys_of(group)[part].shape.parts
    tree = _tree(_without_unit(typed, SETTINGS[name].unit), keys_of(group)[last].shape)
    return _correction("rules", nested(name, tree)).rules


def ability_change(key: str, typed: dict[str, str]) -> dict[str, Any]:
    trees = {name: _tree(text, keys_of(Ability)[name].shape) for name, text in typed.items()}
    return _correction("rules", {"abilities": {key: trees}}).rules


def field_value(name: str, typed: str) -> Any:
    """Reads the typed value of a player's field. Raises `BadValueError`."""
    tree = _tree(_without_unit(typed, PLAYER_FIELDS[name].unit), keys_of(PlayerFields)[name].shape)
    return getattr(_correction("set", {name: tree}).set, name)


def nested(name: str, value: Any) -> dict[str, Any]:
    first, _dot, rest = name.partition(".")
    return {first: nested(rest, value) if rest else value}


def player_fields(player: Player) -> dict[str, Message | str]:
    return {
        name: shown(getattr(player, field.attribute), field.unit) for name, field in PLAYER_FIELDS.items()
    }


def pairings_shown(pairings: Iterable[tuple[str, str]], state: State) -> str:
    return ", ".join(match_name(*pairing, state.clubs) for pairing in pairings) or NOTHING


def when_shown(when: str | None, language: str) -> str:
    """Words a date as it may be typed again."""
    if when is None:
        return NOTHING
    day, _t, clock = when.partition("T")
    year, month, number = day.split("-")
    date = _("{year}-{month}-{day}", year=year, month=month, day=number)
    return f"{say(date, language)} {clock}".strip()


def _without_unit(typed: str, unit: UnitName | None) -> str:
    """Drops the unit with which a value is shown. In a list, `500,000` must stay one sum."""
    if unit == "money":
        return re.sub(r"(?<=\d),(?=\d{3}\b)", ".", typed)
    if unit is None:
        return typed
    words = set()
    for count, language in product((1, 2), languages()):
        words.add(re.sub(r"[\d\s.,]", "", say(listed([shown(count, unit)]), language)))
    return re.sub(rf"(?i)(?<=\d)\s*(?:{'|'.join(map(re.escape, words))})(?!\w)", "", typed)


def _tree(typed: str, shape: Shape) -> Tree:
    """Parses a typed value. A list or mapping needs no brackets, and a dash stands for an empty one."""
    typed = typed.strip()
    if typed in ("", "~", "null") and (not typed or shape.kind != "text"):
        raise BadValueError(_("a value is missing here"))
    if shape.kind not in ("items", "mapping", "positions"):
        return typed
    inner = "" if typed in ("-", NOTHING) else typed
    if shape.kind == "mapping" and not re.search(r"[\[{]", inner):
        holds_lists = shape.parts[1].kind == "items"
        pairs = (part.partition(":") for part in inner.split(";") if part.strip())
        inner = ", ".join(
            f"{key}: [{value}]" if holds_lists else key + colon + value for key, colon, value in pairs
        )
    brackets = "{}" if shape.kind == "mapping" else "[]"
    try:
        return parse(inner if inner[:1] == brackets[0] else inner.join(brackets), "")
    except LeagueError as error:
        raise BadValueError(error.problems[0].message) from None


def _correction(key: str, tree: Tree) -> Correction:
    correction, faults = convert({"reason": "-", key: tree}, Correction)
    if correction is None:
        raise BadValueError(faults[0][1])
    return correction
