"""A computer manager's lineup, effort and points."""

from collections import Counter

from msgspec.structs import replace

from generator.engine.dice import Dice
from generator.engine.lineup import line_sizes, repair_lineup
from generator.engine.players import may_play, strength_in
from generator.engine.points import effort_budget, keeper_allowance
from generator.model.history import Upcoming
from generator.model.league import kind_of
from generator.model.order import Order
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import FIELD_LINES, LINES, Line

Eleven = dict[Line, tuple[Player, ...]]
WHIM = 4  # points of strength that a manager gives up for a formation he fancies
TAKERS, BENCH = 3, 4


def with_tactics(order: Order, club: Club, upcoming: Upcoming, dice: Dice) -> Order:
    return plain_tactics(order, club, is_at_home(upcoming, club.id), upcoming.state.rules, dice)


def is_at_home(upcoming: Upcoming, club_id: str) -> bool:
    return kind_of(upcoming.id) == "league" and any(home == club_id for home, _ in upcoming.fixtures.pairings)


def plain_tactics(order: Order, club: Club, at_home: bool, rules: Rules, dice: Dice) -> Order:
    """A strong eleven, with an effort and points as the fancy takes him. It never looks at the opponent."""
    eleven = max(
        (strongest_eleven(club, formation, rules) for formation in rules.formations),
        key=lambda eleven: _total(eleven, rules) + dice.roll(f"formation/{len(dice.rolled)}", WHIM),
    )
    # Two dice make the middle efforts the usual ones.
    effort = dice.between("effort/1", 0, rules.effort.max // 2) + dice.between(
        "effort/2", 0, rules.effort.max // 2
    )
    budget = effort_budget(effort, rules)
    keeper = min(budget, dice.between("keeper", 0, keeper_allowance(eleven["T"][0], rules)))
    effort_points: dict[Line, int] = {"T": keeper} if keeper else {}
    return replace(
        with_eleven(order, eleven, club),
        effort=effort,
        effort_points=effort_points | _spread(budget - keeper, "effort", dice),
        home_points=_spread(rules.effort.home_points, "home", dice) if at_home else {},
    )


def with_eleven(order: Order, eleven: Eleven, club: Club) -> Order:
    """The order with this lineup, its strongest as penalty takers, and the best of the rest on the bench."""
    by_strength = sorted(club.players, key=lambda player: (-player.strength, player.number))
    outfield = {player.id for line in FIELD_LINES for player in eleven[line]}
    reserves = [p for p in by_strength if p.is_fit and not p.is_keeper and p.id not in outfield]
    return replace(
        order,
        lineup={line: tuple(player.id for player in eleven[line]) for line in LINES},
        penalties=tuple(player.id for player in by_strength if player.id in outfield)[:TAKERS],
        bench=tuple(player.id for player in reserves[:BENCH]),
    )


def strongest_eleven(club: Club, formation: str, rules: Rules) -> Eleven:
    """The highest strengths in line first; youth players where the squad runs out."""
    sizes = line_sizes(formation)
    options = [(p, line) for p in club.players if p.is_fit for line in LINES if may_play(p, line)]
    options.sort(key=lambda option: (-strength_in(option[0], option[1], rules), option[1] not in option[0].positions))
    chosen: dict[Line, list[str]] = {line: [] for line in LINES}
    taken = set()
    for player, line in options:
        if player.id not in taken and len(chosen[line]) < sizes[line]:
            chosen[line].append(player.id)
            taken.add(player.id)
    return repair_lineup(chosen, club, {}, rules)[0]


def _total(eleven: Eleven, rules: Rules) -> int:
    return sum(strength_in(player, line, rules) for line in LINES for player in eleven[line])


def _spread(points: int, what: str, dice: Dice) -> dict[Line, int]:
    """In two lumps, since points count where they make a lead."""
    lumps: Counter[Line] = Counter()
    first = dice.between(f"{what}/lump", 0, points)
    for i, lump in enumerate((first, points - first)):
        lumps[FIELD_LINES[dice.roll(f"{what}/line/{i}", len(FIELD_LINES)) - 1]] += lump
    return {line: lumps[line] for line in FIELD_LINES if lumps[line]}
