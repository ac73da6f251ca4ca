"""The geometry of the charts, in per cent of their area, so that they stretch but their text does not."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generator.stats.careers import Career

MOST_LABELS = 7


class Tick(NamedTuple):
    at: float
    label: str


class Chart(NamedTuple):
    lines: dict[str, str]  # the points of each polyline
    across: list[Tick]
    down: list[Tick]


def rank_chart(ranks: dict[str, list[int]], labels: Sequence[str]) -> Chart | None:
    """A line per club, ending in the order of the table; nothing before the second matchday."""
    days = len(labels)
    if days < 2:
        return None
    rows = [round(100 * (place + 0.5) / len(ranks), 1) for place in range(len(ranks))]
    columns = [round(100 * day / (days - 1), 1) for day in range(days)]
    lines = {
        club: " ".join(f"{x:g},{rows[rank - 1]:g}" for x, rank in zip(columns, own, strict=True))
        for club, own in ranks.items()
    }
    across = list(map(Tick, columns, labels))
    return Chart(lines, _thinned(across), [Tick(y, str(rank)) for rank, y in enumerate(rows, 1)])


def strength_chart(career: Career, season_ids: Sequence[str], strongest: int) -> Chart:
    """A staircase over the seasons of his career."""
    steps = career.steps
    first = min(int(steps[0].time), len(season_ids) - 1)
    count = max(1, -int(-career.until // 1) - first)
    top = max(strongest, *(step.strength for step in steps))

    def point(time: float, strength: int) -> str:
        return f"{round(100 * (time - first) / count, 1):g},{round(100 - 100 * strength / top, 1):g}"

    ends = [*(step.time for step in steps[1:]), max(career.until, steps[-1].time)]
    points = [
        point(time, step.strength) for step, end in zip(steps, ends, strict=True) for time in (step.time, end)
    ]
    across = [
        Tick(round(100 * i / count, 1), label) for i, label in enumerate(season_ids[first : first + count])
    ]
    return Chart({"strength": " ".join(points)}, _thinned(across), _levels(top))


@cache
def _levels(top: int) -> list[Tick]:
    return _thinned([Tick(round(100 - 100 * level / top, 1), str(level)) for level in range(top + 1)])


def _thinned(ticks: list[Tick]) -> list[Tick]:
    return ticks[:: -(-len(ticks) // MOST_LABELS)]
