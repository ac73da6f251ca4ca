"""The actions on the calendar: dates, deadlines, pairings, and adding, moving or removing an entry."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
    UsageError,
)
from generator.actions.calendar_changes import date_clash, inserted, typed_entry, with_calendar
from generator.actions.lists import read_pairings
from generator.actions.parameters import (
    DATE,
    DEADLINE,
    ENTRY,
    PLACE,
    choice,
    entry_among,
    lines,
    place_after,
    switch,
)
from generator.actions.plan import Plan, refuse_late_deadline, unplayed
from generator.actions.values import (
    pairings_shown,
    when_shown,
)
from generator.engine.tournaments import tie_count
from generator.i18n.events import match_name
from generator.i18n.language import entry_name
from generator.league import League
from generator.model.competition import BREAKS, competition_of, is_replay_date, number_of
from generator.model.league import CalendarEntry
from generator.model.message import LeagueError, Message, Option, _
from generator.seasons.rhythm import (
    WEEK,
    Rhythm,
    day_of,
    days_from,
    fitted_in,
    on_day,
    rhythm_of,
    time_in,
    times_of,
    with_typed,
)
from generator.storage.scalars import BadValueError

Pairings = tuple[tuple[str, str], ...]

MATCHES = lines(_("The matches"), _("One in each line or with commas between them, as: home - away."))


class Dates(Answers):
    def _date_now(self) -> str:
        return when_shown(self.league.current.entry(self.entry).date, self.league.file.language)

    def _deadline_now(self) -> str:
        return when_shown(self.league.current.entry(self.entry).deadline, self.league.file.language)

    entry = ENTRY
    date = DATE.showing(_date_now)
    deadline = DEADLINE.showing(_deadline_now)
    weekly = switch(
        _("Let all later entries follow week by week?"),
        _("Date all later entries too: weekly, the cup in midweek."),
    )

    def plan(self) -> Plan:
        if not (self.date or self.deadline):
            raise UsageError(
                _(
                    "a date or a deadline is needed: {option}, {other_option}",
                    option=Option("date"),
                    other_option=Option("deadline"),
                )
            )
        return _set_dates(self.league, self.entry, self.date, self.deadline, weekly=bool(self.weekly))


DATES = Action(
    "dates",
    _("Dates and deadlines"),
    _("Set an entry's date and deadline. If only one of them is given, the other moves by as many days."),
    Dates,
    fits=moments.without_a_deadline,
    keywords=_("extend, reschedule, time, holiday"),
)


def _set_dates(league: League, entry_id: str, day: str | None, deadline: str | None, *, weekly: bool) -> Plan:
    """Plans the new dates. What is not given stays: the times of day, and the deadline's distance."""
    entries = [entry.calendar for entry in unplayed(league)]
    old, *later = entries[[entry.id for entry in entries].index(entry_id) :]
    rhythm = rhythm_of(league.current.calendar)
    first = with_typed(old, day, deadline, times_of(old) if day_of(old) else rhythm.times_for(old))
    dated = {first.id: first}
    if weekly and (start := day_of(first)):
        typed = times_of(first)
        weeks = Rhythm(midweek=rhythm.midweek) if rhythm.interval == WEEK else Rhythm()
        for entry, new_day in zip(later, days_from(start, [first, *later], weeks)[1:], strict=True):
            times = (times_of(entry) if day_of(entry) else rhythm.times_for(entry)).completed_by(typed)
            times = times._replace(
                kick_off=time_in(day) or times.kick_off,
                closing=time_in(deadline) or times.closing,
                notice=typed.notice if deadline and first.date else times.notice,
            )
            dated[entry.id] = on_day(entry, new_day, times)
    for entry in dated.values():
        refuse_late_deadline(league, entry.date, entry.deadline)
    calendar = [dated.get(entry.id, entry) for entry in league.current.calendar]
    # No refusal: the GM may move several entries, one after the other.
    clash = date_clash(league, calendar, league.season.index_of(entry_id))
    return with_calendar(league, calendar)._replace(notes=(clash,) if clash else ())


