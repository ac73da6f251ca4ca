"""Playing the next entry and writing its record, by hand or with computer managers."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from generator.actions.lock import SIGNATURES, Confirm
from generator.actions.operation import Input, Operation, Outcome
from generator.checks.statements import statement_lines
from generator.computer.manager import with_computer_orders
from generator.engine.season import is_played
from generator.i18n.competitions import entry_title
from generator.league import League, open_verified
from generator.locks import opening
from generator.locks.opening import refuse_unlocked
from generator.locks.readiness import is_due
from generator.model.history import Played, SeasonHistory
from generator.model.league import Entry
from generator.model.lock import full_lock
from generator.model.message import LeagueError, Message, Option, Step, _, ngettext
from generator.orders.filing import played_with, refuse_unplayable, squad_problems
from generator.orders.inbox import awaiting_record, does_without_records, unfiled_orders
from generator.orders.next_entry import (
    Due,
    before_sealed,
    before_unrecorded,
    due_next,
    refuse_misplaced,
    refuse_unfiled_orders,
)
from generator.site.statements import standing_statements
from generator.storage import layout, scalars
from generator.storage.transaction import commit, exclusive

JOB = "play"
SEED_BYTES = 16
SEED_DIGITS = 16


@dataclass(frozen=True)
class Playing(Operation):
    step = Step("play")
    label = _("Play the next entry")

    seed: Annotated[
        str | None, Input(_("Seed"), _("The seed; by default one is drawn."), read=scalars.seed)
    ] = None
    signatures: Annotated[tuple[str, ...], SIGNATURES] = ()

    def run(self, root: Path, confirm: Confirm | None = None, entry: str | None = None) -> Outcome:
        notes: list[Message] = []
        league = play(root, self.seed, confirm, self.signatures, entry, notes.append)
        return Outcome([*notes, *result_lines(league)])

    def run_if_due(self, root: Path) -> Outcome:
        notes: list[Message] = []
        league = play_if_due(root, self.signatures, notes.append)
        return Outcome([*notes, *result_lines(league)] if league else [_("Nothing is due.")])


@dataclass(frozen=True)
class Autoplaying(Operation):
    step = Step("autoplay")
    label = _("Playing")

    matchdays: Annotated[
        int | None,
        Input(_("Matchdays"), _("How many entries, breaks too; all by default."), metavar="N", least=0),
    ] = None
    seed: Annotated[
        str, Input(_("Seed"), _("The same seed gives the same files."), read=scalars.seed, shows_default=True)
    ] = "autoplay"

    def run(self, root: Path, progress: Callable[[int, int], None] | None = None) -> Outcome:
        league, count = autoplay(root, self.matchdays, self.seed, progress)
        played = ngettext(
            "Played {n} entry of season {id}.",
            "Played {n} entries of season {id}.",
            count,
            id=league.season.id,
        )
        return Outcome([played])


def play(
    root: Path,
    seed: str | None,
    confirm: Callable[[League, Due], None] | None = None,
    signatures: Sequence[str] = (),
    entry: str | None = None,
    tell: Callable[[Message], None] | None = None,
) -> League:
    """Plays the next entry, and gives the league. `confirm` sees it first, and may raise to stop it.

    With `entry`, as "season/entry", no other is played. `tell` hears of sealed orders that were void.
    """
    with exclusive(root) as finished:
        league = open_verified(root)
        if finished == JOB:
            return league
        reopened = before_sealed(league)
        if entry and entry not in (f"{league.season.id}/{coming.id}" for coming in _next_entries(league)):
            raise LeagueError(_("{entry} is not the next entry any more; nothing was played", entry=entry))
        unfiled = next((entry.id for entry, _paths in unfiled_orders(league)), None)
        if reopened is not league and not unfiled:
            league = reopened
        elif unfiled or not _next_is_meant(league, seed):
            league = before_unrecorded(league, unfiled)
        due = due_next(league)
        refuse_misplaced(league, due)
        if seed is not None and full_lock(league.locks.get(due.entry.id, ())):
            raise LeagueError(
                _(
                    "{entry:entry} is locked and takes its seed from the beacon; play it without {option}",
                    entry=due.entry.id,
                    option=Option("seed"),
                )
            )
        league, due, revealed, beacon_seed, notes = opening.open_locks(league, due, signatures)
        if beacon_seed:
            seed = beacon_seed
        elif is_played(league.season, due.entry, due.upcoming.fixtures):
            # Its results follow from the files already, and only the record is missing.
            seed = _same_seed(due, due.entry.matchday.seed, seed)
        else:
            due = with_computer_orders(league, due)
            refuse_unplayable(league, due)
            if confirm:
                confirm(league, due)
            seed = _fix_seed(league, due, seed)
        league, changes = played_with(league, due, seed)
        opening.refuse_broken(league, due.entry.id)
        commit(root, JOB, revealed | changes)
    if tell:
        for note in notes:
            tell(note)
    return league


def play_if_due(
    root: Path, signatures: Sequence[str] = (), tell: Callable[[Message], None] | None = None
) -> League | None:
    """Plays a locked entry whose round is out. None if there is none, and then nothing has changed."""
    with exclusive(root) as finished:
        league = open_verified(root)
        if finished == JOB:
            return league
        return play(root, None, signatures=signatures, tell=tell) if is_due(league) else None


def result_lines(league: League) -> list[Message]:
    """Gives the latest entry's results, and its statements for the GM to read before he publishes."""
    season, played = league.current, league.current.played[-1]
    return played_lines(season, played) + statement_lines(standing_statements(season, played))


