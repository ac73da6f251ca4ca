"""What a source orders, and what must be asked first. Nothing is written here."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from generator.engine.orders import bound_order, given_keys, resolve_order
from generator.league import League
from generator.model.competition import competition_of
from generator.model.message import LeagueError, Message, Option, Problem, Step, _
from generator.model.order import Order
from generator.model.units import moment
from generator.orders.downloads import is_download
from generator.orders.inbox_changes import Inbox
from generator.orders.messages.blocks import NO_ORDER, Block, Claim, block_of, blocks_in, text_lines
from generator.orders.messages.context import Date, LastOrder, MessageContext
from generator.orders.messages.entries import entry_in
from generator.orders.messages.instruction import IGNORE, Doubt, marks_of, question_of, quoted, struck
from generator.orders.messages.reader import TypedOrder, read_message
from generator.orders.next_entry import season_is_over
from generator.orders.placement import (
    LineOf,
    UnderstoodOrder,
    may_play,
    merged,
    placed,
    route,
    sealed_question,
)
from generator.orders.questions import Choice, Decisions, Ignored, Mark, Question
from generator.orders.senders import club_claims, refuse_other_squad, sender, senders_own, whose_order
from generator.storage.names import named_club
from generator.storage.scalars import BadValueError, shortened
from generator.storage.text import decode, read_bytes, within_limit

_MOST_FILE_BYTES = 5_000_000
_MOST_TEXT_BYTES = 100_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SUBJECT = "subject"  # the name of the doubt whether it counts
_REPLY = re.compile(r"(?:re|aw|antw|wg|fwd?)\b", re.I)


class Origin(NamedTuple):
    """What a download or a thread says about one of its messages."""

    id: str
    sender: str
    sent: int | None  # in milliseconds since 1970
    subject: str  # it is the first of the message's lines
    is_private: bool  # it comes from a download


class Source(NamedTuple):
    """What the GM hands in: a file or a pasted text, with his answers to its questions."""

    shown_as: str
    content: Path | bytes
    decisions: Decisions = Decisions()
    origin: Origin | None = None
    refusal: Sequence[Problem] = ()  # of a download, whose content is not kept

    @property
    def sent(self) -> int:
        """When it was sent, as its download or thread says; 0 if nothing does."""
        return (self.origin and self.origin.sent) or 0

    def answered(self, choice: Choice) -> "Source":
        return self._replace(decisions=self.decisions | choice.decisions)

    def retyped(self, question: Question, text: str) -> "Source":
        """Gives the source with `text` in the place of the question's line."""
        lines = {question.line: " ".join(text.splitlines())} if question.line else {}
        return self._replace(decisions=self.decisions | Decisions(lines))

    def data(self) -> bytes:
        if self.refusal:
            raise LeagueError(*self.refusal)
        if isinstance(self.content, Path):
            return read_bytes(self.content, self.shown_as, _MOST_FILE_BYTES)
        return within_limit(self.content, self.shown_as, _MOST_FILE_BYTES)


@dataclass
class Understanding:
    lines: list[str] = field(default_factory=list)
    orders: list[UnderstoodOrder] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)  # whatever was not read to the letter
    ignored: list[Ignored] = field(default_factory=list)
    report: list[Message] = field(default_factory=list)  # for the GM
    held_back: set[str] = field(default_factory=set)  # the clubs that the questions and problems concern
    clubs: list[str] = field(default_factory=list)  # all that it is about
    named: set[str] = field(default_factory=set)  # the coming entries that its orders say they are for
    # By club and entry: all that was understood, even of an order that is refused.
    attempts: dict[tuple[str, str], Order] = field(default_factory=dict)

    @property
    def is_clear(self) -> bool:
        return not self.questions and not self.problems


def understand(
    league: League,
    source: Source,
    club: str | None = None,
    entry: str | None = None,
    *,
    yes: bool = False,
    replace: bool = False,
    inbox: Inbox | None = None,
    senders_clubs: Sequence[str] = (),
) -> Understanding:
    """Reads a source's orders, and tries each on its entry.

    `yes` accepts each sole near match of a name, and `replace` keeps a stored order from being amended.
    A known sender orders only for `senders_clubs`, unless the GM names another.
    """
    decisions = source.decisions
    work = _Work(league, source, inbox or Inbox(league), yes, replace or decisions.replaces)
    with work.about(None):
        work.read(*chosen(league, decisions.club or club, decisions.entry or entry), senders_clubs)
    return work.result


