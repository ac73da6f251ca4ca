"""The front page: the latest matchday, the next deadline and the news."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.model.history import Absence, Played
from generator.model.league import CalendarEntry, Cancellation, Postponement
from generator.model.match import Match
from generator.model.state import Club
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.season_view import Happenings, SeasonView
from generator.site.stories.story import lead_match
from generator.site.texts import Article
from generator.stats.certainties import out_for
from generator.stats.decisions import Decision
from generator.stats.matches import Fixture
from generator.stats.tables import league_days, movement

NEWS_SHOWN = 4


class Outlook(NamedTuple):
    """What a manager sees first, once he has picked his club."""

    club: Club
    last: tuple[str, Fixture] | None  # with its season
    next: Fixture | None
    due: CalendarEntry | None  # the next entry that takes an order of his
    absences: list[Absence]


class Spoilers(NamedTuple):
    """What gives the latest results away without stating them, and so is hidden with them."""

    pairings: bool = False  # for all clubs alike: a card without a next match would tell as much
    decisions: list[Decision] = []
    news: list[Article] = []


def league_pages(site: Site) -> Iterator[Page]:
    yield site.page(addresses.HOME, "home.html", partial(_values, site))


def _values(site: Site) -> Values:
    history = site.current.history
    season, latest = None, None
    for view in site.seasons:
        for played in view.history.played:
            if played.matches:
                season, latest = view, played
    days = league_days(history)
    upcoming = history.upcoming
    last = history.played[-1] if history.played else None
    events = (*(last.events if last else ()), *(upcoming.state.events if upcoming else ()))
    older = [played.id for played in history.played if played is not last and played is not latest]
    news = site.content.news[:NEWS_SHOWN]
    decisions = [decision for decision in site.current.decisions if decision.entry not in older]
    return {
        "latest": latest,
        "latest_season": season,
        "lead": lead_match(latest, season.stories) if season and latest else None,
        "last_break": last if last and not last.matches else None,
        "movement": movement(history, days[-1]) if days else {},
        "upcoming": upcoming,
        "entry": history.entry(upcoming.id) if upcoming else None,
        "fixtures": site.current.schedule[upcoming.id] if upcoming else [],
        "happenings": Happenings(events),
        "news": news,
        "club": None,
        "reminders": {
            club.id: site.prospects.of(club.id).reminders for club in site.current.state.clubs_with_accounts()
        },
        "decisions": decisions,
        "spoilers": _spoilers(season, latest, decisions, news) if season and latest else Spoilers(),
        "outlooks": [
            _outlook(site, club)
            for club in sorted(site.current.state.clubs.values(), key=lambda club: club.name)
        ],
    }


def _spoilers(season: SeasonView, latest: Played, decisions: list[Decision], news: list[Article]) -> Spoilers:
    settles_divisions = season.competitions.has_divisions and season.history.league_finished
    pairings = latest.stage.form in ("knockout", "groups") or settles_divisions
    telling = []
    for decision in decisions:
        is_result = isinstance(decision.what, Match) and not decision.is_coming
        names_a_pairing = isinstance(decision.what, Match | Postponement | Cancellation)
        if is_result or (pairings and decision.is_coming and names_a_pairing):
            telling.append(decision)
    day = (season.history.entry(latest.id).date or "")[:10]
    later_news = [article for article in news if not article.date or article.date[:10] >= day]
    return Spoilers(pairings, telling, later_news)


def _outlook(site: Site, club: Club) -> Outlook:
    season, history = site.current, site.current.history
    last = None
    for view in site.seasons[-2:]:
        for fixture in view.club_fixtures.get(club.id, []):
            if fixture.match:
                last = view.id, fixture
    coming = next((fixture for fixture in season.club_fixtures.get(club.id, []) if not fixture.match), None)
    # A break, or a date without a match, may have an earlier deadline than the club's next match.
    due = (
        history.entry(history.upcoming.id)
        if history.upcoming and club.has_account
        else coming and coming.entry
    )
    return Outlook(club, last, coming, due, out_for(history, None, club.id))
