"""Texts, numbers and dates in the league's language, for templates."""

from functools import cache
from string import Formatter

from markupsafe import Markup, escape

from generator.i18n import formats
from generator.i18n.language import date_name, entry_name, say, translated
from generator.model.message import Message, _

_FRACTIONS = ("", "¼", "½", "¾")


class Wording:
    def __init__(self, language: str, zone: str) -> None:
        self.language, self.zone = language, zone
        self._fixed: dict[str | tuple[str, str, int], Markup] = {}

    def gettext(self, text: str, /, **args: object) -> Markup:
        """HTML: the text and its arguments are escaped, except those that are markup already."""
        if args:
            return self.html(Message(text, args))
        if text not in self._fixed:
            self._fixed[text] = self.html(Message(text))
        return self._fixed[text]

    def ngettext(self, singular: str, plural: str, n: int, /, **args: object) -> Markup:
        if args:
            return self.html(Message(singular, {"n": n, **args}, plural))
        if (key := (singular, plural, n)) not in self._fixed:
            self._fixed[key] = self.html(Message(singular, {"n": n}, plural))
        return self._fixed[key]

    def html(self, message: Message) -> Markup:
        if message.args and not any(hasattr(each, "__html__") for each in message.args.values()):
            return escape(say(message, self.language))
        parts = []
        for literal, name, spec in _pieces(translated(message, self.language)):
            parts.append(literal)
            if name is not None:
                value = message.args[name]
                if spec or isinstance(value, Message):
                    value = self.say(Message(f"{{value:{spec}}}", {"value": value}))
                parts.append(escape(value))
        return Markup("".join(parts))

    def say(self, message: Message) -> str:
        return say(message, self.language)

    def money(self, amount: int) -> str:
        return formats.money(amount, self.language)

    def tp(self, hundredths: int) -> str:
        return formats.training_points(hundredths, self.language)

    def entry(self, entry_id: str | None) -> str:
        return _entry(entry_id, self.language)

    def date(self, when: str, style: str = "long") -> str:
        return _date(when, style, self.language, self.zone)

    def decimal(self, number: float) -> str:
        return formats.number(round(number, 1), self.language, "0.0")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"\N{MINUS SIGN}{-number}" if number else "0"


def quarters(count: int) -> str:
    """25 quarters of a chance are 6¼."""
    whole, rest = divmod(count, 4)
    return f"{whole if whole or not rest else ''}{_FRACTIONS[rest]}"


@cache
def _pieces(text: str) -> tuple[tuple[str, str | None, str], ...]:
    parsed = Formatter().parse(text)
    return tuple((str(escape(literal)), name, spec or "") for literal, name, spec, _conversion in parsed)


@cache
def _entry(entry_id: str | None, language: str) -> str:
    return say(entry_name(entry_id) if entry_id else _("Start of the season"), language)


@cache
def _date(when: str, style: str, language: str, zone: str) -> str:
    return say(date_name(when, zone, style), language)
