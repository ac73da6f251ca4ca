"""The desk's web server on 127.0.0.1, and the guard that says who gets in."""

import logging
from collections.abc import Iterable
from hmac import compare_digest
from threading import Event, Thread
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response
from waitress import wasyncore
from waitress.server import create_server

from generator.i18n.catalogues import languages
from generator.i18n.language import say
from generator.model.message import _
from generator.site.preview import HOST, listening_socket

POLICY = "Content-Security-Policy"
_OWN_FILES = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; base-uri 'none'"
# The site's order form, which a page of the desk shows in a frame. It has the club's colours as attributes.
FRAMED = f"{_OWN_FILES}; style-src-attr 'unsafe-inline'; form-action 'none'; frame-ancestors 'self'"
HEADERS = {
    POLICY: f"{_OWN_FILES}; connect-src 'self'; frame-src 'self'; form-action 'self'; frame-ancestors 'none'",
    # Under `no-referrer`, the desk's own forms would come without their Origin.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
REFUSED = _("This address does not open the desk. Use the one in the window where you started it.")
THREADS = 8
POLL_SECONDS = 0.2
# Flask refuses less than this, with a page that says why.
MOST_BODY_BYTES = 500_000_000


class Guard:
    """Lets in only the desk's own pages.

    The secret is part of every address and never a cookie, which other ports would get too.
    """

    def __init__(self, inner: WSGIApplication, secret: str) -> None:
        self.inner, self.secret = inner, secret

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, _slash, path = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not (_is_own_host(environ) and _is_from_here(environ) and self._is_secret(given)):
            text = "\n".join(say(REFUSED, language) for language in languages())
            return Response(text, 403, HEADERS, "text/plain")(environ, start_response)
        return self.inner(environ | {"SCRIPT_NAME": f"/{given}", "PATH_INFO": f"/{path}"}, start_response)

    def _is_secret(self, given: str) -> bool:
        return compare_digest(given.encode("utf-8"), self.secret.encode("utf-8"))


def _is_own_host(environ: WSGIEnvironment) -> bool:
    """Checks the address, since another name for this machine may belong to a stranger's page."""
    port = environ["SERVER_PORT"]
    return environ.get("HTTP_HOST") in (f"{HOST}:{port}", *([HOST] if port == "80" else []))


def _is_from_here(environ: WSGIEnvironment) -> bool:
    """Checks where the browser says that a request comes from. To it, another port is `same-site`."""
    origin = f"http://{environ['HTTP_HOST']}"
    site = environ.get("HTTP_SEC_FETCH_SITE", "none")
    return environ.get("HTTP_ORIGIN", origin) == origin and site in ("none", "same-origin")


class Listener:
    """Serves an application from a thread of its own."""

    def __init__(self, app: WSGIApplication, port: int) -> None:
        own = listening_socket(port)
        logging.getLogger("waitress.queue").disabled = True  # the window is for the GM
        self.address = f"http://{HOST}:{own.getsockname()[1]}/"
        self.channels: dict[int, Any] = {}
        self.server: Any = create_server(
            app,
            self.channels,
            sockets=[own],
            threads=THREADS,
            max_request_body_size=MOST_BODY_BYTES,
            # Neither a mailbox nor a page with orders is to pass through a temporary file.
            inbuf_overflow=MOST_BODY_BYTES,
            outbuf_overflow=MOST_BODY_BYTES,
        )
        self.is_closing = Event()
        self.thread = Thread(target=self._serve, daemon=True)
        self.thread.start()

    def _serve(self) -> None:
        while not self.is_closing.is_set():
            wasyncore.loop(POLL_SECONDS, map=self.channels, count=1)
        self.server.task_dispatcher.shutdown()
        wasyncore.close_all(self.channels)

    def close(self) -> None:
        self.is_closing.set()
        self.thread.join()
