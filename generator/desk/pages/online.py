"""Putting the league online, step by step."""

from collections.abc import Mapping

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from generator.actions.publish import Connecting, Publishing
from generator.desk.forms import FormError, from_form
from generator.desk.pages.steps import SIGN_IN
from generator.desk.session import desk, run_task
from generator.desk.tasks import Task
from generator.hosting import remote as remotes
from generator.hosting.remote import service_of
from generator.model.message import Message
from generator.storage import git
from generator.storage.loader import load_league_file

pages = Blueprint("online", __name__)


@pages.get("/online")
def show() -> str:
    return _page({})


@pages.post("/online")
def connect() -> ResponseReturnValue:
    try:
        root, connecting = desk().root, from_form(Connecting, may_be_empty=False)
    except FormError as error:
        return _page(error.causes)

    def work(task: Task) -> None:
        connecting.run(root)
        task.stage = SIGN_IN
        task.lines += Publishing().run(root, git.WINDOW).lines

    here = url_for(".show")
    return run_task(Connecting.label, work, then=here, back=here, fetches=False)


def _page(errors: Mapping[str, Message]) -> str:
    root = desk().root
    has_author = remotes.has_author(root)  # first, since it says so if git is not installed
    return render_template(
        "online.html",
        file=load_league_file(root),
        has_author=has_author,
        address=_address(),
        sign_in=SIGN_IN,
        is_online=remotes.is_online(root),
        service=service_of(root),
        fields=Connecting.inputs(),
        errors=errors,
    )


def _address() -> str:
    root = desk().root
    known = remotes.has_remote(root) and git.answer(root, "config", f"remote.{remotes.REMOTE}.url")
    return known or ""
