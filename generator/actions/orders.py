"""Taking in orders, tying a sender to a club, removing an order, and giving its reply again."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from dataclasses import replace as with_fields
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

from generator.actions.operation import HAS_CHANGED, Input, Operation, Outcome
from generator.i18n.language import date_name, listed
from generator.league import League, open_league
from generator.locks.threads import JOB, take_sealed
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, Option, Problem, Step, _, ngettext
from generator.orders.cases import case_line, mark_done, open_cases
from generator.orders.delivery import (
    Delivery,
    Instructions,
    Reading,
    Settle,
    sort_out,
    unpacked,
    whole_content,
)
from generator.orders.downloads import is_download, one_line
from generator.orders.inbox import club_name
from generator.orders.inbox_changes import Inbox, Stored
from generator.orders.intake import Source, chosen, refusal
from generator.orders.journal import Case, Moment, Reason, Tie, read_journal
from generator.orders.mailbox import local_time, managers_of, next_key
from generator.orders.next_entry import before_sealed
from generator.orders.placement import Part, UnderstoodOrder, try_order
from generator.orders.questions import Decisions, Question
from generator.orders.receipts import receipt, refuse_if_locked
from generator.orders.reply import Text, answer_lines, reading_lines, reply_lines
from generator.orders.verdicts import Sent, what_counts
from generator.storage import layout, scalars
from generator.storage.names import name_key
from generator.storage.text import read_bytes
from generator.storage.transaction import commit, exclusive

_MOST_STRANGERS = 20


class Answer(NamedTuple):
    """Either the problems for which an order is refused, or what to tell the GM and the manager."""

    problems: Sequence[Problem] = ()
    report: Sequence[Text] = ()
    reply: Sequence[Text] = ()
    questions: Sequence[Question] = ()  # each is among the problems too
    place: int | None = None  # of its source; None if it is about several


@dataclass(frozen=True)
class AddingOrders(Operation):
    step = Step("orders add")
    label = _("Take in orders")

    sources: tuple[Source, ...] = ()  # each with the GM's answers so far
    club: Annotated[
        str | None,
        Input(
            _("Whose order is it?"),
            _("Whose order it is, unless the order or its file's name says so."),
            metavar="ID",
        ),
    ] = None
    entry: Annotated[
        str | None,
        Input(
            _("Which entry?"), _("A later entry than the next, such as cup-2."), flag="for", metavar="ENTRY"
        ),
    ] = None
    yes: Annotated[
        bool,
        Input(_("Accept suggested names"), _("Accept each misspelt name that is close to one player only.")),
    ] = False
    replace: Annotated[
        bool, Input(_("Replace it as a whole"), _("Never amend the stored order; replace it as a whole."))
    ] = False
    receipt: Annotated[
        bool, Input(_("With a receipt"), _("Add a receipt, even if the league has never locked."))
    ] = False
    accept_keys: Annotated[
        bool, Input(_("Accept all first keys"), _("Accept the first key of each club that has none."))
    ] = False
    sent: Annotated[
        str | None,
        Input(
            _("When was it sent?"),
            _("When the typed orders were sent; by default they count from now."),
            metavar="WHEN",
            read=scalars.when,
        ),
    ] = None
    since: Annotated[
        str | None,
        Input(
            _("From when on do messages count?"),
            _("A download's older messages do not count; by default those from before the last entry."),
            metavar="WHEN",
            read=scalars.when,
        ),
    ] = None

    @property
    def told(self) -> Instructions:
        return Instructions(self.club, self.entry, self.yes, self.replace, self.sent, self.since)

    def with_decisions(self, place: int, decisions: Decisions) -> "AddingOrders":
        """Gives it with these in the place of all earlier answers about one source."""
        source = self.sources[place]._replace(decisions=decisions)
        return with_fields(self, sources=(*self.sources[:place], source, *self.sources[place + 1 :]))

    def answered(self, place: int, decisions: Decisions) -> "AddingOrders":
        return self.with_decisions(place, self.sources[place].decisions | decisions)

    def unpacked(self, league: League) -> "AddingOrders":
        """Gives it with a source for each message of its downloads and threads."""
        return with_fields(self, sources=tuple(unpacked(league, self.sources, self.told)))

    def read(self, league: League, settle: Settle | None = None) -> Delivery:
        """Understands the sources once they are `unpacked`. Nothing is stored."""
        return sort_out(league, self.sources, self.told, settle)

    def run(self, root: Path) -> list[Answer]:
        """Stores the good orders in one step, gives each its answer, and tells of all the rest."""
        with exclusive(root) as finished:
            league, answers, sources = open_league(root), [], []
            for source in self.sources:
                if finished == JOB and _was_cleared_away(root, source.content):
                    taken = _("{file} was taken in by the interrupted run.", file=source.shown_as)
                    answers.append(Answer(report=[taken]))
                else:
                    sources.append(source)
            delivery = with_fields(self, sources=tuple(sources)).unpacked(league).read(league)
            answers += self._store(league, delivery, delivery.places_with(None))
            answers.append(Answer(report=[*_about_the_downloads(root, sources)]))
            return [*answers, *_about_the_rest(league, delivery)]

    def as_seen(self, league: League, token: str, place: int | None) -> Delivery:
        """Reads the sources, and refuses unless they are understood as they were shown with that token."""
        delivery = self.read(league)
        if token_of(league, delivery, place) != token:
            raise LeagueError(HAS_CHANGED)
        return delivery

    def run_as_seen(
        self, root: Path, token: str, place: int | None = None, last_word: Decisions | None = None
    ) -> tuple[dict[int, Reading], list[Answer]]:
        """Stores all that is clear, or only the clubs of the source at `place`, after his `last_word` on it.

        Gives the readings that are dealt with, by their places, and the answers.
        """
        with exclusive(root):
            league = open_league(root)
            delivery = self.as_seen(league, token, place)
            if place is not None and last_word:
                delivery = self.answered(place, last_word).read(league)
            is_alone = place is not None and delivery.readings[place].state == "left-out"
            places = [at for at in delivery.places_with(place) if at == place or not is_alone]
            dealt_with = {at: delivery.readings[at] for at in places if delivery.readings[at].is_ready}
            return dealt_with, self._store(league, delivery, places)

    def _store(self, league: League, delivery: Delivery, places: Collection[int]) -> list[Answer]:
        waiting, answers, threads = Inbox(league), list[Answer](), []
        for place, reading in enumerate(delivery.readings):
            if place in places and reading.state == "sealed":
                threads.append(reading.sealed)
            elif place in places and reading.state in ("clear", "doubtful"):
                own = _answers(waiting, reading, self.receipt or _locks(league))
                answers += [answer._replace(place=place) for answer in own]
        _note_messages(waiting, delivery, places, self.since)
        if waiting.changes:
            commit(league.root, JOB, {**layout.HIDE_FROM_GIT, **waiting.changes})
        if cases := _new_cases(league, waiting):
            answers.append(Answer(report=cases))
        if threads:
            answers.append(_take_threads(league, threads, self.accept_keys))
        return answers


@dataclass(frozen=True)
class TyingSender(Operation):
    step = Step("orders sender")
    label = _("Tie the sender to a club")

    name: str
    club: str | None  # None ends the tie

    def run(self, root: Path) -> Outcome:
        """The tie is kept in the inbox, since the site need not know a manager's other names."""
        with exclusive(root):
            league, journal = open_league(root), read_journal(root)
            name, (club, _entry) = one_line(self.name), chosen(league, self.club, None)
            if club:
                journal.ties[name_key(name)] = Tie(club, managers_of(league).get(club))
                line = _("Messages from {name} are now for {club}.", name=name, club=club_name(league, club))
            elif journal.ties.pop(name_key(name), None):
                line = _("{name} is no longer tied to a club.", name=name)
            else:
                raise LeagueError(_("{name} is not tied to a club on this computer", name=name))
            commit(root, "orders sender", journal.changes(root))
        return Outcome([line])


