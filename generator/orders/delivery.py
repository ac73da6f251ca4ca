"""All that the GM hands in at once, sorted into what is clear, what is doubtful, and what does not count.

Downloads and pasted threads are taken apart into their messages first. Nothing is written here.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from generator.i18n.language import date_name, listed
from generator.league import League
from generator.model.message import LeagueError, Message, Option, Problem, _
from generator.model.units import has_time, moment
from generator.orders import mailbox
from generator.orders.downloads import Letter, is_download, received_letters
from generator.orders.inbox import entry_of
from generator.orders.inbox_changes import Inbox
from generator.orders.intake import Origin, Source, Understanding, chosen, understand
from generator.orders.journal import ID_DIGITS, Moment, now, read_journal
from generator.orders.messages.blocks import NO_ORDER
from generator.orders.messages.markup import first_order_line
from generator.orders.placement import UnderstoodOrder
from generator.orders.posts import thread_in
from generator.orders.questions import Choice, Decisions, Question
from generator.proof.sealed_text import Envelope, envelopes_in, has_envelope
from generator.storage.names import name_key
from generator.storage.scalars import shortened
from generator.storage.text import decode, read_bytes

MOST_THREAD_BYTES = 30_000_000
_DAY = 24 * 60 * mailbox.MINUTE
_LONGEST_WEEK = 6 * _DAY  # messages that lie further apart may be of two weeks
_FURTHEST_AHEAD = 35 * _DAY  # an older message's “cup” or “matchday 2” may well mean an earlier one
_MOST_STARTS = 60
# The names of the doubts that the GM may set aside.
_OLD, _LATER = "old", "later"
AFRESH = Decisions(accepted=(_OLD,))  # reads a message once more, even one that was taken in
_COUNTS = _("It counts all the same")

State = Literal[
    "clear",
    "sealed",
    "doubtful",
    "waiting",  # for an earlier, doubtful message of its club
    "chat",  # a manager's message in which no order was found
    "left-out",  # by the GM
    "missed",  # taken for old, but the GM should hear of it
    "unsure",  # it may be old; the GM must say from when on messages count
    "known",  # taken in before
    "old",
    "stranger",  # its text is neither read as an order, nor shown, nor stored
]


class Instructions(NamedTuple):
    """What the GM has said about all sources. The times are `When`s."""

    club: str | None = None
    entry: str | None = None
    yes: bool = False
    replace: bool = False
    sent: str | None = None
    since: str | None = None


class Reading(NamedTuple):
    """How one source is understood, before anything is stored."""

    source: Source
    state: State
    clubs: Sequence[str] = ()
    found: Understanding | None = None
    sent: Moment | None = None  # the time that its orders get; None for the time of storing
    sealed: str = ""  # the text with its sealed orders

    @property
    def is_ready(self) -> bool:
        return self.state in ("clear", "sealed")

    @property
    def ready(self) -> list[UnderstoodOrder]:
        """The orders that can be stored. A doubtful text of several clubs may have some too."""
        if self.found is None or self.state not in ("clear", "doubtful"):
            return []
        return [order for order in self.found.orders if order.club not in self.found.held_back]


class Stranger(NamedTuple):
    name: str
    messages: int
    seems_to_order: bool


class Start(NamedTuple):
    """An answer to the question from when on messages count."""

    since: str  # a `When`
    label: Message


class Delivery(NamedTuple):
    readings: list[Reading]  # one for each source
    start: int = 0  # messages from before it are old
    starts: Sequence[Start] = ()  # to choose from, if that is not known; the latest first

    def count_of(self, *states: State) -> int:
        return sum(reading.state in states for reading in self.readings)

    def places_with(self, place: int | None) -> list[int]:
        """Gives the places of all readings, or of the one at `place` and the others of its clubs."""
        if place is None:
            return [*range(len(self.readings))]
        clubs = set(self.readings[place].clubs)
        return [at for at, other in enumerate(self.readings) if at == place or clubs & set(other.clubs)]

    def strangers(self) -> list[Stranger]:
        """Names the senders whom the league does not know; first those who seem to have sent an order."""
        texts: dict[str, list[str]] = {}
        for source, state, *_rest in self.readings:
            if state == "stranger" and source.origin:
                texts.setdefault(source.origin.sender, []).append(_text_of(source))
        found = []
        for name, own in texts.items():
            seems_to_order = any(has_envelope(text) or first_order_line(text) for text in own)
            found.append(Stranger(name, len(own), seems_to_order))
        return sorted(found, key=lambda stranger: (not stranger.seems_to_order, stranger.name.casefold()))


Settle = Callable[[Source, Understanding], Source | None]


def unpacked(league: League, sources: Sequence[Source], told: Instructions) -> list[Source]:
    """Gives a source for each message. Those of downloads come first, in the order of their sending."""
    chosen(league, None, None)  # refuses once the season is over
    names = [*mailbox.clubs_by_sender(league, read_journal(league.root))]
    private: dict[str, Source] = {}
    others: list[Source] = []
    for source in sources:
        for part in _parts(league, source, told, names):
            if part.origin and part.origin.is_private:
                private.setdefault(part.origin.id, part)
            else:
                others.append(part)
    return sorted(private.values(), key=lambda message: message.sent) + others


def sort_out(
    league: League, sources: Sequence[Source], told: Instructions, settle: Settle | None = None
) -> Delivery:
    """Understands unpacked sources in turn, since a later one may amend an earlier one's order.

    `settle` may answer a question, and gives the source to read again.
    """
    chosen(league, told.club, told.entry)  # refuses what is unknown, and all once the season is over
    sorter = _Sorter(league, sources, told, settle)
    undecided = [source for source in sources if sorter.may_be_old(source)]
    if not sorter.spans_weeks(undecided):
        readings = [sorter.read(source) for source in sources]
        if not any(sorter.was_played(reading) for reading in readings if sorter.may_be_old(reading.source)):
            return Delivery(readings, sorter.window.start)
    sorter = _Sorter(league, sources, told, settle, is_unsure=True)
    readings = [sorter.read(source) for source in sources]
    return Delivery(readings, sorter.window.start, [*_starts(undecided, league.file.timezone)])


def _starts(undecided: Sequence[Source], zone: str) -> Iterator[Start]:
    """Offers each of the latest messages as the first that counts."""
    latest = sorted(undecided, key=lambda source: -source.sent)[:_MOST_STARTS]
    yield Start(mailbox.local_time(latest[0].sent + mailbox.MINUTE, zone), _("None of these"))
    for source in latest:
        assert source.origin is not None
        since = mailbox.local_time(source.sent, zone)
        words: list[Message | str] = [
            date_name(since, zone, "medium"),
            source.origin.sender,
            shortened(source.origin.subject),
        ]
        yield Start(since, listed([word for word in words if word], " · "))


def sent_moment(league: League, sent: str | None) -> Moment | None:
    """Gives the time of sending that the GM has typed."""
    if sent is None:
        return None
    when = Moment(mailbox.milliseconds_of(moment(sent, league.file.timezone)))
    if not has_time(sent) or when.milliseconds > now():
        raise LeagueError(
            _("the time of sending needs a day and a time that have passed, such as 2026-01-31 18:30")
        )
    return when


# From files and pastes to messages.


def _parts(league: League, source: Source, told: Instructions, names: Sequence[str]) -> Iterator[Source]:
    data = None if source.origin or source.refusal else whole_content(source)
    zone = league.file.timezone
    if data and is_download(data):
        if told.club or told.sent:
            message = _(
                "a download names its senders and times, so take it in without {option}",
                option=Option("club") if told.club else Option("sent"),
            )
            raise LeagueError(Problem(message, source.shown_as))
        try:
            letters = received_letters(data, source.shown_as, zone, league.file.gm, names)
        except LeagueError as error:
            yield Source(source.shown_as, b"", refusal=error.problems)
            return
        if not letters:
            empty = Problem(_("holds no message that you have received"), source.shown_as)
            yield Source(source.shown_as, b"", refusal=(empty,))
        yield from _sources_of(letters, is_private=True)
    elif data and not told.club and (thread := thread_in(_decoded(data), zone, names)):
        if thread.opening:  # it is mostly the head of the forum's page
            decisions = Decisions(is_left_out=not has_envelope(thread.opening))
            yield Source(source.shown_as, thread.opening.encode("utf-8"), decisions)
        yield from _sources_of(thread.posts, is_private=False)
    else:
        yield source


def _sources_of(letters: Sequence[Letter], *, is_private: bool) -> Iterator[Source]:
    seen = Counter[str]()
    for number, (sender, sent, subject, text) in enumerate(letters, 1):
        milliseconds = mailbox.milliseconds_of(sent) if sent else None
        # The same in each format: vBulletin has no seconds, and its XML trims the text.
        marks = repr((name_key(sender), milliseconds and milliseconds // mailbox.MINUTE, text.split()))
        seen[marks] += 1
        name = sha256(f"{marks} {seen[marks]}".encode()).hexdigest()[:ID_DIGITS]
        shown_as = f"{sender} ({sent:%Y-%m-%d %H:%M})" if sent else f"{sender} ({number})"
        origin = Origin(name, sender, milliseconds, subject, is_private)
        yield Source(shown_as, text.encode("utf-8", "replace"), origin=origin)


def whole_content(source: Source) -> bytes:
    """Gives a source's bytes, or none if it cannot be read. Understanding it will say what is wrong."""
    if isinstance(source.content, Path):
        with suppress(LeagueError):
            return read_bytes(source.content, "", MOST_THREAD_BYTES)
        return b""
    return source.content


