"""From the calendar as it shall be to the files' changes. No order, decision or lock is lost on the way."""

from collections.abc import Iterator, Sequence

from generator.actions.plan import Plan, refuse_late_deadline, refuse_waiting_orders, upcoming_of
from generator.actions.values import when_shown
from generator.league import League
from generator.model.competition import BREAKS
from generator.model.league import CalendarEntry
from generator.model.message import LeagueError, Message, Step, _
from generator.orders.inbox import loose_entry
from generator.orders.receipts import refuse_changes
from generator.orders.verdicts import sealed_clubs
from generator.seasons.rhythm import (
    day_of,
    fitted_in,
    rhythm_of,
    with_typed,
)
from generator.storage import layout
from generator.storage.places import path_of
from generator.storage.text import read_bytes
from generator.storage.transaction import NewFiles
from generator.storage.yaml_editor import Document
from generator.storage.yaml_writer import to_plain


def with_calendar(league: League, entries: Sequence[CalendarEntry]) -> Plan:
    """Plans that calendar, which begins with the played entries. New ones get a day if they lack one."""
    old = {entry.id: entry for entry in league.current.calendar}
    entries = with_days(league, entries)
    ids, following = [entry.id for entry in entries], upcoming_of(league).id
    if ids[len(league.current.played) :][:1] != [following]:
        refuse_changes(league, following)
    _refuse_overtaken_corrections(league, ids)
    document, order = Document(league.root, path_of("calendar", league.season.id)), [*old]
    for gone in (entry_id for entry_id in old if entry_id not in ids):
        _refuse_loss(league, gone)
        document.remove(order.index(gone))
        order.remove(gone)
    for place, entry in enumerate(entries):
        if entry.id not in old:
            document.insert(to_plain(entry), place=place)
        else:
            document.move(order.index(entry.id), place)
            order.remove(entry.id)
            for key, plain in _changed_keys(league, old[entry.id], entry):
                document.set(key, plain, place)
        order.insert(place, entry.id)
    is_reordered = ids != [*old]
    changes = {**document.change(), **(_loose_orders_kept(league) if is_reordered else {})}
    return Plan(changes, notes=tuple(_undated(entries, old)))


def with_days(league: League, entries: Sequence[CalendarEntry]) -> list[CalendarEntry]:
    """Gives the calendar with a day for each new entry. One that has its day must suit its place."""
    calendar = league.current.calendar
    new = {entry.id for entry in entries} - {entry.id for entry in calendar}
    for place, entry in enumerate(entries):
        if entry.id in new and (clash := date_clash(league, entries, place)):
            advice = _(
                "Give another day or place, or move the other entry first: {step}", step=Step("gm dates")
            )
            raise LeagueError(clash, advice)
    undated = {entry.id for entry in entries if not day_of(entry)} & new
    return fitted_in(entries, undated, rhythm_of(calendar))


def date_clash(league: League, entries: Sequence[CalendarEntry], place: int) -> Message | None:
    """Says if the entry's days contradict its place, since entries are played in the calendar's order."""
    entry = entries[place]
    compared = []
    if before := next(filter(day_of, reversed(entries[:place])), None):
        compared.append((before.id, before.date or before.deadline, entry.id, entry.date or entry.deadline))
        compared.append((before.id, before.deadline, entry.id, entry.deadline))
    if behind := next(filter(day_of, entries[place + 1 :]), None):
        compared.append((entry.id, entry.date or entry.deadline, behind.id, behind.date or behind.deadline))
    for first, early, second, late in compared:
        if early and late and late[:10] < early[:10]:
            return _(
                "{second:entry} is played after {first:entry}, but {late} is before {early}.",
                first=first,
                second=second,
                early=when_shown(early[:10], league.file.language),
                late=when_shown(late[:10], league.file.language),
            )
    return None


def typed_entry(league: League, entry: CalendarEntry, day: str | None, deadline: str | None) -> CalendarEntry:
    """Gives a new entry the typed date and deadline, and the rest as the league has it."""
    entry = with_typed(entry, day, deadline, rhythm_of(league.current.calendar).times_for(entry))
    refuse_late_deadline(league, entry.date, entry.deadline)
    return entry


def inserted(
    entries: Sequence[CalendarEntry], new: Sequence[CalendarEntry], place: int
) -> list[CalendarEntry]:
    return [*entries[:place], *new, *entries[place:]]


def _changed_keys(league: League, old: CalendarEntry, new: CalendarEntry) -> Iterator[tuple[str, object]]:
    was, now = to_plain(old), to_plain(new)
    keys = [key for key in {**now, **was} if was.get(key) != now.get(key)]
    if set(keys) - {"date"}:
        refuse_changes(league, old.id)
    yield from ((key, now.get(key)) for key in keys)
    # A calendar program takes over a changed event only if its revision has risen.
    if (old.date or old.deadline) and {"date", "deadline"} & set(keys):
        yield "moved", old.moved + 1


def _refuse_overtaken_corrections(league: League, ids: Sequence[str]) -> None:
    """Refuses a break before a player's correction, since in a break players change clubs and numbers."""
    old = [entry.id for entry in league.season.entries]
    for entry in league.unplayed:
        if entry.id in ids and any(change.player or change.add for change in entry.matchday.corrections):
            overtaking = set(ids[: ids.index(entry.id)]) - set(old[: old.index(entry.id)])
            if overtaking.intersection(BREAKS):
                message = _(
                    "a break cannot go before {entry:entry}, which corrects a player; take that back first, "
                    "with: {step}",
                    entry=entry.id,
                    step=Step("gm revoke"),
                )
                raise LeagueError(message)


def _refuse_loss(league: League, entry_id: str) -> None:
    refuse_changes(league, entry_id)
    refuse_waiting_orders(league, entry_id)
    entry = league.season.entries[league.season.index_of(entry_id)]
    if entry.orders or sealed_clubs(league, entry_id):
        raise LeagueError(_("orders are waiting for {entry:entry}, and would be lost", entry=entry_id))
    if layout.children(league.root, layout.entry_folder(league.season.id, entry_id)):
        message = _(
            "{entry:entry} has a decision or a lock; take it back first, with: {step}",
            entry=entry_id,
            step=Step("gm revoke"),
        )
        raise LeagueError(message)


def _loose_orders_kept(league: League) -> NewFiles:
    """Moves the orders that lie in the inbox itself to their entry, since another may now be the next."""
    root, season, entry = league.root, league.season.id, loose_entry(league)
    changes: NewFiles = {}
    for club, path in layout.waiting_orders(root, season, entry).items() if entry else ():
        if not path.startswith(folder := layout.inbox_folder(season, str(entry))):
            changes |= {
                **layout.HIDE_FROM_GIT,
                f"{folder}/{club}.yaml": read_bytes(root / path, path),
                path: None,
            }
    return changes


def _undated(entries: Sequence[CalendarEntry], old: dict[str, CalendarEntry]) -> Iterator[Message]:
    is_dated = any(entry.date or entry.deadline for entry in old.values())
    if is_dated and any(entry.id not in old and not (entry.date or entry.deadline) for entry in entries):
        yield _("Give the new entries their dates with: {step}", step=Step("gm dates"))
