"""A page per player who ever was in the league, and the list of today's players."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from generator.engine.money import value
from generator.model.player import Player
from generator.model.state import Club
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.graphics import strength_chart
from generator.site.pages.clubs import further_fields, summer_loss
from generator.stats.certainties import out_for
from generator.stats.players import Career

MOST_STEPS = 30  # in a filter's list of sums


class ListedPlayer(NamedTuple):
    player: Player
    club: Club | None
    value: int
    ageing: int  # points that he loses next summer
    matches: int  # in his career, like the goals
    goals: int
    is_lot: bool


def league_pages(site: Site) -> Iterator[Page]:
    yield site.page(addresses.PLAYERS, "players.html", partial(_list_values, site))
    for player_id, career in site.careers.items():
        yield site.page(addresses.player(player_id), "player.html", partial(_values, site, career))


def _values(site: Site, career: Career) -> Values:
    rules = site.current.state.rules
    missing = (
        out_for(site.current.history, None, career.club) if career.club and not career.player.is_fit else []
    )
    logs = {season.id: site.summary(season).logs.get(career.player.id) for season in site.seasons}
    return {
        "logs": {season: Markup(rows, "utf-8") for season, rows in logs.items() if rows},
        "career": career,
        "player": career.player,
        "value": value(career.player, rules),
        "further": further_fields([career.player]),
        "absence": next((absence for absence in missing if absence.who.id == career.player.id), None),
        "titles": site.titles,
        "chart": strength_chart(career, list(site.titles), rules.players.max_strength),
    }


# The list of all players


def _list_values(site: Site) -> Values:
    listed = _listed_players(site)
    players = [line.player for line in listed]
    clubs = site.current.state.clubs.values()
    return {
        "listed": listed,
        "further": further_fields(players),
        "has_planner": any(club.has_account for club in clubs),
        "steps": {
            "strength": _whole_steps([player.strength for player in players]),
            "age": _whole_steps([player.age for player in players]),
            "contract": _whole_steps([player.contract for player in players if player.contract]),
            "value": _round_steps([line.value for line in listed]),
            "wage": _round_steps([player.wage for player in players]),
        },
    }


def _listed_players(site: Site) -> list[ListedPlayer]:
    """Gives those in a squad or waiting for an auction, the strongest first, and of these the youngest."""
    state, upcoming = site.current.state, site.current.history.upcoming
    lots = {lot.player.id for lot in upcoming.lots} if upcoming else set()
    listed = []
    for career in site.careers.values():
        if career.active:
            player, club = career.player, state.clubs[career.club] if career.club else None
            matches = sum(stint.matches for stint in career.stints.values())
            goals = sum(stint.goals for stint in career.stints.values())
            worth, loss = value(player, state.rules), summer_loss(player, club, state.rules)
            listed.append(ListedPlayer(player, club, worth, loss, matches, goals, player.id in lots))
    return sorted(listed, key=lambda line: (-line.player.strength, line.player.age, line.player.id))


def _whole_steps(figures: Sequence[int]) -> range:
    return range(min(figures, default=0), max(figures, default=0) + 1)


def _round_steps(sums: Sequence[int]) -> range:
    """Gives steps of 1, 2 or 5 times a power of ten that reach the highest sum."""
    highest = max(sums, default=0)
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    size: int = next(size for size in sizes if size * MOST_STEPS >= highest)
    return range(size, highest + size, size)
