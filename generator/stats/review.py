"""What a season is remembered for: its best talent and buy, its eleven, its upset and turning points."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from generator.engine.table import overall_ranks
from generator.model.competition import LEAGUE, is_replay_date
from generator.model.events import Move, StrengthChange
from generator.model.history import Played, Row, SeasonHistory
from generator.model.player import Player
from generator.model.units import Line
from generator.stats.certainties import decided_champions
from generator.stats.matches import ClubResult, Game
from generator.stats.players import FORMATION, Appearance, Totals, mark_of
from generator.stats.tables import league_days

OLDEST_TALENT = 21
# What falls short of these is not worth telling.
SHORTEST_RUN, SHORTEST_LEAD, FEWEST_PLACES, LIKELIEST_UPSET = 4, 3, 3, 0.33


class Talent(NamedTuple):
    player: Player  # before the summer
    club: str
    gained: int


class Buy(NamedTuple):
    move: Move
    totals: Totals  # for his new club


class Upset(NamedTuple):
    game: Game
    chance: float = 1  # of that win, where the odds are known
    places: int = 0  # or else how far the winner ended below the loser, all divisions as one table


class TurningPoint(NamedTuple):
    kind: Literal["behind", "overtaken", "top", "run", "climb", "title"]
    entry: str
    club: str
    figure: int = 0  # points behind, matchdays on top, wins, places gained, or matchdays to spare
    rank: int = 0  # in the end


def best_talent(season: SeasonHistory, stints: Iterable[Totals]) -> Talent | None:
    """Gives the strongest of the young players who improved in training. Then gain and goals decide."""
    gained: Counter[str | None] = Counter()
    for played in _before_summer(season):
        for event in played.events:
            if isinstance(event, StrengthChange) and event.reason == "training":
                gained[event.who.id] += event.after - event.before
    goals: Counter[str | None] = Counter()
    for stint in stints:
        goals[stint.who.id] += stint.goals
    talents = []
    for club in (season.before_summer or season.state).clubs.values():
        for player in club.players:
            if player.age <= OLDEST_TALENT and gained[player.id] > 0:
                talents.append(Talent(player, club.id, gained[player.id]))
    return max(
        talents,
        key=lambda talent: (talent.player.strength, talent.gained, goals[talent.player.id]),
        default=None,
    )


def best_buy(season: SeasonHistory, appearances: Iterable[Appearance]) -> Buy | None:
    """Gives the newcomer with the best marks for his new club; without lineups, only goals earn marks."""
    buys: dict[tuple[str | None, str], Buy] = {}
    came: dict[tuple[str | None, str], int] = {}
    place = {entry.id: number for number, entry in enumerate(season.calendar)}
    for played in _before_summer(season):
        for event in played.events:
            if isinstance(event, Move) and event.target and event.reason in ("auction", "deal"):
                key = event.player.id, event.target
                buys[key], came[key] = Buy(event, Totals(event.player.who, [])), place[played.id]
    marks: Counter[tuple[str | None, str]] = Counter()
    for appearance in appearances:
        bought = appearance.who.id, appearance.result.own.club
        if bought in buys and place[appearance.result.game.entry] > came[bought]:
            buys[bought].totals.add(appearance)
            marks[bought] += mark_of(appearance)
    best = max(marks, key=lambda bought: (marks[bought], -buys[bought].move.price), default=None)
    return buys[best] if best and marks[best] > 0 else None


def team_of_the_season(appearances: Iterable[Appearance]) -> dict[Line, list[Appearance]]:
    """Picks the top division's eleven by the marks of the team of the day, added up.

    Each player stands in the line where he earned most. It is empty unless most lineups are known.
    """
    marks: Counter[tuple[str | None, Line]] = Counter()
    latest: dict[tuple[str | None, Line], Appearance] = {}
    is_known: dict[tuple[str, str], bool] = {}
    for appearance in appearances:
        result, spell = appearance.result, appearance.spell
        if result.game.match.competition == LEAGUE:
            is_known[result.game.entry, result.own.club] = result.own.play is not None
            if spell and not spell.on:
                marks[appearance.who.id, spell.line] += mark_of(appearance)
                latest[appearance.who.id, spell.line] = appearance
    team: dict[Line, list[Appearance]] = {line: [] for line in FORMATION}
    picked = set()
    for (player, line), _mark in marks.most_common():
        if player not in picked and len(team[line]) < FORMATION[line]:
            picked.add(player)
            last = latest[player, line]
            team[line].append(Appearance(last.who, last.result, last.spell))
    is_full = len(picked) == sum(FORMATION.values())
    return team if is_full and _mostly(is_known.values()) else {}


def biggest_upset(
    season: SeasonHistory, games: Iterable[Game], chances: Mapping[tuple[str, str], float]
) -> Upset | None:
    """Gives the least likely win or, unless most odds are known, that over the club furthest above.

    `chances` has the chance of each known outcome, by entry and home club.
    """
    wins = [
        game for game in games if game.match.home.goals != game.match.away.goals and not game.match.awarded
    ]
    if _mostly((game.entry, game.match.home.club) in chances for game in wins):
        rated = [Upset(game, chances.get((game.entry, game.match.home.club), 1)) for game in wins]
        least_likely = min(rated, key=lambda upset: upset.chance)
        return least_likely if least_likely.chance < LIKELIEST_UPSET else None
    ranks, upsets = overall_ranks(season.tables), []
    for game in wins:
        winner, loser = (side.club for side in sorted(game.match.sides, key=lambda side: -side.goals))
        if winner in ranks and loser in ranks and ranks[winner] - ranks[loser] >= FEWEST_PLACES:
            upsets.append(Upset(game, places=ranks[winner] - ranks[loser]))
    return max(upsets, key=lambda upset: upset.places, default=None)


def turning_points(season: SeasonHistory, results: Mapping[str, Sequence[ClubResult]]) -> list[TurningPoint]:
    """Gives the days on which the top division turned, in order. `results` are each club's in the league."""
    days = [day for day in league_days(season) if any(match.competition == LEAGUE for match in day.matches)]
    if not days:
        return []
    found = [*_title_race(season, days), *_longest_run(season, results), *_biggest_climb(season, days)]
    order = [entry.id for entry in season.calendar]
    return sorted(found, key=lambda point: order.index(point.entry))


