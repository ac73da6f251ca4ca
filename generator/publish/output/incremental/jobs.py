"""A share of the pages that any process can write."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from typing import Literal, NamedTuple

from jinja2 import TemplateError
from msgspec import msgpack
from msgspec.structs import replace

from generator.files.cache import Cache, key_of
from generator.model.history import History, SeasonHistory
from generator.model.problem import LeagueError
from generator.publish.context import Page, Site
from generator.publish.output.incremental.folders import Places
from generator.publish.output.incremental.reuse import Stamp, stamp
from generator.publish.pages import odds_pages as odds
from generator.publish.pages import order_form, ticker
from generator.publish.pages.by_season import matchdays, matches
from generator.publish.site import MODULES, open_frame, season_pages, write_pages

REPORTS = (matches, matchdays, ticker)  # the modules whose pages of the running season can be kept


class Job(NamedTuple):
    """`whole` is a finished season; the running one is split, so that the processes end together.

    `earlier` writes nothing: a helper unpacks the finished seasons while the running one is replayed.
    """

    share: Literal["whole", "earlier", "reports", "sheets", "odds", "orders"]
    earlier: tuple[bytes, ...]  # the seasons before, packed, without their lineups
    season: bytes
    key: str  # for every page of a finished season, or in front of a page's own key
    kept: frozenset[str] = frozenset()  # pages that are there already


class Done(NamedTuple):
    stamps: list[Stamp]
    summary: bytes | None = None


class PageWriter:
    """Does jobs in one process."""

    def __init__(self, places: Places) -> None:
        self.frame, self.folder = open_frame(places.root, places.league, Cache(places.root)), places.folder
        self.previous = places.previous if places.previous.exists() else None
        self._earlier: list[SeasonHistory] = []
        self._running: Site | None = None  # shared by the running season's jobs

    def __call__(self, job: Job) -> Done:
        if job.share == "whole":
            done = self._whole_season(job)
            gc.collect(1)  # its site refers to itself, so seasons would pile up in memory
            return done
        if job.share == "earlier":
            self._unpack(job.earlier)
            return Done([])
        self._running = self._running or self._unpacked(job)
        pages = share_of(self._running, job.share)
        return Done(self.write((page for page in pages if page.path not in job.kept), job.key))

    def _whole_season(self, job: Job) -> Done:
        site = self._unpacked(job)
        stamps = [replace(each, key=job.key) for each in self.write(season_pages(site, site.current), "")]
        return Done(stamps, msgpack.encode(site.summary(site.current)))

    def _unpacked(self, job: Job) -> Site:
        return self.site(job.earlier, msgpack.decode(job.season, type=SeasonHistory))

    def warm_up(self) -> Iterator[object]:
        """Small steps that its jobs will need anyway, for the time in which it has none."""
        with suppress(LeagueError):  # the page that needs it will report the problem
            yield self.frame.anchors
        for module in ("generator.stats.odds.future.forecast", "generator.publish.order_form.workbook"):
            yield import_module(module)
        for template in ("base.html", "match.html", "matchday.html", "sheets.html", "order.html"):
            with suppress(TemplateError, LeagueError):
                yield self.frame.theme.environment.get_template(template)

    def resume(self, site: Site) -> None:
        """Jobs for the running season need not unpack it again."""
        self._running = site

    def site(self, earlier: tuple[bytes, ...], season: SeasonHistory) -> Site:
        return Site(self.frame, History(self.frame.league, (*self._unpack(earlier), season)))

    def _unpack(self, earlier: tuple[bytes, ...]) -> list[SeasonHistory]:
        self._earlier += [msgpack.decode(each, type=SeasonHistory) for each in earlier[len(self._earlier) :]]
        return self._earlier[: len(earlier)]

    def write(self, pages: Iterable[Page], key: str) -> list[Stamp]:
        pages = list(pages)
        write_pages(pages, self.folder, self.previous)
        return [stamp(self.folder, page.path, page_key(page, key)) for page in pages]


def page_key(page: Page, key: str) -> str:
    return key_of(key, page.key) if key and page.key else ""


def share_of(site: Site, share: str) -> Iterator[Page]:
    if share == "orders":
        return order_form.league_pages(site)
    if share == "sheets":
        return season_pages(site, site.current, [each for each in MODULES if each not in (odds, *REPORTS)])
    return season_pages(site, site.current, [odds] if share == "odds" else REPORTS)
