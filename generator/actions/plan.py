"""A planned change to a league. It is tried in memory, and written only if all that was played stays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.corrections import apply_corrections, settings_faults
from generator.engine.entry import faults_of
from generator.engine.fixtures import fixture_faults
from generator.i18n.notices import notice_message
from generator.league import League
from generator.model.competition import competition_of, is_replay_date
from generator.model.events import Notice
from generator.model.history import Upcoming
from generator.model.league import CalendarEntry, Entry, planned_rules
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.rules import Rules, changed
from generator.model.state import State
from generator.model.units import deadline_moment
from generator.orders.next_entry import before_unrecorded, season_is_over
from generator.storage.layout import waiting_orders
from generator.storage.places import notice_problem
from generator.storage.transaction import Changes


class Plan(NamedTuple):
    changes: Changes
    entry: str | None = None  # the one whose corrections change
    notes: tuple[Message, ...] = ()  # what the GM should bear in mind
    summary: tuple[Message, ...] = ()  # effects that no replay shows


def merged(first: Plan, second: Plan) -> Plan:
    """Joins two plans, which must not change the same file."""
    notes, summary = first.notes + second.notes, first.summary + second.summary
    return Plan({**first.changes, **second.changes}, first.entry or second.entry, notes, summary)


def tried(league: League, plan: Plan) -> League:
    """Gives the league as it would be. Raises `LeagueError` if it would not load, or change a result."""
    try:
        after = league.with_changes(plan.changes).verified()
        problems = [
            *_changed_results(league, after),
            *_second_draws(league, after),
            *_new_faults(league, after),
        ]
    except LeagueError as error:
        problems = list(error.problems)
    if problems:
        # Their lines are those of texts that the GM never sees.
        causes = (replace(problem, line=None) for problem in problems)
        raise LeagueError(_("Nothing was changed, because the league would then have a problem:"), *causes)
    return replace(after, pushed=league.pushed)


def upcoming_of(league: League) -> Upcoming:
    if league.current.upcoming is None:
        raise LeagueError(season_is_over(league))
    return league.current.upcoming


def unplayed(league: League) -> tuple[Entry, ...]:
    """Gives the entries still to play. Raises `LeagueError` if there is none."""
    upcoming_of(league)
    return league.unplayed


def rounds_of(entries: Sequence[Entry]) -> list[CalendarEntry]:
    """Gives the cup's rounds, without the dates of postponed matches."""
    return [
        entry.calendar
        for entry in entries
        if competition_of(entry.id) == "cup" and not is_replay_date(entry.id)
    ]


def field_of(league: League) -> tuple[str, ...]:
    """Gives the clubs in the cup, if the season has one."""
    return league.current.competition("cup").clubs if rounds_of(league.season.entries) else ()


def reopened(league: League) -> League:
    """Gives the league before its last entry, if all matches of that are awarded.

    Such an entry counts as played, but is open until `play` writes its record.
    """
    played = league.current.played
    is_awarded = bool(played) and played[-1].seed is None and not played[-1].before_books
    return before_unrecorded(league) if is_awarded else league


def refuse_waiting_orders(league: League, entry_id: str) -> None:
    """Checks that no order would be lost if this entry left the calendar."""
    if waiting_orders(league.root, league.season.id, entry_id, is_next=False):
        raise LeagueError(_("orders are waiting for {entry:entry}, and would be lost", entry=entry_id))


def refuse_late_deadline(league: League, day: str | None, deadline: str | None) -> None:
    zone = league.file.timezone
    if day and deadline and deadline_moment(deadline, zone) > deadline_moment(day, zone):
        raise LeagueError(_("the deadline would be after the date"))


def rules_for_next_season(league: League) -> Rules:
    return changed(state_at(league, league.season.entries[-1].id).rules, planned_rules(league.season.file))


def state_at(league: League, entry_id: str) -> State:
    """Gives today's books with all corrections up to that entry. No match in between is rolled."""
    return next((state for entry, state in _states(league) if entry.id == entry_id), league.current.state)


def _changed_results(before: League, after: League) -> Iterator[Problem]:
    """Finds the first played entry that would change, even one that has no record yet."""
    for key, digest in before.history.digests.items():
        if after.history.digests.get(key) != digest:
            yield Problem(_("{entry} is played, and would change", entry=key))
            return


def _second_draws(before: League, after: League) -> Iterator[Problem]:
    """Finds the drawn rounds that would get another seed from an entry that is put before them."""
    typed = {entry.id: entry.matches for entry in after.current.calendar}
    for entry in before.unplayed if before.season.id == after.season.id else ():
        old, new = before.current.fixtures.get(entry.id), after.current.fixtures.get(entry.id)
        if old and old.dice and typed.get(entry.id) == () and (new is None or new.dice != old.dice):
            yield Problem(_("{entry:entry} is drawn, and would be drawn again", entry=entry.id))


def _new_faults(before: League, after: League) -> list[Problem]:
    """Gives the faults that are new, since an old one must not stand in the way of taking back another."""
    found = [*_later_faults(after)]
    known = [(problem.file, problem.message) for problem in _later_faults(before)] if found else []
    return [problem for problem in found if (problem.file, problem.message) not in known]


def _later_faults(league: League) -> Iterator[Problem]:
    """Finds the faults behind the next entry, where the replay stops. They would show only weeks later."""
    for entry, state in _states(league):
        fixtures = league.current.fixtures.get(entry.id)
        faults = (*faults_of(state), *(fixture_faults(entry, fixtures, league.season) if fixtures else ()))
        for fault in faults:
            # A typed correction may name a player who is still to come.
            if fault.code not in ("correction-player-unknown", "ambiguous-player"):
                yield notice_problem(league.root, fault, league.season.id, entry.id)
    for names in settings_faults(rules_for_next_season(league)) if league.season.file.next_season else ():
        yield Problem(notice_message(Notice("settings-conflict", "I.4", args={"settings": names})))


def _states(league: League) -> Iterator[tuple[Entry, State]]:
    """Gives each unplayed entry with the books after its corrections."""
    if league.current.upcoming:
        state = league.current.upcoming.state
        for place, entry in enumerate(unplayed(league)):
            state = apply_corrections(replace(state, events=()), league.season.id, entry) if place else state
            yield entry, state
