"""Changing a setting, a dice table or an ability, from an entry on or for next season (I.4)."""

from collections.abc import Mapping
from typing import Any

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
    Parameter,
    Parameters,
    Text,
    UsageError,
    pick,
)
from generator.actions.corrections import correct, season_file
from generator.actions.dice_tables import MOST_FACES, card_colours, many_rows, single_row
from generator.actions.parameters import (
    NEXT_SEASON,
    REASON,
    choice,
    entry_among,
    line,
    lines,
    text,
)
from generator.actions.plan import Plan, rules_for_next_season, state_at
from generator.actions.values import (
    ABILITY_EFFECTS,
    ability_change,
    nested,
    setting_change,
)
from generator.i18n.values import DICE_TABLES, setting_shown, shown, table_lines
from generator.league import League
from generator.model.league import Correction, PlannedChange
from generator.model.message import Message, Step, _
from generator.model.rules import NEW_LEAGUE, SETTINGS, Rules, merged_changes
from generator.model.units import RuleChanges
from generator.storage import scalars
from generator.storage.scalars import BadValueError, slugify
from generator.storage.yaml_writer import to_plain

Tables = dict[str, Any]  # by their settings' names: one row, or the rows by effort
CARD_TABLES = {"tables.yellow": "yellow", "tables.red": "red"}


class RuleChange(Answers):
    def _starts(self) -> list[str]:
        return [*(entry.id for entry in self.league.unplayed), NEXT_SEASON]

    start = (
        entry_among(_starts)
        .named("from")
        .worded(
            _("From which entry on?"), _("From this entry on, or next-season; the next entry by default.")
        )
    )

    def rules_of(self, league: League) -> Rules:
        """Gives that league's rules at the chosen start."""
        return (
            rules_for_next_season(league) if self.start == NEXT_SEASON else state_at(league, self.start).rules
        )

    def changed(self, rules: RuleChanges, reason: str) -> Plan:
        if self.start != NEXT_SEASON:
            return correct(self.league, Correction(reason, rules=rules), self.start)
        return _for_next_season(self.league, rules, reason)


def _for_next_season(league: League, rules: RuleChanges, reason: str) -> Plan:
    document = season_file(league)
    document.insert(to_plain(PlannedChange(reason, rules)), "next_season")
    return Plan(document.change())


class NewSetting(RuleChange):
    def _settings(self) -> Choices:
        rules, labels = self.rules_of(self.league), {}
        for name, setting in SETTINGS.items():
            if name.startswith("tables."):
                labels[name] = setting.label
            elif name != "abilities":  # they have an action of their own
                value = setting_shown(setting, setting.value(rules))
                labels[name] = Message("{label} = {value}", {"label": setting.label, "value": value})
        return labels

    def _by_label(self, typed: str) -> str:
        labels = {name: setting.label for name, setting in SETTINGS.items()}
        return pick(typed, labels, self.league.file.language)

    def _value_now(self) -> Text:
        setting = SETTINGS[self.name]
        return shown(setting.value(self.rules_of(self.league)), setting.unit)

    def _read_value(self, typed: str) -> RuleChanges:
        return setting_change(self.name, typed)

    def _explanation(self) -> Message:
        return SETTINGS[self.name].help

    name = choice(
        _("Which setting?"),
        _("Its label, or a name such as points.win."),
        _settings,
        section=lambda name: SETTINGS[name].group,
    ).read_by(_by_label)
    value = (
        text(_("New value"), _("A list as '4-4-2, 4-3-3', a table as '28: 1, 30: 2'."))
        .read_by(_read_value)
        .showing(_value_now)
        .explained(_explanation)
    )
    reason = REASON

    def plan(self) -> Plan:
        return self.changed(self.value, self.reason)


SETTING = Action(
    "setting",
    _("Change a setting of the rules"),
    _("Change a setting of the rules from an entry on, or for next season."),
    NewSetting,
    fits=moments.before_the_season,
)


class SteepValues(Answers):
    reason = REASON

    def plan(self) -> Plan:
        return _for_next_season(self.league, {"value": NEW_LEAGUE["value"]}, self.reason)


STEEP_VALUES = Action(
    "steep-values",
    _("Let values and wages rise steeply"),
    _("From next season on, value players by strength as a new league does."),
    SteepValues,
    is_used=lambda league: not rules_for_next_season(league).value.by_strength,
)


def _sides(typed: str) -> int:
    if not 2 <= (sides := scalars.whole(typed)) <= MOST_FACES:
        raise BadValueError(_("give a number from {least} to {most}", least=2, most=MOST_FACES))
    return sides


