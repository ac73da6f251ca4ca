"""Taking back the last lock, played entry or new season, if nobody else can have seen it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.actions.lock import free_lock, without_lock
from generator.actions.operation import Operation
from generator.actions.sync import MUST_SYNC
from generator.hosting.remote import standing
from generator.hosting.taken_back import SetAside
from generator.importer.results import is_import_reason
from generator.league import League, open_league
from generator.model.league import Entry
from generator.model.message import LeagueError, Message, Step, _
from generator.orders.filing import seed_change
from generator.orders.inbox import loose_entry, open_entries
from generator.orders.lineups import joined
from generator.storage import git, layout
from generator.storage.places import path_of
from generator.storage.text import read_bytes, read_text
from generator.storage.transaction import NewFiles, commit, exclusive
from generator.storage.yaml_editor import Document
from generator.storage.yaml_reader import parse

JOB, SEASON_JOB, LOCK_JOB, IMPORT_JOB = "undo", "undo season", "undo lock", "undo import"
SEED_IN = "-i", "-Gseed *:", "--"


class Undone(NamedTuple):
    entry: str
    has_seed: bool = True  # else its entered results still count it as played
    aside: tuple[str, ...] = ()  # orders that are kept, but will not be played
    is_committed: bool = False  # a local commit still holds its orders and seed
    season: str | None = None  # if a season's opening was taken back, the one that is the latest again
    is_lock: bool = False  # only the entry's lock was taken back
    is_imported: bool = False  # its results are gone, and `aside` has the file that held them

    @property
    def lines(self) -> list[Message]:
        if self.is_lock:
            return [
                _(
                    "The lock of {entry:entry} is taken back, and the entry takes orders again.",
                    entry=self.entry,
                ),
                _("If you have posted its text, say in the forum that it no longer holds."),
            ]
        if self.season is not None:
            over = _("The new season is taken back; season {season} is the latest again.", season=self.season)
            return [over, *(_("Its files are kept in {folder}.", folder=folder) for folder in self.aside)]
        if self.is_imported:
            gone = _(
                "The imported results of {entry:entry} are taken back. Import the right ones, or play it.",
                entry=self.entry,
            )
            return [gone, *(_("Its files are kept in {folder}.", folder=folder) for folder in self.aside)]
        lines = [
            _("Taken back: {entry:entry}. Its orders are in the inbox again.", entry=self.entry),
            _("Its seed is kept, so it will get the same dice.")
            if self.has_seed
            else _(
                "Its entered results are kept, so it counts as played until you remove them: {step}",
                step=Step("gm revoke"),
            ),
            *(_("This order is kept, but will not be played: {path}", path=path) for path in self.aside),
        ]
        if self.is_committed:
            lines.append(
                _("A local commit still holds its orders and seed: do not push before it is played again.")
            )
        return lines


@dataclass(frozen=True)
class Undoing(Operation):
    step = Step("undo")
    label = _("Take back the last entry")

    expected: str | None = None  # what `undo_target` gave when the GM was asked

    def run(self, root: Path) -> Undone:
        return undo(root, self.expected)


def undo_target(league: League) -> str:
    """Gives a free lock's digest, the last played entry as "season/entry", or else the season's id."""
    if lock := free_lock(league):
        return lock.digest
    return "/".join([league.season.id, *(entry.id for entry in league.current.played[-1:])])


def undo_effect(league: League) -> Message:
    """Says what `undo` would do. Raises `LeagueError` if it would refuse."""
    if free_lock(league):
        return _(
            "The lock is not published, and its round is not out. If you take it back, the entry takes "
            "orders again."
        )
    if _is_new_season(league):
        _refuse_public_season(league)
        return _("The new season is taken back, and its files are kept aside.")
    entry = _last_entry(league)
    if _is_imported(entry):
        return _("Its imported results are removed, and its matches are open again.")
    if entry.matchday.seed is None:
        return _("Its record is removed. Its entered results stay until you take them back too.")
    return _("Its orders go back into the inbox, and it keeps its dice.")


def undo(root: Path, expected: str | None = None) -> Undone:
    """Takes back the last step. With `expected`, which `undo_target` gave, it must be that one."""
    with exclusive(root) as finished:
        league = open_league(root)
        if finished == SEASON_JOB:
            return Undone("", season=league.season.id)
        if finished == LOCK_JOB:
            return Undone(league.unplayed[0].id, is_lock=True)
        if finished == IMPORT_JOB:
            return Undone(league.unplayed[0].id, is_imported=True)
        if finished == JOB:
            undone = open_entries(league)[0].id
            return Undone(undone, layout.kept_seed(root, league.season.id, undone) is not None)
        if expected not in (None, undo_target(league)):
            raise LeagueError(_("the league has moved on since; nothing was taken back"))
        if lock := free_lock(league):
            commit(root, LOCK_JOB, without_lock(league, lock))
            return Undone(league.unplayed[0].id, is_lock=True)
        if _is_new_season(league):
            return _undo_season(league)
        entry = _last_entry(league)
        record, matchday = _files_of(league, entry)
        if _is_imported(entry):
            return _undo_import(league, entry)
        orders, aside = _order_changes(league, entry)
        is_committed = _is_in(root, "--branches", record, matchday)
        seed = _seed_changes(league, entry, record, matchday)
        commit(root, JOB, {**layout.HIDE_FROM_GIT, **orders, **seed})
        return Undone(entry.id, entry.matchday.seed is not None, aside, is_committed)


def _is_new_season(league: League) -> bool:
    return not league.current.played and len(league.history.seasons) > 1


def _is_imported(entry: Entry) -> bool:
    results = entry.matchday.entered
    return (
        entry.matchday.seed is None
        and bool(results)
        and all(is_import_reason(made.reason) for made in results)
    )


def _files_of(league: League, entry: Entry) -> tuple[str, str]:
    """Gives the paths of the entry's record and of its matchday.yaml."""
    root, season = league.root, league.season.id
    record, matchday = path_of("results", season, entry.id), path_of("matchday", season, entry.id)
    return layout.existing(root, record), layout.existing(root, matchday)


