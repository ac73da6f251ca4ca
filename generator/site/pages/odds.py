"""The odds in reports and previews, a season's page with its forecast and luck table, and the coach's data.

`odds` loads numpy, so it is imported only once a page needs it.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from generator.engine.season import announced_tables
from generator.i18n.competitions import table_name
from generator.i18n.formats import figure, percent
from generator.model.competition import kind_of, label_of
from generator.model.history import Played
from generator.model.match import Match
from generator.site import addresses
from generator.site.context import Frame, Page, Site, Values
from generator.site.graphics import MOST_LABELS, Chart, Tick, heat_cells, score_grid
from generator.site.season_view import SeasonView

if TYPE_CHECKING:
    from generator.odds.forecast import Forecast
    from generator.odds.match import Hindsight, MatchOdds

FILE = "odds.html"
NAMED_LINES = 5


class Bookmaker:
    """`bookmaker` in templates. It works out an entry's matches together, and once."""

    def __init__(self) -> None:
        self._coming: dict[tuple[str, str], dict[tuple[str, str], MatchOdds]] = {}

    def played(self, season: SeasonView, played: Played) -> dict[str, "Hindsight"]:
        return season.hindsight(played)

    def report(self, season: SeasonView, played: Played, match: Match) -> "Hindsight | None":
        """Gives a played match's odds; none for an entered result, or where the orders are secret."""
        return self.played(season, played).get(match.home.club) if match.home.play else None

    def preview(self, season: SeasonView, entry_id: str, home: str, away: str) -> "MatchOdds | None":
        if (season.id, entry_id) not in self._coming:
            from generator.odds.outlook import previews

            self._coming[season.id, entry_id] = previews(season.history, entry_id)
        return self._coming[season.id, entry_id].get((home, away))


def template_values(frame: Frame) -> Values:
    figures: dict[str, Callable[..., str]] = {
        "percent": partial(percent, language=frame.language),
        "figure": lambda value, digits=2, signed=False: figure(value, frame.language, digits, signed=signed),
    }
    frame.theme.environment.filters.update(figures, score_grid=score_grid)
    return {"bookmaker": Bookmaker(), "heat_cells": heat_cells, **figures}


def league_pages(site: Site) -> Iterator[Page]:
    yield Page(addresses.ODDS_DATA, partial(_coach_script, site))


def _coach_script(site: Site) -> str:
    """Gives the coach's data as a script, since a page opened from disk cannot fetch."""
    from generator.site.coach import coach_data

    data = json.dumps(coach_data(site.history, site.words), separators=(",", ":")).replace("<", "\\u003c")
    return f"window.United ??= {{}};\nUnited.oddsData = {data};\n"


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    yield site.page(addresses.season(season.id, FILE), FILE, partial(_values, site, season), season)


def _values(site: Site, season: SeasonView) -> Values:
    from generator.odds.forecast import RUNS, forecasts
    from generator.odds.match import luck_table

    bookmaker, history = site.theme.environment.globals["bookmaker"], season.history
    assert isinstance(bookmaker, Bookmaker)
    is_open = any(
        history.stage(entry.id).form not in ("friendly", "break")
        for entry in history.calendar[len(history.played) :]
    )
    over_time = list(forecasts(history, cache=site.frame.cache)) if is_open else []
    labels = [_label(forecast) for forecast in over_time]
    titles = [{row.club: forecast.ranks[row.club][0] for row in history.table} for forecast in over_time]
    divisions = [table for table in announced_tables(history) if table.group is None]
    return {
        "luck": luck_table(history, partial(bookmaker.played, season)),
        "forecasts": over_time,
        "divisions": [(table_name(table, history), table.rows) for table in divisions],
        "runs": RUNS,
        "title_race": (titles, race_chart(titles, labels)),
        "cup_race": (cups := [forecast.cup for forecast in over_time], race_chart(cups, labels)),
        "named_lines": NAMED_LINES,
    }


def race_chart(chances: Sequence[dict[str, float]], labels: Sequence[str]) -> Chart | None:
    """Draws a line per club, the favourite first. The scale ends at the next round figure."""
    if len(chances) < 2 or not chances[-1]:
        return None
    highest = max(max(point.values(), default=0) for point in chances)
    step = next(step for step in (2, 5, 10, 20) if 100 * highest <= 5 * step)
    columns = [round(100 * place / (len(chances) - 1), 1) for place in range(len(chances))]
    lines = {}
    for club in sorted(chances[-1], key=lambda club: [-point[club] for point in reversed(chances)]):
        heights = [round(100 - 2000 * point[club] / step, 1) for point in chances]
        lines[club] = " ".join(f"{x:g},{y:g}" for x, y in zip(columns, heights, strict=True))
    across = [Tick(x, label) for x, label in zip(columns, labels, strict=True) if label]
    down = [Tick(100 - 20 * level, str(step * level)) for level in range(6)]
    return Chart(lines, across[:: len(across) // MOST_LABELS + 1], down)


def _label(forecast: "Forecast") -> str:
    """Gives the number of a league matchday."""
    after = forecast.after
    return label_of(after) if after and kind_of(after) == "league" else ""