@dataclass(frozen=True)
class RemovingOrder(Operation):
    step = Step("orders remove")
    label = _("Remove the order")

    club: str
    entry: Annotated[
        str | None,
        Input(
            _("Which entry?"),
            _("By default the first for which it has an order."),
            flag="for",
            metavar="ENTRY",
        ),
    ] = None
    expected: str | None = None  # the id of the order that the GM was shown

    def run(self, root: Path) -> Outcome:
        return Outcome(remove_order(root, self.club, self.entry, self.expected))


@dataclass(frozen=True)
class ClosingCases(Operation):
    step = Step("orders done")
    label = _("Put the case away")

    codes: tuple[str, ...] | None  # None for all

    def run(self, root: Path) -> Outcome:
        count = mark_done(root, self.codes)
        return Outcome([ngettext("{n} case is put away.", "{n} cases are put away.", count)])


def token_of(league: League, delivery: Delivery, place: int | None = None) -> str:
    """Gives a digest of what would be stored, of what that would replace, and of the open questions."""
    shown = []
    for at in delivery.places_with(place):
        reading = delivery.readings[at]
        found = reading.found
        orders = [(own.club, own.entry.id, own.order, own.earlier) for own in found.orders] if found else []
        shown.append((reading.state, orders, found and (found.questions, next_key(league))))
    return sha256(repr(shown).encode("utf-8")).hexdigest()


