"""The league over all its seasons: honours, the all-time table, records and streaks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from generator.model.history import Row, SeasonHistory
from generator.model.league import EarlierSeason, LeagueFile
from generator.model.state import Club
from generator.stats.certainties import decided_champions
from generator.stats.matches import ClubResult, Game
from generator.stats.tables import ranked, tally

SHOWN = 5
SUMMED = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points")
STREAKS: dict[str, Callable[[ClubResult], bool]] = {
    "wins": lambda result: result.outcome == "won",
    "unbeaten": lambda result: result.outcome != "lost",
    "clean-sheets": lambda result: not result.other.goals,
    "winless": lambda result: result.outcome != "won",
}


class Streak(NamedTuple):
    club: str
    length: int
    first: Game
    last: Game


class Title(NamedTuple):
    """Of a season that is known by its honours alone."""

    season: EarlierSeason
    competition: str  # "league", "cup", or its name as typed
    winner: str  # as typed
    club: str | None  # if that is the id or the name of a club of the league


def earlier_titles(league: LeagueFile, clubs: Mapping[str, Club]) -> list[Title]:
    """Gives the titles that `league.yaml` lists for the seasons before the league moved in."""
    known = {name.casefold(): club.id for club in clubs.values() for name in (club.name, club.id)}
    titles = []
    for season in league.earlier_seasons:
        winners = [("league", season.champion), ("cup", season.cup_winner), *season.others.items()]
        for competition, winner in winners:
            if winner:
                titles.append(Title(season, competition, winner, known.get(winner.casefold())))
    return titles


def is_table_final(season: SeasonHistory) -> bool:
    return season.divisions[0].finished


def champions(season: SeasonHistory) -> list[str]:
    """Gives nobody until the league is finished, and several if they share the first rank (I.5.1)."""
    return decided_champions(season) if is_table_final(season) else []


def all_time_table(seasons: Iterable[SeasonHistory], level: int = 1) -> list[Row]:
    """Adds up a division's tables, each with its own points for a win and the GM's corrections."""
    rows: dict[str, list[Row]] = defaultdict(list)
    for season in seasons:
        for row in season.tables[level - 1].rows if level <= len(season.divisions) else ():
            rows[row.club].append(row)
    totals = []
    for club, own in rows.items():
        sums = {column: sum(getattr(row, column) for row in own) for column in SUMMED}
        totals.append(replace(Row(club), **sums))
    return ranked(totals)


def head_to_head(results: Iterable[ClubResult]) -> list[Row]:
    """Gives one club's balance against each opponent; a row bears the opponent's id."""
    against: dict[str, list[ClubResult]] = defaultdict(list)
    for result in results:
        against[result.other.club].append(result)
    rows = [tally(opponent, own) for opponent, own in against.items()]
    return sorted(rows, key=lambda row: (-row.played, row.lost - row.won, row.club))


def biggest_wins(games: Iterable[Game]) -> list[Game]:
    def margin(game: Game) -> tuple[int, int]:
        home, away = game.match.home.goals, game.match.away.goals
        return abs(home - away), home + away

    return [game for game in nlargest(SHOWN, games, key=margin) if margin(game)[0]]


def most_goals(games: Iterable[Game]) -> list[Game]:
    def goals(game: Game) -> int:
        return game.match.home.goals + game.match.away.goals

    return [game for game in nlargest(SHOWN, games, key=goals) if goals(game)]


def longest_streaks(results: Mapping[str, Sequence[ClubResult]], kind: str) -> list[Streak]:
    """Gives the longest runs of two or more league matches, across seasons."""
    streaks = []
    for club, own in sorted(results.items()):
        for holds, group in groupby((result for result in own if result.game.in_league), STREAKS[kind]):
            run = list(group)
            if holds and len(run) > 1:
                streaks.append(Streak(club, len(run), run[0].game, run[-1].game))
    return nlargest(SHOWN, streaks, key=lambda streak: streak.length)
