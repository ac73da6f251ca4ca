"""Whether an order that was written for this folder's game means the same people in the repository's."""

from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.orders import candidates, partner_at
from generator.engine.season import replay_season
from generator.league import League
from generator.model.events import KeyPath, Lot
from generator.model.order import Order, with_players
from generator.model.state import State


class PlayerPool(NamedTuple):
    """The squads and lots among which an order finds its players."""

    state: State
    lots: tuple[Lot, ...]


class Reference(NamedTuple):
    typed: str
    is_lot: bool
    partner: str | None  # the club that has the player, if it is another


class Person(NamedTuple):
    id: str
    looks: tuple[object, ...]  # another roll of an entry gives the same ids to other players


def pool_of(league: League, entry: str) -> PlayerPool:
    """Just before that entry of the latest season, or as far as the league has come."""
    history = league.current
    if any(played.id == entry for played in history.played):
        history = replay_season(league.handover, league.season, before=entry)
    upcoming = history.upcoming
    return PlayerPool((upcoming or history).state, upcoming.lots if upcoming and upcoming.id == entry else ())


def means_the_same(order: Order, club: str, before: PlayerPool, after: PlayerPool) -> bool:
    """A player who has merely left the club makes no other order of it; that is repaired as always."""
    if club not in before.state.clubs or club not in after.state.clubs:
        return club not in before.state.clubs
    for ref in _references(order):
        was, now = _person(ref, club, before), _person(ref, club, after)
        if was is None:
            # An id or a lot's number that fits nobody stems from a roll that `undo` took back.
            is_same = not (ref.is_lot and ref.typed.isdecimal()) and (now is None or now.id != ref.typed)
        elif now is None:
            is_same = not ref.is_lot and was.id in after.state.clubs[club].former
        else:
            is_same = was == now
        if not is_same:
            return False
    return True


def _references(order: Order) -> list[Reference]:
    found = []

    def note(ref: str, path: KeyPath) -> str:
        found.append(Reference(ref, path[0] == "bids", partner_at(order, path)))
        return ref

    with_players(order, note)
    return found


def _person(ref: Reference, club: str, pool: PlayerPool) -> Person | None:
    if ref.is_lot:
        players = [replace(lot.player, number=lot.number) for lot in pool.lots]
    else:
        owner = pool.state.clubs.get(ref.partner or club)
        players = [*owner.players] if owner else []
    for player in candidates(ref.typed, players):
        on_sale = (player.positions, player.strength) if ref.is_lot else ()
        return Person(player.id, (player.name, *on_sale))
    return None
