"""`python -m tools.bench`: prints medians, ratios and peak memory, on the Python that a league pins.

docs/development/performance.md has the method.
"""

import os
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from math import nan
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from tools.bench import browser, host, hugo, scouting
from tools.bench.leagues import SEED, make_league, match_count, restored
from tools.bench.measure import (
    ENVIRONMENT,
    UNITED,
    Command,
    cpu_seconds_so_far,
    peak_megabytes,
    seconds,
    seconds_to_page,
)
from tools.versions import PINNED, make_environment

HUGO = shutil.which(os.environ.get("HUGO", "hugo"))
QUICK_RUNS = 3  # for each round, of the commands that take a moment
MESSAGE = "Tor: 1\nEinsatz: 4\n"
PICTURES = "the link pictures, in CPU time"
DESK = "the desk's first page"
WORKFLOW = "the workflow's verifying and building"
CLICK, CLICK_AND_YAML = "import click", "import click, yaml"
WEEK = "status", "orders add", "gm money", "check after a change", "check", "play", "post", DESK


class Figure(NamedTuple):
    name: str
    measured: float
    at_most: float


class Bench:
    def __init__(self, folder: Path, seasons: int, python: str) -> None:
        self.folder, self.python, self.hugo_project = folder, python, folder / f"hugo-{seasons}"
        self.young, self.old, self.wide = folder / "1", folder / str(seasons), folder / "wide"
        self.names = {self.young: "1 season", self.old: f"{seasons} seasons", self.wide: "72 clubs"}
        self.times: dict[str, list[float]] = defaultdict(list)
        sizes = {self.old: (seasons, 1), self.wide: (1, 4), self.young: (1, 1)}
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            made = {root: pool.submit(make_league, root, *sizes[root]) for root in sizes if not root.exists()}
            for league, playing in made.items():
                _progress(f"playing the league of {self.names[league]}")
                playing.result()

    def united(self, league: Path, *words: str | Path) -> Command:
        return self.python, *UNITED, league, *words

    def cold(self, league: Path, *words: str) -> Command:
        """Deletes the league's site and cache, and gives the command."""
        for made in ("site", ".united/cache"):
            shutil.rmtree(league / made, ignore_errors=True)
        return self.united(league, *words)

    def hugo(self) -> Command:
        shutil.rmtree(self.hugo_project / "public", ignore_errors=True)
        return str(HUGO), "--source", self.hugo_project, "--quiet"

    def prepare(self) -> None:
        """Lets Python compile its modules, and makes Hugo's project from today's site."""
        _progress("building once, untimed")
        seconds(self.cold(self.old, "build"))
        if not HUGO:
            click.echo("Hugo is skipped: it is not on PATH, and $HUGO does not name it.")
            return
        _progress("writing Hugo's project")
        hugo.write_project(self.old / "site", self.hugo_project)
        seconds(self.hugo())
        missing = _pages(self.old / "site")[1] - _pages(self.hugo_project / "public")[1]
        hugo.set_fixed_markup(self.hugo_project, round(missing))

    def time(self, name: str, command: Command, variables: Mapping[str, str] | None = None) -> None:
        if hasattr(os, "sync"):  # or it would pay for writing what the command before it left
            os.sync()
        self.times[name].append(seconds(command, variables))
        _progress(f"{name}: {self.times[name][-1]:.2f} s")

    def round(self, quick_runs: int, job: host.Job) -> None:
        """Times everything once, so that a slow spell of the machine hits both sides of a ratio."""
        if HUGO:
            self.time("Hugo", self.hugo())
        self.time(WORKFLOW, self.cold(job.checkout, "workflow", "build", "gitlab"), job.variables)
        for league in (self.old, self.young, self.wide):
            name, before = f"cold build, {self.names[league]}", cpu_seconds_so_far()
            self.time(name, self.cold(league, "build"))
            self.times[f"{name}, in CPU time"].append(cpu_seconds_so_far() - before or nan)
        drawing = self.python, "-m", "tools.bench.pictures", self.old
        self.times[PICTURES].append(float(subprocess.check_output(drawing, env=ENVIRONMENT)))
        with restored(self.old):
            # By the same Python, since the cache holds for one Python only.
            seconds(self.united(self.old, "autoplay", "--matchdays", "1", "--seed", SEED))
            self.time("rebuild", self.united(self.old, "build"))
        for _run in range(quick_runs):
            for imports in (CLICK, CLICK_AND_YAML):
                self.time(imports, (self.python, "-c", imports))
            self.time("--help", self.united(self.young, "--help"))
            self.week(self.young)
            self.week(self.old)

    def week(self, league: Path) -> None:
        size, club = self.names[league], ("--club", "brummbach")
        run = len(self.times[f"status, {size}"])  # no cache may know this run's texts
        (message := self.folder / "message.txt").write_text(MESSAGE + "Danke" + "!" * run, encoding="utf-8")
        commands: dict[str, Command] = {
            "status": ("status",),
            "orders add": ("orders", "add", message, *club),
            "gm money": ("gm", "money", *club, "--amount", "1000", "--reason", f"Bonus {run}", "--yes"),
            "check after a change": ("check",),
            "check": ("check",),
            "play": ("play", "--seed", f"bench {run}"),
            "post": ("post",),
        }
        with restored(league):
            self.times[f"{DESK}, {size}"].append(seconds_to_page(self.united(league, "desk", "--no-browser")))
            for name, words in commands.items():
                self.time(f"{name}, {size}", self.united(league, *words))

    def median(self, name: str) -> float:
        return median(self.times[name])

    def ratio(self, name: str, base: str, at_most: float) -> Figure:
        return Figure(f"{name} ÷ {base}", self.median(name) / self.median(base), at_most)

    def figures(self) -> Iterator[Figure]:
        young, old, wide = self.names.values()
        cold = f"cold build, {old}"
        if HUGO:
            yield self.ratio(cold, "Hugo", 0.8)
        yield self.ratio(WORKFLOW, cold, 1.15)
        yield self.ratio(f"status, {young}", CLICK_AND_YAML, 5)
        yield self.ratio(f"orders add, {young}", CLICK_AND_YAML, 7)
        yield self.ratio(f"gm money, {young}", CLICK_AND_YAML, 7)
        yield self.ratio("--help", CLICK, 2)
        for command in WEEK:
            yield self.ratio(f"{command}, {old}", f"{command}, {young}", 1.2)
        yield self.ratio("rebuild", cold, 0.3)
        yield self.ratio(PICTURES, f"{cold}, in CPU time", 0.05)
        for_wide = self.median(f"cold build, {wide}") / match_count(self.wide)
        for_young = self.median(f"cold build, {young}") / match_count(self.young)
        yield Figure("cold build per match, 72 clubs ÷ 18 clubs", for_wide / for_young, 1.2)
        yield Figure(
            f"peak memory of the {cold}, MB", peak_megabytes(self.cold(self.old, "build")) or nan, 500
        )
        files = [path for path in (self.old / "site").rglob("*") if path.is_file()]
        yield Figure("its site, MB", sum(path.stat().st_size for path in files) / 1e6, 180)

    def report(self) -> None:
        click.echo(subprocess.check_output((self.python, "--version"), text=True))
        click.echo("| command | median, s | fastest to slowest |\n| --- | --- | --- |")
        for name, times in self.times.items():
            click.echo(f"| {name} | {median(times):.3f} | {min(times):.3f} to {max(times):.3f} |")
        click.echo("\n| figure | measured | at most | |\n| --- | --- | --- | --- |")
        for name, measured, at_most in self.figures():
            click.echo(f"| {name} | {measured:.2f} | {at_most} | {'missed' if measured > at_most else ''} |")
        sites = {"Our": self.old / "site"} | ({"Hugo's": self.hugo_project / "public"} if HUGO else {})
        for name, site in sites.items():
            pages, size = _pages(site)
            click.echo(f"{name} site has {pages} pages of {size / 1000:.1f} KB.")


