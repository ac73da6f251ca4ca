"""`united status`: where the week stands. It tells nothing of what is in an unplayed order."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.checks.site_files import known_site_problems
from generator.checks.statements import statement_lines, statements_in
from generator.engine.foresight import debt_warnings, unmatched_deals
from generator.engine.lineup import order_to_play
from generator.engine.tie_breaks import level_clubs
from generator.hosting.own_files import entry_file, is_game
from generator.hosting.remote import Standing, standing
from generator.i18n.competitions import entry_title
from generator.i18n.language import date_name
from generator.i18n.notices import notice_message
from generator.league import League, open_league
from generator.locks.keys import case_lines
from generator.locks.post import lock_lines
from generator.locks.readiness import is_locked_elsewhere, left_out, lock_warnings
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, Option, Problem, Step, _, ngettext, problems_of
from generator.model.units import deadline_moment
from generator.orders.filing import squad_problems
from generator.orders.inbox import awaiting_record, does_without_records, unfiled_orders
from generator.orders.journal import read_journal
from generator.orders.next_entry import (
    Due,
    before_sealed,
    due_and_problems,
    misplaced_problems,
    refuse_unfiled_orders,
)
from generator.orders.placement import try_order
from generator.orders.receipts import next_step
from generator.orders.verdicts import what_counts
from generator.proof import beacon
from generator.stats.ledgers import latest_state
from generator.storage import layout
from generator.storage.layout import YAML_SUFFIXES, children, entry_folder

STAND_INS = {
    "standing": _("{club}: its standing order is played"),
    "last": _("{club}: its last starters play, with effort 0"),
    "none": _("{club}: the rules pick its eleven, with effort 0"),
    "computer": _("{club}: the computer writes its order"),
    "preseason": _("{club}: talents without a bribe, no bids"),
    "winter": _("{club}: no training, no bids"),
    "summer": _("{club}: no training; contracts that run out are extended"),
}
IS_BEHIND = _("The repository has changes that this folder lacks.")
ALL_PAGES = _("Have you pasted every page of the thread since the deadline? A page may hold only ten posts.")
ANSWER = _("For the replies to these managers, and to put a case away: {step}", step=Step("orders cases"))
PUSH = "git push"


class WeekStep(NamedTuple):
    command: Step
    label: Message


STEPS = {
    "orders": WeekStep(Step("orders add", argument="FILE"), _("Take in orders")),
    "lock": WeekStep(Step("lock"), _("Lock the orders")),
    "wait": WeekStep(Step("play"), _("Wait for the beacon's round")),
    "play": WeekStep(Step("play"), _("Play the next entry")),
    "publish": WeekStep(Step("publish"), _("Publish")),
    "sync": WeekStep(Step("sync"), _("Fetch what is new from the repository")),
    "season": WeekStep(Step("season next"), _("Open the next season")),
    "squads": WeekStep(Step("import squads", argument="FILE"), _("Import the squads")),
    "pairings": WeekStep(Step("gm pairings"), _("Set the pairings")),
    "sealing": WeekStep(Step("gm sealing", (Option("state", "on"),)), _("Make the league's key")),
    "withdraw": WeekStep(Step("lock", (Option("withdraw", "REASON"),)), _("Withdraw the lock")),
    "check": WeekStep(Step("check"), _("Show what must be mended")),
    "verify": WeekStep(Step("verify"), _("Show how the records differ")),
}


def senders(due: Due) -> list[str]:
    missing = due.missing
    return [club for club in due.clubs if club not in missing]


def awaited(due: Due, problems: Iterable[Problem]) -> list[str]:
    """Gives the clubs whose manager has still to send an order."""
    clubs = due.upcoming.state.clubs
    return [club for club in _silent(due, problems) if not clubs[club].is_computer]


def names_by_id(due: Due, clubs: Iterable[str]) -> dict[str, str]:
    return {club: due.upcoming.state.clubs[club].name for club in clubs}


def listed(due: Due, clubs: Iterable[str]) -> str:
    return ", ".join(names_by_id(due, clubs).values())


def sender_lines(due: Due, problems: list[Problem]) -> Iterator[Message]:
    sent = senders(due)
    yield _(
        "Sent ({count} of {total}): {clubs}",
        count=len(sent),
        total=len(due.clubs),
        clubs=listed(due, sent) or "–",
    )
    if silent := _silent(due, problems):
        yield _("Not sent:")
        yield from (_stand_in(due, club) for club in silent)
    bare = [club for club in sent if club in due.orders and due.orders[club].order.lineup is None]
    if bare and due.upcoming.stage.form != "break":
        yield _("Sent without a lineup:")
        yield from (_stand_in(due, club) for club in bare)


def _silent(due: Due, problems: Iterable[Problem]) -> list[str]:
    unreadable = {PurePosixPath(problem.file or "").stem.lower() for problem in problems}
    return [club for club in due.missing if club not in unreadable]


def _stand_in(due: Due, club_id: str) -> Message:
    club, stage = due.upcoming.state.clubs[club_id], due.upcoming.stage
    source: str = stage.competition if stage.form == "break" else order_to_play(club, None)[1]
    words = STAND_INS["computer" if club.is_computer and club_id not in due.orders else source]
    return Message("  {words}", {"words": Message(words.text, {"club": club.name})})


def missed_lines(league: League) -> list[Message]:
    """Names the clubs that have missed orders, the longest run first."""
    clubs, lines = latest_state(league.current).clubs, []
    by_run = sorted(league.missed.items(), key=lambda item: (-item[1].in_a_row, -item[1].in_season))
    for club, missed in by_run:
        if missed.in_a_row or missed.in_season:
            name = f"{clubs[club].name} ({missed.manager})" if missed.manager else clubs[club].name
            counts = _(
                "{in_a_row} in a row, {in_season} of {expected} this season",
                in_a_row=missed.in_a_row,
                in_season=missed.in_season,
                expected=missed.expected,
            )
            lines.append(Message("  {club}: {counts}", {"club": name, "counts": counts}))
    return [_("Missed orders:"), *lines] if lines else []


def market_warnings(league: League, due: Due) -> list[Message]:
    """Warns of deals and debts.

    It leaves out the computer's new orders, so it is the same before and after.
    """
    orders = {club: sent.order for club, sent in due.orders.items() if sent.path}
    notices = *unmatched_deals(due.upcoming, orders), *debt_warnings(league.season, league.current, orders)
    return [*map(notice_message, notices)]


def closing_doubts(league: League, due: Due) -> list[Message]:
    """Gives what speaks against taking no more orders for the entry."""
    doubts = []
    deadline, zone = due.entry.calendar.deadline, league.file.timezone
    if deadline is not None and beacon.now() < deadline_moment(deadline, zone).timestamp():
        when = date_name(deadline, zone)
        doubts.append(
            _("The deadline of {entry:entry} is still to come: {when}", entry=due.entry.id, when=when)
        )
    if missing := awaited(due, ()):
        doubts.append(_("No order from: {clubs}", clubs=listed(due, missing)))
    if league.current.proof.seals and deadline is not None:
        doubts.append(ALL_PAGES)
    if due.upcoming.stage.form == "break":
        doubts += market_warnings(league, due)
    return [*doubts, IS_BEHIND] if standing(league.root).must_sync else doubts


def play_doubts(league: League, due: Due) -> list[Message]:
    doubts = [*(problem.message for problem in left_out(league, due)), *closing_doubts(league, due)]
    if league.current.proof.has_locked:
        doubts.append(_("No lock stands for this entry, so the site will mark it as unproven."))
    return doubts


class Week(NamedTuple):
    season: str
    entry: str
    deadline: str | None
    is_past_deadline: bool
    sent: dict[str, str]  # the clubs' names by id
    awaited: dict[str, str]
    closing: str  # the step that goes on without those awaited
    title: Message  # the entry in words, with its competition


class Status(NamedTuple):
    lines: list[Message]
    command: Step | str  # to run next; a text is a command of git
    is_broken: bool = False
    step: str = "check"
    week: Week | None = None
    warnings: Sequence[Message] = ()  # they are among the lines too
    unpublished: Sequence[str] = ()  # the league's files that the remote lacks

    def leading_to(self, step: str, *warnings: Message) -> "Status":
        lines, all_warnings = [*self.lines, *warnings], [*self.warnings, *warnings]
        return self._replace(lines=lines, command=STEPS[step].command, step=step, warnings=all_warnings)


def status_of(root: Path, now: datetime) -> Status:
    try:
        return league_status(open_league(root), now)
    except LeagueError as error:
        status = broken_status(error.problems)
    return status.leading_to("sync", IS_BEHIND) if standing(root).must_sync else status


def league_status(league: League, now: datetime, checks_site: bool = True) -> Status:
    """Works out the next step.

    Checking the site takes long in an old league, and `publish` does it in any case.
    """
    git, opened = standing(league.root), league
    league = league if league.differences else before_sealed(league)
    status = _differing(git) if league.differences else _week(league, now, league is not opened)
    cases = [] if league.differences else case_lines(league)
    status = status._replace(
        lines=[*status.lines, *cases, *([ANSWER] if cases else [])], unpublished=git.unpublished
    )
    if git.must_sync:
        return status.leading_to("sync", IS_BEHIND)
    if git.is_pushed and not league.differences and (deleted := _deleted_entries(league, git)):
        return Status([], "", True, unpublished=git.unpublished).leading_to("sync", *deleted)
    seeded = [entry.id for entry in awaiting_record(league) if entry.matchday.seed is not None]
    is_news = git.must_publish or (git.is_pushed and bool(seeded))
    if (
        not is_news
        or status.is_broken
        or problems_of(partial(refuse_unfiled_orders, awarded_too=True), opened)
    ):
        return status
    if checks_site and (refused := [problem for problem in known_site_problems(league) if problem.fatal]):
        return status.leading_to("check", *map(_with_file, refused))
    unread = statement_lines(statements_in(league, git.unpublished))
    if not seeded:
        return status.leading_to("publish", _("The latest changes are not published yet."), *unread)
    advice = _(
        "{entry:entry} has its seed. Commit it and push, or run: {step}",
        entry=seeded[-1],
        step=Step("publish"),
    )
    return status.leading_to("publish", advice, *unread)._replace(command=PUSH)


def broken_status(problems: Iterable[Problem]) -> Status:
    """Gives the status of a league that cannot be read.

    The problems themselves may quote an order, so only their files are named.
    """
    return Status([], "", True).leading_to("check", _("The league cannot be read."), *_to_mend(problems))


def _differing(git: Standing) -> Status:
    status = Status([], "", True).leading_to("verify", _("The records differ from the replay."))
    if not (git.is_pushed and any(map(is_game, git.unpublished))):
        return status
    return status.leading_to(
        "sync",
        _(
            "{step} shows how; {other_step} takes back what does not fit.",
            step=Step("verify"),
            other_step=Step("sync"),
        ),
    )


def _deleted_entries(league: League, git: Standing) -> list[Message]:
    """Names the published entries that are gone from this folder, and so would seem to be still to play."""
    lines = []
    for path in git.unpublished:
        file = entry_file(path)
        is_gone = not (league.root / path).exists()
        if file and file.kind == "results" and is_gone and file.key not in league.history.digests:
            message = _(
                "{entry} is published, but was deleted here. Its results stand; bring it back with: {step}",
                entry=file.key,
                step=Step("sync"),
            )
            lines.append(message)
    return lines


def _week(league: League, now: datetime, is_reopened: bool) -> Status:
    goes_on = does_without_records(league) and league.current.upcoming and not any(unfiled_orders(league))
    if awaiting_record(league) and not goes_on and not is_reopened:
        lines = [_("{entry:entry} has no record yet.", entry=league.current.played[-1].id)]
        problems = *problems_of(refuse_unfiled_orders, league), *misplaced_problems(league, None)
        return Status(lines, "").leading_to("play", *map(_with_file, problems), *_open_tie(league))
    if league.current.upcoming is None:
        lines = [_("Season {season} is over.", season=league.season.id), *missed_lines(league)]
        if squad_problems(league):
            lines.append(
                _(
                    "If the next was played by hand: {step}",
                    step=Step("import results", (Option("season", "ID"),), argument=_("FILE")),
                )
            )
        misplaced = map(_with_file, misplaced_problems(league, None))
        return Status(lines, "").leading_to("season", *misplaced, *_open_tie(league))
    due, unreadable = due_and_problems(league)
    deadline = due.entry.calendar.deadline
    week = Week(
        league.season.id,
        due.entry.id,
        deadline,
        deadline is not None and now > deadline_moment(deadline, league.file.timezone),
        names_by_id(due, senders(due)),
        names_by_id(due, awaited(due, unreadable)),
        "lock" if next_step(league) == Step("lock") else "play",
        entry_title(league.current, due.entry.id),
    )
    lines = [
        _("Next: {title} ({season}/{entry})", title=week.title, entry=week.entry, season=week.season),
        _deadline(league, week),
        *sender_lines(due, unreadable),
        *_later_orders(league, due),
        *missed_lines(league),
        *lock_lines(league),
    ]
    return _with_step(Status(lines, "", week=week), league, due, week, unreadable)


def _with_step(status: Status, league: League, due: Due, week: Week, unreadable: list[Problem]) -> Status:
    trials = {club: try_order(league, due.entry, club, sent.order) for club, sent in due.orders.items()}
    unplayable = [club for club, trial in trials.items() if any(notice.fatal for notice in trial.notices)]
    illegal = [club for club, trial in trials.items() if trial.repairs and club not in unplayable]
    broken = [*unreadable, *(Problem(Message(""), due.orders[club].path) for club in unplayable)]
    misplaced, of_locks = misplaced_problems(league, due), lock_warnings(league)
    warnings = [*_warnings(league, due, illegal), *_to_mend(broken), *map(_with_file, misplaced + of_locks)]
    if broken or any(problem.fatal for problem in misplaced):
        return status._replace(is_broken=True).leading_to("check", *warnings)
    if any(problem.fatal for problem in of_locks):
        has_lock = any(lock.stands for lock in league.locks.get(week.entry, ()))
        step = "sync" if is_locked_elsewhere(league) else "withdraw" if has_lock else "sealing"
        return status.leading_to(step, *warnings)
    if squads := squad_problems(league):
        return status.leading_to("squads", *warnings, *(problem.message for problem in squads))
    if faults := due.upcoming.faults:  # an undrawn round; any other fault stops the loader
        return status.leading_to("pairings", *warnings, *map(notice_message, faults))
    if lock := full_lock(league.locks.get(week.entry, ())):
        return status.leading_to("play" if beacon.is_out(lock.terms.round or 0) else "wait", *warnings)
    if _goes_by_push(league, due, week):
        advice = _(
            "To go on by git, add the orders to {folder}/orders/, then a line “seed: …” to "
            "{folder}/matchday.yaml, and commit. To go on here instead: {step}",
            step=Step("orders add", argument=_("FILE")),
            folder=entry_folder(week.season, week.entry),
        )
        is_open = week.awaited and not week.is_past_deadline
        status = status.leading_to("orders" if is_open else week.closing, *warnings)
        return status._replace(lines=[*status.lines, advice], command=PUSH)
    if _lacks_thread(league, due, week):
        advice = _("Paste every page of the thread. To go on without that: {step}", step=Step("lock"))
        return status.leading_to("orders", *warnings)._replace(lines=[*status.lines, *warnings, advice])
    if not week.awaited or (week.is_past_deadline and (week.sent or week.closing == "play")):
        return status.leading_to(week.closing, *warnings)
    status = status.leading_to("orders", *warnings)
    hint = _(
        "To remind them: {step}. To go on without them: {other_step}",
        other_step=STEPS[week.closing].command,
        step=Step("post", (Option("reminder"),)),
    )
    return status._replace(lines=[*status.lines, hint])


def _lacks_thread(league: League, due: Due, week: Week) -> bool:
    """Tells whether the deadline has passed, and the forum may hold sealed orders that were not taken in
    since.
    """
    if not (league.current.proof.seals and week.deadline and week.is_past_deadline):
        return False
    deadline = deadline_moment(week.deadline, league.file.timezone).timestamp()
    is_pasted = read_journal(league.root).pasted >= deadline * 1000
    all_typed = due.clubs and not week.awaited and not due.sealed
    return week.closing == "lock" and not is_pasted and not all_typed


def _goes_by_push(league: League, due: Due, week: Week) -> bool:
    """Tells whether the GM played the last entry by its seed alone, and has not turned to the inbox since."""
    last = next(reversed(league.history.digests), None)
    uses_inbox = due.sealed or any(sent.in_inbox for sent in due.orders.values())
    return last in league.unrecorded and week.closing == "play" and not uses_inbox


def _warnings(league: League, due: Due, illegal: list[str]) -> Iterator[Message]:
    if missing := len(league.unrecorded.keys() - league.pushed):
        yield ngettext("{n} played entry has no record.", "{n} played entries have no record.", missing)
    if illegal:
        yield _("Breaks a rule and will be repaired: {clubs}", clubs=listed(due, illegal))
    yield from market_warnings(league, due)
    yield from _open_tie(league)
    for file in children(league.root, layout.INBOX):
        if file.is_file() and not file.name.lower().endswith(YAML_SUFFIXES):
            path = f"{layout.INBOX}/{file.name}"
            yield _("Not taken in yet: {file}", file=path)


def _open_tie(league: League) -> Iterator[Message]:
    """Asks for the lot between level clubs while it can be entered, which the next roll of the dice ends."""
    season = league.current
    if (level := level_clubs(season)) and season.played[-1].seed is None:
        yield _(
            "These clubs share a rank in the final table: {clubs}. Enter the lot before you go on: {step}",
            clubs=", ".join(season.state.clubs[club].name for club in level),
            step=Step("gm tie-break"),
        )


def _later_orders(league: League, due: Due) -> Iterator[Message]:
    for entry in league.unplayed[1:]:
        if clubs := [club for club, verdict in what_counts(league, entry.id).items() if verdict.counting]:
            yield _("Already in for {entry:entry}: {clubs}", entry=entry.id, clubs=listed(due, clubs))


def _deadline(league: League, week: Week) -> Message:
    if week.deadline is None:
        return _("No deadline is set.")
    when = date_name(week.deadline, league.file.timezone)
    return (
        _("Deadline: {when} (passed)", when=when)
        if week.is_past_deadline
        else _("Deadline: {when}", when=when)
    )


def _to_mend(problems: Iterable[Problem]) -> list[Message]:
    files = dict.fromkeys(problem.file for problem in problems if problem.file)
    return [_("Must be mended before play: {file}", file=file) for file in files]


def _with_file(problem: Problem) -> Message:
    cause = problem.message
    return Message("{file}: {cause}", {"file": problem.file, "cause": cause}) if problem.file else cause
