"""Opening locks: the beacon's signatures, the salts, and the orders of a withdrawn lock."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.entry import review_orders
from generator.engine.orders import without_plan
from generator.i18n.language import at_most
from generator.league import League, open_verified
from generator.locks.post import void_text
from generator.model.lock import Lock, Locks, LockView, Terms, full_lock
from generator.model.message import LeagueError, Message, Option, Problem, Step, _, ngettext
from generator.model.order import Order
from generator.orders.lineups import idle_clubs
from generator.orders.next_entry import Due, SentOrder
from generator.proof import beacon, timelock
from generator.proof.beacon import RelayError, TooEarlyError
from generator.proof.lock_checks import lock_problems, opens, order_faults
from generator.proof.locks import (
    copy_path,
    kept_salt,
    lock_changes,
    opened_digest,
    read_locks,
    salt_path,
    seed_of,
)
from generator.proof.sealed_text import Envelope, envelopes_in
from generator.proof.sealing import (
    VoidError,
    has_inner_layer,
    read_league_key,
    read_sealing,
    unpacked,
    unplayable,
    unseal_lock,
)
from generator.storage.scalars import BadValueError
from generator.storage.transaction import NewFiles, commit, exclusive
from generator.storage.yaml_reader import read_file
from generator.storage.yaml_writer import to_yaml

MOST_BYTES = 30_000_000

MOST_FAULTS = 20  # that are named of one text


def signatures_for(
    rounds: Sequence[int], typed: Sequence[str], zone: str, *, fetch: bool = True
) -> dict[int, str]:
    """Gives checked signatures by round.

    A typed one needs no clock: that it exists shows that its round is out.
    """
    found = dict(_matched(signature, rounds) for signature in typed)
    for number in rounds:
        if fetch and number not in found:
            found[number] = _fetched(number, zone)
    return found


def wait_message(number: int, zone: str) -> Message:
    hours, minutes = divmod(ceil((beacon.time_of(number) - beacon.now()) / 60), 60)
    wait = ngettext("{n} minute", "{n} minutes", minutes)
    if hours:
        wait = _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _(
        "round {round} is not out yet; wait {wait}, until {when}",
        round=number,
        wait=wait,
        when=beacon.local_time(number, zone),
    )


def _matched(signature: str, rounds: Sequence[int]) -> tuple[int, str]:
    refusals = []
    for number in rounds:
        try:
            return number, beacon.checked_signature(number, signature)
        except BadValueError as error:
            refusals.append(error.message)
    raise LeagueError(
        *refusals or [_("no lock waits for a signature; leave out {option}", option=Option("signature"))]
    )


def _fetched(number: int, zone: str) -> str:
    if not beacon.is_out(number):
        raise LeagueError(wait_message(number, zone))
    failures: list[Problem] = []
    is_early = False
    for relay in beacon.RELAYS:
        try:
            return beacon.fetch(relay, number)
        except RelayError as error:
            failures.append(Problem(error.message, relay))
            is_early = is_early or isinstance(error, TooEarlyError)
    if is_early:
        message = _(
            "round {round} is due at {when}; check this computer's clock, and try again in a minute",
            round=number,
            when=beacon.local_time(number, zone),
        )
        failures.append(Problem(message))
    advice = _(
        "No relay gave round {round}, and nothing was changed. Try again later, or open {address} "
        "on any device and pass its signature with {option}.",
        round=number,
        address=beacon.address(beacon.FIRST_RELAY, number),
        option=Option("signature"),
    )
    raise LeagueError(*failures, advice)


def withholding(lock: Lock, due: Due, idle: list[str]) -> Lock:
    """Notes in the lock whose lineups playing it must not reveal. `idle` are the clubs of divided orders."""
    if lock.stands:
        clubs = [club for club in lock.terms.clubs if club in idle]
    else:
        # A later lock may have divided the order already, so each club without a match is withheld.
        clubs = [club for club in lock.terms.clubs if club in idle or club not in due.clubs]
    # A posted order's digest is that of what is filed.
    posted = [club for club in clubs if lock.stands and club in lock.opened]
    opened = {club: opened_digest(lock.terms, club, without_plan(due.orders[club].order)) for club in posted}
    return replace(lock, withheld=lock.withheld or tuple(clubs), opened=lock.opened | opened)


def revealing(league: League, due: Due, entry_id: str, lock: Lock) -> tuple[Lock, NewFiles]:
    """Adds to a played entry's lock the orders that are no secret once `due` is played."""
    root, season, spent = league.root, league.season.id, NewFiles()
    for club in lock.owed:
        if not _has_had_its_match(league, due, entry_id, club):
            continue
        order, salt = None, None
        if lock.terms.is_sealed and lock.signature:
            orders, salts, _void = unseal_lock(root, lock)
            order, salt = orders.get(club), salts.get(club)
        elif (
            not lock.terms.is_sealed and (root / (copy := copy_path(season, entry_id, lock, club))).is_file()
        ):
            order = read_file(root / copy, copy, Order)
            salt = kept_salt(root, season, entry_id, club, order)
            spent |= dict.fromkeys([copy, salt_path(season, entry_id, club, order)])
        if order is not None and (club in lock.terms.posted or opens(lock.terms, club, salt, order)):
            salts = lock.salts | ({club: salt} if salt else {})
            lock = replace(lock, orders=lock.orders | {club: order}, salts=salts)
    return lock, spent


