"""Where an order goes, and what the rules make of it there on its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import structs
from msgspec.structs import replace

from generator.engine.entry import review_orders
from generator.engine.foresight import looking_ahead, may_have_match
from generator.engine.lineup import field_team, order_to_play
from generator.engine.orders import PLAN_KEYS, UNKNOWN, bound_order, given_keys, keys_for, named_ids
from generator.i18n.notices import notice_message
from generator.league import League
from generator.model.competition import BREAKS
from generator.model.events import KeyPath, Notice
from generator.model.history import Fixtures, Upcoming
from generator.model.league import Entry
from generator.model.match import OrderSource, Team
from generator.model.message import LeagueError, Message, Option, Problem, _
from generator.model.order import Order, with_players
from generator.orders.questions import Choice, Decisions, Question
from generator.orders.receipts import refuse_if_locked
from generator.storage.scalars import BadValueError
from generator.storage.yaml_reader import convert, parse
from generator.storage.yaml_writer import dump, to_plain

# These depend on what other clubs send, so they are no fault of this order.
UNANSWERED = "deal-unanswered"
_IF_EARLIER_BIDS_WIN = ("bid-over-spending-cap", "bid-over-player-cap")


LineOf = Callable[[KeyPath], int | None]


class Part(NamedTuple):
    """What an order holds for one entry."""

    entry: Entry
    order: Order
    notes: tuple[Message, ...] = ()
    keys: tuple[str, ...] = ()  # those that its sender has set


class Trial(NamedTuple):
    """What the rules make of one order on its own, so that nothing tells of another club's."""

    upcoming: Upcoming
    order: Order  # resolved
    notices: list[Notice]
    team: Team | None
    source: OrderSource = "sent"  # of the lineup that would be played

    @property
    def repairs(self) -> list[Notice]:
        return [notice for notice in self.notices if not is_reminder(notice)]


class UnderstoodOrder(NamedTuple):
    """An order for one entry, merged with the stored one, tried, and ready to be stored."""

    club: str
    entry: Entry
    order: Order  # as it would be stored
    trial: Trial
    earlier: Order | None  # the stored one, whose place it takes
    is_whole: bool  # it needs no earlier order
    notes: tuple[Message, ...]  # for the manager
    line_of: LineOf

    @property
    def amends(self) -> bool:
        return self.earlier is not None and not self.is_whole

    def problems(self, notices: Iterable[Notice], shown_as: str) -> list[Problem]:
        problems = []
        for notice in notices:
            line = self.line_of(notice.path)
            problems.append(Problem(notice_message(notice), shown_as, line, notice.section, notice.fatal))
        return problems


def route(
    league: League, club: str, order: Order, asked: str | None, keys: Sequence[str] | None = None
) -> list[Part]:
    """Finds the order's entry. A lineup goes to the next match, since it would be lost before.

    Gives one part, or two for an order that is for a break and for the match after it.
    """
    given = tuple(given_keys(order) if keys is None else keys)
    if asked:
        return [Part(league.season.entries[league.season.index_of(asked)], order, (), given)]
    coming, rules = league.unplayed, (league.current.upcoming or league.current).state.rules
    counting = {entry.id: set(keys_for(league.season.stage(entry.id), rules)) for entry in coming}
    first = coming[0]
    if order.lineup is None or may_play(league, first, club):
        if given and not counting[first.id].intersection(given):
            fitting = (entry for entry, counted in counting.items() if counted.issuperset(given))
            message = _(
                "nothing in this order counts for {entry:entry}, which is next; name its entry with {option}",
                entry=first.id,
                option=Option("for", next(fitting, "ENTRY")),
            )
            raise BadValueError(message)
        return [Part(first, order, (), given)]
    match = next((entry for entry in coming if may_play(league, entry, club)), None)
    if match is None:
        raise BadValueError(
            _(
                "this order has a lineup, but the club has no match left in this season; to keep the rest "
                "for {entry:entry}, add {option}",
                entry=first.id,
                option=Option("for", first.id),
            )
        )
    note = _(
        "Your club has no match on the next date ({next:entry}), so this lineup is kept for {entry:entry}.",
        next=first.id,
        entry=match.id,
    )
    now = tuple(key for key in given if key in counting[first.id] and key not in (*PLAN_KEYS, "statement"))
    if set(now) <= counting[match.id] - {"offer"}:
        return [Part(match, order, (note,), given)]
    later = tuple(key for key in given if key not in now)
    return [Part(first, _only(order, now), (), now), Part(match, _only(order, later), (note,), later)]


def merged(part: Part, earlier: Order | None) -> Order:
    return structs.replace(earlier or Order(), **{key: getattr(part.order, key) for key in part.keys})


