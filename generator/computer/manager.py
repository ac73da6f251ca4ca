"""A computer manager's whole order for the next entry."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from generator.computer.squad import training_order, with_bids, with_contracts, with_offers, with_talents
from generator.engine.dice import Dice
from generator.engine.orders import keys_for, switched_on
from generator.engine.training import train
from generator.league import League
from generator.model.competition import BREAKS, kind_of
from generator.model.history import Played, Upcoming
from generator.model.message import LeagueError, Problem, _
from generator.model.order import Order, with_players
from generator.model.state import Club
from generator.orders.next_entry import Due, SentOrder
from generator.proof.locks import SALT, SALT_BYTES
from generator.storage import layout
from generator.storage.text import read_text
from generator.storage.transaction import commit, exclusive
from generator.storage.yaml_reader import read_yaml
from generator.storage.yaml_writer import to_yaml

SECRET_FILE = f"{layout.INBOX}/kept/whims.txt"


def with_computer_orders(league: League, due: Due, *, everyone: bool = False, salt: str | None = None) -> Due:
    """Gives `due` with an order for each vacant club that lacks one, or for `everyone` who does.

    Their whims come from this folder's secret. With a `salt` they are repeatable, and so no secret.
    """
    clubs = [club for club in due.missing if everyone or due.upcoming.state.clubs[club].is_computer]
    if not clubs:
        return due
    latest_record = next(reversed(league.history.digests.values()), "")
    whims = _whims_secret(league.root) if salt is None else salt + latest_record
    # IV.11: where lineups are not published, he knows none.
    public = league.current.played if league.file.disclosure == "full" else ()
    orders = dict(due.orders)
    for club in clubs:
        dice = Dice(whims, league.season.id, due.entry.id, club)
        text = to_yaml(computer_order(due.upcoming, club, dice, public))
        orders[club] = SentOrder(read_yaml(text, club, Order), text, None)
    return due._replace(orders=dict(sorted(orders.items())))


def computer_order(upcoming: Upcoming, club_id: str, dice: Dice, public: Sequence[Played] = ()) -> Order:
    """Writes a legal order, with players by number."""
    order = squad_order(upcoming, club_id, dice)
    if kind_of(upcoming.id) not in BREAKS:
        from generator.computer.tactics import with_tactics  # loads numpy

        trained = train(upcoming.state, club_id, order).clubs[club_id]
        order = with_tactics(order, trained, upcoming, public, dice)
    return by_number(order, upcoming.state.clubs[club_id])


def squad_order(upcoming: Upcoming, club_id: str, dice: Dice) -> Order:
    """Writes all of an order but the tactics, with players by id."""
    state, kind = upcoming.state, kind_of(upcoming.id)
    may_train = "training" in keys_for(upcoming.stage)
    order = training_order(state.clubs[club_id], state.rules) if may_train else Order()
    club, rules = train(state, club_id, order).clubs[club_id], state.rules
    if kind in ("preseason", "winter"):
        order = with_bids(order, club, upcoming.lots, rules, dice, in_winter=kind == "winter")
    if kind == "preseason":
        order = with_talents(order, club, rules)
    if kind == "summer":
        order = with_contracts(order, club, rules)
    if upcoming.takes_offers and club.has_account:
        order = with_offers(order, club, rules, in_summer=kind == "summer")
    return switched_on(order, rules)


def by_number(order: Order, club: Club) -> Order:
    """Gives the order with the club's players by shirt number."""
    numbers = {player.id: str(player.number) for player in club.players}
    return with_players(order, lambda ref, _path: numbers.get(ref, ref))


def _whims_secret(root: Path) -> str:
    """Gives the secret from which the computer managers take their whims.

    It is drawn once and kept where git does not see it, so that an order written again is the same.
    """
    with exclusive(root):
        if not (root / SECRET_FILE).exists():
            commit(root, "keep whims", {**layout.HIDE_FROM_GIT, SECRET_FILE: secrets.token_hex(SALT_BYTES)})
        secret = read_text(root / SECRET_FILE, SECRET_FILE).strip()
    if not SALT.fullmatch(secret):
        message = _("the computer managers' secret is damaged; delete this file, and a new one is drawn")
        raise LeagueError(Problem(message, SECRET_FILE, 1))
    return secret
