"""`united build`: replay the league, compare it with its records, and write the site season by season."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from msgspec import msgpack

from generator.league import FinishedSeason, League, Opening
from generator.model.history import History, SeasonHistory
from generator.model.league import LeagueFile
from generator.model.message import Problem
from generator.orders.next_entry import refuse_unfiled_orders
from generator.site import contents
from generator.site.context import Frame, Page, Site, without_lineups
from generator.site.folder import replacing
from generator.site.helpers import Helpers, started_helpers
from generator.site.pages import feed, order_form
from generator.site.previous_site import PreviousSite, WrittenSeason
from generator.storage import layout
from generator.storage.cache import Cache

FEWEST_ENTRIES_TO_SHARE = 30  # a process takes a second to start
MOST_PROCESSES = 2  # with ten seasons each holds over 200 MB
# What a helper makes ready while the first season is replayed.
SEASONS_MODULES = "generator.odds.forecast", "generator.odds.match"
SEASONS_TEMPLATES = (
    *("base.html", "match.html", "match/analysis.html", "parts/odds_match.html", "matchday.html"),
    *("macros/events.html", "macros/fixtures.html", "macros/tables.html", "ticker.html", "sheets.html"),
)

Progress = Callable[[int, int], object]  # takes the steps that are done, and their total


def build(
    root: Path, out: Path, processes: int | None = 1, progress: Progress | None = None
) -> list[Problem]:
    """Writes the site and gives the notices. `out` changes only once all has been read and rendered.

    `processes=None` takes as many as pay off. More than one needs the usual `__main__` guard in a script.
    """
    return build_approved(Opening(root), refuse_unfiled_orders, out, processes, progress)


def build_approved(
    opening: Opening,
    approve: Callable[[League], None],
    out: Path,
    processes: int | None,
    progress: Progress | None = None,
) -> list[Problem]:
    """Builds while `opening` replays the league, which `approve` may then refuse with a `LeagueError`."""
    root = opening.root
    cache = Cache(root) if opening.cache else None
    count, warm_up = (processes or _useful_processes(root)) - 1, partial(_warm_up, root, opening.file, cache)
    with replacing(out, root) as folder, started_helpers(count, warm_up) as helpers:
        steps = _Steps(len(opening.ids), progress)
        frame = contents.open_frame(root, opening.file, cache)
        building = _Building(frame, out.resolve(), folder, helpers, steps)
        for season in opening.finished_seasons():
            building.add(season)
        league = opening.league().verified()
        building.add_running(league.current)
        approve(league)
        running = league.current
        del opening, league  # they hold every finished season, 4 MB each
        return building.finish(running)


def _useful_processes(root: Path) -> int:
    seasons = layout.children(root, "seasons")
    entries = sum(len(layout.children(root, f"seasons/{season.name}/matchdays")) for season in seasons)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_PROCESSES, 1 + entries // FEWEST_ENTRIES_TO_SHARE)


# The units of work: the pages of one season, or the order forms.


def _seasons_pages(site: Site) -> Iterable[Page]:
    return contents.season_pages(site, site.current)


class _Job(NamedTuple):
    """All that a process needs to write some pages."""

    root: Path
    league: LeagueFile
    cache: Cache | None
    folder: Path
    earlier: tuple[bytes, ...]  # the outlines of the seasons before: packed, and without their lineups
    season: bytes
    pages: Callable[[Site], Iterable[Page]] = _seasons_pages


class _Writer:
    """Does the jobs of one process, which compiles each template and unpacks each outline only once."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._outlines: list[SeasonHistory] = []

    def site(self, earlier: tuple[bytes, ...], season: SeasonHistory) -> Site:
        """Gives the site as it is when `season` is the latest."""
        for packed in earlier[len(self._outlines) :]:
            self._outlines.append(msgpack.decode(packed, type=SeasonHistory))
        return Site(self.frame, History(self.frame.league, (*self._outlines[: len(earlier)], season)))

    def write(self, job: _Job) -> WrittenSeason:
        season = msgpack.decode(job.season, type=SeasonHistory)
        gc.freeze()  # the collector need not search what exists by now
        written = _written(self.site(job.earlier, season), job)
        gc.collect()  # a site refers to itself, so seasons would pile up in memory
        gc.unfreeze()
        return written


def _written(site: Site, job: _Job) -> WrittenSeason:
    paths = contents.write_pages(job.pages(site), job.folder)
    return WrittenSeason(paths, site.summary(site.current) if site.current.history.is_followed else None)


_writers: dict[Path, _Writer] = {}  # a helper keeps its own from job to job


def _helpers_writer(root: Path, league: LeagueFile, cache: Cache | None) -> _Writer:
    if root not in _writers:
        _writers[root] = _Writer(contents.open_frame(root, league, cache))
    return _writers[root]


