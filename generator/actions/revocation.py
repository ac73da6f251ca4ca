"""Taking back a decision before it is played (I.3)."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.actions.action import (
    Action,
    Answers,
    Choices,
)
from generator.actions.corrections import calendar_file, matchday_file, season_file
from generator.actions.parameters import (
    NEXT_SEASON,
    choice,
)
from generator.actions.plan import Plan, refuse_waiting_orders, reopened
from generator.i18n.events import PlainNames, decision_lines, match_name, verdict
from generator.i18n.language import entry_name, listed
from generator.league import League
from generator.model.events import Corrected
from generator.model.league import Cancellation, Correction, Entered, PlannedChange, Postponement
from generator.model.message import LeagueError, Message, Step, _
from generator.orders.receipts import refuse_changes
from generator.stats.decisions import coming_decisions


class Revocable(NamedTuple):
    entry: str
    key: str  # of its list in matchday.yaml
    place: int
    item: Correction | Entered | Postponement | Cancellation | PlannedChange


class Revocation(Answers):
    def _waiting(self) -> Choices:
        if not (waiting := [*_decisions(self.league)]):
            raise LeagueError(_("no decision is waiting to be played"))
        return {str(number): self._label(decision) for number, decision in enumerate(waiting, 1)}

    def _label(self, decision: Revocable) -> Message:
        item, season = decision.item, self.league.current
        if isinstance(item, Entered | Postponement | Cancellation):
            what = [listed([match_name(item.home, item.away, self.state.clubs), verdict(item)])]
        else:
            # The replay knows the player whom a correction means, and the settings that it meets.
            of_entry = [
                made for made in coming_decisions(season) if (made.entry or NEXT_SEASON) == decision.entry
            ]
            what = decision_lines(of_entry[decision.place], PlainNames(self.state.clubs))
        when = _("Next season") if decision.entry == NEXT_SEASON else entry_name(decision.entry)
        said = listed(what, " ")
        return Message("{when}: {said} ({reason})", {"when": when, "said": said, "reason": item.reason})

    number = choice(_("Which decision?"), _("Its number in the list that this command shows."), _waiting)

    def plan(self) -> Plan:
        return _revoke(self.league, [*_decisions(self.league)][int(self.number) - 1])


REVOKE = Action(
    "revoke",
    _("Take back a decision that is not played yet"),
    _("Take back an unplayed correction, award or postponement."),
    Revocation,
    reopened,
    fits=lambda _league: _("A decision is waiting to be played."),
    keywords=_("undo, revoke, mistake"),
)


def _decisions(league: League) -> Iterator[Revocable]:
    for entry in league.unplayed:
        for key in ("corrections", "entered", "postponed", "cancelled"):
            for place, item in enumerate(getattr(entry.matchday, key)):
                yield Revocable(entry.id, key, place, item)
    for place, change in enumerate(league.season.file.next_season):
        yield Revocable(NEXT_SEASON, "next_season", place, change)


def _revoke(league: League, decision: Revocable) -> Plan:
    item = decision.item
    document = (
        season_file(league) if isinstance(item, PlannedChange) else matchday_file(league, decision.entry)
    )
    document.remove(decision.place, decision.key)
    changes = document.change()
    if isinstance(item, Correction):
        refuse_changes(league, decision.entry)
        if item.crest and _crests(league).count(item.crest) == 1:
            changes[item.crest] = None
        note = _("The waiting list stays as it is; {step} changes it.", step=Step("gm waiting-list"))
        return Plan(changes, decision.entry, (note,) if item.manager else ())
    if isinstance(item, Postponement) and _has_only(league, item):
        refuse_waiting_orders(league, item.to)
        calendar = calendar_file(league)
        calendar.remove(league.season.index_of(item.to))
        changes |= calendar.change()
    return Plan(changes)


def _crests(league: League) -> list[str | None]:
    """Gives each crest as often as the league's files name it."""
    crests: list[str | None] = []
    for season in league.history.seasons:
        crests += [club.crest for club in season.opening.clubs.values()]
        for played in season.played:
            crests += [event.correction.crest for event in played.events if isinstance(event, Corrected)]
    for entry in league.unplayed:
        crests += [correction.crest for correction in entry.matchday.corrections]
    return crests


def _has_only(league: League, match: Postponement) -> bool:
    """Says whether the match's new date has nothing else."""
    entries = league.season.entries
    for entry in entries:
        if any(other != match and other.to == match.to for other in entry.matchday.postponed):
            return False
    return not entries[league.season.index_of(match.to)].calendar.matches
