"""`python -m tools.bench.browser`: times the site's scripts in Chromium, with the processor slowed down."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from playwright.sync_api import Page, sync_playwright

from tools.bench.leagues import make_league
from tools.bench.measure import UNITED, seconds
from tools.browser import launch

SLOWDOWN = 4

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


# Each takes a slowed tab and the folder of a built site.
Measurement = Callable[[Page, Path], Iterator[Figure]]
MEASUREMENTS: list[Measurement] = []


def report(site: Path, measurements: Sequence[Measurement] = MEASUREMENTS) -> None:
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
            seconds((*UNITED, league, "build"))
            site = league / "site"
        report(site.resolve())


if __name__ == "__main__":
    main()
