"""The orders that need the GM's answer, because they will not be played as their managers expect.

A case stays in `status` and on the desk until the GM has dealt with it, also after its entry is played.
No case tells anything of what is in an order.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from zoneinfo import ZoneInfo

from generator.i18n.language import date_name
from generator.league import League, open_league
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, _
from generator.orders.inbox import closed_by_awards, club_name, orders_for, stored_files
from generator.orders.journal import Case, Journal, Moment, Reason, order_id, read_journal
from generator.orders.next_entry import before_sealed
from generator.orders.verdicts import Verdict, what_counts
from generator.storage.scalars import shortened
from generator.storage.text import read_text
from generator.storage.transaction import commit, exclusive

SEND_AGAIN = _("Please send it again.")
SEND_LINEUP = _("Please send a lineup for your next match.")
NOTHING_TO_DO = _("Please tell me if that is not what you meant.")
# For each reason: what has become of the order, and what its manager should do while the entry is open.
WORDS: dict[Reason, tuple[Message, Message]] = {
    "typed-is-newer": (_("it is sealed, and a typed order that came later counts instead"), NOTHING_TO_DO),
    "sealed-is-newer": (_("it is typed, and a sealed order that came later counts instead"), NOTHING_TO_DO),
    "new-manager": (_("it has lapsed, since the club has a new manager"), NOTHING_TO_DO),
    "other-key": (
        _("it does not count, since its key is not the club's"),
        _("Please confirm the code of your key."),
    ),
    "other-round": (_("it does not count, since it is sealed to another deadline"), SEND_AGAIN),
    "readable": (
        _("it does not count, since a withdrawn lock makes it readable before the new deadline's round"),
        SEND_AGAIN,
    ),
    "closed": (_("it does not count, since the entry was locked or played without it"), NOTHING_TO_DO),
    "overtaken": (_("it does not count, since the league was changed elsewhere meanwhile"), SEND_AGAIN),
    "damaged": (_("it does not count, since its text is cut short or damaged"), SEND_AGAIN),
    "forged": (_("it does not count, since its signature does not fit"), SEND_AGAIN),
    "late": (_("it came after the deadline, and counts unless the GM removes it"), NOTHING_TO_DO),
    "unclear": (
        _("it is not stored, since its message is not clear"),
        _("Please send it again with the order form."),
    ),
    "void": (_("it counted as none, since what it opened to could not be played"), NOTHING_TO_DO),
    "no-match": (_("its lineup is not played, since the club had no match to roll"), NOTHING_TO_DO),
    "lineup-readable": (
        _("its lineup is not played, and is not kept for another date, since the round makes it readable"),
        SEND_LINEUP,
    ),
    "lineup-replaced": (
        _("its lineup does not become the standing order, since the next match has an order of its own"),
        _("If you want a standing order, please send one with a later match."),
    ),
}
ABOUT_LINEUPS = ("lineup-readable", "lineup-replaced")
REMOVABLE = ("typed-is-newer", "sealed-is-newer", "late")  # another order counts if that one is removed


def open_cases(league: League) -> list[Case]:
    league, journal = before_sealed(league), read_journal(league.root)
    verdicts = {f"{league.season.id}/{entry.id}": what_counts(league, entry.id) for entry in league.unplayed}
    found = [case for case in journal.cases if not _is_mended(league, case, verdicts.get(case.entry, {}))]
    found += [*_of_played_locks(league), *_of_awarded_entries(league, journal)]
    for key, by_club in verdicts.items():
        found += cases_in(key, by_club)
    return [case for case in dict.fromkeys(found) if case.code not in journal.done]


def cases_in(key: str, verdicts: Mapping[str, Verdict]) -> Iterator[Case]:
    for club, (counting, passed, is_late) in verdicts.items():
        if counting and is_late:
            yield Case(key, club, "late", counting.id, counting.moment)
        for sent, reason in passed:
            if reason != "older":
                yield Case(key, club, reason, sent.id, sent.moment)


def keep_cases(league: League, entry_id: str, journal: Journal) -> None:
    """Writes the entry's cases into the journal, before locking or playing clears its orders away."""
    key, verdicts = f"{league.season.id}/{entry_id}", what_counts(league, entry_id)
    journal.cases = [
        case for case in journal.cases if case.entry != key or not _is_mended(league, case, verdicts)
    ]
    for case in cases_in(key, verdicts):
        journal.add(case)


