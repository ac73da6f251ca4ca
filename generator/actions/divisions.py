"""This season's divisions, their play-off (VI), and the lot between level clubs (I.5.1)."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
)
from generator.actions.calendar_changes import inserted, with_calendar
from generator.actions.corrections import correct, season_file
from generator.actions.lists import read_groups
from generator.actions.parameters import (
    ON_OR_OFF,
    REASON,
    club_choice,
    lines,
    whole,
)
from generator.actions.plan import Plan, merged, unplayed
from generator.engine.tie_breaks import level_clubs
from generator.league import League
from generator.model.competition import (
    PLAYOFF,
    Division,
    competition_of,
    is_replay_date,
)
from generator.model.league import CalendarEntry, Correction
from generator.model.message import LeagueError, Option, Step, _
from generator.seasons.calendar import (
    league_entries,
    split_evenly,
)
from generator.seasons.rhythm import dated_from, day_of, rhythm_of
from generator.storage.yaml_writer import to_plain


def _divisions_not_begun(league: League) -> League:
    unplayed(league)
    if any(entry.seed is not None or entry.matches for entry in league.current.played):
        message = _(
            "the season has begun; split or merge the league with: {step}",
            step=Step("season next", (Option("divisions", "N"),)),
        )
        raise LeagueError(message)
    return league


class Divisions(Answers):
    def _read_lists(self, typed: str) -> list[tuple[str | None, tuple[str, ...]]]:
        return read_groups(typed, {club.id: club for club in self.state.league_clubs()})

    count = whole(_("Number of divisions"), _("Splits the clubs evenly, in their present order.")).optional(
        "one"
    )
    lists = (
        lines(
            _("The clubs of each division"),
            _("From the top, one in each line or with semicolons between them, as: Name: club, club."),
        )
        .read_by(_read_lists)
        .optional("one")
    )

    def plan(self) -> Plan:
        league, divisions = self.league, self._divisions()
        document = season_file(league)
        is_plain = len(divisions) == 1 and not divisions[0].name
        document.set("divisions", None if is_plain else [*map(to_plain, divisions)])
        entries = _rescheduled(league, league_entries([division.clubs for division in divisions])[0])
        if len(divisions) == 1:
            entries = _without_playoff(entries)
        return merged(Plan(document.change()), with_calendar(league, entries))

    def _divisions(self) -> list[Division]:
        clubs = [*chain(*(division.clubs for division in self.league.current.divisions))]
        if self.count is not None:
            return [Division(tuple(part)) for part in split_evenly(clubs, self.count)]
        divisions = [Division(members, name) for name, members in self.lists or ()]
        if missing := set(clubs).difference(*(division.clubs for division in divisions)):
            names = ", ".join(sorted(self.state.clubs[club].name for club in missing))
            raise LeagueError(_("these clubs are in no division: {clubs}", clubs=names))
        return divisions


DIVISIONS = Action(
    "divisions",
    _("Divide the league into divisions"),
    _("Set this season's divisions and schedule them, until its first entry is played."),
    Divisions,
    _divisions_not_begun,
)


class Playoff(Answers):
    switched = ON_OR_OFF
    reason = REASON

    def plan(self) -> Plan:
        league, is_on = self.league, self.switched == "on"
        entries = [*league.current.calendar]
        if not is_on:
            entries = _without_playoff(entries)
        elif entries == _without_playoff(entries):
            if len(league.current.divisions) == 1:
                raise LeagueError(_("a play-off needs two divisions"))
            before_summer = len(entries) - (entries[-1].id == "summer")
            entries = inserted(entries, [CalendarEntry(f"{PLAYOFF}-1")], before_summer)
        correction = Correction(self.reason, rules={"divisions": {"playoff": is_on}})
        return merged(correct(league, correction), with_calendar(league, entries))


PLAYOFF_ACTION = Action(
    "playoff",
    _("Switch the play-off on or off"),
    _("Switch the play-off between divisions on or off, from this season on."),
    Playoff,
    is_used=moments.has_divisions,
)


def _level_clubs(league: League) -> Choices:
    return {club: league.current.state.clubs[club].name for club in level_clubs(league.current)}


def _with_level_clubs(league: League) -> League:
    if not _level_clubs(league):
        raise LeagueError(_("no clubs share a rank in a final table"))
    if league.current.played[-1].seed is not None:  # its record holds the table
        raise LeagueError(_("dice were rolled after the final table, so it stays as it is"))
    return league


class TieBreak(Answers):
    winner = club_choice(lambda answers: _level_clubs(answers.league)).worded(
        _("Which club has won the lot?")
    )

    def plan(self) -> Plan:
        document = season_file(self.league)
        document.set("lot", [*self.league.season.file.lot, self.winner])
        won = _(
            "{club} goes before the clubs that are level with it.",
            club=_level_clubs(self.league)[self.winner],
        )
        return Plan(document.change(), summary=(won,))


TIE_BREAK = Action(
    "tie-break",
    _("Enter the lot between level clubs"),
    _("Part the clubs that share a rank in a final table, because its last matchday was not rolled."),
    TieBreak,
    _with_level_clubs,
    fits=lambda _league: _("Clubs share a rank in a final table."),
)


def _without_playoff(entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
    return [entry for entry in entries if competition_of(entry.id) != PLAYOFF]


def _rescheduled(league: League, days: Sequence[CalendarEntry]) -> list[CalendarEntry]:
    """Gives the calendar with these matchdays in place of the old ones.

    The other entries keep their share of the season before them, and dates keep their rhythm.
    """
    calendar, start = league.current.calendar, len(league.current.played)
    old = {entry.id: entry for entry in calendar if entry.kind == "league" and not is_replay_date(entry.id)}
    places = {
        replace(old.get(day.id, day), matches=day.matches): (number, 0) for number, day in enumerate(days, 1)
    }
    passed = 0
    for entry in calendar[start:]:
        passed += entry.id in old
        if entry.id not in old:
            share = -(-passed * len(days) // len(old)) if old else len(days) * (entry.id == "summer")
            places[entry] = (share, 1)
    entries, first = sorted(places, key=lambda entry: places[entry]), calendar[start]
    if len(days) != len(old) and (first_day := day_of(first)):
        entries = dated_from(first_day, entries, rhythm_of(calendar))
    return [*calendar[:start], *entries]
