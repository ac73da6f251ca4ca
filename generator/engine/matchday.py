"""A date with matches: training, the matches, and what they leave behind."""

from collections.abc import Mapping

from msgspec.structs import replace

from generator.engine.dice import EntryDice
from generator.engine.lineup import field_team
from generator.engine.match import after_match, earn, earnings, entered_match, play_match, unmatched_mentions
from generator.engine.money import pay_for_match
from generator.engine.orders import EMPTY
from generator.engine.tournaments import pay_prizes
from generator.engine.training import train
from generator.model.competition import Stage
from generator.model.events import Notice
from generator.model.history import Fixtures
from generator.model.league import Entry
from generator.model.match import Match, Side, Team
from generator.model.order import Order
from generator.model.state import State

Orders = Mapping[str, Order]


def play_matchday(
    state: State,
    entry: Entry,
    fixtures: Fixtures,
    orders: Orders,
    dice: EntryDice,
    stage: Stage,
) -> tuple[State, tuple[Match, ...]]:
    """Trains, plays all matches on the same books, and then settles each of them in the fixtures' order."""

    state = before_kickoff(state, stage, orders)
    if stage.prizes:
        state = pay_prizes(state, entry.calendar, fixtures)
    by_pairing = {}
    for index, result in enumerate((*entry.matchday.entered, *fixtures.forfeits)):
        by_pairing[result.home, result.away] = entered_match(result, state)
        state = state.with_events(*unmatched_mentions(result, index, state))
    for home, away in pairings_to_roll(entry, fixtures):
        teams = teams_for(state, stage, (home, away), orders)
        both_dice = dice.of(home), dice.of(away)
        by_pairing[home, away] = play_match(teams, both_dice, state.rules, knockout=stage.knockout)
    matches = []
    for pairing in fixtures.pairings:
        match = with_earnings(by_pairing[pairing], stage, state)
        state, home_side = _settle(state, stage, match.home)
        state, away_side = _settle(state, stage, match.away)
        if stage.form == "table":
            state = pay_for_match(state, match)
        matches.append(replace(match, home=home_side, away=away_side))
    return state, tuple(matches)


def before_kickoff(state: State, stage: Stage, orders: Orders) -> State:
    """III.4, IV.1: trains, and notes standing orders, with or without a match."""
    if not stage.training:
        return state
    for club_id in state.clubs:
        order = orders.get(club_id, EMPTY)
        state = train(state, club_id, order)
        if order.standing and order.lineup is not None:
            state = state.with_club(replace(state.clubs[club_id], standing_order=order))
    return state


def pairings_to_roll(entry: Entry, fixtures: Fixtures) -> list[tuple[str, str]]:
    """Gives the pairings for which no result is entered or awarded."""
    entered = {(result.home, result.away) for result in (*entry.matchday.entered, *fixtures.forfeits)}
    return [pairing for pairing in fixtures.pairings if pairing not in entered]


def missing_squads(state: State, entry: Entry, fixtures: Fixtures) -> list[Notice]:
    """Gives a fatal notice for each club whose match is to be rolled, but which has no squad."""
    return [
        Notice("no-squad", "III.1", club=club, args={"club": club}, file="club", fatal=True)
        for pairing in pairings_to_roll(entry, fixtures)
        for club in pairing
        if not state.clubs[club].has_books
    ]


def teams_for(state: State, stage: Stage, pairing: tuple[str, str], orders: Orders) -> tuple[Team, Team]:
    """Fields both teams. IV.4: home points are for the home club of a competition that gives them."""
    home, away = pairing
    return (
        field_team(state.clubs[home], orders.get(home), state.rules, at_home=stage.home_points),
        field_team(state.clubs[away], orders.get(away), state.rules, at_home=False),
    )


def with_earnings(match: Match, stage: Stage, state: State) -> Match:
    """Gives the match with its managers, table points and TP. VI: a double forfeit is a defeat without TP."""

    def earning(side: Side, other: Side) -> Side:
        club = state.clubs[side.club]
        points, training_points = (
            (state.rules.points.loss, 0)
            if match.double_forfeit
            else earnings(side.goals, other.goals, state.rules)
        )
        return replace(
            side,
            manager=club.manager,
            points=points if stage.has_tables else 0,
            training_points=training_points if stage.training_points and not club.withdrawn else 0,
        )

    return replace(match, home=earning(match.home, match.away), away=earning(match.away, match.home))


def _settle(state: State, stage: Stage, side: Side) -> tuple[State, Side]:
    club = state.clubs[side.club]
    if stage.traces:
        club, side, events = after_match(club, side, state.rules)
    else:
        club, events = earn(club, side)
    return state.with_club(club, *events), side
