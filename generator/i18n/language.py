"""Messages in a league's language."""

import string
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import cast

from babel.dates import format_datetime

from generator.i18n.catalogues import languages, translations
from generator.i18n.formats import money, training_points
from generator.model.competition import (
    CUP,
    PLAYOFF,
    PRESEASON_CUP,
    competition_of,
    is_replay_date,
    kind_of,
    number_of,
)
from generator.model.message import Message, Option, Problem, Step, _
from generator.model.units import has_time, moment

Face = Callable[[Step | Option], Message]  # words a step for the terminal, or for the desk
NESTED = {Message, Step, Option}
LINE_NAMES = {"T": _("goal"), "V": _("defence"), "M": _("midfield"), "S": _("attack")}
IN_LINE = {
    "T": _("in the goal"),
    "V": _("in the defence"),
    "M": _("in the midfield"),
    "S": _("in the attack"),
}
# Each catalogue gives its language's patterns.
DAYS = {"long": _("EEEE d MMMM y"), "medium": _("E d MMM y"), "short": _("d MMM y"), "day": _("d MMM")}
TOURNAMENTS = {CUP: _("Cup"), PRESEASON_CUP.id: _("Preseason cup"), PLAYOFF: _("Play-off")}
BREAK_NAMES = {"preseason": _("Preseason"), "winter": _("Winter break"), "summer": _("Summer break")}


def translated(message: Message, language: str) -> str:
    """Gives the message's text in that language, with its placeholders still in it."""
    if message.plural:
        return translations(language).ngettext(message.text, message.plural, cast(int, message.args["n"]))
    return message.text and translations(language).gettext(message.text)


def listed(parts: Sequence[Message | str], between: str = ", ") -> Message:
    """Joins several texts into one, before their language is known."""
    args: dict[str, object] = {f"p{place}": part for place, part in enumerate(parts)}
    return Message(between.join(f"{{{name}}}" for name in args), args)


def at_most(count: int, messages: Iterable[Message]) -> list[Message]:
    """Gives the first of the messages that differ, and one that counts the rest."""
    distinct = [*{repr(message): message for message in messages}.values()]
    if len(distinct) <= count:
        return distinct
    return [*distinct[:count], _("and {count} more like those", count=len(distinct) - count)]


def as_command(step: Step | Option) -> Message:
    """Words a step for a terminal."""
    words: list[Message | str | None]
    if isinstance(step, Option):
        words = [f"--{step.name}", step.value]
    else:
        words = ["united", step.name, step.argument, *map(as_command, step.options)]
    return listed([word for word in words if word is not None], " ")


def say(message: Message, language: str, face: Face = as_command) -> str:
    """Gives the message as plain text. Its arguments are inserted, never interpreted."""
    text, args = translated(message, language), message.args
    if not args:
        return text
    if _has_formats(text) or not NESTED.isdisjoint(map(type, args.values())):
        return _Formatter(language, face).vformat(text, (), args)
    return text.format_map(args)


def in_every_language(message: Message) -> list[str]:
    return [say(message, language) for language in languages()]


@lru_cache(maxsize=4096)
def _has_formats(text: str) -> bool:
    """Tells whether a placeholder has a format.

    Most texts have none, and `str.format` fills those quicker.
    """
    return any(spec for _literal, _name, spec, _conversion in string.Formatter().parse(text))


def describe(problem: Problem, language: str, face: Face = as_command) -> str:
    """Words a problem as `file:line: message (section)`."""
    place = ":".join(str(part) for part in (problem.file, problem.line) if part)
    section = f" ({problem.section})" if problem.section else ""
    return f"{place}{': ' if place else ''}{say(problem.message, language, face)}{section}"


def entry_name(entry_id: str) -> Message:
    kind, number = kind_of(entry_id), number_of(entry_id)
    if kind in BREAK_NAMES:
        return BREAK_NAMES[kind]
    name = {
        "league": _("Matchday {number}", number=number),
        "cup": _("Cup round {number}", number=number),
        "friendly": _("Friendly {number}", number=number),
    }[kind]
    if kind == "cup" and (tournament := competition_of(entry_id)) != CUP:
        numbered = _("{tournament}, round {number}", tournament=tournament_name(tournament), number=number)
        name = TOURNAMENTS[PLAYOFF] if tournament == PLAYOFF else numbered
    return _("{entry} (postponed)", entry=name) if is_replay_date(entry_id) else name


def tournament_name(tournament_id: str) -> Message:
    """Names a tournament to which the season gives no name of its own."""
    return TOURNAMENTS.get(tournament_id) or listed([tournament_id.removeprefix("cup-").capitalize()])


def date_name(when: str, zone: str, style: str = "long") -> Message:
    """Words a date.

    `long` and `medium` have the weekday and any time; `short` is the date; `day` has no year.
    """
    local = moment(when, zone)
    day = Message("{day:" + style + "}", {"day": local})
    is_timed = style in ("long", "medium") and has_time(when)
    clock = local.strftime("%H:%M")
    return _("{day}, {time}", day=day, time=clock) if is_timed else day


class _Formatter(string.Formatter):
    def __init__(self, language: str, face: Face) -> None:
        self.language, self.face = language, face

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec in ("line", "in"):
            value = (LINE_NAMES if format_spec == "line" else IN_LINE)[str(value)]
        elif format_spec == "entry":
            value = entry_name(str(value))
        elif isinstance(value, Step | Option):
            value = self.face(value)
        if isinstance(value, datetime) and format_spec in DAYS:
            return format_datetime(value, say(DAYS[format_spec], self.language), locale=self.language)
        if isinstance(value, Message):
            return say(value, self.language, self.face)
        if isinstance(value, int) and format_spec in ("money", "tp"):
            return (money if format_spec == "money" else training_points)(value, self.language)
        return format(value, format_spec)
