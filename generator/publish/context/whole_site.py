"""The league as it may be published, and a page of it."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from generator.model.history import History
from generator.publish import addresses
from generator.publish.context.frame import Frame
from generator.publish.context.season_view import SeasonView
from generator.publish.context.summary import Summary, match_logs
from generator.publish.context.vocabulary import icons
from generator.publish.disclosure import redacted
from generator.publish.rulebook import Rulebook
from generator.publish.rulebook.of_league import league_rulebook
from generator.publish.templating.links import Links
from generator.publish.texts.content import Content, last_news_day, read_content
from generator.stats.careers import Career, careers
from generator.stats.games import Game, Result, results_by_club

Values = Mapping[str, object]


class Page(NamedTuple):
    """A file of the site. Nothing is worked out until it is rendered."""

    path: str
    render: Callable[[], str | bytes]
    # Of all that it shows of the running season. While that stays the same, a build keeps the page.
    key: str = ""


class Site:
    """The league as it may be published. Its indexes are made once, on first use."""

    def __init__(self, frame: Frame, history: History) -> None:
        self.frame, self.history = frame, redacted(history)
        self.root, self.league, self.language = frame.root, frame.league, frame.language
        self.words, self.theme = frame.words, frame.theme
        self.summaries: dict[str, Summary] = {}  # by season
        self.seasons: list[SeasonView] = []
        for index in range(len(history.seasons)):
            self.seasons.append(SeasonView(self.history, index, self.seasons[-1] if index else None))
        self.current = self.seasons[-1]
        self._links: dict[tuple[str, str, str | None], Links] = {}

    def page(
        self,
        path: str,
        template: str,
        values: Callable[[], Values] = dict,
        season: SeasonView | None = None,
        key: str = "",
        entry: str | None = None,
    ) -> Page:
        """A page from a template. A season's page names its season; any other shows the current one.

        On the page of an `entry`, clubs have the names that they had then.
        """

        def render() -> str:
            view, root = season or self.current, addresses.root_of(path)
            common = {"path": path, "root": root, "season": view, "to": self.links(root, view, entry)}
            return self.theme.render(template, {**common, "has_feed": self.has_feed(view), **values()})

        return Page(path, render, key)

    def links(self, root: str, season: SeasonView, entry: str | None = None) -> Links:
        entry = entry if season.renamed else None
        if (key := (root, season.id, entry)) not in self._links:
            clubs = season.clubs_at(entry) if entry else season.clubs
            links = self._links[key] = Links(root, clubs, self.frame.anchors, self.words)
            links.entry_name, links.as_of = season.entry_name, partial(self._links_as_of, root)
        return self._links[key]

    def _links_as_of(self, root: str, season_id: str, entry: str | None = None) -> Links:
        return self.links(root, next(each for each in self.seasons if each.id == season_id), entry)

    def has_feed(self, season: SeasonView) -> bool:
        """By the end of that season. A feed needs absolute addresses, and something with a date."""
        return bool(self.league.base_url) and (season.has_dated_entries or self.frame.has_dated_news)

    def take_summary(self, season: SeasonView, summary: Summary) -> None:
        """For a season that has come without its lineups."""
        self.summaries[season.id], season.stories, season.scorers = summary, summary.stories, summary.scorers

    def summary(self, season: SeasonView) -> Summary:
        if season.id not in self.summaries:
            to = self.links(addresses.root_of(addresses.player("")), season)
            logs = match_logs(season.appearances, to, self.words, icons(self.words))
            self.summaries[season.id] = Summary(season.stints, logs, season.stories, season.scorers)
        return self.summaries[season.id]

    @cached_property
    def rulebook(self) -> Rulebook:
        return league_rulebook(self.root, self.history, self.language, self.frame.memo)

    @cached_property
    def content(self) -> Content:
        return read_content(self.root, self.current.clubs, last_news_day(self.current.history))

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
        return careers(self.history.seasons, [self.summary(season).stints for season in self.seasons])

    @cached_property
    def former_names(self) -> dict[str, list[str]]:
        """By club, the oldest first."""
        names: dict[str, dict[str, None]] = {club: {} for club in self.current.clubs}
        for season in self.seasons:
            renamed = (season.clubs_at(entry.id) for entry in season.history.played if season.renamed)
            for clubs in (season.history.opening.clubs, *renamed):
                for club in clubs.values():
                    names[club.id][club.name] = None
        return {
            club: [name for name in own if name != self.current.clubs[club].name]
            for club, own in names.items()
        }
