"""Each club's chance of every rank and of the cup, after each entry of a season."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from generator.engine.divisions import DOWN, UP, are_moves_settled, directions, playoff_ties
from generator.engine.match import earnings
from generator.engine.season import announced_tables
from generator.engine.tournaments import tie_count
from generator.model.history import Fixtures, Row, SeasonHistory
from generator.model.rules import ResultPoints, Rules
from generator.odds.goals import DECIMALS, Ints, goal_odds, outcomes
from generator.odds.habits import GUESSES
from generator.odds.match import score_grids
from generator.odds.outlook import Pairing, Predictor, Snapshot, even_weights, moments
from generator.stats.certainties import rank_bounds, without
from generator.stats.decisions import awarded_results, open_pairings, rules_at
from generator.storage.cache import Cache, Memo, key_of

RUNS = 4000
NEVER_SEEN = 0.5 / RUNS  # the chance given to what is possible but came up in no run
MOST_GOALS = 10  # of one club in one match
CASES = 600  # pairs of guessed orders worked out for one forecast, roughly

CUP_STEPS = 1_000_000
FIRST_STREAM = 100  # the league has those below

# A match is one roll of a die with this many faces, from the worst defeat to the best win.
LEAGUE_STEPS = 1000
FORM = 150  # in each run a club is better or worse than it looks, by up to this many faces
# I.5.1: points, goal difference and goals in one number; chance stands in for the further criteria.
POINT, DIFFERENCE, GOAL = 1 << 40, 1 << 24, 1 << 8


class Forecast(NamedTuple):
    """A chance is 0 or 1 only if that is certain."""

    after: str | None  # the entry; None at the start of the season
    ranks: dict[str, list[float]]  # within the club's division, in the order of the tables
    points: dict[str, float]  # expected at the end
    cup: dict[str, float]  # empty without a cup
    up: dict[str, float] = {}  # of promotion; like the next, empty with one division
    down: dict[str, float] = {}


class CupField(NamedTuple):
    alive: list[str]
    ties: list[Pairing]  # those that are known and still open


def forecasts(season: SeasonHistory, first: int = 0, cache: Cache | None = None) -> Iterator[Forecast]:
    """Gives a forecast for each moment from that after `first` entries.

    Each uses only what was public then, so the cache keeps all but today's.
    """
    races = [LeagueRace(season, division.clubs) for division in season.divisions]
    memo, played_key = Memo(cache, "forecasts"), ""
    for moment in moments(season):
        played_key = key_of(played_key, moment.played[-1:]) if cache else ""
        if len(moment.played) < first:
            continue
        cup = _cup_field(season, moment)
        make = partial(_forecast, season, moment, races, cup)
        if moment.is_today:
            yield make()
        else:
            leagues = [(race.clubs, race.dates, race.pairings, race.left(moment)) for race in races]
            yield memo.get((played_key, moment._replace(played=()), leagues, cup), Forecast, make)
    memo.keep()


def _forecast(
    season: SeasonHistory, moment: Snapshot, races: Sequence["LeagueRace"], cup: CupField | None
) -> Forecast:
    predictor = Predictor(moment, partial(goal_odds, most=MOST_GOALS))  # the rough method
    ranks: dict[str, list[float]] = {}
    points: dict[str, float] = {}
    for own_ranks, own_points in (race.chances(predictor) for race in races):
        ranks, points = ranks | own_ranks, points | own_points
    after = moment.played[-1].id if moment.played else None
    moves = _moves(season, races, predictor, ranks) if moment.is_today and len(races) > 1 else ({}, {})
    return Forecast(after, ranks, points, _cup_chances(cup, predictor) if cup else {}, *moves)


def _moves(
    season: SeasonHistory, races: Sequence["LeagueRace"], predictor: Predictor, ranks: dict[str, list[float]]
) -> tuple[dict[str, float], dict[str, float]]:
    """Gives the chances of going up and of going down. A play-off is a toss of a coin until it is played."""
    up, down = dict.fromkeys(ranks, 0.0), dict.fromkeys(ranks, 0.0)
    if are_moves_settled(season):
        for move in season.moves:
            rises = season.competition(move.target).level < season.competition(move.source).level
            (up if rises else down)[move.club] = 1.0
        return up, down
    tables = [table for table in announced_tables(season) if table.group is None]
    ways = directions(tables, playoff_ties(season), season.leaving, season.state.rules)
    for table, race in zip(tables, races, strict=True):
        # VI: what counts is a club's rank among those that stay.
        staying = [club for club in table.clubs if club in ways]
        own_ranks = ranks if staying == table.clubs else race.chances(predictor, season.leaving)[0]
        for chances, way in ((up, UP), (down, DOWN)):
            weights = [ways[club].count(way) / len(ways[club]) for club in staying]
            chances.update({club: _chance(own_ranks[club], weights) for club in staying})
    return up, down


def _chance(by_rank: list[float], weights: list[float]) -> float:
    """Gives the chance of something that follows from each rank with the chance in `weights`."""
    possible = {weight for chance, weight in zip(by_rank, weights, strict=True) if chance}
    if len(possible) == 1:
        return float(possible.pop())
    total = sum(chance * weight for chance, weight in zip(by_rank, weights, strict=True)) / sum(by_rank)
    return _open_chance(round(total * RUNS))


# The league


class LeagueRace:
    """Plays the rest of a division's matches many times.

    Every forecast of a season rolls the same dice, so that its chart moves only with the news.
    """

    def __init__(self, season: SeasonHistory, clubs: Collection[str] | None = None) -> None:
        """`clubs` are one division's; by default the top one's."""
        self.season = season
        self.clubs = {club: i for i, club in enumerate(sorted(clubs or (row.club for row in season.table)))}
        self.dates = [entry.id for entry in season.calendar if season.stage(entry.id).form == "table"]
        # Sorted, so that a postponement changes no match's dice.
        self.pairings = sorted(pairing for date in self.dates for pairing in self._pairings(date, False))
        count = len(self.clubs)
        self._form = _random_numbers(1, count, FORM + 1) + _random_numbers(2, count, FORM + 1)
        self._lots = _random_numbers(4, count, GOAL)
        self._rolled: dict[int, Ints] = {}

    def chances(
        self, predictor: Predictor, leaving: Collection[str] = ()
    ) -> tuple[dict[str, list[float]], dict[str, float]]:
        """Gives each club's chance of every rank, and its expected points; those `leaving` take no rank."""
        table = without([row for row in predictor.moment.table if row.club in self.clubs], leaving)
        rules = predictor.moment.rules
        places = range(1, len(table) + 1)
        left = self.left(predictor.moment)
        if not (left and table):
            is_over = {entry.id for entry in predictor.moment.played}.issuperset(self.dates)
            final = {row.club: _final_chances(row, table, is_over=is_over) for row in table}
            return final, {row.club: float(row.points) for row in table}
        ranked = {club: i for i, club in enumerate(club for club in self.clubs if club not in leaving)}
        totals = self._totals(predictor, left)[[self.clubs[club] for club in ranked]]
        in_place = np.argsort(-totals.T, axis=1, kind="stable") * len(table) + np.arange(len(table))
        runs = np.bincount(in_place.ravel(), minlength=len(table) ** 2).reshape(len(table), -1).tolist()
        pairings = [pairing for pairing, _rules in left.values()]
        later_rules = [later for _pairing, later in left.values()]
        reach = rank_bounds(table, pairings, rules, *later_rules)
        ranks = {}
        for row in table:
            best, worst = reach[row.club]
            ranks[row.club] = [
                0.0 if not best <= place <= worst else 1.0 if best == worst else _open_chance(count)
                for place, count in zip(places, runs[ranked[row.club]], strict=True)
            ]
        points = ((totals + POINT // 2) // POINT).sum(axis=1).tolist()
        return ranks, {row.club: points[ranked[row.club]] / RUNS for row in table}

    def _pairings(self, date: str, is_today: bool) -> list[Pairing]:
        """Gives a date's open matches. An earlier moment did not know of one awarded or cancelled since."""
        planned = self.season.fixtures.get(date, Fixtures()).planned
        return [
            pair
            for pair in (open_pairings(self.season, date) if is_today else planned)
            if pair[0] in self.clubs
        ]

    def left(self, moment: Snapshot) -> dict[int, tuple[Pairing, Rules]]:
        """Gives the matches to roll, by the row of their dice, each with the rules that will hold for it."""
        done, coming = {entry.id for entry in moment.played}, defaultdict(list)
        for date in (date for date in self.dates if date not in done):
            for pairing in self._pairings(date, moment.is_today):
                coming[pairing].append(rules_at(self.season, date) if moment.is_today else moment.rules)
        return {i: (pair, coming[pair].pop()) for i, pair in enumerate(self.pairings) if coming[pair]}

    def _faces(self, row: int) -> Ints:
        """Gives the face of one match's die in each run."""
        if row not in self._rolled:
            home, away = (self._form[self.clubs[club]] for club in self.pairings[row])
            faces = _random_numbers(3, 1, LEAGUE_STEPS, skipped_rows=row)[0] + home - away
            # Past its end the die is mirrored: cutting it off would heap those rolls on the wildest score.
            self._rolled[row] = LEAGUE_STEPS - 1 - abs(LEAGUE_STEPS - 1 - abs(faces))
        return self._rolled[row]

    def _totals(self, predictor: Predictor, left: dict[int, tuple[Pairing, Rules]]) -> Ints:
        """Gives each club's final points, difference and goals in each run."""
        totals = self._lots.copy()
        for row in (row for row in predictor.moment.table if row.club in self.clubs):
            totals[self.clubs[row.club]] += (
                row.points * POINT + row.difference * DIFFERENCE + row.goals_for * GOAL
            )
        goals = predictor.goals(
            [pairing for pairing, _rules in left.values()], in_league=True, meetings=_meetings_for(len(left))
        )
        grids = score_grids(goals[0], goals[1], even_weights(goals), MOST_GOALS + 1)
        size = grids.shape[1]
        reached = grids[:, *np.transpose(_scores(size))].cumsum(axis=1)
        widths = np.diff(
            (LEAGUE_STEPS * reached / reached[:, -1:]).round(DECIMALS - 3).round().astype(np.int64), prepend=0
        )
        by_club = dict(zip(self.clubs, totals, strict=True))
        for (i, (pairing, rules)), faces_per_score in zip(left.items(), widths, strict=True):
            faces = self._faces(i)
            for club, gain in zip(pairing, _gains(size, rules.points), strict=True):
                by_club[club] += gain.repeat(faces_per_score).take(faces)
        return totals


def _final_chances(row: Row, table: Sequence[Row], *, is_over: bool) -> list[float]:
    """Gives a club's chances once no match is left. I.5.1: the lot may still part clubs that share a rank."""
    level = 1 if is_over else sum(other.rank == row.rank for other in table)
    return [(row.rank <= place < row.rank + level) / level for place in range(1, len(table) + 1)]


@lru_cache
def _scores(size: int) -> list[tuple[int, ...]]:
    """Gives the scores below `size`, from the home club's worst defeat to its best win."""
    return sorted(np.ndindex(size, size), key=lambda score: score[0] - score[1])


@lru_cache
def _gains(size: int, points: ResultPoints) -> tuple[Ints, Ints]:
    """Gives what each of the `_scores` brings the home club, and what it brings the away club."""
    rules = Rules(points=points)
    return (
        np.array([_gain(home, away, rules) for home, away in _scores(size)]),
        np.array([_gain(away, home, rules) for home, away in _scores(size)]),
    )


def _gain(goals: int, conceded: int, rules: Rules) -> int:
    return earnings(goals, conceded, rules)[0] * POINT + (goals - conceded) * DIFFERENCE + goals * GOAL


# The cup


def _cup_chances(cup: CupField, predictor: Predictor) -> dict[str, float]:
    """I.5.2: plays the rest of the cup many times, with its draws."""
    alive, ties = cup
    chances = dict.fromkeys(predictor.moment.clubs, 0.0)
    if len(alive) < 2:
        return chances | dict.fromkeys(alive, 1.0)
    beats = _beats(alive, predictor)
    drawn = [alive.index(club) for tie in ties for club in tie]
    order = drawn + [i for i in range(len(alive)) if i not in drawn]
    field = _after_round(np.repeat(np.array(order)[:, None], RUNS, axis=1), len(ties), beats)
    while len(field) > 1:
        # A club's row breaks a tie between lots, so that any way of sorting gives the same draw.
        lots = _cup_faces(2 * len(field), len(field)) * len(alive) + field
        field = _after_round(np.sort(lots, axis=0) % len(alive), tie_count(len(field)), beats)
    wins = np.bincount(field[0], minlength=len(alive)).tolist()
    return chances | {club: _open_chance(count) for club, count in zip(alive, wins, strict=True)}


def _cup_field(season: SeasonHistory, moment: Snapshot) -> CupField | None:
    """Gives the cup as it stood at that moment, if it is a plain knock-out."""
    cup = next((competition for competition in season.competitions if competition.id == "cup"), None)
    if cup is None or not cup.rounds or not season.stage(cup.entries[0]).knockout:
        return None
    done, ids = {entry.id for entry in moment.played}, [entry.id for entry in season.calendar]
    awarded = awarded_results(season) if moment.is_today else {}
    alive = sorted(cup.clubs)
    for cup_round in cup.rounds:
        # Nothing tells since when typed pairings were known, so they count once their date is the next.
        is_due = ids.index(cup_round.entry) <= len(done)
        if not cup_round.ties or not (is_due or season.fixtures[cup_round.entry].drawn_by in done):
            break
        through, ties = list(cup_round.byes), []
        for tie in cup_round.ties:
            result = awarded.get((tie.entry, tie.home, tie.away))
            if tie.entry in done or result:
                through += filter(None, [result.winner if result else tie.winner])
            else:
                ties.append((tie.home, tie.away))
        alive = sorted([*through, *(club for tie in ties for club in tie)])
        if ties:
            return CupField(alive, sorted(ties))
    return CupField(alive, [])


def _beats(alive: list[str], predictor: Predictor) -> Ints:
    """Gives the faces, of `CUP_STEPS`, on which each club beats each other.

    A shoot-out is a toss of a coin.
    """
    pairings = list(combinations(alive, 2))
    win, draw, _loss = outcomes(
        *predictor.goals(pairings, in_league=False, meetings=_meetings_for(len(pairings)))
    )
    faces = ((win + draw / 2).mean(axis=1).round(DECIMALS) * CUP_STEPS).round()
    beats = np.zeros((len(alive), len(alive)), dtype=np.int64)
    first, second = np.triu_indices(len(alive), 1)
    beats[first, second], beats[second, first] = faces, CUP_STEPS - faces
    return beats


def _after_round(field: Ints, ties: int, beats: Ints) -> Ints:
    """Plays one round in every run: the first rows meet in pairs, and the rest have byes."""
    home, away = field[0 : 2 * ties : 2], field[1 : 2 * ties : 2]
    faces = _cup_faces(2 * len(field) + 1, ties)
    return np.concatenate(
        [np.where(faces < beats.take(home * len(beats) + away), home, away), field[2 * ties :]]
    )


@lru_cache(maxsize=16)
def _cup_faces(stream: int, rows: int) -> Ints:
    """Gives the dice of a draw or a round, which all forecasts share."""
    return _random_numbers(FIRST_STREAM + stream, rows, CUP_STEPS)


# What both share


def _random_numbers(stream: int, rows: int, below: int, skipped_rows: int = 0) -> Ints:
    """Gives `rows` × `RUNS` numbers under `below`.

    numpy promises this generator's raw stream for all versions and machines.
    """
    raw = np.random.PCG64(stream).advance(skipped_rows * RUNS).random_raw((rows, RUNS))
    return (((raw >> np.uint64(32)) * np.uint64(below)) >> np.uint64(32)).astype(np.int64)


def _meetings_for(pairings: int) -> int:
    """Gives the pairs of orders to try per guess. The fewer matches are left, the more each one counts."""
    return max(1, min(GUESSES, CASES // (GUESSES * pairings)))


def _open_chance(runs: int) -> float:
    """Gives the chance of something that is not certain, and came up in this many runs."""
    return min(max(runs / RUNS, NEVER_SEEN), 1 - NEVER_SEEN)