def _note_messages(waiting: Inbox, delivery: Delivery, places: Collection[int], since: str | None) -> None:
    """Notes which messages must not count again, and a case for each that is left in doubt."""
    league, journal = waiting.league, waiting.journal
    key, is_locked = next_key(league), full_lock(league.next_locks) is not None
    for place, (source, state, clubs, *_rest) in enumerate(delivery.readings):
        if (origin := source.origin) is None or not clubs or state in ("old", "missed", "unsure"):
            continue
        if origin.sent:
            journal.read[key] = max(journal.read.get(key, 0), origin.sent)
        if place in places and state in ("clear", "left-out"):
            journal.messages[origin.id] = key
            journal.cases = [case for case in journal.cases if case.order != origin.id]
        elif origin.sent and state in ("doubtful", "waiting"):
            reason: Reason = "closed" if is_locked else "unclear"
            journal.add(Case(key, clubs[0], reason, origin.id, Moment(origin.sent)))
    if since and delivery.start:
        journal.since[key] = since
    waiting.changes |= journal.changes(league.root)


def old_line(league: League, delivery: Delivery) -> list[Message]:
    """Counts the messages that are passed over because of their age, or because they were taken in."""
    lines, zone = [], league.file.timezone
    if count := delivery.count_of("old"):
        lines.append(
            ngettext(
                "{n} message was sent before {when}, and is too old to count.",
                "{n} messages were sent before {when}, and are too old to count.",
                count,
                when=date_name(local_time(delivery.start, zone), zone, "medium"),
            )
        )
    if count := delivery.count_of("known"):
        lines.append(
            ngettext("{n} message was taken in before.", "{n} messages were taken in before.", count)
        )
    return lines


