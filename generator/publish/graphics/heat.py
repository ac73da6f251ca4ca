"""Table cells, the darker the likelier. A template would take too long over those of every report."""

from bisect import bisect
from collections.abc import Sequence

from markupsafe import Markup

from generator.stats.odds.figures import hundredths

SHADES = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4)  # the chance from which a cell is one shade darker
OPEN_ENDED = {"<1": "&lt;1", ">99": "&gt;99"}


def heat_cells(
    chances: Sequence[float], framed: int | None = None, *, may_be_certain: bool = False
) -> Markup:
    cells = []
    for i, chance in enumerate(chances):
        frame, text = " came" if i == framed else "", hundredths(chance, may_be_certain)
        cells.append(f'<td class="h{bisect(SHADES, chance)}{frame}">{OPEN_ENDED.get(text, text)}</td>')
    return Markup("".join(cells))


def score_grid(scores: Sequence[Sequence[float]], home_goals: int, away_goals: int) -> Markup:
    """The head and body of a table of every score. The last row and column stand for more goals too."""
    last = len(scores) - 1
    labels = [*map(str, range(last)), f"{last}+"]
    head = "".join([f'<th scope="col">{label}</th>' for label in labels])
    rows = []
    for goals, chances in enumerate(scores):
        cells = heat_cells(chances, min(away_goals, last) if goals == min(home_goals, last) else None)
        rows.append(f'<tr><th scope="row">{labels[goals]}</th>{cells!s}</tr>\n')
    return Markup(f"<thead><tr><td></td>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody>")
