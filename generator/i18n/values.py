"""A setting's or a player field's value in words."""

import re
from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct, to_builtins

from generator.i18n.language import listed
from generator.model.message import Message, _, ngettext
from generator.model.rules import Setting
from generator.model.units import UnitName

NOTHING = "–"
# The settings that have a sign for each face of a die: in one row, or in a row for each effort.
DICE_TABLES = ("tables.yellow", "tables.red", "tables.injuries", "cards.ban_lengths", "injuries.lengths")
TALENT_DICE = ("talents.first_roll", "talents.second_roll")


def shown(value: object, unit: UnitName | None = None) -> Message | str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int) and unit:
        return _with_unit(value, unit)
    if isinstance(value, Struct):
        return shown(to_builtins(value))
    if isinstance(value, Mapping) and value:
        return listed([listed([str(key), shown(item, unit)], ": ") for key, item in value.items()], "; ")
    if isinstance(value, list | tuple) and value:
        return listed([shown(item, unit) for item in value])
    return NOTHING if value in (None, (), [], {}) else str(value)


def setting_shown(setting: Setting, value: object) -> Message | str:
    """Words a setting's value, and a die's table by ranges of faces."""
    if setting.name not in (*DICE_TABLES, *TALENT_DICE):
        return shown(value, setting.unit)
    return "; ".join(table_lines(value)) or NOTHING


def differing_rows(old: object, new: object) -> tuple[object, object]:
    """Gives a setting's old and new value, and of a table only the rows that have changed."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)) or old == new:
        return old, new
    old_rows = {key: row for key, row in old.items() if new.get(key) != row}
    return old_rows, {key: row for key, row in new.items() if old.get(key) != row}


def table_lines(table: object) -> list[str]:
    """Words a die's table as it may be typed again. Efforts in a run share a line if their rows are equal."""
    if not isinstance(table, Mapping):
        return [ranges_shown(str(table))]
    lines = []
    rows = enumerate(sorted(table.items()))
    for (_run, row), run in groupby(rows, lambda item: (item[1][0] - item[0], item[1][1])):
        efforts = [effort for _place, (effort, _row) in run]
        lines.append(f"{_span(efforts[0], efforts[-1])}: {ranges_shown(row)}")
    return lines


def ranges_shown(row: str) -> str:
    runs = re.finditer(r"(.)\1*", row)
    return ", ".join(f"{_span(run.start() + 1, run.end())} = {run[1]}" for run in runs)


def _span(first: int, last: int) -> str:
    return f"{first}-{last}" if last > first else str(first)


def _with_unit(n: int, unit: UnitName) -> Message:
    return {
        "money": Message("{n:money}", {"n": n}),
        "tp": _("{n:tp} TP", n=n),
        "percent": _("{n}%", n=n),
        "matches": ngettext("{n} match", "{n} matches", n),
        "seasons": ngettext("{n} season", "{n} seasons", n),
        "years": ngettext("{n} year", "{n} years", n),
        "hours": ngettext("{n} hour", "{n} hours", n),
        "minutes": ngettext("{n} minute", "{n} minutes", n),
        "points": ngettext("{n} point", "{n} points", n),
        "sides": ngettext("{n} side", "{n} sides", n),
    }[unit]
