"""This week, the forum's posts, the check of the league, and the site's preview."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.desk.at_hand import desk, go, run_task
from generator.desk.tasks import Task
from generator.i18n.competition_names import entry_title
from generator.i18n.language import date_name
from generator.league.lock_wording import lock_text
from generator.league.opened import League, open_league, open_verified
from generator.model.lock import full_lock
from generator.model.message import _
from generator.model.problem import LeagueError
from generator.office.check import check_league
from generator.office.hosting.remote import standing
from generator.office.week.closing import doubts_before
from generator.office.week.posting import post_parts, reminder_parts
from generator.office.week.status import Status, league_status, status_of
from generator.office.week.steps import STEPS
from generator.orders.claims import awaiting_record
from generator.orders.due import due_and_problems
from generator.orders.locked import lock_lines
from generator.orders.sealed.keys import pending_keys, sole_first_keys
from generator.publish.forum.dialects import DIALECTS

pages = Blueprint("week", __name__)
USUAL_DIALECT = "bbcode"
COPYING = {"post": _("Copy the forum post"), "reminder": _("Copy the reminder")}


@pages.get("/")
def show() -> str:
    root, now = desk().root, datetime.now(UTC)
    try:
        league = open_league(root)
        status = league_status(league, now, checks_site=False)  # that would unpack every season
    except LeagueError:
        return render_template("week.html", status=status_of(root, now), steps=STEPS, league=None)
    values = _next_entry(league, status) | {"copying": COPYING}
    return render_template(
        "week.html", status=status, steps=STEPS, league=league, is_online=standing(root).is_pushed, **values
    )


def _next_entry(league: League, status: Status) -> dict[str, Any]:
    week, next_ones = status.week, [*awaiting_record(league), *league.unplayed]
    closing = week.closing if week and status.step == "orders" else status.step
    has_doubts = week and closing in ("lock", "play")
    keys = pending_keys(league)
    held = [lock for lock in league.locks.get(week.entry, ()) if lock.stands] if week else []
    return {
        "entry": next((f"{league.season.id}/{each.id}" for each in next_ones if not week), None)
        or (week and f"{week.season}/{week.entry}"),
        "deadline": week and week.deadline and date_name(week.deadline, league.file.timezone),
        "closing": closing,
        "doubts": doubts_before(closing, league, due_and_problems(league)[0]) if has_doubts else [],
        "is_locked": bool(week and full_lock(league.locks.get(week.entry, ()))),
        "lock_lines": lock_lines(league),
        "lock_text": [*lock_text(league, held[-1])] if held else [],
        "keys": keys,
        "first_keys": sole_first_keys(keys),
    }


@pages.get("/posts/<any(post, reminder):kind>")
def latest(kind: str) -> str:
    """Fetched only when its button is pressed, since a post looks at every season."""
    league = open_verified(desk().root)
    texts = (post_parts if kind == "post" else reminder_parts)(league, USUAL_DIALECT)
    return render_template("latest_post.html", label=COPYING[kind], kind=kind, texts=texts)


@pages.get("/posts")
def posts() -> str:
    league, asked = open_verified(desk().root), request.args
    dialect = asked["format"] if asked.get("format") in DIALECTS else USUAL_DIALECT
    entries = {each.id: entry_title(league.current, each.id) for each in reversed(league.current.played)}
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
    return render_template("check.html", problems=check_league(desk().root))


@pages.post("/preview")
def build_preview() -> ResponseReturnValue:
    preview = desk().preview

    def work(task: Task) -> None:
        task.stage = _("Building the site")
        task.problems += preview.renew()

    return run_task(_("Preview the site"), work, then=url_for(".preview"), fetches=False)


@pages.get("/preview")
def preview() -> ResponseReturnValue:
    listener = desk().preview.listener
    return render_template("preview.html", address=listener.address) if listener else go(".show")
