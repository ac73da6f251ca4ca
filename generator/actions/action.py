"""An action of the GM: a decision whose questions depend on the league and on the answers before them.

Its inputs are a record, a subclass of `Answers`. Each field is a `Parameter`, which describes the question
and gives its typed answer. The command, the menu's item and the desk's form are all made from these.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, cast, overload

from generator.actions.plan import Plan, upcoming_of
from generator.i18n.language import say
from generator.league import League
from generator.model.message import LeagueError, Message, _
from generator.model.state import State
from generator.storage import scalars
from generator.storage.scalars import BadValueError

Text = Message | str
Choices = Mapping[str, Text]  # from what a flag takes to what a list shows
# `name` is free text with suggestions, `player` is chosen by his shirt number, and `lines` may be pasted.
OneLine = Literal["text", "whole", "money", "tp", "when", "score", "url"]
Kind = OneLine | Literal["choice", "choices", "switch", "name", "player", "lines", "file"]
# An `extra` is rarely wanted, and never asked for. Of those marked `any`, at least one must be given;
# of those marked `one`, exactly one.
Need = Literal["required", "optional", "extra", "any", "one"]
Subject = Literal["match", "club", "player"]
Value = TypeVar("Value", covariant=True)
Other = TypeVar("Other")
Record = TypeVar("Record", bound="Answers")

MOST_FILE_BYTES = 20_000_000
YES_OR_NO: Choices = {"yes": _("yes"), "no": _("no")}


class Answers(ABC):
    """The inputs of one action, as far as they are given. They are asked in the order of the fields.

    Inherited fields come first, and one that is overridden keeps its place. A field's flag is its name,
    with hyphens for underscores, unless its parameter is `named`.
    """

    parameters: ClassVar[tuple["Parameter[object]", ...]] = ()
    # What its first questions choose: `entry` and `club` for a match, `club` and `player` for a player.
    subject: ClassVar[Subject | None] = None

    def __init_subclass__(cls) -> None:
        for attribute, field in [*vars(cls).items()]:
            if isinstance(field, Parameter) and not field.name:
                setattr(cls, attribute, field.named(_flag(attribute)))
        members: dict[str, object] = {}
        for ancestor in reversed(cls.__mro__):
            members |= vars(ancestor)
        parameters: list[Parameter[object]] = []
        for member in members.values():
            if isinstance(member, Parameter):
                parameters.append(member)
            elif isinstance(member, Parameters):
                parameters += member.by_key.values()
        cls.parameters = tuple(parameters)

    def __init__(self, league: League) -> None:
        self.league = league
        self.values: dict[str, object] = {}  # by flag; None if it is left out or does not apply

    @property
    def state(self) -> State:
        """The state at the next entry, after its corrections."""
        return upcoming_of(self.league).state

    @abstractmethod
    def plan(self) -> Plan:
        """Gives the changes that these answers ask for. Nothing is written."""


class Action(NamedTuple):
    name: str
    label: Message
    help: Message
    inputs: type[Answers]
    # Runs before anything is asked: it may refuse, or reopen an entry.
    prepare: Callable[[League], League] = lambda league: league
    # Gives the reason why the GM may want it just now. It is asked only while the action is possible.
    fits: Callable[[League], Message | None] = lambda _league: None
    is_used: Callable[[League], bool] = lambda _league: True  # else it is folded away
    keywords: Message | None = None  # other words for it, which the search finds

    @property
    def subject(self) -> Subject | None:
        """What it is offered at. Whatever asks for a club first is offered at each club."""
        return self.inputs.subject or ("club" if self.parameters[0].name == "club" else None)

    @property
    def parameters(self) -> tuple["Parameter[object]", ...]:
        return self.inputs.parameters

    def unanswered(self, league: League) -> Answers:
        """Gives its empty record. Raises `LeagueError` if the action is impossible now."""
        return self.inputs(self.prepare(league))


@dataclass(frozen=True, eq=False)
class Parameter(Generic[Value]):
    """One question of an action. The functions of `parameters` make one, and the methods give variants.

    Each callback gets the record with the answers so far.
    """

    label: Message
    help: Message
    kind: Kind
    read: Callable[[Any, Any], object]  # from the record and what was typed; raises `BadValueError`
    choices: Choices | Callable[[Any], Choices] | None = None
    metavar: str | None = None  # in the command's help, where its kind says too little
    section: Callable[[str], Text] | None = None  # sorts many choices under headings
    name: str = ""  # its flag, without the dashes
    need: Need = "required"
    default: Callable[[Any], str] | None = None
    current: Callable[[Any], Text] | None = None
    applies: Callable[[Any], object] | None = None
    explains: Callable[[Any], Text] | None = None
    repeats: bool = False
    offer: Message | None = None

    @overload
    def __get__(self, answers: Answers, owner: type) -> Value: ...  # type: ignore[overload-overlap, unused-ignore]
    @overload
    def __get__(self, answers: object, owner: type) -> Self: ...
    def __get__(self, answers: object, owner: type) -> object:
        """Gives the answer, where the parameter is read as a field of its record."""
        if not isinstance(answers, Answers):
            return self
        if self.name not in answers.values:
            raise UnansweredError(self.name)
        return answers.values[self.name]

    def named(self, flag: str) -> Self:
        return replace(self, name=flag)

    def worded(self, label: Message | None = None, help: Message | None = None) -> Self:
        return replace(self, label=label or self.label, help=help or self.help)

    def by_default(self, default: Callable[[Record], str] | None) -> Self:
        """Lets an empty answer stand for this text."""
        return replace(self, default=default)

    def showing(self, current: Callable[[Record], Text]) -> Self:
        """Shows today's value beside the question."""
        return replace(self, current=current)

    def explained(self, explains: Callable[[Record], Text]) -> Self:
        """Adds help that depends on an earlier answer."""
        return replace(self, explains=explains)

    def optional(self, need: Need = "optional") -> "Parameter[Value | None]":
        return replace(self, need=need)

    def only_if(self, applies: Callable[[Record], object]) -> "Parameter[Value | None]":
        return replace(self, applies=applies)

    def repeated(self, offer: Message | None = None) -> "Parameter[list[Value]]":
        """Takes several answers. On a terminal, `offer` asks whether there is one more."""
        return cast("Parameter[list[Value]]", replace(self, repeats=True, offer=offer))

    def read_by(self, read: Callable[[Record, str], Other]) -> "Parameter[Other]":
        """Replaces its kind's reader. Call it before `optional`, `only_if` and `repeated`."""
        return cast("Parameter[Other]", replace(self, read=read))


