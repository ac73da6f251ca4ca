"""Whom a computer manager trains."""

from msgspec.structs import replace

from generator.engine.ageing import ageing_loss
from generator.engine.training import learnable_lines, step_fault, training_cost
from generator.model.order import Order
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import Line

# How many of each position are worth a strong player's wage.
REGULARS: dict[Line, int] = {"T": 1, "V": 4, "M": 5, "S": 3}


def place_in_line(player: Player, club: Club) -> int:
    """How many of his position are stronger."""
    line = player.positions[0]
    rivals = [other for other in club.players if other.positions[0] == line]
    return sum((other.strength, -other.number) > (player.strength, -player.number) for other in rivals)


def training_plan(club: Club, rules: Rules) -> Order:
    """Regulars first, so that the TP count this season, then the young; never an old reserve."""
    learn: dict[str, Line] = {}
    training = []
    for player in sorted(club.players, key=lambda player: _priority(player, club, rules)):
        is_regular = place_in_line(player, club) < REGULARS[player.positions[0]]
        lines = learnable_lines(player, rules)
        if lines and not learn and not step_fault(club, player, lines[0], rules):
            learn[player.id], cost = lines[0], rules.training.learn_cost
        elif (is_regular or not ageing_loss(player, rules)) and not step_fault(club, player, None, rules):
            training.append(player.id)
            cost = training_cost(player, rules)
        else:
            continue
        club = replace(club, training_points=club.training_points - cost)
    return Order(training=tuple(training), learn=learn)


def _priority(player: Player, club: Club, rules: Rules) -> tuple[bool, int, bool, int]:
    is_reserve = place_in_line(player, club) >= REGULARS[player.positions[0]]
    # A talent who stays at strength 0 is lost (III.2).
    return player.strength > 0, ageing_loss(player, rules) // 2, is_reserve, player.age