def _has_had_its_match(league: League, due: Due, entry_id: str, club: str) -> bool:
    coming = [entry.id for entry in league.unplayed[1:]]
    if not coming:
        return True
    postponed = (match for entry in league.season.entries for match in entry.matchday.postponed)
    dates = [match.to for match in postponed if club in (match.home, match.away)]
    if any(date in coming for date in dates):
        return False
    # If the match was awarded on its new date, a standing order has gone on to the next one.
    first = max([league.season.index_of(entry_id) + 1, *map(league.season.index_of, dates)])
    since = league.current.played[first:]
    rolled = [side.club for played in since for match in played.matches for side in match.sides if side.play]
    return club in rolled or (due.upcoming.stage.form != "break" and club in due.clubs)


class Opened(NamedTuple):
    league: League  # with its next entry's locks opened
    due: Due  # with the orders that were sealed
    changes: NewFiles
    seed: str | None = None  # if a lock gives it
    notes: tuple[Message, ...] = ()


def open_locks(league: League, due: Due, typed: Sequence[str]) -> Opened:
    """Opens the next entry's locks, and settles what earlier ones owe, so that no GM can forget to open
    one.
    """
    root, season, entry = league.root, league.season.id, due.entry.id
    locks = league.locks.get(entry, ())
    refuse_unlocked(league, due)
    refuse_other_orders(league, due, locks)
    lock = full_lock(locks)
    number = (lock.terms.round if lock else None) or 0
    waiting = [made.terms for made in locks if not (made.stands or made.signature)]
    waiting += [view.terms for _key, view in unsigned(league)]
    waiting = [
        terms for terms in waiting if terms.round and (terms.round <= number or beacon.is_out(terms.round))
    ]
    if lock and not lock.signature:
        waiting.insert(0, lock.terms)
    found = signatures_for(_rounds(waiting), typed, league.file.timezone)
    changes = _late_signatures(league, found) | _late_orders(league, due, found)
    if not locks:
        return Opened(league, due, changes)
    locks = tuple(_signed(root, made, found) for made in locks)
    if (lock := full_lock(locks)) and lock.terms.is_sealed:
        lock, due = _unsealed(league, due, lock)
        locks = (*locks[:-1], lock)
    salts = refuse_other_orders(league, due, locks)
    idle = idle_clubs(league, due)
    locks = tuple(_opened(root, season, entry, withholding(made, due, idle), salts) for made in locks)
    return Opened(
        replace(league, locks=league.locks | {entry: locks}),
        due,
        changes | lock_changes(root, season, entry, locks),
        seed_of(lock) if lock else None,
        tuple(void_text(league, lock)) if lock else (),
    )


def refuse_unlocked(league: League, due: Due) -> None:
    """Refuses to play without a lock while sealed orders wait, since that would drop them."""
    if due.sealed and not full_lock(league.locks.get(due.entry.id, ())):
        raise LeagueError(
            _(
                "sealed orders wait for {entry:entry}, and only a lock opens them; run {step}",
                entry=due.entry.id,
                step=Step("lock"),
            )
        )


def reveal_withdrawn(root: Path, typed: Sequence[str]) -> int:
    """Adds the rounds of withdrawn locks that are out by now, and gives how many they were."""
    with exclusive(root):
        league = open_verified(root)
        waiting = [view.terms for _key, view in unsigned(league)]
        wanted = _rounds(terms for terms in waiting if typed or beacon.is_out(terms.round or 0))
        found = signatures_for(wanted, typed, league.file.timezone, fetch=not typed)
        if found:
            commit(root, "reveal", _late_signatures(league, found))
        return len(found)


