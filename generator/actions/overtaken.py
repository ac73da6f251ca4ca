"""What becomes of the orders, seeds and decisions that the remote has overtaken. No order is lost."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from generator.actions.lock import unlocked_orders
from generator.hosting.merge import Merged, league_with, value_in
from generator.hosting.own_files import EntryFile, entry_file, is_game
from generator.hosting.taken_back import SetAside
from generator.league import League
from generator.model.lock import Lock, Locks, full_lock
from generator.model.message import LeagueError, Message, Step, _
from generator.model.order import Order
from generator.orders.cases import case_line, cases_in
from generator.orders.inbox import loose_entry
from generator.orders.journal import Case, order_id, read_journal
from generator.orders.lineups import joined
from generator.orders.player_pools import PlayerPool, means_the_same, pool_of
from generator.orders.verdicts import what_counts
from generator.proof.locks import lock_path, salt_path
from generator.storage import layout
from generator.storage.loader import PIN
from generator.storage.places import path_of
from generator.storage.text import decode
from generator.storage.yaml_editor import with_key
from generator.storage.yaml_reader import read_yaml


class Overtaken:
    """The changes to the inbox, and a line for each thing that is taken back."""

    def __init__(self, root: Path, result: Merged) -> None:
        self.root, self.result, self.sides = root, result, result.sides
        self.aside = SetAside(root)
        self.changes = self.aside.changes
        self.lines: list[Message] = []
        self.journal = read_journal(root)
        self.played = _played_elsewhere(result)
        self.has_other_dice = result.is_replaced
        self.pools: dict[str, PlayerPool | None] = {}
        self.returning: dict[EntryFile, bytes] = {}  # the orders of the plays and locks that are taken back
        self._take_back_files()
        if result.is_replaced or any(map(is_game, self.sides.incoming)):
            self._unlock_withdrawn()
            for key in self.played:
                self._close(*key.split("/"))
            self._name_sealed_without_entry()
            self._sort_orders()
            self.changes |= self.journal.changes(root)

    def _take_back_files(self) -> None:
        dropped, seasons = self.result.dropped, []
        if PIN in dropped or (self.result.generated & dropped.keys() and not self.result.is_replaced):
            self.lines.append(
                _(
                    "Taken back: the upgrade that was made here. Make it again with: {step}",
                    step=Step("upgrade"),
                )
            )
        for path, own in dropped.items():
            if own and path.endswith("/season.yaml") and is_game(path) and self.sides.base[path] is None:
                seasons.append(path.removesuffix("season.yaml"))
                message = _(
                    "Taken back: season {season}, as it was opened here. Its files are kept in {folder}.",
                    season=path.split("/")[1],
                    folder=self.aside.folder,
                )
                self.lines.append(message)
        for path, own in dropped.items():
            file = entry_file(path)
            if file and self._is_no_loss(file, path, own):
                continue
            if path in self.result.generated:
                if own and not path.endswith(".whl"):
                    self.aside.copy(path, own)
            elif own is None:
                self.lines.append(_("Brought back, although it was deleted here: {path}", path=path))
            elif file is None and path.startswith(tuple(seasons)):
                self.aside.copy(path, own)
            elif file and file.kind == "order":
                self.returning[file] = own
            elif file and file.kind == "matchday":
                self._take_back_matchday(file, path, own)
            elif file and file.kind == "lock":
                self._take_back_lock(file, path, own)
            else:
                self._take_back_change(path, own)

    def _is_no_loss(self, file: EntryFile, path: str, own: bytes | None) -> bool:
        """A new record follows from other files, and an entry that was played alike is the same work."""
        if file.kind == "results":
            return self.sides.base[path] is None
        return file.key in self.result.agreed and own is not None and path in self.sides.incoming

    def _take_back_change(self, path: str, own: bytes) -> None:
        message = _(
            "Taken back, since the repository was changed too: your change to {path}. "
            "Make it again if it is still wanted; your version is kept as {copy}",
            path=path,
            copy=self.aside.copy(path, own),
        )
        self.lines.append(message)

    def _take_back_matchday(self, file: EntryFile, path: str, own: bytes) -> None:
        seed, names = value_in(own, "seed"), {"entry": file.entry, "season": file.season}
        is_rolled = seed is not None and seed != value_in(self.sides.base[path], "seed")
        others = [_without_seed(side[path]) for side in (self.sides.base, self.sides.theirs)]
        if not is_rolled or _without_seed(own) not in others:
            self._take_back_change(path, own)
        if not is_rolled:
            return
        if file.key in self.played:
            self.aside.copy(path, own)
            message = _(
                "Taken back: {entry:entry} ({season}/{entry}). It was also played elsewhere, "
                "and that counts.",
                **names,
            )
        else:
            self.aside.seed(file.season, file.entry, str(seed))
            message = _(
                "Taken back: {entry:entry} ({season}/{entry}). Its orders are in the inbox again, "
                "and its seed is kept.",
                **names,
            )
        self.lines.append(message)

    def _take_back_lock(self, file: EntryFile, path: str, own: bytes) -> None:
        known = _locks(self.sides.base[path]) + _locks(self.sides.theirs[path])
        made_here = [lock for lock in _locks(own) if lock.digest not in [other.digest for other in known]]
        was_played = value_in(self.sides.ours.get(path_of("matchday", file.season, file.entry)), "seed")
        if made_here or not was_played:
            self._take_back_change(path, own)
        else:
            self.aside.copy(path, own)
        if not was_played:
            for lock in made_here:
                self._unlock(file, lock)
        elif file.key not in self.played:
            self._keep_salts(file, own)

    def _keep_salts(self, file: EntryFile, own: bytes) -> None:
        """Playing moved them from the inbox into the lock, and a lock that stays needs them again."""
        for lock in _locks(own):
            for club, salt in lock.salts.items():
                order = _order(self.sides.ours.get(path_of("order", file.season, file.entry, club)) or b"")
                if isinstance(order, Order):
                    self.changes[salt_path(file.season, file.entry, club, order)] = salt + "\n"

    def _unlock(self, file: EntryFile, lock: Lock) -> None:
        for path, content in unlocked_orders(self.root, file.season, file.entry, lock).items():
            if content is None or not path.endswith(".yaml"):
                self.changes[path] = content
            else:
                order = content.encode("utf-8") if isinstance(content, str) else content
                if (self.root / path).exists():  # the part that stayed of a divided order
                    self.changes[path] = None
                self.returning[file._replace(kind="order", club=Path(path).stem)] = order

    def _unlock_withdrawn(self) -> None:
        """A lock that was withdrawn elsewhere gives its orders back here, too."""
        if (here := self.result.here) is None:
            return
        for entry in here.unplayed:
            published = _locks(self.sides.theirs.get(lock_path(here.season.id, entry.id)))
            withdrawn = [lock.digest for lock in published if not lock.stands]
            for lock in here.locks.get(entry.id, ()):
                if lock.stands and lock.digest in withdrawn:
                    self._unlock(EntryFile(here.season.id, entry.id, "lock", None), lock)

    def _close(self, season: str, entry: str) -> None:
        """Clears up what the inbox holds for a played entry, besides its orders."""
        if (self.root / (seed := layout.kept_seed_path(season, entry))).exists():
            self.aside.copy(seed, (self.root / seed).read_bytes())
            self.changes[seed], self.has_other_dice = None, True
        here, key = self.result.here, f"{season}/{entry}"
        if here is None or here.season.id != season or key in self.result.agreed or key not in _entries(here):
            return
        path = lock_path(season, entry)
        locks = _locks(self.sides.theirs[path]) if path in self.sides.theirs else here.locks.get(entry, ())
        if entry not in here.locks or locks != here.locks[entry]:
            # As it stood before it was played there.
            here = replace(here, locks={entry: tuple(replace(lock, signature=None) for lock in locks)})
        verdicts = what_counts(replace(here, root=self.root), entry)
        for case in cases_in(key, verdicts):
            self.journal.add(case)
        for club, (counting, _passed, _is_late) in verdicts.items():
            if counting and counting.envelope and not full_lock(locks):
                self._report(here, Case(key, club, "closed", counting.id, counting.moment))

    def _report(self, league: League, case: Case) -> None:
        self.journal.add(case)
        self.lines.append(case_line(league, case))

    def _name_sealed_without_entry(self) -> None:
        """A postponement or a season that is taken back takes its entries along."""
        here, published = self.result.here, self.result.published
        if here is None or published is None:
            return
        for entry in here.unplayed:
            if (key := f"{here.season.id}/{entry.id}") in _entries(published):
                continue
            verdicts = what_counts(replace(here, root=self.root), entry.id)
            for case in cases_in(key, verdicts):
                self.journal.add(case)
            for club, (counting, _passed, _is_late) in verdicts.items():
                if counting and counting.envelope:
                    self._report(here, Case(key, club, "overtaken", counting.id, counting.moment))

    def _sort_orders(self) -> None:
        """Each order waits for the entry that it was meant for, or is named."""
        self._rejoin_divided()
        for file, path in self._waiting():
            content, is_loose = (self.root / path).read_bytes(), path.count("/") == 1
            if not self._can_wait(file, content):
                self.changes[path] = None
                self._not_played(file, content)
            elif is_loose and _loose_entry(self.result.published) != file.key:
                self.changes[path] = None
                self._put_back(file, content)
        for file, content in self.returning.items():
            if file.key not in self.played and self._keeps_sealed_lock(file):
                continue  # the lock holds it
            is_filed = self.sides.theirs.get(path_of("order", file.season, file.entry, file.club))
            if is_filed or not self._can_wait(file, content):
                self._not_played(file, content)
            else:
                self._put_back(file, content)

    def _keeps_sealed_lock(self, file: EntryFile) -> bool:
        """Whether the entry has the same sealed lock here and in the repository."""
        path = lock_path(file.season, file.entry)
        ours, theirs = (full_lock(_locks(side.get(path))) for side in (self.sides.ours, self.sides.theirs))
        return bool(ours and theirs and ours.digest == theirs.digest and ours.terms.is_sealed)

    def _rejoin_divided(self) -> None:
        """Playing divided the order of a club that had no match to roll."""
        for file, content in self.returning.items():
            rest = _order(content)
            if isinstance(rest, Order) and (
                whole := joined(self.root, file.season, file.entry, str(file.club), rest)
            ):
                self.returning[file] = whole[0].encode("utf-8")
                self.changes |= whole[1]

    def _waiting(self) -> list[tuple[EntryFile, str]]:
        """The orders in the inbox, with their paths. One in a misnamed folder is left to `united check`."""
        found, loose = [], _loose_entry(self.result.here)
        for key in dict.fromkeys(
            [*_entries(self.result.here), *_entries(self.result.published), *self.played]
        ):
            season, entry = key.split("/")
            for club, path in layout.listed_orders(
                self.root, season, entry, [], is_next=key == loose
            ).items():
                if path not in self.changes:
                    found.append((EntryFile(season, entry, "order", club), path))
        return found

    def _can_wait(self, file: EntryFile, content: bytes) -> bool:
        published, order = self.result.published, _order(content)
        if file.key in self.played:
            return False
        if not self.result.has_news and not self.result.is_replaced:
            return True
        if published and file.key not in _entries(published):
            return False
        if not self.has_other_dice or not isinstance(order, Order):
            return True
        if published is None or (before := self._pool_here(file)) is None:
            return False
        return means_the_same(order, str(file.club), before, pool_of(published, file.entry))

    def _pool_here(self, file: EntryFile) -> PlayerPool | None:
        if file.key not in self.pools:
            league = self.result.here
            if league and league.season.id != file.season:
                later = [path for path in self.sides.ours if _is_of_a_later_season(path, file.season)]
                league = league_with(self.root, dict.fromkeys(later))
            self.pools[file.key] = pool_of(league, file.entry) if league else None
        return self.pools[file.key]

    def _put_back(self, file: EntryFile, content: bytes) -> None:
        if not self.aside.waiting(file.season, file.entry, str(file.club), content):
            self._not_played(file, content)

    def _not_played(self, file: EntryFile, content: bytes) -> None:
        season, entry, club = file.season, file.entry, str(file.club)
        kept = self.aside.replaced(season, entry, f"{club}-overtaken", content)
        published = self.sides.theirs.get(path_of("order", season, entry, club))
        if published is None or _order(published) != _order(content):
            clubs = self.result.here.current.state.clubs if self.result.here else {}
            message = _(
                "This order of {club} for {entry:entry} is not played; tell its manager. "
                "It is kept as {path}",
                club=clubs[club].name if club in clubs else club,
                entry=entry,
                path=kept,
            )
            self.lines.append(message)
            name = order_id(file.key, club, content.decode("utf-8", "replace"))
            if not any(case.order == name for case in self.journal.cases):
                self.journal.add(
                    Case(
                        file.key,
                        club,
                        "closed" if file.key in self.played else "overtaken",
                        name,
                        self.journal.sent.get(name),
                    )
                )


def _played_elsewhere(result: Merged) -> list[str]:
    """As "season/entry". If the repository's league does not open, each new seed counts as a play."""
    if result.published:
        return [*result.published.history.digests]
    seeded = [path for path in result.sides.incoming if value_in(result.sides.theirs[path], "seed")]
    return [*dict.fromkeys(file.key for path in seeded if (file := entry_file(path)))]


def _entries(league: League | None) -> list[str]:
    if league is None:
        return []
    return [*league.history.digests, *(f"{league.season.id}/{entry.id}" for entry in league.unplayed)]


def _loose_entry(league: League | None) -> str | None:
    return f"{league.season.id}/{loose_entry(league)}" if league else None


def _is_of_a_later_season(path: str, season: str) -> bool:
    folders = path.split("/")
    is_in_season = is_game(path) and len(folders) > 2
    return is_in_season and layout.season_order(folders[1]) > layout.season_order(season)


def _without_seed(content: bytes | None) -> bytes | None:
    with suppress(LeagueError):
        return with_key(decode(content or b"", ""), "", "seed", None).encode("utf-8") or None
    return content


def _locks(content: bytes | None) -> Locks:
    with suppress(LeagueError):
        return read_yaml(decode(content, ""), "", tuple[Lock, ...]) if content else ()
    return ()


def _order(content: bytes) -> Order | bytes:
    """Comments and layout make no other order."""
    with suppress(LeagueError):
        return read_yaml(decode(content, ""), "", Order)
    return content
