"""What must be settled before an order is stored, as data that any interface can put to the GM."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.model.message import Message


class Mark(NamedTuple):
    """Some words of a text. Lines count from 1, and columns as in a slice."""

    line: int
    start: int
    end: int


class Decisions(Struct, frozen=True, omit_defaults=True):
    """The GM's answers so far."""

    lines: dict[int, str] = {}  # these take the place of the text's own
    accepted: tuple[str, ...] = ()  # the names of doubts that he has set aside
    ignored: tuple[tuple[int, str], ...] = ()  # what he has struck out, with its line
    club: str | None = None
    entry: str | None = None
    sheet: str | None = None  # of a workbook that is not the site's
    sent: str | None = None  # when it was sent
    replaces: bool = False  # the stored order as a whole
    tapped: dict[str, str] = {}  # by club: the form's text, which takes the place of all that was typed
    is_left_out: bool = False

    def __or__(self, later: "Decisions") -> "Decisions":
        return Decisions(
            self.lines | later.lines,
            self.accepted + later.accepted,
            self.ignored + later.ignored,
            later.club or self.club,
            later.entry or self.entry,
            later.sheet or self.sheet,
            later.sent or self.sent,
            later.replaces or self.replaces,
            self.tapped | later.tapped,
            later.is_left_out or self.is_left_out,
        )


def together(answers: Sequence[Decisions], lines: Sequence[str]) -> Decisions:
    """Joins the answers to several questions about these lines, each of which rewrites whole lines.

    One that touches the words of an earlier answer is left out, so that its question comes again if need be.
    """
    joined = Decisions()
    edits: dict[int, list[_Edit]] = {}
    for answer in answers:
        own = {number: _edit(lines[number - 1], text) for number, text in answer.lines.items()}
        if not any(edit.overlaps(other) for number, edit in own.items() for other in edits.get(number, ())):
            joined |= answer
            for number, edit in own.items():
                edits.setdefault(number, []).append(edit)
    rewritten = {}
    for number, of_line in edits.items():
        rewritten[number] = lines[number - 1]
        for start, end, text in sorted(of_line, reverse=True):
            rewritten[number] = rewritten[number][:start] + text + rewritten[number][end:]
    return joined | Decisions(rewritten)


class _Edit(NamedTuple):
    start: int
    end: int
    text: str

    def overlaps(self, other: "_Edit") -> bool:
        return self.start == other.start or (self.start < other.end and other.start < self.end)


def _edit(old: str, new: str) -> _Edit:
    """Gives the one change that makes the new line of the old."""
    start = _common_length(old, new)
    kept = _common_length(old[start:][::-1], new[start:][::-1])
    return _Edit(start, len(old) - kept, new[start : len(new) - kept])


def _common_length(first: str, second: str) -> int:
    differing = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


class Choice(NamedTuple):
    label: Message
    decisions: Decisions


class Question(NamedTuple):
    message: Message
    marks: tuple[Mark, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def line(self) -> int | None:
        """Gives the line that may be retyped; None for a question about the whole text."""
        return self.marks[0].line if self.marks else None


class Ignored(NamedTuple):
    line: int
    text: str
