"""Playing one calendar entry, or trying orders for it without rolling anything."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.auction import take_offers
from generator.engine.breaks import play_break
from generator.engine.dice import EntryDice
from generator.engine.matchday import (
    before_kickoff,
    missing_squads,
    pairings_to_roll,
    play_matchday,
    teams_for,
)
from generator.engine.orders import idle_keys, keys_for, resolve_order
from generator.engine.squad import rename
from generator.engine.training import file_plan
from generator.model.competition import BREAKS, Stage
from generator.model.events import Notice
from generator.model.history import Upcoming
from generator.model.league import Entry, Season
from generator.model.match import Die, Match, Team
from generator.model.order import Order
from generator.model.state import State


class EntryResult(NamedTuple):
    state: State
    orders: dict[str, Order]  # resolved
    matches: tuple[Match, ...] = ()
    dice: tuple[Die, ...] = ()


class Review(NamedTuple):
    orders: dict[str, Order]  # resolved
    notices: list[Notice]  # skipped entries and faults, then the repairs of the teams
    teams: dict[str, Team]  # of the clubs whose match will be rolled


def play_entry(season: Season, entry: Entry, upcoming: Upcoming) -> EntryResult:
    """Plays a break or a matchday. If the state that comes back has a fatal notice, nothing was played."""
    stage = season.stage(entry.id)
    state, orders = _read_orders(stage, upcoming, entry.orders)
    state = state.with_events(*missing_squads(state, entry, upcoming.fixtures))
    if faults_of(state):
        return EntryResult(state, orders)
    dice = EntryDice(entry.matchday.seed or "", season.id, entry.id)
    matches: tuple[Match, ...] = ()
    if entry.kind in BREAKS:
        state = play_break(state, season, orders, upcoming.lots, dice)
    else:
        state, matches = play_matchday(state, entry, upcoming.fixtures, orders, dice, stage)
    state = take_offers(state, entry.id, orders, auction_follows=upcoming.takes_offers)
    if season.is_before_books(entry.id):
        return EntryResult(
            _only_noted(upcoming.state, stage, matches), orders, tuple(map(_without_bans, matches))
        )
    return EntryResult(state, orders, matches, dice.rolled() if entry.kind in BREAKS else ())


def review_orders(season: Season, entry: Entry, upcoming: Upcoming, sent: Mapping[str, Order]) -> Review:
    """Gives what the rules would make of these orders. It tells nothing of any result."""
    stage = season.stage(entry.id)
    state, orders = _read_orders(stage, upcoming, sent)
    teams: dict[str, Team] = {}
    if entry.kind in BREAKS:
        state = play_break(
            state, season, orders, upcoming.lots, EntryDice("", season.id, entry.id, is_trial=True)
        )
    else:
        state = before_kickoff(state, stage, orders)
        for pairing in pairings_to_roll(entry, upcoming.fixtures):
            teams |= {team.club: team for team in teams_for(state, stage, pairing, orders)}
    state = take_offers(state, entry.id, orders, auction_follows=upcoming.takes_offers)
    notices = [event for event in state.events[len(upcoming.state.events) :] if isinstance(event, Notice)]
    return Review(orders, notices + [repair for team in teams.values() for repair in team.repairs], teams)


def faults_of(state: State) -> tuple[Notice, ...]:
    """Gives the fatal notices among the state's events."""
    return tuple(event for event in state.events if isinstance(event, Notice) and event.fatal)


def _read_orders(
    stage: Stage, upcoming: Upcoming, sent: Mapping[str, Order]
) -> tuple[State, dict[str, Order]]:
    """Resolves the orders and applies their new names and training plans.

    A name means a player as he is when the entry begins.
    """
    state, orders = upcoming.state, {}
    for club_id, typed in sorted(sent.items()):
        order, faults = resolve_order(typed, upcoming.state.clubs[club_id], upcoming.state, upcoming.lots)
        orders[club_id] = order
        state = state.with_events(*faults, *idle_keys(order, club_id, stage, state.rules))
        state = rename(state, club_id, order)
        state = file_plan(state, club_id, order)
        if order.end_standing and "end_standing" in keys_for(stage):  # IV.1
            state = state.with_club(replace(state.clubs[club_id], standing_order=None))
    return state, orders


def _only_noted(state: State, stage: Stage, matches: tuple[Match, ...]) -> State:
    """III.4: notes only that the clubs have played. Up to `squads_as_of` their files show all the rest."""
    if not stage.traces:
        return state
    for match in matches:
        for side in match.sides:
            state = state.with_club(replace(state.clubs[side.club], has_played=True))
    return state


def _without_bans(match: Match) -> Match:
    return replace(match, home=replace(match.home, yellow_bans=()), away=replace(match.away, yellow_bans=()))
