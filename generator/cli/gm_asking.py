"""Values that come from a flag or, on a terminal, from a question in the league's language."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import click

from generator.cli.console import Console
from generator.files import scalars
from generator.files.scalars import BadValueError
from generator.model.message import Message, _
from generator.model.problem import Problem

Value = TypeVar("Value")
# From what a flag takes to what a list shows.
Options = Mapping[str, Message | str]
WRONG_USAGE = 2


class Asker:
    def __init__(self, console: Console) -> None:
        self.console = console

    def line(self, question: Message | str, default: str | None = None) -> str:
        words = scalars.CONTROL.sub("?", self.words(question) + (f" [{default}]" if default else ""))
        typed: str = click.prompt(
            words, default="", show_default=False, prompt_suffix=" " if words.endswith("?") else ": "
        )
        return typed.strip() or default or ""

    def words(self, text: Message | str) -> str:
        return text if isinstance(text, str) else self.console.words(text)

    def value(
        self,
        flag: str,
        given: str | None,
        question: Message,
        read: Callable[[str], Value],
        default: str | None = None,
    ) -> Value:
        """A wrong answer is asked for again; a wrong flag ends the command."""
        while given is None and self.console.is_terminal:
            try:
                return read(self.line(question, default))
            except BadValueError as error:
                self.console.tell(error.message)
        typed = default if given is None else given
        if typed is None:
            raise self.wrong(_("{flag} is missing; questions are asked only on a terminal", flag=flag))
        try:
            return read(typed)
        except BadValueError as error:
            raise self.wrong(Message("{flag}: {cause}", {"flag": flag, "cause": error.message})) from None

    def optional(
        self, flag: str, given: str | None, question: Message, read: Callable[[str], Value], *, ask: bool
    ) -> Value | None:
        """None if it is neither given nor answered."""
        if given is None and not ask:
            return None
        return self.value(flag, given, question, lambda typed: read(typed) if typed else None, "")

    def choice(
        self, flag: str, given: str | None, question: Message, options: Options, default: str | None = None
    ) -> str:
        """The key of an option. On a terminal its number in the list will do too."""
        if given is not None or not self.console.is_terminal:
            return self.value(flag, given, question, lambda typed: self.pick(typed, options), default)
        self.show(options)
        number = None if default is None else str([*options].index(default) + 1)
        return self.value(flag, None, question, lambda typed: self.pick(typed, options, listed=True), number)

    def show(self, options: Options) -> None:
        for number, label in enumerate(options.values(), 1):
            self.console.tell(f"{number:>4}  {self.words(label)}")

    def pick(self, typed: str, options: Options, *, listed: bool = False) -> str:
        wanted = scalars.text(typed).casefold()
        if listed and wanted in (numbers := {str(number): key for number, key in enumerate(options, 1)}):
            return numbers[wanted]
        found = [key for key in options if key.casefold() == wanted] or [
            key for key, label in options.items() if self.words(label).casefold() == wanted
        ]
        if len(found) == 1:
            return found[0]
        value = scalars.shortened(typed)
        if listed:
            raise BadValueError(_("Type a number from 1 to {count}.", count=len(options)))
        if hint := scalars.suggestion(typed, options):
            raise BadValueError(_("“{value}” is not on offer here{hint}", value=value, hint=hint))
        raise BadValueError(_("“{value}” is none of {options}", value=value, options=", ".join(options)))

    def wrong(self, message: Message) -> click.exceptions.Exit:
        self.console.report([Problem(message)])
        return click.exceptions.Exit(WRONG_USAGE)
