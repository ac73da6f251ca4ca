"""The odds of a match, and the luck that a season's results show against them.

The quick method is in `quick`. The full one sums the number of injuries and red cards over the dice tables
and samples their minutes and slots; the engine says what each sample does to the team.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count, groupby, islice, pairwise, product
from math import ceil, isqrt, sqrt
from typing import NamedTuple

import numpy as np

from generator.engine.chances import line_strengths
from generator.engine.incidents import SLOTS, Incidents, Mishap, apply_incidents, card_counts
from generator.engine.shots import outfielders_at, shootout_takers
from generator.model.history import Played, SeasonHistory
from generator.model.match import Match, Team
from generator.model.rules import Rules
from generator.odds.goals import (
    DECIMALS,
    Attack,
    Floats,
    Kicks,
    Profile,
    Risks,
    RuleArrays,
    goal_odds,
    goals_of,
    goals_worth_counting,
    home_wins_shootout,
    kicks_of,
    outcomes,
    pooled,
    profile,
    settled_profile,
    stacked,
    tables_for,
)
from generator.odds.quick import quick_attack, quick_shootout

GRID = 6  # scores from 0 to "5 or more"
Teams = tuple[Team, Team]

SAMPLES = 600
Counts = tuple[int, int]  # a club's injuries and red cards


class MatchOdds(NamedTuple):
    """Seen from the home club. A draw is one before any shoot-out."""

    win: float
    draw: float
    loss: float
    goals: tuple[float, float]  # expected
    scores: list[list[float]]  # by home goals, then away goals
    risks: tuple[Risks, Risks] | None = None  # None where the efforts are not known
    through: float | None = None  # in the cup

    def of(self, side: int) -> tuple[float, float, float]:
        """Gives win, draw and loss of the home club (0) or the away club (1)."""
        return (self.loss, self.draw, self.win) if side else (self.win, self.draw, self.loss)

    def points(self, side: int, rules: Rules) -> float:
        """Gives that side's expected table points."""
        win, draw, loss = self.of(side)
        return win * rules.points.win + draw * rules.points.draw + loss * rules.points.loss

    def worth(self, side: int, rules: Rules) -> float:
        """Gives that side's expected points, or in the cup its chance to go through."""
        if self.through is None:
            return self.points(side, rules)
        return 1 - self.through if side else self.through


class Hindsight(NamedTuple):
    """The odds that a played match had, and the chance of what came of it."""

    odds: MatchOdds
    outcome: float
    score: float


# The quick method


class Meeting(NamedTuple):
    teams: Teams
    knockout: bool
    entry: str = ""


def quick_odds(matches: Sequence[Teams], rules: Rules, *, knockout: bool = False) -> list[MatchOdds]:
    """Gives the odds of many matches at once, in the quick method."""
    return _quick([Meeting(teams, knockout) for teams in matches], rules)[0] if matches else []


def hindsight(matches: Sequence[Match], rules: Rules, *, knockout: bool) -> dict[str, Hindsight]:
    """Gives the odds that played matches had, by home club, for those whose teams are known."""
    return _hindsight([("", knockout, match) for match in matches], rules)[""]


def entries_hindsight(entries: Sequence[Played]) -> dict[str, dict[str, Hindsight]]:
    """Gives the `hindsight` of each entry. Working them out together takes half the time."""
    found: dict[str, dict[str, Hindsight]] = {played.id: {} for played in entries}
    for rules, alike in groupby(entries, key=lambda played: played.rules):
        matches = [(played.id, played.stage.knockout, match) for played in alike for match in played.matches]
        found |= _hindsight(matches, rules)
    return found


def _hindsight(matches: Sequence[tuple[str, bool, Match]], rules: Rules) -> dict[str, dict[str, Hindsight]]:
    """Each match comes after its entry, and whether that is a knock-out."""
    found: dict[str, dict[str, Hindsight]] = defaultdict(dict)
    rolled, meetings = [], []
    for entry, knockout, match in matches:
        if match.home.play and match.away.play:
            rolled.append(match)
            meetings.append(Meeting((match.home.play.team, match.away.play.team), knockout, entry))
    if not rolled:
        return found
    all_odds, home, away = _quick(meetings, rules)
    for i, match in enumerate(rolled):
        odds, scored, conceded = all_odds[i], match.home.goals, match.away.goals
        outcome = odds.win if scored > conceded else odds.draw if scored == conceded else odds.loss
        score = home[i, scored] * away[i, conceded] if max(scored, conceded) < home.shape[-1] else 0
        found[meetings[i].entry][match.home.club] = Hindsight(odds, outcome, round(float(score), DECIMALS))
    return found