def chosen(league: League, club: str | None, entry: str | None) -> tuple[str | None, str | None]:
    """Gives the ids of the club and the entry that the GM has named."""
    if (upcoming := league.current.upcoming) is None:
        raise LeagueError(season_is_over(league))
    try:
        club_id = club and named_club(club, upcoming.state.clubs)
        return club_id, entry and _coming_entry(_context_of(league, ""), entry)
    except BadValueError as error:
        raise LeagueError(error.message) from None


def refusal(found: Understanding, shown_as: str) -> list[Problem]:
    """Says why it cannot be stored as it is."""
    asked = [Problem(question.message, shown_as, question.line) for question in found.questions]
    return sorted([*found.problems, *asked], key=lambda problem: problem.line or 0)


class _Work:
    """The reading of one source, club by club."""

    def __init__(self, league: League, source: Source, inbox: Inbox, yes: bool, replace: bool) -> None:
        self.league, self.source, self.inbox, self.yes, self.replace = league, source, inbox, yes, replace
        self.state = (league.current.upcoming or league.current).state
        self.keys_set: dict[tuple[str, str], set[str]] = {}  # by club and entry
        self.result = Understanding(ignored=[Ignored(line, text) for line, text in source.decisions.ignored])

    @contextmanager
    def about(self, club: str | None) -> Iterator[None]:
        """Collects what goes wrong inside, and holds back only that club's orders for it."""
        result, name = self.result, self.source.shown_as
        before = len(result.questions) + len(result.problems)
        try:
            yield
        except LeagueError as error:
            for problem in error.problems:
                result.problems.append(structs.replace(problem, file=problem.file or name))
        except BadValueError as error:
            result.problems.append(Problem(error.message, name))
        if club and len(result.questions) + len(result.problems) > before:
            result.held_back.add(club)

    def read(self, option: str | None, entry: str | None, senders_clubs: Sequence[str]) -> None:
        """Finds each order's club, and reads it. `option` and `entry` are what the GM has named."""
        tapped = self.source.decisions.tapped
        for finished, text in tapped.items():
            with self.about(finished):
                self.read_tapped(finished, text)
        if option in tapped:
            with suppress(LeagueError):  # its text is only to be shown
                self.open()
            return
        self.result.clubs += [option] if option else []
        if (blocks := self.open()) is None:
            return
        for club, own in self.by_club(blocks, option, senders_clubs).items():
            if club is None:
                self.result.questions.append(whose_order("\n".join(self.lines), self.state, senders_clubs))
            elif club not in tapped:
                self.result.clubs += [] if club == option else [club]
                with self.about(club):
                    self.read_club(own, blocks, self.context(club)._replace(asked_entry=entry))

    @property
    def subject(self) -> str:
        """The subject of a private message, as long as the GM has not said whether it counts."""
        origin, decisions = self.source.origin, self.source.decisions
        is_open = origin and 1 not in decisions.lines and _SUBJECT not in decisions.accepted
        return origin.subject if origin and is_open else ""

    @property
    def lines(self) -> list[str]:
        """The lines that are read as the order."""
        return ["", *self.result.lines[1:]] if self.subject else self.result.lines

    def open(self) -> list[Block] | None:
        """Gives the orders in YAML or on a workbook's sheets; None while the sheet is not chosen.

        The result gets the text's lines, even if they cannot be read.
        """
        source, shown_as = self.source, self.source.shown_as
        data = source.data()
        if data.startswith(_OLD_OFFICE):
            raise LeagueError(Problem(_("is an old or protected Office file; save it as .xlsx"), shown_as))
        if data.startswith(_ZIP):
            from generator.orders.workbook import read_order_workbooks, sheet_texts

            if orders := read_order_workbooks(data, shown_as):
                return [block_of(tree, shown_as) for tree in orders]
            texts = sheet_texts(data, shown_as)
            if len(texts) > 1 and source.decisions.sheet not in texts:
                self.result.questions.append(_which_sheet(texts))
                return None
            data = texts.get(source.decisions.sheet or next(iter(texts), ""), "").encode("utf-8")
        if source.origin is None and is_download(data):
            message = _(
                "holds private messages; take in the file as the forum gave it, with {step}",
                step=Step("orders add"),
            )
            raise LeagueError(Problem(message, shown_as))
        lines = text_lines(decode(within_limit(data, shown_as, _MOST_TEXT_BYTES), shown_as))
        if source.origin and source.origin.subject:
            lines.insert(0, source.origin.subject)
        self.result.lines += [source.decisions.lines.get(at, line) for at, line in enumerate(lines, 1)]
        return blocks_in(self.lines, shown_as)

    def by_club(
        self, blocks: Sequence[Block], option: str | None, senders_clubs: Sequence[str]
    ) -> dict[str | None, list[Block]]:
        """Sorts the blocks by their clubs. A typed message has one club and no blocks."""
        inside = {at for block in blocks for at in block.lines}
        outside = ["" if at in inside else line for at, line in enumerate(self.lines)]
        typed = [*club_claims(outside, self.state)]
        is_of_one_club = len({block.address.get("club", ("",))[0] for block in blocks}) < 2

        def club_of(claims: Sequence[Claim]) -> str | None:
            name, by_file_name = self.source.shown_as, is_of_one_club and self.source.origin is None
            club = sender(claims, name, self.state, option, by_file_name=by_file_name)
            return club if option else senders_own(club, senders_clubs, self.state)

        found: dict[str | None, list[Block]] = {} if blocks else {club_of(typed): []}
        for block in blocks:
            with self.about(None):
                claims = [block.address["club"]] if "club" in block.address else []
                found.setdefault(club_of(claims + typed if is_of_one_club else claims), []).append(block)
        return found

    def context(self, club: str) -> MessageContext:
        context = _context_of(self.league, club, partial(self.stored, club=club))
        return context._replace(accepts_near_names=self.yes, accepted=self.source.decisions.accepted)

    def read_club(self, own: Sequence[Block], blocks: Sequence[Block], context: MessageContext) -> None:
        result = self.result
        if blocks:
            self.read_blocks(self.lines, own, blocks, context)
        else:
            self.read_typed(context)
        if self.subject and not any("for" in block.address for block in own):
            orders = [understood for understood in result.orders if understood.club == context.club_id]
            result.questions += _subject_questions(self.subject, orders, context)
        if not (blocks or result.orders or result.questions):
            raise LeagueError(NO_ORDER)

    def read_tapped(self, club: str, text: str) -> None:
        self.result.clubs.append(club)
        lines = text_lines(text)
        if not (blocks := blocks_in(lines, self.source.shown_as)):
            raise LeagueError(NO_ORDER)
        claims = [block.address["club"] for block in blocks if "club" in block.address]
        sender(claims, self.source.shown_as, self.state, club, by_file_name=False)
        self.read_blocks(lines, blocks, blocks, self.context(club))

    def stored(self, entry: str, club: str) -> Order | None:
        return None if self.replace else self.inbox.order(entry, club)

    def read_typed(self, context: MessageContext) -> None:
        result = self.result
        reading = read_message(self.lines, context)
        if reading.questions:
            refuse_other_squad("\n".join(self.lines), self.source.shown_as, self.state, context.club_id)
        result.questions += reading.questions
        result.notes += reading.notes
        result.ignored += reading.ignored
        for token, entries in reading.headings if context.asked_entry else ():
            if entries != [context.asked_entry] and len(reading.orders) == 1:
                result.report.append(_overruled(token.text, str(context.asked_entry)))
        for typed in reading.orders:
            try:
                self.take(context.club_id, typed, typed.line_of)
            except (LeagueError, BadValueError):
                if not reading.questions:  # an answer may change what is wrong
                    raise

    def read_blocks(
        self, lines: Sequence[str], own: Sequence[Block], blocks: Sequence[Block], context: MessageContext
    ) -> None:
        reader = _BlockReader(lines, blocks, context, self.source.shown_as)
        for block, entry in reader.entries_of(own):
            starters = [ref for refs in (block.order.lineup or {}).values() for ref in refs]
            names = " ".join(ref for ref in starters if not ref[:1].isdigit())
            refuse_other_squad(names, self.source.shown_as, self.state, context.club_id)
            sent = TypedOrder(entry, block.order, tuple(given_keys(block.order)), is_whole=True, lines={})
            self.take(context.club_id, sent, block.line_of, is_yaml=True)
        self.result.questions += reader.questions
        self.result.ignored += reader.ignored
        self.result.report += [_overruled(text, str(context.asked_entry)) for text in reader.overruled]

    def take(self, club: str, sent: TypedOrder, line_of: LineOf, *, is_yaml: bool = False) -> None:
        """Adds an order to the result, under each entry that it is for."""
        result = self.result
        result.named.update([sent.entry] if sent.entry else [])
        for part in route(self.league, club, sent.order, sent.entry, sent.keys):
            entry, earlier = part.entry.id, self.inbox.order(part.entry.id, club)
            is_whole = self.replace or is_yaml or (sent.is_whole and "lineup" in part.keys)
            # The words before a heading may turn out to be for that heading's entry.
            if (club, entry) in self.keys_set:
                first = next(
                    taken for taken in result.orders if (taken.club, taken.entry.id) == (club, entry)
                )
                if is_yaml or set(part.keys) & self.keys_set[club, entry]:
                    raise LeagueError(
                        _("this text holds two orders for {entry:entry}; keep only one", entry=entry)
                    )
                new = placed(self.league, club, part, first.order, line_of, is_whole=False)
                joined = new._replace(earlier=earlier, is_whole=first.is_whole)
                result.orders[result.orders.index(first)], result.attempts[club, entry] = joined, new.order
                continue
            result.attempts[club, entry] = merged(part, None if is_whole else earlier)
            result.orders.append(placed(self.league, club, part, earlier, line_of, is_whole=is_whole))
            self.keys_set[club, entry] = set(part.keys)
            if not self.inbox.is_sealed(entry, club):
                continue
            if is_whole or entry in self.source.decisions.accepted:
                result.notes.append(
                    _("This order replaces your sealed one for {entry:entry} as a whole", entry=entry)
                )
            else:
                result.questions.append(sealed_question(entry))


