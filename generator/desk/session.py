"""What every page has at hand: the league's folder, its language, its drafts and its tasks.

The league's files are the only lasting state.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import Any

from flask import current_app, g, redirect, request, url_for
from werkzeug.wrappers import Response

from generator.actions.action import Attachment, Text, in_words
from generator.actions.sync import catch_up
from generator.desk.buttons import at_the_desk
from generator.desk.tasks import Memory, Task, Tasks
from generator.i18n.catalogues import languages
from generator.i18n.language import say
from generator.model.message import Message, _
from generator.model.units import DEFAULT_LANGUAGE
from generator.site.preview import SitePreview
from generator.storage.loader import holds_league, league_language
from generator.storage.text import within_limit

QUICK_SECONDS = 0.7  # a task that ends within this needs no page of progress
FRESH_SECONDS = 300
SEE_OTHER = 303


@dataclass
class Desk:
    root: Path
    preview: SitePreview
    tasks: Tasks = field(default_factory=Tasks)
    drafts: Memory[Any] = field(default_factory=Memory)  # what a form has sent, until it is confirmed
    written: set[str] = field(default_factory=set)  # the keys of drafts that must not be booked again
    looked_at: float | None = None  # when a page last fetched from the repository, by `time.monotonic`
    chosen_language: str | None = None  # until there is a league


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def language() -> str:
    if "language" not in g:
        asked = desk().chosen_language or request.accept_languages.best_match(languages(), DEFAULT_LANGUAGE)
        g.language = league_language(desk().root) if holds_league(desk().root) else asked
    return str(g.language)


def fetch_news(is_expected: bool) -> list[Message]:
    """Fetches what a workflow may have played: always if that is expected, and else every few minutes."""
    state = desk()
    if not is_expected and state.looked_at is not None and monotonic() - state.looked_at < FRESH_SECONDS:
        return []
    state.looked_at = monotonic()
    return catch_up(state.root)


def words(text: Text) -> str:
    """Gives a text as the desk says it to the GM."""
    return text if isinstance(text, str) else say(text, language(), at_the_desk)


def verbatim(text: Text) -> str:
    """Gives a text as the terminal words it: for the forum, for a manager, or to be compared."""
    return in_words(text, language())


def go(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), SEE_OTHER)


def uploads(name: str, limit: int) -> list[Attachment]:
    named = [(file.filename, file) for file in request.files.getlist(name) if file.filename]
    found = [Attachment(shown, within_limit(file.read(limit + 1), shown, limit)) for shown, file in named]
    g.setdefault("uploaded", []).extend(sha256(file.data).hexdigest() for file in found)
    return found


def run_task(
    label: Message, work: Callable[[Task], object], *, then: str = "", back: str = "", fetches: bool = True
) -> Response:
    """Starts `work` outside the request. With `fetches`, what is new in the repository comes first."""
    root, week = desk().root, url_for("week.show")

    def fetch_and_work(task: Task) -> None:
        if fetches:
            task.stage = _("Looking at the repository")
            task.lines += catch_up(root)
            task.stage = None
        work(task)

    # Each page puts a new `once` into its forms.
    sent = request.path, [*request.form.lists()], g.get("uploaded")
    key = sha256(repr(sent).encode("utf-8")).hexdigest()[:16]
    desk().tasks.start(key, Task(label, back or week, then or week), fetch_and_work)
    desk().tasks.is_done(key, QUICK_SECONDS)
    return go("tasks.show", key=key)
