"""Decides for each season and page whether to keep it, and who writes it."""

from collections.abc import Iterable
from concurrent.futures import Future
from typing import NamedTuple

from msgspec import msgpack

from generator.files.cache import Cache, key_of
from generator.league.finished import FinishedSeason
from generator.model.history import SeasonHistory
from generator.model.problem import Problem
from generator.publish.context import Page, Site
from generator.publish.context.summary import Summary, without_lineups
from generator.publish.narrative import stories
from generator.publish.output.incremental.folders import Places
from generator.publish.output.incremental.jobs import Done, Job, PageWriter, page_key, share_of
from generator.publish.output.incremental.reuse import PreviousBuild, Stamp
from generator.publish.output.incremental.workers import Workers
from generator.publish.pages import order_form
from generator.publish.pages.whole_league import feed
from generator.publish.site import MODULES, check_addresses, hints, league_pages


class _Season(NamedTuple):
    id: str
    key: str
    bare: bytes
    done: Future[Done]
    is_kept: bool


class Planner:
    def __init__(self, places: Places, workers: Workers) -> None:
        self.workers, self.cache, self.writer = workers, Cache(places.root), PageWriter(places)
        self.previous = PreviousBuild(places.previous, places.folder, self.cache)
        self.seasons: list[_Season] = []
        self.stamps: list[Stamp] = []

    def add_finished(self, season: FinishedSeason) -> None:
        key = key_of(self.writer.frame.key, season.key)
        bare, summary = (self.cache.get(f"{season.id}.{part}", key) for part in ("bare", "summary"))
        stamps = self.previous.take(key) if bare and summary else None
        done: Future[Done] = Future()
        if stamps:
            done.set_result(Done(stamps, summary))
        else:
            done = self.workers.add(Job("whole", self._earlier(), season.packed(), key))
            bare = msgpack.encode(without_lineups(season.history))
        self.seasons.append(_Season(season.id, key, bare or b"", done, bool(stamps)))

    def expect_running(self) -> None:
        self.workers.add(Job("earlier", self._earlier(), b"", ""))

    def finish(self, current: SeasonHistory) -> list[Problem]:
        """Writes the running season and the league's pages, and gives the hints."""
        frame, earlier, packed = self.writer.frame, self._earlier(), msgpack.encode(current)
        # A league's own template may show anything on any page, so no page's own key would hold.
        key = "" if frame.theme.has_own_templates else key_of(frame.key, [each.key for each in self.seasons])
        # A helper takes them from the front. The last share most with the pages that this process writes.
        jobs = [self.workers.add(Job(share, earlier, packed, key)) for share in ("orders", "sheets", "odds")]
        site = self.writer.site(earlier, current)
        self.writer.resume(site)
        kept = self._keep(share_of(site, "reports"), key)
        jobs.append(self.workers.add(Job("reports", earlier, packed, key, kept)))
        if key:
            entries = zip(site.current.played, site.current.keys[1:], strict=True)
            keys = {entry: (key, own) for entry, own in entries}
            site.current.stories = stories(site.history, site.current.index, frame.memo, keys)
        self._gather_summaries(site)
        own = [*league_pages(site, [module for module in MODULES if module is not order_form])]
        kept = self._keep(own, key)
        self.stamps += self.writer.write((page for page in own if page.path not in kept), key)
        for job in jobs:
            self.stamps += self.workers.finish(job, self.writer).stamps
        self.stamps += self.writer.write(feed.sitemap(site, [each.path for each in self.stamps]), "")
        check_addresses(each.path for each in self.stamps)
        self.previous.remember(self.stamps)
        frame.memo.keep()
        return hints(site, {each.path for each in self.stamps})

    def _earlier(self) -> tuple[bytes, ...]:
        return tuple(season.bare for season in self.seasons)

    def _keep(self, pages: Iterable[Page], key: str) -> frozenset[str]:
        """Takes over what it can from the previous build, and gives those pages' paths."""
        keys = dict.fromkeys(page_key(page, key) for page in pages)
        stamps = [stamp for each in keys for stamp in self.previous.take(each) or ()]
        self.stamps += stamps
        return frozenset(stamp.path for stamp in stamps)

    def _gather_summaries(self, site: Site) -> None:
        for season, view in zip(self.seasons, site.seasons, strict=False):
            stamps, summary = self.workers.finish(season.done, self.writer)
            self.stamps += stamps
            site.take_summary(view, msgpack.decode(summary or b"", type=Summary))
            if not season.is_kept:
                self.cache.put(f"{season.id}.bare", season.key, season.bare)
                self.cache.put(f"{season.id}.summary", season.key, summary or b"")
        self.seasons.clear()
