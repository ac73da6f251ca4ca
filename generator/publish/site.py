"""Renders the whole site into a folder."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.model.history import History
from generator.model.message import _
from generator.model.problem import LeagueError, Problem
from generator.publish.context import Page, Site
from generator.publish.pages import (
    assets,
    calendars,
    clubs,
    feed,
    home,
    matchdays,
    matches,
    news,
    odds,
    order_form,
    past,
    players,
    proof,
    rules,
    search,
    seasons,
    sheets,
)
from generator.publish.season_view import SeasonView
from generator.publish.vocabulary import install_vocabulary

# Each may have `season_pages(site, season)`, `league_pages(site)` and `template_values(site)`.
MODULES = (
    matches, matchdays, seasons, sheets, home, news, clubs, players, past, rules, search, feed, calendars,
    order_form, proof, odds, assets,
)  # fmt: skip


def render_site(root: Path, history: History, folder: Path) -> list[Problem]:
    """Writes every page into the empty `folder`. Returns hints, which stop nothing."""
    site = open_site(root, history)
    pages = [page for season in site.seasons for page in season_pages(site, season)]
    pages += league_pages(site)
    pages += feed.sitemap(site, [page.path for page in pages])
    write_pages(pages, folder)
    return [*site.content.hints, *feed.hints(site)]


def open_site(root: Path, history: History) -> Site:
    site = Site(root, history)
    install_vocabulary(site)
    for module in MODULES:
        if hasattr(module, "template_values"):
            site.theme.environment.globals.update(module.template_values(site))
    return site


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    """Pages that no later season changes."""
    for module in MODULES:
        if hasattr(module, "season_pages"):
            yield from module.season_pages(site, season)


def league_pages(site: Site) -> Iterator[Page]:
    for module in MODULES:
        if hasattr(module, "league_pages"):
            yield from module.league_pages(site)


def write_pages(pages: Iterable[Page], folder: Path) -> None:
    taken: set[str] = set()
    made: set[str] = set()
    for page in pages:
        if any(part in ("", ".", "..") for part in page.path.split("/")) or set(page.path) & set("\\:\0"):
            raise LeagueError(_("“{path}” cannot be an address of the site.", path=page.path))
        if page.path.casefold() in taken:
            raise LeagueError(_("Two pages would have the address “{path}”.", path=page.path))
        taken.add(page.path.casefold())
        parent = page.path.rpartition("/")[0]
        if parent not in made:
            (folder / parent).mkdir(parents=True, exist_ok=True)
            made.add(parent)
        content = page.render()
        (folder / page.path).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
