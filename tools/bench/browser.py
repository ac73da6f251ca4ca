"""`python -m tools.bench.browser`: times the site's scripts in Chromium, with the processor slowed down."""

import gzip
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import click
from playwright.sync_api import Page, sync_playwright

from tools.bench.leagues import make_league
from tools.bench.measure import UNITED, seconds
from tools.browser import launch

SLOWDOWN = 4
EFFORTS = 2, 4, 6, 8, 10, 5  # one for each club whose form is timed
MOST_FORM_BYTES = 150_000

# From the start of an action in the page to the frame after the one in which its result is there.
TIMED = """async ([action, isDone]) => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const start = performance.now();
  eval(action);
  do await frame(); while (!eval(isDone));
  return performance.now() - start;
}"""


class Figure(NamedTuple):
    name: str
    milliseconds: list[float]
    at_most: int


def milliseconds(tab: Page, action: str, is_done: str = "true") -> float:
    """Times a piece of JavaScript until the page has drawn a state in which `is_done` holds."""
    return float(tab.evaluate(TIMED, [action, is_done]))


def coach(tab: Page, site: Path) -> Iterator[Figure]:
    """Times taps and proposals in the forms of several clubs, each on a freshly loaded page."""
    swaps, points, proposals = [], [], []
    for form, effort in zip(sorted(site.glob("clubs/*/order.html")), EFFORTS, strict=False):
        tab.goto(form.as_uri())
        if not tab.is_visible("#improve"):  # the club has no match
            continue
        tab.select_option("[name=effort]", str(effort))
        for line in "VMS":
            tab.tap(f"[data-line={line}] .player")
            swaps.append(milliseconds(tab, tapped(".reserves .offered")))
            points.append(milliseconds(tab, tapped(f'[data-field="effort_points.{line}"][data-step="1"]')))
        proposals.append(milliseconds(tab, tapped("#improve"), "!document.querySelector('[aria-busy=true]')"))
    yield Figure("the odds after a swap on the pitch", swaps, 100)
    yield Figure("the odds after a tap on a line's points", points, 100)
    yield Figure("a proposal", proposals, 2000)


def tapped(selector: str) -> str:
    return f"document.querySelector('{selector}').click()"


def loaded_bytes(tab: Page, page: Path) -> int:
    """Opens a page, and adds up what it loads, compressed as a web server would."""
    addresses = set()
    tab.on("request", lambda sent: addresses.add(urlsplit(sent.url)))
    tab.goto(page.as_uri())
    files = [Path(url2pathname(address.path)) for address in addresses if address.scheme == "file"]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


# Each takes a slowed tab and the folder of a built site.
Measurement = Callable[[Page, Path], Iterator[Figure]]


def report_form(site: Path) -> None:
    report(site, [coach])
    largest = max(site.glob("clubs/*/order.html"), key=lambda form: form.stat().st_size)
    with sync_playwright() as playwright, launch(playwright) as chromium:
        size = loaded_bytes(chromium.new_page(), largest)
    click.echo(f"The order form loads {size / 1000:.0f} KB compressed, of at most {MOST_FORM_BYTES // 1000}.")


def report(site: Path, measurements: Sequence[Measurement]) -> None:
    click.echo(f"\n| with the processor slowed {SLOWDOWN} times | median, ms | slowest | at most |")
    click.echo("| --- | --- | --- | --- |")
    with sync_playwright() as playwright, launch(playwright) as chromium:
        for measure in measurements:
            tab = chromium.new_page(viewport={"width": 360, "height": 740}, has_touch=True)
            tab.context.new_cdp_session(tab).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            for name, times, at_most in measure(tab, site):
                click.echo(f"| {name} | {median(times):.0f} | {max(times):.0f} | {at_most} |")
            tab.close()


@click.command()
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A built site to measure.")
@click.option("--seasons", default=10, show_default=True, help="Of the league that is played without --site.")
def main(site: Path | None, seasons: int) -> None:
    with TemporaryDirectory() as scratch:
        if site is None:
            league = Path(scratch) / "league"
            make_league(league, seasons)
            seconds((sys.executable, *UNITED, league, "build"))
            site = league / "site"
        report_form(site.resolve())


if __name__ == "__main__":
    main()
