"""A task's progress, and the way to its outcome."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.desk.session import SEE_OTHER, desk

pages = Blueprint("tasks", __name__)
PATIENT_SECONDS = 1


@pages.get("/tasks/<key>")
def show(key: str) -> ResponseReturnValue:
    tasks = desk().tasks
    if not tasks.is_done(key, PATIENT_SECONDS if "again" in request.args else 0):
        # The browser keeps showing this page while it waits for the next.
        again = {"Refresh": f"0; url={url_for('.show', key=key, again=1)}"}
        return render_template("task.html", task=tasks[key]), again
    if tasks[key].has_failed:
        return render_template("problem.html", problems=tasks[key].problems, task=tasks[key])
    return redirect(f"{tasks[key].then}?done={key}", SEE_OTHER)
