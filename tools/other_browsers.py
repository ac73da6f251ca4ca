"""Takes the order form's main path in Firefox and in WebKitGTK.

xvfb-run -a python -m tools.other_browsers [--screenshots FOLDER]

It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on PATH. Playwright drives only
its own builds of these browsers.
"""

import json
import shutil
import socket
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import click

# Each browser's driver, and what it is asked for.
BROWSERS: dict[str, tuple[str, dict[str, object]]] = {
    "Firefox": ("geckodriver", {"moz:firefoxOptions": {"binary": shutil.which("firefox-esr")}}),
    "WebKitGTK": ("WebKitWebDriver", {}),
}
PATIENCE = 120  # seconds
CLUB = "brummbach"
STATEMENT = "Wir gewinnen, mit Würde!"
ORDER = "return United.form.current().order"


class Window:
    """A browser's window, driven by the W3C WebDriver protocol."""

    def __init__(self, address: str, capabilities: dict[str, object]) -> None:
        self.address = address
        session = self.ask("session", {"capabilities": {"alwaysMatch": capabilities}})
        self.address += f"/session/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def ask(self, command: str, body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode("utf-8")
        address = f"{self.address}/{command}".rstrip("/")
        request = Request(address, data, {"Content-Type": "application/json"}, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise click.ClickException(f"{command} {body}: {json.load(error)['value']['message']}") from None

    def run(self, script: str, *values: object) -> Any:
        return self.ask("execute/sync", {"script": script, "args": values})

    def _element(self, selector: str) -> str:
        """Gives its address once it shows, and brings it clear of the form's bar."""
        shows = "return Boolean(document.querySelector(arguments[0])?.getClientRects().length)"
        wait(lambda: self.run(shows, selector), selector)
        self.run("document.querySelector(arguments[0]).scrollIntoView({ block: 'center' })", selector)
        time.sleep(0.4)  # for a shirt or the page to come to rest
        (element,) = self.ask("element", {"using": "css selector", "value": selector}).values()
        return f"element/{element}"

    def click(self, selector: str) -> None:
        self.ask(f"{self._element(selector)}/click", {})

    def type(self, selector: str, keys: str) -> None:
        self.ask(f"{self._element(selector)}/value", {"text": keys})

    def text(self, selector: str) -> str:
        script = "const found = document.querySelector(arguments[0]); return found.value ?? found.textContent"
        return str(self.run(script, selector))


def wait(is_there: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_there():
        expect(time.monotonic() < deadline, f"{what} shows")
        time.sleep(0.2)


def expect(holds: object, what: str) -> None:
    if not holds:
        raise click.ClickException(f"It is not so that {what}.")


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def opened(program: str, capabilities: dict[str, object]) -> Iterator[Window]:
    if not shutil.which(program):
        raise click.ClickException(f"{program} is not on PATH.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = subprocess.DEVNULL
    with subprocess.Popen([program, f"--port={port}"], stdout=quiet, stderr=quiet) as driver:
        try:
            wait(lambda: _listens(port), program)
            window = Window(f"http://127.0.0.1:{port}", capabilities)
            try:
                yield window
            finally:
                window.ask("", method="DELETE")
        finally:
            driver.terminate()


def united(league: Path, *arguments: str, given: str = "") -> None:
    command = [sys.executable, "-m", "generator", *arguments]
    done = subprocess.run(
        command, cwd=league, input=given, capture_output=True, encoding="utf-8", check=False
    )
    expect(done.returncode == 0, f"`united {' '.join(arguments)}` succeeds:\n{done.stdout}{done.stderr}")


def make_league(league: Path) -> None:
    """Its next matchday is the second, it seals, and its deadlines are yet to come."""
    league.mkdir()
    start = date(date.today().year + 1, 8, 1).isoformat()
    united(league, "init", ".", "--clubs", "4", "--seed", "browsers", "--language", "en", "--start", start)
    united(league, "autoplay", "--matchdays", "2", "--seed", "browsers")
    united(league, "gm", "sealing", "--state", "on", "--yes")
    united(league, "build")


def main_path(window: Window, league: Path, pictures: Path) -> None:
    """`pictures` is the start of the screenshots' paths."""

    def look(step: str) -> None:
        Path(f"{pictures}-{step}.png").write_bytes(b64decode(window.ask("screenshot")))

    window.ask("window/rect", {"width": 450, "height": 900})
    window.ask("url", {"url": (league / "site/clubs" / CLUB / "order.html").as_uri()})
    window.click("[data-action=replay]")
    odds = window.text(".odds-bar")
    goes = window.run(ORDER)["lineup"]["M"][0]
    window.click(f'[data-key="{goes}"]')
    look("pitch")
    window.click(".reserves .offered")
    expect(goes not in window.run(ORDER)["lineup"]["M"], "a tap swaps two players")
    expect(window.text(".odds-bar") != odds and "%" in odds, "the odds follow the swap")

    window.click("#improve")
    window.click("#take-proposal")
    look("coach")
    expect(window.text(".to-send .verdict") == "The order is legal.", "the proposal is legal")
    window.type("[name=statement]", STATEMENT)
    text = window.text("#order-text")
    window.ask("refresh", {})
    window.click(".to-send")
    expect(window.text("#order-text") == text, "the draft is kept")
    expect(STATEMENT in window.text("[data-summary]"), "the order stands in words")

    window.click("[data-action=seal]")
    window.click("#new-words [type=submit]")
    window.click("[data-action=copy-sealed]")
    wait(lambda: "opied" in window.text("[data-show=seal-status]"), "that the text is copied")
    look("sealed")

    for sent in (text, window.text("#sealed-text")):
        with TemporaryDirectory() as copy:
            shutil.copytree(league, copy, dirs_exist_ok=True)
            united(Path(copy), "orders", "add", "-", "--accept-keys", given=sent)
            expect(any(Path(copy).glob(f"inbox/**/{CLUB}*")), "the GM can take the order in")


@click.command()
@click.option("--screenshots", type=click.Path(exists=True, path_type=Path), help="A folder for pictures.")
def main(screenshots: Path | None) -> None:
    with TemporaryDirectory() as scratch:
        make_league(league := Path(scratch) / "league")
        for name, (program, capabilities) in BROWSERS.items():
            with opened(program, capabilities) as window:
                main_path(window, league, (screenshots or Path(scratch)) / name)
                click.echo(f"{name} {window.version}: the form's main path passes.")


if __name__ == "__main__":
    main()
