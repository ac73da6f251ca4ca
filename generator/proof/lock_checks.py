"""Whether a season's locks hold. It needs no network and no clock."""

from collections.abc import Iterator, Mapping
from hashlib import sha256

from msgspec.structs import replace

from generator.engine.matchday import pairings_to_roll
from generator.engine.orders import without_plan
from generator.model.lock import LOCK_VERSION, SEALED_VERSION, SECRET_VERSION, Lock, Locks, Terms, full_lock
from generator.model.message import Message, Problem, Step, _
from generator.model.order import Order
from generator.proof import beacon
from generator.proof import beacon as rounds
from generator.proof.digests import digest
from generator.proof.locks import (
    LockedEntry,
    LockedSeason,
    all_pairings,
    basis,
    commitment,
    lock_path,
    meaning_digest,
    opened_digest,
    sealed_bytes,
    seed_of,
    short_parts,
    terms_digest,
    typed_digest,
)
from generator.proof.records import part_name
from generator.storage import layout
from generator.storage.folders import Readable
from generator.storage.places import problem_at
from generator.storage.scalars import BadValueError


def lock_problems(root: Readable, locked: LockedSeason, only: str | None = None) -> list[Problem]:
    """Gives the faults of the first entry that has any, since one change breaks every later lock."""
    season, last_round = locked.season, locked.before.last_round
    for entry in season.entries:
        locks, key = locked.locks.get(entry.id, ()), f"{season.id}/{entry.id}"
        if locks and only in (None, entry.id):
            situation = locked.situation(entry.id)
            path = layout.existing(root, lock_path(season.id, entry.id))
            # What a malformed lock says about its entry means nothing.
            found = [(i, fault) for i in range(len(locks)) for fault in _form(key, locks, i, last_round)]
            found = found or [(i, fault) for i, lock in enumerate(locks) for fault in _kept(lock, situation)]
            if found:
                return [
                    problem_at(root, path, (index,), _("{entry}: {difference}", entry=key, difference=fault))
                    for index, fault in found
                ]
        if lock := full_lock(locks):
            last_round = lock.terms.round or 0
    return []


def order_faults(
    lock: Lock, salts: Mapping[str, str], orders: Mapping[str, Order], resolved: Mapping[str, Order]
) -> Iterator[Message]:
    """Reports how the entry's orders differ from those of a lock that stands."""
    terms, faults = lock.terms, []
    locked = {*terms.orders, *(club for club in terms.posted if club not in lock.void)}
    for club in sorted({*locked, *(() if lock.is_early else orders)}):
        if club not in locked:
            faults.append(_("the order of {club} was added after the lock", club=club))
        elif club not in orders:
            faults.append(_("the order of {club} was dropped after the lock", club=club))
        elif club in terms.posted:
            if lock.opened.get(club) != opened_digest(terms, club, orders[club]):
                faults.append(_("the order of {club} is not the one that was sealed", club=club))
        elif not _is_the_locked_one(lock, club, salts.get(club), orders[club]):
            faults.append(_("the order of {club}, or its salt, was changed after the lock", club=club))
    yield from faults
    if faults or terms.orders.keys() & lock.withheld:  # the meaning covers whole orders
        return
    if meaning_digest({club: salts[club] for club in terms.orders}, resolved) != terms.meaning:
        yield _("a name or number in a locked order no longer means the same player")


def _is_the_locked_one(lock: Lock, club: str, salt: str | None, order: Order) -> bool:
    """Checks an order against its commitment.

    Of a withheld order only a part was played, which can be checked once the whole is revealed.
    """
    if club not in lock.withheld:
        return opens(lock.terms, club, salt, order)
    whole = lock.orders.get(club)
    if whole is None:
        return True
    stayed = replace(without_plan(whole), statement=order.statement)  # no lock binds a statement
    return opens(lock.terms, club, salt, whole) and stayed == order


def opens(terms: Terms, club: str, salt: str | None, order: Order) -> bool:
    return salt is not None and commitment(salt, terms.entry, club, order) == terms.orders.get(club)


def _form(key: str, locks: Locks, index: int, last_round: int) -> Iterator[Message]:
    """Checks a lock in itself, and among the entry's others."""
    lock, earlier = locks[index], locks[:index]
    terms = lock.terms
    if terms.version not in (LOCK_VERSION, SEALED_VERSION, SECRET_VERSION):
        yield _("the lock is of a version that this tool does not know; update the tool")
        return
    typed = typed_digest(lock.calendar, lock.matchday)
    rest_fits = lock.signature is None if lock.is_early else terms.typed == typed
    if terms_digest(terms) != lock.digest or not (rest_fits and _secret_fits(lock) and _seals_fit(lock)):
        yield _("the lock was edited: it no longer fits its own digest")
    if terms.entry != key:
        yield _("this lock was made for another entry")
    if terms.follows != (earlier[-1].digest if earlier else None):
        yield _("a lock before this one was removed or replaced")
    if full_lock(earlier):
        yield _("a second lock follows one that was not withdrawn")
    for early in (other for other in earlier if other.stands and other.is_early):
        for club, sealed in early.terms.orders.items():
            if club in terms.orders if lock.is_early else terms.orders.get(club) != sealed:
                yield _("the early lock of {club} was dropped or replaced", club=club)
    if terms.round is not None:
        yield from _round_faults(lock, terms.round, last_round)


