"""What a story draws on: how its match went, the table and the cup round, and the names of all in it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator.engine.tournaments import round_count
from generator.model.competition import PLAYOFF, Stage, number_of
from generator.model.events import Corrected
from generator.model.history import Played, Row, SeasonHistory
from generator.model.league import names_the_computer
from generator.model.match import Goal, Match
from generator.model.player import Who
from generator.model.rules import Rules
from generator.model.state import Club
from generator.site.stories.fates import Race
from generator.site.stories.memory import Memory, names_every_scorer
from generator.site.stories.wording import Cast, PlayerName, Words, Writer, club_name, manager_name

MUST_TELL = 30  # a remark of this weight is told, however long the story is
CUP_ROUNDS = {1: "final", 2: "semi", 4: "quarter"}  # by their ties

# How a match went, as far as its record tells. A side is 0 for the home club and 1 for the away club.


class ScoreChange(Struct, frozen=True):
    """A goal in its place."""

    minute: int
    side: int
    goal: Goal
    score: tuple[int, int]  # afterwards
    lead: int  # of the scoring side, afterwards


class Haul(NamedTuple):
    side: int
    who: Who
    goals: int


class Course:
    def __init__(self, match: Match, minutes: int) -> None:
        self.sides = match.sides
        self.half = minutes // 2
        self.late = minutes - minutes // 9  # from this minute on
        self.goals = match.home.goals + match.away.goals
        self.margin = abs(match.home.goals - match.away.goals)
        winner = match.winner
        self.winner = None if winner is None else int(winner == match.away.club)
        self.shootout = winner is not None and not self.margin
        # An entered result without scorers may have been awarded, so nothing is said about its play.
        self.was_played = match.reason is None or bool(match.home.scorers or match.away.scorers)
        self.steps = _steps(match)
        self.hauls = _hauls(match)

    def worst_deficit(self, side: int) -> int:
        return max([0, *[step.lead for step in self.steps if step.side != side]])

    @property
    def decider(self) -> ScoreChange | None:
        """The goal that put the winner ahead for good."""
        for step in reversed(self.steps):
            if step.side == self.winner and step.lead == 1 and self.margin:
                return step
        return None


def _steps(match: Match) -> list[ScoreChange]:
    """Gives the goals in order; none if that is unknown, as when both clubs score in the same minute."""
    timed: list[tuple[int, int, Goal]] = []
    scored_by: dict[int, int] = {}
    for index, side in enumerate(match.sides):
        if not names_every_scorer(side):
            return []
        for goal in side.scorers or ():
            if goal.minute is None or scored_by.setdefault(goal.minute, index) != index:
                return []
            timed.append((goal.minute, index, goal))
    timed.sort(key=lambda item: item[0])
    steps, score = [], [0, 0]
    for minute, index, goal in timed:
        score[index] += 1
        steps.append(ScoreChange(minute, index, goal, (score[0], score[1]), score[index] - score[1 - index]))
    return steps


def _hauls(match: Match) -> list[Haul]:
    """Counts each scorer's goals, most first."""
    hauls = []
    for index, side in enumerate(match.sides):
        scorers = [goal.who for goal in side.scorers or ()]
        hauls += [Haul(index, who, scorers.count(who)) for who in dict.fromkeys(scorers)]
    return sorted(hauls, key=lambda haul: -haul.goals)


# What was known around each match: the table and the cup round.


class Day(Struct, frozen=True):
    """One calendar entry, as the clubs of one division or tournament see it."""

    id: str
    kind: str  # league, cup, friendly, playoff, or of another tournament: group or knockout
    rules: Rules
    has_home_points: bool
    clubs: dict[str, Club]
    before: dict[str, Row]
    after: dict[str, Row]
    table: tuple[Row, ...]  # afterwards
    to_play: dict[str, int]  # league matches, afterwards
    new_champion: str | None  # became certain on this day
    cup_round: str  # final, semi, quarter or early
    level: int = 1  # of the division
    fates: dict[str, str] = {}  # that became certain on this day: promoted, relegated, stays, through or out
    traces: bool = True


def days_of(season: SeasonHistory) -> Iterator[tuple[Played, dict[str, Day]]]:
    """Gives each entry's days: by club on a league matchday, and otherwise one under the empty key."""
    race, before = Race(season), dict[str, Row]()
    rounds: dict[tuple[str, int], str] = {}
    clubs: dict[str, Club] = {}
    for played in season.played:
        if not clubs or Corrected in map(type, played.events):
            then = season.clubs_at(played.id)
            clubs = {key: replace(club, name=then[key].name) for key, club in season.state.clubs.items()}
        champion, fates = race.after(played)
        divisions = [table for table in played.tables if table.group is None]
        after = {row.club: row for table in divisions for row in table.rows}
        number = number_of(played.id)
        cup_round = rounds.setdefault((played.stage.competition, number), _cup_round(season, played))
        days: dict[str, Day] = {}
        for level, table in enumerate(divisions, 1):
            own = [row.club for row in table.rows]
            day = Day(
                id=played.id,
                kind=_kind(played.stage),
                rules=played.rules,
                has_home_points=played.stage.home_points,
                clubs=clubs,
                before={club: before[club] for club in own if club in before},
                after={club: after[club] for club in own},
                table=table.rows,
                to_play={club: race.to_play[club] for club in (own if played.kind == "league" else after)},
                new_champion=champion,
                cup_round=cup_round,
                level=level,
                fates=fates,
                traces=played.stage.traces,
            )
            days.setdefault("", day)
            days |= dict.fromkeys(own if day.kind == "league" else (), day)
        yield played, days
        before = after