def _title_race(season: SeasonHistory, days: Sequence[Played]) -> Iterator[TurningPoint]:
    champion = season.divisions[0].winner
    if champion is None:
        return
    gaps = [day.table[0].points - _row(day.table, champion).points for day in days]
    if max(gaps) > season.state.rules.points.win:
        last_day = max(range(len(days)), key=lambda number: (gaps[number], number))
        yield TurningPoint("behind", days[last_day].id, champion, max(gaps))

    leaders = [_sole_leader(day.table) for day in days]
    rivals = Counter(_sole_leader(day.table) for day in _matchdays(days))
    del rivals[None], rivals[champion]
    for rival, count in rivals.most_common(1):
        last_on_top = max(number for number, leader in enumerate(leaders) if leader == rival)
        if rival and count >= SHORTEST_LEAD and last_on_top + 1 < len(days):
            rank = _row(season.table, rival).rank
            yield TurningPoint("overtaken", days[last_on_top + 1].id, rival, count, rank)

    since = len(days)
    while since and leaders[since - 1] == champion:
        since -= 1
    if since == len(days):  # the title was settled by the GM, after the last match
        return
    yield TurningPoint("top", days[since].id, champion)
    certain = len(days) - 1
    while certain > since and decided_champions(season, days[certain - 1].id) == [champion]:
        certain -= 1
    yield TurningPoint("title", days[certain].id, champion, len(_matchdays(days[certain + 1 :])))


def _longest_run(
    season: SeasonHistory, results: Mapping[str, Sequence[ClubResult]]
) -> Iterator[TurningPoint]:
    """Gives the start of the longest run of wins, if one is longer than all others."""
    runs = []
    for row in season.table:
        for is_won, group in groupby(results[row.club], lambda result: result.outcome == "won"):
            run = list(group)
            if is_won and len(run) >= SHORTEST_RUN:
                runs.append(TurningPoint("run", run[0].game.entry, row.club, len(run)))
    yield from _alone_at_the_top(runs)


def _biggest_climb(season: SeasonHistory, days: Sequence[Played]) -> Iterator[TurningPoint]:
    """Gives the club that gained most places from halfway on."""
    halfway = days[(len(days) - 1) // 2]
    climbs = []
    for row in season.table:
        places = _row(halfway.table, row.club).rank - row.rank
        if places >= FEWEST_PLACES:
            climbs.append(TurningPoint("climb", halfway.id, row.club, places, row.rank))
    yield from _alone_at_the_top(climbs)


def _alone_at_the_top(points: Sequence[TurningPoint]) -> list[TurningPoint]:
    most = max((point.figure for point in points), default=0)
    best = [point for point in points if point.figure == most]
    return best if len(best) == 1 else []


def _matchdays(days: Sequence[Played]) -> list[Played]:
    """Leaves out the dates on which postponed matches are made up."""
    return [day for day in days if not is_replay_date(day.id)]


def _sole_leader(table: Sequence[Row]) -> str | None:
    first = [row.club for row in table if row.rank == 1]
    return first[0] if len(first) == 1 else None


def _row(table: Sequence[Row], club: str) -> Row:
    return next(row for row in table if row.club == club)


def _before_summer(season: SeasonHistory) -> list[Played]:
    return [played for played in season.played if played.id != "summer"]


def _mostly(facts: Iterable[bool]) -> bool:
    counts = Counter(facts)
    return counts[True] > counts[False]
