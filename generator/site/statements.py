"""The managers' statements (I.2). Each is public once the entry of its order is played."""

from typing import NamedTuple

from generator.model.events import Corrected
from generator.model.history import Played, SeasonHistory
from generator.model.message import Message, _
from generator.model.order import Order
from generator.model.units import STRUCK


class Quote(NamedTuple):
    club: str
    club_name: str
    manager: str | None  # at that entry, like the club's name
    text: str  # empty if the GM has struck it

    @property
    def speaker(self) -> str:
        return f"{self.manager} ({self.club_name})" if self.manager else self.club_name

    @property
    def line(self) -> Message:
        return _("{speaker}: “{statement}”", speaker=self.speaker, statement=self.text)


def statements(season: SeasonHistory, played: Played) -> list[Quote]:
    """Gives the entry's statements, those of two opponents side by side."""
    said = {club: order.statement for club, order in played.orders.items() if order.statement}
    if not said:
        return []
    clubs, managers = season.clubs_at(played.id), _managers_at(season, played)
    playing = [side.club for match in played.matches for side in match.sides]
    return [
        Quote(club, clubs[club].name, managers[club], "" if said[club] == STRUCK else said[club])
        for club in dict.fromkeys([*playing, *said])
        if club in said
    ]


def standing_statements(season: SeasonHistory, played: Played) -> list[Quote]:
    """Gives those that are not struck."""
    return [quote for quote in statements(season, played) if quote.text]


def only_statements(orders: dict[str, Order]) -> dict[str, Order]:
    return {club: Order(statement=order.statement) for club, order in orders.items() if order.statement}


def _managers_at(season: SeasonHistory, played: Played) -> dict[str, str | None]:
    managers = {club.id: club.manager for club in season.opening.clubs.values()}
    for entry in season.played:
        for event in entry.events:
            if isinstance(event, Corrected) and event.correction.club and event.correction.manager:
                managers[event.correction.club] = event.correction.manager
        if entry.id == played.id:
            break
    return managers
