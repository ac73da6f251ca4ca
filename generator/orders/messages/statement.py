"""A manager's statement in a typed message: the words after its label, which no grammar may touch."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from generator.model.message import _
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import Doubt, Instruction, Stated
from generator.orders.messages.lookup import statement_labels
from generator.orders.messages.markup import blanked, first_order_line, without_tags
from generator.orders.messages.passages import read_passages
from generator.orders.messages.quotations import first_meaning, own_lines
from generator.orders.messages.tokens import Token
from generator.storage import scalars

_ENCLOSED = re.compile(r'\s*[„“”"»«](?P<words>[^„“”"»«]*)[“”"»«]')
_LAST_OF_LABEL = re.compile(r"(?:[*_]|\[/\w+\])*")
_NOTHING = ("", "-", "–", "—")


def statements_in(lines: Sequence[str], context: MessageContext) -> Iterator[Instruction]:
    """Yields each statement, whose tokens are its label and its words.

    The words follow the label, or stand under it. They end with a closing quotation mark or with their line.
    """
    own = own_lines(lines)
    for number, line in enumerate(lines, 1):
        if not (found := _label().search(blanked(own[number - 1]))):
            continue
        bold = _LAST_OF_LABEL.match(line, found.end())
        start = bold.end() if bold else found.end()
        label = Token(line[found.start() : start], number, found.start(), start)
        if not line[start:].strip() and number < len(lines) and _is_prose(own[number]):
            yield _instruction(label, _words_from(lines[number], number + 1, 0), context)
        else:
            yield _instruction(label, _words_from(line, number, start), context)


def masked(lines: Sequence[str], statements: Sequence[Instruction], sign: str) -> list[str]:
    """Gives the lines with `sign` in the place of each character of a statement."""
    result = list(lines)
    for statement in statements:
        for token in statement.tokens:
            line = result[token.line - 1]
            result[token.line - 1] = line[: token.start] + sign * len(token.text) + line[token.end :]
    return result


def _is_prose(line: str) -> bool:
    """Tells whether the line under a bare label belongs to it, and is no next label or farewell."""
    return bool(line.strip()) and not first_order_line(line) and "farewell" not in first_meaning(line).roles


def _words_from(line: str, number: int, start: int) -> Token:
    enclosed = _ENCLOSED.match(line, start)
    is_whole = enclosed and blanked(line[enclosed.end() :]).strip()[:1] in ("", ".", ",", ";")
    end = enclosed.end() if enclosed and is_whole else len(line)
    return Token(line[start:end], number, start, end)


def _instruction(label: Token, words: Token, context: MessageContext) -> Instruction:
    tokens, enclosed = [label, words], _ENCLOSED.fullmatch(words.text)
    text = without_tags(enclosed["words"] if enclosed else words.text).strip()
    if text in _NOTHING:
        return Instruction([Stated("statement", None)], tokens=tokens)
    try:
        statement = scalars.statement(text)
    except scalars.BadValueError as error:
        return Instruction([], doubts=[Doubt(error.message, [words])], tokens=tokens)
    doubts = []
    # Unnoticed, an order at the end of the line would be published instead of played.
    if not enclosed and any(found.facts for found in read_passages([text], context).instructions):
        message = _(
            "the statement “{text}” may hold an order too; if it does, put the statement in quotation marks",
            text=scalars.shortened(statement),
        )
        doubt = Doubt(message, [words], acceptances=[_("All of it is the statement")], may_be_struck=False)
        doubts += [doubt] if doubt.answer_in(context.accepted) is None else []
    return Instruction([Stated("statement", statement)], doubts=doubts, tokens=tokens)


@cache
def _label() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, statement_labels()))})\s*:", re.IGNORECASE)
