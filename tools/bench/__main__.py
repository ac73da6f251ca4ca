"""`python -m tools.bench`: prints medians, ratios and peak memory.

docs/development/performance.md has the method.
"""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from math import nan
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tools.bench import browser, hugo, scouting
from tools.bench.leagues import make_league, match_count, play_one_more, restored
from tools.bench.measure import UNITED, peak_megabytes, seconds, seconds_to_page

Command = Sequence[str | Path]
HUGO = shutil.which(os.environ.get("HUGO", "hugo"))
QUICK_RUNS = 3  # for each round, of the commands that take a moment
MESSAGE = "Tor: 1\nEinsatz: 4\n"
PICTURES = "the link pictures, in CPU time"
DESK = "the desk's first page"


class Bench:
    def __init__(self, folder: Path, seasons: int) -> None:
        self.folder, self.hugo_project = folder, folder / f"hugo-{seasons}"
        self.young, self.old, self.wide = folder / "1", folder / str(seasons), folder / "wide"
        self.names = {self.young: "1 season", self.old: f"{seasons} seasons", self.wide: "72 clubs"}
        self.times: dict[str, list[float]] = defaultdict(list)
        sizes = {self.old: (seasons, 1), self.wide: (1, 4), self.young: (1, 1)}
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            made = {each: pool.submit(make_league, each, *sizes[each]) for each in sizes if not each.exists()}
            for league, playing in made.items():
                _progress(f"playing the league of {self.names[league]}")
                playing.result()

    def prepare_hugo(self) -> None:
        if not HUGO:
            click.echo("Hugo is skipped: it is not on PATH, and $HUGO does not name it.")
        elif not self.hugo_project.exists():
            _progress("writing Hugo's project")
            seconds(self.cold_build(self.old))
            hugo.write_project(self.old / "site", self.hugo_project)
            seconds(self.hugo())
            missing = _pages(self.old / "site")[1] - _pages(self.hugo_project / "public")[1]
            hugo.set_fixed_markup(self.hugo_project, round(missing))

    def cold_build(self, league: Path) -> Command:
        for made in ("site", ".united/cache"):
            shutil.rmtree(league / made, ignore_errors=True)
        return *UNITED, league, "build"

    def hugo(self) -> Command:
        shutil.rmtree(self.hugo_project / "public", ignore_errors=True)
        return str(HUGO), "--source", self.hugo_project, "--quiet"

    def time(self, name: str, command: Command) -> None:
        if hasattr(os, "sync"):  # or it would pay for writing what the command before it left
            os.sync()
        self.times[name].append(seconds(command))
        _progress(f"{name}: {self.times[name][-1]:.2f} s")

    def round(self, quick_runs: int) -> None:
        """Everything once, so that a slow spell of the machine hits both sides of a ratio."""
        for league, size in self.names.items():
            self.time(f"cold build, {size}", self.cold_build(league))
        drawing = sys.executable, "-m", "tools.bench.pictures", self.old
        self.times[PICTURES].append(float(subprocess.check_output(drawing)))
        with restored(self.old):
            play_one_more(self.old)
            self.time("rebuild", (*UNITED, self.old, "build"))
        if HUGO:
            self.time("Hugo", self.hugo())
        for league in (self.young, self.old) * quick_runs:
            self.week(league)

    def week(self, league: Path) -> None:
        size, club = self.names[league], ("--club", "brummbach")
        (message := self.folder / "message.txt").write_text(MESSAGE, encoding="utf-8")
        with restored(league):
            self.times[f"{DESK}, {size}"].append(seconds_to_page((*UNITED, league, "desk", "--no-browser")))
            self.time(f"orders add, {size}", (*UNITED, league, "orders", "add", message, *club))
            booking = *club, "--amount", "1000", "--reason", "Bonus", "--yes"
            self.time(f"gm money, {size}", (*UNITED, league, "gm", "money", *booking))
            self.time(f"play, {size}", (*UNITED, league, "play", "--seed", "bench"))

    def report(self) -> None:
        medians = {name: median(times) for name, times in self.times.items()}
        young, old, wide = (f"cold build, {size}" for size in self.names.values())
        click.echo("\n| command | median, s | fastest to slowest |\n| --- | --- | --- |")
        for name, times in self.times.items():
            click.echo(f"| {name} | {medians[name]:.2f} | {min(times):.2f} to {max(times):.2f} |")
        per_match = medians[wide] / match_count(self.wide), medians[young] / match_count(self.young)
        figures = [
            *([(f"{old} ÷ Hugo", medians[old] / medians["Hugo"], 0.9)] if HUGO else []),
            (f"rebuild ÷ {old}", medians["rebuild"] / medians[old], 0.2),
            (f"{PICTURES} ÷ {old}", medians[PICTURES] / medians[old], 0.05),
            *(
                (f"{aged} ÷ 1 season", medians[aged] / medians[f"{name}, 1 season"], 1.5)
                for name in ("orders add", "play", "gm money", DESK)
                for aged in [f"{name}, {self.names[self.old]}"]
            ),
            ("cold build per match, 72 clubs ÷ 18 clubs", per_match[0] / per_match[1], 1.2),
            (f"peak memory of the {old}, MB", peak_megabytes(self.cold_build(self.old)) or nan, 600),
            (
                "its site, MB",
                sum(path.stat().st_size for path in (self.old / "site").rglob("*.*")) / 1e6,
                250,
            ),
        ]
        click.echo("\n| figure | measured | at most |\n| --- | --- | --- |")
        for name, value, target in figures:
            click.echo(f"| {name} | {value:.2f} | {target} |")
        for name, site in (
            ("Our", self.old / "site"),
            *([("Hugo's", self.hugo_project / "public")] if HUGO else []),
        ):
            pages, size = _pages(site)
            click.echo(f"{name} site has {pages} pages of {size / 1000:.1f} KB.")


def _progress(text: str) -> None:
    click.echo(f"… {text}", err=True)


def _pages(site: Path) -> tuple[int, float]:
    """How many pages, and their mean size."""
    sizes = [page.stat().st_size for page in hugo.html_pages(site)]
    return len(sizes), sum(sizes) / len(sizes)


@click.command()
@click.option("--rounds", default=3, show_default=True)
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A folder in which to keep and reuse the leagues."
)
@click.option("--quick", is_flag=True, help="One round, with three seasons in place of ten.")
def main(rounds: int, keep: Path | None, quick: bool) -> None:
    with TemporaryDirectory() as scratch:
        bench = Bench((keep or Path(scratch)).resolve(), 3 if quick else 10)
        bench.prepare_hugo()
        for number in range(1 if quick else rounds):
            _progress(f"round {number + 1}")
            bench.round(1 if quick else QUICK_RUNS)
        bench.report()
        browser.report_form(bench.old / "site")
        browser.report(bench.wide / "site", [scouting.list_of_players])


if __name__ == "__main__":
    main()
