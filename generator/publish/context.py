"""What a module of pages works with: the site as a whole, and the pages that it yields."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.model.history import History
from generator.model.units import Language
from generator.publish import addresses
from generator.publish.content import Content, read_content
from generator.publish.disclosure import redacted
from generator.publish.links import Links
from generator.publish.rulebook import Rulebook, render_rulebook
from generator.publish.season_view import SeasonView
from generator.publish.theme import Theme
from generator.publish.wording import Wording
from generator.stats.careers import Career, careers
from generator.stats.games import Game, Result, results_by_club

Values = Mapping[str, object]


class Page(NamedTuple):
    """A file of the site. Nothing is worked out until it is rendered."""

    path: str
    render: Callable[[], str | bytes]


class Site:
    """The league as it may be published. Its indexes are made once, on first use."""

    def __init__(self, root: Path, history: History) -> None:
        self.root = root
        self.history = redacted(history)
        self.league = history.league
        self.language: Language = history.league.language
        self.words = Wording(self.language, self.league.timezone)
        self.theme = Theme(root, self.league.theme)
        self.seasons: list[SeasonView] = []
        for index in range(len(history.seasons)):
            self.seasons.append(SeasonView(self.history, index, self.seasons[-1] if index else None))
        self.current = self.seasons[-1]
        self._links: dict[tuple[str, str], Links] = {}

    def page(
        self, path: str, template: str, values: Callable[[], Values] = dict, season: SeasonView | None = None
    ) -> Page:
        """A page from a template. A season's page names its season; any other shows the current one."""

        def render() -> str:
            view, root = season or self.current, addresses.root_of(path)
            common = {"path": path, "root": root, "season": view, "to": self.links(root, view)}
            return self.theme.render(template, {**common, **values()})

        return Page(path, render)

    def links(self, root: str, season: SeasonView) -> Links:
        if (root, season.id) not in self._links:
            anchors = {section.anchor for section in self.rulebook.sections}
            self._links[root, season.id] = Links(root, season.clubs, anchors, self.words)
        return self._links[root, season.id]

    @cached_property
    def rulebook(self) -> Rulebook:
        return render_rulebook(self.root, self.current.state.rules, self.language)

    @cached_property
    def content(self) -> Content:
        return read_content(self.root, self.current.clubs)

    @cached_property
    def titles(self) -> dict[str, str]:
        """The seasons' titles by id."""
        return {season.id: season.title for season in self.seasons}

    @cached_property
    def club_seasons(self) -> dict[str, list[SeasonView]]:
        """Every club there ever was, with the seasons in which it took part."""
        return {club: [s for s in self.seasons if club in s.state.clubs] for club in self.current.clubs}

    @cached_property
    def games(self) -> list[Game]:
        return [game for season in self.seasons for game in season.games]

    @cached_property
    def results(self) -> dict[str, list[Result]]:
        return results_by_club(self.games)

    @cached_property
    def careers(self) -> dict[str, Career]:
        return careers(self.history.seasons, [season.appearances for season in self.seasons])
