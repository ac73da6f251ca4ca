"""One message with all its questions, beside the managers' own form in which the GM can finish it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import json, to_builtins
from msgspec.structs import replace

from generator.actions.orders import AddingOrders, token_of
from generator.actions.plan import unplayed
from generator.desk.forms import from_form
from generator.desk.piles import PUT_AWAY, SHOWING, Pile, pile_of, store
from generator.desk.server import FRAMED, POLICY
from generator.desk.session import desk, go, words
from generator.engine.foresight import looking_ahead
from generator.i18n.competitions import entry_title
from generator.i18n.language import date_name
from generator.league import League, open_league
from generator.model.league import LeagueFile
from generator.model.message import LeagueError, _
from generator.model.order import ORDER_KEYS, Order
from generator.orders.delivery import AFRESH, Reading, sent_moment
from generator.orders.inbox_changes import Inbox
from generator.orders.intake import last_order
from generator.orders.mailbox import local_time
from generator.orders.placement import may_play
from generator.orders.questions import Decisions, Question, together
from generator.orders.reply import reading_lines
from generator.orders.shirt_numbers import by_numbers
from generator.site import contents
from generator.site.context import Frame, Site
from generator.site.order_form import Occasions
from generator.site.pages.order_form import form_for_the_gm

pages = Blueprint("message", __name__, url_prefix="/orders")
DESK_FOLDER = Path(__file__).parent.parent
NEVER_SHOWN = ("stranger", "old", "unsure", "sealed")


@pages.get("/<key>/<int:place>")
def show(key: str, place: int) -> ResponseReturnValue:
    league, pile = open_league(desk().root), _pile(key, place)
    delivery = pile.adding.read(league)
    reading, zone = delivery.readings[place], league.file.timezone
    if reading.state in NEVER_SHOWN or place in pile.stored:
        return go("box.show", key=key) if pile.has_list else go("week.show")
    found, sent = reading.found, reading.source.sent
    wants_form = reading.state == "doubtful" or (
        "form" in request.args and reading.state in ("clear", "chat")
    )
    clubs = (league.current.upcoming or league.current).state.clubs
    return render_template(
        "order.html",
        key=key,
        place=place,
        pile=pile,
        reading=reading,
        when=sent and date_name(local_time(sent, zone), zone, "medium"),
        token=token_of(league, delivery, place),
        filling=_filling(league, pile, reading) if wants_form else None,
        marked_lines=[*_marked_lines(found.lines, found.questions)] if found else [],
        reading_lines=reading_lines,
        entries={entry.id: entry_title(league.current, entry.id) for entry in unplayed(league)},
        clubs={club.id: club.name for club in clubs.values()},
        fields=AddingOrders.inputs(),
        **SHOWING,
    )


@pages.get("/clubs/<_club>/crest.svg")
def crest(_club: str) -> ResponseReturnValue:
    """Gives the form the picture that it asks for, in a head that the desk hides."""
    return go("static", name="icon.svg")


@pages.get("/clubs/<club>/order.html")
def form(club: str) -> ResponseReturnValue:
    """Gives the built-in theme's form, since the scripts of a league's own theme are strangers to the desk.

    Like the site, it knows no order that is not played.
    """
    history = open_league(desk().root).history
    site = Site(_frame(json.encode(history.league)), history)
    if club not in site.current.state.clubs:
        abort(404)
    return form_for_the_gm(site, site.current.state.clubs[club], f"{request.script_root}/"), {POLICY: FRAMED}


@pages.post("/<key>/<int:place>/answer")
def answer(key: str, place: int) -> ResponseReturnValue:
    pile = _pile(key, place)
    found = pile.adding.as_seen(open_league(desk().root), request.form["token"], place).readings[place].found
    answers = []
    for number, question in enumerate(found.questions if found else ()):
        choices = {str(at): choice.decisions for at, choice in enumerate(question.choices)}
        if chosen := choices.get(request.form.get(f"question-{number}", "")):
            answers.append(chosen)
    pile.adding = pile.adding.answered(place, together(answers, found.lines if found else ()))
    return go(".show", key=key, place=place)


@pages.post("/<key>/<int:place>/again")
def read_again(key: str, place: int) -> ResponseReturnValue:
    """Forgets the answers so far, and reads the message as the form now says."""
    pile, told = _pile(key, place), from_form(AddingOrders)
    sent_moment(open_league(desk().root), told.sent)  # refuses a time that cannot be
    decisions = Decisions(club=told.club, entry=told.entry, sent=told.sent, replaces=told.replace)
    if place not in pile.stored:
        pile.adding = pile.adding.with_decisions(place, AFRESH | decisions)
    return go(".show", key=key, place=place)


@pages.post("/<key>/<int:place>/store")
def keep(key: str, place: int) -> ResponseReturnValue:
    return store(key, request.form["token"], place)


@pages.post("/<key>/<int:place>/leave")
def leave_out(key: str, place: int) -> ResponseReturnValue:
    return store(key, request.form["token"], place, PUT_AWAY)


@pages.post("/<key>/<int:place>/finish")
def finish(key: str, place: int) -> ResponseReturnValue:
    """Stores what the form shows. If that has a fault, the page comes again with it."""
    pile, token, club = _pile(key, place), request.form["token"], request.form["club"]
    if not (text := "\n".join(request.form["order"].splitlines())):
        raise LeagueError(_("The form has given no order. Go back, and mend the field that it marks."))
    tapped = Decisions(tapped={club: text})
    if place not in pile.stored:  # otherwise this is the second of a double click
        league = open_league(desk().root)
        if [*pile.adding.as_seen(league, token, place).readings[place].clubs] == [club]:
            tapped |= Decisions(club=club)
        finished = pile.adding.answered(place, tapped)
        if not finished.read(league).readings[place].is_ready:
            pile.adding = finished
            return go(".show", key=key, place=place)
    return store(key, token, place, tapped)


@pages.get("/<key>/<int:place>/onward")
def onward(key: str, place: int) -> ResponseReturnValue:
    """Leads to the next doubtful message, or else to the replies."""
    pile, done = _pile(key, place), request.args.get("done")
    if not pile.has_list:
        return go("week.show", done=done)
    readings = pile.adding.read(open_league(desk().root)).readings
    for later in range(place + 1, len(readings)):
        if readings[later].state == "doubtful":
            return go(".show", key=key, place=later, done=done)
    return go("box.show", key=key, done=done)


@lru_cache(maxsize=1)
def _frame(league_file: bytes) -> Frame:
    """Keeps the compiled templates while the league's file, given as JSON, stays the same."""
    frame = contents.open_frame(DESK_FOLDER, replace(json.decode(league_file, type=LeagueFile), theme=None))
    frame.theme.templates["main.html"] = DESK_FOLDER / "templates/order_frame.html"
    return frame


