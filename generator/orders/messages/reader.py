"""Reads a typed message: its orders by entry, its questions, and what it ignores as chat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from heapq import merge
from itertools import islice, pairwise
from typing import NamedTuple

from generator.engine.orders import PLAN_KEYS
from generator.model.events import KeyPath
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.order import ORDER_KEYS, Order
from generator.orders.messages.assembly import SIZE, Assembly
from generator.orders.messages.chat import Surroundings, is_chat, listed_as_ignored, question_about
from generator.orders.messages.context import MessageContext
from generator.orders.messages.entries import entries_named
from generator.orders.messages.grammar import TooMuchError
from generator.orders.messages.instruction import (
    BASE,
    ENTRIES,
    GROUP,
    SWAP,
    Doubt,
    Instruction,
    joined,
    mentions,
    question_of,
    quoted,
    stating,
)
from generator.orders.messages.passages import Passages, read_passages
from generator.orders.messages.quotations import own_lines, quotations_in
from generator.orders.messages.sentences import Sentence, foreign, is_greeting, telling
from generator.orders.messages.statement import masked, statements_in
from generator.orders.messages.tokens import Token
from generator.orders.questions import Ignored, Question
from generator.storage.scalars import BadValueError

_MOST_LINES = 1000
_MOST_IN_A_LINE = 2000
_MOST_QUESTIONS = 50  # the rest come once these are answered


class TypedOrder(NamedTuple):
    entry: str | None  # None if the message names none
    order: Order  # players by id
    keys: tuple[str, ...]  # those that the message sets
    is_whole: bool  # it replaces a stored order; otherwise it amends it
    lines: dict[str, int]  # where each key and each line of the team stands

    def line_of(self, path: KeyPath) -> int | None:
        return next((self.lines[key] for key in map(str, path[1::-1]) if key in self.lines), None)


class MessageReading(NamedTuple):
    orders: list[TypedOrder]
    questions: list[Question]
    ignored: list[Ignored]
    notes: list[Message]  # whatever was not read to the letter
    headings: list[tuple[Token, list[str]]]  # the words that name entries, with those
    instructions: list[Instruction]


def read_message(
    lines: Sequence[str], context: MessageContext, *, is_beside_an_order: bool = False
) -> MessageReading:
    """Reads the lines of one club's message. Raises `LeagueError` for one that is beyond the limits."""
    _check_length(lines)
    with _within_limits():
        statements = [*islice(statements_in(lines, context), _MOST_QUESTIONS)]
        passages = read_passages(own_lines(masked(lines, statements, " ")), context)
    # A statement may stand in somebody else's quote, but nothing in it starts one.
    quotations = quotations_in(masked(lines, statements, "x"))
    instructions = [*merge(passages.instructions, statements, key=_place)]
    doubts = [*passages.doubts]
    headings = [*_headings_in(instructions, context, doubts)]
    reading = MessageReading([], [], [*passages.asides], [], headings, [])
    dropped: list[Instruction] = []
    starters: set[str] = set()
    above = None
    for section in _sections_of(instructions, dict(headings), context, doubts):
        is_for_a_match = any(stating(section.instructions, key) for key in (*PLAN_KEYS, GROUP, SWAP, BASE))
        (entry,) = section.entries
        target = entry or (context.next_match if is_for_a_match else context.next_entry)
        assembly = Assembly(section.instructions, context, target, above)
        dropped += assembly.eleven.dropped
        doubts += assembly.doubts
        reading.notes.extend(assembly.notes)
        reading.instructions.extend(assembly.instructions)
        if assembly.eleven.is_whole:
            starters.update(*assembly.eleven.lines.values())
        elif len(assembly.eleven.lines) > 2:
            doubts += _lost_rows(assembly, passages)
        if assembly.values or stating(assembly.instructions, BASE):
            keys, places = tuple(assembly.values), _lines(assembly.instructions)
            reading.orders.append(TypedOrder(entry, assembly.order, keys, assembly.is_whole, places))
            if assembly.order.lineup:
                above = assembly.order

    competition = next((date.competition for date in context.calendar if date.id == context.next_match), "")
    stated = {key for typed in reading.orders for key in typed.keys}
    around = Surroundings(starters, competition, stated)
    in_use = set(passages.sentences_of([read for read in reading.instructions if read not in statements]))
    for sentence in dict.fromkeys([*passages.unread, *passages.sentences_of(dropped)]):
        if sentence in in_use or not is_chat(sentence, around):
            doubts.append(_unread(sentence))
        elif (foreign(sentence.tokens) or telling(sentence.tokens)) and not is_greeting(sentence.tokens):
            reading.ignored.append(Ignored(sentence.tokens[0].line, joined(sentence.tokens)))

    different = {(doubt.message.text, *doubt.tokens): doubt for doubt in doubts}.values()
    questions = [question_of(doubt, lines) for doubt in islice(different, _MOST_QUESTIONS)]
    has_lineup = is_beside_an_order or any(typed.order.lineup for typed in reading.orders)
    for quotation in quotations:
        reading.ignored.extend(listed_as_ignored(quotation, lines))
        if len(questions) < _MOST_QUESTIONS:
            question = question_about(quotation, lines, instructions, context, has_lineup=has_lineup)
            questions += [question] if question else []
    reading.questions.extend(sorted(questions, key=lambda question: question.marks[:1]))
    return reading


def _check_length(lines: Sequence[str]) -> None:
    filled = [(number, line) for number, line in enumerate(lines, 1) if line]
    for count, (number, line) in enumerate(filled):
        if count >= _MOST_LINES or len(line) > _MOST_IN_A_LINE:
            message = _(
                "is too long for a message: the limit is {lines} lines of {count} characters",
                lines=_MOST_LINES,
                count=_MOST_IN_A_LINE,
            )
            raise LeagueError(Problem(message, line=number))


