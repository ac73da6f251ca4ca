"""`united serve`: the site on 127.0.0.1, rebuilt and reloaded when a file changes.

The page asks for the build's number twice a second. Unlike the livereload package, this misses no edit
that follows another quickly, and can show a problem at whatever address the browser is on.
"""

import os
import threading
import time
from collections.abc import Callable
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from generator.files.layout import is_stray

WATCHED = ("content", "seasons", "themes", "inbox")
POLL_SECONDS = 0.3
BUILD_PATH = "/.united-build"
RELOAD = """<script>setInterval(() => fetch("%s").then((reply) => reply.text())
.then((build) => build === "%s" || location.reload()).catch(() => {}), 500)</script>"""
PROBLEM_PAGE = """<!doctype html><html><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>united</title><body style="font: 1rem/1.5 system-ui; margin: 2rem; border-top: .5rem solid #b3202c">
<pre style="white-space: pre-wrap">%s</pre></body></html>"""


class Preview(ThreadingHTTPServer):
    """`build` fills `folder`, and gives the problems that stopped it as lines of text."""

    def __init__(self, port: int, root: Path, folder: Path, build: Callable[[], list[str]]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.root, self.folder, self.build = root, folder, build
        self.problems: list[str] = []
        self.build_id = ""
        self.seen: object = None

    def refresh(self) -> None:
        if (files := _fingerprint(self.root)) != self.seen:
            self.seen = files
            self.problems = self.build()
            self.build_id = str(time.time_ns())

    def run(self) -> None:
        """Until interrupted."""
        threading.Thread(target=self.serve_forever, daemon=True).start()
        while True:
            time.sleep(POLL_SECONDS)
            self.refresh()


def _fingerprint(root: Path) -> list[tuple[str, int, int]]:
    paths = [str(path) for path in root.glob("league.y*ml")]
    for name in WATCHED:
        paths += [
            f"{folder}/{file}"
            for folder, _, files in os.walk(root / name)
            for file in files
            if not is_stray(file)
        ]
    found = []
    for path in paths:
        try:
            status = Path(path).stat()
        except OSError:  # an editor is just replacing it
            continue
        found.append((path, status.st_mtime_ns, status.st_size))
    return sorted(found)


class _Handler(SimpleHTTPRequestHandler):
    server: Preview
    # Named here, since Windows takes these from a registry that other programs change.
    extensions_map = {
        ".css": "text/css; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".csv": "text/csv; charset=utf-8",
        ".ics": "text/calendar; charset=utf-8",
        ".svg": "image/svg+xml",
    }

    def __init__(self, request: Any, address: Any, server: Preview) -> None:
        super().__init__(request, address, server, directory=str(server.folder))

    def do_GET(self) -> None:
        build_id, problems = self.server.build_id, self.server.problems
        address = self.path.partition("?")[0]
        script = RELOAD % (BUILD_PATH, build_id)
        if address == BUILD_PATH:
            self._reply(build_id, "text/plain")
        elif not address.endswith(("/", ".html")):
            super().do_GET()
        elif problems:
            self._reply(PROBLEM_PAGE % escape("\n".join(problems)) + script)
        else:
            page = Path(self.translate_path(address + "index.html" if address.endswith("/") else address))
            if page.is_file():
                self._reply(page.read_text(encoding="utf-8") + script)
            else:
                self._reply(PROBLEM_PAGE % "404" + script, status=HTTPStatus.NOT_FOUND)

    def _reply(self, text: str, kind: str = "text/html", status: HTTPStatus = HTTPStatus.OK) -> None:
        body = text.encode("utf-8")
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the league's problems."""
