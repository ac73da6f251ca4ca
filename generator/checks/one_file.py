"""`united check FILE`: one file of the league, or an order in any form that `orders add` takes."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from generator.checks.check import check_league, in_file_order, next_notices
from generator.league import League, open_league
from generator.model.events import Notice
from generator.model.message import LeagueError, Problem, _
from generator.model.order import Order
from generator.orders.intake import Source, refusal, understand
from generator.orders.messages.blocks import ADDRESS_KEYS
from generator.orders.next_entry import (
    SentOrder,
    due_next,
)
from generator.orders.placement import UnderstoodOrder
from generator.storage import layout
from generator.storage.layout import YAML_SUFFIXES
from generator.storage.names import unknown_club
from generator.storage.text import read_text
from generator.storage.yaml_reader import read_yaml

ADDRESSED = re.compile(rf"^(?:{'|'.join(ADDRESS_KEYS)}):", re.M | re.I)
LEAGUE_PARTS = ("league.yaml", "league.yml", "sealing.yaml", "seasons", "content", "themes")


def check_file(root: Path, file: Path, club: str | None = None) -> list[Problem]:
    """Gives the problems of a file of the league, or the repairs of an order from anywhere else."""
    whole, base = file.resolve(), root.resolve()
    inside = whole.is_relative_to(base) and whole.relative_to(base).as_posix()
    if not file.is_file():
        return [Problem(_("this file is missing"), str(file))]
    top = inside.lower().partition("/")[0] if inside else None
    is_filed = top == layout.INBOX and file.suffix.lower() in YAML_SUFFIXES
    if inside and (is_filed or top in LEAGUE_PARTS):
        return check_league(root, inside)
    if club or not is_bare_order(file):
        return in_file_order(examine(open_league(root), file, club))
    text = read_text(file, str(file))
    sent = SentOrder(read_yaml(text, str(file), Order), text, str(file.resolve()))
    league = open_league(root)
    due, club = due_next(league), file.stem.lower()
    if club not in due.upcoming.state.clubs:
        unknown = unknown_club(club, due.upcoming.state.clubs)
        return [Problem(_("an order's file is named after its club: {cause}", cause=unknown), str(file))]
    found = next_notices(league, due._replace(orders=due.orders | {club: sent}))
    return [problem for problem in found if problem.file == sent.path]


def is_bare_order(file: Path) -> bool:
    """Tells whether it is YAML that could stand in a matchday's folder as it is."""
    return file.suffix.lower() in YAML_SUFFIXES and not ADDRESSED.search(read_text(file, str(file)))


def order_in(
    league: League, file: Path, club: str
) -> tuple[Order, Callable[[Iterable[Notice]], list[Problem]]]:
    """Gives the text's first order with a lineup, and a function that finds the lines of its notices."""
    orders = _orders(league, file, club)
    first = next((understood for understood in orders if understood.order.lineup), orders[0])
    return first.order, partial(first.problems, shown_as=str(file))


def examine(league: League, file: Path, club: str | None) -> list[Problem]:
    """Gives the repairs that the order would get, in the entry that it would be stored for."""
    return [
        problem
        for understood in _orders(league, file, club)
        for problem in understood.problems(understood.trial.repairs, str(file))
    ]


def _orders(league: League, file: Path, club: str | None) -> list[UnderstoodOrder]:
    found = understand(league, Source(str(file), file), club)
    if not found.is_clear:
        raise LeagueError(*refusal(found, str(file)))
    return found.orders
