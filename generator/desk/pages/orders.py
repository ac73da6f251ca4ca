"""The box that takes orders in any form, the list of what it was given, and a stored order."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.actions.orders import (
    AddingOrders,
    ClosingCases,
    RemovingOrder,
    TyingSender,
    old_line,
    reply_again,
    token_of,
)
from generator.actions.plan import unplayed
from generator.desk.forms import from_form
from generator.desk.piles import SHOWING, Pile, latest_pile, new_pile, pile_of, store
from generator.desk.session import desk, go, run_task, uploads, words
from generator.i18n.competitions import entry_title
from generator.i18n.language import date_name
from generator.league import League, open_league
from generator.locks.threads import accept_keys
from generator.model.lock import early_lock, full_lock
from generator.model.message import LeagueError, _
from generator.orders.delivery import MOST_THREAD_BYTES, Reading
from generator.orders.intake import Source
from generator.orders.journal import read_journal
from generator.orders.mailbox import local_time
from generator.orders.placement import try_order
from generator.orders.questions import Decisions
from generator.orders.verdicts import Verdict, is_late, what_counts
from generator.storage.names import name_key

pages = Blueprint("box", __name__, url_prefix="/orders")
pages.add_app_template_global(latest_pile)
UNLISTED = ("old", "stranger", "unsure")


@pages.post("/")
def take() -> ResponseReturnValue:
    league, text = open_league(desk().root), request.form.get("text", "")
    sources = [Source(words(_("pasted text")), text.encode("utf-8", "replace"))] if text.strip() else []
    sources += [Source(*file) for file in uploads("files", MOST_THREAD_BYTES)]
    if not sources:
        raise LeagueError(_("The box is empty. Paste a message into it, or drop a file on it."))
    adding = replace(from_form(AddingOrders), sources=tuple(sources)).unpacked(league)
    delivery = adding.read(league)
    if delivery.count_of("sealed") == len(delivery.readings):  # there is nothing to look at
        return store(new_pile(Pile(adding, has_list=False)), token_of(league, delivery))
    if len(adding.sources) == 1 and adding.sources[0].origin is None:
        return go("message.show", key=new_pile(Pile(adding, has_list=False)), place=0)
    return go(".show", key=new_pile(Pile(adding)))


@pages.get("/<key>")
def show(key: str) -> str:
    league, pile = open_league(desk().root), pile_of(key)
    delivery, ties = pile.adding.read(league), read_journal(league.root).ties
    rows = []
    for place, reading in enumerate(delivery.readings):
        if place in pile.stored or reading.state not in UNLISTED:
            rows.append(_row(league, pile, place, reading))
    senders = {row["source"].origin.sender for row in rows if row["source"].origin}
    return render_template(
        "order_list.html",
        key=key,
        rows=rows,
        delivery=delivery,
        token=token_of(league, delivery),
        old_lines=old_line(league, delivery),
        tied={name: ties[name_key(name)].club for name in sorted(senders) if name_key(name) in ties},
        clubs={
            club.id: club.name for club in (league.current.upcoming or league.current).state.clubs.values()
        },
        fields=AddingOrders.inputs(),
    )


def _row(league: League, pile: Pile, place: int, reading: Reading) -> dict[str, Any]:
    """Gives what the list shows of a message. That is nothing of a clear order, since the GM plays too."""
    shown = pile.stored.get(place, reading)
    source, found, sent = shown.source, shown.found, shown.sent
    orders, zone = found.orders if found else [], league.file.timezone
    coming = [own.entry.id for own in orders if own.entry in league.unplayed]
    return {
        "place": place,
        "state": "stored" if place in pile.stored else reading.state,
        "source": source,
        "clubs": shown.clubs,
        "found": found,
        "when": source.sent and date_name(local_time(source.sent, zone), zone, "medium"),
        "entries": [entry_title(league.current, entry) for entry in coming],
        "is_late": bool(sent and any(is_late(league, entry, sent) for entry in coming)),
        "replies": pile.replies.get(place, []),
    }


@pages.post("/<key>/store")
def keep(key: str) -> ResponseReturnValue:
    return store(key, request.form["token"])


@pages.post("/<key>/since")
def since(key: str) -> ResponseReturnValue:
    pile = pile_of(key)
    pile.adding = replace(pile.adding, since=from_form(AddingOrders).since)
    return go(".show", key=key)


@pages.post("/<key>/sender")
def tie(key: str) -> ResponseReturnValue:
    TyingSender(request.form["name"], request.form.get("club") or None).run(desk().root)
    return go(".show", key=key)


@pages.post("/keys")
def accept() -> ResponseReturnValue:
    root, codes = desk().root, request.form["codes"].split()
    return run_task(_("Accept a club's key"), lambda task: task.lines.extend(accept_keys(root, codes)))


@pages.get("/stored/<entry>/<club>")
def stored(entry: str, club: str) -> str:
    league = open_league(desk().root)
    found = next((later for later in unplayed(league) if later.id == entry), None)
    clubs = (league.current.upcoming or league.current).state.clubs
    if found is None or club not in clubs:
        abort(404)
    sent = what_counts(league, entry).get(club, Verdict()).counting
    locks = league.locks.get(entry, ())
    return render_template(
        "stored.html",
        club=clubs[club],
        entry=entry,
        title=entry_title(league.current, entry),
        trial=try_order(league, found, club, sent.order) if sent and sent.order is not None else None,
        reply=reply_again(league, club, entry) if sent else [],
        removable=None if full_lock(locks) or early_lock(locks, club) else sent,
        **SHOWING,
    )


@pages.post("/stored/<entry>/<club>/change")
def change(entry: str, club: str) -> ResponseReturnValue:
    source = Source(words(_("Order form")), b"", Decisions(club=club, entry=entry))
    return go("message.show", key=new_pile(Pile(AddingOrders((source,)), has_list=False)), place=0)


@pages.post("/stored/<entry>/<club>/remove")
def remove(entry: str, club: str) -> ResponseReturnValue:
    root, removing = desk().root, RemovingOrder(club, entry, request.form["order"])
    return run_task(RemovingOrder.label, lambda task: task.lines.extend(removing.run(root).lines))


@pages.post("/cases/done")
def done() -> ResponseReturnValue:
    root, closing = desk().root, ClosingCases((request.form["code"],))
    return run_task(ClosingCases.label, lambda _task: closing.run(root), fetches=False)
