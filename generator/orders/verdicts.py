"""Which order counts for a club and an entry, and why each other one does not.

Of a club's orders that can be played, the one that was sent last counts. Once the entry is locked, the
one in the lock does. Every command that reads, locks or plays orders asks `what_counts`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generator.league import League
from generator.model.lock import Lock, early_lock, full_lock
from generator.model.message import LeagueError, Problem
from generator.model.order import Order
from generator.model.units import deadline_moment
from generator.orders import inbox
from generator.orders.inbox import has_lapsed, orders_for
from generator.orders.journal import Journal, Moment, Reason, order_id, read_journal
from generator.proof.lock_checks import opens
from generator.proof.locks import copy_path, kept_salt
from generator.proof.sealed_text import Envelope
from generator.proof.sealing import posted_envelopes
from generator.storage import layout
from generator.storage.layout import INBOX
from generator.storage.names import unknown_club
from generator.storage.places import path_of
from generator.storage.text import read_text
from generator.storage.yaml_reader import read_yaml


class Sent(NamedTuple):
    """A typed or a sealed order."""

    id: str
    moment: Moment
    path: str
    text: str = ""
    order: Order | None = None
    envelope: Envelope | None = None

    @property
    def in_inbox(self) -> bool:
        return self.path.startswith(f"{INBOX}/")


class Verdict(NamedTuple):
    counting: Sent | None = None  # also None if a lock holds a typed order that is not on this computer
    passed: tuple[tuple[Sent, Reason], ...] = ()  # the newest first
    is_late: bool = False  # the one that counts was sent after the deadline


def what_counts(league: League, entry_id: str, problems: list[Problem] | None = None) -> dict[str, Verdict]:
    """Gives the verdict for each club that has sent anything. Unreadable files go to `problems`."""
    journal = read_journal(league.root)
    found: dict[str, list[Sent]] = {}
    for club, sent in (
        *_typed(league, entry_id, journal, [] if problems is None else problems),
        *_sealed(league, entry_id, journal),
    ):
        found.setdefault(club, []).append(sent)
    return {club: _verdict(league, entry_id, club, found[club], journal) for club in sorted(found)}


def typed_orders(league: League, entry_id: str) -> dict[str, Sent]:
    """Gives the typed orders that count, by club."""
    counting = {club: verdict.counting for club, verdict in what_counts(league, entry_id).items()}
    return {club: sent for club, sent in counting.items() if sent and sent.envelope is None}


def sealed_orders(league: League, entry_id: str) -> dict[str, Envelope]:
    """Gives the sealed orders that count, by club."""
    if league.current.proof.sealing is None:
        return {}
    counting = {club: verdict.counting for club, verdict in what_counts(league, entry_id).items()}
    return {club: sent.envelope for club, sent in counting.items() if sent and sent.envelope}


def sealed_clubs(league: League, entry_id: str) -> frozenset[str]:
    """Gives the clubs whose order cannot be read yet."""
    if lock := full_lock(league.locks.get(entry_id, ())):
        return frozenset(lock.terms.sealed)
    return frozenset(sealed_orders(league, entry_id))


def sealing_locks_of(league: League, entry_id: str, club: str, text: str, journal: Journal) -> list[Lock]:
    """Gives the sealed locks that hold this typed order, since it was last sent. Their rounds open it."""
    season = league.season.id
    since = journal.renewed.get(order_id(f"{season}/{entry_id}", club, text), 0)
    locks = league.locks.get(entry_id, ())[since:]
    return [lock for lock in locks if lock.terms.is_sealed and _copy(league, entry_id, lock, club) == text]


def _verdict(league: League, entry_id: str, club: str, orders: list[Sent], journal: Journal) -> Verdict:
    ranked = [(sent, _fault(league, entry_id, club, sent, journal)) for sent in _newest_first(orders)]
    locks = league.locks.get(entry_id, ())
    if lock := full_lock(locks) or early_lock(locks, club):
        counting = _locked(league, entry_id, club, lock, [sent for sent, _reason in ranked])
    else:
        counting = next((sent for sent, fault in ranked if fault is None), None)
    passed: list[tuple[Sent, Reason]] = []
    is_older, told = False, set()
    for sent, fault in ranked:
        if counting and sent.id == counting.id:
            is_older = True
            if sent is not counting:
                passed.append((sent, "older"))
            continue
        reason = _why_older(sent, fault, counting) if counting and is_older else fault or "closed"
        # Of several that fail for one reason, the manager meant only the newest.
        kind = reason, sent.envelope and sent.envelope.key
        passed.append((sent, "older" if kind in told else reason))
        told.add(kind)
    return Verdict(counting, tuple(passed), bool(counting and is_late(league, entry_id, counting.moment)))


def _newest_first(orders: list[Sent]) -> list[Sent]:
    """Sorts by time.

    An order in the inbox replaces a filed one, and one key's counters rise even if its clock is wrong.
    """
    ranked = sorted(orders, key=lambda sent: (sent.moment.milliseconds, sent.envelope is None, sent.id))
    lines: dict[str | None, list[Sent]] = {}
    for sent in sorted(ranked, key=lambda sent: sent.envelope.counter if sent.envelope else sent.in_inbox):
        lines.setdefault(sent.envelope.key if sent.envelope else None, []).append(sent)
    return [lines[sent.envelope.key if sent.envelope else None].pop() for sent in reversed(ranked)]


def _fault(league: League, entry_id: str, club: str, sent: Sent, journal: Journal) -> Reason | None:
    """Gives why the order could not be played even if it were the club's only one."""
    if sent.envelope:
        if not inbox.is_sealed_to(sent.envelope, inbox.round_of(league, entry_id)):
            return "other-round"
        return None if inbox.has_club_key(league, sent.envelope) else "other-key"
    if sent.in_inbox and has_lapsed(league, club, entry_id, sent.text):
        return "new-manager"
    for lock in sealing_locks_of(league, entry_id, club, sent.text, journal):
        if not lock.stands and (lock.terms.missed or lock.terms.round) != inbox.round_of(league, entry_id):
            return "readable"
    return None