def _undo_import(league: League, entry: Entry) -> Undone:
    """Removes an entry's imported results. The file that held them is kept."""
    root, (record, matchday) = league.root, _files_of(league, entry)
    aside, document = SetAside(root), Document(root, matchday)
    aside.copy(matchday, read_bytes(root / matchday, matchday))
    document.set("entered", None)
    changes: NewFiles = {**document.change(), **({record: None} if (root / record).exists() else {})}
    try:
        open_league(root, changes=changes).verified()
    except LeagueError as error:
        raise LeagueError(
            _("Nothing was changed, because the league would then have a problem:"), *error.problems
        ) from None
    commit(root, IMPORT_JOB, {**layout.HIDE_FROM_GIT, **aside.changes, **changes})
    return Undone(entry.id, aside=(aside.folder,), is_imported=True)


def _refuse_public_season(league: League) -> None:
    root, season = league.root, league.season.id
    folder = layout.existing(root, layout.season_folder(season))
    if git.is_pushed(root, folder) or league.locks:
        message = _(
            "season {season} is pushed or has a lock, and cannot be taken back; change it with {step}",
            season=season,
            step=Step("gm"),
        )
        raise LeagueError(MUST_SYNC if standing(root).must_sync else message)


def _undo_season(league: League) -> Undone:
    """Takes a new season back. Its files are kept, since the GM may have edited them; its orders wait."""
    _refuse_public_season(league)
    root, aside = league.root, SetAside(league.root)
    folder = layout.existing(root, layout.season_folder(league.season.id))
    files = sorted(path.relative_to(root).as_posix() for path in (root / folder).rglob("*") if path.is_file())
    for path in files:
        aside.copy(path, (root / path).read_bytes())
    commit(root, SEASON_JOB, {**aside.changes, **dict.fromkeys(files)})
    return Undone("", aside=(aside.folder,), season=league.history.seasons[-2].id)