def _place(instruction: Instruction) -> tuple[int, int]:
    return instruction.tokens[0].line, instruction.tokens[0].start


@contextmanager
def _within_limits() -> Iterator[None]:
    try:
        yield
    except TooMuchError:
        raise LeagueError(
            _("is over the size limit for a message; paste only the order, or one entry at a time")
        ) from None


def _unread(sentence: Sentence) -> Doubt:
    text = quoted(sentence.tokens)
    if sentence.has("condition"):
        return Doubt(_("“{text}” has a condition, and an order cannot have one", text=text), sentence.tokens)
    return Doubt(_("“{text}” may be an instruction, but is not understood", text=text), sentence.tokens)


def _lost_rows(assembly: Assembly, passages: Passages) -> Iterator[Doubt]:
    """Doubts each unknown word among the rows while players are missing, since it may be one of them."""
    rows = []
    for instruction, _fact in stating(assembly.instructions, "lineup"):
        rows += [token.line for token in instruction.tokens]
    if not rows or sum(map(len, (assembly.order.lineup or {}).values())) >= SIZE:
        return
    for token, sentence in passages.sentence_of.items():
        is_near = token.is_unknown and token.text.isalpha() and min(rows) <= token.line <= max(rows) + 1
        if is_near and not (token.line > max(rows) and sentence.has("farewell", "chat")):
            yield _unread(sentence)


def _lines(instructions: Sequence[Instruction]) -> dict[str, int]:
    """Gives the line of the message in which each key, and each line of the team, first stands."""
    lines = {}
    for instruction in reversed(instructions):
        for fact in reversed(instruction.facts):
            lines[fact.part if fact.key == "lineup" else fact.key] = instruction.tokens[0].line
    return lines


# Which instructions are for which entry.


@dataclass
class _Section:
    entries: list[str | None]
    heading: Token | None = None
    instructions: list[Instruction] = field(default_factory=list)


def _headings_in(
    instructions: Sequence[Instruction], context: MessageContext, doubts: list[Doubt]
) -> Iterator[tuple[Token, list[str]]]:
    """Yields each heading with its entries, and doubts one that is unknown or played."""
    played = {date.id for date in context.calendar if date.is_played}
    for instruction, fact in stating(instructions, ENTRIES):
        doubts += instruction.doubts
        try:
            named = entries_named(fact.value, context.season, context.calendar)
            for entry in played.intersection(named):
                raise BadValueError(context.already_played(entry))
        except BadValueError as error:
            named = []
            doubts += [] if context.asked_entry else [Doubt(error.message, instruction.tokens)]
        yield fact.value, named


def _sections_of(
    instructions: Sequence[Instruction],
    named: dict[Token, list[str]],
    context: MessageContext,
    doubts: list[Doubt],
) -> list[_Section]:
    """Sorts the instructions into one section for each entry.

    What stands before the first heading is for the next entry or, if that has a heading too, for all.
    """
    sections = [opening := _Section([None])]
    for instruction in instructions:
        if not stating([instruction], ENTRIES):
            if instruction.facts or instruction.doubts:
                sections[-1].instructions.append(instruction)
        elif (entries := named[instruction.tokens[0]]) and sections[-1].entries != entries:
            sections.append(_Section([*entries], instruction.tokens[0]))
    doubts += _settle_empty_headings(sections, context)
    headed = [section for section in sections[1:] if section.instructions]
    if opening.entries == [None] and any(context.next_match in section.entries for section in headed):
        for_all = [instruction for instruction in opening.instructions if not _is_for_once(instruction)]
        for section in headed:
            section.instructions[:0] = opening.instructions if section is headed[0] else for_all
        opening.instructions = []
    return _by_entry([opening, *headed], context)


def _settle_empty_headings(sections: list[_Section], context: MessageContext) -> list[Doubt]:
    """Gives a last heading to the words before it where it is an afterthought, and doubts any other."""
    ordered = {entry for section in sections[1:] if section.instructions for entry in section.entries}
    is_all_empty = not any(section.instructions for section in sections)
    doubts = []
    for before, section in pairwise(sections):
        heading, is_last = section.heading, section is sections[-1]
        assert heading
        if section.instructions or (is_last and is_all_empty):
            continue
        is_afterthought = is_last and before.instructions
        names_the_order = mentions([heading], "heading") or section.entries == [context.next_match]
        if is_afterthought and mentions([heading], "also"):
            entries = [entry or context.next_match for entry in before.entries]
            before.entries = [*dict.fromkeys(entries + section.entries)]
        elif is_afterthought and before is sections[0] and names_the_order:
            before.entries = section.entries
        elif not context.asked_entry and not set(section.entries) <= ordered:
            message = _(
                "no order follows “{text}”, so it is not clear what counts for that entry", text=heading.text
            )
            doubts.append(Doubt(message, [heading]))
    return doubts


def _is_for_once(instruction: Instruction) -> bool:
    return any(fact.key in ORDER_KEYS and fact.key not in PLAN_KEYS for fact in instruction.facts)


def _by_entry(sections: list[_Section], context: MessageContext) -> list[_Section]:
    by_entry: dict[str | None, _Section] = {}
    for section in sections:
        for entry in section.entries if section.instructions else ():
            by_entry.setdefault(
                entry, _Section([entry], section.heading)
            ).instructions += section.instructions
    if context.asked_entry and len(by_entry) == 1:
        next(iter(by_entry.values())).entries = [context.asked_entry]
    elif context.asked_entry and None in by_entry and context.asked_entry not in by_entry:
        by_entry[None].entries = [context.asked_entry]
    return [*by_entry.values()]
