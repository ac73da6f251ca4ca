"""The pages of a calendar entry: a matchday or a break, played or to come, its ticker and its forum post."""

from collections.abc import Iterator
from functools import partial

from generator.i18n.competitions import table_name
from generator.model.history import Absence, Fixtures, History, Played
from generator.site import addresses
from generator.site.context import Frame, Page, Site, Values
from generator.site.forum_markup import BBCode, in_parts
from generator.site.forum_post import Post
from generator.site.season_view import Happenings, SeasonView
from generator.site.stories.ticker import commentary, has_ticker
from generator.stats.certainties import out_for
from generator.stats.matches import Game
from generator.stats.players import appearances_of, team_of_the_day
from generator.stats.tables import movement


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    for index, entry in enumerate(season.history.calendar):
        template = "break.html" if season.history.stage(entry.id).form == "break" else "matchday.html"
        path, values = addresses.entry(season.id, entry.id), partial(_entry_values, season, index)
        yield site.page(path, template, values, season, entry.id)
    for played in season.history.played:
        if has_ticker(played):
            path, values = addresses.ticker(season.id, played.id), partial(_ticker_values, season, played)
            yield site.page(path, "ticker.html", values, season, played.id)


def template_values(frame: Frame) -> Values:
    return {"has_ticker": has_ticker, "forum_parts": partial(_forum_parts, frame)}


def _entry_values(season: SeasonView, index: int) -> Values:
    history = season.history
    entry = history.calendar[index]
    played = season.played.get(entry.id)
    upcoming = history.upcoming if history.upcoming and history.upcoming.id == entry.id else None
    games = [Game(season.id, entry.id, match) for match in played.matches] if played else []
    missing: list[Absence] = []
    if played:
        missing += season.out_next(played)
    elif upcoming:
        for club in season.state.clubs:
            missing += out_for(history, None, club)
    stage = history.stage(entry.id)
    rated = games if len(games) > 1 and stage.traces else []
    by_club: dict[str, list[Absence]] = {}
    for absence in missing:
        by_club.setdefault(absence.club, []).append(absence)
    return {
        "entry": entry,
        "before": history.calendar[index - 1] if index else None,
        "after": next(iter(history.calendar[index + 1 :]), None),
        "played": played,
        "upcoming": upcoming,
        "fixtures": season.schedule[entry.id],
        "draw": played.fixtures if played else history.fixtures.get(entry.id, Fixtures()),
        "happenings": season.happenings(played)
        if played
        else Happenings(upcoming.state.events if upcoming else ()),
        "movement": movement(history, played) if played else {},
        "best_eleven": team_of_the_day(appearances_of(rated, season.appearances_in)),
        "stage": stage,
        "tables": season.competitions.tables_after(played) if played else [],
        "absences": by_club,
    }


def _ticker_values(season: SeasonView, played: Played) -> Values:
    """Gives a matchday to watch. The page's address, title and link preview give no score away."""
    clubs = season.clubs_at(played.id)
    told = []
    for match in played.matches:
        names = clubs[match.home.club].name, clubs[match.away.club].name
        told.append((match, commentary(match, names, played.rules.minutes)))
    moved = {(match.competition, match.group) for match in played.matches}
    tables = [table for table in played.tables if (table.competition, table.group) in moved]
    return {
        "played": played,
        "told": told,
        "tables": [(table_name(table, season.history), table.rows) for table in tables],
    }


def _forum_parts(frame: Frame, season: SeasonView, entry_id: str) -> list[str]:
    """Gives the entry's post, so that anyone can paste it when the matchday has played itself."""
    post = Post(History(frame.league, (season.history,)), BBCode(), season)
    blocks = [*post.results(season.id, entry_id)]
    if season.history.upcoming and season.history.played[-1].id == entry_id:
        blocks += post.coming_up()
    blocks += post.small_print(season.id, entry_id)
    return in_parts(blocks, frame.league.post_length, post.marks)