def _last_entry(league: League) -> Entry:
    """Gives the last played entry. Raises `LeagueError` if it cannot be taken back."""
    count_played, season = len(league.current.played), league.season
    if not count_played:
        raise LeagueError(
            _("nothing is played in season {season}, so there is nothing to undo", season=season.id)
        )
    entry = season.entries[count_played - 1]
    if locked := [later.id for later in season.entries[count_played - 1 :] if later.id in league.locks]:
        message = _(
            "{entry:entry} has a lock, which binds all up to it; mend a mistake with a correction",
            entry=locked[0],
        )
        raise LeagueError(message)
    if season.is_before_books(entry.id):
        message = _(
            "{entry:entry} was played before the league moved in, and the squads and accounts show it "
            "already. To mend a result, import it again: {step}",
            entry=entry.id,
            step=Step("import results", argument=_("FILE")),
        )
        raise LeagueError(message)
    is_unrecorded = f"{season.id}/{entry.id}" in league.unrecorded
    if entry.matchday.seed is None and is_unrecorded and not _is_imported(entry):
        raise LeagueError(
            _(
                "{entry:entry} was not rolled; to take it back, remove its entered results: {step}",
                entry=entry.id,
                step=Step("gm revoke"),
            )
        )
    record, matchday = _files_of(league, entry)
    # An order that was mended before the undo differs from this record, which is about to go.
    if others := [problem for problem in league.differences if problem.file != record]:
        raise LeagueError(*others)
    if _is_in(league.root, "--remotes", record, matchday):
        message = _(
            "{entry:entry} is pushed and cannot be taken back; mend a mistake with a correction",
            entry=entry.id,
        )
        raise LeagueError(MUST_SYNC if standing(league.root).must_sync else message)
    return entry


def _is_in(root: Path, branches: str, record: str, matchday: str) -> bool:
    """Says whether a commit of those branches has its record, or its seed, which alone makes it played."""
    return git.ever_had(root, branches, "--", record) or git.ever_had(root, branches, *SEED_IN, matchday)


def _seed_changes(league: League, entry: Entry, record: str, matchday: str) -> NewFiles:
    root, seed = league.root, entry.matchday.seed
    changes: NewFiles = {}
    if (root / record).exists():
        stored = parse(read_text(root / record, record), record)
        seed = str(stored["seed"]) if isinstance(stored, dict) and "seed" in stored else seed
        changes[record] = None
    if seed is not None:
        changes[layout.kept_seed_path(league.season.id, entry.id)] = seed + "\n"
    if entry.matchday.seed is not None:
        changes |= seed_change(root, matchday, None)
    return changes


def _order_changes(league: League, entry: Entry) -> tuple[NewFiles, tuple[str, ...]]:
    """The played orders go back. Loose ones were meant for a following entry, and move to its folder."""
    root, season, following = league.root, league.season.id, loose_entry(league)
    changes: NewFiles = {}
    aside: list[str] = []

    def move(source: str, club: str, entry_id: str | None, kind: str) -> bool:
        """Whether it will be played."""
        folder = layout.inbox_folder(season, entry_id or entry.id)
        target = f"{folder}/{club}.yaml"
        is_free = entry_id is not None and target not in changes
        is_free = is_free and club not in layout.waiting_orders(root, season, str(entry_id), is_next=False)
        if not is_free:
            aside.append(target := layout.free_name(root, f"{folder}/replaced/{club}-{kind}", changes))
        changes.update({target: read_bytes(root / source, source), source: None})
        return is_free

    for club, path in layout.listing(root, layout.INBOX, [], strict=False).items():
        if not club.endswith("/"):
            move(path, club, following, "loose")
    for club, order in entry.orders.items():
        path = layout.existing(root, path_of("order", season, entry.id, club))
        whole = joined(root, season, entry.id, club, order)
        if move(path, club, entry.id, "played") and whole:
            changes |= {**whole[1], f"{layout.inbox_folder(season, entry.id)}/{club}.yaml": whole[0]}
    return changes, tuple(aside)
