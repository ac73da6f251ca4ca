"""`--help` and usage errors in the league's language."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from inspect import cleandoc
from typing import TypeVar

import click

from generator.i18n.catalogues import LOCALE, translations

Command = TypeVar("Command", bound=click.Command)
DOMAIN = "click"


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Lets click speak the language. Its gettext reads only a compiled file that a variable names."""
    domain, variable = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), LOCALE)
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        del os.environ["LANGUAGE"]
        os.environ.update({} if variable is None else {"LANGUAGE": variable})


def in_language(command: Command, language: str) -> Command:
    """Gives a copy with its help translated, so that the command itself stays English."""
    command = copy(command)
    command.help, command.params = help_in(command.help, language), [*map(copy, command.params)]
    for option in command.params:
        if isinstance(option, click.Option):
            option.help = help_in(option.help, language)
    if isinstance(command, click.Group):
        command.commands = {name: in_language(child, language) for name, child in command.commands.items()}
    return command


def help_in(text: str | None, language: str) -> str | None:
    known = translations(language)
    pairs = ((known.gettext(key), key, typed) for key, typed in _paragraphs(text))
    return text and "\n\n".join(typed if found == key else found for found, key, typed in pairs)


def texts_of(command: click.Command) -> Iterator[str]:
    """Yields all that a catalogue needs for this command's help."""
    options = [option.help for option in command.params if isinstance(option, click.Option)]
    for text in (command.help, *options):
        yield from (key for key, _typed in _paragraphs(text))
    if isinstance(command, click.Group):
        for name in command.commands:
            if child := command.get_command(click.Context(command), name):
                yield from texts_of(child)


def _paragraphs(text: str | None) -> list[tuple[str, str]]:
    """Gives each paragraph as its key in the catalogue, which no rewrapping changes, and as typed."""
    return [
        (" ".join(paragraph.split()), paragraph)
        for paragraph in cleandoc(text or "").split("\n\n")
        if paragraph
    ]
