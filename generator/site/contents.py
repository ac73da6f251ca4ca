"""Which pages a site has, and the plain way to write them all. `build` is the quick way."""

import re
from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from itertools import chain
from pathlib import Path
from pkgutil import walk_packages
from types import ModuleType
from typing import Any

from generator.model.history import History
from generator.model.league import LeagueFile
from generator.model.message import LeagueError, Problem, _
from generator.site import pages as page_modules
from generator.site.context import Frame, Page, Site
from generator.site.pages import feed
from generator.site.season_view import SeasonView
from generator.site.texts import dead_links
from generator.site.vocabulary import install_vocabulary
from generator.storage.cache import Cache

# Each may have `season_pages`, `league_pages`, `template_values` and `hints`.
# See docs/development/internals.md.
MODULES = tuple(
    import_module(found.name) for found in walk_packages(page_modules.__path__, f"{page_modules.__name__}.")
)
UNSAFE = re.compile(r"(?:^|/)\.{0,2}(?:/|$)|[\\:\0]")


def render_site(root: Path, history: History, folder: Path) -> list[Problem]:
    """Writes every page into the empty `folder`. Returns hints, which stop nothing."""
    site = open_site(root, history)
    paths = write_pages(all_pages(site), folder)
    return hints(site, set(paths))


def all_pages(site: Site) -> list[Page]:
    pages: list[Page] = []
    for season in site.seasons:
        pages += season_pages(site, season)
    pages += league_pages(site)
    return [*pages, *feed.sitemap(site, [page.path for page in pages])]


def open_frame(root: Path, league: LeagueFile, cache: Cache | None = None) -> Frame:
    frame = Frame(root, league, cache)
    install_vocabulary(frame)
    for values in _called("template_values", MODULES, frame):
        frame.theme.environment.globals.update(values)
    return frame


def open_site(root: Path, history: History) -> Site:
    return Site(open_frame(root, history.league), history)


def season_pages(site: Site, season: SeasonView, modules: Iterable[ModuleType] = MODULES) -> Iterator[Page]:
    """Gives the season's own pages, which no later season changes."""
    return chain.from_iterable(_called("season_pages", modules, site, season))


def league_pages(site: Site, modules: Iterable[ModuleType] = MODULES) -> Iterator[Page]:
    return chain.from_iterable(_called("league_pages", modules, site))


def hints(site: Site, paths: Collection[str]) -> list[Problem]:
    """Gives the notices that stop nothing, such as the GM's links that lead to none of the `paths`."""
    dead = dead_links(site.content.links, paths)
    return [*site.content.hints, *dead, *chain.from_iterable(_called("hints", MODULES, site))]


def _called(function: str, modules: Iterable[ModuleType], *args: object) -> Iterator[Any]:
    return (getattr(module, function)(*args) for module in modules if hasattr(module, function))


def check_addresses(paths: Iterable[str]) -> None:
    """Checks that each path lies inside the site, and differs from the others on any disk."""
    taken: set[str] = set()
    for path in paths:
        if UNSAFE.search(path):
            raise LeagueError(_("“{path}” cannot be an address of the site.", path=path))
        if path.casefold() in taken:
            raise LeagueError(_("Two pages would have the address “{path}”.", path=path))
        taken.add(path.casefold())


def write_pages(pages: Iterable[Page], folder: Path) -> list[str]:
    """Renders the pages into the folder, and gives their paths."""
    pages = list(pages)
    paths = [page.path for page in pages]
    check_addresses(paths)
    for parent in {path.rpartition("/")[0] for path in paths}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for page in pages:
        content = page.render()
        # Never into a file that exists: it would be a link to a page of the previous site.
        with open(f"{folder}/{page.path}", "xb") as file:  # noqa: PTH123 (a Path for each costs 2%)
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
    return paths
