"""News, press releases, club pages, rulebook sections and pictures, each with a preview."""

import re
from collections.abc import Callable
from datetime import datetime
from html import escape, unescape
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from babel import Locale
from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from generator.actions.action import MOST_FILE_BYTES
from generator.actions.drafts import without_mark
from generator.actions.pictures import picture_from, picture_markdown, pictures_of
from generator.actions.texts import (
    CLUBS,
    NEWS,
    AddingPictures,
    Deleting,
    SavingText,
    TextForm,
    Writing,
    club_page,
    opened_text,
    proofread,
    rule_sections,
    texts_in,
    version_of,
    writing_of,
)
from generator.desk.session import desk, go, language, run_task, uploads
from generator.desk.tasks import Task
from generator.i18n.catalogues import languages
from generator.league import League, open_league
from generator.model.message import LeagueError, Problem, _
from generator.site.texts import IMAGES

# A release is a manager's press release, a section one that the rulebook lacks, and a file any other text.
KINDS = {
    "news": _("Write a news item"),
    "release": _("Paste a press release"),
    "section": _("Add a section to the rulebook"),
    "file": _("Edit a text"),
}


pages = Blueprint("writing", __name__, url_prefix="/writing")


@pages.get("/")
def index() -> str:
    root, book = desk().root, _language(request.args.get("language", language()))
    clubs = open_league(root).current.state.clubs.values()
    return render_template(
        "writing.html",
        kinds=KINDS,
        news=texts_in(root, NEWS)[::-1],
        clubs={club.name: club_page(root, club.id) for club in clubs},
        book=book,
        languages={code: Locale.parse(code).display_name for code in languages()},
        sections=rule_sections(root, book),
        pictures={name: version_of(root, IMAGES + name) for name in pictures_of(root)},
        picture_markdown=picture_markdown,
    )


@pages.get("/new/<any(news, release, section):kind>")
def new(kind: str) -> str:
    league = open_league(desk().root)
    today = datetime.now(ZoneInfo(league.file.timezone)).date().isoformat()
    fields = {"text": "", "title": "", "day": today, "language": request.args.get("language", language())}
    return _page(league, TextForm(kind, fields))


@pages.get("/file")
def edit() -> str:
    league, path = open_league(desk().root), request.args["path"]
    first_text, opened = _first_text(league, path), opened_text(league.root, path)
    text, is_draft = without_mark(opened.text) if path.startswith(NEWS) else (opened.text, False)
    fields = {**opened._asdict(), "text": text or first_text, **({"is-draft": "yes"} if is_draft else {})}
    return _page(league, TextForm("file", fields))


@pages.post("/<any(news, release, section, file):kind>")
def propose(kind: str) -> ResponseReturnValue:
    league, fields = open_league(desk().root), request.form.to_dict()
    fields["text"] = fields["text"].replace("\r\n", "\n")
    if kind == "file":
        _first_text(league, fields["path"])
    _language(fields.get("language", language()))
    form = TextForm(kind, fields, _draft(fields["draft"]).pictures if fields.get("draft") else ())
    try:
        for upload in uploads("picture", MOST_FILE_BYTES):
            added = picture_from(league.root, upload, tuple(earlier for earlier, _words in form.pictures))
            form = form.with_picture(added, fields.get("description", ""))
    except LeagueError as error:
        return _page(league, form, key=desk().drafts.keep(form), problems=error.problems)
    return go(".preview", key=desk().drafts.keep(form), _anchor="effect")


@pages.get("/draft/<key>")
def preview(key: str) -> str:
    league, form = open_league(desk().root), _draft(key)
    try:
        writing, notes = writing_of(league, form)
        proof = proofread(league, writing)
    except LeagueError as error:
        return _page(league, form, key=key, problems=error.problems)
    names = {
        name.lower(): name for name in (*pictures_of(league.root), *(new.name for new in writing.pictures))
    }

    def address_of(name: str) -> str | None:
        return url_for(".picture", name=names[name.lower()], draft=key) if name.lower() in names else None

    problems = [*proof.problems, *(Problem(note, fatal=False) for note in notes)]
    shown = proof._replace(html=_for_the_desk(proof.html, address_of))
    ready = desk().drafts.keep(writing) if proof.can_save else None
    return _page(league, form, key=key, problems=problems, proof=shown, ready=ready, path=writing.path)