def _decoded(data: bytes) -> str:
    with suppress(LeagueError):
        return decode(data, "")
    return ""


def _text_of(source: Source) -> str:
    return whole_content(source).decode("utf-8") if source.origin else _decoded(whole_content(source))


class _Sorter:
    """Decides what becomes of each source, against the inbox as the sources before it would leave it."""

    def __init__(
        self,
        league: League,
        sources: Sequence[Source],
        told: Instructions,
        settle: Settle | None,
        *,
        is_unsure: bool = False,
    ) -> None:
        self.league, self.told, self.settle, self.is_unsure = league, told, settle, is_unsure
        self.inbox = Inbox(league)
        self.journal = read_journal(league.root)
        self.clubs_by_sender = mailbox.clubs_by_sender(league, self.journal)
        self.sent = sent_moment(league, told.sent)
        self.open_keys = {f"{league.season.id}/{entry.id}" for entry in league.unplayed}
        self.in_doubt: set[str] = set()  # the clubs with a doubtful message so far
        self.window, self.is_chosen = mailbox.Window(), False
        if newest := max((source.sent for source in sources), default=0):
            self._find_window(newest)
        self.played = mailbox.played_orders(league) if newest else []
        posts = [source for source in sources if source.origin and source.origin.sent is None]
        self.sealing_in_thread = {
            (entry_of(envelope), envelope.club)
            for post in posts
            for envelope in self._open_envelopes(_text_of(post))
        }

    def _find_window(self, newest: int) -> None:
        league, since = self.league, self.told.since or self.journal.since.get(mailbox.next_key(self.league))
        self.is_chosen = since is not None
        if since is None:
            self.window = mailbox.window_of(league, self.journal, newest)
        else:
            start = mailbox.milliseconds_of(moment(since, league.file.timezone))
            self.window = mailbox.Window(start, start, is_exact=True)

    def may_be_old(self, source: Source) -> bool:
        """Tells a manager's message that is not known to be old, in a league that cannot be sure of it."""
        origin = source.origin
        if self.window.is_exact or origin is None or origin.sent is None or not self._clubs_of(origin):
            return False
        return origin.sent >= self.window.start and origin.id not in self.journal.messages

    def spans_weeks(self, undecided: Sequence[Source]) -> bool:
        times = [source.sent for source in undecided]
        if self.window.sure_from is not None:
            return any(sent < self.window.sure_from for sent in times)
        return bool(times) and max(times) - min(times) > _LONGEST_WEEK

    def was_played(self, reading: Reading) -> bool:
        """Tells whether one of the latest entries was played with this very order."""
        orders = reading.found.orders if reading.found else []
        return any((understood.club, understood.order) in self.played for understood in orders)

    def read(self, source: Source) -> Reading:
        origin = source.origin
        clubs = self._clubs_of(origin) if origin else []
        is_old = 0 < source.sent < self.window.start
        if origin and origin.is_private and not clubs:
            return Reading(source, "old" if is_old else "stranger")
        if source.decisions.is_left_out:
            return Reading(source, "left-out", clubs)
        text = _text_of(source)
        if has_envelope(text):
            return self._sealed(source, text, clubs, is_old=is_old)
        if origin is None:
            return self._typed(source, clubs)
        if not clubs:
            return Reading(source, "old" if is_old else "stranger")
        if _OLD in source.decisions.accepted:
            return self._typed(source, clubs)
        if (taken_for := self.journal.messages.get(origin.id)) in self.open_keys:
            return Reading(source, "known", clubs)
        if taken_for:
            return Reading(source, "old", clubs) if origin.sent else self._repeated(source, clubs)
        if is_old:
            return self._old(source, text, clubs)
        if self.is_unsure and origin.sent:
            return Reading(source, "unsure", clubs)
        return self._typed(source, clubs)

    def _clubs_of(self, origin: Origin) -> list[str]:
        return self.clubs_by_sender.get(name_key(origin.sender), [])

    def _open_envelopes(self, text: str) -> list[Envelope]:
        return [envelope for envelope in envelopes_in(text)[0] if envelope.entry in self.open_keys]

    def _sealed(self, source: Source, text: str, clubs: list[str], *, is_old: bool) -> Reading:
        """A sealed order names its entry, so its age does not matter as long as that is open."""
        envelopes = self._open_envelopes(text) if source.origin else []
        if is_old and not envelopes:
            return Reading(source, "old", clubs)
        self.inbox.sealing.update((entry_of(envelope), envelope.club) for envelope in envelopes)
        sealed = "\n".join(envelope.text() for envelope in envelopes) if is_old else text
        return Reading(source, "sealed", clubs, sealed=sealed)

    def _old(self, source: Source, text: str, clubs: list[str]) -> Reading:
        """Looks for an order that has never counted.

        It may have come after the last download, or wait for a coming entry on another computer.
        """
        sent, last = source.sent, mailbox.last_played(self.league)
        if read := mailbox.last_read(self.league, self.journal):
            is_unseen = sent > read
        else:
            has_ordered = last is None or any(club in last.orders for club in clubs)
            is_unseen = sent > self.window.start - _LONGEST_WEEK and not has_ordered
        is_unseen |= any(source.origin and case.order == source.origin.id for case in self.journal.cases)
        is_addressed = any(f"for: {key}" in text for key in self.open_keys)  # as the order form does
        if self.is_chosen or not (is_unseen or is_addressed or sent > self.window.start - _FURTHEST_AHEAD):
            return Reading(source, "old", clubs)
        found = self._understood(source, clubs)
        reading = Reading(source, "missed", clubs, found)
        is_replaced = all(understood.earlier is not None for understood in found.orders)
        is_awaited = (is_addressed or bool(found.named)) and not is_replaced
        was_played = not is_addressed and self.was_played(reading)
        if _is_chat(found) or was_played or not (is_unseen or is_awaited):
            return Reading(source, "old", clubs)
        message = _("it was sent before the last entry was played, and was never taken in here")
        found.questions.insert(0, _overruling(message, _OLD))
        return reading

    def _repeated(self, source: Source, clubs: list[str]) -> Reading:
        """A post without a time may be last week's, or the same words sent again."""
        found = self._understood(source, clubs)
        message = _("the same post was taken in for an entry that is played by now")
        found.questions.insert(0, _overruling(message, _OLD))
        return Reading(source, "missed", clubs, found)

    def _typed(self, source: Source, clubs: list[str]) -> Reading:
        reading = self._reading(source, clubs)
        while self.settle and reading.state == "doubtful" and reading.found and reading.found.questions:
            if (answered := self.settle(reading.source, reading.found)) is None:
                break
            if answered.decisions.is_left_out:
                return Reading(answered, "left-out", clubs)
            reading = self._reading(answered, clubs)
        if reading.state == "doubtful" and source.origin:
            self.in_doubt.update(reading.clubs)
        for understood in reading.ready:
            self.inbox.put(understood.entry.id, understood.club, understood.order)
        return reading

    def _reading(self, source: Source, senders_clubs: list[str]) -> Reading:
        found = self._understood(source, senders_clubs)
        clubs = found.clubs or senders_clubs
        if source.origin and _is_chat(found):
            return Reading(source, "chat", clubs, found)
        sent = self._check_time(source, found)
        is_whole = found.is_clear and all(understood.is_whole for understood in found.orders)
        if source.origin and self.in_doubt.intersection(clubs) and not is_whole:
            return Reading(source, "waiting", clubs, found)
        return Reading(source, "clear" if found.is_clear else "doubtful", clubs, found, sent)

    def _understood(self, source: Source, clubs: list[str]) -> Understanding:
        told = self.told
        return understand(
            self.league,
            source,
            told.club,
            told.entry,
            yes=told.yes,
            replace=told.replace,
            inbox=self.inbox,
            senders_clubs=clubs,
        )

    def _check_time(self, source: Source, found: Understanding) -> Moment | None:
        """Gives the time of the source's orders, and holds back those that would replace a newer one."""
        origin = source.origin
        sent = Moment(origin.sent) if origin and origin.sent else self.sent
        sent = sent_moment(self.league, source.decisions.sent) or sent
        has_rival = False
        for understood in found.orders:
            entry, club = understood.entry.id, understood.club
            newer = sent and self.inbox.newer_time(entry, club, understood.order, sent)
            is_sealed = (entry, club) in self.sealing_in_thread or self.inbox.is_sealed(entry, club)
            if origin and (newer or (sent is None and is_sealed and understood.is_whole)):
                has_rival = True
            elif newer and newer.is_exact:
                message = _("the club's stored order was sent later, and goes on counting")
                found.problems.append(Problem(message, source.shown_as))
                found.held_back.add(club)
        if has_rival and _LATER not in source.decisions.accepted:
            message = _("the club has another order for this entry, which may be newer")
            found.questions.append(_overruling(message, _LATER))
            found.held_back.update(found.clubs)
        return None if has_rival else sent


def _overruling(message: Message, name: str) -> Question:
    return Question(message, (), (Choice(_COUNTS, Decisions(accepted=(name,))),))


def _is_chat(found: Understanding) -> bool:
    return not found.questions and [problem.message for problem in found.problems] == [NO_ORDER]
