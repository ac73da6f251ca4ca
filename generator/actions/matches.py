"""Awarding, cancelling and postponing a match (I.3)."""

from collections.abc import Iterator
from string import ascii_lowercase

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
)
from generator.actions.calendar_changes import inserted, typed_entry, with_days
from generator.actions.corrections import calendar_file, matchday_file
from generator.actions.parameters import (
    DATE,
    DEADLINE,
    REASON,
    choice,
    club_choice,
    entry_among,
    pick_club,
    score,
)
from generator.actions.plan import Plan, unplayed
from generator.engine.matchday import pairings_to_roll
from generator.i18n.events import match_name
from generator.league import League
from generator.model.competition import PLAYOFF, competition_of, number_of
from generator.model.league import CalendarEntry, Cancellation, Entered, Entry, Postponement
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, _
from generator.seasons.rhythm import day_of
from generator.storage.yaml_writer import to_plain


class _Match(Answers):
    """A match that is still to be rolled."""

    subject = "match"

    def _matches(self) -> Choices:
        return {
            home: match_name(home, away, self.state.clubs)
            for home, away in open_matches(self.league)[self.entry]
        }

    def _match_of(self, typed: str) -> tuple[str, str]:
        by_club: dict[str, tuple[str, str]] = {}
        for pairing in open_matches(self.league)[self.entry]:
            by_club |= dict.fromkeys(pairing, pairing)
        names = {club: self.state.clubs[club].name for club in by_club}
        return by_club[pick_club(typed, names, self.league)]

    entry = entry_among(lambda answers: open_matches(answers.league))
    pairing = (
        choice(_("Which match?"), _("Either club of the match."), _matches).read_by(_match_of).named("club")
    )

    def is_knockout(self) -> bool:
        return self.league.season.stage(self.entry).knockout

    def decided(self, key: str, decision: Entered | Cancellation) -> Plan:
        """Plans to add the decision to that list of the entry's `matchday.yaml`."""
        document = matchday_file(self.league, self.entry)
        document.insert(to_plain(decision), key)
        return Plan(document.change())


class Award(_Match):
    def _is_drawn_tie(self) -> bool:
        return self.is_knockout() and self.goals[0] == self.goals[1]

    goals = score(_("Result, the home club first, such as 2:0"), _("The home club's goals first.")).named(
        "score"
    )
    shootout = score(_("Result of the shoot-out"), _("For a drawn cup match.")).only_if(_is_drawn_tie)
    reason = REASON

    def plan(self) -> Plan:
        return self.decided(
            "entered", Entered(*self.pairing, self.goals, self.reason, self.shootout, awarded=True)
        )


AWARD = Action(
    "award",
    _("Award a result"),
    _("Award a result instead of rolling the match."),
    Award,
    fits=moments.before_matches,
    keywords=_("walkover, forfeit, enter a score"),
)


class DoubleForfeit(_Match):
    def _both(self) -> Choices:
        return {club: self.state.clubs[club].name for club in self.pairing}

    goes_on = (
        club_choice(_both)
        .worded(_("Who goes on?"), _("In a knock-out, the club that reaches the next round."))
        .only_if(_Match.is_knockout)
    )
    reason = REASON

    def plan(self) -> Plan:
        result = Entered(
            *self.pairing, (0, 0), self.reason, awarded=True, double_forfeit=True, goes_on=self.goes_on
        )
        return self.decided("entered", result)


FORFEIT = Action(
    "double-forfeit",
    _("Award a defeat to both clubs"),
    _("Award a match as a defeat for both clubs, with no goals and no TP."),
    DoubleForfeit,
)


class PostponedMatch(_Match):
    def _places(self) -> list[str]:
        return [entry.id for entry in _places_for(self.league, self.entry)]

    def _fitting_place(self) -> str:
        entries, day = _places_for(self.league, self.entry), self.date or self.deadline or ""
        earlier = [entry for entry in entries if (own := day_of(entry.calendar)) and own.isoformat() <= day]
        return earlier[-1].id if earlier else entries[0].id

    date = DATE
    deadline = DEADLINE
    after = (
        entry_among(_places)
        .worded(
            _("After which entry is it played?"),
            _("The entry that it will follow; by default as its date fits."),
        )
        .by_default(_fitting_place)
    )
    reason = REASON

    def plan(self) -> Plan:
        """Moves the match into a new entry, dated as typed or else in the league's rhythm."""
        league, new_id = self.league, _free_replay_id(self.league, self.entry)
        matchday, calendar = matchday_file(league, self.entry), calendar_file(league)
        matchday.insert(to_plain(Postponement(*self.pairing, new_id, self.reason)), "postponed")
        replay = typed_entry(league, CalendarEntry(new_id), self.date, self.deadline)
        place = league.season.index_of(self.after) + 1
        entries = with_days(league, inserted(league.current.calendar, [replay], place))
        calendar.insert(to_plain(entries[place]), place=place)
        return Plan(matchday.change() | calendar.change(), notes=(*_about_orders(league, self.entry),))


POSTPONE = Action(
    "postpone",
    _("Postpone a match"),
    _("Move a match to a calendar entry of its own."),
    PostponedMatch,
    fits=moments.before_matches,
    keywords=_("reschedule, delay, catch up"),
)


class CancelledMatch(_Match):
    def _cancellable(self) -> list[str]:
        return [entry for entry in open_matches(self.league) if not self.league.season.stage(entry).knockout]

    entry = entry_among(_cancellable)
    reason = REASON

    def plan(self) -> Plan:
        return self.decided("cancelled", Cancellation(*self.pairing, self.reason))


CANCEL = Action(
    "cancel",
    _("Cancel a match"),
    _("Cancel a match outside a knock-out. It is never played, and never counts."),
    CancelledMatch,
    keywords=_("call off, void"),
)


def open_matches(league: League) -> dict[str, list[tuple[str, str]]]:
    """Gives the matches that are still to be rolled, by entry. A cup round has none until it is drawn."""
    fixtures, by_entry = league.current.fixtures, {}
    for entry in unplayed(league):
        if entry.id in fixtures and (pairings := [*pairings_to_roll(entry, fixtures[entry.id])]):
            by_entry[entry.id] = pairings
    return by_entry


def _places_for(league: League, entry_id: str) -> list[Entry]:
    """Gives the entries that a postponed match may follow: before summer, and before the cup goes on."""
    entries = league.season.entries[league.season.index_of(entry_id) :]
    kind, allowed = entries[0].kind, []
    for entry in entries:
        competition = competition_of(entry.id)
        is_next_round = competition == competition_of(entry_id) and number_of(entry.id) > number_of(entry_id)
        # The play-off is paired from the final tables.
        waits = (kind == "cup" and is_next_round) or (kind == "league" and competition == PLAYOFF)
        if entry.kind == "summer" or waits:
            break
        allowed.append(entry)
    return allowed


def _free_replay_id(league: League, entry_id: str) -> str:
    taken = {entry.id for entry in league.season.entries}
    for letter in ascii_lowercase[1:]:
        if (new_id := entry_id.rstrip(ascii_lowercase) + letter) not in taken:
            return new_id
    raise LeagueError(_("{entry:entry} has been postponed too often", entry=entry_id))


def _about_orders(league: League, entry_id: str) -> Iterator[Message]:
    lock = full_lock(league.locks.get(entry_id, ()))
    if lock is None or not lock.terms.is_sealed:  # else the note on sealed lineups says it all
        yield _(
            "When {entry:entry} is locked or played, the two clubs' typed lineups move to the new date; "
            "their training still counts on the old one.",
            entry=entry_id,
        )