def placed(
    league: League, club: str, part: Part, earlier: Order | None, line_of: LineOf, *, is_whole: bool
) -> UnderstoodOrder:
    """Merges the part with the earlier order and tries it. Raises `LeagueError` if it is refused."""
    refuse_if_locked(league, part.entry.id, club)
    order = merged(part, None if is_whole else earlier)
    trial = try_order(league, part.entry, club, _as_in_a_file(order, line_of))
    own = trial.upcoming.state.clubs[club]
    if part.entry.kind in BREAKS and not own.has_account:
        raise LeagueError(_("{club} has no account, and so no order for a break", club=own.name))
    faults = []
    for notice in filter(_is_refused, trial.notices):
        faults.append(Problem(notice_message(notice), None, line_of(notice.path), notice.section))
    if faults:
        raise LeagueError(*faults)
    stored = _bound(league, part.entry.id, trial.order)
    return UnderstoodOrder(club, part.entry, stored, trial, earlier, is_whole, part.notes, line_of)


def try_order(league: League, entry: Entry, club: str, order: Order) -> Trial:
    """Tries the order alone. One for a later entry meets the squad as it is today."""
    upcoming = looking_ahead(league.current, entry.id)
    is_later = entry.id != league.unplayed[0].id
    own_match = tuple(pairing for pairing in upcoming.fixtures.pairings if club in pairing)
    alone = replace(upcoming, fixtures=Fixtures(own_match))
    review = review_orders(league.season, entry, alone, {club: order})
    resolved, team = review.orders[club], review.teams.get(club)
    notices = [notice for notice in review.notices if notice.club == club]
    if team and team.source != "sent":
        notices = [notice for notice in notices if notice not in team.repairs]
    elif team is None and order.lineup is not None and entry.kind not in BREAKS:
        team = field_team(upcoming.state.clubs[club], resolved, upcoming.state.rules, at_home=order.standing)
        notices += team.repairs
    if is_later:  # its lots are not known yet
        notices = [notice for notice in notices if notice.code != "bid-unknown-lot"]
    own = upcoming.state.clubs[club]
    source = order_to_play(replace(own, standing_order=None) if order.end_standing else own, resolved)[1]
    return Trial(upcoming, resolved, notices, team, source)


def may_play(league: League, entry: Entry, club: str) -> bool:
    """Tells whether the club has a match to be rolled, or is in a tournament whose round is not drawn."""
    return may_have_match(league.current, entry.id, club)


def is_reminder(notice: Notice) -> bool:
    return notice.code == UNANSWERED or notice.code in _IF_EARLIER_BIDS_WIN


def sealed_question(entry_id: str) -> Question:
    message = _(
        "the club's order for {entry:entry} is sealed and cannot be amended; ask for a whole order, "
        "or add {option}",
        entry=entry_id,
        option=Option("replace"),
    )
    return Question(message, (), (Choice(_("Replace it as a whole"), Decisions(accepted=(entry_id,))),))


def _only(order: Order, keys: Sequence[str]) -> Order:
    return Order(**{key: getattr(order, key) for key in keys})


def _is_refused(notice: Notice) -> bool:
    """Tells whether the order must not be stored. The rules would deal out a squad for an illegal one."""
    return notice.fatal or notice.code.startswith("build-")


def _bound(league: League, entry_id: str, resolved: Order) -> Order:
    """Gives the order by lifelong ids. Only a break can give a meaning to a number that nobody wears."""
    order = bound_order(resolved)
    if _break_comes_before(league, entry_id):
        return order
    unknown = {ref.removeprefix(UNKNOWN) for ref in named_ids(resolved) if ref.startswith(UNKNOWN)}
    return with_players(
        order,
        lambda ref, path: UNKNOWN + ref if ref.isdecimal() and ref in unknown and path[0] != "bids" else ref,
    )


def _break_comes_before(league: League, entry_id: str) -> bool:
    """Tells whether players may still come, go and change their numbers before that entry."""
    between = league.season.entries[len(league.current.played) : league.season.index_of(entry_id)]
    return any(entry.kind in BREAKS for entry in between)


def _as_in_a_file(order: Order, line_of: LineOf) -> Order:
    """Holds typed values to the limits of a file's, so that what is stored can be read again."""
    plain = to_plain(order)
    checked, faults = convert(parse(dump(plain), ""), Order)
    if checked is None:
        keys = {str(place): key for place, key in enumerate(plain)}
        problems = []
        for path, message in faults:
            key = keys.get(str(path[0]), path[0])
            problems.append(Problem(message, None, line_of((key,))))
        raise LeagueError(*problems)
    return checked
