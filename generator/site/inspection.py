"""What a build would refuse or warn of in the league's own files, found without writing a site."""

import re
from collections.abc import Sequence

from msgspec import Struct, msgpack
from msgspec.structs import replace

from generator.league import FinishedSeason, League
from generator.model.history import History
from generator.model.message import LeagueError, Problem
from generator.model.state import Club
from generator.site import addresses, contents
from generator.site.context import Frame, Site
from generator.site.pages import calendars, feed
from generator.storage.cache import key_of

OWN_FILES = re.compile(r"^(rules|static|images)/|/crest\.svg$")  # the pages that are made of a league's files


def site_problems(league: League) -> list[Problem]:
    """Gives the problems and hints of the league's own files. It renders only what they can break."""
    try:
        site, other_paths = _opened(league)
        pages = contents.all_pages(site)
        paths = [*(page.path for page in pages), *other_paths]
        contents.check_addresses(paths)
        for page in pages:
            if site.theme.has_own_templates or OWN_FILES.search(page.path):
                page.render()
    except LeagueError as error:
        return list(error.problems)
    return [hint for hint in contents.hints(site, set(paths)) if hint not in feed.hints(site)]


def _opened(league: League) -> tuple[Site, list[str]]:
    """Gives a site with every page that the league's files can break, and the addresses of all others.

    Only a league's own templates can break a page of a finished season. Without them, none is unpacked.
    """
    frame = contents.open_frame(league.root, league.file)
    if frame.theme.has_own_templates or not league.finished:
        return Site(frame, league.history), []
    past = _known_past(frame, league.finished)
    site = Site(frame, replace(league.history, seasons=(league.current,)))
    running = site.current
    running.clubs = past.clubs | running.clubs
    running.has_dated_entries |= past.has_dated_entries
    paths = past.season_paths + [
        addresses.player(player) for player in past.players if player not in site.careers
    ]
    paths += [path for club, path in past.calendars.items() if club not in running.state.clubs]
    return site, paths


class _Past(Struct, frozen=True):
    """All that the finished seasons add to the list of a site's pages."""

    season_paths: list[str]
    players: list[str]  # their ids
    clubs: dict[str, Club]  # each as it was last seen, without its squad
    calendars: dict[str, str]  # their addresses, by club
    has_dated_entries: bool


def _known_past(frame: Frame, finished: Sequence[FinishedSeason]) -> _Past:
    cache, key = finished[-1].cache, key_of(finished[-1].key, frame.league)
    assert cache
    if packed := cache.get("site-past", key):
        return msgpack.decode(packed, type=_Past)
    past = _past_of(Site(frame, History(frame.league, [season.history for season in finished])))
    cache.put("site-past", key, msgpack.encode(past))
    return past


def _past_of(site: Site) -> _Past:
    return _Past(
        season_paths=[page.path for season in site.seasons for page in contents.season_pages(site, season)],
        players=[*site.careers],
        clubs={key: replace(club, players=(), former={}) for key, club in site.current.clubs.items()},
        calendars={page.path.split("/")[1]: page.path for page in calendars.league_pages(site)},
        has_dated_entries=site.current.has_dated_entries,
    )