class NewTable(RuleChange):
    """One die decides yellow and red cards (IV.7), so another die needs both tables anew."""

    def _table_now(self, name: str) -> Any:
        """Gives the table's one row, or its rows by effort."""
        return SETTINGS[name].value(self.rules_of(self.league))

    def _rows_now(self) -> str:
        return "\n".join(table_lines(self._table_now(self.name)))

    def _has_rows(self) -> bool:
        return SETTINGS[self.name].by_row

    def _other_name(self) -> str:
        return next(name for name in CARD_TABLES if name != self.name)

    def _read_rows(self, typed: str) -> Tables:
        old = self._table_now(self.name)
        if isinstance(old, str):
            return {self.name: single_row(typed)}
        if self.name not in CARD_TABLES:
            return {self.name: many_rows(typed, old, self.sides or 0)}
        names = CARD_TABLES if len(card_colours(typed, old)) > 1 else [self.name]
        return {name: self._card_rows(name, typed, self.sides or 0) for name in names}

    def _card_rows(self, name: str, typed: str, sides: int) -> dict[int, str]:
        old, own = self._table_now(name), CARD_TABLES[name]
        colours = card_colours(typed, old)
        if colours and own not in colours:
            raise BadValueError(
                _(
                    "this table has cards of the other colour, so it is not “{table}”",
                    table=SETTINGS[name].label,
                )
            )
        rows = many_rows(typed, old, sides, own if len(colours) > 1 else None)
        if _die_of(rows) != _die_of(old) and (lacking := [effort for effort in old if effort not in rows]):
            message = _(
                "a die of {sides} sides needs every row anew, but these are missing: {rows}. A last row "
                "may be for “{last}+”",
                sides=_die_of(rows),
                rows=shown(lacking),
                last=max(rows),
            )
            raise BadValueError(message)
        return rows

    def _has_new_card_die(self) -> bool:
        return self.name in CARD_TABLES and _die_of(self.rows[self.name]) != _die_of(
            self._table_now(self.name)
        )

    def _needs_other(self) -> bool:
        return self.name in CARD_TABLES and len(self.rows) == 1 and self._has_new_card_die()

    def _read_other(self, typed: str) -> Tables:
        name = self._other_name()
        return {name: self._card_rows(name, typed, _die_of(self.rows[self.name]))}

    def _why_other(self) -> Message:
        return _(
            "One die decides yellow and red cards. Give “{table}” for the die of {sides} sides too.",
            table=SETTINGS[self._other_name()].label,
            sides=_die_of(self.rows[self.name]),
        )

    name = choice(
        _("Which table?"),
        _("Its label, or a name such as tables.yellow."),
        {name: SETTINGS[name].label for name in DICE_TABLES},
    )
    sides = (
        line(
            _("Sides of the die"),
            _("Needed only if the table leaves out the faces that give nothing."),
            "whole",
            _sides,
        )
        .optional("extra")
        .only_if(_has_rows)
    )
    rows = (
        lines(
            _("The table"), _("As a rulebook prints it, or a line for each effort as: 3: 1-5 = 0, 6-20 = 1.")
        )
        .read_by(_read_rows)
        .showing(_rows_now)
    )
    other_rows = (
        lines(_("The table of the other cards"), _("With another die, yellow and red cards change together."))
        .read_by(_read_other)
        .explained(_why_other)
        .only_if(_needs_other)
    )
    reason = REASON

    def plan(self) -> Plan:
        changes: RuleChanges = {}
        notes = []
        for name, rows in (self.rows | (self.other_rows or {})).items():
            plain = rows if isinstance(rows, str) else {str(effort): row for effort, row in rows.items()}
            changes = merged_changes(changes, nested(name, plain))
        old = self._table_now(self.name)
        if not isinstance(old, str) and (
            kept := [effort for effort in old if effort not in self.rows[self.name]]
        ):
            notes.append(_("These rows stay as they are: {rows}", rows=shown(kept)))
        if self._has_new_card_die():
            note = _(
                "The away club's roll still lies at most {reach} faces from the home club's. For the new "
                "die, you may change “{setting}”: {step}",
                setting=SETTINGS["cards.away_within"].label,
                reach=self.rules_of(self.league).cards.away_within,
                step=Step("gm setting"),
            )
            notes.append(note)
        return self.changed(changes, self.reason)._replace(notes=tuple(notes))


def _die_of(rows: Mapping[int, str]) -> int:
    return max(map(len, rows.values()))


TABLE = Action(
    "table",
    _("Replace a table of cards or injuries"),
    _("Replace a dice table with one that is typed or pasted by ranges of faces."),
    NewTable,
)


def _effect(key: str) -> Parameter[str | None]:
    def checked(typed: str) -> str:
        ability_change("x", {"name": "x", key: typed})
        return typed

    return line(*ABILITY_EFFECTS[key], "text", checked).optional("any")


class NewAbility(RuleChange):
    name = text(_("Name of the ability"), _("One that exists is defined anew."))
    effects = Parameters[str]({key: _effect(key) for key in ABILITY_EFFECTS})
    reason = REASON

    def plan(self) -> Plan:
        abilities = self.rules_of(self.league).abilities
        known = (key for key, ability in abilities.items() if ability.name.casefold() == self.name.casefold())
        if not (key := next(known, slugify(self.name)[:40].strip("-"))):
            raise UsageError(_("an ability's name needs a letter or a digit"))
        return self.changed(ability_change(key, {"name": self.name, **self.effects}), self.reason)


ABILITY = Action(
    "ability",
    _("Define an ability"),
    _("Define an ability by its effects. A player gets it by a correction of his data."),
    NewAbility,
    is_used=lambda league: bool(moments.rules_now(league).abilities),
)