def _why_older(sent: Sent, fault: Reason | None, counting: Sent) -> Reason:
    """Gives the reason for an order that a newer one beats.

    The time of a typed order is often only when it was taken in, so the GM hears of each such race.
    """
    if (sent.envelope is None) == (counting.envelope is None):
        return "older"
    if fault is None:
        return "typed-is-newer" if sent.envelope else "sealed-is-newer"
    return fault if fault == "other-key" and not counting.moment.is_exact else "older"


def _locked(league: League, entry_id: str, club: str, lock: Lock, orders: list[Sent]) -> Sent | None:
    """Gives the order that the lock holds."""
    terms = lock.terms
    if club in terms.posted and not lock.signature:
        return next(s for s in orders if s.envelope and s.envelope.fingerprint == terms.sealed[club])
    typed = [sent for sent in orders if sent.envelope is None and club in terms.clubs]
    if terms.is_sealed and not lock.signature:
        return next((sent for sent in typed if sent.path == _copy_path(league, entry_id, lock, club)), None)
    # One that was changed after the lock counts too, so that `play` refuses it and says how to restore it.
    is_locked_here = lock.signature or lock.salts or _copy(league, entry_id, lock, club) is not None
    if typed and not is_locked_here:  # the salt alone will do
        order = typed[0].order or Order()
        salt = kept_salt(league.root, league.season.id, entry_id, club, order)
        is_locked_here = opens(terms, club, salt, order)
    return next(iter(typed), None) if is_locked_here else None


def is_late(league: League, entry_id: str, sent: Moment) -> bool:
    deadline = league.current.entry(entry_id).deadline
    if deadline is None or not sent.is_exact:
        return False
    last_minute = deadline_moment(deadline, league.file.timezone).timestamp()
    return sent.milliseconds >= (last_minute + 60) * 1000


def _typed(
    league: League, entry_id: str, journal: Journal, problems: list[Problem]
) -> Iterator[tuple[str, Sent]]:
    root, season = league.root, league.season
    clubs = (league.current.upcoming or league.current).state.clubs
    filed = season.entries[season.index_of(entry_id)].orders
    paths = [(club, layout.existing(root, path_of("order", season.id, entry_id, club))) for club in filed]
    paths += orders_for(league, entry_id, problems).items()
    lock = full_lock(league.locks.get(entry_id, ()))
    if lock and lock.terms.is_sealed and not lock.signature:  # it has put its typed orders away
        copies = {club: _copy_path(league, entry_id, lock, club) for club in lock.terms.orders}
        paths += [(club, path) for club, path in copies.items() if (root / path).is_file()]
    for club, path in paths:
        try:
            if club not in clubs:
                raise LeagueError(Problem(unknown_club(club, clubs), path, 1))
            text = read_text(root / path, path)
            order = read_yaml(text, path, Order)
        except LeagueError as error:
            problems += error.problems
            continue
        name = order_id(f"{season.id}/{entry_id}", club, text)
        saved = Moment(round((root / path).stat().st_mtime * 1000), is_exact=False)
        yield club, Sent(name, journal.sent.get(name, saved), path, text, order)


def _sealed(league: League, entry_id: str, journal: Journal) -> Iterator[tuple[str, Sent]]:
    paths = {envelope: path for path, envelope in inbox.stored_files(league, entry_id).items() if envelope}
    lock = full_lock(league.locks.get(entry_id, ()))
    for envelope in posted_envelopes(lock) if lock and not lock.signature else ():
        paths.setdefault(envelope, inbox.stored_path(envelope))
    for envelope, path in paths.items():
        name = order_id(envelope.entry, envelope.club, envelope.fingerprint)
        yield (
            envelope.club,
            Sent(name, journal.sent.get(name, Moment(envelope.counter)), path, envelope=envelope),
        )


def _copy_path(league: League, entry_id: str, lock: Lock, club: str) -> str:
    return copy_path(league.season.id, entry_id, lock, club)


def _copy(league: League, entry_id: str, lock: Lock, club: str) -> str | None:
    path = _copy_path(league, entry_id, lock, club)
    return read_text(league.root / path, path) if (league.root / path).is_file() else None
