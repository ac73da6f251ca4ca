"""What stories remember of earlier entries: meetings, managers, runs of form and the scorers' records."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from generator.model.competition import number_of
from generator.model.events import Event, Move
from generator.model.history import Fixtures, Played, SeasonHistory
from generator.model.match import Match, Side
from generator.model.player import Who
from generator.model.rules import Rules
from generator.model.state import State


class Meeting(NamedTuple):
    match: Match
    season: str
    form: str  # of its stage, such as table or knockout


class Memory:
    """Takes the played entries in order. While an entry is told, it holds all that came before."""

    def __init__(self) -> None:
        self.season = ""
        self.scorers = ScorerRecords()
        self.form: dict[str, str] = defaultdict(str)  # each club's league results this season, as W, D and L
        self.wins: Counter[tuple[str | None, str | None]] = Counter()  # by the winner's and loser's manager
        self.managers: dict[str, list[str | None]] = defaultdict(list)  # each club's, the latest last
        self._meetings: dict[frozenset[str], list[Meeting]] = defaultdict(list)

    def meetings(self, match: Match) -> list[Meeting]:
        """Gives the earlier matches between these two clubs, the latest last."""
        return self._meetings[frozenset((match.home.club, match.away.club))]

    def open_season(self, season: SeasonHistory) -> None:
        self.season = season.id
        self.form.clear()
        self.scorers.open_season(season)

    def note_results(self, played: Played) -> None:
        self.scorers.note_first_goals(played)
        self.scorers.note_league_goals(played)
        for match in played.matches:
            self.meetings(match).append(Meeting(match, self.season, played.stage.form))
            winner = None if match.double_forfeit else match.winner
            for side, other in (match.sides, match.sides[::-1]):
                if side.club == winner:
                    self.wins[side.manager, other.manager] += 1
                if self.managers[side.club][-1:] != [side.manager]:
                    self.managers[side.club].append(side.manager)
                if played.kind == "league":
                    self.form[side.club] += match.result_of(side.club)[0].upper()


def memory_before(seasons: Sequence[SeasonHistory], index: int) -> Memory:
    """Gives the memory as that season opens."""
    memory = Memory()
    for earlier in seasons[:index]:
        memory.open_season(earlier)
        for played in earlier.played:
            memory.scorers.note_moves(played.events)
            memory.note_results(played)
    memory.open_season(seasons[index])
    return memory


def remembered_part(season: SeasonHistory) -> SeasonHistory:
    """Cuts a finished season down to what `memory_before` reads: its results, and the players' moves."""
    played = []
    for entry in season.played:
        matches = tuple(map(_result, entry.matches))
        bare = replace(entry, orders={}, fixtures=Fixtures(), dice=(), table=(), tables=(), absences=())
        played.append(replace(bare, rules=Rules(), matches=matches, events=_moves(entry.events)))
    return SeasonHistory(
        id=season.id,
        file=season.file,
        calendar=season.calendar,
        opening=State(events=_moves(season.opening.events)),
        played=tuple(played),
        state=State(),
        table=(),
        fixtures={},
        upcoming=None,
        league_finished=season.league_finished,
        cup_winner=season.cup_winner,
    )


def _result(match: Match) -> Match:
    sides = [Side(side.club, side.manager, side.goals, side.shootout, side.scorers) for side in match.sides]
    return replace(match, home=sides[0], away=sides[1])


def _moves(events: Iterable[Event]) -> tuple[Move, ...]:
    return tuple(event for event in events if type(event) is Move)


class ScorerRecords:
    """Knows whose first goal it is, and how many he has: only where the history holds every goal."""

    def __init__(self) -> None:
        # By club: those who were seen to join it and have not scored since; True for its own talents.
        self._waiting: dict[str, dict[str, bool]] = {}
        self._left: set[tuple[str, str]] = set()
        self._league_goals: dict[str, int] | None = None  # this season; None once a scorer is unknown

    def first_goal(self, club: str, who: Who) -> str | None:
        """Gives `career` or `club` if he has no competitive goal yet, in his life or for this club."""
        talent = self._waiting.get(club, {}).get(who.id or "")
        return None if talent is None else "career" if talent else "club"

    def has_left(self, club: str, who: Who) -> bool:
        return (club, who.id) in self._left

    def league_goals(self, who: Who) -> int | None:
        if self._league_goals is None or who.id is None:
            return None
        return self._league_goals.get(who.id, 0)

    def open_season(self, season: SeasonHistory) -> None:
        first = next((entry.id for entry in season.calendar if entry.kind == "league"), "")
        self._league_goals = {} if number_of(first) == 1 else None
        self.note_moves(season.opening.events)

    def note_moves(self, events: Iterable[Event]) -> None:
        for move in _moves(events):
            player = move.player.id
            if move.source:
                self._left.add((move.source, player))
                self._waiting.get(move.source, {}).pop(player, None)
            # A correction may only make up for a move that happened long before.
            if move.target and move.reason != "correction" and (move.target, player) not in self._left:
                self._waiting.setdefault(move.target, {})[player] = move.reason == "talent"

    def note_first_goals(self, played: Played) -> None:
        if not played.stage.traces:
            return
        for match in played.matches:
            for side in (match.home, match.away):
                waiting = self._waiting.get(side.club)
                if not waiting:
                    continue
                if match.reason is not None and not _knows_scorers(side):
                    waiting.clear()
                for goal in side.scorers or ():
                    waiting.pop(goal.who.id or "", None)

    def note_league_goals(self, played: Played) -> None:
        tally = self._league_goals
        if played.kind != "league" or tally is None:
            return
        for match in played.matches:
            for side in (match.home, match.away):
                if match.reason is not None and not _knows_scorers(side):
                    self._league_goals = None
                for goal in side.scorers or ():
                    if goal.who.id:
                        tally[goal.who.id] = tally.get(goal.who.id, 0) + 1


def names_every_scorer(side: Side) -> bool:
    return len(side.scorers or ()) == side.goals


def _knows_scorers(side: Side) -> bool:
    return names_every_scorer(side) and all(goal.who.id or goal.who.youth for goal in side.scorers or ())
