"""Direct deals between two clubs (V)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.engine.money import book, can_afford
from generator.engine.squad import join, without
from generator.model.events import Corrected, Dealt, Move, Notice, Payment
from generator.model.order import Deal, Order
from generator.model.state import State


class _WrittenDeal(NamedTuple):
    club: str
    partner: str
    place: int  # among the deals of the club's order


def make_deals(state: State, orders: Mapping[str, Order]) -> State:
    """V: carries out the deals that both clubs have written, with a notice for each that fails.

    They go in order of the clubs' ids, and between the same two as the first of them wrote.
    """
    open_deals = []
    for club, order in orders.items():
        open_deals += [_WrittenDeal(club, deal.partner, place) for place, deal in enumerate(order.deals)]
    open_deals.sort()
    while open_deals:
        written = open_deals.pop(0)
        deal = orders[written.club].deals[written.place]
        reply = _reply_to(written, open_deals, orders)
        if reply:
            open_deals.remove(reply)
        fault = _fault(state, written.club, deal)
        if reply and not fault:
            state = _carry_out(state, written.club, deal, orders[reply.club].deals[reply.place])
            continue
        code = fault or "deal-unanswered"
        for signer, other, place in (written, reply) if reply else (written,):
            name = state.clubs[other].name if other in state.clubs else other
            state = state.with_events(
                Notice(code, "V", club=signer, path=("deals", place), args={"partner": name})
            )
    return state


def agree(deal: Deal, reply: Deal) -> bool:
    """Tells whether both clubs have written the same players and the same sum."""
    same_players = set(deal.give) == set(reply.take) and set(deal.take) == set(reply.give)
    return same_players and deal.pay - deal.receive == reply.receive - reply.pay


def _reply_to(
    written: _WrittenDeal, open_deals: Sequence[_WrittenDeal], orders: Mapping[str, Order]
) -> _WrittenDeal | None:
    """Finds the partner's first open deal that agrees with this one."""
    if written.club == written.partner:
        return None
    deal = orders[written.club].deals[written.place]
    for other in open_deals:
        is_partners = (other.club, other.partner) == (written.partner, written.club)
        if is_partners and agree(deal, orders[other.club].deals[other.place]):
            return other
    return None


def _fault(state: State, club_id: str, deal: Deal) -> str:
    """Gives the first reason why the deal cannot be made; empty if it can."""
    club, partner, rules = state.clubs[club_id], state.clubs.get(deal.partner), state.rules
    if partner is None or partner is club or not partner.has_account:
        return "deal-partner"
    vetoes = [set(event.correction.veto or ()) for event in state.events if isinstance(event, Corrected)]
    if {club_id, partner.id} in vetoes:
        return "deal-vetoed"
    moved = {event.player.id for event in state.events if isinstance(event, Move) and event.reason == "deal"}
    if moved & {*deal.give, *deal.take}:
        return "deal-lapsed"
    players = [*map(club.player, deal.give), *map(partner.player, deal.take)]
    if None in players:
        return "deal-player-unknown"
    if any(player and player.frozen for player in players):  # III.5
        return "deal-frozen"
    if state.revision >= 3 and any(player and player.strength == 0 for player in players):  # III.2
        return "deal-talent"
    growth, pays = len(set(deal.take)) - len(set(deal.give)), deal.pay - deal.receive
    for party, sign in ((club, 1), (partner, -1)):
        if not can_afford(party, sign * pays, rules):
            return "deal-unaffordable"
        if sign * growth > 0 and len(party.players) + sign * growth > rules.players.max_squad:
            return "deal-squad-full"
    return ""


def _carry_out(state: State, club_id: str, deal: Deal, reply: Deal) -> State:
    club, partner, pays = state.clubs[club_id], state.clubs[deal.partner], deal.pay - deal.receive
    gives = [player for player in club.players if player.id in deal.give]
    takes = [player for player in partner.players if player.id in deal.take]
    state = state.with_events(
        Dealt(
            club.id,
            partner.id,
            tuple(player.who for player in gives),
            tuple(player.who for player in takes),
            pays,
        )
    )
    state = book(state, Payment(club.id, -pays, "deal", partner.name))
    state = book(state, Payment(partner.id, pays, "deal", club.name))
    # All leave before any arrives, so that two who swap clubs can keep the same number.
    for player in gives + takes:
        state = without(state, player.id)
    for player in gives:
        state = join(state, player, (club.id, partner.id), "deal", reply.numbers.get(player.id))
    for player in takes:
        state = join(state, player, (partner.id, club.id), "deal", deal.numbers.get(player.id))
    return state