def mixed_odds(home: Floats, away: Floats, weights: Floats) -> list[MatchOdds]:
    """Mixes each match's cases by their weights.

    The goals come from `goal_odds`, by match, case and goals.
    """
    counts = np.arange(home.shape[-1])
    by_case = np.array([*outcomes(home, away), (home * counts).sum(axis=-1), (away * counts).sum(axis=-1)])
    figures = (by_case * weights).sum(axis=-1).T.round(DECIMALS).tolist()
    grids = score_grids(home, away, weights, GRID).round(DECIMALS).tolist()
    return [
        MatchOdds(win, draw, loss, (scored, conceded), grid)
        for (win, draw, loss, scored, conceded), grid in zip(figures, grids, strict=True)
    ]


def score_grids(home: Floats, away: Floats, weights: Floats, size: int) -> Floats:
    """Gives each match's chance of every score, with `size` rows and columns."""
    grids: Floats = (pooled(home, size) * weights[:, None]).transpose(0, 2, 1) @ pooled(away, size)
    return grids


def _quick(meetings: Sequence[Meeting], rules: Rules) -> tuple[list[MatchOdds], Floats, Floats]:
    tables = tables_for(rules)
    sides = [stacked([profile(meeting.teams[side], rules) for meeting in meetings]) for side in (0, 1)]
    home, away = _goals_by_entry(quick_attack(sides[0], sides[1], tables), meetings)
    all_odds = mixed_odds(home[:, None], away[:, None], np.ones(1))
    for i, (teams, knockout, _entry) in enumerate(meetings):
        odds, through = all_odds[i], None
        if knockout:
            through = round(odds.win + odds.draw * quick_shootout(teams, tables), DECIMALS)
        all_odds[i] = odds._replace(risks=tables.risks(teams[0].effort, teams[1].effort), through=through)
    return all_odds, home, away


def _goals_by_entry(attack: Attack, meetings: Sequence[Meeting]) -> Floats:
    """Counts only as many goals as each entry needs, so that no later match changes its odds' last digits."""
    highest: dict[str, float] = defaultdict(float)
    for meeting, expected in zip(meetings, attack.expected.max(axis=0).tolist(), strict=True):
        highest[meeting.entry] = max(highest[meeting.entry], expected)
    last = np.array([goals_worth_counting(highest[meeting.entry]) - 1 for meeting in meetings])
    goals = goals_of(attack, int(last.max()) + 1)
    goals *= np.arange(goals.shape[-1]) < last[:, None]
    goals[:, np.arange(len(meetings)), last] = np.maximum(0, 1 - goals.sum(axis=-1))
    return goals


# The full method


def full_odds(teams: Teams, rules: Rules, *, knockout: bool = False) -> MatchOdds:
    """Gives the odds of one match, in the full method."""
    tables = tables_for(rules)
    unharmed = [_after(team, [], rules) for team in teams]
    cases: list[list[tuple[Profile, Incidents]]] = []
    chances = []
    for counts, chance in _mishap_counts(teams, tables).items():
        samples = ceil(round(chance * SAMPLES, DECIMALS)) if any(map(any, counts)) else 1
        for _ in range(samples):
            point = _sample(len(cases) + 1, 2 * sum(map(sum, counts)))
            mishaps = [_mishaps(own, point, rules) for own in counts]
            cases.append([_after(teams[i], mishaps[i], rules) if mishaps[i] else unharmed[i] for i in (0, 1)])
            chances.append(chance / samples)
    sides = [stacked([case[side][0] for case in cases]) for side in (0, 1)]
    home, away = goal_odds(sides[0], sides[1], tables)
    weights = np.array(chances)
    (odds,) = mixed_odds(home[None], away[None], weights)
    odds = odds._replace(risks=tables.risks(teams[0].effort, teams[1].effort))
    if not knockout:
        return odds
    drawn: dict[Kicks, float] = defaultdict(float)
    for case, chance in zip(cases, (outcomes(home, away)[1] * weights).tolist(), strict=True):
        drawn[kicks_of(teams, [incidents for _profile, incidents in case], rules)] += chance
    through = odds.win + sum(chance * home_wins_shootout(kicks, rules) for kicks, chance in drawn.items())
    return odds._replace(through=round(through, DECIMALS))


