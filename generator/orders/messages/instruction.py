"""What some words say, what is doubtful about it, and the question that a doubt becomes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from generator.model.message import Message, _
from generator.orders.messages.kinds import Kind
from generator.orders.messages.tokens import Token, any_has, soft_words
from generator.orders.questions import Choice, Decisions, Mark, Question
from generator.storage.scalars import shortened

# Besides an order's keys, a fact may have one of these.
GROUP = "group"  # players without a line
FORMATION = "formation"
MISPLACED = "misplaced"  # a player outside his positions
SWAP = "swap"
BASE = "base"  # the order that the message starts from: "as_last", "as_sent", or "as_before" for either
MODEL = "model"  # the entry whose order that is
ENTRIES = "entries"

# Besides an order's keys, one of these may set a doubt aside.
ELEVEN = "eleven"  # the message names exactly eleven players
NEWCOMER = "newcomer"  # a break comes before the match
TRAINED = "training:"  # before a player's id: the order trains him

IGNORE = _("Ignore it")


class Stated(NamedTuple):
    key: str
    value: Any
    part: str = ""  # a line, or the player that the value is for


class Rewording(NamedTuple):
    """An answer to a doubt: other words in the place of the doubtful ones."""

    label: Message
    text: str


class Doubt(NamedTuple):
    message: Message
    tokens: Sequence[Token]
    rewordings: Sequence[Rewording] = ()
    acceptances: Sequence[Message] = ()  # the labels of the answers that leave the words as they are
    may_be_struck: bool = True
    rival: Sequence[Token] = ()  # earlier words that these contradict
    unless: str = ""  # what sets it aside, if the order turns out to have that

    def answer_name(self, index: int) -> str:
        return f"{self.tokens[0].line}:{index}:{self.message.text}:{self.message.args.get('key', '')}"

    def answer_in(self, accepted: Sequence[str]) -> int | None:
        """Gives the place of the acceptance that the GM has chosen."""
        return next((at for at in range(len(self.acceptances)) if self.answer_name(at) in accepted), None)


class Instruction(NamedTuple):
    facts: Sequence[Stated]
    cost: int = 0  # how unlikely this reading is, beside others of the same words
    doubts: Sequence[Doubt] = ()
    notes: Sequence[Message] = ()
    tokens: Sequence[Token] = ()
    is_loose: bool = False  # it passes over unknown words, so it counts only if it completes the eleven


class NotReadError(Exception):
    """The words do not fit the rule that was tried."""


def require(condition: object) -> None:
    if not condition:
        raise NotReadError


def stating(instructions: Sequence[Instruction], key: str) -> list[tuple[Instruction, Stated]]:
    """Gives each fact about the key, with its instruction."""
    return [
        (instruction, fact) for instruction in instructions for fact in instruction.facts if fact.key == key
    ]


def mentions(tokens: Sequence[Token], *roles: str) -> bool:
    """Tells whether one of the tokens, or a word passed over beside one, has such a role."""
    return any_has(tokens, *roles) or any_has(soft_words(tokens), *roles)


def parted(tokens: Sequence[Token], *marks: Kind) -> list[list[Token]]:
    """Cuts the tokens at those marks, except in brackets."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind in marks and not token.is_bracketed:
            runs.append([])
        else:
            runs[-1].append(token)
    return [run for run in runs if run]


def joined(tokens: Sequence[Token]) -> str:
    """Gives their text, with a space where the message has any."""
    text = tokens[0].text if tokens else ""
    for before, token in pairwise(tokens):
        is_attached = (before.line, before.end) == (token.line, token.start)
        text += token.text if is_attached else " " + token.text
    return text


def quoted(tokens: Sequence[Token]) -> str:
    """Gives their text with the words passed over, short enough for a question."""
    words = [*dict.fromkeys([*tokens, *soft_words(tokens)])]
    words.sort(key=lambda word: (word.line, word.start, word.end))  # a column's label shares its cell's place
    return shortened(joined(words).strip(" ,."))


def effort_or_points(tokens: Sequence[Token]) -> Doubt:
    """Doubts "3 Einsatz" beside a line."""
    message = _("“{value}” may be the effort or effort points; name the effort as well", value=quoted(tokens))
    return Doubt(message, tokens, unless="effort")


def question_of(doubt: Doubt, lines: Sequence[str]) -> Question:
    """Turns a doubt into a question, whose every answer is a change to the text or a decision to keep it."""
    is_one_word = len(doubt.tokens) == 1 and bool(doubt.rewordings)
    marks = marks_of(doubt.tokens, with_soft_words=not is_one_word)
    choices = []
    for label, text in doubt.rewordings:
        choices.append(Choice(label, Decisions(_replaced(marks[:1], text, lines))))
    for at, label in enumerate(doubt.acceptances):
        choices.append(Choice(label, Decisions(accepted=(doubt.answer_name(at),))))
    if doubt.rival:
        label = _("This counts, not line {line}", line=doubt.rival[0].line)
        choices.append(Choice(label, struck(marks_of(doubt.rival), lines)))
    if doubt.may_be_struck:
        choices.append(Choice(IGNORE, struck(marks, lines)))
    return Question(doubt.message, marks, tuple(choices))


def marks_of(tokens: Sequence[Token], *, with_soft_words: bool = True) -> tuple[Mark, ...]:
    """Gives one mark for each line that the tokens stand in."""
    by_line: dict[int, list[Token]] = {}
    for word in [*tokens, *soft_words(tokens)] if with_soft_words else tokens:
        if word.text:
            by_line.setdefault(word.line, []).append(word)
    marks = []
    for line, words in sorted(by_line.items()):
        marks.append(Mark(line, min(word.start for word in words), max(word.end for word in words)))
    return tuple(marks)


def struck(marks: Sequence[Mark], lines: Sequence[str]) -> Decisions:
    """Gives the decision to take the marked words out, and to list them as ignored."""
    ignored = tuple((line, lines[line - 1][start:end].strip()) for line, start, end in marks)
    return Decisions(_replaced(marks, "", lines), ignored=ignored)


def _replaced(marks: Sequence[Mark], text: str, lines: Sequence[str]) -> dict[int, str]:
    return {line: lines[line - 1][:start] + text + lines[line - 1][end:] for line, start, end in marks}
