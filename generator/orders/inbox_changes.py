"""The changes that put orders into the inbox. An order that is replaced is kept."""

from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.engine.foresight import looking_ahead
from generator.engine.orders import bound_order, given_keys, named_ids, resolve_order
from generator.league import League
from generator.model.history import Upcoming
from generator.model.message import LeagueError, Message
from generator.model.order import Order
from generator.orders.inbox import loose_entry, manager_at
from generator.orders.journal import Moment, now, order_id, read_journal
from generator.orders.receipts import Receipt, receipt
from generator.orders.verdicts import Verdict, sealed_clubs, what_counts
from generator.proof.locks import salt_path
from generator.storage import layout
from generator.storage.text import decode, read_bytes
from generator.storage.yaml_reader import read_yaml
from generator.storage.yaml_writer import to_yaml


class Stored(NamedTuple):
    path: str
    is_new: bool  # False if the same order was there already
    kept: list[str]  # where the orders are that it replaces
    dropped: list[str]  # the keys that those had, and this one lacks
    is_second: bool  # it replaces one of the same run


class Inbox:
    """The inbox as it will be once `changes` are committed."""

    def __init__(self, league: League) -> None:
        self.league = league
        self.changes: dict[str, str | bytes | None] = {}
        self.taken: set[str] = set()  # the paths of this run's orders
        self.sealing: set[tuple[str, str]] = set()  # the entry and the club of this run's sealed orders
        self.receipts: dict[str, Receipt] = {}
        self.verdicts: dict[str, dict[str, Verdict]] = {}  # by entry, as they were before this run
        self.journal = read_journal(league.root)

    def content(self, path: str) -> bytes | None:
        if path in self.changes:
            planned = self.changes[path]
            return planned.encode("utf-8") if isinstance(planned, str) else planned
        return read_bytes(self.league.root / path, path) if (self.league.root / path).is_file() else None

    def order(self, entry_id: str, club: str) -> Order | None:
        """The club's order that counts, by lifelong ids. One that cannot be read is as good as none."""
        league, path = self.league, self._path(entry_id, club)
        if path in self.taken:
            order = read_yaml(decode(self.content(path) or b"", path), path, Order)
        elif (sent := self._verdict(entry_id, club).counting) and sent.order is not None:
            order = sent.order
        else:
            return None
        upcoming = looking_ahead(league.current, entry_id)
        return bound_order(resolve_order(order, upcoming.state.clubs[club], upcoming.state, upcoming.lots)[0])

    def _verdict(self, entry_id: str, club: str) -> Verdict:
        if entry_id not in self.verdicts:
            self.verdicts[entry_id] = what_counts(self.league, entry_id)
        return self.verdicts[entry_id].get(club, Verdict())

    def newer_time(self, entry_id: str, club: str, order: Order, sent: Moment) -> Moment | None:
        """Gives the time of the club's stored order, if that is another and may have been sent later."""
        counting = self._verdict(entry_id, club).counting
        if counting is None or counting.order == order or self._path(entry_id, club) in self.taken:
            return None
        return counting.moment if counting.moment.milliseconds > sent.milliseconds else None

    def is_sealed(self, entry_id: str, club: str) -> bool:
        """Tells whether the club's order that counts cannot be read yet."""
        if (entry_id, club) in self.sealing:
            return True
        return self._path(entry_id, club) not in self.taken and club in sealed_clubs(self.league, entry_id)

    def _stamp(self, entry_id: str, club: str, text: str, sent: Moment | None) -> None:
        """The same order again keeps its time while it counts. Otherwise it is sent anew."""
        name = order_id(f"{self.league.season.id}/{entry_id}", club, text)
        counting = self._verdict(entry_id, club).counting
        if sent is None and counting and counting.id == name:
            return
        self.journal.sent[name] = sent or Moment(now(), is_exact=False)
        if locks := self.league.locks.get(entry_id):
            self.journal.renewed[name] = len(locks)
        self.changes |= self.journal.changes(self.league.root)

    def _path(self, entry_id: str, club: str) -> str:
        return layout.existing(
            self.league.root, f"{layout.inbox_folder(self.league.season.id, entry_id)}/{club}.yaml"
        )

    def _older(self, entry_id: str, club: str) -> dict[str, bytes]:
        is_next = entry_id == loose_entry(self.league)
        loose = [layout.existing(self.league.root, f"{layout.INBOX}/{club}.yaml")] if is_next else []
        paths = (*loose, self._path(entry_id, club))
        return {path: data for path in paths if (data := self.content(path)) is not None}

    def put(self, entry_id: str, club: str, order: Order, sent: Moment | None = None) -> Stored:
        """Without `sent`, the order has the time at which it is taken in."""
        league, upcoming = self.league, self.league.current.upcoming
        assert upcoming is not None
        manager = manager_at(league, club, entry_id)
        text = layout.stamped(to_yaml(order) + _who_is_who(order, upcoming), manager)
        folder = layout.inbox_folder(league.season.id, entry_id)
        path, older = self._path(entry_id, club), self._older(entry_id, club)
        is_new = older.get(path) != text.encode("utf-8")
        filed = league.season.entries[league.season.index_of(entry_id)].orders.get(club)
        had, kept = given_keys(filed) if filed and not older else [], []
        for old_path, data in older.items():
            if is_new or old_path != path:
                kept.append(self.move(old_path, data, f"{folder}/replaced", f"{club}.yaml"))
                with suppress(LeagueError):  # a broken order is replaced like any other
                    had += given_keys(read_yaml(decode(data, old_path), old_path, Order))
        is_second = is_new and path in self.taken
        self.taken.add(path)
        self.sealing.discard((entry_id, club))
        self._stamp(entry_id, club, text, sent)
        if is_new:
            self.changes[path] = text
        dropped = [key for key in dict.fromkeys(had) if key not in given_keys(order)]
        return Stored(path, is_new, kept, dropped, is_second)

    def receipt_for(self, entry_id: str, club: str, order: Order) -> tuple[Message, ...]:
        """An order that comes twice in one run has one salt, like one that comes twice in two."""
        key = salt_path(self.league.season.id, entry_id, club, order)
        if key not in self.receipts:
            self.receipts[key] = receipt(self.league, entry_id, club, order)
        self.changes |= self.receipts[key].changes
        return self.receipts[key].lines

    def clear_away(self, source: Path, data: bytes, entry_id: str) -> str | None:
        """A file that was dropped into the inbox itself must not be taken again next week."""
        if source.resolve().parent != (self.league.root / layout.INBOX).resolve():
            return None
        path = layout.existing(self.league.root, f"{layout.INBOX}/{source.name}")
        if path in self.changes:
            return None
        return self.move(
            path, data, f"{layout.inbox_folder(self.league.season.id, entry_id)}/received", source.name
        )

    def move(self, path: str, data: bytes, folder: str, name: str) -> str:
        named = PurePosixPath(name)
        target = layout.free_name(self.league.root, f"{folder}/{named.stem}", self.changes, named.suffix)
        self.changes |= {target: data, path: None}
        return target


def _who_is_who(order: Order, upcoming: Upcoming) -> str:
    """Gives comments that name the order's players, for a GM who opens the file."""
    named = named_ids(order)
    players = [player for club in upcoming.state.clubs.values() for player in club.players]
    players += [lot.player for lot in upcoming.lots]
    comments = [f"# {player.id}: {player.label}\n" for player in players if player.id in named]
    return "".join(dict.fromkeys(comments))
