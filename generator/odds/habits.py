"""What a club may be expected to play, judged by its squad and its published orders alone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.arithmetic import rounded
from generator.engine.incidents import SLOTS
from generator.engine.lineup import effort_budget, keeper_allowance, line_sizes, repair_lineup
from generator.engine.strength import may_play, strength_in, youth_player
from generator.model.history import Played
from generator.model.match import Team
from generator.model.player import Player
from generator.model.rules import Players, Rules
from generator.model.state import Club
from generator.model.units import FIELD_LINES, LINES, Line
from generator.odds.goals import EFFORT, Profile, RuleArrays, profile

Eleven = dict[Line, tuple[Player, ...]]
Gifts = tuple[int, tuple[Line, ...], int, int, tuple[str, ...]]  # what counts of a player in a match
NO_POINTS: dict[Line, int] = dict.fromkeys(LINES, 0)

GUESSES = 8
OWN_HABITS = 6  # of those, at most this many are the club's latest orders
Shares = tuple[int, ...]  # of V, M and S
EVEN: Shares = (1, 1, 1)
# Orders that stand in for unknown ones: the effort in tenths of the most, and where the points go.
USUAL: tuple[tuple[int, Shares], ...] = (
    (5, EVEN), (7, (1, 0, 1)), (3, (0, 1, 1)), (6, (1, 0, 0)),
    (4, (0, 0, 1)), (8, (1, 1, 0)), (2, (1, 0, 1)), (5, (0, 1, 0)),
)  # fmt: skip


# A squad's strongest eleven in each formation


class Selector:
    """Picks from a club's fit players, always the strongest for whom a line still has room."""

    def __init__(self, club: Club, rules: Rules) -> None:
        self.club, self.rules = club, rules
        self.fit = [player for player in club.players if player.is_fit]
        self._options: list[tuple[int, bool, int, int]] = []  # every player in every line, the best first
        for place, player in enumerate(self.fit):
            if player.abilities:
                lines = _lines_of(player, rules)
            else:
                lines = _lines_for(player.positions, player.strength, rules.players)
            for weakness, is_foreign, line in lines:
                self._options.append((weakness, is_foreign, place, line))
        self._options.sort()

    def eleven(self, formation: str) -> Eleven:
        """Picks the strongest eleven in a formation. Where the squad is short, the engine fills it up."""
        sizes = line_sizes(formation)
        chosen: dict[Line, list[Player]] = {line: [] for line in LINES}
        taken: set[int] = set()
        for _weakness, _is_foreign, place, index in self._options:
            line = LINES[index]
            if place not in taken and len(chosen[line]) < sizes[line]:
                chosen[line].append(self.fit[place])
                taken.add(place)
                if len(taken) == SLOTS:
                    return {line: tuple(players) for line, players in chosen.items()}
        return repair_lineup(
            lineup_of({line: tuple(chosen[line]) for line in LINES}), self.club, {}, self.rules
        )[0]

    def team(self, eleven: Eleven) -> Team:
        """Makes a team of the eleven, with effort 0 and no points."""
        playing = {player.id for players in eleven.values() for player in players}
        reserves = tuple([player for player in self.fit if player.id not in playing])
        return Team(self.club.id, "sent", eleven, reserves, 0, NO_POINTS, NO_POINTS)

    def spares(self, eleven: Eleven) -> list[Player]:
        """IV.6: by line, the substitute whom this eleven gets without a bench."""
        playing = {player.id for players in eleven.values() for player in players}
        best: dict[int, tuple[int, int, Player]] = {}
        for weakness, _is_foreign, place, index in self._options:
            player = self.fit[place]
            if player.id not in playing and (
                index not in best or (weakness, player.number) < best[index][:2]
            ):
                best[index] = weakness, player.number, player
        number = self.rules.players.first_youth_number
        return [
            best[index][2] if index in best else youth_player(number, line, {}, self.rules)
            for index, line in enumerate(LINES)
        ]


@cache
def _lines_for(positions: tuple[Line, ...], strength: int, limits: Players) -> list[tuple[int, bool, int]]:
    return _lines_of(Player("", "", 0, positions, strength, 0), Rules(players=limits))


def _lines_of(player: Player, rules: Rules) -> list[tuple[int, bool, int]]:
    """Gives where he may play: his strength there with a minus, whether it is foreign, and the line."""
    return [
        (-strength_in(player, line, rules), line not in player.positions, index)
        for index, line in enumerate(LINES)
        if may_play(player, line)
    ]


def lineup_of(eleven: Eleven) -> dict[Line, tuple[str, ...]]:
    return {line: tuple(player.id for player in eleven[line]) for line in LINES}


def formation_of(eleven: Mapping[Line, tuple[Player, ...]]) -> str:
    return "-".join(str(len(eleven[line])) for line in FIELD_LINES)


def standard_club(rules: Rules) -> Club:
    """V: the squad with which every club of a new league starts."""
    dealt = [(line, strength) for line in LINES for strength in rules.new_club.strengths.get(line, ())]
    players = [
        Player(f"standard-{number}", "", number, (line,), strength, rules.players.min_age)
        for number, (line, strength) in enumerate(dealt, 1)
    ]
    return Club("standard", "", players=tuple(players))


# Habits, and the guesses that are made from them


