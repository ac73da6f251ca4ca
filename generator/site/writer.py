"""What one process of a build does: it replays a season and writes its pages, or writes a part of the latest.

Each process opens the league for itself. What another has replayed reaches it through the cache.
"""

import gc
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from multiprocessing.synchronize import Lock
from pathlib import Path
from typing import NamedTuple

from generator.league import FinishedSeason, League, Opening
from generator.model.history import History, SeasonHistory
from generator.model.message import LeagueError, Problem, _
from generator.site import contents
from generator.site.context import Page, Site, Summary, without_lineups
from generator.site.helpers import in_turn
from generator.site.pages import odds, order_form, pictures
from generator.site.previous_site import PreviousSite, WrittenSeason
from generator.storage.cache import Cache

FORM_SHARES = 6
Part = Callable[[Site], Iterable[Page]]


def _season_pages(site: Site) -> Iterable[Page]:
    modules = [module for module in contents.MODULES if module not in (odds, pictures)]
    return contents.season_pages(site, site.current, modules)


def _odds(site: Site) -> Iterable[Page]:
    return odds.season_pages(site, site.current)


def _pictures(site: Site) -> Iterable[Page]:
    return pictures.season_pages(site, site.current)


def _forms(share: int, site: Site) -> Iterable[Page]:
    pages = list(order_form.league_pages(site))
    return pages[len(pages) * share // FORM_SHARES : len(pages) * (share + 1) // FORM_SHARES]


# What any process can write without the finished seasons' summaries. The short parts at the end let all
# processes finish together.
PARTS: tuple[Part, ...] = (
    *(_season_pages, _odds, _pictures),
    *(partial(_forms, share) for share in range(FORM_SHARES)),
)


class Task(NamedTuple):
    """What all processes of one build share."""

    root: Path
    hashed: Mapping[str, str]  # each season's `files_key`
    cache: Cache
    out: Path
    folder: Path  # it is being filled, and will take the place of `out`


class Writer:
    def __init__(self, task: Task, turn: Lock | None) -> None:
        self._task, self._turn = task, turn
        self._opening = Opening(task.root, task.cache, hashed=task.hashed)
        if self._opening.ids != [*task.hashed]:
            raise LeagueError(Problem(_("changed while it was read; try again"), "seasons"))
        self._frame = contents.open_frame(task.root, self._opening.file, task.cache)
        self._previous = PreviousSite(self._frame, task.cache, task.out, task.folder)
        self._outlines: list[SeasonHistory] = []  # the finished seasons without their lineups

    def write_finished(self, place: int) -> WrittenSeason:
        """Takes a finished season over from the previous site, or else writes it."""
        with in_turn(self._turn):  # or two processes would replay the same season
            season = self._outlined(place)
        if self._opening.differences:  # it names those of the later seasons too
            self._opening.league().verified()
        if kept := self._previous.take(season):
            return kept
        gc.freeze()  # the collector need not search what exists by now
        try:
            written = self._written(place, season.history)
            season.put_away()
            gc.collect()  # a site refers to itself, so seasons would pile up in memory
        finally:
            gc.unfreeze()
        self._previous.keep(season, written)
        return written

    def write_part(self, part: Part) -> list[str]:
        return self.write(part(self.site))

    def running_summary(self) -> Summary:
        return self.site.summary(self.site.current)

    def write_league(self, summaries: Iterable[Summary]) -> list[str]:
        """Writes the pages that draw on all seasons, and gives their paths."""
        for view, summary in zip(self.site.seasons, summaries, strict=True):
            self.site.take_summary(view, summary)
        others = [module for module in contents.MODULES if module is not order_form]
        return self.write(contents.league_pages(self.site, others))

    def write(self, pages: Iterable[Page]) -> list[str]:
        """Writes the pages into the new site, and gives their paths."""
        return contents.write_pages(pages, self._task.folder)

    @cached_property
    def league(self) -> League:
        with in_turn(self._turn):
            for place in range(len(self._opening.ids) - 1):
                self._outlined(place).put_away()
            return self._opening.league().verified()

    @cached_property
    def site(self) -> Site:
        running = self.league.current
        return Site(self._frame, History(self._frame.league, (*self._outlines, running)))

    def _outlined(self, place: int) -> FinishedSeason:
        """Gives a finished season, once there is an outline of it and of each before it."""
        for missing in range(len(self._outlines), place + 1):
            self._outlines.append(self._opening.finished_season(missing).excerpt(without_lineups))
            if missing < place:
                self._opening.finished_season(missing).put_away()
        return self._opening.finished_season(place)

    def _written(self, place: int, season: SeasonHistory) -> WrittenSeason:
        site = Site(self._frame, History(self._frame.league, (*self._outlines[:place], season)))
        paths = self.write(contents.season_pages(site, site.current))
        return WrittenSeason(paths, site.summary(site.current))
