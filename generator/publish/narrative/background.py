"""What was known around each match: the table, runs of form, the cup round, the scorers' records."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.competitions.cup import round_count
from generator.model.competition import PLAYOFF, Stage
from generator.model.events import Corrected
from generator.model.history import History, Played, Row, SeasonHistory
from generator.model.league import number_of
from generator.model.match import Match
from generator.model.state import Club
from generator.publish.narrative.fates import Race
from generator.publish.narrative.scorers import ScorerRecords


class Day(NamedTuple):
    """One calendar entry, as the clubs of one division or tournament see it."""

    id: str
    kind: str  # league, cup, friendly, playoff, or of another tournament: group or knockout
    minutes: int
    clubs: dict[str, Club]
    before: dict[str, Row]
    after: dict[str, Row]
    table: tuple[Row, ...]  # afterwards
    to_play: dict[str, int]  # league matches, afterwards
    new_champion: str | None  # became certain on this day
    cup_field: int  # clubs in this round; 0 if unknown
    level: int = 1  # of the division
    fates: dict[str, str] = {}  # that became certain on this day: promoted, relegated, stays, through or out
    traces: bool = True


class Situation(NamedTuple):
    day: Day
    form: tuple[str, str]  # each side's league results before this match, as W, D and L
    first_leg: Match | None
    scorers: ScorerRecords  # before this match


def situations(history: History, season_index: int) -> Iterator[tuple[Match, Situation]]:
    """The season's matches in order. A situation holds only until the next one is taken."""
    season, scorers = history.seasons[season_index], ScorerRecords()
    for earlier in history.seasons[:season_index]:
        scorers.open_season(earlier)
        for played in earlier.played:
            scorers.note_moves(played.events)
            scorers.note_first_goals(played)
    scorers.open_season(season)
    form: dict[str, str] = {}
    meetings: dict[tuple[str, str], Match] = {}
    for played, days in _days(season):
        scorers.note_moves(played.events)
        for match in played.matches:
            home, away = match.home.club, match.away.club
            day = days.get(home) or days[""]
            shown = match if history.league.disclosure == "full" else match.without_play()
            runs = form.get(home, ""), form.get(away, "")
            yield shown, Situation(day, runs, meetings.get((away, home)), scorers)
            if day.kind == "league":
                meetings[home, away] = match
                for club, run in zip((home, away), runs, strict=True):
                    form[club] = run + match.result_of(club)[0].upper()
        scorers.note_first_goals(played)
        scorers.note_league_goals(played)


def _days(season: SeasonHistory) -> Iterator[tuple[Played, dict[str, Day]]]:
    """On a league matchday by club; any other entry has one day, under the empty key."""
    race, before = Race(season), dict[str, Row]()
    fields: dict[tuple[str, int], int] = {}
    clubs: dict[str, Club] = {}
    for played in season.played:
        if not clubs or Corrected in map(type, played.events):
            then = season.clubs_at(played.id)
            clubs = {key: replace(club, name=then[key].name) for key, club in season.state.clubs.items()}
        champion, fates = race.after(played)
        divisions = [table for table in played.tables if table.group is None]
        after = {row.club: row for table in divisions for row in table.rows}
        number = number_of(played.id)
        field = fields.setdefault((played.stage.competition, number), _field(season, played))
        days: dict[str, Day] = {}
        for level, table in enumerate(divisions, 1):
            own = [row.club for row in table.rows]
            day = Day(
                id=played.id,
                kind=_kind(played.stage),
                minutes=played.rules.minutes,
                clubs=clubs,
                before={club: before[club] for club in own if club in before},
                after={club: after[club] for club in own},
                table=table.rows,
                to_play={club: race.to_play[club] for club in (own if played.kind == "league" else after)},
                new_champion=champion,
                cup_field=field,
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


def _field(season: SeasonHistory, played: Played) -> int:
    """A calendar that gives only some of a round's ties does not make it the final."""
    if not played.stage.knockout or played.stage.competition == PLAYOFF:
        return 0
    fixtures = played.fixtures
    size = 2 * (len(fixtures.pairings) + len(fixtures.postponed)) + len(fixtures.byes)
    last_round = max(map(number_of, season.competition(played.stage.competition).entries))
    return size if round_count(size) > last_round - number_of(played.id) else 0
