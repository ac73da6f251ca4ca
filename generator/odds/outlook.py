"""The odds of matches that are still to come, from squads, published orders and results alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import compress
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from generator.engine.season import announced_tables
from generator.engine.tie_breaks import opening_rows
from generator.model.events import Corrected, Event, Learned, Move, StrengthChange
from generator.model.history import Played, Row, SeasonHistory, Table
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.odds.goals import (
    DECIMALS,
    Floats,
    Ints,
    RuleArrays,
    attacks,
    goals_worth_counting,
    stacked,
    tables_for,
)
from generator.odds.habits import GUESSES, guesser_for, latest_habits, standard_club
from generator.odds.match import MatchOdds, mixed_odds
from generator.odds.quick import quick_goals, quick_shootout
from generator.stats.decisions import open_pairings, rules_at
from generator.stats.ledgers import latest_state

COUNTED_FIELDS = ("strength", "positions", "ceiling", "abilities")
Squads = dict[str, dict[str, Player]]

Pairing = tuple[str, str]
Method = Callable[[Floats, Floats, RuleArrays], Floats | tuple[Floats, Floats]]  # each club's goals
# Without squads, results are weighed against this many imagined ones of an average club, or league.
PRIOR_CLUB_MATCHES, PRIOR_LEAGUE_MATCHES = 8, 20


class Snapshot(NamedTuple):
    """A season as the public knew it after one of its entries."""

    played: tuple[Played, ...]
    rules: Rules
    table: tuple[Row, ...]  # the rows of all divisions
    clubs: dict[str, Club]  # with nothing but their players, all of them fit
    is_today: bool = False  # only then does it count what the GM has announced


class Predictor:
    """Weighs coming matches as of one moment: by squads and habits, or without a squad by results."""

    def __init__(self, moment: Snapshot, method: Method = quick_goals) -> None:
        self.method = method
        self.moment, self.tables = moment, tables_for(moment.rules)
        self._habits = latest_habits(moment.played, moment.clubs)
        self._guesses: dict[tuple[str, bool], Floats] = {}

    def goals(self, pairings: Sequence[Pairing], *, in_league: bool, meetings: int = GUESSES) -> Floats:
        """Gives both clubs' goals, with the axes side, pairing, case and goals. All cases are equally likely.

        Each guess at one club's order meets `meetings` of the guesses at the other's.
        """
        clubs = self.moment.clubs
        is_known = np.array([all(clubs[club].players for club in pairing) for pairing in pairings])
        known, unknown = list(compress(pairings, is_known)), list(compress(pairings, ~is_known))
        if not unknown:
            return self._by_squads(known, in_league, meetings)
        parts = [(~is_known, self._by_results(unknown, in_league))]
        if not known:
            return parts[0][1]
        parts.append((is_known, self._by_squads(known, in_league, meetings)))
        goals = np.zeros((2, len(pairings), GUESSES * meetings, max(part.shape[-1] for _rows, part in parts)))
        for rows, part in parts:
            goals[:, rows, :, : part.shape[-1]] = part
        return goals

    def shootout(self, pairing: Pairing) -> float:
        """Gives the home club's chance in a shoot-out. Without both squads it is a toss of a coin."""
        clubs = [self.moment.clubs[club] for club in pairing]
        if not all(club.players for club in clubs):
            return 0.5
        home, away = (guesser_for(club, self.tables).teams(self._habits[club.id]) for club in clubs)
        return fmean(quick_shootout(teams, self.tables) for teams in zip(home, away, strict=True))

    def _by_squads(self, pairings: Sequence[Pairing], in_league: bool, meetings: int) -> Floats:
        own = np.tile(np.arange(GUESSES), meetings)
        # An exclusive or pairs the guesses both ways round, so that it favours neither club.
        rows = np.arange(len(pairings))[:, None]
        theirs = own ^ (rows + np.repeat(np.arange(meetings), GUESSES)) % GUESSES
        home = self._profiles([club for club, _away in pairings], own, at_home=in_league)
        away = self._profiles([club for _home, club in pairings], theirs, at_home=False)
        return np.array(self.method(home, away, self.tables))

    def _profiles(self, clubs: Sequence[str], guesses: Ints, *, at_home: bool) -> Floats:
        """Gives the profiles by club and case. `guesses` says which of the club's guesses each case is."""
        starts = {club: GUESSES * place for place, club in enumerate(dict.fromkeys(clubs))}
        profiles = np.concatenate([self._guess(club, at_home) for club in starts], axis=1)
        chosen: Floats = profiles.take(np.array([starts[club] for club in clubs])[:, None] + guesses, axis=1)
        return chosen

    def _guess(self, club: str, at_home: bool) -> Floats:
        if (club, at_home) not in self._guesses:
            guesser = guesser_for(self.moment.clubs[club], self.tables)
            self._guesses[club, at_home] = stacked(guesser.guesses(self._habits[club], at_home=at_home))
        return self._guesses[club, at_home]

    def _by_results(self, pairings: Sequence[Pairing], in_league: bool) -> Floats:
        """Gives Poisson odds: the league's average, times one club's attack and the other's defence."""
        at_home, away = self._averages
        average = max((at_home + away) / 2, 10**-DECIMALS)
        ratings = {
            row.club: [
                (goals / average + PRIOR_CLUB_MATCHES) / (row.played + PRIOR_CLUB_MATCHES)
                for goals in (row.goals_for, row.goals_against)
            ]
            for row in self.moment.table
        }
        rated = np.array([[ratings.get(club, (1, 1)) for club in pairing] for pairing in pairings]).T
        venue = np.array((at_home, away) if in_league else (average, average))
        expected = (venue[:, None] * rated[0] * rated[1, ::-1])[..., None, None]
        steps = expected / np.arange(1, goals_worth_counting(float(expected.max())))
        goals: Floats = np.concatenate([np.exp(-expected), steps], axis=-1).cumprod(axis=-1)
        return goals

    @cached_property
    def _averages(self) -> tuple[float, float]:
        """Gives a home club's and an away club's goals in the league."""
        guesser = guesser_for(standard_club(self.moment.rules), self.tables)
        home, away = (stacked(guesser.guesses((), at_home=at_home)) for at_home in (True, False))
        usual = [
            float(attack.expected.mean()) for attack in attacks(home[:, :, None], away[:, None], self.tables)
        ]
        matches = [
            match for entry in self.moment.played if entry.stage.form == "table" for match in entry.matches
        ]
        at_home, on_the_road = (
            (sum(match.sides[side].goals for match in matches) + PRIOR_LEAGUE_MATCHES * usual[side])
            / (len(matches) + PRIOR_LEAGUE_MATCHES)
            for side in (0, 1)
        )
        return at_home, on_the_road


