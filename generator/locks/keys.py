"""Clubs' keys that wait for the GM's yes, and accepting them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from generator.i18n.language import at_most
from generator.league import League
from generator.model.lock import AcceptedKey, Sealing, in_groups, key_code
from generator.model.message import LeagueError, Message, Option, Step, _
from generator.model.units import moment
from generator.orders.cases import awaits_key, case_line, open_cases
from generator.orders.inbox import Effect, club_name, has_club_key, manager_at, stored_files
from generator.orders.journal import now
from generator.orders.next_entry import before_sealed
from generator.orders.verdicts import Verdict, what_counts
from generator.proof.sealed_text import Envelope
from generator.proof.sealing import sealing_file
from generator.storage.scalars import shortened

MOST_LINES = 50  # of cases or of waiting keys, which anybody can cause


class PendingKey(NamedTuple):
    club: str
    key: str
    code: str
    question: Message
    is_first: bool  # the club's manager has no key yet, and this one was nobody's before
    entries: tuple[str, ...] = ()  # for which it has signed an order


def pending_keys(league: League) -> list[PendingKey]:
    """Gives the keys whose orders would count if they were accepted. A club's newest comes first."""
    if (sealing := league.current.proof.sealing) is None:
        return []
    league = before_sealed(league)
    signed: dict[tuple[str, str], list[str]] = {}
    cases = [case for case in open_cases(league) if awaits_key(league, case)]
    for case in sorted(cases, key=lambda case: (case.club, -(case.sent.milliseconds if case.sent else 0))):
        entry = case.entry.partition("/")[2]
        for sent, _reason in what_counts(league, entry).get(case.club, Verdict()).passed:
            if sent.id == case.order and sent.envelope:
                signed.setdefault((case.club, sent.envelope.key), []).append(entry)
    return [
        _pending(league, sealing, club, key, tuple(sorted(entries, key=league.season.index_of)))
        for (club, key), entries in signed.items()
    ]


def sole_first_keys(pending: Sequence[PendingKey]) -> list[PendingKey]:
    """Gives the first keys that nothing contradicts.

    Where two keys claim one club, or one key two clubs, only the GM can tell which is right.
    """
    firsts = [key for key in pending if key.is_first]
    claims = Counter(claim for key in firsts for claim in (key.club, key.key))
    return [key for key in firsts if claims[key.club] == claims[key.key] == 1]


def accept_keys(league: League, codes: Iterable[str]) -> Effect:
    pending, chosen = pending_keys(league), dict[str, PendingKey]()
    for code in codes:
        found = [key for key in pending if key.code == "".join(code.lower().split())]
        if not found:
            raise LeagueError(_("no key with the code {code} waits to be accepted", code=shortened(code)))
        if chosen.setdefault(found[0].club, found[0]) != found[0]:
            raise LeagueError(_("{club} can have only one key", club=club_name(league, found[0].club)))
    return with_keys(league, [*chosen.values()])


def with_keys(league: League, keys: Sequence[PendingKey]) -> Effect:
    if (sealing := league.current.proof.sealing) is None or not keys:
        return Effect({})
    league, notes = before_sealed(league), []
    for pending in keys:
        sealing, is_current = _accepting(league, sealing, pending)
        names = {"club": club_name(league, pending.club), "code": in_groups(pending.code)}
        if is_current:
            notes.append(_("{club} now has the key {code}. Of all its orders, the newest counts.", **names))
        else:
            notes.append(
                _("{club} keeps its newer key, and what it sealed with {code} is accepted too.", **names)
            )
    return Effect(sealing_file(league.root, sealing), tuple(notes))


def _accepting(league: League, sealing: Sealing, pending: PendingKey) -> tuple[Sealing, bool]:
    """Accepts a key.

    The key that has signed last becomes the club's, and the waiting orders of the other stay valid.
    """
    club, entry = pending.club, pending.entries[0]
    manager = manager_at(league, club, entry)
    waiting: list[Envelope] = []
    for unplayed in league.unplayed:
        stored = stored_files(league, unplayed.id).values()
        waiting += [envelope for envelope in stored if envelope and envelope.club == club]
    signed = [envelope for envelope in waiting if envelope.key == pending.key]
    valid = [envelope for envelope in waiting if has_club_key(league, envelope)]
    since = _last_signed(signed)
    new = AcceptedKey(
        club, pending.key, league.season.id, entry, manager, since.isoformat(timespec="minutes")
    )
    known = [key for key in sealing.keys if (key.club, key.manager) == (club, manager)]
    earlier = [_last_signed(valid)] if valid else []
    earlier += [moment(key.since, "UTC") for key in known[-1:] if key.since]
    is_current = all(since >= other for other in earlier)
    if is_current:
        added, admitted = [new], valid
    else:
        is_known = any(key.key == new.key for key in known)
        added, admitted = [] if is_known else [new, known[-1]], signed
    fingerprints = dict.fromkeys([*sealing.admitted, *(envelope.fingerprint for envelope in admitted)])
    return replace(sealing, keys=(*sealing.keys, *added), admitted=tuple(fingerprints)), is_current


def _last_signed(orders: Sequence[Envelope]) -> datetime:
    """Gives the time of the newest order. A clock that is ahead must not make its key the newest for ever."""
    return datetime.fromtimestamp(min(now(), max(order.counter for order in orders)) / 1000, UTC)


def _pending(league: League, sealing: Sealing, club: str, key: str, entries: tuple[str, ...]) -> PendingKey:
    name, code = club_name(league, club), in_groups(key_code(key))
    was_used = any(accepted.key == key for accepted in sealing.keys)
    has_key = sealing.key_of(club, manager_at(league, club, entries[0])) is not None
    if was_used:
        question = _(
            "An order of {club} has the key {code}, which was replaced, or is another manager's. Accept it?",
            club=name,
            code=code,
        )
    elif has_key:
        question = _(
            "{club} has a key, but an order has the new one {code}. Did its manager post that code?",
            club=name,
            code=code,
        )
    else:
        question = _(
            "{club} sends its first key, {code}. Did its manager post that code?", club=name, code=code
        )
    return PendingKey(club, key, key_code(key), question, not (was_used or has_key), entries)


def waiting_message(league: League, pending: PendingKey) -> Message:
    return _(
        "A sealed order of {club} has a key that is not the club's, so it does not count. If its "
        "manager posted the code {spaced}, run: {step}",
        club=club_name(league, pending.club),
        spaced=in_groups(pending.code),
        step=Step("gm accept-key", (Option("key", pending.code),)),
    )


def case_lines(league: League) -> list[Message]:
    """Gives a line for each open case. For a key that can still be accepted, it says how."""
    league, lines = before_sealed(league), []
    for case in open_cases(league):
        if not awaits_key(league, case):
            lines.append(case_line(league, case))
    return at_most(MOST_LINES, lines) + waiting_lines(league)


def waiting_lines(league: League) -> list[Message]:
    return at_most(MOST_LINES, (waiting_message(league, pending) for pending in pending_keys(league)))
