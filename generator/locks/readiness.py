"""Whether the next entry can be locked or played here, and the way on if not. It needs no network."""

from collections.abc import Iterator
from pathlib import Path

from generator.league import League
from generator.locks import keys
from generator.locks.ciphertexts import NO_LEAGUE_KEY, lacks_league_key
from generator.locks.opening import refuse_other_orders
from generator.model.lock import Lock, full_lock
from generator.model.message import LeagueError, Option, Problem, Step, _
from generator.orders import inbox
from generator.orders.cases import case_line, open_cases
from generator.orders.next_entry import Due, due_and_problems
from generator.orders.verdicts import typed_orders
from generator.proof import beacon
from generator.proof.locks import copy_path, lock_path, made_here_path
from generator.proof.sealing import league_key_for
from generator.storage import git, layout


def is_due(league: League) -> bool:
    """Tells whether the next entry is locked, its round is out, and this copy has its orders."""
    lock = full_lock(league.next_locks)
    if lock is None or not beacon.is_out(lock.terms.round or 0):
        return False
    return not _without_secrets(league)


def is_pushed(league: League, lock: Lock) -> bool:
    path = layout.existing(league.root, lock_path(*lock.terms.entry.split("/")))
    return git.ever_had(league.root, "--remotes", f"-S{lock.digest}", "--", path)


def is_locked_elsewhere(league: League) -> bool:
    """Tells whether the next entry's lock is another computer's, which alone has its orders."""
    return bool(league.unplayed) and any(
        is_pushed(league, lock) and not (league.root / made_here_path(lock)).exists()
        for lock in _without_secrets(league)
    )


def lock_warnings(league: League) -> list[Problem]:
    """Gives the next entry's problems with locks, as fatal where `play` or `lock` would refuse."""
    if league.current.upcoming is None:
        return []
    entry, seals = league.unplayed[0].id, league.current.proof.seals
    found = _lock_faults(league)
    if seals and not full_lock(league.locks.get(entry, ())):
        found += _damaged_files(league, entry)
        found += [NO_LEAGUE_KEY] if lacks_league_key(league) else []
        number = inbox.sealing_round(league.current, entry, league.file.timezone)
        if number and beacon.is_out(number):
            message = _(
                "The round of {entry:entry} is out, so its sealed orders can be read. Take them in, and "
                "run: {step}",
                entry=entry,
                step=Step("lock", (Option("late"),)),
            )
            found.append(Problem(message, fatal=False))
    return found


def left_out(league: League, due: Due) -> list[Problem]:
    """Gives what the GM must see before he locks: the open cases of the entry, and damaged files."""
    key = f"{league.season.id}/{due.entry.id}"
    cases = [case for case in open_cases(league) if case.entry == key]
    messages = [case_line(league, case) for case in cases if case.reason not in ("other-key", "new-manager")]
    for pending in keys.pending_keys(league):
        messages += [keys.waiting_message(league, pending)] if due.entry.id in pending.entries else []
    return [*(Problem(message, fatal=False) for message in messages), *_damaged_files(league, due.entry.id)]


def _damaged_files(league: League, entry_id: str) -> Iterator[Problem]:
    message = _("this sealed order is damaged; delete it, and paste the thread again")
    for path, envelope in inbox.stored_files(league, entry_id).items():
        if envelope is None:
            yield Problem(message, path, fatal=False)


def _without_secrets(league: League) -> list[Lock]:
    """Gives the next entry's locks that stand, and of whose orders this computer has no trace."""
    entry = league.unplayed[0].id
    locks = league.locks.get(entry, ())
    if (full := full_lock(locks)) and full.terms.is_sealed:
        return []
    found = []
    for lock in locks:
        if lock.stands and lock.terms.orders and not lock.salts:
            copies = [
                league.root / copy_path(league.season.id, entry, lock, club) for club in lock.terms.orders
            ]
            if not any(map(Path.exists, copies)) and typed_orders(league, entry).keys().isdisjoint(
                lock.terms.orders
            ):
                found.append(lock)
    return found


def absent_orders(league: League) -> list[Problem]:
    """Says if this computer lacks the orders of the next entry's lock. That is no fault of the league."""
    if not league.unplayed:
        return []
    entry = league.unplayed[0].id
    if is_locked_elsewhere(league):
        message = _(
            "{entry:entry} was locked on another computer, which has its orders. Play and publish it "
            "there, then run {step} here. Only if that computer is lost: {other_step}",
            entry=entry,
            step=Step("sync"),
            other_step=Step("lock", (Option("withdraw", _("REASON")),)),
        )
        return [Problem(message, lock_path(league.season.id, entry))]
    if _without_secrets(league):
        message = _(
            "the locked orders and their salts are not in this folder's inbox, so {entry:entry} cannot "
            "be played here. Play it on the computer that locked it, or copy the folder inbox from "
            "there or from a backup. If they are lost, run {step}, and take the orders in again",
            entry=entry,
            step=Step("lock", (Option("withdraw", _("REASON")),)),
        )
        return [Problem(message, lock_path(league.season.id, entry))]
    return []


def _lock_faults(league: League) -> list[Problem]:
    locks = league.next_locks
    if not any(lock.stands for lock in locks):
        return []
    if absent := absent_orders(league):
        return absent
    lock = full_lock(locks)
    try:
        league_key_for(league.root, lock.terms.recipient if lock else None)
        refuse_other_orders(league, due_and_problems(league)[0], locks)
    except LeagueError as error:
        return list(error.problems)
    return []