def _which_sheet(titles: Iterable[str]) -> Question:
    choices = [Choice(Message("{name}", {"name": title}), Decisions(sheet=title)) for title in titles]
    message = _("this workbook has several sheets; which holds the order?")
    return Question(message, (), tuple(choices))


def _subject_questions(
    subject: str, orders: Sequence[UnderstoodOrder], context: MessageContext
) -> list[Question]:
    """Asks about a subject that names another entry than the text goes to, or that orders something."""
    reading = read_message([subject], context)
    is_reply = _REPLY.match(subject)  # its subject may be weeks old
    marks = (Mark(1, 0, len(subject)),)
    counts = Choice(_("The subject counts"), Decisions(accepted=(_SUBJECT,)))
    ignore = Choice(IGNORE, struck(marks, [subject]))
    named = {entry for _token, entries in reading.headings for entry in entries}
    taken = {understood.entry.id for understood in orders}
    names_another = not named <= taken if named else bool(reading.headings) and not is_reply
    if names_another and taken and not context.asked_entry:
        message = _(
            "the subject “{subject}” names another entry than {entry:entry}",
            subject=shortened(subject),
            entry=orders[0].entry.id,
        )
        return [Question(message, marks, (counts, ignore) if named else (ignore,))]
    for typed in () if is_reply else reading.orders:
        values = [getattr(typed.order, key) for key in typed.keys]
        if not any(values == [getattr(own.order, key) for key in typed.keys] for own in orders):
            message = _("the subject “{subject}” may be a part of the order", subject=shortened(subject))
            return [Question(message, marks, (counts, ignore))]
    return []


