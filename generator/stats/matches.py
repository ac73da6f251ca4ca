"""Matches with their place in the calendar, as each club saw them, and their events by minute."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator.model.competition import LEAGUE, competition_of
from generator.model.history import Fixtures, SeasonHistory
from generator.model.league import CalendarEntry
from generator.model.match import SCORED, Match, Side
from generator.model.player import Who

EventKind = Literal["goal", "penalty", "missed-penalty", "post", "injury", "red", "yellow-red", "yellow"]
# One who leaves in a minute can still score in it (IV.3); injuries come before reds (IV.7).
_LATER = {"injury": 1, "red": 2, "yellow-red": 2, "yellow": 3}


class Game(Struct, frozen=True):
    season: str
    entry: str
    match: Match

    @property
    def in_league(self) -> bool:
        return competition_of(self.entry) == LEAGUE


class ClubResult(Struct, frozen=True):
    game: Game
    own: Side
    other: Side
    at_home: bool

    @property
    def outcome(self) -> Literal["won", "drawn", "lost"]:
        """A match that went to a shoot-out is a draw, and a double forfeit a defeat for both."""
        if self.game.match.double_forfeit:
            return "lost"
        lead = self.own.goals - self.other.goals
        return "won" if lead > 0 else "lost" if lead < 0 else "drawn"


def games_of(season: SeasonHistory) -> list[Game]:
    """Gives the games in the order played, without friendlies and others that leave no trace (I.5.2, VI)."""
    return [
        Game(season.id, played.id, match)
        for played in season.played
        if played.stage.traces
        for match in played.matches
    ]


def meetings_of(season: SeasonHistory) -> dict[frozenset[str], list[Game]]:
    """Gives the games of each two clubs in the order played, those that leave no trace included."""
    meetings: dict[frozenset[str], list[Game]] = defaultdict(list)
    for played in season.played:
        for match in played.matches:
            meetings[frozenset((match.home.club, match.away.club))].append(Game(season.id, played.id, match))
    return dict(meetings)


def both_results(game: Game) -> tuple[ClubResult, ClubResult]:
    """Gives the game as the home club and as the away club saw it."""
    home, away = game.match.sides
    return ClubResult(game, home, away, True), ClubResult(game, away, home, False)


def results_by_club(games: Iterable[Game]) -> dict[str, list[ClubResult]]:
    results: dict[str, list[ClubResult]] = defaultdict(list)
    for game in games:
        for result in both_results(game):
            results[result.own.club].append(result)
    return dict(results)


# Who meets whom and when, played or not


class Fixture(NamedTuple):
    entry: CalendarEntry
    home: str
    away: str
    match: Match | None  # None until it is played


class CupRound(NamedTuple):
    entry: CalendarEntry
    ties: list[Fixture]  # empty until it is drawn
    byes: list[str]
    remaining: int  # rounds after this one


def fixtures_by_entry(season: SeasonHistory) -> dict[str, list[Fixture]]:
    """Gives every entry's pairings, with their matches once they are played."""
    schedule = {
        entry.id: [Fixture(entry, *pair, None) for pair in season.fixtures.get(entry.id, Fixtures()).pairings]
        for entry in season.calendar
    }
    for played in season.played:
        entry = season.entry(played.id)
        schedule[entry.id] = [
            Fixture(entry, match.home.club, match.away.club, match) for match in played.matches
        ]
    return schedule


def fixtures_by_club(schedule: dict[str, list[Fixture]]) -> dict[str, list[Fixture]]:
    by_club: dict[str, list[Fixture]] = defaultdict(list)
    for fixtures in schedule.values():
        for fixture in fixtures:
            by_club[fixture.home].append(fixture)
            by_club[fixture.away].append(fixture)
    return dict(by_club)


def cup_rounds(
    season: SeasonHistory, schedule: dict[str, list[Fixture]], competition: str = "cup"
) -> list[CupRound]:
    """Gives a tournament's knock-out rounds, each sorted so that a tie stands beside the one it leads to."""
    fixtures = {(fixture.entry.id, fixture.home): fixture for date in schedule.values() for fixture in date}
    bracket = next((cup.rounds for cup in season.competitions if cup.id == competition), ())
    rounds: list[CupRound] = []
    place: dict[str, int] = {}  # of each club in the following round
    for cup_round in reversed(bracket):
        ties = [fixtures[tie.entry, tie.home] for tie in cup_round.ties]
        ties.sort(key=lambda tie: min(place.get(club, len(place)) for club in (tie.home, tie.away)))
        rounds.insert(0, CupRound(season.entry(cup_round.entry), ties, list(cup_round.byes), cup_round.left))
        clubs = [club for tie in ties for club in (tie.home, tie.away)]
        place = {club: index for index, club in enumerate(clubs)}
    return rounds


# A match's events in order of minute


class MatchEvent(Struct, frozen=True):
    minute: int | None
    kind: EventKind
    at_home: bool
    who: Who
    matches: int = 0  # of the ban or injury
    substitute: Who | None = None
    score: tuple[int, int] | None = None  # after a goal, if every goal has its minute


def red_kind(ban: int) -> EventKind:
    """IV.7: a ban of one match is shown as yellow-red."""
    return "yellow-red" if ban == 1 else "red"


def timeline(match: Match, yellow_ban: int) -> list[MatchEvent]:
    """Gives a match's events in order of minute, with the score after each goal.

    Those without one come last.
    """
    moments = _moments(match.home, True, yellow_ban) + _moments(match.away, False, yellow_ban)
    moments.sort(key=lambda moment: (moment.minute is None, moment.minute or 0, _LATER.get(moment.kind, 0)))
    goals = [
        index for index, moment in enumerate(moments) if moment.kind in ("goal", "penalty") and moment.minute
    ]
    if len(goals) == match.home.goals + match.away.goals:
        home = 0
        for total, index in enumerate(goals, 1):
            home += moments[index].at_home
            moments[index] = replace(moments[index], score=(home, total - home))
    return moments


def _moments(side: Side, at_home: bool, yellow_ban: int) -> list[MatchEvent]:
    moments = [
        MatchEvent(goal.minute, "penalty" if goal.penalty else "goal", at_home, goal.who)
        for goal in side.scorers or ()
    ]
    for attempt in side.play.attempts if side.play else ():
        if attempt.who and attempt.kind == "penalty" and attempt.outcome not in SCORED:
            moments.append(MatchEvent(attempt.minute, "missed-penalty", at_home, attempt.who))
        elif attempt.who and attempt.kind == "chance" and attempt.outcome == "post":
            moments.append(MatchEvent(attempt.minute, "post", at_home, attempt.who))
    for hurt in side.injured or ():
        moments.append(
            MatchEvent(hurt.minute, "injury", at_home, hurt.who, hurt.length, _substitute(side, hurt.who))
        )
    moments += [
        MatchEvent(red.minute, red_kind(red.ban), at_home, red.who, red.ban) for red in side.red or ()
    ]
    for who in side.yellow or ():
        moments.append(MatchEvent(None, "yellow", at_home, who, yellow_ban if who in side.yellow_bans else 0))
    return moments


def _substitute(side: Side, who: Who) -> Who | None:
    """Gives the player who came on in his slot."""
    slot = None
    for spell in side.play.spells if side.play else ():
        if spell.slot == slot:
            return spell.who
        if spell.who == who:
            slot = spell.slot
    return None
