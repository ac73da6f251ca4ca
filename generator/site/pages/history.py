"""The league's history: its seasons, the all-time table, records, the hall of fame and the managers."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest

from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.stats import all_time as records
from generator.stats.managers import managers_table
from generator.stats.players import lifetime_totals, most_capped, scorers

LISTED = 20
TRANSFERS_LISTED = 10


def league_pages(site: Site) -> Iterator[Page]:
    yield site.page(addresses.HISTORY, "history.html", partial(_seasons, site))
    yield site.page(addresses.RECORDS, "records.html", partial(_records, site))
    yield site.page(addresses.HALL_OF_FAME, "hall_of_fame.html", partial(_hall_of_fame, site))
    yield site.page(addresses.MANAGERS, "managers.html", partial(_managers, site))


def _seasons(site: Site) -> Values:
    levels = range(2, 1 + max(len(season.competitions.divisions) for season in site.seasons))
    names = {}  # of title level, as it was called last
    for season in site.seasons:
        for division in season.competitions.divisions:
            names[division.level] = season.competitions.names[division.id]
    titles = records.earlier_titles(site.league, site.current.clubs)
    return {
        "seasons": site.seasons[::-1],
        "all_time": records.all_time_table(site.history.seasons),
        "lower_all_time": [
            (names[level], records.all_time_table(site.history.seasons, level)) for level in levels
        ],
        "earlier": [
            (season, [title for title in titles if title.season is season])
            for season in site.league.earlier_seasons[::-1]
        ],
    }


def _managers(site: Site) -> Values:
    return {"managers": managers_table(site.history.seasons)}


def _records(site: Site) -> Values:
    paid = []
    for career in site.careers.values():
        paid += [transfer for transfer in career.transfers if transfer.move.price]
    return {
        "titles": site.titles,
        "biggest_wins": records.biggest_wins(site.games),
        "most_goals": records.most_goals(site.games),
        "streaks": {kind: records.longest_streaks(site.results, kind) for kind in records.STREAKS},
        "dearest": nlargest(TRANSFERS_LISTED, paid, key=lambda transfer: transfer.move.price),
    }


def _hall_of_fame(site: Site) -> Values:
    totals = lifetime_totals(stint for season in site.seasons for stint in site.summary(season).stints)
    titles: dict[str, list[int]] = {}
    for season in site.seasons:
        for club in season.champions:
            titles.setdefault(club, [0, 0])[0] += 1
        if season.history.cup_winner:
            titles.setdefault(season.history.cup_winner, [0, 0])[1] += 1
        for competition, winner in season.competitions.other_winners():
            if competition.kind == "cup" and season.competitions.leaves_traces(competition):
                titles.setdefault(winner, [0, 0])[1] += 1
    for title in records.earlier_titles(site.league, site.current.clubs):
        if title.club and title.competition in ("league", "cup"):
            titles.setdefault(title.club, [0, 0])[title.competition == "cup"] += 1
    return {
        "winners": sorted(titles.items(), key=lambda item: item[1], reverse=True),
        "scorers": scorers(totals)[:LISTED],
        "capped": most_capped(totals)[:LISTED],
    }