def _progress(text: str) -> None:
    click.echo(f"… {text}", err=True)


def _pages(site: Path) -> tuple[int, float]:
    """Gives the number of pages, and their mean size."""
    sizes = [page.stat().st_size for page in hugo.html_pages(site)]
    return len(sizes), sum(sizes) / len(sizes)


@click.command()
@click.option("--rounds", default=3, show_default=True)
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A folder in which to keep and reuse the leagues."
)
@click.option("--quick", is_flag=True, help="One round, with three seasons in place of ten.")
@click.option("--python", help="An interpreter that has the libraries; by default uv sets up a league's pin.")
def main(rounds: int, keep: Path | None, quick: bool, python: str | None) -> None:
    with TemporaryDirectory() as scratch:
        python = python or make_environment(Path(scratch) / "pin", *PINNED)
        bench = Bench((keep or Path(scratch)).resolve(), 3 if quick else 10, python)
        bench.prepare()
        with host.deployed(bench.old, bench.folder / "checkout") as job:
            for number in range(1 if quick else rounds):
                _progress(f"round {number + 1}")
                bench.round(1 if quick else QUICK_RUNS, job)
        bench.report()
        browser.report_form(bench.old / "site")
        browser.report(bench.wide / "site", [scouting.list_of_players])


if __name__ == "__main__":
    main()