@pages.post("/draft/<key>")
def save(key: str) -> ResponseReturnValue:
    root, writing = desk().root, desk().drafts[request.form["ready"]]
    if not isinstance(writing, Writing):
        abort(404)

    return run_task(
        SavingText.label,
        lambda task: task.lines.extend(SavingText(writing).run(root).lines),
        then=url_for(".index"),
        back=url_for(".preview", key=key),
    )


@pages.post("/remove")
def remove() -> ResponseReturnValue:
    root, path, version = desk().root, request.form["path"], request.form["version"]
    if path not in (IMAGES + name for name in pictures_of(root)):
        _first_text(open_league(root), path)

    def work(task: Task) -> None:
        task.lines += Deleting(path, version).run(root).lines

    return run_task(Deleting.label, work, then=url_for(".index"), back=url_for(".index"))


@pages.post("/pictures")
def add_pictures() -> ResponseReturnValue:
    root, files = desk().root, uploads("pictures", MOST_FILE_BYTES)

    def work(task: Task) -> None:
        task.lines.extend(AddingPictures(tuple(files)).run(root))

    return run_task(AddingPictures.label, work, then=url_for(".index"), back=url_for(".index"))


@pages.get("/pictures/<path:name>")
def picture(name: str) -> ResponseReturnValue:
    added = _draft(request.args["draft"]).pictures if "draft" in request.args else ()
    unsaved = next(
        (BytesIO(unsaved_picture.data) for unsaved_picture, _words in added if unsaved_picture.name == name),
        None,
    )
    return send_file(unsaved or pictures_of(desk().root).get(name) or abort(404), download_name=name)


def _first_text(league: League, path: str) -> str:
    """Gives what a new file at that path starts with, and refuses a path that is no text of the league."""
    root = league.root
    clubs = (club_page(root, club) for club in league.current.state.clubs)
    if path in (*texts_in(root, NEWS), *texts_in(root, CLUBS), *clubs):
        return ""
    for code in languages():
        for section in rule_sections(root, code):
            if section.path == path:
                return section.source
    return abort(404)


def _language(code: str) -> str:
    return code if code in languages() else abort(404)


def _draft(key: str) -> TextForm:
    form = desk().drafts[key]
    return form if isinstance(form, TextForm) else abort(404)


def _page(league: League, form: TextForm, **more: Any) -> str:
    values: dict[str, Any] = {"key": None, "problems": (), "proof": None, "ready": None} | more
    clubs = {club.id: club.name for club in league.current.state.clubs.values()}
    return render_template("text.html", form=form, heading=KINDS[form.kind], clubs=clubs, **values)


def _for_the_desk(html: Markup, address_of: Callable[[str], str | None]) -> Markup:
    """Adapts a text's HTML: its links lead into the site, and the desk allows no inline style.

    `address_of` gives the desk's address of a picture by its name.
    """

    def picture(found: re.Match[str]) -> str:
        typed = unquote(unescape(found[1]))
        address = address_of(typed.partition("images/")[2] or Path(typed).name)
        return f' src="{escape(address)}"' if address else ""

    text = re.sub(r"<(/?)h1\b", r"<\1h2", str(html))

    def tag(found: re.Match[str]) -> str:
        start = re.sub(r' src="([^"]*)"', picture, found[0])
        start = re.sub(r' style="text-align: ?(\w+);?"', r' align="\1"', start)
        return re.sub(r' href="(?!https?://)[^"]*"| id="[^"]*"', "", start)

    return Markup(re.sub(r"<\w[^>]*>", tag, text))
