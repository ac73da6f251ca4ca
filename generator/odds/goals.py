"""Teams as the few numbers that decide their odds, and the distribution of their goals."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import cycle
from math import lgamma, sqrt
from typing import NamedTuple

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from generator.engine.chances import QUARTERS, ByLine, chance_quarters, head_count, tactics
from generator.engine.incidents import SLOTS, Incidents, away_card_face, card_counts, substitute, table_row
from generator.engine.lineup import OUTFIELDERS
from generator.engine.shots import MOST_KICKS, penalty_value, shootout_keeper, shootout_takers, shot_value
from generator.engine.strength import effect, keeper_strength, strength_in
from generator.model.match import Team
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.units import FIELD_LINES, LINES

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
# Machines differ in the last bits of a float, so a figure is cut to this many before it decides anything.
DECIMALS = 9
MOST_ABOVE_LIMIT = 50  # by ceilings and abilities (VI); any more changes no odds

# A profile is a team as the few numbers that decide its odds, at these places. An array of profiles has them
# along its first axis. Its other axes broadcast against the opponent's.
STRENGTH = slice(0, 4)  # T, V, M and S, with their points
DEFENDERS, MIDFIELDERS, FORWARDS, EFFORT, TAKER = range(4, 9)
PER_INJURY, PER_RED = slice(9, 13), slice(13, 17)  # what one costs each line on average
KEEPER_BONUS = 17  # at penalties (VI)
INJURY_SQUARES, RED_SQUARES = slice(18, 22), slice(22, 26)  # the mean square of what one costs each line
TAKER_PER_INJURY, TAKER_PER_RED = 26, 27  # what one costs the strength of the penalty taker on average

Profile = list[float]

ALMOST_NEVER = 1e-12  # keeps a logarithm finite

Kicks = tuple[tuple[float, ...], ...]  # for both clubs, each taker's chance to score, in their order


class Risks(NamedTuple):
    """One club's cards and injuries in one match."""

    yellows: float  # expected numbers
    reds: float
    injuries: float
    any_red: float  # chances of at least one
    any_injury: float


