"""What a module of pages works with: the site, one of its seasons, and the pages that it yields."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup, escape
from msgspec import Struct
from msgspec.structs import replace

from generator.model.history import History, Played, SeasonHistory
from generator.model.league import LeagueFile
from generator.model.match import Match
from generator.model.units import Language
from generator.site import addresses
from generator.site.disclosure import redacted
from generator.site.filters import Links, Wording, icons, marks
from generator.site.plan_course import Prospects
from generator.site.rulebook import Rulebook, league_rulebook, section_anchors
from generator.site.season_view import SeasonView
from generator.site.statements import only_statements
from generator.site.stories.story import Story
from generator.site.template_code import KeptCode
from generator.site.texts import Article, Content, last_news_day, read_content
from generator.site.theme import Theme
from generator.stats.matches import ClubResult, Game, results_by_club
from generator.stats.players import Appearance, Career, Leader, Totals, careers
from generator.stats.prices import prices_of_his_kind
from generator.storage.cache import Cache

Values = Mapping[str, object]


class Frame:
    """What all pages share, whatever the seasons hold: the league's file, its language and its theme.

    A process makes only one, since its templates take a while to compile.
    """

    def __init__(self, root: Path, league: LeagueFile, cache: Cache | None = None) -> None:
        self.root, self.league, self.cache = root, league, cache
        self.language: Language = league.language
        self.words = Wording(self.language, league.timezone)
        self.theme = Theme(root, league.theme)
        if cache:
            self.theme.environment.bytecode_cache = KeptCode(cache, league)

    @cached_property
    def anchors(self) -> set[str]:
        """The rulebook's; no setting changes them."""
        return section_anchors(self.root, self.language)

    @cached_property
    def news(self) -> list[Article]:
        return read_content(self.root, ()).news

    @cached_property
    def has_dated_news(self) -> bool:
        return any(article.date for article in self.news)


class Page(NamedTuple):
    """A file of the site. Nothing is worked out until it is rendered."""

    path: str
    render: Callable[[], str | bytes]


class Summary(Struct, frozen=True):
    """What the league's pages need of a season's lineups, so that they need not hold ten seasons of them."""

    stints: list[Totals]  # a line for each player and club
    logs: dict[str, bytes]  # by player id: the rows of his match log as HTML, the latest first
    stories: dict[tuple[str, str], Story]  # the feed and the home page quote them
    scorers: list[Leader] = []  # in the top division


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
        entry: str | None = None,
    ) -> Page:
        """Makes a page from a template. A season's page names its season; any other shows the current one.

        On the page of an `entry`, clubs have the names that they had then.
        """

        def render() -> str:
            view, root = season or self.current, addresses.root_of(path)
            common = {"path": path, "root": root, "season": view, "to": self.links(root, view, entry)}
            return self.theme.render(template, {**common, "has_feed": self.has_feed(view), **values()})

        return Page(path, render)

    def links(self, root: str, season: SeasonView, entry: str | None = None) -> Links:
        entry = entry if season.renamed else None
        if (key := (root, season.id, entry)) not in self._links:
            clubs = season.clubs_at(entry) if entry else season.clubs
            links = self._links[key] = Links(root, clubs, self.frame.anchors, self.words)
            links.entry_name, links.as_of = season.entry_name, partial(self._links_as_of, root)
            links.prices = lambda player: prices_of_his_kind(player, season.prices)
        return self._links[key]

    def _links_as_of(self, root: str, season_id: str, entry: str | None = None) -> Links:
        return self.links(root, next(view for view in self.seasons if view.id == season_id), entry)

    def has_feed(self, season: SeasonView) -> bool:
        """Tells whether there is a feed by that season's end. It needs absolute addresses, and a date."""
        return bool(self.league.base_url) and (season.has_dated_entries or self.frame.has_dated_news)

    def take_summary(self, season: SeasonView, summary: Summary) -> None:
        """Supplies a season's summary, which another process or an earlier build may have made."""
        self.summaries[season.id] = summary
        season.stints, season.stories, season.scorers = summary.stints, summary.stories, summary.scorers

    def summary(self, season: SeasonView) -> Summary:
        if season.id not in self.summaries:
            to = self.links(addresses.root_of(addresses.player("")), season)
            logs = _match_logs(season.appearances, to, self.words, icons(self.words))
            self.summaries[season.id] = Summary(season.stints, logs, season.stories, season.scorers)
        return self.summaries[season.id]

    @cached_property
    def rulebook(self) -> Rulebook:
        return league_rulebook(self.root, self.history, self.language, self.frame.cache)

    @cached_property
    def content(self) -> Content:
        return read_content(self.root, self.current.clubs, last_news_day(self.current.history))

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.current, self.words)

    @cached_property
    def titles(self) -> dict[str, str]:
        """The seasons' titles by id."""
        return {season.id: season.title for season in self.seasons}

    @cached_property
    def club_seasons(self) -> dict[str, list[SeasonView]]:
        """Every club there ever was, with the seasons in which it took part."""
        by_club: dict[str, list[SeasonView]] = {}
        for season in self.seasons:
            for club in season.state.clubs:
                by_club.setdefault(club, []).append(season)
        return by_club

    @cached_property
    def games(self) -> list[Game]:
        return [game for season in self.seasons for game in season.games]

    @cached_property
    def results(self) -> dict[str, list[ClubResult]]:
        return results_by_club(self.games)

    @cached_property
    def careers(self) -> dict[str, Career]:
        return careers(self.history.seasons, [season.stints for season in self.seasons])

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


def without_lineups(season: SeasonHistory) -> SeasonHistory:
    """Cuts a season to a tenth of its size. The last matchday stays whole, for the home page."""
    last = next((played for played in reversed(season.played) if played.matches), None)
    return replace(
        season, played=tuple(played if played is last else _bare(played) for played in season.played)
    )


def _bare(played: Played) -> Played:
    matches, orders = tuple(map(Match.without_play, played.matches)), only_statements(played.orders)
    return replace(played, matches=matches, orders=orders, dice=(), absences=())


def _match_logs(
    appearances: list[Appearance], to: Links, words: Wording, markup: Mapping[str, Markup]
) -> dict[str, bytes]:
    """Writes each player's rows. A template's loop would take a third of the build for a season's 8,000."""
    rows: dict[str, list[str]] = defaultdict(list)
    result, head, tail = None, "", ""
    for appearance in appearances:
        if appearance.result is not result:
            result = appearance.result
            head, tail = _around(result, to)
        spell = appearance.spell
        time = f" {spell.line} · {spell.off - spell.on}′" if spell else ""
        rows[appearance.who.id or ""].append(f"{head}{marks(appearance, markup)}{time}{tail}")
    return {player: "".join(reversed(lines)).encode("utf-8") for player, lines in rows.items() if player}


def _around(result: ClubResult, to: Links) -> tuple[str, str]:
    """Gives the cells before and after what the player did, without the end tags that HTML lets us omit."""
    game, score = result.game, f"{result.own.goals}:{result.other.goals}"
    report = escape(to.report(game.season, game.entry, game.match))
    opponent = to.as_of(game.season, game.entry).club(result.other.club)
    entry = escape(to.title(game.season, game.entry))
    return (
        f'<tr><th scope="row">{opponent}<small>{entry}</small><td>',
        f'<td><a class="badge {result.outcome}" href="{report}">{score}</a>',
    )