def unsigned(league: League) -> Iterator[tuple[str, LockView]]:
    """Gives played entries' withdrawn locks that lack their round's signature, with "season/entry"."""
    for season in league.history.seasons if league.current.proof.has_locked else ():
        for entry, proof in season.proof.entries.items():
            yield from ((f"{season.id}/{entry}", view) for view in proof.locks if view.gap == "signature")


def refuse_other_orders(league: League, due: Due, locks: Locks) -> dict[str, str]:
    """Raises `LeagueError` unless the orders are those of each lock that stands. Gives their salts."""
    if not (standing := [lock for lock in locks if lock.stands]):
        return {}
    root, season, entry = league.root, league.season.id, due.entry.id
    orders = {club: sent.order for club, sent in due.orders.items()}
    salts = {club: salt for club in orders if (salt := kept_salt(root, season, entry, club, orders[club]))}
    if (last := standing[-1]).terms.is_sealed and not last.signature:
        return salts  # its orders are inside it
    for lock in standing:
        salts |= lock.salts
    resolved = review_orders(league.season, due.entry, due.upcoming, orders).orders
    for lock in standing:
        if faults := [*order_faults(lock, salts, orders, resolved)]:
            raise LeagueError(*faults, *_ways_out(league, entry, lock, orders, salts))
    return salts


def refuse_broken(league: League, entry: str) -> None:
    """Checks the played entry's locks, so that nothing is written that `verify` would refuse."""
    if entry in league.locks and (problems := lock_problems(league.root, league.locked_season, entry)):
        raise LeagueError(*problems)


def _ways_out(
    league: League, entry: str, lock: Lock, orders: Mapping[str, Order], salts: Mapping[str, str]
) -> Iterator[Problem]:
    root, season = league.root, league.season.id
    for club in lock.terms.orders:
        if club in orders and opens(lock.terms, club, salts.get(club), orders[club]):
            continue
        if (copy := _copy(root, season, entry, lock, club)) and copy != orders.get(club):
            message = _("this is the order as it was locked; copy it back into the inbox")
            yield Problem(message, copy_path(season, entry, lock, club))
        elif club in orders:
            message = _("if only the salt is lost, copy it from the manager's receipt into this file")
            yield Problem(message, salt_path(season, entry, club, orders[club]))
    yield Problem(_("Nothing was changed. Put the inbox back as it was locked, or withdraw the lock."))


def _copy(root: Path, season: str, entry: str, lock: Lock, club: str) -> Order | None:
    path = copy_path(season, entry, lock, club)
    return read_file(root / path, path, Order) if (root / path).is_file() else None


def _opened(root: Path, season: str, entry: str, lock: Lock, salts: Mapping[str, str]) -> Lock:
    if lock.stands:
        lock = replace(lock, salts={club: salts[club] for club in lock.terms.orders if club in salts})
    if lock.terms.is_sealed or lock.stands:
        return _without_withheld(lock)
    # An order that is lost must not stop the league; the site and `verify` say that it was never revealed.
    for club in (club for club in lock.terms.orders if club not in lock.withheld):
        order = _copy(root, season, entry, lock, club)
        salt = None if order is None else kept_salt(root, season, entry, club, order)
        if order is not None and salt and opens(lock.terms, club, salt, order):
            lock = replace(lock, salts=lock.salts | {club: salt}, orders=lock.orders | {club: order})
    return lock


def _without_withheld(lock: Lock) -> Lock:
    """Takes the withheld clubs' orders and salts out.

    With its salt, a lineup could be guessed from its commitment.
    """
    orders = {club: order for club, order in lock.orders.items() if club not in lock.withheld}
    salts = {club: salt for club, salt in lock.salts.items() if club not in lock.withheld}
    return replace(lock, orders=orders, salts=salts)


def _rounds(terms: Iterable[Terms]) -> list[int]:
    return [
        *dict.fromkeys(number for of_lock in terms for number in (of_lock.round, of_lock.missed) if number)
    ]