class RuleArrays:
    """The engine's rules as arrays, so that many matches can be weighed at once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.per_lead = chance_quarters(dict.fromkeys(LINES, 1), dict.fromkeys(LINES, 0), rules)
        heads, strongest = range(OUTFIELDERS + 1), rules.players.max_strength + MOST_ABOVE_LIMIT
        self.forwards = np.array(
            [tactics(0, {"S": players, "M": 0}, {"M": 0}, rules)[0] for players in heads]
        )
        self.unblocked = np.array([max(0, 1 - players / rules.chances.block_die) for players in heads])
        # IV.3: by the quarters left over, the odds of 0, 1 and 2 more chances. Four quarters are a whole one.
        dice = [((left >= 2) / 2, left % 2 / QUARTERS) for left in range(QUARTERS)] + [(1, 0)]
        self.leftover = np.array(
            [
                ((1 - half) * (1 - quarter), half + quarter - 2 * half * quarter, half * quarter)
                for half, quarter in dice
            ]
        ).T
        self.keepers = np.arange(strongest + 1.0)
        self.shot = np.array(
            [scoring_chance(shot_value(keeper, rules), rules) for keeper in range(strongest + 1)]
        )
        self.taker_leads = np.arange(-strongest, strongest + 1.0)
        self.penalty = np.array(
            [scoring_chance(penalty_value(int(lead), 0, rules), rules) for lead in self.taker_leads]
        )
        faces = range(1, len(table_row(rules.tables.yellow, 0)) + 1)
        pairs = Counter((home, away_card_face(home, away, rules)) for home in faces for away in faces)
        self.card_faces = {pair: count / len(faces) ** 2 for pair, count in pairs.items()}
        efforts = range(rules.effort.max + 1)
        self._cards = [[self._card_risks(side, effort) for effort in efforts] for side in (0, 1)]
        self._injuries = [_mean_and_any(self.injury_counts(both)) for both in range(2 * len(efforts) - 1)]
        self.reds = np.array([[reds for _yellows, reds, _any in side] for side in self._cards])
        self.injuries = np.array([mean for mean, _any in self._injuries])
        self._after_midfield = np.zeros((0, 0), dtype=np.int64)

    def injury_counts(self, both_efforts: int) -> dict[int, float]:
        """IV.6: the chance of each number of injuries."""
        row = table_row(self.rules.tables.injuries, both_efforts)
        return {int(digit): count / len(row) for digit, count in Counter(row).items()}

    def risks(self, home_effort: int, away_effort: int) -> tuple[Risks, Risks]:
        injuries, any_injury = self._injuries[home_effort + away_effort]
        home, away = (
            Risks(yellows, reds, injuries, any_red, any_injury)
            for yellows, reds, any_red in (self._cards[0][home_effort], self._cards[1][away_effort])
        )
        return home, away

    def after_midfield(self, chances: Ints, lead: Ints) -> Ints:
        """IV.8: the chances of a club with `lead` midfielders more than its opponent."""
        if (most := int(chances.max())) >= self._after_midfield.shape[1]:
            rows, counts = [], range(2 * most + 1)
            for more in range(-OUTFIELDERS, OUTFIELDERS + 1):
                heads: ByLine = {"S": 0, "M": more}
                rows.append([count + tactics(count, heads, {"M": 0}, self.rules)[1] for count in counts])
            self._after_midfield = np.array(rows)
        return self._after_midfield.take((lead + OUTFIELDERS) * self._after_midfield.shape[1] + chances)

    def _card_risks(self, side: int, effort: int) -> tuple[float, float, float]:
        yellows = 0.0
        red_counts: dict[int, float] = {}
        for faces, chance in self.card_faces.items():
            yellow, red = card_counts(effort, faces[side], self.rules)
            yellows += chance * yellow
            red_counts[red] = red_counts.get(red, 0) + chance
        return yellows, *_mean_and_any(red_counts)


def tables_for(rules: Rules) -> RuleArrays:
    # Settings hold dicts, so only their text can be a key.
    return _tables_for(json.encode(rules))


def scoring_chance(value: int, rules: Rules) -> float:
    """IV.9: the chance that `shots.shoot` scores with this value, rebound included."""
    die, (faces, post) = rules.shots.die, divmod(value, 2)
    return min(1, (faces + post * min(1, rules.shots.rebound / die)) / die)


@lru_cache(maxsize=16)
def _tables_for(settings: bytes) -> RuleArrays:
    return RuleArrays(json.decode(settings, type=Rules))


def _mean_and_any(counts: dict[int, float]) -> tuple[float, float]:
    mean = sum(count * chance for count, chance in counts.items())
    return mean, round(sum(chance for count, chance in counts.items() if count), DECIMALS)


# Profiles


def profile(team: Team, rules: Rules, spares: Sequence[Player] = ()) -> Profile:
    """Gives a team's numbers at kick-off.

    `spares` is each line's first substitute, if the caller knows him.
    """
    # IV.6, IV.7: a mishap hits any slot alike, and lasts for the minutes after its own.
    share = (rules.minutes - 1) / (2 * rules.minutes * SLOTS)
    square_share = share * (2 * rules.minutes - 1) / (3 * rules.minutes)
    if not spares:
        playing = {player.number for players in team.eleven.values() for player in players}
        spares = [substitute(team, line, playing, rules) for line in LINES]
    strength, per_injury, per_red, injury_squares, red_squares = [], [], [], [], []
    for line, newcomer in zip(LINES, spares, strict=True):
        total = squares = 0
        for player in team.eleven[line]:
            own = strength_in(player, line, rules)
            total += own
            squares += own * own
        heads, spare = len(team.eleven[line]), strength_in(newcomer, line, rules)
        strength.append(total + team.effort_points[line] + team.home_points[line])
        per_injury.append(share * (total - spare * heads))
        per_red.append(share * total)
        injury_squares.append(square_share * (squares - 2 * spare * total + heads * spare * spare))
        red_squares.append(square_share * squares)
    keeper = team.eleven["T"][0]
    strength[0] = keeper_strength(
        strength_in(keeper, "T", rules), team.effort_points["T"], keeper.ceiling, rules
    )
    if surplus := strength_in(keeper, "T", rules) + team.effort_points["T"] - strength[0]:
        # VI: strength above his ceiling is lost first, which costs the goal nothing.
        own = strength[0] + surplus
        for losses, squared, drop in (
            (per_injury, injury_squares, own - strength_in(spares[0], "T", rules)),
            (per_red, red_squares, own),
        ):
            losses[0] = share * max(0, drop - surplus) ** 2 / max(1, drop)
            squared[0] = square_share * max(0, drop - surplus) ** 3 / max(1, drop)
    taker, after_injuries, after_reds = _taker(team, spares, rules)
    return [
        *strength,
        *_heads(team),
        team.effort,
        taker,
        *per_injury,
        *per_red,
        effect(keeper, rules, "penalties"),
        *injury_squares,
        *red_squares,
        share * after_injuries,
        share * after_reds,
    ]


def _taker(team: Team, spares: Sequence[Player], rules: Rules) -> tuple[int, int, int]:
    """IV.10: gives the taker's strength, and what an injury and a red card take of it, summed over the slots.

    The next in turn takes over from him, and so may a substitute who comes on for anybody.
    """

    def turn(player: Player) -> tuple[int, int]:
        place = team.takers.index(player.id) if player.id in team.takers else len(team.takers)
        return place, -player.strength - (effect(player, rules, "penalties") if player.abilities else 0)

    turns = sorted([(turn(player), line) for line in FIELD_LINES for player in team.eleven[line]])
    (first, own_line), (second, _line) = turns[:2]
    after_injuries = 0
    for line, spare in zip(FIELD_LINES, map(turn, spares[1:]), strict=True):
        others = len(team.eleven[line]) - (line == own_line)
        after_injuries += others * (min(first, spare)[1] - first[1])
        if line == own_line:
            after_injuries += min(second, spare)[1] - first[1]
    return -first[1], after_injuries, second[1] - first[1]


def settled_profile(team: Team, strength: Sequence[int], taker: float, keeper_bonus: float = 0) -> Profile:
    """Gives a team's numbers after its incidents, which then cost nothing more."""
    nothing = [0] * (2 * len(LINES))
    return [*strength, *_heads(team), team.effort, taker, *nothing, keeper_bonus, *nothing, 0, 0]


