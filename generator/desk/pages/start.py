"""Outside a league: choosing the language, and founding one."""

from dataclasses import replace
from urllib.parse import urlencode

from babel import Locale
from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from generator.actions.action import Text
from generator.actions.lists import read_club_list
from generator.actions.new_league import (
    USUAL_CLUBS,
    Founding,
)
from generator.desk.buttons import described
from generator.desk.forms import FormError, from_form
from generator.desk.session import desk, go, language, run_task, words
from generator.desk.tasks import Task
from generator.i18n.catalogues import languages
from generator.model.message import LeagueError, Message, _
from generator.seasons.clubs import NamedClub
from generator.storage import layout, scalars
from generator.storage.loader import holds_league

pages = Blueprint("start", __name__)


@pages.get("/start")
def show() -> ResponseReturnValue:
    return go("week.show") if holds_league(desk().root) else _page({})


@pages.post("/language")
def choose_language() -> ResponseReturnValue:
    desk().chosen_language = (
        request.form["language"] if request.form["language"] in languages() else abort(400)
    )
    return go(".show")


@pages.post("/start")
def found() -> ResponseReturnValue:
    root, form = desk().root, request.form
    errors: dict[str, Text] = {}
    notes: list[Message] = []
    named: tuple[NamedClub, ...] = ()
    try:
        if form.get("named", "").strip():
            named = read_club_list(form["named"].encode("utf-8"), words(_("Your clubs")), notes)
    except scalars.BadValueError as error:
        errors["named"] = error.message
    except LeagueError as error:
        errors["named"] = " ".join(described(problem, language()) for problem in error.problems)
    try:
        founding = replace(from_form(Founding), language=language(), named=named)
    except FormError as error:
        errors |= error.causes
    if errors:
        return _page(errors)

    def work(task: Task) -> None:
        task.lines += [*notes, *founding.run(root).lines]
        task.lines.append(
            _("The league is ready. From now on, open the desk with the launcher in its folder.")
        )

    back = f"{url_for('.show')}?{urlencode(form)}"
    return run_task(Founding.label, work, then=url_for("online.show"), back=back, fetches=False)


def _page(errors: dict[str, Text]) -> str:
    root = desk().root
    return render_template(
        "start.html",
        folder=str(root),
        is_occupied=bool(layout.children(root, "")),
        languages={code: Locale.parse(code).display_name for code in languages()},
        usual_clubs=USUAL_CLUBS,
        fields=Founding.inputs(),
        errors=errors,
    )