def previews(season: SeasonHistory, entry_id: str) -> dict[Pairing, MatchOdds]:
    """Gives the odds of an unplayed entry's matches, without those who will still be injured or banned."""
    coming = [entry.id for entry in season.calendar[len(season.played) :]]
    pairings, stage = open_pairings(season, entry_id), season.stage(entry_id)
    if entry_id not in coming or not pairings:
        return {}
    before: list[str] = []  # a club for each match that it plays first
    for earlier in coming[: coming.index(entry_id)]:
        if earlier in season.fixtures and season.stage(earlier).traces:
            for pairing in season.fixtures[earlier].pairings:
                before += pairing
    state = latest_state(season)
    clubs = {key: _after_matches(club, before.count(key)) for key, club in state.clubs.items()}
    outlook = Predictor(
        Snapshot(season.played, rules_at(season, entry_id), _division_rows(season.tables), clubs)
    )
    goals = outlook.goals(pairings, in_league=stage.home_points)
    found = dict(zip(pairings, mixed_odds(goals[0], goals[1], even_weights(goals)), strict=True))
    for pairing, odds in found.items() if stage.knockout else ():
        through = round(odds.win + odds.draw * outlook.shootout(pairing), DECIMALS)
        found[pairing] = odds._replace(through=through)
    return found


def even_weights(goals: Floats) -> Floats:
    """Gives equal weights for the cases of `Predictor.goals`."""
    return np.full(goals.shape[2], 1 / goals.shape[2])


def _after_matches(club: Club, matches: int) -> Club:
    """IV.7.5: heals those who are back after so many matches. An injury and a ban run side by side."""
    players = [
        _healed(player) if max(player.injured, player.banned) <= matches else player
        for player in club.players
    ]
    return replace(club, players=tuple(players))


# The season's moments


def moments(season: SeasonHistory) -> Iterator[Snapshot]:
    """Gives the start, then each played entry. None depends on what was played after it."""
    opening = season.opening
    squads = {
        key: {player.id: _healed(player) for player in club.players} for key, club in opening.clubs.items()
    }
    rules = opening.rules
    table = tuple(row for division in season.divisions for row in opening_rows(division.clubs, rules))
    for count in range(len(season.played) + 1):
        if count:
            latest = season.played[count - 1]
            rules, table = latest.rules, _division_rows(latest.tables)
            _follow(squads, latest.events)
        if is_today := count == len(season.played):
            rules, table = latest_state(season).rules, _division_rows(announced_tables(season))
            _follow(squads, season.upcoming.state.events if season.upcoming else ())
        clubs = {key: Club(key, "", players=tuple(players.values())) for key, players in squads.items()}
        yield Snapshot(season.played[:count], rules, table, clubs, is_today)


def _division_rows(tables: Sequence[Table]) -> tuple[Row, ...]:
    return tuple(row for table in tables if table.group is None for row in table.rows)


def _healed(player: Player) -> Player:
    return player if player.is_fit else replace(player, injured=0, red_ban=0, yellow_ban=0)


def _follow(squads: Squads, events: Sequence[Event]) -> None:
    """Applies to `squads`, in place, the events that change what a player is worth in a match."""
    for event in events:
        if isinstance(event, Move):
            squads.get(event.source or "", {}).pop(event.player.id, None)
            squads.get(event.target or "", {})[event.player.id] = _healed(event.player)
        elif isinstance(event, Corrected) and event.who and (fields := event.correction.set):
            squad = squads.get(event.correction.club or "", {})
            given = {key: value for key in COUNTED_FIELDS if (value := getattr(fields, key)) is not None}
            if player := squad.get(event.who.id or ""):
                squad[player.id] = replace(player, **given)
        elif isinstance(event, StrengthChange | Learned):
            squad = squads.get(event.club or "", {})
            if (player := squad.get(event.who.id or "")) is None:
                continue
            if isinstance(event, Learned):
                squad[player.id] = replace(player, positions=(*player.positions, event.line))
            else:
                squad[player.id] = replace(player, strength=event.after)
