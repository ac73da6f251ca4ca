"""The steps of a week: lock, play, publish and sync; and the rare ones beside them."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.actions.lock import (
    WHEN_REVEALED,
    Locking,
    Revealing,
    Withdrawing,
    as_seen,
    doubts_before,
    free_lock,
)
from generator.actions.operation import Outcome
from generator.actions.play import Playing
from generator.actions.publish import Publishing
from generator.actions.sync import Syncing
from generator.actions.undo import Undoing, undo_effect, undo_target
from generator.actions.upgrade import Upgrading
from generator.checks.status import names_by_id
from generator.desk.forms import from_form
from generator.desk.session import desk, go, run_task
from generator.desk.tasks import Copy, Task
from generator.hosting import remote as remotes
from generator.hosting import taken_back
from generator.i18n.competitions import entry_title
from generator.league import open_league
from generator.locks.post import lock_text
from generator.model.message import Message, _
from generator.orders.next_entry import before_sealed, due_and_problems
from generator.storage import git

pages = Blueprint("steps", __name__)
SIGN_IN = _("If a window opens and asks you to sign in, do so there. The desk waits for two minutes.")


@pages.post("/play")
def play() -> ResponseReturnValue:
    root, entry, playing = desk().root, request.form["entry"], from_form(Playing)
    confirm = as_seen("play", request.form.getlist("seen"))

    def work(task: Task) -> None:
        if task.lines and entry in open_league(root).history.digests:
            return  # the workflow has played it, and it has just been fetched
        task.lines += playing.run(root, confirm, entry).lines

    return run_task(Playing.label, work)


@pages.post("/lock")
def lock() -> ResponseReturnValue:
    root, locking = desk().root, from_form(Locking)
    entry, seen = request.form["entry"], request.form.getlist("seen")
    return run_task(Locking.label, lambda task: _tell_of(locking.run_as_seen(root, entry, seen), task))


@pages.post("/withdraw")
def withdraw_lock() -> ResponseReturnValue:
    root, withdrawing, digest = desk().root, from_form(Withdrawing), request.form["digest"]
    return run_task(Withdrawing.label, lambda task: _tell_of(withdrawing.run(root, digest), task))


@pages.post("/reveal")
def reveal() -> ResponseReturnValue:
    root, revealing = desk().root, from_form(Revealing)
    return run_task(Revealing.label, lambda task: task.lines.extend(revealing.run(root).lines))


@pages.get("/locks")
def locks() -> str:
    league = before_sealed(open_league(desk().root))
    due = due_and_problems(league)[0] if league.current.upcoming else None
    held = [lock for lock in league.locks.get(due.entry.id, ()) if lock.stands] if due else []
    return render_template(
        "locks.html",
        league=league,
        due=due,
        senders=names_by_id(due, due.orders) if due else {},
        fields=Locking.inputs() | Playing.inputs(),
        when_revealed=WHEN_REVEALED,
        locks=[(lock, [*lock_text(league, lock)]) for lock in held],
        doubts={step: doubts_before(step, league, due) for step in ("lock", "play") if due},
    )


@pages.post("/publish")
def publish() -> ResponseReturnValue:
    root = desk().root
    if not (remotes.has_remote(root) and remotes.has_author(root)):
        return go("online.show")

    def work(task: Task) -> None:
        task.stage = SIGN_IN
        task.lines += Publishing().run(root, git.WINDOW).lines

    return run_task(Publishing.label, work, fetches=False)


@pages.post("/sync")
def sync() -> ResponseReturnValue:
    root = desk().root

    def work(task: Task) -> None:
        task.stage = SIGN_IN
        synced = Syncing().run(root, git.WINDOW)
        task.lines += [*synced.news, synced.outcome]  # every page shows the report

    return run_task(Syncing.label, work, fetches=False)


@pages.post("/sync/seen")
def put_report_away() -> ResponseReturnValue:
    taken_back.mark_seen(desk().root, request.form.getlist("seen"))
    return go("week.show")


@pages.post("/upgrade")
def upgrade() -> ResponseReturnValue:
    root, upgrading = desk().root, from_form(Upgrading)
    return run_task(Upgrading.label, lambda task: task.lines.extend(upgrading.run(root).lines))


@pages.get("/undo")
def undo() -> str:
    league = open_league(desk().root)
    played = league.current.played
    what: Message | str = entry_title(league.current, played[-1].id) if played else league.season.file.title
    return render_template(
        "undo.html",
        what=what,
        effect=undo_effect(league),
        is_lock=free_lock(league) is not None,
        expected=undo_target(league),
    )


@pages.post("/undo")
def take_back() -> ResponseReturnValue:
    root, undoing = desk().root, Undoing(request.form["expected"])
    return run_task(
        Undoing.label, lambda task: task.lines.extend(undoing.run(root).lines), back=url_for(".undo")
    )


def _tell_of(outcome: Outcome, task: Task) -> None:
    task.copies.append(Copy(_("Copy the lock's text"), outcome.post))
    task.lines += outcome.lines