def _mishap_counts(teams: Teams, tables: RuleArrays) -> dict[tuple[Counts, Counts], float]:
    """IV.6, IV.7: gives the chance of each count of injuries and reds. Only the card dice hang together."""
    injuries = tables.injury_counts(teams[0].effort + teams[1].effort)
    chances: dict[tuple[Counts, Counts], float] = defaultdict(float)
    for faces, chance in tables.card_faces.items():
        reds = [card_counts(teams[side].effort, faces[side], tables.rules)[1] for side in (0, 1)]
        for home, away in product(injuries, repeat=2):
            chances[(home, reds[0]), (away, reds[1])] += chance * injuries[home] * injuries[away]
    return chances


def _sample(index: int, dimensions: int) -> Iterator[float]:
    """Gives a point of a Kronecker sequence, which covers the unit cube more evenly than dice would."""
    return (index * step % 1 for step in _roots_of_primes(dimensions))


@cache
def _roots_of_primes(how_many: int) -> tuple[float, ...]:
    primes = (n for n in count(2) if all(n % factor for factor in range(2, isqrt(n) + 1)))
    return tuple(map(sqrt, islice(primes, how_many)))


def _mishaps(counts: Counts, point: Iterator[float], rules: Rules) -> list[Mishap]:
    return [
        Mishap(1 + int(next(point) * rules.minutes), is_red, number, 1 + int(next(point) * SLOTS), 0)
        for is_red, how_many in zip((False, True), counts, strict=True)
        for number in range(1, how_many + 1)
    ]


def _after(team: Team, mishaps: list[Mishap], rules: Rules) -> tuple[Profile, Incidents]:
    """Gives a team's profile and incidents after these mishaps."""
    incidents = apply_incidents(team, mishaps, (), rules)
    # IV.10: a penalty's taker is the one who would open a shoot-out in its minute.
    changes = sorted({0, rules.minutes, *(mishap.minute for mishap in mishaps)})
    taker = sum(
        (end - start) * shootout_takers(team, outfielders_at(end, incidents.spells))[0].as_taker
        for start, end in pairwise(changes)
    )
    strength = list(line_strengths(incidents.spells, team, rules).values())
    bonus = sum(
        spell.penalty_bonus * (spell.off - spell.on) for spell in incidents.spells if spell.line == "T"
    )
    return settled_profile(team, strength, taker / rules.minutes, bonus / rules.minutes), incidents


# Luck


class Luck(NamedTuple):
    """Over a club's rolled league matches."""

    club: str
    matches: float
    points: float
    expected_points: float
    goals_for: float
    expected_for: float
    goals_against: float
    expected_against: float

    @property
    def luck(self) -> float:
        return round(self.points - self.expected_points, DECIMALS)


def luck_table(season: SeasonHistory, odds_of: Callable[[Played], Mapping[str, Hindsight]]) -> list[Luck]:
    """Compares points with what the orders were worth, the luckiest club first.

    Entered results and the GM's corrections to the points are left out.
    """
    figures: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for played in season.played:
        known = odds_of(played) if played.stage.form == "table" else {}
        for match in (match for match in played.matches if match.home.club in known):
            odds = known[match.home.club].odds
            for side, (own, other) in enumerate((match.sides, match.sides[::-1])):
                goals = own.goals, odds.goals[side], other.goals, odds.goals[1 - side]
                figures[own.club].append((1, own.points, odds.points(side, played.rules), *goals))
    rows = [
        Luck(club, *(round(sum(column), DECIMALS) for column in zip(*by_match, strict=True)))
        for club, by_match in figures.items()
    ]
    return sorted(rows, key=lambda row: (-row.luck, row.club))
