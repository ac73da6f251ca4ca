"""What players have cost at auction."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.model.events import Sale
from generator.model.history import SeasonHistory
from generator.model.player import Player

MOST_SHOWN = 3
STRENGTH_APART, YEARS_APART = 1, 3  # at most, between two players of one kind


class Price(NamedTuple):
    season: str  # its title
    player: Player  # as he was then
    amount: int


def prices_in(season: SeasonHistory) -> list[Price]:
    prices = []
    for played in season.played:
        sales = [event for event in played.events if isinstance(event, Sale) and event.buyer]
        prices += [Price(season.file.title, sale.lot.player, sale.price) for sale in sales]
    return prices


def prices_of_his_kind(player: Player, prices: Sequence[Price]) -> list[Price]:
    """Picks the keepers or outfielders who are most like him; among equals, the latest."""

    def distance(price: Price) -> tuple[int, bool, int]:
        other = price.player
        is_of_other_line = set(other.positions).isdisjoint(player.positions)
        return abs(other.strength - player.strength), is_of_other_line, abs(other.age - player.age)

    alike = []
    for price in reversed(prices):
        strength, _is_of_other_line, years = distance(price)
        if price.player.is_keeper == player.is_keeper and strength <= STRENGTH_APART and years <= YEARS_APART:
            alike.append(price)
    return sorted(alike, key=distance)[:MOST_SHOWN]
