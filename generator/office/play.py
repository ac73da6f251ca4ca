"""`united play`: play the next entry and write its record."""

import secrets
from collections.abc import Callable
from pathlib import Path

from generator.engine.entry import review_orders
from generator.engine.matchday import missing_squads
from generator.engine.replay import is_played
from generator.files import inbox
from generator.files.transaction import commit, exclusive
from generator.model.message import _
from generator.model.problem import LeagueError
from generator.office.computer.orders import with_computer_orders
from generator.office.due import Due, before_unrecorded, due_next
from generator.office.league import League, open_verified
from generator.office.recording import played_with, refuse_faults

JOB = "play"
SEED_BYTES = 16


def play(root: Path, seed: str | None, confirm: Callable[[League, Due], None] | None = None) -> League:
    """The league afterwards. `confirm` sees what is about to be played, and may raise to stop it."""
    with exclusive(root) as finished:
        league = open_verified(root)
        if finished == JOB:
            return league
        league = before_unrecorded(league)
        due = due_next(league)
        if is_played(league.season, due.entry, due.upcoming.fixtures):
            # Its results follow from the files already, and only the record is missing.
            seed = _same_seed(due, due.entry.matchday.seed, seed)
        else:
            due = with_computer_orders(league, due)
            refuse_unplayable(league, due)
            if confirm:
                confirm(league, due)
            seed = _fix_seed(league, due, seed)
        league, changes = played_with(league, due, seed)
        commit(root, JOB, changes)
        return league


def refuse_unplayable(league: League, due: Due) -> None:
    """Stop before a seed is drawn, since whoever knows it knows the dice."""
    upcoming = due.upcoming
    refuse_faults(
        league, due, [*upcoming.faults, *missing_squads(upcoming.state, due.entry, upcoming.fixtures)]
    )
    orders = {club: sent.order for club, sent in due.orders.items()}
    refuse_faults(league, due, review_orders(league.season, due.entry, upcoming, orders).notices)


def _fix_seed(league: League, due: Due, typed: str | None) -> str:
    """The seed that was kept, else the typed one, else a new one, which is kept before anything else."""
    if kept := _same_seed(due, inbox.kept_seed(league.root, league.season.id, due.entry.id), typed):
        return kept
    drawn = secrets.token_hex(SEED_BYTES)
    path = inbox.kept_seed_path(league.season.id, due.entry.id)
    commit(league.root, "keep seed", {**inbox.HIDE_FROM_GIT, path: drawn + "\n"})
    return drawn


def _same_seed(due: Due, fixed: str | None, typed: str | None) -> str | None:
    if fixed is not None and typed is not None and fixed != typed:
        raise LeagueError(
            _("{entry} has its seed already and gets no second; play it without --seed", entry=due.entry.id)
        )
    return fixed or typed