def stacked(profiles: Sequence[Profile]) -> Floats:
    """Puts profiles into one array, with their numbers along the first axis."""
    return np.array(profiles, dtype=np.float64).T


def _heads(team: Team) -> list[int]:
    heads = head_count(team)
    return [heads[line] for line in FIELD_LINES]


# The goals, computed outright from two arrays of profiles


class Attack(NamedTuple):
    """One club's ways to score."""

    chances: Ints  # for each of a few cases, along the first axis
    weights: Floats  # how likely each is
    per_chance: Floats  # it is not blocked, and goes in
    penalty_dice: Ints
    per_penalty_die: Floats  # a penalty is given, and goes in

    @property
    def expected(self) -> Floats:
        from_play: Floats = (self.chances * self.weights * self.per_chance).sum(axis=0)
        return from_play + self.penalty_dice * self.per_penalty_die


def attacks(home: Floats, away: Floats, tables: RuleArrays) -> tuple[Attack, Attack]:
    """Gives both clubs' attacks. Each line is first weakened by what injuries and reds cost it on average.

    That is exact for settled profiles, and otherwise the rough method.
    """
    sides = home, away
    efforts = [side[EFFORT].astype(np.int64) for side in sides]
    injuries = tables.injuries[efforts[0] + efforts[1]]
    lines = [
        side[STRENGTH] - tables.reds[i][efforts[i]] * side[PER_RED] - injuries * side[PER_INJURY]
        for i, side in enumerate(sides)
    ]
    return _attack(home, away, lines[0], lines[1], tables), _attack(away, home, lines[1], lines[0], tables)


def goal_odds(
    home: Floats, away: Floats, tables: RuleArrays, most: int | None = None
) -> tuple[Floats, Floats]:
    """Gives each club's chance of 0, 1, 2, … goals along the last axis. Any beyond `most` count as that."""
    both = attacks(home, away, tables)
    width = goals_worth_counting(max(float(attack.expected.max()) for attack in both))
    width = width if most is None else min(width, most + 1)
    return goals_of(both[0], width), goals_of(both[1], width)


def goals_worth_counting(expected: float) -> int:
    """Gives a number of goals that is reached less than once in a hundred million matches."""
    return int(round(expected + 6 * sqrt(expected), DECIMALS)) + 7


def outcomes(home: Floats, away: Floats) -> tuple[Floats, Floats, Floats]:
    """Gives the home club's win, draw and loss, from `goal_odds`."""
    win = (home[..., 1:] * away.cumsum(axis=-1)[..., :-1]).sum(axis=-1)
    draw = (home * away).sum(axis=-1)
    return win, draw, np.maximum(0, 1 - win - draw)


def pooled(goals: Floats, size: int) -> Floats:
    """Gives the distribution in at most `size` columns; the last stands for that many goals or more."""
    return np.add.reduceat(goals, np.arange(min(size, goals.shape[-1])), axis=-1)


def _binomial(tries: Ints, chance: Floats, width: int) -> Floats:
    """Gives the chance of 0 to `width` - 1 successes, along a new first axis."""
    tries, p = np.broadcast_arrays(tries, np.clip(chance, ALMOST_NEVER, 1 - ALMOST_NEVER))
    miss = np.log1p(-p)
    logs = np.multiply.outer(np.arange(float(width)), np.log(p) - miss)
    logs += tries * miss
    result: Floats = np.exp(logs + _log_ways(width, 1 << int(tries.max()).bit_length()).take(tries, axis=1))
    return result


