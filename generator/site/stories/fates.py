"""What each entry makes certain: the title, promotion, relegation, and the way out of a group."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from generator.engine.divisions import (
    DOWN,
    STAYS,
    UP,
    are_moves_settled,
    directions,
    playoff_ties,
    withdrawn_clubs,
)
from generator.model.competition import PLAYOFF
from generator.model.history import Played, Row, SeasonHistory, Table
from generator.stats.certainties import bounds_after, last_table_decision, without

FATES = {UP: "promoted", DOWN: "relegated", STAYS: "stays"}


class Race:
    """Takes the played entries in order."""

    def __init__(self, season: SeasonHistory) -> None:
        # A postponement moves a match but leaves these totals as they were.
        planned: Counter[str] = Counter()
        for entry_id, fixtures in season.fixtures.items():
            if season.stage(entry_id).form == "table":
                planned.update(chain.from_iterable(fixtures.planned))
        self.to_play: dict[str, int] = {}
        self._levels: dict[str, int] = {}
        for division in season.divisions:
            for club in division.clubs:
                # I.5.1: all meet at home and away, even if the calendar does not list every matchday yet.
                self.to_play[club] = max(planned[club], 2 * len(division.clubs) - 2)
                self._levels[club] = division.level
        self._open_until = [entry.id for entry in season.calendar[: last_table_decision(season)]]
        self._season, self._withdrawn = season, withdrawn_clubs(season)
        self._told: set[tuple[str, str, str]] = set()

    def after(self, played: Played) -> tuple[str | None, dict[str, str]]:
        """Gives the champion and each club's fate, as far as they are new."""
        stage, champion = played.stage, None
        fates: dict[str, str] = {}
        if stage.form == "table":
            for club in chain.from_iterable(played.fixtures.planned):
                self.to_play[club] -= 1
        divisions = [table for table in played.tables if table.group is None]
        is_open = played.id in self._open_until
        if stage.form == "table" and not is_open:
            bounds = self._bounds(divisions[0].rows, played)
            leaders = [club for club, ranks in bounds.items() if ranks == (1, 1)]
            if len(leaders) == 1 < len(bounds) and self._is_new(played, leaders[0], "champion"):
                champion = leaders[0]
            fates = self._by_rank(divisions, played) if len(divisions) > 1 else {}
        elif stage.form == "groups":
            for table in played.tables:
                if table.competition == stage.competition and table.finished and any(table.zones):
                    fates |= {club: "through" if table.zone_of(club) else "out" for club in table.clubs}
        elif stage.competition == PLAYOFF and not is_open:
            fates = self._by_playoff(divisions, played)
        return champion, {club: fate for club, fate in fates.items() if self._is_new(played, club, fate)}

    def _by_rank(self, divisions: Sequence[Table], played: Played) -> dict[str, str]:
        """Gives the clubs that go up or down from every rank that is open to them."""
        ways, fates = directions(divisions, (), self._withdrawn, played.rules), {}
        for table in divisions:
            rows = without(table.rows, self._withdrawn)
            for club, (best, worst) in self._bounds(rows, played).items():
                possible = {way for row in rows[best - 1 : worst] for way in ways[row.club]}
                if possible in ({UP}, {DOWN}) and self._comes_true(club, way := possible.pop()):
                    fates[club] = FATES[way]
        return fates

    def _by_playoff(self, divisions: Sequence[Table], played: Played) -> dict[str, str]:
        """Gives the fates of the clubs in the entry's matches. A winner from above stays."""
        entries = [entry.id for entry in self._season.played]
        so_far = entries[: entries.index(played.id) + 1]
        ties = [
            tie if tie.entry in so_far else replace(tie, winner=None) for tie in playoff_ties(self._season)
        ]
        ways, fates = directions(divisions, ties, self._withdrawn, played.rules), {}
        for match in played.matches:
            high, low = sorted((side.club for side in match.sides), key=self._levels.__getitem__)
            expected = {low: UP, high: DOWN} if match.winner == low else {high: STAYS}
            for club, way in expected.items():
                if set(ways.get(club, ())) == {way} and self._comes_true(club, way):
                    fates[club] = FATES[way]
        return fates

    def _comes_true(self, club: str, way: int) -> bool:
        """Tells whether nothing is known against it. Clubs that leave in the summer spare others."""
        season = self._season
        if not are_moves_settled(season):
            return True
        target = next((move.target for move in season.moves if move.club == club), None)
        if target is None:
            return way == STAYS and club not in season.leaving
        return way == (UP if season.competition(target).level < self._levels[club] else DOWN)

    def _bounds(self, rows: Sequence[Row], played: Played) -> dict[str, tuple[int, int]]:
        if any(self.to_play[row.club] for row in rows):
            return bounds_after(rows, self.to_play, played.rules)
        level = Counter(row.rank for row in rows)
        return {row.club: (row.rank, row.rank + level[row.rank] - 1) for row in rows}

    def _is_new(self, played: Played, club: str, fate: str) -> bool:
        news = played.stage.competition, club, fate
        is_new = news not in self._told
        self._told.add(news)
        return is_new
