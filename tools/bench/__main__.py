"""`python -m tools.bench`: prints medians, ratios and peak memory. docs/performance.md has the method."""

import os
import shutil
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tools.bench import hugo
from tools.bench.leagues import make_league, play_one_more
from tools.bench.measure import peak_megabytes, seconds

Command = Sequence[str | Path]
UNITED = shutil.which("united", path=Path(sys.executable).parent) or "united"
HUGO = shutil.which(os.environ.get("HUGO", "hugo"))
FRONT_MATTERS = ("yaml", "json")
QUICK_RUNS = 3  # for each round, of the commands that take a moment
RATIOS = (
    ("cold build, 10 seasons", "Hugo, yaml", "1.0"),
    ("cold build, 10 seasons", "Hugo, json", "1.0"),
    ("cold build, 10 seasons", "cold build, 1 season", "11"),
    ("check, 10 seasons", "check, 1 season", "2"),
    ("status, 10 seasons", "status, 1 season", "2"),
    ("rebuild, 10 seasons", "cold build, 10 seasons", "0.33"),
    ("united --help", "import click", "2"),
)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.leagues = {"1 season": folder / "one", "10 seasons": folder / "ten"}
        self.times: dict[str, list[float]] = defaultdict(list)

    def prepare(self) -> None:
        for seasons, league in zip((1, 10), self.leagues.values(), strict=True):
            if not league.exists():
                make_league(league, seasons)
        seconds(self.cold_build(site := self.leagues["10 seasons"]))
        pages, size = _pages(site / "site")
        click.echo(f"Our site: {pages} pages of {size / 1000:.1f} KB")
        if not HUGO:
            click.echo("Hugo is skipped: it is not on PATH, and $HUGO does not name it.")
        for kind in FRONT_MATTERS if HUGO else ():
            project = self.folder / kind
            if not project.exists():
                hugo.write_project(site / "site", project, kind)
                seconds(self.hugo(kind))
                hugo.set_fixed_markup(project, round(size - _pages(project / "public")[1]))

    def cold_build(self, league: Path) -> Command:
        for made in ("site", ".united/cache"):
            shutil.rmtree(league / made, ignore_errors=True)
        return UNITED, "-C", league, "build"

    def hugo(self, kind: str) -> Command:
        shutil.rmtree(self.folder / kind / "public", ignore_errors=True)
        return str(HUGO), "--source", self.folder / kind, "--quiet"

    def time(self, name: str, command: Command) -> None:
        if hasattr(os, "sync"):  # or it would pay for writing what the command before it left
            os.sync()
        self.times[name].append(seconds(command))

    def round(self) -> None:
        """Everything once, so that a slow spell of the machine hits both sides of a ratio."""
        for size, league in self.leagues.items():
            self.time(f"cold build, {size}", self.cold_build(league))
        self.rebuild(self.leagues["10 seasons"])
        for kind in FRONT_MATTERS if HUGO else ():
            self.time(f"Hugo, {kind}", self.hugo(kind))
        for _ in range(QUICK_RUNS):
            for command in ("check", "status"):
                for size, league in self.leagues.items():
                    self.time(f"{command}, {size}", (UNITED, "-C", league, command))
            self.time("united --help", (UNITED, "--help"))
            self.time("import click", (sys.executable, "-c", "import click"))

    def rebuild(self, league: Path) -> None:
        matchdays = sorted((league / "seasons").iterdir())[-1] / "matchdays"
        before = set(matchdays.iterdir())
        play_one_more(league)
        self.time("rebuild, 10 seasons", (UNITED, "-C", league, "build"))
        for played in set(matchdays.iterdir()) - before:
            shutil.rmtree(played)

    def report(self) -> None:
        medians = {name: median(times) for name, times in self.times.items()}
        if HUGO:
            pages, size = _pages(self.folder / FRONT_MATTERS[0] / "public")
            click.echo(f"Hugo's site: {pages} pages of {size / 1000:.1f} KB")
        click.echo("\n| command | median, s | fastest to slowest |\n| --- | --- | --- |")
        for name, times in self.times.items():
            click.echo(f"| {name} | {medians[name]:.3f} | {min(times):.3f} to {max(times):.3f} |")
        click.echo("\n| ratio | measured | at most |\n| --- | --- | --- |")
        for ours, other, target in RATIOS:
            ratio = f"{medians[ours] / medians[other]:.2f}" if other in medians else "skipped"
            click.echo(f"| {ours} ÷ {other} | {ratio} | {target} |")
        peaks = {f"cold build, {size}": self.cold_build(league) for size, league in self.leagues.items()}
        click.echo("\n| peak memory, all processes | MB |\n| --- | --- |")
        for name, command in (peaks | ({"Hugo, json": self.hugo("json")} if HUGO else {})).items():
            peak = peak_megabytes(command)
            click.echo(f"| {name} | {f'{peak:.0f}' if peak else 'unknown on this system'} |")


def _pages(site: Path) -> tuple[int, float]:
    """How many pages, and their mean size."""
    sizes = [page.stat().st_size for page in hugo.html_pages(site)]
    return len(sizes), sum(sizes) / len(sizes)


@click.command()
@click.option("--rounds", default=5, show_default=True)
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A folder in which to keep and reuse the leagues."
)
def main(rounds: int, keep: Path | None) -> None:
    with TemporaryDirectory() as scratch:
        bench = Bench((keep or Path(scratch)).resolve())
        bench.prepare()
        for _ in range(rounds):
            bench.round()
        bench.report()


if __name__ == "__main__":
    main()