def _overruled(named: str, entry: str) -> Message:
    return _(
        "The order itself says “{named}”; {option} makes it one for {entry}.",
        named=named,
        entry=entry,
        option=Option("for"),
    )


# The entry of each order in YAML, and the words around it, where a change of mind must not get lost.


class _BlockReader:
    """Reads one club's blocks. The words before a block go with it, and those at the end with the last."""

    def __init__(
        self, lines: Sequence[str], blocks: Sequence[Block], context: MessageContext, shown_as: str
    ) -> None:
        self.lines, self.blocks, self.context, self.shown_as = lines, blocks, context, shown_as
        self.questions: list[Question] = []
        self.ignored: list[Ignored] = []
        self.overruled: list[str] = []  # what the order says of its entry, where the GM has named another

    def entries_of(self, own: Sequence[Block]) -> Iterator[tuple[Block, str | None]]:
        """Yields each block with each entry that it is for; None if nothing names one."""
        asked, named = self.context.asked_entry, [self._own_entry(block) for block in own]
        if asked and len(set(named)) > 1:
            raise LeagueError(
                _(
                    "this text holds orders for several entries, so add it without {option}",
                    option=Option("for"),
                )
            )
        taken: dict[str | None, Block] = {}
        for block, entry in zip(own, named, strict=True):
            headed = self._read_around(block, entry, named)
            for target in [asked] if asked else [entry] if entry else headed or [None]:
                if (first := taken.setdefault(target, block)) is block:
                    yield block, target
                elif first.order != block.order:
                    self._ask_which(first, block)

    def _own_entry(self, block: Block) -> str | None:
        if (claim := block.address.get("for")) is None:
            return None
        asked = self.context.asked_entry
        try:
            entry = _coming_entry(self.context, claim.text)
        except BadValueError as error:
            if not asked:
                raise LeagueError(Problem(error.message, self.shown_as, claim.line)) from None
            entry = None
        self.overruled += [claim.text] if asked and asked != entry else []
        return entry

    def _read_around(self, block: Block, entry: str | None, named: Sequence[str | None]) -> list[str | None]:
        """Asks about any order in the words around a block, and gives the entries that a heading names."""
        place = next(at for at, other in enumerate(self.blocks) if other is block)
        start = self.blocks[place - 1].lines.stop if place else 0
        end = len(self.lines) if block is self.blocks[-1] else block.lines.start
        lines = [
            line if at >= start and at not in block.lines else "" for at, line in enumerate(self.lines[:end])
        ]
        if not any(map(str.strip, lines)):
            return []
        context = self.context
        order = bound_order(resolve_order(block.order, context.club, context.state, context.lots)[0])
        reading = read_message(lines, context._replace(stored=lambda _entry: order), is_beside_an_order=True)
        self.ignored += reading.ignored
        self.questions += reading.questions
        if any(typed.order != order for typed in reading.orders) and not reading.questions:
            for instruction in reading.instructions:
                message = _(
                    "“{text}” stands outside the order's text; put it inside, or delete it",
                    text=quoted(instruction.tokens),
                )
                self.questions.append(question_of(Doubt(message, instruction.tokens), self.lines))
        for token, entries in reading.headings if entry and not context.asked_entry else ():
            if entries and not (entry in entries and set(entries) <= set(named)):
                self._ask_entry(block, str(entry), entries, marks_of([token]))
        return [headed for _token, entries in reading.headings for headed in entries]

    def _ask_entry(self, block: Block, own: str, entries: list[str], marks: tuple[Mark, ...]) -> None:
        message = _(
            "this order names two entries, {first} and {second}", first=", ".join(entries), second=own
        )
        choices = [Choice(_("It is for {entry:entry}", entry=own), struck(marks, self.lines))]
        line = block.address["for"].line
        if line and self.lines[line - 1].strip().lower().startswith("for:"):
            label = (
                _("It is for {entry:entry}", entry=entries[0])
                if len(entries) == 1
                else _("It is for all of them")
            )
            choices.append(Choice(label, Decisions({line: ""})))
        self.questions.append(Question(message, marks, tuple(choices)))

    def _ask_which(self, first: Block, second: Block) -> None:
        def without(block: Block) -> Decisions:
            return Decisions({at + 1: "" for at in block.lines})

        mark = Mark(second.lines.start + 1, 0, len(self.lines[second.lines.start]))
        choices = (
            Choice(_("The second counts"), without(first)),
            Choice(_("The first counts"), without(second)),
        )
        self.questions.append(
            Question(_("a second order starts here; keep only one of the two"), (mark,), choices)
        )