def mark_done(root: Path, codes: Sequence[str] | None) -> int:
    """Puts those cases away, or all of them. Gives how many they were."""
    with exclusive(root):
        journal, known = read_journal(root), [case.code for case in open_cases(open_league(root))]
        chosen = known if codes is None else [*dict.fromkeys(code.strip().lower() for code in codes)]
        for code in chosen:
            if code not in known:
                raise LeagueError(_("no open case has the code {code}", code=shortened(code)))
        journal.done += chosen
        journal.cases = [case for case in journal.cases if case.code not in chosen]
        commit(root, "orders done", journal.changes(root))
    return len(chosen)


def case_line(league: League, case: Case) -> Message:
    return _(
        "The order of {club} for {entry:entry}{when}: {fate}.",
        club=club_name(league, case.club),
        entry=case.entry.partition("/")[2],
        when=_when(league, case),
        fate=WORDS[case.reason][0],
    )


def reply_to(league: League, case: Case) -> list[Message]:
    """Gives the reply for the manager."""
    is_asked = case.reason in ABOUT_LINEUPS or is_open(league, case.entry)
    return [case_line(league, case), *([WORDS[case.reason][1]] if is_asked else [])]


def is_open(league: League, key: str) -> bool:
    """Tells whether that "season/entry" still takes orders."""
    season, entry_id = key.split("/")
    is_unplayed = season == league.season.id and any(entry.id == entry_id for entry in league.unplayed)
    return is_unplayed and full_lock(league.locks.get(entry_id, ())) is None


def is_removable(league: League, case: Case) -> bool:
    """Tells whether the GM can still settle the case by removing the order that counts now."""
    return case.reason in REMOVABLE and is_open(league, case.entry)


def awaits_key(league: League, case: Case) -> bool:
    """Tells whether the GM can still settle the case by accepting its order's key."""
    return case.reason == "other-key" and is_open(league, case.entry)


def _is_mended(league: League, case: Case, verdicts: Mapping[str, Verdict]) -> bool:
    """Tells whether the entry is open, and has the order itself or a later one.

    Then its verdict says it all.
    """
    verdict = verdicts.get(case.club)
    if verdict is None or not is_open(league, case.entry):
        return False
    orders = [sent for sent, _reason in verdict.passed] + ([verdict.counting] if verdict.counting else [])
    for sent in orders:
        is_later = case.sent and sent.moment.is_exact and sent.moment.milliseconds >= case.sent.milliseconds
        if sent.id == case.order or is_later:
            return True
    return False


def _of_played_locks(league: League) -> Iterator[Case]:
    """Gives the cases that opening a sealed lock brought to light, perhaps in a workflow."""
    for played in league.current.played:
        lock = full_lock(league.locks.get(played.id, ()))
        if lock and lock.terms.is_sealed:
            key = lock.terms.entry
            yield from (Case(key, club, "void", lock.digest) for club in lock.void)
            yield from (Case(key, club, "lineup-readable", lock.digest) for club in lock.withheld)


def _of_awarded_entries(league: League, journal: Journal) -> Iterator[Case]:
    """Gives the sealed and the typed orders that awards have passed over."""
    for entry_id in closed_by_awards(league):
        key = f"{league.season.id}/{entry_id}"
        stored = sorted(filter(None, stored_files(league, entry_id).values()), key=attrgetter("counter"))
        for club, newest in {envelope.club: envelope for envelope in stored}.items():
            yield Case(key, club, "closed", order_id(key, club, newest.fingerprint), Moment(newest.counter))
        for club, path in orders_for(league, entry_id, []).items():
            name = order_id(key, club, read_text(league.root / path, path))
            yield Case(key, club, "closed", name, journal.sent.get(name))


def _when(league: League, case: Case) -> Message | str:
    if case.sent is None:
        return ""
    zone = league.file.timezone
    moment = datetime.fromtimestamp(case.sent.milliseconds / 1000, ZoneInfo(zone))
    when = date_name(moment.isoformat(timespec="minutes"), zone, "medium")
    return _(" (sent {when})", when=when) if case.sent.is_exact else _(" (taken in {when})", when=when)