class Habit(NamedTuple):
    """An order without its players, so that it fits a squad that has changed since."""

    formation: str
    effort: int
    keeper_points: int
    effort_shares: Shares
    home_shares: Shares


def latest_teams(played: Sequence[Played], clubs: Iterable[str]) -> dict[str, list[tuple[str, Team]]]:
    """Gives each club's latest teams with their entries, the newest first.

    Under `disclosure: results` a public history has none.
    """
    teams: dict[str, list[tuple[str, Team]]] = {club: [] for club in clubs}
    wanted = set(teams)
    for entry in reversed(played):
        for match in entry.matches if entry.stage.form != "friendly" else ():
            for side in match.sides:
                if side.play and side.club in wanted:
                    teams[side.club].append((entry.id, side.play.team))
                    if len(teams[side.club]) == OWN_HABITS:
                        wanted.remove(side.club)
        if not wanted:
            break
    return teams


def latest_habits(played: Sequence[Played], clubs: Iterable[str]) -> dict[str, list[Habit]]:
    """Gives the habits of each club's `latest_teams`."""
    latest = latest_teams(played, clubs)
    return {club: [habit_of(team) for _entry, team in teams] for club, teams in latest.items()}


def habit_of(team: Team) -> Habit:
    """Gives a team's order without its players."""
    effort, home = (
        tuple([points[line] for line in FIELD_LINES]) for points in (team.effort_points, team.home_points)
    )
    if not any(home) and team.source in ("sent", "standing"):
        home = effort if any(effort) else EVEN
    return Habit(formation_of(team.eleven), team.effort, team.effort_points["T"], effort, home)


@cache
def usual_habits(formations: tuple[str, ...], most_effort: int) -> list[Habit]:
    return [
        Habit(formations[i % len(formations)], rounded(tenths * most_effort, 10), 0, shares, shares)
        for i, (tenths, shares) in enumerate(USUAL)
    ]


@cache
def shared_out(points: int, shares: Shares) -> tuple[int, ...]:
    """Shares out whole points in these proportions; none if the shares are all 0."""
    bounds = [rounded(points * part, sum(shares) or 1) for part in accumulate(shares, initial=0)]
    return tuple(high - low for low, high in pairwise(bounds))


class Guesser:
    """Applies habits to a squad."""

    def __init__(self, club: Club, rules: Rules) -> None:
        self.rules, self._selector = rules, Selector(club, rules)
        self._by_formation: dict[str, tuple[Team, Profile, int]] = {}

    def guesses(self, own: Sequence[Habit], *, at_home: bool) -> list[Profile]:
        """Gives the profiles of the club's own habits, filled up with the usual ones."""
        return [self.guess(habit, at_home=at_home) for habit in self._filled_up(own)]

    def teams(self, own: Sequence[Habit]) -> list[Team]:
        """Gives the same guesses as teams for a shoot-out, with their effort and the keeper's points."""
        teams = []
        for habit in self._filled_up(own):
            team, _bare, effort, keeper = self._outline(habit)
            teams.append(replace(team, effort=effort, effort_points=team.effort_points | {"T": keeper}))
        return teams

    def _filled_up(self, own: Sequence[Habit]) -> list[Habit]:
        return [*own, *usual_habits(self.rules.formations, self.rules.effort.max)][:GUESSES]

    def _outline(self, habit: Habit) -> tuple[Team, Profile, int, int]:
        """Gives the strongest team in this habit and its profile, with the effort and the keeper's points."""
        rules = self.rules
        formation = habit.formation if habit.formation in rules.formations else rules.formations[0]
        if formation not in self._by_formation:
            team = self._selector.team(self._selector.eleven(formation))
            bare = profile(team, rules, self._selector.spares(team.eleven))
            self._by_formation[formation] = team, bare, keeper_allowance(team.eleven["T"][0], rules)
        team, bare, allowance = self._by_formation[formation]
        effort = min(habit.effort, rules.effort.max)
        return team, bare, effort, min(habit.keeper_points, allowance, effort_budget(effort, rules))

    def guess(self, habit: Habit, *, at_home: bool) -> Profile:
        """Gives the profile of the strongest eleven that plays by this habit."""
        rules = self.rules
        _team, bare, effort, keeper = self._outline(habit)
        budget = effort_budget(effort, rules)
        spent = shared_out(budget - keeper, habit.effort_shares)
        at_ground = shared_out(rules.effort.home_points if at_home else 0, habit.home_shares)
        guess = list(bare)
        guess[0] += keeper
        for i in range(len(FIELD_LINES)):
            guess[1 + i] += spent[i] + at_ground[i]
        guess[EFFORT] = effort
        return guess


def guesser_for(club: Club, tables: RuleArrays) -> Guesser:
    """Gives one guesser for all squads that are alike in a match. Most stay so from one date to the next."""
    fit = [
        (player.number, player.positions, player.strength, player.ceiling, player.abilities)
        for player in club.players
        if player.is_fit
    ]
    return _guesser_for(tuple(fit), tables)


@lru_cache(maxsize=128)
def _guesser_for(fit: tuple[Gifts, ...], tables: RuleArrays) -> Guesser:
    players = [
        Player(f"guess-{number}", "", number, positions, strength, 0, ceiling=ceiling, abilities=abilities)
        for number, positions, strength, ceiling, abilities in fit
    ]
    return Guesser(Club("guess", "", players=tuple(players)), tables.rules)
