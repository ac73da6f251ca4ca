"""Players ranked by goals, cards and matches."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from generator.model.rules import Rules
from generator.stats.appearances import Totals


class Leader(NamedTuple):
    rank: int
    totals: Totals


def leaders(players: Iterable[Totals], figure: Callable[[Totals], int]) -> list[Leader]:
    """Those with a figure above 0, highest first; equal figures share a rank."""
    order = sorted((totals for totals in players if figure(totals)), key=lambda t: (-figure(t), t.who.name))
    table: list[Leader] = []
    for place, totals in enumerate(order, 1):
        level = table and figure(table[-1].totals) == figure(totals)
        table.append(Leader(table[-1].rank if level else place, totals))
    return table


def scorers(players: Iterable[Totals]) -> list[Leader]:
    return leaders(players, lambda totals: totals.goals)


def most_capped(players: Iterable[Totals]) -> list[Leader]:
    return leaders(players, lambda totals: totals.matches)


def most_booked(players: Iterable[Totals], rules: Rules) -> list[Leader]:
    weights = rules.tie_breaks
    return leaders(players, lambda totals: totals.yellow * weights.yellow + totals.red * weights.red)
