"""Takes the sealed orders out of any text, such as a whole page of the forum. A bad one stops no other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.i18n.language import at_most
from generator.league import League, open_league
from generator.locks import keys
from generator.model.lock import Sealing, early_lock, full_lock
from generator.model.message import Message, Option, Step, _
from generator.orders import inbox
from generator.orders.cases import case_line, open_cases
from generator.orders.inbox import club_name, entry_of
from generator.orders.journal import Case, Journal, Moment, now, order_id, read_journal
from generator.orders.messages import blocks
from generator.orders.messages.markup import first_order_line
from generator.orders.next_entry import before_sealed
from generator.orders.verdicts import what_counts
from generator.proof import timelock
from generator.proof.sealed_text import Damaged, Envelope, envelopes_in
from generator.proof.sealing import posted_envelopes
from generator.storage import layout
from generator.storage.scalars import BadValueError, shortened
from generator.storage.transaction import NewFiles, commit, exclusive

JOB = "orders add"
NOT_SEALING = _(
    "This league takes no sealed orders. Ask for plain ones, or run: {step}",
    step=Step("gm sealing", (Option("state", "on"),)),
)
MOST_REFUSALS = 20  # anybody can fill a thread with texts that look sealed


class Taken(NamedTuple):
    report: tuple[Message, ...]  # of the orders that are in the inbox now
    refused: tuple[Message, ...]


def take_sealed(league: League, text: str, *, accept_first_keys: bool = False) -> Taken:
    """Stores each well-signed order, and notes a case for each other. Call it inside `exclusive`."""
    if (sealing := league.current.proof.sealing) is None or not sealing.enabled:
        return Taken((), (NOT_SEALING,))
    root, league, journal = league.root, before_sealed(league), read_journal(league.root)
    whole, damaged = envelopes_in(text)
    refused = [(bad.club, bad.entry, bad.cause) for bad in damaged]
    good, changes = [], NewFiles()
    for envelope in whole:
        try:
            _examine(league, sealing, envelope, journal)
        except BadValueError as error:
            refused.append((envelope.club, envelope.entry, error.message))
        else:
            good.append(envelope)
            changes |= _store(league, envelope, journal)
    for bad in damaged:
        _note_damaged(league, bad, whole, journal)
    journal.pasted = now()
    commit(root, JOB, {**layout.HIDE_FROM_GIT, **changes, **journal.changes(root)})
    accepted: tuple[Message, ...] = ()
    if accept_first_keys and (first := keys.sole_first_keys(keys.pending_keys(league))):
        key_changes, accepted = keys.with_keys(league, first)
        commit(root, JOB, key_changes)
        league = before_sealed(open_league(root))
    report = *accepted, *_report(league, good, changes, journal)
    return Taken(report, (*_refusals(league, refused), *_typed_traces(text)))


def _refusals(league: League, refused: Sequence[tuple[str, str, Message]]) -> list[Message]:
    """Words each club, entry and cause. Those for the soonest entries come first, so no flood hides them."""
    places = {f"{league.season.id}/{entry.id}": place for place, entry in enumerate(league.unplayed)}

    def urgency(refusal: tuple[str, str, Message]) -> tuple[bool, int]:
        club, key, _cause = refusal
        return club not in league.current.state.clubs, places.get(key, len(places))

    return at_most(MOST_REFUSALS, (_refusal(league, *refusal) for refusal in sorted(refused, key=urgency)))


def _typed_traces(text: str) -> Iterator[Message]:
    if blocks.START.search(text):
        yield _("The text also holds an unsealed order of the form. It was not taken; add it on its own.")
    elif line := first_order_line(text):
        yield _(
            "“{line}” may belong to a typed order. It was not taken; add it on its own.", line=shortened(line)
        )


def _refusal(league: League, club: str, key: str, cause: Message) -> Message:
    name = club_name(league, club)
    return _(
        "A sealed order in the name of {club} for {key} does not count: {cause}",
        club=name,
        key=key,
        cause=cause,
    )


def _id(envelope: Envelope) -> str:
    return order_id(envelope.entry, envelope.club, envelope.fingerprint)


def _is_coming(league: League, club: str, key: str) -> bool:
    is_unplayed = key in [f"{league.season.id}/{entry.id}" for entry in league.unplayed]
    return is_unplayed and club in league.current.state.clubs


def _examine(league: League, sealing: Sealing, envelope: Envelope, journal: Journal) -> None:
    """Checks a sealed order.

    Raises `BadValueError` with the cause, and notes a case unless the text is nobody's concern.
    """
    key, club = envelope.entry, league.current.state.clubs.get(envelope.club)
    if not envelope.is_signed(sealing.league):
        if _is_coming(league, envelope.club, key):
            journal.add(Case(key, envelope.club, "forged", key))
        raise BadValueError(_("its signature does not fit, so it is forged or from another league"))
    if club is None:
        raise BadValueError(_("the league has no such club"))
    closed = Case(key, club.id, "closed", _id(envelope), Moment(envelope.counter))
    if key in league.history.digests:
        if _was_missed(league, envelope, journal):
            journal.add(closed)
        raise BadValueError(_("that entry is played already"))
    if not _is_coming(league, club.id, key):
        raise BadValueError(_("this season's calendar has no such entry"))
    if league.season.stage(entry_of(envelope)).form == "break" and not club.has_account:
        raise BadValueError(_("{club} has no account, and so no order for a break", club=club.name))
    try:
        timelock.round_of(envelope.box)
    except BadValueError:
        journal.add(Case(key, club.id, "damaged", closed.order, closed.sent))
        raise


def _was_missed(league: League, envelope: Envelope, journal: Journal) -> bool:
    """Tells whether a played entry's order was neither seen nor replaced.

    A thread also shows earlier weeks.
    """
    is_known = (league.root / inbox.stored_path(envelope)).exists() or _id(envelope) in journal.removed
    if is_known or not envelope.entry.startswith(f"{league.season.id}/"):
        return False
    lock = full_lock(league.locks.get(entry_of(envelope), ()))
    played = [other for other in posted_envelopes(lock) if other.club == envelope.club] if lock else []
    return all(other.counter < envelope.counter for other in played)


def _store(league: League, envelope: Envelope, journal: Journal) -> NewFiles:
    known = inbox.stored_files(league, entry_of(envelope)).values()
    if envelope in known or _id(envelope) in journal.removed:
        return {}
    if envelope.counter > now():  # the manager's clock is ahead
        journal.sent[_id(envelope)] = Moment(now(), is_exact=False)
    return {inbox.stored_path(envelope): envelope.text()}


def _note_damaged(league: League, bad: Damaged, whole: list[Envelope], journal: Journal) -> None:
    """Notes a case for a damaged text, unless its original or a later order is there."""
    if not _is_coming(league, bad.club, bad.entry):
        return
    stored = filter(None, inbox.stored_files(league, bad.entry.partition("/")[2]).values())
    counters = [other.counter for other in (*whole, *stored) if (other.club, other.entry) == bad[:2]]
    if bad.counter is None or bad.counter > max(counters, default=-1):
        sent = Moment(bad.counter) if bad.counter is not None and bad.counter <= now() else None
        journal.add(Case(bad.entry, bad.club, "damaged", f"{bad.entry}/{bad.counter}", sent))


def _report(league: League, pasted: list[Envelope], new: NewFiles, journal: Journal) -> Iterator[Message]:
    for entry in league.unplayed:
        if own := [envelope for envelope in pasted if entry_of(envelope) == entry.id]:
            yield from _entry_report(league, entry.id, own, new, journal)
    concerned = {(envelope.entry, envelope.club) for envelope in pasted}
    cases = []
    for case in open_cases(league):
        if (case.entry, case.club) in concerned and case.reason not in ("other-key", "damaged", "forged"):
            cases.append(case_line(league, case))
    yield from at_most(keys.MOST_LINES, cases)
    if pasted:
        yield from keys.waiting_lines(league)


def _entry_report(
    league: League, entry_id: str, pasted: list[Envelope], new: NewFiles, journal: Journal
) -> Iterator[Message]:
    locks, in_lock = league.locks.get(entry_id, ()), []
    verdicts = what_counts(league, entry_id)
    for club, (counting, passed, _is_late) in verdicts.items():
        names = {"club": club_name(league, club), "entry": entry_id}
        if counting and counting.envelope in pasted:
            if full_lock(locks) or early_lock(locks, club):
                in_lock.append(names["club"])
            elif counting.path in new:
                yield _("{club}: sealed order for {entry:entry} taken in.", **names)
            else:
                yield _("{club}: sealed order for {entry:entry} was there already.", **names)
        if any(sent.envelope in pasted and reason == "older" for sent, reason in passed):
            yield _("{club}: an older sealed order for {entry:entry} is passed over.", **names)
    if in_lock:
        yield _("In the lock of {entry:entry} already: {clubs}", entry=entry_id, clubs=", ".join(in_lock))
    for club in sorted({envelope.club for envelope in pasted if _id(envelope) in journal.removed}):
        yield _("{club}: a sealed order that you removed stays out.", club=club_name(league, club))
    stored = [*filter(None, inbox.stored_files(league, entry_id).values())]
    senders, copies = defaultdict(set), []
    for envelope in stored:
        senders[envelope.box].add(club_name(league, envelope.club))
    for envelope in pasted:
        if len(clubs := sorted(senders[envelope.box])) > 1:
            copy = _(
                "{clubs} have the same ciphertext. It will count only for the club named inside it.",
                clubs=", ".join(clubs),
            )
            copies.append(copy)
    yield from at_most(MOST_REFUSALS, copies)


def accept_keys(root: Path, codes: Sequence[str]) -> Sequence[Message]:
    with exclusive(root):
        effect = keys.accept_keys(open_league(root), codes)
        commit(root, JOB, effect.changes)
    return effect.notes
