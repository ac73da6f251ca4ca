"""The pictures of the running season's link previews, and the parts from which the browser draws others.

Pillow is imported only once a picture is rendered.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from msgspec import json

from generator.model.competition import LEAGUE
from generator.model.state import Club
from generator.site import addresses
from generator.site.context import Frame, Page, Site, Values
from generator.site.pictures import parts
from generator.site.pictures.scenes import Placed, Scenes
from generator.site.season_view import SeasonView
from generator.site.stories.ticker import has_ticker
from generator.storage.cache import key_of, tool_key

if TYPE_CHECKING:
    from generator.site.pictures.painter import Painter

Scene = Callable[[], list[Placed]]


class Gallery:
    """A season's pictures, and the pages that show them. Only the running season has any."""

    def __init__(self, frame: Frame, season: SeasonView) -> None:
        self.scenes: dict[str, tuple[Scene, dict[str, Club]]] = {}  # by the picture's address
        self.of_page: dict[str, str] = {}
        if season.history.is_followed or not frame.league.base_url:
            return
        scenes = Scenes(frame.league.title, season, frame.words)
        with_matches = [played for played in season.history.played if played.matches]
        for played in season.history.played:
            clubs = season.clubs_at(played.id)
            picture = self._add(addresses.entry(season.id, played.id), partial(scenes.entry, played), clubs)
            is_latest = bool(with_matches) and played is with_matches[-1]
            for match in played.matches:
                report = addresses.match(season.id, played.id, match.home.club, match.away.club)
                if is_latest:
                    self._add(report, partial(scenes.match, played, match), clubs)
                else:
                    self.of_page[report] = picture
                if match.competition == LEAGUE:
                    self.of_page[addresses.competition(season.id, LEAGUE)] = picture
            if is_latest and has_ticker(played):
                self._add(addresses.ticker(season.id, played.id), partial(scenes.ticker, played), clubs)
        if season.has_review:
            self._add(addresses.review(season.id), scenes.review, season.clubs)

    def _add(self, page: str, scene: Scene, clubs: dict[str, Club]) -> str:
        picture = self.of_page[page] = addresses.picture(page)
        self.scenes[picture] = scene, clubs
        return picture


def template_values(frame: Frame) -> Values:
    of_page: WeakKeyDictionary[SeasonView, dict[str, str]] = WeakKeyDictionary()

    def link_picture(season: SeasonView, path: str) -> str | None:
        if season not in of_page:
            of_page[season] = Gallery(frame, season).of_page
        return of_page[season].get(path)

    return {"link_picture": link_picture}


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    @cache
    def painter() -> "Painter":
        from generator.site.pictures.painter import Painter

        return Painter(site.root)

    def render(number: int, make_scene: Scene, clubs: dict[str, Club]) -> bytes:
        scene, store = make_scene(), site.frame.cache
        if store is None:
            return painter().png(scene, clubs)
        # Named by its number, so that the next season's pictures take the place of these.
        name, key = f"picture-{number}", key_of(tool_key(), scene, painter().looks(scene, clubs))
        png = store.get(name, key)
        if png is None:
            png = painter().png(scene, clubs)
            store.put(name, key, png)
        return png

    for number, (path, (scene, clubs)) in enumerate(Gallery(site.frame, season).scenes.items()):
        yield Page(path, partial(render, number, scene, clubs))


def league_pages(site: Site) -> Iterator[Page]:
    yield Page(addresses.PICTURE_PARTS, _parts_script)


def _parts_script() -> bytes:
    layout = {
        "width": parts.WIDTH,
        "height": parts.HEIGHT,
        "head": parts.HEAD,
        "paper": parts.PAPER,
        "zones": parts.ZONE_COLOURS,
        "shrinking": parts.SHRINKING,
        "lineHeight": parts.LINE_HEIGHT,
        "baseline": parts.BASELINE,
        "parts": parts.PARTS,
    }
    return b"window.PICTURE_LAYOUT=" + json.encode(layout) + b";\n"