def _signed(root: Path, lock: Lock, found: Mapping[int, str]) -> Lock:
    terms = lock.terms
    if lock.signature or lock.is_early or not set(_rounds([terms])) <= set(found):
        return lock
    lock = replace(lock, signature=found[terms.round or 0], missed_signature=found.get(terms.missed or 0))
    if lock.stands or not terms.is_sealed:
        return lock
    orders, salts, void = unseal_lock(root, lock)
    return _without_withheld(replace(lock, orders=orders, salts=salts, void=void))


def _unsealed(league: League, due: Due, lock: Lock) -> tuple[Lock, Due]:
    orders, salts, void = unseal_lock(league.root, lock)
    for club in unplayable(league.season, due.entry, due.upcoming, orders, lock.terms.posted):
        del orders[club]
        void[club] = "unplayable"
    opened = {
        club: opened_digest(lock.terms, club, orders[club]) for club in lock.terms.posted if club in orders
    }
    # An order that is here already stays in its file, and is then compared with the lock.
    sent = {club: SentOrder(order, to_yaml(order), None) for club, order in orders.items()} | due.orders
    due = due._replace(orders=dict(sorted(sent.items())), sealed=frozenset())
    return replace(lock, salts=salts, opened=opened, void=dict(sorted(void.items()))), due


def _late_orders(league: League, due: Due, found: Mapping[int, str]) -> NewFiles:
    changes: NewFiles = {}
    for played in league.current.played:
        locks = league.locks.get(played.id, ())
        if not any(lock.owed for lock in locks):
            continue
        revealed = []
        for lock in locks:
            lock, spent = revealing(league, due, played.id, _signed(league.root, lock, found))
            revealed.append(lock)
            changes |= spent
        if tuple(revealed) != locks:
            changes |= lock_changes(league.root, league.season.id, played.id, tuple(revealed))
    return changes


def _late_signatures(league: League, found: Mapping[int, str]) -> NewFiles:
    changes: NewFiles = {}
    for key, view in unsigned(league):
        if view.terms.round in found:
            season, entry = key.split("/")
            locks = tuple(
                _signed(league.root, lock, found) for lock in read_locks(league.root, season, entry)
            )
            changes |= lock_changes(league.root, season, entry, locks)
    return changes


def unseal_text(root: Path, text: str, file: str, typed: Sequence[str]) -> tuple[list[bytes], list[Problem]]:
    """Gives what opens, and why the rest does not. `root` need not hold a league."""
    whole, damaged = envelopes_in(text)
    if not (whole or damaged):
        try:
            box = timelock.without_armour(text)
            number = timelock.round_of(box)
            return [timelock.unseal(box, signatures_for([number], typed, "UTC")[number])], []
        except BadValueError as error:
            return [], [Problem(error.message, file)]

    def named(club: str, entry: str, cause: Message) -> Message:
        whose = f"{club}, {entry}"
        return _("{entry}: {difference}", entry=whose, difference=cause)

    contents, causes, rounds = [], [named(bad.club, bad.entry, bad.cause) for bad in damaged], {}
    for envelope in whole:
        try:
            rounds[envelope] = timelock.round_of(envelope.box)
        except BadValueError as error:
            causes.append(named(envelope.club, envelope.entry, error.message))
    found = signatures_for([*rounds.values()], typed, "UTC", fetch=False) if rounds else {}
    for envelope, number in rounds.items():
        try:
            if number not in found and typed:
                raise BadValueError(_("it needs the signature of round {round}", round=number))
            if number not in found:
                found |= signatures_for([number], (), "UTC")
            contents.append(_order_text(root, envelope, found[number]).encode("utf-8"))
        except BadValueError as error:
            causes.append(named(envelope.club, envelope.entry, error.message))
        except LeagueError as error:
            causes += [problem.message for problem in error.problems]
    return contents, [Problem(cause, file) for cause in at_most(MOST_FAULTS, causes)]


def _order_text(root: Path, envelope: Envelope, signature: str) -> str:
    if (sealing := read_sealing(root)) and not envelope.is_signed(sealing.league):
        raise BadValueError(_("its signature does not fit, so it is forged or from another league"))
    data, league_key = timelock.unseal(envelope.box, signature), read_league_key(root)
    if has_inner_layer(data) and league_key is None:
        raise BadValueError(_("it has an inner layer, which only the league's key opens"))
    text = unpacked(data, league_key)
    if not text.startswith(f"club: {envelope.club}\nfor: {envelope.entry}\n"):
        raise VoidError("foreign")
    return text
