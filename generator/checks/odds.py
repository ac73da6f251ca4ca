"""An order's odds, the best that each effort allows, and a better order if the search finds one."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from generator.checks.one_file import is_bare_order, order_in
from generator.computer.manager import by_number
from generator.computer.tactics import with_team
from generator.engine.lineup import effort_budget, field_team
from generator.engine.matchday import before_kickoff
from generator.engine.orders import MATCH_KEYS, resolve_order
from generator.league import League
from generator.model.competition import STAGES, Stage
from generator.model.events import Notice
from generator.model.history import SeasonHistory
from generator.model.match import Team
from generator.model.message import LeagueError, Message, Option, Problem, _
from generator.model.order import Order
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import FIELD_LINES, Line
from generator.odds.goals import profile
from generator.odds.habits import Selector, Shares, habit_of, lineup_of, shared_out, usual_habits
from generator.odds.match import MatchOdds, full_odds, quick_odds
from generator.odds.proposal import Adviser
from generator.odds.search import Venue, best_plans
from generator.stats.decisions import open_pairings
from generator.stats.ledgers import latest_state
from generator.storage.names import unknown_club
from generator.storage.places import notice_problem
from generator.storage.yaml_reader import read_file


class Named(NamedTuple):
    """A club, with the file of its order if one was given."""

    club: str
    file: Path | None = None


class Contender(NamedTuple):
    club: Club  # after the order's training
    team: Team
    origin: Message
    typed: Order = Order()
    repairs: tuple[Problem, ...] = ()


def check_named(league: League, named: Named) -> None:
    clubs = latest_state(league.current).clubs
    if named.club not in clubs:
        cause = unknown_club(named.club, clubs)
        if named.file is None:
            raise LeagueError(cause)
        raise LeagueError(
            Problem(_("an order's file is named after its club: {cause}", cause=cause), str(named.file))
        )
    if not clubs[named.club].players:
        raise LeagueError(
            _("{club} has no squad yet, so no order of it can be weighed up", club=clubs[named.club].name)
        )


def contender(league: League, named: Named, kind: Stage, *, at_home: bool) -> Contender:
    if named.file:
        return _from_file(league, named.club, named.file, kind, at_home)
    state = latest_state(league.current)
    club = state.clubs[named.club]
    order, origin = _last_order(league, club, state.rules) or _usual_order(club, state.rules)
    return Contender(club, field_team(club, order, state.rules, at_home=at_home), origin)


def _from_file(league: League, club_id: str, file: Path, kind: Stage, at_home: bool) -> Contender:
    typed, locate = (
        (read_file(file, str(file), Order), None) if is_bare_order(file) else order_in(league, file, club_id)
    )
    state = replace(latest_state(league.current), events=())
    if typed.lineup is None:
        raise LeagueError(
            Problem(_("this order has no lineup, so there is nothing to weigh up"), str(file), 1, "IV.1")
        )
    order, faults = resolve_order(typed, state.clubs[club_id], state)

    def problems(*notices: Notice) -> tuple[Problem, ...]:
        if locate:
            return tuple(locate(notices))
        return tuple(notice_problem(Path(), notice, "", "", str(file)) for notice in notices)

    if faults:
        raise LeagueError(*problems(*faults))
    state = before_kickoff(state, kind, {club_id: order})
    team = field_team(state.clubs[club_id], order, state.rules, at_home=at_home)
    repairs = problems(*(event for event in state.events if isinstance(event, Notice)), *team.repairs)
    return Contender(state.clubs[club_id], team, _("the order in {file}", file=file.name), typed, repairs)


def _last_order(league: League, club: Club, rules: Rules) -> tuple[Order, Message] | None:
    """Gives the club's last order of this season, provided that it was published (IV.11)."""
    for played in reversed(league.current.played if league.file.disclosure == "full" else ()):
        for side in (side for match in played.matches for side in match.sides):
            if side.club == club.id and side.play:
                team = side.play.team
                order = Order(
                    lineup=lineup_of(team.eleven),
                    effort=team.effort,
                    effort_points=team.effort_points,
                    home_points=_points(rules.effort.home_points, habit_of(team).home_shares),
                    penalties=team.takers,
                    bench=team.bench,
                )
                return order, _("its last order ({entry:entry})", entry=played.id)
    return None