class Parameters(Generic[Other]):
    """Several questions as one field, which gives the answers that were given by their keys."""

    def __init__(self, by_key: Mapping[str, Parameter[Other | None]]) -> None:
        self.by_key = {key: parameter.named(_flag(key)) for key, parameter in by_key.items()}

    def __get__(self, answers: Answers, owner: type) -> dict[str, Other]:
        given = {}
        for key, parameter in self.by_key.items():
            if (value := parameter.__get__(answers, owner)) is not None:
                given[key] = value
        return given


class Attachment(NamedTuple):
    """What a parameter of the kind `file` takes."""

    name: str
    data: bytes


class UnansweredError(Exception):
    """A parameter depends on an earlier answer that is not there."""


class UsageError(LeagueError):
    """The answers do not fit together."""


def pick(typed: str, choices: Choices, language: str) -> str:
    """Gives the key of the choice that was typed by its key or its label."""
    wanted = scalars.text(typed).casefold()
    found = [key for key in choices if key.casefold() == wanted] or [
        key for key, label in choices.items() if in_words(label, language).casefold() == wanted
    ]
    if len(found) == 1:
        return found[0]
    value = scalars.shortened(typed)
    if hint := scalars.suggestion(
        typed, [*choices, *(in_words(label, language) for label in choices.values())]
    ):
        raise BadValueError(_("“{value}” is not on offer here{hint}", value=value, hint=hint))
    raise BadValueError(_("“{value}” is none of {options}", value=value, options=", ".join(choices)))


def in_words(text: Text, language: str) -> str:
    return text if isinstance(text, str) else say(text, language)


def _flag(name: str) -> str:
    return name.replace("_", "-")
