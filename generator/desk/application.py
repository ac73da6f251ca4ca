"""The desk as a Flask application, and its server."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, Request, Response, render_template, request, send_from_directory
from jinja2 import StrictUndefined
from werkzeug import wrappers
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from generator.desk import buttons
from generator.desk.pages import (
    actions,
    clubs,
    imports,
    messages,
    online,
    orders,
    start,
    steps,
    tasks,
    week,
    writing,
)
from generator.desk.server import HEADERS, POLICY, Guard, Listener
from generator.desk.session import Desk, desk, go, language, verbatim, words
from generator.desk.tasks import problems_behind
from generator.hosting import taken_back
from generator.model.message import LeagueError, Message, Problem, _
from generator.orders.delivery import MOST_THREAD_BYTES
from generator.site.pages.assets import whole_script
from generator.site.preview import TYPES, SitePreview
from generator.site.theme import Theme
from generator.storage.loader import holds_league, load_league_file
from generator.storage.package import builtin

IN_A_LEAGUE = (week, steps, orders, messages, clubs, actions, writing, online)
ANYWHERE = (start, imports, tasks)
MOST_REQUEST_BYTES = 2 * MOST_THREAD_BYTES  # each file has its command's limit too
SECRET_BYTES = 16


class OpenDesk(NamedTuple):
    address: str

    def wait(self) -> None:
        """Waits until Ctrl+C, which on Windows interrupts a sleep but no other waiting."""
        while True:
            time.sleep(60)


class _RequestInMemory(Request):
    """Keeps uploads off the disk, since a download of private messages holds other people's mail."""

    def make_form_data_parser(self) -> FormDataParser:
        parser = super().make_form_data_parser()
        parser.stream_factory = lambda *_sizes, **_details: BytesIO()
        return parser


@contextmanager
def opened_desk(root: Path, port: int = 0) -> Iterator[OpenDesk]:
    secret, root = secrets.token_hex(SECRET_BYTES), root.resolve()
    own = Desk(root, SitePreview(root))
    with (
        closing(own.preview),
        closing(own.tasks),
        closing(Listener(Guard(_application(own), secret), port)) as listener,
    ):
        yield OpenDesk(f"{listener.address}{secret}/")


def _application(own: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.request_class = _RequestInMemory
    app.extensions["desk"] = own
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_REQUEST_BYTES)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(say=words, verbatim=verbatim)
    app.jinja_env.globals.update(
        _=lambda text, /, **args: words(Message(text, args)),
        say=words,
        describe=lambda problem: buttons.described(problem, language()),
        reworded=lambda stored: buttons.reworded(stored, language()),
        language=language,
        buttons_for=buttons.buttons_for,
        button_for=buttons.button_for,
        all_buttons=buttons.BUTTONS,
        rare_steps=buttons.RARE_STEPS,
        once=lambda: secrets.token_hex(8),
    )
    for views in (*IN_A_LEAGUE, *ANYWHERE):
        app.register_blueprint(views.pages)
    app.add_url_rule("/static/<name>", "static", _static)
    app.before_request(_to_the_start)
    app.after_request(_with_headers)
    app.context_processor(_frame)
    app.register_error_handler(Exception, _problem_page)
    return app


def _static(name: str) -> Response:
    if name.endswith(".js") and name in _built_in_theme().static:
        return Response(whole_script(_built_in_theme(), name), mimetype=TYPES[".js"])
    folder = Path(__file__).parent / "static" if name.startswith("desk") else builtin("themes/default/static")
    return send_from_directory(folder, name, mimetype=TYPES.get(Path(name).suffix))


@cache
def _built_in_theme() -> Theme:
    return Theme(Path(__file__).parent, None)


def _to_the_start() -> wrappers.Response | None:
    needs_league = request.blueprint in (views.pages.name for views in IN_A_LEAGUE)
    return go("start.show") if needs_league and not holds_league(desk().root) else None


def _with_headers(response: Response) -> Response:
    for name, value in HEADERS.items():
        if name != POLICY or POLICY not in response.headers:
            response.headers[name] = value
    return response


def _frame() -> dict[str, Any]:
    title, done = "SI-United", desk().tasks.known.items.get(request.args.get("done", ""))
    report: list[str] = []
    with suppress(LeagueError):
        report = taken_back.unseen(desk().root)
    with suppress(LeagueError):
        title = load_league_file(desk().root).title
    return {
        "league_title": title,
        "in_league": holds_league(desk().root),
        "done": done and done[0],
        "sync_report": report,
    }


def _problem_page(error: Exception) -> tuple[str, int]:
    """Shows what went wrong. A league's problem is an ordinary answer, and no fault of the request."""
    if isinstance(error, RequestEntityTooLarge):
        size = MOST_REQUEST_BYTES // 1_000_000
        problems = [Problem(_("That is more than {size} MB at once. Send it in parts.", size=size))]
    elif isinstance(error, HTTPException):
        problems = [Problem(_("The desk has no such page. Begin again from this week's page."))]
    else:
        problems = problems_behind(error)
    usual = 200 if isinstance(error, LeagueError | OSError) else 500
    return render_template("problem.html", problems=problems), getattr(error, "code", usual)
