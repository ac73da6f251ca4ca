"""An iCalendar file per club, with the matches and deadlines of its latest season."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from generator.i18n.events import match_name
from generator.model.history import Fixtures
from generator.model.league import CalendarEntry, LeagueFile
from generator.model.message import _
from generator.model.units import deadline_moment, has_time, moment
from generator.site import addresses
from generator.site.context import Page, Site
from generator.site.season_view import SeasonView
from generator.stats.matches import Fixture

if TYPE_CHECKING:
    from icalendar import Event

MATCH_LENGTH = timedelta(minutes=105)
# RFC 5545, 3.8.2.5: a duration is positive. Exchange imports no event that has none.
DEADLINE_LENGTH, WHOLE_DAY = timedelta(minutes=1), timedelta(days=1)
BEFORE_ANY_ENTRY = datetime(2000, 1, 1, tzinfo=UTC)


class Appointment(NamedTuple):
    key: str  # stays the same when a match is postponed
    summary: str
    start: datetime | date
    page: str
    revision: int  # RFC 5545, 3.8.7.4: a calendar takes over a changed event only if this has risen
    is_cancelled: bool = False


def has_calendar(season: SeasonView, club_id: str) -> bool:
    return any(
        fixture.entry.date or fixture.entry.deadline for fixture in season.club_fixtures.get(club_id, [])
    )


def league_pages(site: Site) -> Iterator[Page]:
    last_revised = cache(partial(_last_revised, site))
    for club_id, seasons in site.club_seasons.items():
        if has_calendar(seasons[-1], club_id):
            render = partial(_calendar, site, seasons[-1], club_id, last_revised(seasons[-1]))
            yield Page(addresses.club(club_id, "calendar.ics"), render)


def _calendar(site: Site, season: SeasonView, club_id: str, revised: datetime) -> bytes:
    from icalendar import Calendar  # slow to import, and the helpers of a build never need it

    league = site.league
    # It tells leagues apart, by what does not change during a season.
    domain = hashlib.sha256(
        " ".join(club.id for club in season.history.opening.league_clubs()).encode()
    ).hexdigest()[:12]
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//si-united//EN")
    calendar.add("x-wr-calname", f"{season.clubs[club_id].name} · {league.title}")
    for appointment in (*_matches(site, season, club_id), *_deadlines(site, season, club_id)):
        uid = f"{season.id}.{appointment.key}.{club_id}@{domain}.si-united"
        calendar.add_component(_event(league, uid, appointment, revised))
    return bytes(calendar.to_ical())


def _last_revised(site: Site, season: SeasonView) -> datetime:
    """Gives the latest moment that is known to have passed, since the site knows no clock.

    An entry may be played before its date, so its deadline counts if it has one.
    """
    passed = [BEFORE_ANY_ENTRY]
    for view in site.seasons[: season.index + 1]:
        for entry in view.history.calendar[: len(view.played)]:
            if when := entry.deadline or entry.date:
                passed.append(moment(when, site.league.timezone))
    return max(passed).astimezone(UTC)


def _event(league: LeagueFile, uid: str, appointment: Appointment, revised: datetime) -> "Event":
    from icalendar import Event

    key, summary, start, path, revision, is_cancelled = appointment
    event = Event()
    event.add("uid", uid)
    event.add("summary", summary)
    event.add("sequence", revision)
    # RFC 5545, 3.8.7.2: when the event was last revised. The seconds make it rise with each revision.
    event.add("dtstamp", revised + timedelta(seconds=revision))
    if is_cancelled:
        event.add("status", "CANCELLED")
    if isinstance(start, datetime):
        event.add("dtstart", start.astimezone(UTC))
        event.add("duration", DEADLINE_LENGTH if key.endswith(".deadline") else MATCH_LENGTH)
    else:
        event.add("dtstart", start)
        event.add("duration", WHOLE_DAY)
    if league.base_url:
        event.add("url", addresses.absolute(league.base_url, path))
    return event


def _matches(site: Site, season: SeasonView, club_id: str) -> Iterator[Appointment]:
    history = season.history
    cancelled = []
    for entry in history.calendar:
        for off in history.fixtures.get(entry.id, Fixtures()).cancelled:
            if club_id in (off.home, off.away):
                cancelled.append(Fixture(entry, off.home, off.away, None))
    for fixture in (*season.club_fixtures[club_id], *cancelled):
        entry, home, away, match = fixture
        if entry.date:
            result, clubs = match or season.awarded.get((entry.id, home, away)), season.clubs_at(entry.id)
            score = f" {result.home.goals}:{result.away.goals}" if result else ""
            name = site.words.say(season.entry_name(entry.id))
            summary = f"{match_name(home, away, clubs)}{score} ({name})"
            start, is_off = moment(entry.date, site.league.timezone), fixture in cancelled
            dates = _dates(season, entry, home, away)
            revision = sum(day.moved + 1 for day in dates) - 1 + (result is not None or is_off)
            page = addresses.match(season.id, entry.id, home, away)
            yield Appointment(
                dates[0].id, summary, start if has_time(entry.date) else start.date(), page, revision, is_off
            )


def _dates(season: SeasonView, entry: CalendarEntry, home: str, away: str) -> list[CalendarEntry]:
    """Gives the entries for which a match has been set, from the first to this one."""
    for earlier, fixtures in season.history.fixtures.items():
        if any((moved.home, moved.away, moved.to) == (home, away, entry.id) for moved in fixtures.postponed):
            return [*_dates(season, season.history.entry(earlier), home, away), entry]
    return [entry]


def _deadlines(site: Site, season: SeasonView, club_id: str) -> Iterator[Appointment]:
    """Gives the deadlines still to come, of the club's matches and of the breaks."""
    own = {
        fixture.entry.id
        for fixture in season.club_fixtures[club_id]
        if (fixture.entry.id, fixture.home, fixture.away) not in season.awarded
    }
    for entry in season.history.calendar[len(season.played) :]:
        is_break = season.history.stage(entry.id).form == "break"
        if entry.deadline and (entry.id in own or (is_break and not season.clubs[club_id].amateur)):
            summary = site.words.say(_("Orders due: {entry}", entry=season.entry_name(entry.id)))
            start = deadline_moment(entry.deadline, site.league.timezone)
            page = addresses.entry(season.id, entry.id)
            yield Appointment(f"{entry.id}.deadline", summary, start, page, entry.moved)