def played_lines(season: SeasonHistory, played: Played) -> list[Message]:
    """Gives a heading for the entry, then a line for each of its matches."""
    clubs, title = season.state.clubs, entry_title(season, played.id)
    lines = [_("Played: {title} ({season}/{entry})", title=title, entry=played.id, season=season.id)]
    for home, away in (match.sides for match in played.matches):
        shootout = "" if home.shootout is None else f" ({home.shootout}:{away.shootout})"
        score = f"{clubs[home.club].name} – {clubs[away.club].name}  {home.goals}:{away.goals}{shootout}"
        lines.append(Message("  {score}", {"score": score}))
    return lines


def _next_entries(league: League) -> list[Entry]:
    """Gives the next entry, and before it those that lack only their record."""
    return [*awaiting_record(league), *league.unplayed[:1]]


def _next_is_meant(league: League, seed: str | None) -> bool:
    """Where records are missing, `play` only writes them, unless a new seed or orders ask for more."""
    if not does_without_records(league) or league.current.upcoming is None:
        return False
    return seed != league.current.played[-1].seed if seed is not None else bool(due_next(league).orders)


def _fix_seed(league: League, due: Due, typed: str | None) -> str:
    """Gives the kept seed, else the typed one, else a new one, which it keeps before anything else."""
    if kept := _same_seed(due, layout.kept_seed(league.root, league.season.id, due.entry.id), typed):
        return kept
    drawn = secrets.token_hex(SEED_BYTES)
    path = layout.kept_seed_path(league.season.id, due.entry.id)
    commit(league.root, "keep seed", {**layout.HIDE_FROM_GIT, path: drawn + "\n"})
    return drawn


def _same_seed(due: Due, fixed: str | None, typed: str | None) -> str | None:
    if fixed is not None and typed is not None and fixed != typed:
        raise LeagueError(
            _(
                "{entry} has its seed already and gets no second; play it without {option}",
                entry=due.entry.id,
                option=Option("seed"),
            )
        )
    return fixed or typed


def autoplay(
    root: Path, entries: int | None, seed: str, progress: Callable[[int, int], None] | None = None
) -> tuple[League, int]:
    """Plays that many entries, or the rest of the season. Gives the league, and how many it played."""
    with exclusive(root):
        league = open_verified(root)
        refuse_unfiled_orders(league, awarded_too=True)
        due_next(league)  # refuses if the season is over
        left = len(league.season.entries) - len(league.current.played)
        count = left if entries is None else min(entries, left)
        for done in range(1, count + 1):
            due = due_next(league)
            refuse_misplaced(league, due)
            refuse_unlocked(league, due)
            if due.entry.id in league.locks:
                raise LeagueError(
                    _("{entry:entry} has a lock; only {step} plays it", entry=due.entry.id, step=Step("play"))
                )
            entry_seed = None
            if not is_played(league.season, due.entry, due.upcoming.fixtures):
                if problems := squad_problems(league):
                    raise LeagueError(*problems)
                due = with_computer_orders(league, due, everyone=True, salt=seed)
                entry_seed = layout.kept_seed(root, league.season.id, due.entry.id)
                entry_seed = entry_seed or _entry_seed(seed, league.season.id, due.entry.id)
            league, changes = played_with(league, due, entry_seed)
            commit(root, "autoplay", changes, durable=any(sent.in_inbox for sent in due.orders.values()))
            if progress:
                progress(done, count)
        return league, count


def _entry_seed(seed: str, season: str, entry: str) -> str:
    return sha256(f"{seed}/{season}/{entry}".encode()).hexdigest()[:SEED_DIGITS]