def _attack(own: Floats, other: Floats, own_lines: Floats, other_lines: Floats, tables: RuleArrays) -> Attack:
    """IV.3: weighs one club's attack. Strengths between two whole numbers mix both odds."""
    _keeper, defence, midfield, attack = own_lines
    keeper, their_defence, their_midfield, their_attack = other_lines
    leads = attack - their_defence, midfield - their_midfield, defence - their_attack
    quarters = sum(rate * np.maximum(0, lead) for rate, lead in zip(tables.per_lead, leads, strict=True))
    return Attack(
        *chance_counts(np.asarray(quarters), own, other, tables),
        per_chance(keeper, other, tables),
        other[EFFORT].astype(np.int64),
        per_penalty_die(own[TAKER], keeper, other, tables),
    )


def chance_counts(quarters: Floats, own: Floats, other: Floats, tables: RuleArrays) -> tuple[Ints, Floats]:
    """IV.3, IV.8: gives the three numbers of chances that `half` and `quarter` can leave, and their odds."""
    whole = np.asarray(quarters / QUARTERS).astype(np.int64)
    left = quarters - QUARTERS * whole
    below = left.astype(np.int64)
    weights = tables.leftover.take(below, axis=1)
    weights += (left - below) * np.diff(tables.leftover).take(below, axis=1)
    least = whole + tables.forwards[own[FORWARDS].astype(np.int64)]
    lead = (own[MIDFIELDERS] - other[MIDFIELDERS]).astype(np.int64)
    return tables.after_midfield(np.add.outer(np.arange(len(weights)), least), lead), weights


def per_chance(keeper: Floats, other: Floats, tables: RuleArrays) -> Floats:
    """IV.8, IV.9: gives the odds that a chance is not blocked, and goes in."""
    unblocked: Floats = tables.unblocked[other[DEFENDERS].astype(np.int64)]
    shot: Floats = np.interp(keeper, tables.keepers, tables.shot)
    return unblocked * shot


def per_penalty_die(taker: Floats, keeper: Floats, other: Floats, tables: RuleArrays) -> Floats:
    """IV.10: gives the odds that a die brings a penalty, and that it goes in."""
    lead = taker - np.maximum(0, keeper + other[KEEPER_BONUS])
    penalty: Floats = np.interp(lead, tables.taker_leads, tables.penalty)
    return penalty / tables.rules.penalties.award_die


def goals_of(attack: Attack, width: int) -> Floats:
    """Gives the distribution of the goals from play and from penalties together."""
    from_play = (_binomial(attack.chances, attack.per_chance, width) * attack.weights).sum(axis=1)
    most = min(width, int(attack.penalty_dice.max()) + 1)
    from_penalties = _binomial(attack.penalty_dice, attack.per_penalty_die, most)
    # Until the end the goals are the first axis, since numpy is slow along a short last one.
    goals: Floats = from_play * from_penalties[0]
    for count in range(1, most):
        goals[count:] += from_play[:-count] * from_penalties[count]
    goals[-1] = np.maximum(0, 1 - goals[:-1].sum(axis=0))
    return np.moveaxis(goals, 0, -1)


@cache
def _log_ways(successes: int, tries: int) -> Floats:
    """Gives the logarithms of the binomial coefficients, by the successes and the tries below these."""
    logs = np.array([lgamma(n + 1) for n in range(max(successes, tries))])
    k, n = np.arange(successes)[:, None], np.arange(tries)
    return np.where(k <= n, logs[n] - logs[k] - logs[n - k], -np.inf)


# The shoot-out


def kicks_of(teams: Sequence[Team], incidents: Sequence[Incidents], rules: Rules) -> Kicks:
    """IV.10.3: gives each taker's chance to score in a shoot-out."""
    keepers = [shootout_keeper(teams[side], incidents[side].remaining, rules) for side in (0, 1)]
    return tuple(
        tuple(
            scoring_chance(penalty_value(taker.as_taker, keepers[1 - side], rules), rules)
            for taker in shootout_takers(teams[side], incidents[side].remaining)
        )
        for side in (0, 1)
    )


def home_wins_shootout(kicks: Kicks, rules: Rules) -> float:
    """Gives the home club's chance in a shoot-out.

    Stopping once a club cannot be caught changes no winner, so every regular kick is counted.
    """
    rounds = zip(cycle(kicks[0]), cycle(kicks[1]))
    regular = min(rules.cup.kicks, MOST_KICKS)
    leads = [1.0]  # the home club's, from the lowest possible to the highest
    for _ in range(regular):
        home, away = next(rounds)
        up, down = home * (1 - away), away * (1 - home)
        around = zip([0.0, 0.0, *leads], [0.0, *leads, 0.0], [*leads, 0.0, 0.0], strict=True)
        leads = [below * up + same * (1 - up - down) + above * down for below, same, above in around]
    won, level = sum(leads[regular + 1 :]), leads[regular]
    for _ in range(regular, MOST_KICKS):
        if level < ALMOST_NEVER:
            break
        home, away = next(rounds)
        won += level * home * (1 - away)
        level *= home * away + (1 - home) * (1 - away)
    return won + level / 2
