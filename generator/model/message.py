"""Texts for people, kept as data until their language is known, and problems with their places.

`i18n.language` puts them into words. Placeholders are those of `str.format`, with five more formats:
`{x:money}` for euros, `{x:tp}` for hundredths of a training point, `{x:line}` and `{x:in}` ("in the defence")
for T, V, M or S, and `{x:entry}` for a calendar id.
"""

from collections.abc import Callable

from msgspec import Struct


class Message(Struct, frozen=True):
    text: str
    args: dict[str, object] = {}
    plural: str | None = None  # chosen by args["n"]


class Option(Struct, frozen=True):
    """An answer to a step, by the name of its flag."""

    name: str
    value: Message | str | None = None


class Step(Struct, frozen=True):
    """What the GM can do next, by the name of its command. Each face words it in its own way."""

    name: str
    options: tuple[Option, ...] = ()
    argument: Message | str | None = None


def _(text: str, /, **args: object) -> Message:
    return Message(text, args)


def ngettext(singular: str, plural: str, n: int, /, **args: object) -> Message:
    return Message(singular, {"n": n, **args}, plural)


class Problem(Struct, frozen=True):
    """Something wrong in a league's files, with its place."""

    message: Message
    file: str | None = None  # relative to the league, with forward slashes
    line: int | None = None
    section: str | None = None
    fatal: bool = True  # False for a repair or a hint, which stops nothing


class LeagueError(Exception):
    """Ends a command with exit status 1, after all its problems are shown."""

    def __init__(self, *problems: Problem | Message) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(item) if isinstance(item, Message) else item for item in problems)


def problems_of(step: Callable[..., object], *args: object) -> list[Problem]:
    """Runs the step, and gives the problems that it raises."""
    try:
        step(*args)
    except LeagueError as error:
        return [*error.problems]
    return []
