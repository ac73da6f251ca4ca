"""`united build`: replay the league, compare it with its records, and write the site season by season."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar

from generator.league import League, Opening
from generator.model.message import LeagueError, Problem, _
from generator.orders.next_entry import refuse_unfiled_orders
from generator.site import contents
from generator.site.folder import replacing
from generator.site.helpers import Helpers, helpers_turn, started_helpers
from generator.site.pages import feed
from generator.site.writer import PARTS, Task, Writer
from generator.storage import layout
from generator.storage.cache import Cache
from generator.storage.loader import load_league_file

FEWEST_ENTRIES_TO_SHARE = 30  # a process takes a second to start
MOST_PROCESSES = 2  # with ten seasons each holds about 200 MB

Progress = Callable[[int, int], object]  # takes the steps that are done, and their total
Approval = Callable[[League], None]  # may refuse the replayed league with a `LeagueError`
Result = TypeVar("Result")


def build(
    root: Path, out: Path, processes: int | None = 1, progress: Progress | None = None
) -> list[Problem]:
    """Writes the site and gives the notices. `out` changes only once all has been read and rendered.

    `processes=None` takes as many as pay off. More than one needs the usual `__main__` guard in a script.
    """
    return _build(root, Cache(root), refuse_unfiled_orders, out, processes, progress)


def build_afresh(root: Path, out: Path, approve: Approval = refuse_unfiled_orders) -> list[Problem]:
    """Builds without trusting the league's cache. The processes share one that starts empty."""
    with TemporaryDirectory() as empty:
        return _build(root, Cache(Path(empty)), approve, out, processes=None, progress=None)


def _build(
    root: Path, cache: Cache, approve: Approval, out: Path, processes: int | None, progress: Progress | None
) -> list[Problem]:
    opening, count = Opening(root, cache), (processes or _useful_processes(root)) - 1
    with replacing(out, root) as folder, started_helpers(count) as helpers:
        hashed = {season: opening.files_key(season) for season in opening.ids}
        task = Task(root, hashed, cache, out.resolve(), folder)
        hints = _write_site(task, helpers, approve, progress or (lambda _done, _total: None))
        if helpers:
            _refuse_changed(opening, hashed[opening.ids[-1]])
        return hints


def _refuse_changed(opening: Opening, running_key: str) -> None:
    """Each process has read these files for itself, so they could have seen different leagues."""
    opening.refuse_changed(opening.ids[-1], running_key)
    if load_league_file(opening.root) != opening.file:
        raise LeagueError(Problem(_("changed while it was read; try again"), "league.yaml"))


def _useful_processes(root: Path) -> int:
    seasons = layout.children(root, "seasons")
    entries = sum(len(layout.children(root, f"seasons/{season.name}/matchdays")) for season in seasons)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_PROCESSES, 1 + entries // FEWEST_ENTRIES_TO_SHARE)


def _write_site(task: Task, helpers: Helpers | None, approve: Approval, progress: Progress) -> list[Problem]:
    """Offers each job to the helpers, and does those that they have not begun when it has time."""
    writer = Writer(task, helpers.turn if helpers else None)
    seasons = [_Job(partial(Writer.write_finished, place=place)) for place in range(len(task.hashed) - 1)]
    summary = _Job(Writer.running_summary)
    parts = [_Job(partial(Writer.write_part, part=part)) for part in PARTS]
    summaries: list[_Job[Any]] = [*seasons, summary]
    jobs = [*summaries, *parts]
    for job in jobs:
        # The first finished season stays here, since a helper takes a moment to start.
        if helpers and job not in seasons[:1]:
            job.offer(helpers, task)

    def take_back(job: _Job[Any]) -> None:
        job.take_back(writer)
        progress(sum(other.is_done for other in jobs), len(jobs) + 1)

    for season in seasons:
        take_back(season)
    approve(writer.league)
    for part in reversed(parts):
        if not all(job.is_done for job in summaries):  # the league's pages must wait for them
            take_back(part)
    take_back(summary)
    paths = writer.write_league([*(season.result().summary for season in seasons), summary.result()])
    for part in reversed(parts):
        take_back(part)

    for season in seasons:
        paths += season.result().paths
    for part in parts:
        paths += part.result()
    paths += writer.write(feed.sitemap(writer.site, paths))
    contents.check_addresses(paths)
    progress(len(jobs) + 1, len(jobs) + 1)
    return contents.hints(writer.site, set(paths))


class _Job(Generic[Result]):
    def __init__(self, work: Callable[[Writer], Result]) -> None:
        self._work, self._future = work, Future[Result]()

    @property
    def is_done(self) -> bool:
        return self._future.done()

    def offer(self, helpers: Helpers, task: Task) -> None:
        self._future = helpers.offer(partial(_do_in_helper, task, self._work))

    def take_back(self, writer: Writer) -> None:
        """Does the job here, unless it is begun already."""
        if self._future.cancel():
            self._future = Future()
            self._future.set_result(self._work(writer))

    def result(self) -> Result:
        return self._future.result()


_writers: list[Writer] = []  # a helper keeps its own from job to job


def _do_in_helper(task: Task, work: Callable[[Writer], Result]) -> Result:
    if not _writers:
        _writers.append(Writer(task, helpers_turn()))
    return work(_writers[0])
