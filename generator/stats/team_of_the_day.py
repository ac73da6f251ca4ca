"""The best eleven of a matchday. It is for fun, and has no effect on the game."""

from collections.abc import Iterable

from generator.model.units import Line
from generator.stats.appearances import Appearance, appearances_of
from generator.stats.games import Game

FORMATION: dict[Line, int] = {"T": 1, "V": 4, "M": 3, "S": 3}
GOAL, CLEAN_SHEET, BOOKING = 8, 5, 1
OUTCOME = {"won": 4, "drawn": 2, "lost": 0}


def team_of_the_day(games: Iterable[Game]) -> dict[Line, list[Appearance]]:
    """Chosen from the starters who were not sent off; empty if too few lineups are known."""
    marked: dict[Line, list[tuple[int, Appearance]]] = {line: [] for line in FORMATION}
    for appearance in appearances_of(games):
        spell, result = appearance.spell, appearance.result
        if spell and not spell.on and not appearance.red:
            mark = spell.strength + OUTCOME[result.outcome] + GOAL * appearance.goals
            mark -= BOOKING * appearance.yellow
            if spell.line in ("T", "V"):
                mark += -result.other.goals if result.other.goals else CLEAN_SHEET
            marked[spell.line].append((mark, appearance))
    if any(len(marked[line]) < size for line, size in FORMATION.items()):
        return {}
    return {
        line: [best for _, best in sorted(marked[line], key=lambda m: (-m[0], m[1].who.id or ""))[:size]]
        for line, size in FORMATION.items()
    }
