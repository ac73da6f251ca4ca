"""`united check`: every problem and repair at once, and never a result."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from generator.checks.site_files import known_site_problems
from generator.engine.entry import review_orders
from generator.engine.matchday import missing_squads
from generator.engine.tournaments import knockout_round_count
from generator.league import League, open_league
from generator.locks.keys import case_lines
from generator.locks.readiness import lock_warnings
from generator.model.competition import PLAYOFF, number_of
from generator.model.events import Notice
from generator.model.history import SeasonHistory
from generator.model.message import LeagueError, Problem, Step, _, problems_of
from generator.model.order import Order
from generator.orders.filing import squad_problems
from generator.orders.inbox import orders_for
from generator.orders.next_entry import (
    Due,
    due_and_problems,
    misplaced_problems,
    refuse_unfiled_orders,
)
from generator.storage import layout
from generator.storage.places import notice_problem, path_of, problem_at
from generator.storage.yaml_reader import read_file

# A cap that took effect is no fault of the order, and would tell what the club has bought.
CAPS = ("bid-over-spending-cap", "bid-over-player-cap")
DIFFERS = _("this record differs from the replay; {step} shows how", step=Step("verify"))


def check_league(root: Path, only: str | None = None) -> list[Problem]:
    """Lists every problem, and the repairs of the latest season or of the `only` file."""
    try:
        league = open_league(root)
    except LeagueError as error:
        return [*map(without_result, error.problems)]
    if only is None:
        return league_problems(league)
    seasons = [season for season in league.history.seasons[:-1] if f"/{season.id}/" in only]
    found = [problem for season in seasons for problem in _past_notices(root, season)] + league_problems(
        league
    )
    return [problem for problem in found if (problem.file or "").lower() == only.lower()]


def league_problems(league: League) -> list[Problem]:
    return game_problems(league) + known_site_problems(league)


def game_problems(league: League) -> list[Problem]:
    """Gives all problems but those that building the site finds."""
    changed = dict.fromkeys(difference.file for difference in league.differences)
    found = [Problem(DIFFERS, file) for file in changed] + _past_notices(league.root, league.current)
    found += problems_of(refuse_unfiled_orders, league)
    due = None
    if league.current.upcoming:
        due, problems = due_and_problems(league)
        found += problems or next_notices(league, due)
        found += [replace(problem, fatal=False) for problem in squad_problems(league)]
    found += misplaced_problems(league, due) + lock_warnings(league) + _later_orders(league)
    found += [Problem(line, fatal=False) for line in case_lines(league)]
    return found + _doubts(league)


def without_result(problem: Problem) -> Problem:
    is_difference = "difference" in problem.message.args
    return Problem(DIFFERS, problem.file, problem.line) if is_difference else problem


def _past_notices(root: Path, season: SeasonHistory) -> list[Problem]:
    problems = []
    for played in season.played:
        teams = [side.play.team for match in played.matches for side in match.sides if side.play]
        notices = [event for event in played.events if isinstance(event, Notice) and event.code not in CAPS]
        notices += [repair for team in teams if team.source == "sent" for repair in team.repairs]
        problems += in_file_order(notice_problem(root, notice, season.id, played.id) for notice in notices)
    return problems


def next_notices(league: League, due: Due) -> list[Problem]:
    """Gives the repairs that the waiting orders would get, and what would stop their entry."""
    season, upcoming = league.season, due.upcoming
    review = review_orders(
        season, due.entry, upcoming, {club: sent.order for club, sent in due.orders.items()}
    )
    stand_ins = [repair for team in review.teams.values() if team.source != "sent" for repair in team.repairs]
    problems = [
        notice_problem(league.root, notice, season.id, due.entry.id, due.orders[notice.club].path)
        for notice in review.notices
        if notice.club in due.orders and notice not in stand_ins
    ]
    # These stop `play`, but a league that has moved in with results alone is in order without them.
    for notice in (*upcoming.faults, *missing_squads(upcoming.state, due.entry, upcoming.fixtures)):
        found = notice_problem(league.root, notice, season.id, due.entry.id)
        problems.append(replace(found, fatal=False))
    empty = _("this file is empty, so it counts as no order")
    problems += [
        Problem(empty, sent.path, 1, "IV.1", False) for sent in due.orders.values() if not sent.text.strip()
    ]
    return in_file_order(problems)


def _later_orders(league: League) -> list[Problem]:
    """Reads the orders for later entries. The rules see them only when they are due."""
    problems: list[Problem] = []
    if (league.root / layout.INBOX).is_dir():
        for entry in league.unplayed[1:]:
            for path in orders_for(league, entry.id, problems).values():
                problems += problems_of(read_file, league.root / path, path, Order)
    return problems


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.file or "", problem.line or 0))


def _doubts(league: League) -> list[Problem]:
    """Gives what can be played, but is hardly what the GM meant."""
    root, season, current = league.root, league.season, league.current
    doubts = []
    if any(played.before_books and played.seed is not None for played in current.played):
        message = _("rolled matches up to this entry leave no bans, injuries or TP")
        doubts.append(problem_at(root, path_of("season", season.id), ("squads_as_of",), message, fatal=False))
    for competition in current.competitions:
        if not (rounds := competition.rounds) or competition.winner or competition.id == PLAYOFF:
            continue
        tournament, first = season.file.tournament(competition.id), rounds[0].entry
        needed = knockout_round_count(tournament, len(competition.clubs))
        # One that has moved in may lack its first rounds.
        if number_of(first) == tournament.group_rounds + 1 and needed != len(rounds):
            message = _(
                "a cup of {clubs} clubs has {needed} rounds, but the calendar has {rounds}",
                clubs=len(competition.clubs),
                needed=needed,
                rounds=len(rounds),
            )
            calendar, place = path_of("calendar", season.id), (season.index_of(first),)
            doubts.append(problem_at(root, calendar, place, message, "I.5.2", fatal=False))
    return doubts