def _usual_order(club: Club, rules: Rules) -> tuple[Order, Message]:
    habit = usual_habits(rules.formations, rules.effort.max)[0]
    order = Order(
        lineup=lineup_of(Selector(club, rules).eleven(habit.formation)),
        effort=habit.effort,
        effort_points=_points(effort_budget(habit.effort, rules), habit.effort_shares),
        home_points=_points(rules.effort.home_points, habit.home_shares),
    )
    return order, _("a usual order, since none of this season is published")


def _points(points: int, shares: Shares) -> dict[Line, int]:
    return dict(zip(FIELD_LINES, shared_out(points, shares), strict=True))


class Advice(NamedTuple):
    entry: str | None  # None for a league match that the calendar does not have
    venue: Venue
    rules: Rules
    contenders: tuple[Contender, Contender]  # home first
    odds: MatchOdds
    by_effort: list[tuple[Team, MatchOdds]]
    better: tuple[Order, MatchOdds] | None


def advise(league: League, named: Named, against: Named | None, effort: int | None) -> Advice:
    """Weighs up an order, and looks for a better one.

    `effort` is that of the suggestion; by default the order's own.
    """
    rules = latest_state(league.current).rules
    if effort is not None and effort > rules.effort.max:
        raise LeagueError(
            _("{value} is not between {low} and {high}", value=effort, low=0, high=rules.effort.max)
        )
    check_named(league, named)
    entry, side, against = _next_match(league.current, named.club, against)
    check_named(league, against)
    kind = league.current.stage(entry) if entry else STAGES["league"]
    venue = Venue.of(side, kind)
    own = contender(league, named, kind, at_home=venue.has_home_points)
    rival = contender(league, against, kind, at_home=Venue.of(1 - side, kind).has_home_points)
    selector = Selector(own.club, rules)
    adviser, chosen = Adviser(selector, rival.team, venue), own.team.effort if effort is None else effort
    proposed = adviser.proposal(own.team, chosen)
    elevens = [own.team.eleven, proposed.eleven, *map(selector.eleven, rules.formations)]
    efforts, rivals = range(rules.effort.max + 1), [profile(rival.team, rules)]
    teams = [plan.team for plan in best_plans([*map(selector.team, elevens)], efforts, rivals, venue, rules)]
    teams[chosen] = proposed
    quick = quick_odds([*map(adviser.meeting, teams)], rules, knockout=venue.knockout)
    odds, new_odds = (
        full_odds(adviser.meeting(team), rules, knockout=venue.knockout) for team in (own.team, proposed)
    )
    better = None
    if chosen != own.team.effort or adviser.worth(new_odds) > adviser.worth(odds) + adviser.least_gain:
        order = replace(
            with_team(Order(), proposed, own.club), penalties=proposed.takers, bench=proposed.bench
        )
        found = by_number(order, own.club)
        better = replace(own.typed, **{key: getattr(found, key) for key in MATCH_KEYS}), new_odds
    contenders = (rival, own) if side else (own, rival)
    return Advice(entry, venue, rules, contenders, odds, list(zip(teams, quick, strict=True)), better)


def _next_match(season: SeasonHistory, club: str, against: Named | None) -> tuple[str | None, int, Named]:
    """Gives the match's entry, the club's side in it, and the opponent."""
    if against and against.club == club:
        raise LeagueError(_("a club cannot be weighed against itself"))
    for entry in season.calendar[len(season.played) :]:
        for pairing in open_pairings(season, entry.id):
            if club in pairing and (against is None or against.club in pairing):
                side = pairing.index(club)
                return entry.id, side, against or Named(pairing[1 - side])
    if against is None:
        raise LeagueError(
            _(
                "{club} has no match to come; name an opponent with {option}",
                club=club,
                option=Option("against"),
            )
        )
    return None, 0, against