def _about_the_rest(league: League, delivery: Delivery) -> Iterator[Answer]:
    """Tells of the messages that were neither stored nor refused."""
    report = []
    for source, state, _clubs, found, *_rest in delivery.readings:
        if state == "waiting":
            message = _("is not stored, since an earlier message of its club is not clear")
            yield Answer([Problem(message, source.shown_as)])
        elif state == "chat":
            report.append(_("{file}: no order was found in it.", file=source.shown_as))
        elif state == "left-out" and source.origin is None:
            report.append(_("{file}: the text above the first post was not read.", file=source.shown_as))
        elif state == "missed" and found:
            cause = found.questions[0].message
            report.append(_("{file} does not count: {cause}.", file=source.shown_as, cause=cause))
    if any(reading.state == "missed" and reading.source.sent for reading in delivery.readings):
        report.append(_("To let earlier messages count, add {option}.", option=Option("since", "WHEN")))
    report += old_line(league, delivery)
    if strangers := [stranger.name for stranger in delivery.strangers()]:
        names = [*strangers[:_MOST_STRANGERS], *(["…"] if strangers[_MOST_STRANGERS:] else [])]
        report.append(
            _(
                "Not read, since they manage no club: {names}. If one of them writes for a club, run {step}.",
                names=listed(names),
                step=Step("orders sender", argument=_("NAME CLUB")),
            )
        )
    yield Answer(report=report)
    if delivery.starts:
        message = _(
            "Some of these messages may be for entries that are played. Say with {option} from when on they "
            "count. This is asked only once.",
            option=Option("since", "WHEN"),
        )
        yield Answer([Problem(message)])


def _new_cases(league: League, waiting: Inbox) -> list[Message]:
    """Gives the cases of the clubs whose orders were just stored."""
    if not waiting.taken:
        return []
    stored = {path.lower() for path in waiting.taken}
    cases = [case for case in open_cases(league) if f"{layout.INBOX}/{case.entry}/{case.club}.yaml" in stored]
    return [case_line(league, case) for case in cases]


def _locks(league: League) -> bool:
    return league.current.proof.has_locked or league.current.proof.seals or any(league.locks.values())


def _answers(waiting: Inbox, reading: Reading, with_receipt: bool) -> Iterator[Answer]:
    source, found, sent, clear = reading.source, reading.found, reading.sent, reading.ready
    assert found is not None
    for club in dict.fromkeys(understood.club for understood in clear):
        own = [understood for understood in clear if understood.club == club]
        report: list[Text] = [*found.report] if club == clear[0].club else []
        if isinstance(source.content, Path) and found.is_clear and club == clear[0].club:
            report += _about_the_file(waiting, source, own[0].entry.id)
        reply: list[Text] = []
        receipts: list[Message] = []
        for understood in own:
            stored = waiting.put(understood.entry.id, club, understood.order, sent)
            report += _about_storing(stored, source, understood)
            reply += [*([""] if reply else []), *answer_lines(waiting.league, understood)]
            receipts += (
                waiting.receipt_for(understood.entry.id, club, understood.order) if with_receipt else ()
            )
        # The chat between several clubs' orders is not for each of their managers.
        is_alone = len({understood.club for understood in found.orders} | found.held_back) == 1
        reply += reading_lines(found.notes, found.ignored) if is_alone else ()
        report += () if is_alone or club != clear[-1].club else reading_lines(found.notes, found.ignored)
        yield Answer((), report, [*reply, *([""] if receipts else []), *receipts])
    if not found.is_clear:
        yield Answer(refusal(found, source.shown_as), questions=found.questions)


def _take_threads(league: League, threads: list[str], accept_keys: bool) -> Answer:
    taken = take_sealed(league, "\n".join(threads), accept_first_keys=accept_keys)
    if not taken.report:
        return Answer([Problem(message) for message in taken.refused])
    return Answer(report=[*taken.report, *taken.refused])


def _was_cleared_away(root: Path, file: Path | bytes) -> bool:
    folder = (root / layout.INBOX).resolve()
    return isinstance(file, Path) and not file.exists() and file.resolve().parent == folder


def _about_storing(stored: Stored, source: Source, understood: UnderstoodOrder) -> Iterator[Message]:
    shown_as = source.shown_as
    if stored.is_new:
        yield _("{file}: stored as {path}", file=shown_as, path=stored.path)
    else:
        yield _("{file}: the same order is already in {path}", file=shown_as, path=stored.path)
    yield from (_("It replaces an older order, which is kept as {path}", path=path) for path in stored.kept)
    if stored.is_second and not understood.amends and not source.origin:
        yield _("This club has two orders among these files. The last counts; if it is older, add the other.")
    if understood.notes:
        yield _(
            "This is not the next entry. If another was meant, run {step}, and add it again with {option}.",
            step=Step("orders remove"),
            option=Option("for"),
        )


