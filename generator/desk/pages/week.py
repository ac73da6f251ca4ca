"""This week, the forum's posts, the check of the league, and the site's preview."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.actions.lock import doubts_before, free_lock
from generator.actions.sync import MUST_SYNC
from generator.checks.check import DIFFERS, check_league
from generator.checks.posts import post_parts, reminder_parts
from generator.checks.status import STEPS, Status, league_status, status_of
from generator.desk.pages.clubs import next_matches
from generator.desk.session import desk, fetch_news, go, run_task
from generator.desk.tasks import Task
from generator.hosting.remote import is_online
from generator.i18n.competitions import entry_title
from generator.i18n.language import date_name
from generator.league import League, open_league, open_verified
from generator.locks.keys import PendingKey, pending_keys, sole_first_keys, waiting_message
from generator.locks.post import lock_lines, lock_text
from generator.locks.readiness import is_due
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, _, problems_of
from generator.orders.cases import awaits_key, is_removable, open_cases, reply_to
from generator.orders.inbox import awaiting_record
from generator.orders.next_entry import before_sealed, due_and_problems
from generator.orders.verdicts import Verdict, what_counts
from generator.proof import beacon
from generator.site.forum_markup import DIALECTS

pages = Blueprint("week", __name__)
USUAL_DIALECT = "bbcode"
COPYING = {"post": _("Copy the forum post"), "reminder": _("Copy the reminder")}


@pages.get("/")
def show() -> str:
    root, now = desk().root, datetime.fromtimestamp(beacon.now(), UTC)
    try:
        league, news = _up_to_date()
        status = league_status(league, now, checks_site=False)  # that would unpack every season
    except LeagueError:
        return render_template("week.html", status=status_of(root, now), steps=STEPS, league=None)
    league = before_sealed(league)
    keys = pending_keys(league)
    values = _next_entry(league, status) | {
        "copying": COPYING,
        "news": news,
        "matches": next_matches(league),
        "keys": keys,
        "asked": [waiting_message(league, key) for key in keys],
        "first_keys": sole_first_keys(keys),
        "cases": _cases(league, keys),
    }
    return render_template(
        "week.html", status=status, steps=STEPS, league=league, is_online=is_online(root), **values
    )


def _up_to_date() -> tuple[League, list[Message]]:
    league = open_league(desk().root)
    news = [line for line in fetch_news(is_due(league)) if line is not MUST_SYNC]  # the status says that
    return open_league(league.root) if news else league, news


def _cases(league: League, keys: list[PendingKey]) -> list[dict[str, Any]]:
    """Gives each open case with its reply, and with the order that could be removed in its favour."""
    shown, with_new_key = [], {pending.club for pending in keys}
    for case in [] if league.differences else open_cases(league):
        entry, removable = case.entry.partition("/")[2], None
        if is_removable(league, case):
            removable = what_counts(league, entry).get(case.club, Verdict()).counting
        # Such a case is shown with the question about its key.
        with_key = case.club in with_new_key and awaits_key(league, case)
        reply = reply_to(league, case)
        shown.append(
            {"case": case, "entry": entry, "reply": reply, "removable": removable, "awaits_key": with_key}
        )
    return shown


def _next_entry(league: League, status: Status) -> dict[str, Any]:
    week, next_ones = status.week, [*awaiting_record(league), *league.unplayed]
    closing = week.closing if week and status.step == "orders" else status.step
    has_doubts = week and closing in ("lock", "play")
    entry = week.entry if week else next((coming.id for coming in next_ones), None)
    held = [lock for lock in league.locks.get(week.entry, ()) if lock.stands] if week else []
    return {
        "entry": f"{league.season.id}/{entry}" if entry else None,
        "deadline": week and week.deadline and date_name(week.deadline, league.file.timezone),
        "closing": closing,
        "doubts": doubts_before(closing, league, due_and_problems(league)[0]) if has_doubts else [],
        "is_locked": bool(week and full_lock(league.locks.get(week.entry, ()))),
        "lock_lines": lock_lines(league),
        "lock_text": [*lock_text(league, held[-1])] if held else [],
        "can_take_back_lock": free_lock(league) is not None,
    }


@pages.get("/posts/<any(post, reminder):kind>")
def latest(kind: str) -> str:
    """Gives the post only when its button is pressed, since it looks at every season."""
    league = _up_to_date()[0].verified()
    texts = (post_parts if kind == "post" else reminder_parts)(league, USUAL_DIALECT)
    return render_template("latest_post.html", label=COPYING[kind], kind=kind, texts=texts)


@pages.get("/posts")
def posts() -> str:
    league, asked = _up_to_date()[0].verified(), request.args
    dialect = asked["format"] if asked.get("format") in DIALECTS else USUAL_DIALECT
    entries = {past.id: entry_title(league.current, past.id) for past in reversed(league.current.played)}
    if league.current.upcoming:
        entries["reminder"] = _("Reminder for the forum")
    entry = asked.get("entry") or next(iter(entries))
    parts = (
        reminder_parts(league, dialect)
        if entry == "reminder"
        else post_parts(league, dialect, entry, scores="no-scores" not in asked)
    )
    return render_template("posts.html", entries=entries, entry=entry, dialect=dialect, texts=parts)


@pages.get("/check")
def check() -> str:
    """Checks the league. It also shows how the records differ, since the desk has no page for `verify`."""
    root = desk().root
    found = check_league(root)
    problems = [problem for problem in found if problem.message != DIFFERS]
    if problems != found:
        differences = [problem for problem in problems_of(open_verified, root) if problem not in problems]
        problems = differences + problems
    return render_template("check.html", problems=problems)


@pages.post("/preview")
def build_preview() -> ResponseReturnValue:
    preview = desk().preview

    def work(task: Task) -> None:
        task.stage = _("Building the site")
        task.problems += preview.renew(task.advance)

    return run_task(_("Preview the site"), work, then=url_for(".preview"), fetches=False)


@pages.get("/preview")
def preview() -> ResponseReturnValue:
    address = desk().preview.address
    return render_template("preview.html", address=address) if address else go(".show")
