"""The planner of each club, the page that leads to the reader's own, and the data that they share."""

import json
from collections.abc import Iterator
from functools import partial

from generator.engine.auction import AUCTION_KINDS, auction_lots
from generator.model.events import Lot
from generator.model.player import Player
from generator.model.state import Club
from generator.model.units import LINES, MOST_MONEY, ONE_TP
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.plan_course import OUT_OF, Course, player_data
from generator.site.plan_words import FATES, LEDGER, plan_words


def league_pages(site: Site) -> Iterator[Page]:
    clubs = site.current.state.clubs_with_accounts()
    yield site.page(addresses.PLANNER, "plan_choice.html", lambda: {"clubs": clubs})
    yield Page(addresses.PLANNER_DATA, partial(_shared_data, site))
    for club in clubs:
        yield site.page(addresses.club(club.id, "plan.html"), "plan.html", partial(_values, site, club))


def _values(site: Site, club: Club) -> Values:
    prospect = site.prospects.of(club.id)
    courses = prospect.courses
    return {
        "club": club,
        "prospect": prospect,
        "courses": courses,
        "players": _players(courses),
        "fates": FATES,
        "ledger": [line for line in LEDGER if any(course.money[line] for course in courses)],
        "has_money": site.prospects.has_money,
        "has_contracts": any(rules.contracts.enabled for rules in prospect.rules),
        "out_of": OUT_OF,
        "data": prospect.data(),
    }


def _players(courses: list[Course]) -> list[Player]:
    """Gives everybody as he first appears, from the goal to the attack."""
    first: dict[str, Player] = {}
    for course in courses:
        for player, _start, _fate in course.spells.values():
            first.setdefault(player.id, player)
    return sorted(first.values(), key=lambda player: LINES.index(player.positions[0]))


def _shared_data(site: Site) -> str:
    """Gives the market and the scripts' words as a script, since a page opened from disk cannot fetch."""
    state, upcoming = site.prospects.state, site.current.history.upcoming
    lots = _known_lots(site)
    players = {player.id: player_data(player) for player in state.released}
    for club in state.clubs_with_accounts():
        players |= {player.id: player_data(player) | {"club": club.id} for player in club.players}
    for lot in lots or ():
        record = players.setdefault(lot.player.id, player_data(lot.player))
        record["lot"] = lot.number
    data = {
        "league": site.league.base_url or site.league.title,
        "language": site.language,
        "next": upcoming and f"{site.current.id}/{upcoming.id}",
        "has_money": site.prospects.has_money,
        "knows_lots": lots is not None,
        "clubs": {club.id: club.name for club in state.clubs_with_accounts()},
        "players": list(players.values()),
        "one_tp": ONE_TP,
        "most_money": MOST_MONEY,
        "ledger": LEDGER,
        **plan_words(site.words),
    }
    return "window.PLANNER=" + json.dumps(data, separators=(",", ":")).replace("<", "\\u003c") + ";\n"


def _known_lots(site: Site) -> tuple[Lot, ...] | None:
    """Gives the lots of the next entry if it has an auction. After a season, those known so far."""
    history = site.current.history
    if history.upcoming is None:
        return auction_lots(site.prospects.state, None)
    return history.upcoming.lots if history.upcoming.id in AUCTION_KINDS else None
