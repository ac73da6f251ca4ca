"""The preview of the site on 127.0.0.1, for `united serve` and the desk. Open tabs follow each new build."""

import asyncio
import errno
import gc
import glob
import logging
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

from livereload.handlers import LiveReloadHandler, LiveReloadJSHandler
from livereload.server import LiveScriptInjector
from livereload.watcher import Watcher
from tornado.httpserver import HTTPServer
from tornado.web import Application, HTTPError, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketHandler

from generator.i18n.language import describe
from generator.model.message import LeagueError, Problem, _
from generator.site.build import Progress, build
from generator.storage.folders import is_stray

HOST = "127.0.0.1"
WATCHED = ("league.y*ml", "content/**", "seasons/**", "themes/**", "inbox/**")
POLL_SECONDS = 0.3
# Windows takes a file's type from a registry that other programs change.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
PROBLEM_PAGE = """<!doctype html><html><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>united</title></head>
<body style="font: 1rem/1.5 system-ui; margin: 2rem; border-top: .5rem solid #b3202c">
<pre style="white-space: pre-wrap">%s</pre></body></html>"""


class SitePreview:
    """Builds the site into a scratch folder, and serves it from a thread of its own.

    It has a port of its own, so a theme's scripts are strangers to the desk.
    It answers only under `host_names`, since another name for this machine may belong to a stranger's page.
    """

    def __init__(self, root: Path, host_names: Sequence[str] = (HOST,)) -> None:
        self.root, self.host_names = root, host_names
        self.address: str | None = None
        self.problems: list[str] = []  # shown in place of every page
        self.is_building = False
        self.is_shown = True  # whether a tab has asked for a page since the last build
        self._reloaded: set[_Tab] = set()
        self._scratch = TemporaryDirectory(prefix="united-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name) / "site"
        self._closing = Event()
        self._thread: Thread | None = None

    def listen(self, port: int = 0) -> None:
        """Starts to serve, at `address`. Port 0 takes a free one."""
        listening = listening_socket(port)
        listening.setblocking(False)
        self.address = f"http://{HOST}:{listening.getsockname()[1]}/"
        logging.getLogger("tornado.access").disabled = True  # the terminal is for the league's problems
        self._thread = Thread(target=asyncio.run, args=[self._serve(listening)], daemon=True)
        self._thread.start()

    def renew(self, progress: Progress | None = None) -> list[Problem]:
        """Builds the site once, and gives the build's notices."""
        with self._building():
            notices = build(self.root, self._folder, None, progress)
        if self.address is None:
            self.listen()
        return notices

    def follow(
        self,
        language: Callable[[], str],
        showing: Callable[[], AbstractContextManager[Progress | None]] = nullcontext,
    ) -> Iterator[Sequence[Problem]]:
        """Builds now and after each change of the league's files, and yields what each build reports.

        The problems that stop a build are shown in the page too. `showing` shows one build's progress.
        """
        files = _LeagueFiles(self.root)
        while True:
            # livereload's own polling drops a change that comes within three seconds of the last reload.
            if files.have_changed():
                with self._building(), showing() as progress:
                    report = self._try_to_build(language, progress)
                yield report
            time.sleep(POLL_SECONDS)

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()
        self._scratch.cleanup()

    def _try_to_build(self, language: Callable[[], str], progress: Progress | None) -> Sequence[Problem]:
        self.problems = []
        try:
            return build(self.root, self._folder, progress=progress)
        except LeagueError as error:
            problems = error.problems
        except OSError as error:
            problems = (Problem(_("cannot be read: {cause}", cause=str(error))),)
        self.problems = [describe(problem, language()) for problem in problems]
        return problems

    @contextmanager
    def _building(self) -> Iterator[None]:
        """Holds requests back, since Windows cannot replace a folder from which a file is being read."""
        self.is_building = True
        try:
            yield
            self._reloaded, self.is_shown = set(), False
        finally:
            self.is_building = False
            gc.collect()  # a site refers to itself, and no build frees that of an earlier one

    async def _serve(self, listening: socket.socket) -> None:
        routes: list[Any] = [
            ("/livereload", _Tab),
            ("/livereload.js", _ReloadScript),
            ("/(.*)", _Files, {"path": str(self._folder), "default_filename": "index.html"}),
        ]
        server = HTTPServer(Application(routes, transforms=[_WithReloadScript], preview=self))
        server.add_socket(listening)
        while not self._closing.is_set():
            await asyncio.sleep(POLL_SECONDS)
            self._reload_tabs()
        server.stop()
        for tab in self._tabs():
            tab.close()
        await server.close_all_connections()

    def _reload_tabs(self) -> None:
        """Reloads each tab once after a build. One that was loading meanwhile connects only afterwards."""
        if self.is_shown or self.is_building:
            return
        for tab in self._tabs() - self._reloaded:
            self._reloaded.add(tab)
            tab.send_message({"command": "reload", "path": "*", "liveCSS": False})

    def _tabs(self) -> set["_Tab"]:
        return {tab for tab in LiveReloadHandler.waiters.copy() if tab.preview is self}


def listening_socket(port: int) -> socket.socket:
    """Opens the port on 127.0.0.1. Unlike a server's own socket, it is not shared on Windows."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise LeagueError(_("port {port} is not free; choose another with --port", port=port)) from None


class _LeagueFiles(Watcher):  # type: ignore[misc]
    """Watches the files that the site is made of."""

    def __init__(self, root: Path) -> None:
        super().__init__()
        self._known: set[str] = set()
        self._is_changed = True
        for pattern in WATCHED:
            self.watch(f"{glob.escape(str(root))}/{pattern}", self._note_change, ignore=_is_ignored)

    def have_changed(self) -> bool:
        """Tells whether any has changed since the last call. The first call says yes."""
        self.examine()
        is_changed, self._is_changed = self._is_changed, False
        return is_changed

    def is_file_changed(self, path: str, ignore: Any = None) -> bool:
        """Also notices a file that is copied in with its old time."""
        is_new = path not in self._known and not ignore(path)
        self._known.add(path)
        try:
            return super().is_file_changed(path, ignore) or is_new
        except OSError:  # an editor is just replacing it
            return True

    def _note_change(self) -> None:
        self._is_changed = True


def _is_ignored(path: str) -> bool:
    return is_stray(Path(path).name)


class _Guarded(RequestHandler):
    """The base of every handler, which says who gets an answer."""

    @property
    def preview(self) -> SitePreview:
        preview: SitePreview = self.settings["preview"]
        return preview

    def prepare(self) -> None:
        # A service worker would outlive the preview, and overhear a desk that got its port later.
        if self.request.host_name not in self.preview.host_names or "Service-Worker" in self.request.headers:
            raise HTTPError(403)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.write(PROBLEM_PAGE % status_code)


class _Files(_Guarded, StaticFileHandler):
    async def get(self, path: str, include_body: bool = True) -> None:
        while self.preview.is_building:
            await asyncio.sleep(POLL_SECONDS)
        is_page = self.request.path.endswith(("/", ".html"))
        self.preview.is_shown |= is_page
        if is_page and self.preview.problems:
            self.write(PROBLEM_PAGE % escape("\n".join(self.preview.problems)))
        else:
            await super().get(path, include_body)

    def get_content_type(self) -> str:
        kind = TYPES.get(Path(self.absolute_path or "").suffix)
        return f"{kind}; charset=utf-8" if kind else super().get_content_type()

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")

    def compute_etag(self) -> None:
        """Gives none, since Tornado would remember it for ever."""


class _Tab(_Guarded, LiveReloadHandler):  # type: ignore[misc]
    """The connection to an open page."""

    check_origin = WebSocketHandler.check_origin  # livereload would let any page connect


class _ReloadScript(_Guarded, LiveReloadJSHandler):  # type: ignore[misc]
    pass


class _WithReloadScript(LiveScriptInjector):  # type: ignore[misc]
    """Adds livereload's script to each page."""

    script = (
        b'<script>document.head.appendChild(document.createElement("script")).src = '
        b'"/livereload.js?port=" + (location.port || 80)</script>'
    )
