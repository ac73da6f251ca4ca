"""The clubs with their missed orders, and each club, player and match with the actions on it."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, url_for

from generator.actions.action import Subject
from generator.actions.matches import open_matches
from generator.actions.offers import offers_for
from generator.desk.session import desk
from generator.i18n.competitions import entry_title
from generator.i18n.events import match_name
from generator.i18n.values import shown
from generator.league import League, open_verified
from generator.model.message import Message
from generator.stats.ledgers import latest_state

pages = Blueprint("clubs", __name__, url_prefix="/clubs")
MOST_MATCHES = 3  # of a club


class Link(NamedTuple):
    label: Message
    address: str


@pages.get("/")
def index() -> str:
    league = open_verified(desk().root)
    clubs = [*latest_state(league.current).clubs.values()]

    def urgency(club_id: str) -> tuple[int, int]:
        missed = league.missed.get(club_id)
        return (-missed.in_a_row, -missed.in_season) if missed else (0, 0)

    clubs.sort(key=lambda club: (urgency(club.id), club.amateur))
    return render_template("clubs.html", league=league, clubs=clubs, shown=shown)


@pages.get("/<club_id>")
def show(club_id: str) -> str:
    league = open_verified(desk().root)
    club = latest_state(league.current).clubs.get(club_id) or abort(404)
    coming = []
    for entry, pairings in open_matches(league).items() if league.unplayed else ():
        coming += [(entry, pairing) for pairing in pairings if club_id in pairing]
    matches = [
        (entry_title(league.current, entry), *_match(league, entry, pairing))
        for entry, pairing in coming[:MOST_MATCHES]
    ]
    # What can be done to one of a club's players can be done to all.
    first = {"club": club_id, "player": str(club.players[0].number)} if club.players else None
    return render_template(
        "club.html",
        club=club,
        missed=league.missed.get(club_id),
        links=_links(league, "club", {"club": club_id}),
        matches=matches,
        on_players=offers_for(league, "player", first) if first else [],
        shown=shown,
    )


def next_matches(league: League) -> list[tuple[str, list[Link]]]:
    """Gives the next entry's open matches, each with its actions."""
    if league.differences or not league.unplayed:
        return []
    entry = league.unplayed[0].id
    return [_match(league, entry, pairing) for pairing in open_matches(league).get(entry, ())]


def _match(league: League, entry: str, pairing: tuple[str, str]) -> tuple[str, list[Link]]:
    name = match_name(*pairing, latest_state(league.current).clubs)
    return name, _links(league, "match", {"entry": entry, "club": pairing[0]})


def _links(league: League, subject: Subject, answers: Mapping[str, str]) -> list[Link]:
    query = urlencode(answers)
    return [
        Link(action.label, f"{url_for('actions.form', name=action.name)}?{query}")
        for action in offers_for(league, subject, answers)
    ]
