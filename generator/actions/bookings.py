"""Money, training points, a table's points and goals, and the veto of a deal (I.3)."""

from collections.abc import Callable

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Attachment,
    Choices,
    Kind,
    Parameter,
    UsageError,
)
from generator.actions.corrections import correct, correct_all
from generator.actions.lists import read_bookings
from generator.actions.parameters import (
    CLUB_WITH_ACCOUNT,
    REASON,
    choice,
    club_among,
    entry_names,
    line,
    lines,
    upload,
    whole,
)
from generator.actions.plan import Plan, unplayed, upcoming_of
from generator.engine.auction import AUCTION_KINDS
from generator.i18n.competitions import competition_name
from generator.league import League
from generator.model.league import Correction
from generator.model.message import Message, _
from generator.model.state import Club
from generator.storage import scalars
from generator.storage.scalars import BadValueError

PASTED_LIST = "--list"  # in a problem, in the place of a file
ADDED_OR_TAKEN = _("What is added; with a minus, what is taken.")
CHANGES_NOTHING = _("this correction changes nothing")


def _amount(label: Message, kind: Kind, read_number: Callable[[str], int]) -> Parameter[int]:
    def read(typed: str) -> int:
        if not (amount := read_number(typed)):
            raise BadValueError(CHANGES_NOTHING)
        return amount

    return line(label, ADDED_OR_TAKEN, kind, read)


class Money(Answers):
    club = CLUB_WITH_ACCOUNT
    amount = _amount(_("Euros to add (with a minus: to take)"), "money", scalars.money)
    reason = REASON

    def plan(self) -> Plan:
        return correct(self.league, Correction(self.reason, club=self.club, money=self.amount))


MONEY = Action(
    "money",
    _("Correct an account"),
    _("Add euros to a club's account, or take some."),
    Money,
    keywords=_("money, fine, prize, bonus"),
)


class Bookings(Answers):
    amount = _amount(_("One sum for every club"), "money", scalars.money).optional("one")
    pasted = (
        lines(_("A pasted list"), _("A line is: club; sum; reason. Or: seller; player; buyer; fee."))
        .optional("one")
        .named("list")
    )
    file = upload(
        _("A list in a file"), _("The same as CSV or .xlsx, with or without headings."), lambda file: file
    ).optional("one")
    reason = REASON

    def plan(self) -> Plan:
        if self.amount:
            clubs = self.state.clubs_with_accounts()
            sums = [Correction(self.reason, club=club.id, money=self.amount) for club in clubs]
            return correct_all(self.league, sums)
        file = self.file or Attachment(PASTED_LIST, (self.pasted or "").encode("utf-8", "replace"))
        corrections, notes = read_bookings(file.data, file.name, self.state, self.reason)
        return correct_all(self.league, corrections)._replace(notes=tuple(notes))


def _running(league: League) -> League:
    upcoming_of(league)
    return league


BOOK = Action(
    "book",
    _("Book a sum for all clubs, or a list of sums and transfers"),
    _("Book one sum for every club, or a list of sums, payments and transfers."),
    Bookings,
    _running,
    fits=moments.with_own_accounts,
    keywords=_("money, wages, income, fee"),
)


class TrainingPoints(Answers):
    club = CLUB_WITH_ACCOUNT
    amount = _amount(_("TP to add (with a minus: to take)"), "tp", scalars.training_points)
    reason = REASON

    def plan(self) -> Plan:
        return correct(self.league, Correction(self.reason, club=self.club, training_points=self.amount))


TP = Action(
    "tp", _("Correct training points"), _("Add training points to a club, or take some."), TrainingPoints
)


class _InTable(Answers):
    def _clubs(self) -> list[Club]:
        in_tables: set[str] = set()
        for table in self.league.current.tables:
            in_tables.update(row.club for row in table.rows)
        return [club for club in self.state.clubs.values() if club.id in in_tables]

    def _tables(self) -> Choices:
        """Gives the club's division first, then each tournament in which it has a group."""
        current, names = self.league.current, {}
        for table in current.tables:
            if any(row.club == self.club for row in table.rows):
                names[table.competition] = competition_name(current.competition(table.competition), current)
        return names

    def _division(self) -> str:
        return next(iter(self._tables()))

    club = club_among(_clubs)
    competition = choice(
        _("In which table?"), _("A tournament with groups; the club's division by default."), _tables
    ).by_default(_division)

    def corrected(self, reason: str, *, points: int = 0, scored: int = 0, conceded: int = 0) -> Plan:
        if not (points or scored or conceded):
            raise UsageError(CHANGES_NOTHING)
        is_division = self.league.current.competition(self.competition).kind == "league"
        correction = Correction(
            reason,
            club=self.club,
            competition=None if is_division else self.competition,
            points=points,
            goals_for=scored,
            goals_against=conceded,
        )
        return correct(self.league, correction)


class Points(_InTable):
    amount = _amount(_("Points to add (with a minus: to take)"), "whole", scalars.whole)
    reason = REASON

    def plan(self) -> Plan:
        return self.corrected(self.reason, points=self.amount)


POINTS = Action(
    "points",
    _("Correct points in the table"),
    _("Add points in the table, or take some."),
    Points,
    keywords=_("deduction, penalty"),
)


class Goals(_InTable):
    scored = whole(_("Goals scored"), ADDED_OR_TAKEN).optional().named("for")
    conceded = whole(_("Goals conceded"), ADDED_OR_TAKEN).optional().named("against")
    reason = REASON

    def plan(self) -> Plan:
        return self.corrected(self.reason, scored=self.scored or 0, conceded=self.conceded or 0)


GOALS = Action(
    "goals",
    _("Correct goals in the table"),
    _("Add goals for or against a club in the table, or take some."),
    Goals,
)


class Veto(Answers):
    def _others(self) -> list[Club]:
        return [club for club in self.state.clubs_with_accounts() if club.id != self.club]

    club = CLUB_WITH_ACCOUNT
    partner = club_among(_others).named("with").worded(_("And which other club?"))
    reason = REASON

    def plan(self) -> Plan:
        coming, *_later = entry_names(
            entry.id for entry in unplayed(self.league) if entry.kind in AUCTION_KINDS
        )
        return correct(self.league, Correction(self.reason, veto=(self.club, self.partner)), coming)


VETO = Action(
    "veto",
    _("Veto a deal"),
    _("Forbid two clubs' deal in the coming break."),
    Veto,
    fits=moments.before_an_auction,
    is_used=lambda league: moments.rules_now(league).deals.enabled,
)
