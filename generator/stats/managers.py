"""What each manager has achieved, across clubs and seasons."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.competition import CUP, LEAGUE
from generator.model.history import Row, SeasonHistory
from generator.model.league import COMPUTER
from generator.stats.all_time import champions
from generator.stats.matches import ClubResult, both_results, games_of
from generator.stats.tables import ranked, tally


@dataclass(slots=True)
class Tenure:
    name: str = ""  # as it was written last
    results: list[ClubResult] = field(default_factory=list)  # in the league, in any division
    clubs: dict[str, None] = field(default_factory=dict)  # in the order in which he took them over
    seasons: set[str] = field(default_factory=set)
    championships: int = 0
    cups: int = 0


class ManagerRow(NamedTuple):
    tenure: Tenure
    row: Row  # the computer has rank 0


def managers_table(seasons: Iterable[SeasonHistory]) -> list[ManagerRow]:
    """Ranks the managers by their league matches, each of which counts for the one then in office.

    A title goes to the manager of the club's last match in that competition. The computer comes last.
    """
    tenures: dict[str, Tenure] = defaultdict(Tenure)
    for season in seasons:
        in_office: dict[tuple[str, str], Tenure | None] = {}  # by competition and club
        for game in games_of(season):
            for result in both_results(game):
                manager, club = result.own.manager, result.own.club
                tenure = tenures[manager.casefold()] if manager else None
                in_office[game.match.competition, club] = tenure
                if manager and tenure:
                    tenure.name, tenure.clubs[club] = manager, None
                    tenure.seasons.add(season.id)
                    if game.in_league:
                        tenure.results.append(result)
        for club in champions(season):
            if tenure := in_office.get((LEAGUE, club)):
                tenure.championships += 1
        if tenure := in_office.get((CUP, season.cup_winner or "")):
            tenure.cups += 1
    rows = {key: tally(key, tenures[key].results) for key in sorted(tenures) if tenures[key].results}
    computer = [rows.pop(COMPUTER)] if COMPUTER in rows else []
    return [ManagerRow(tenures[row.club], row) for row in (*ranked(rows.values()), *computer)]