class NewPairings(Answers):
    def _pairable(self) -> list[str]:
        """Gives the entries whose clubs are known: groups must be drawn, and an earlier round played."""
        current, entries = self.league.current, unplayed(self.league)
        ids = []
        for entry in entries:
            if entry.kind in BREAKS:
                continue
            has_clubs = entry is entries[0] or number_of(entry.id) == 1
            if entry.id in current.fixtures or (has_clubs and current.stage(entry.id).knockout):
                ids.append(entry.id)
        return ids

    def _pairings_now(self) -> str:
        current = self.league.current
        fixtures = current.fixtures.get(self.entry)
        return pairings_shown(
            fixtures.pairings if fixtures else current.entry(self.entry).matches, self.state
        )

    def _read(self, typed: str) -> Pairings:
        pairings, stage = read_pairings(typed, self.state.clubs), self.league.current.stage(self.entry)
        if stage.has_tables:
            self._refuse_across_tables(pairings)
        elif stage.knockout and not is_replay_date(self.entry):
            self._refuse_wrong_round(pairings)
        return pairings

    entry = entry_among(_pairable)
    matches = MATCHES.read_by(_read).showing(_pairings_now)

    def plan(self) -> Plan:
        current = self.league.current
        entries = [
            replace(old, matches=self.matches) if old.id == self.entry else old for old in current.calendar
        ]
        notes = self._uneven(entries) if current.entry(self.entry).kind == "league" else ()
        return with_calendar(self.league, entries)._replace(notes=tuple(notes))

    def _refuse_across_tables(self, pairings: Pairings) -> None:
        tables: list[set[str]] = []
        for competition in self.league.current.competitions:
            if self.entry in competition.entries:
                tables += [{*table.clubs} for table in competition.tables]
        for pairing in pairings:
            if not any(clubs.issuperset(pairing) for clubs in tables):
                match = match_name(*pairing, self.state.clubs)
                raise BadValueError(_("{match}: these clubs are not in one division or group", match=match))

    def _refuse_wrong_round(self, pairings: Pairings) -> None:
        """Checks that all who are left play, but for the byes of the first round (I.5.2)."""
        current = self.league.current
        if known := current.fixtures.get(self.entry):
            left = {*known.byes, *chain(*known.pairings)}
            for match in known.postponed:
                left |= {match.home, match.away}
        elif number_of(self.entry) == 1:
            left = {*current.competition(competition_of(self.entry)).clubs}
        else:
            return
        count = tie_count(len(left))
        if len(pairings) != count or not left.issuperset(chain(*pairings)):
            names = ", ".join(sorted(self.state.clubs[club].name for club in left))
            raise BadValueError(
                _("this round needs {count} matches among: {clubs}", count=count, clubs=names)
            )

    def _uneven(self, entries: list[CalendarEntry]) -> Iterator[Message]:
        """Names the changed matches that are not played exactly once (I.5.1)."""
        counts = Counter(chain(*(entry.matches for entry in entries if entry.kind == "league")))
        before = self.league.current.entry(self.entry).matches
        if odd := [pairing for pairing in dict.fromkeys((*before, *self.matches)) if counts[pairing] != 1]:
            yield _(
                "The season then has these matches twice or never: {matches}",
                matches=pairings_shown(odd, self.state),
            )


PAIRINGS = Action(
    "pairings",
    _("Change the pairings of an entry"),
    _("Replace all matches of an unplayed entry."),
    NewPairings,
    fits=moments.without_pairings,
    keywords=_("fixtures, draw"),
)


class NewFriendly(Answers):
    matches = MATCHES.read_by(lambda answers, typed: read_pairings(typed, answers.state.clubs))
    after = PLACE
    date = DATE
    deadline = DEADLINE

    def plan(self) -> Plan:
        league, calendar = self.league, self.league.current.calendar
        numbers = [number_of(entry.id) for entry in calendar if entry.kind == "friendly"]
        friendly = CalendarEntry(f"friendly-{max(numbers, default=0) + 1}", matches=self.matches)
        dated = typed_entry(league, friendly, self.date, self.deadline)
        return with_calendar(league, inserted(calendar, [dated], place_after(league, self.after)))


ADD_FRIENDLY = Action(
    "add-friendly", _("Add a friendly"), _("Add an entry with one or more friendlies."), NewFriendly
)


class NewBreak(Answers):
    def _missing(self) -> Choices:
        current = self.league.current
        taken = {entry.id for entry in current.calendar} | ({"preseason"} if current.played else set())
        if not (missing := {str(name): entry_name(name) for name in BREAKS if name not in taken}):
            raise LeagueError(_("the calendar has every break that it can still have"))
        return missing

    def _is_winter(self) -> bool:
        return self.which == "winter"

    which = choice(_("Which break?"), _("One of preseason, winter and summer."), _missing).named("break")
    after = PLACE.only_if(_is_winter)
    date = DATE
    deadline = DEADLINE

    def plan(self) -> Plan:
        league, calendar = self.league, self.league.current.calendar
        fixed = {"preseason": 0, "summer": len(calendar)}
        place = place_after(league, self.after) if self.after else fixed[self.which]
        dated = typed_entry(league, CalendarEntry(self.which), self.date, self.deadline)
        return with_calendar(league, inserted(calendar, [dated], place))


ADD_BREAK = Action("add-break", _("Add a break"), _("Add a break that the calendar lacks."), NewBreak)


class MovedEntry(Answers):
    def _movable(self) -> list[str]:
        return [entry.id for entry in unplayed(self.league) if entry.id not in ("preseason", "summer")]

    entry = entry_among(_movable)
    after = PLACE.by_default(None)

    def plan(self) -> Plan:
        """Moves the entry. It keeps its date if that suits its new place, and else gets one that does."""
        league, entries = self.league, [*self.league.current.calendar]
        old, place = league.season.index_of(self.entry), place_after(league, self.after)
        if old < place:
            place -= 1
        entries.insert(place, entries.pop(old))
        days = [day for entry in entries[max(0, place - 1) : place + 2] if (day := day_of(entry))]
        if day_of(entries[place]) and days != sorted(days):
            entries = fitted_in(entries, {self.entry}, rhythm_of(league.current.calendar))
        return with_calendar(league, entries)


MOVE = Action(
    "move-entry",
    _("Move an entry in the calendar"),
    _("Give an unplayed entry another place in the calendar."),
    MovedEntry,
)


class RemovedEntry(Answers):
    def _removable(self) -> list[str]:
        """Leaves out a tournament's rounds and a postponed match's date, which other actions remove."""
        entries = unplayed(self.league)
        return [entry.id for entry in entries if entry.kind != "cup" and not is_replay_date(entry.id)]

    entry = entry_among(_removable).worded(help=_("The calendar entry.")).by_default(None)

    def plan(self) -> Plan:
        kept = [entry for entry in self.league.current.calendar if entry.id != self.entry]
        return with_calendar(self.league, kept)


REMOVE = Action(
    "remove-entry",
    _("Remove a friendly, a break or a matchday"),
    _("Remove an unplayed friendly, break or league matchday."),
    RemovedEntry,
)