def _warm_up(root: Path, league: LeagueFile, cache: Cache | None) -> None:
    """Does what every season needs. A page will meet any error again, and report it."""
    frame = _helpers_writer(root, league, cache).frame
    for module in SEASONS_MODULES:
        import_module(module)
    for template in SEASONS_TEMPLATES:
        frame.theme.environment.get_template(template)


def _write_in_helper(job: _Job) -> WrittenSeason:
    return _helpers_writer(job.root, job.league, job.cache).write(job)


# Sharing the work out.


class _Steps:
    """Counts for the progress: each season is replayed and written; then come the forms and the rest."""

    def __init__(self, seasons: int, progress: Progress | None) -> None:
        self._done, self._total, self._progress = 0, 2 * seasons + 2, progress

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if self._progress:
            self._progress(self._done, self._total)


class _Offer(NamedTuple):
    job: _Job
    future: Future[WrittenSeason]


class _Pending(NamedTuple):
    season: FinishedSeason
    outline: bytes
    offer: _Offer


class _Building:
    """Offers every job to the helpers, and takes back those that they have not begun when it has time."""

    def __init__(self, frame: Frame, out: Path, folder: Path, helpers: Helpers | None, steps: _Steps) -> None:
        self._writer, self._folder, self._helpers, self._steps = _Writer(frame), folder, helpers, steps
        self._previous = PreviousSite(frame, out, folder)
        self._outlines: tuple[bytes, ...] = ()
        self._written: dict[str, WrittenSeason] = {}
        self._pending: deque[_Pending] = deque()  # finished seasons; the helpers take them from the left

    def add(self, season: FinishedSeason) -> None:
        """Takes a finished season over from the previous site, or else offers it."""
        if kept := self._previous.take(season):
            self._written[season.id], outline = kept
        else:
            outline = msgpack.encode(without_lineups(season.history))
            self._pending.append(_Pending(season, outline, self._offer(self._job(season.packed()))))
        self._outlines += (outline,)
        self._steps.advance(2 if kept else 1)

    def add_running(self, season: SeasonHistory) -> None:
        """Offers the running season, for a helper to write while the league's pages are written here."""
        self._running = self._offer(self._job(msgpack.encode(season)))
        self._steps.advance()

    def finish(self, running: SeasonHistory) -> list[Problem]:
        """Writes all that is left, and gives the site's hints."""
        forms = self._offer(self._running.job._replace(pages=order_form.league_pages))
        self._collect_written()
        while self._pending and self._pending[-1].offer.future.cancel():
            self._collect(self._pending.pop())
            self._collect_written()

        site = self._writer.site(self._outlines, running)
        paths: list[str] = []
        last_jobs = [forms, self._running]
        # The league's pages draw on all finished seasons. The forms fill the time until a helper has done.
        if self._pending:
            paths += self._finished(last_jobs.pop(0), site)
        paths += self._gather_seasons(site)
        others = [module for module in contents.MODULES if module is not order_form]
        paths += contents.write_pages(contents.league_pages(site, others), self._folder)
        self._steps.advance()

        for offer in last_jobs:
            paths += self._finished(offer, site)
        paths += contents.write_pages(feed.sitemap(site, paths), self._folder)
        contents.check_addresses(paths)
        return contents.hints(site, set(paths))

    def _job(self, season: bytes) -> _Job:
        frame = self._writer.frame
        return _Job(frame.root, frame.league, frame.cache, self._folder, self._outlines, season)

    def _offer(self, job: _Job) -> _Offer:
        return _Offer(job, self._helpers.offer(partial(_write_in_helper, job)) if self._helpers else Future())

    def _finished(self, offer: _Offer, site: Site) -> list[str]:
        """Waits for a job of the running season, or does it if no helper has begun. Gives its paths."""
        written = _written(site, offer.job) if offer.future.cancel() else offer.future.result()
        self._steps.advance()
        return written.paths

    def _collect_written(self) -> None:
        while self._pending and self._pending[0].offer.future.done():
            self._collect(self._pending.popleft())

    def _collect(self, pending: _Pending) -> None:
        """Writes a finished season that was taken back, or else waits for its helper."""
        job, future = pending.offer
        written = self._writer.write(job) if future.cancelled() else future.result()
        self._written[pending.season.id] = written
        self._previous.keep(pending.season, written, pending.outline)
        self._steps.advance()

    def _gather_seasons(self, site: Site) -> list[str]:
        """Waits for the finished seasons, gives the site their summaries, and returns their paths."""
        while self._pending:
            self._collect(self._pending.popleft())
        paths = []
        for view in site.seasons[:-1]:
            written = self._written[view.id]
            assert written.summary
            site.take_summary(view, written.summary)
            paths += written.paths
        return paths
