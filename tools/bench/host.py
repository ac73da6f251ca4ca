"""What the workflow's job finds on its host: a repository, and a deployment of its last commit."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

SETTINGS = (
    "-c",
    "user.name=GM",
    "-c",
    "user.email=gm@example.org",
    "-c",
    "commit.gpgsign=false",
    "-c",
    "gc.auto=0",
)


class Job(NamedTuple):
    checkout: Path
    variables: dict[str, str]


@contextmanager
def deployed(league: Path, checkout: Path) -> Iterator[Job]:
    """Gives a job on GitLab with a copy of the league. A server on this computer plays the host."""

    def git(*words: str) -> str:
        return subprocess.check_output(("git", *SETTINGS, *words), cwd=checkout, encoding="utf-8")

    shutil.rmtree(checkout, ignore_errors=True)
    shutil.copytree(league, checkout, ignore=shutil.ignore_patterns("site", ".united"))
    git("init", "--quiet")
    git("add", ".")
    git("commit", "--quiet", "--message", "Play")
    git("repack", "-a", "-d", "--quiet")  # as in a fresh clone
    with _serving(json.dumps([{"sha": git("rev-parse", "HEAD").strip()}])) as address:
        variables = {"CI_API_V4_URL": address, "CI_PROJECT_ID": "1", "CI_JOB_TOKEN": "-"}
        yield Job(checkout, variables | {"no_proxy": "127.0.0.1"})


@contextmanager
def _serving(answer: str) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer.encode("utf-8"))

        def log_message(self, *_args: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