def _pile(key: str, place: int) -> Pile:
    pile = pile_of(key)
    return pile if place < len(pile.adding.sources) else abort(404)


def _filling(league: League, pile: Pile, reading: Reading) -> dict[str, Any] | None:
    """Gives what the form is filled with; None if the club is not known, or has nothing to order."""
    found, decisions = reading.found, reading.source.decisions
    clubs = [club for club in reading.clubs if found and club in found.held_back] or reading.clubs
    if found is None or not clubs or not (found.clubs or len(clubs) == 1):
        return None
    club, inbox, last = clubs[0], Inbox(league), last_order(league, clubs[0])
    dates = [occasion.entry.id for occasion in Occasions(league.history).ahead(club) if occasion.keys]
    if not dates:
        return None
    understood = {entry: order for (owner, entry), order in found.attempts.items() if owner == club}
    stored = {entry: inbox.order(entry, club) or Order() for entry in dates}
    if not understood:
        entry = decisions.entry or pile.adding.entry or _first_date(league, club, dates)
        understood[entry] = stored.get(entry, Order())

    def for_the_form(orders: dict[str, Order]) -> dict[str, Any]:
        return {
            f"{league.season.id}/{entry}": {"lineup": {}}
            | to_builtins(by_numbers(order, looking_ahead(league.current, entry)))
            for entry, order in orders.items()
            if entry in dates
        }

    return {
        "club": club,
        "understood": for_the_form(understood),
        "stored": for_the_form(stored),
        "last_eleven": last and by_numbers(last.order, looking_ahead(league.current, dates[0])).lineup,
        "elsewhere": [entry for entry in understood if entry not in dates],
        "labels": {key: words(about.label) for key, about in ORDER_KEYS.items()},
    }


def _first_date(league: League, club: str, dates: Sequence[str]) -> str:
    """Gives the next entry if it is a break or has a match of the club, and else its next match."""
    first = league.unplayed[0]
    has_part = league.season.stage(first.id).form == "break" or may_play(league, first, club)
    return next((entry for entry in dates if has_part or entry != first.id), dates[0])


def _marked_lines(lines: Sequence[str], questions: Sequence[Question]) -> Iterator[list[tuple[bool, str]]]:
    """Gives each line in pieces, with whether a question is about the piece."""
    marked: set[tuple[int, int]] = set()
    for question in questions:
        for mark in question.marks:
            marked.update((mark.line, column) for column in range(mark.start, mark.end))
    for number, line in enumerate(lines, 1):
        signs = [((number, column) in marked, sign) for column, sign in enumerate(line)]
        runs = groupby(signs, key=lambda pair: pair[0])
        yield [(is_marked, "".join(sign for _marked, sign in run)) for is_marked, run in runs]