def _secret_fits(lock: Lock) -> bool:
    terms = lock.terms
    if terms.secret is None:
        return lock.secret is None and terms.version != SECRET_VERSION
    may_have_one = terms.version != LOCK_VERSION and not lock.is_early
    return may_have_one and bool(lock.secret) and terms.secret == digest(lock.secret)


def _seals_fit(lock: Lock) -> bool:
    terms = lock.terms
    if not terms.is_sealed:
        return not any((terms.sealed, terms.missed, lock.sealed, lock.void))
    return (
        {club: sha256(sealed_bytes(lock, club)).hexdigest() for club in lock.sealed} == terms.sealed
        and set(terms.orders) <= set(terms.sealed)
        and (lock.missed_signature is None) == (terms.missed is None or lock.signature is None)
        and not lock.is_early
    )


def _round_faults(lock: Lock, number: int, last_round: int) -> Iterator[Message]:
    terms = lock.terms
    named = terms.missed or number
    if terms.deadline and named != (due := rounds.round_for(terms.deadline, terms.delay_hours or 0)):
        yield _("the lock names round {round}, but its deadline and delay give {due}", round=named, due=due)
    if number <= last_round:
        yield _(
            "round {round} was out before the lock was made, since an earlier entry used round {last}",
            round=number,
            last=last_round,
        )
    for signed_round, signature in ((number, lock.signature), (terms.missed, lock.missed_signature)):
        try:
            if signed_round and signature is not None:
                beacon.checked_signature(signed_round, signature)
        except BadValueError as error:
            yield error.message


def _kept(lock: Lock, situation: LockedEntry | None) -> Iterator[Message]:
    """Tells whether the entry is what the lock promised."""
    if not lock.stands:
        for club, order in lock.orders.items():
            if club not in lock.terms.posted and not opens(lock.terms, club, lock.salts.get(club), order):
                yield _("the revealed order of {club} is not the one in the withdrawn lock", club=club)
        return
    if situation is None:
        yield _("it is locked, but is no longer the next entry; restore the calendar, or withdraw the lock")
        return
    if not lock.is_early:
        yield from _basis_faults(lock.terms, situation)
    if (played := situation.played) is None:
        return
    postponed = {club for match in situation.fixtures.postponed for club in (match.home, match.away)}
    for club in sorted(set(lock.withheld) - postponed - (set(lock.terms.posted) - lock.terms.playing)):
        yield _("the order of {club} is withheld, although its match was not postponed", club=club)
    if not ((lock.salts or lock.withheld) if lock.is_early else lock.signature):
        yield _(
            "it is locked, but was played past its lock; remove its seed and record, and run {step}",
            step=Step("play"),
        )
        return
    if lock.signature and played.seed != seed_of(lock):
        yield _("the seed is not the randomness of round {round}", round=lock.terms.round)
    yield from order_faults(lock, lock.salts, situation.entry.orders, played.orders)


def _basis_faults(terms: Terms, situation: LockedEntry) -> Iterator[Message]:
    entry = situation.entry
    if not rounds.is_same_deadline(entry.calendar.deadline, situation.within.zone, terms.deadline):
        yield _("changed after the lock: {part}", part=_("the deadline, or the league's time zone"))
    if terms.deadline and terms.delay_hours != situation.rules.beacon.delay_hours:
        yield _("the lock's delay is not the one in the settings")
    if terms.engine != entry.revision:
        yield _("the lock is for another revision of the engine; update the tool, or restore the record")
    inputs = basis(situation, terms)
    parts = short_parts(inputs)
    changed = [part for part in sorted({*parts, *terms.parts}) if parts.get(part) != terms.parts.get(part)]
    yield from (_("changed after the lock: {part}", part=part_name(part)) for part in changed)
    rolled, matches = set(pairings_to_roll(entry, situation.fixtures)), set(terms.matches)
    is_true = (
        digest(inputs) == terms.basis
        and rolled <= matches <= set(all_pairings(situation.fixtures))
        and set(terms.absent) == situation.expected(matches) - set(terms.clubs)
    )
    if not (changed or is_true):
        yield _("the lock does not describe this entry's matches, clubs and settings")