# What the league knows that a club's message may refer to.


def _context_of(
    league: League, club: str, stored: Callable[[str], Order | None] = lambda _entry: None
) -> MessageContext:
    upcoming, played = league.current.upcoming, len(league.current.played)
    assert upcoming is not None
    names = {tournament.id: tournament.name for tournament in league.season.file.tournaments}
    zone, opponents, at_home = league.file.timezone, {}, set()
    for entry_id, fixtures in league.current.fixtures.items():
        for home, away in fixtures.pairings:
            if club == home:
                opponents[entry_id] = away
                at_home.add(entry_id)
            elif club == away:
                opponents[entry_id] = home
    calendar = [
        Date(
            entry.id,
            competition_of(entry.id),
            is_played=place < played,
            has_match=place >= played and club in upcoming.state.clubs and may_play(league, entry, club),
            name=names.get(competition_of(entry.id)),
            day=moment(entry.calendar.date, zone).date() if entry.calendar.date else None,
            opponent=opponents.get(entry.id),
            is_at_home=entry.id in at_home,
        )
        for place, entry in enumerate(league.season.entries)
    ]
    return MessageContext(
        upcoming.state, club, upcoming.lots, league.season.id, calendar, stored, last_order(league, club)
    )


def _coming_entry(context: MessageContext, typed: str) -> str:
    """Gives the id of a typed entry. Raises `BadValueError` for one that is unknown or played."""
    entry = entry_in(typed, context.season, context.calendar)
    if any(date.id == entry and date.is_played for date in context.calendar):
        raise BadValueError(context.already_played(entry))
    return entry


def last_order(league: League, club: str) -> LastOrder | None:
    """Finds the club's latest order with which it has played a match, in this season or the one before."""
    seasons = league.history.seasons
    for place in range(len(seasons) - 1, max(-1, len(seasons) - 3), -1) if club else ():
        for played in reversed(seasons[place].played):
            order = played.orders.get(club)
            sides = [side for match in played.matches for side in match.sides]
            if order and order.lineup and any(side.club == club and side.play for side in sides):
                return LastOrder(played.id, bound_order(order))
    return None
