"""The desk's buttons, and its words for a step or an option that a message names.

A GM at the desk has no terminal. So a step is worded by the label of its button, and an option by the
label of its field.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from flask import url_for
from msgspec.structs import replace

from generator.actions.bookings import PASTED_LIST, Bookings
from generator.actions.catalogue import ACTIONS, ALL_ACTIONS, OPERATIONS
from generator.actions.imports import Importing
from generator.actions.lock import Locking, Revealing, Withdrawing
from generator.actions.next_season import NEXT_SEASON, OpeningSeason
from generator.actions.orders import AddingOrders, RemovingOrder, TyingSender
from generator.actions.play import Playing
from generator.actions.publish import Connecting, Publishing
from generator.actions.sync import Syncing
from generator.actions.undo import Undoing
from generator.actions.upgrade import Upgrading
from generator.i18n.language import describe, entry_name, listed, say
from generator.model.message import Message, Option, Problem, Step, _


class Button(NamedTuple):
    label: Message
    endpoint: str
    acts: bool = False  # else it leads to a page
    action: str | None = None  # whose form that page is

    @property
    def address(self) -> str:
        return url_for(self.endpoint, name=self.action)


class _Field(NamedTuple):
    label: Message
    choices: Mapping[str, Message | str]


# By a step's name, and by the option that gives it a button of its own.
BUTTONS = {
    "status": Button(_("This week"), "week.show"),
    "orders add": Button(AddingOrders.label, "week.show"),
    "orders sender": Button(TyingSender.label, "week.show"),
    "orders cases": Button(_("Needs your eye"), "week.show"),
    "orders remove": Button(RemovingOrder.label, "week.show"),
    "lock": Button(Locking.label, "week.show"),
    "lock --late": Button(Locking.inputs()["late"].label, "steps.locks"),
    "lock --withdraw": Button(Withdrawing.label, "steps.locks"),
    "lock --reveal": Button(Revealing.label, "steps.locks"),
    "play": Button(Playing.label, "week.show"),
    "undo": Button(Undoing.label, "steps.undo"),
    "publish": Button(Publishing.label, "steps.publish", acts=True),
    "publish --remote": Button(Connecting.label, "online.show"),
    "sync": Button(Syncing.label, "steps.sync", acts=True),
    "upgrade": Button(Upgrading.label, "steps.upgrade", acts=True),
    "post": Button(_("Forum post"), "week.posts"),
    "post --reminder": Button(_("Reminder for the forum"), "week.posts"),
    "check": Button(_("Check the league"), "week.check"),
    "verify": Button(_("Check the league"), "week.check"),
    "import": Button(Importing.label, "import.show"),
    "import results": Button(Importing.label, "import.show"),
    "import squads": Button(Importing.label, "import.show"),
    "import template": Button(_("A workbook to fill in"), "import.template"),
    "season next": Button(OpeningSeason.label, "actions.form", action=NEXT_SEASON.name),
    "gm": Button(_("Actions"), "actions.index"),
    **{f"gm {name}": Button(action.label, "actions.form", action=name) for name, action in ACTIONS.items()},
}
RARE_STEPS = Button(_("Locks, seed and signature"), "steps.locks")
# For an option that a message names alone, and whose field is on another page.
OPTION_BUTTONS = {"signature": RARE_STEPS, "overwrite": BUTTONS["gm"]}
STORED_STEP = re.compile(rf"\bunited ({'|'.join(sorted(BUTTONS, key=len, reverse=True))})(?![\w-])")


def button_for(step: Step) -> Button:
    for option in step.options:
        if own := _own_button(step, option):
            return own
    return BUTTONS[step.name]


def buttons_for(said: Iterable[object]) -> list[Button]:
    """Gives a button for each page or task that these messages and problems name as a step."""
    by_address: dict[str, Button] = {}
    for text in said:
        for button in _buttons_in(text):
            by_address.setdefault(button.address, button)
    return [*by_address.values()]


def at_the_desk(step: Step | Option) -> Message:
    """Words a step or an option for the desk. It is the `face` of all that a page says to the GM."""
    if isinstance(step, Option):
        return _option_words(step, None)
    button = button_for(step)
    answers = [
        _option_words(option, button.action) for option in step.options if not _own_button(step, option)
    ]
    if answers:
        return _("{step} with {options}", step=_quoted(button.label), options=listed(answers))
    return _quoted(button.label)


def described(problem: Problem, language: str) -> str:
    """Words a problem for the desk. Where it lies in a pasted list, the field stands for the flag."""
    if problem.file == PASTED_LIST:
        problem = replace(problem, file=say(Bookings.pasted.label, language))
    return describe(problem, language, at_the_desk)


def reworded(stored: str, language: str) -> str:
    """Words the steps for the desk in a text that was stored in the terminal's wording."""
    return STORED_STEP.sub(lambda found: say(_quoted(BUTTONS[found[1]].label), language), stored)


def _own_button(step: Step, option: Option) -> Button | None:
    return BUTTONS.get(f"{step.name} --{option.name}")


def _buttons_in(said: object) -> Iterator[Button]:
    if isinstance(said, Step):
        yield button_for(said)
    elif isinstance(said, Option) and said.name in OPTION_BUTTONS:
        yield OPTION_BUTTONS[said.name]
    elif isinstance(said, Problem):
        yield from _buttons_in(said.message)
    elif isinstance(said, Message):
        for argument in said.args.values():
            yield from _buttons_in(argument)


def _option_words(option: Option, action: str | None) -> Message:
    field, value = _field_of(option.name, action), option.value
    if not isinstance(value, str) or value.isupper():  # a placeholder, such as ENTRY
        return _quoted(field.label)
    choice = entry_name(value) if option.name == "for" else field.choices.get(value, value)
    return _("“{choice}” under “{label}”", choice=choice, label=field.label)


def _field_of(flag: str, action: str | None) -> _Field:
    """Finds a flag's field in that action's form. Without one, it is the catalogue's first such field."""
    if action is None:
        for operation in OPERATIONS:
            for described in operation.inputs().values():
                if described.flag == flag:
                    return _Field(described.label, described.choices or {})
    for candidate in [ALL_ACTIONS[action]] if action else ACTIONS.values():
        for parameter in candidate.parameters:
            if parameter.name == flag:
                return _Field(
                    parameter.label, parameter.choices if isinstance(parameter.choices, Mapping) else {}
                )
    raise KeyError(flag)


def _quoted(label: Message) -> Message:
    return _("“{label}”", label=label)
