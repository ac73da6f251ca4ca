"""Whom each number meant when the site was built, as a workbook and the form's text list it.

`7` is one of the club's shirts, `fuchs/7` one of a deal's partner, and `lot/7` a lot of the auction.
"""

from collections.abc import Mapping

from generator.model.events import KeyPath
from generator.model.history import Upcoming
from generator.model.order import Order, with_players

PLAYERS = "players"  # the key of that list
LOT = "lot"


def by_ids(order: Order, players: Mapping[str, str]) -> Order:
    """Puts ids in the place of the listed numbers. Any other stays, and means whoever wears it today."""
    return with_players(order, lambda ref, path: players.get(_listed_as(order, ref, path), ref))


def by_numbers(order: Order, upcoming: Upcoming) -> Order:
    """Puts today's numbers in the place of ids, as the form takes an order."""
    clubs = upcoming.state.clubs.values()
    shirts = {player.id: str(player.number) for club in clubs for player in club.players}
    lots = {lot.player.id: str(lot.number) for lot in upcoming.lots}
    return with_players(order, lambda ref, path: (lots if path[0] == "bids" else shirts).get(ref, ref))


def used_in(order: Order, players: Mapping[str, str]) -> dict[str, str]:
    """Gives the listed numbers that the order names."""
    used: set[str] = set()

    def note(ref: str, path: KeyPath) -> str:
        used.add(_listed_as(order, ref, path))
        return ref

    with_players(order, note)
    return {number: player for number, player in players.items() if number in used}


def _listed_as(order: Order, ref: str, path: KeyPath) -> str:
    match path:
        case ("bids", *_):
            return f"{LOT}/{ref}"
        case ("deals", int(index), "take" | "numbers", *_):
            return f"{order.deals[index].partner}/{ref}"
    return ref
