"""Spending TP on strength and on positions (III.4, III.1.3)."""

from collections import Counter

from msgspec.structs import replace

from generator.engine.orders import label
from generator.engine.strength import ceiling_of
from generator.model.events import Args, Event, KeyPath, Learned, Notice, StrengthChange, TpMove
from generator.model.order import Order
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club, State
from generator.model.units import LINES, Line


def file_plan(state: State, club_id: str, order: Order) -> State:
    """III.4: ends the club's training plan or replaces it, as the order says."""
    if not (order.training_plan or order.end_training_plan):
        return state
    club = state.clubs[club_id]
    plan, notices = [], []
    for index, ref in enumerate(order.training_plan):
        if club.player(ref) and not club.amateur:
            plan.append(ref)
        else:
            fault = "amateurs-do-not-train" if club.amateur else "unknown-player"
            args: Args = {"player": label(ref, club)}
            notices.append(Notice(fault, "III.4", club=club.id, path=("training_plan", index), args=args))
    return state.with_club(replace(club, training_plan=tuple(plan)), *notices)


def train(state: State, club_id: str, order: Order) -> State:
    """III.4: spends the club's TP on `learn`, then on `training`, then on its plan, each from the top."""
    club, rules = state.clubs[club_id], state.rules
    if not (order.learn or order.training or club.training_plan):
        return state
    wishes: list[tuple[KeyPath, str, Line | None]] = [
        *((("learn", index), ref, line) for index, (ref, line) in enumerate(order.learn.items())),
        *((("training", index), ref, None) for index, ref in enumerate(order.training)),
    ]
    steps: Counter[str] = Counter()
    events: list[Event] = []
    for path, ref, line in wishes:
        player = club.player(ref)
        if player is None:
            fault = "unknown-player"
        elif steps[ref] >= rules.training.steps_per_matchday:
            fault = "training-step-limit"
        else:
            fault = step_fault(club, player, line, rules)
        if player is None or fault:
            args: Args = {"player": label(ref, club), "line": line or ""}
            events.append(Notice(fault, "III.1.3" if line else "III.4", club=club.id, path=path, args=args))
        else:
            club, done = _step(club, player, line, rules)
            events += done
            steps[ref] += 1
    club, done = _follow_plan(club, steps, rules)
    return state.with_club(club, *events, *done)


def _follow_plan(club: Club, steps: Counter[str], rules: Rules) -> tuple[Club, list[Event]]:
    """III.4: passes over whoever may take no step, and stops at the first whom the club cannot pay for."""
    events: list[Event] = []
    for ref in club.training_plan:
        player = club.player(ref)
        if player is None or steps[ref] >= rules.training.steps_per_matchday:
            continue
        fault = step_fault(club, player, None, rules)
        if fault == "training-unpaid":
            break
        if not fault:
            club, done = _step(club, player, None, rules)
            events += done
            steps[ref] += 1
    return club, events


def step_fault(club: Club, player: Player, line: Line | None, rules: Rules) -> str:
    """Gives the reason why the club cannot pay for a point of strength, or for `line`; empty if it can."""
    cost = rules.training.learn_cost if line else training_cost(player, rules)
    if club.amateur:
        return "amateurs-do-not-train"
    if not club.has_played:
        return "training-too-early"
    if player.frozen:
        return "training-frozen"
    if line and line not in learnable_lines(player, rules):
        return "position-known" if line in player.positions else "position-not-practised"
    if not line and player.strength >= ceiling_of(player, rules):
        return "training-at-top"
    if player.received + cost > rules.training.season_limit:
        return "training-season-limit"
    return "training-unpaid" if cost > club.training_points else ""


def training_cost(player: Player, rules: Rules) -> int:
    return rules.training.keeper_cost if player.is_keeper else rules.training.cost


def learnable_lines(player: Player, rules: Rules) -> list[Line]:
    """III.1.3: gives the lines that he has practised enough, in this season or the last."""
    return [
        line
        for line in LINES
        if line not in player.positions
        and (line in player.learnable or player.practice.get(line, 0) >= rules.training.learn_matches)
    ]


def _step(club: Club, player: Player, line: Line | None, rules: Rules) -> tuple[Club, list[Event]]:
    """Pays for one point of strength, or for learning `line`."""
    events: list[Event]
    if line:
        cost = rules.training.learn_cost
        events = [TpMove(club.id, -cost, "learning", player.name), Learned(club.id, player.who, line)]
        player = replace(
            player,
            positions=tuple(other for other in LINES if other == line or other in player.positions),
            practice={other: count for other, count in player.practice.items() if other != line},
            learnable=tuple(other for other in player.learnable if other != line),
        )
    else:
        cost = training_cost(player, rules)
        events = [
            TpMove(club.id, -cost, "training", player.name),
            StrengthChange(club.id, player.who, player.strength, player.strength + 1, "training"),
        ]
        player = replace(player, strength=player.strength + 1)
    club = club.with_player(replace(player, received=player.received + cost))
    return replace(club, training_points=club.training_points - cost), events
