"""Moving a league in from uploaded files, or adding to one: a preview, its questions, then the import."""

from dataclasses import replace
from io import BytesIO

from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from generator.actions.imports import Importing, ImportReport
from generator.actions.operation import HAS_CHANGED
from generator.desk.forms import from_form
from generator.desk.session import desk, go, language, run_task, uploads, words
from generator.desk.tasks import Task
from generator.i18n.competitions import competition_name
from generator.i18n.values import shown
from generator.importer.reader import MOST_BYTES, Upload
from generator.importer.template import FILE_NAME, template_bytes
from generator.model.message import LeagueError, _
from generator.storage.loader import holds_league

pages = Blueprint("import", __name__, url_prefix="/import")


@pages.get("/")
def show() -> str:
    return _page(Importing())


@pages.get("/template")
def template() -> ResponseReturnValue:
    return send_file(BytesIO(template_bytes(desk().root, language())), None, True, words(FILE_NAME))


@pages.post("/")
def upload() -> ResponseReturnValue:
    """Keeps the form as a draft. A file replaces an earlier one of its name, so only a mended one is sent."""
    form = request.form
    earlier = _draft(form["draft"]).files if form.get("draft") else ()
    files = {file.name: file for file in earlier if file.name in form.getlist("kept")}
    files |= {file.name: Upload(*file) for file in uploads("files", MOST_BYTES)}
    if not files:
        raise LeagueError(_("Choose at least one file."))
    new_language = None if holds_league(desk().root) else language()
    draft = replace(from_form(Importing), files=tuple(files.values()), language=new_language)
    return go(".preview", key=desk().drafts.keep(draft))


@pages.get("/<key>")
def preview(key: str) -> str:
    draft = _draft(key)
    return _page(draft, key, draft.preview(desk().root))


@pages.post("/<key>/answer")
def answer(key: str) -> ResponseReturnValue:
    draft, chosen = _draft(key), (request.form["option"], request.form["value"])
    for question in draft.preview(desk().root).questions:
        for value in question.choices:
            if (question.option, str(value)) == chosen:
                return go(".preview", key=desk().drafts.keep(draft.answered(question, value)))
    raise LeagueError(HAS_CHANGED)


@pages.post("/<key>")
def write(key: str) -> ResponseReturnValue:
    root, draft, token = desk().root, _draft(key), request.form["token"]

    def work(task: Task) -> None:
        task.lines += draft.run_as_seen(root, token).lines

    then = url_for("week.show" if holds_league(root) else "online.show")
    back = url_for(".preview", key=key)
    return run_task(_("Import"), work, then=then, back=back, fetches=holds_league(root))


def _draft(key: str) -> Importing:
    draft = desk().drafts[key]
    return draft if isinstance(draft, Importing) else abort(404)


def _page(draft: Importing, key: str | None = None, preview: ImportReport | None = None) -> str:
    return render_template(
        "import.html",
        key=key,
        draft=draft,
        fields=Importing.inputs(),
        preview=preview,
        competition_name=competition_name,
        shown=shown,
    )