def _about_the_downloads(root: Path, sources: Sequence[Source]) -> Iterator[Message]:
    for source in sources:
        file = source.content
        is_inside = (
            isinstance(file, Path) and file.is_file() and file.resolve().is_relative_to(root.resolve())
        )
        if is_inside and is_download(whole_content(source)):
            yield _(
                "{file} holds your whole mailbox: take it out of the league's folder.", file=source.shown_as
            )


def _about_the_file(waiting: Inbox, source: Source, entry_id: str) -> Iterator[Message]:
    assert isinstance(source.content, Path)
    root, place = waiting.league.root.resolve(), source.content.resolve()
    if moved := waiting.clear_away(source.content, source.data(), entry_id):
        yield _("{file} has moved to {path}", file=source.shown_as, path=moved)
    elif place.is_relative_to(root) and not place.is_relative_to(root / layout.INBOX):
        yield _("{file} lies in the league's folder: delete it, or git may publish it.", file=source.shown_as)


def remove_order(root: Path, club: str, entry: str | None, expected: str | None = None) -> list[Message]:
    """Moves the order that counts to `replaced/`. With `expected`, it must be the one with that id."""
    with exclusive(root):
        league, journal = before_sealed(open_league(root)), read_journal(root)
        club, entry, sent = _counting(league, club, entry)
        if expected not in (None, sent.id):
            raise LeagueError(HAS_CHANGED)
        refuse_if_locked(league, entry, club)
        stem = f"{layout.inbox_folder(league.season.id, entry)}/replaced/{club}-removed"
        kept = layout.free_name(root, stem, (), Path(sent.path).suffix)
        journal.removed += [sent.id] if sent.envelope else []
        journal.cases = [case for case in journal.cases if case.order != sent.id]
        moved = {kept: read_bytes(root / sent.path, sent.path), sent.path: None}
        commit(root, "orders remove", {**layout.HIDE_FROM_GIT, **moved, **journal.changes(root)})
        verdict = what_counts(before_sealed(open_league(root)), entry).get(club)
    names = {"club": club_name(league, club), "entry": entry}
    return [
        _("The order of {club} for {entry:entry} is removed. It is kept as {path}", path=kept, **names),
        _("Another order of {club} counts now.", **names)
        if verdict and verdict.counting
        else _("{club} now has no order for {entry:entry}.", **names),
    ]


def reply_again(league: League, club: str, entry: str | None) -> list[Text]:
    """Gives the reply for the order that counts, with its receipt if it was given one."""
    club, entry, sent = _counting(league, club, entry)
    if sent.order is None:
        return [
            _(
                "The sealed order of {club} for {entry:entry} has arrived.",
                club=club_name(league, club),
                entry=entry,
            )
        ]
    played_in = league.season.entries[league.season.index_of(entry)]
    trial = try_order(league, played_in, club, sent.order)
    lines = [*reply_lines(league, club, Part(played_in, sent.order), trial, ())]
    given = receipt(league, entry, club, sent.order)
    return lines if given.changes else [*lines, "", *given.lines]


def _counting(league: League, typed_club: str, typed_entry: str | None) -> tuple[str, str, Sent]:
    """Finds the club's order that counts; without an entry, in the first for which it has one."""
    club, entry = chosen(league, typed_club, typed_entry)
    for entry_id in [entry] if entry else [unplayed.id for unplayed in league.unplayed]:
        verdict = what_counts(league, entry_id).get(str(club))
        if verdict and verdict.counting:
            return str(club), entry_id, verdict.counting
    raise LeagueError(_("no order of {club} counts on this computer", club=club_name(league, str(club))))