def _kind(stage: Stage) -> str:
    if stage.knockout:
        return {"cup": "cup", PLAYOFF: "playoff"}.get(stage.competition, "knockout")
    return {"table": "league", "groups": "group"}.get(stage.form, stage.form)


def _cup_round(season: SeasonHistory, played: Played) -> str:
    """Names the round. One with byes has no name, and a calendar with only some ties makes no final of it."""
    fixtures = played.fixtures
    if not played.stage.knockout or played.stage.competition == PLAYOFF or fixtures.byes:
        return "early"
    ties = len(fixtures.pairings) + len(fixtures.postponed)
    last_round = max(map(number_of, season.competition(played.stage.competition).entries))
    return (
        CUP_ROUNDS.get(ties, "early")
        if round_count(2 * ties) > last_round - number_of(played.id)
        else "early"
    )


# One match with all that its report draws on.


class Remark(Struct, frozen=True):
    """Something that a story may say, before it is worded."""

    kind: str  # of phrase
    side: int = 0  # the one that it is about
    fields: Mapping[str, object] = {}
    weight: int = 0  # a story has room for only its heaviest remarks
    is_news: bool = False  # it may make the headline


class Scene:
    def __init__(self, match: Match, day: Day, memory: Memory, writer: Writer) -> None:
        self.match, self.day, self.memory, self.writer = match, day, memory, writer
        self.sides = match.sides
        self.course = Course(match, day.rules.minutes)
        self.is_league = day.kind == "league"
        self.clubs = [club_name(day.clubs[side.club].name, writer.bank) for side in self.sides]
        # A club speaks for itself where it has no manager, or the same as its opponent.
        are_two = (match.home.manager or "").lower() != (match.away.manager or "").lower()
        self.managers = [
            manager_name(side.manager, writer.bank) if side.manager and are_two else club
            for side, club in zip(self.sides, self.clubs, strict=True)
        ]
        self._cast: Cast | None = None

    def say(self, remark: Remark, *kinds: str) -> str:
        """Words the remark, with a phrase of its own kind unless others are given."""
        return self.writer.sentence(*(kinds or [remark.kind]), **self.fields(remark))

    def fields(self, remark: Remark) -> dict[str, object]:
        """Gives the remark's own fields, with the clubs and their managers as its side sees them."""
        side, number = remark.side, self.writer.number
        fields: dict[str, object] = {
            "club": self.clubs[side],
            "other": self.clubs[1 - side],
            "m": self.managers[side],
            "om": self.managers[1 - side],
        }
        for key, value in remark.fields.items():
            fields[key] = number(value) if isinstance(value, int) else value
        return fields

    def player(self, side: int, who: Who) -> PlayerName | Words:
        self._cast = self._cast or Cast(self.match, self.writer.bank)
        return self._cast.name(side, who)

    def is_amateur(self, side: int) -> bool:
        return self.day.clubs[self.sides[side].club].amateur

    def has_manager(self, side: int) -> bool:
        """Tells whether the story names a manager for that side, which may be the computer."""
        return self.managers[side] is not self.clubs[side]

    def is_person(self, side: int) -> bool:
        return self.has_manager(side) and not names_the_computer(self.sides[side].manager)

    def when(self, minute: int, since: int | None = None) -> Words:
        """Words a time, such as "in the 12th minute". `since` is the minute of the goal just told."""
        course, kinds = self.course, ["when"] if minute > 1 else ["when_first"]
        gap = minute - since if since is not None and (since > course.half) == (minute > course.half) else 0
        if minute == since:
            kinds.insert(0, "when_same")
        elif 0 < gap <= 4:
            kinds.insert(0, "when_soon")
        elif 1 < minute <= 6:
            kinds.insert(0, "when_early")
        elif course.half - 3 <= minute <= course.half:
            kinds.insert(0, "when_before_break")
        elif course.half < minute <= course.half + 4:
            kinds.insert(0, "when_after_break")
        elif minute >= self.day.rules.minutes - 4:
            kinds.insert(0, "when_late")
        return self.writer.part(*kinds, minute=self.writer.number(minute), n=self.writer.number(gap))
