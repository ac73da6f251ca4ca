"""The order form and the workbook of each club."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from generator.model.message import Problem, _
from generator.model.player import Player
from generator.model.state import Club
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.order_form import (
    Occasion,
    Occasions,
    form_data,
    form_sealing,
    keys_of_all,
    last_played,
    with_own_address,
)
from generator.site.order_form_words import script_words, sealing_words
from generator.storage.scalars import MOST_CHARACTERS

NAMES = ("order", "order-next-match")  # of the files that open on the next entry, and on the next match
SEALING_SCRIPT = "order-crypto.js"


def league_pages(site: Site) -> Iterator[Page]:
    all_occasions = Occasions(site.history)
    for club in site.current.state.clubs.values():
        ahead = all_occasions.ahead(club.id)
        tabs = dict(zip(NAMES, with_own_address(ahead), strict=False))
        for name in tabs or NAMES[:1]:
            values = partial(_values, site, club, ahead, tabs, name)
            yield site.page(addresses.club(club.id, f"{name}.html"), "order.html", values)
        for name, occasion in tabs.items():
            later = ahead[ahead.index(occasion) + 1 :]
            yield Page(addresses.club(club.id, f"{name}.xlsx"), partial(_workbook, site, occasion, later))


def form_for_the_gm(site: Site, club: Club, root: str) -> str:
    """Renders the form for filling in somebody else's order: it has no coach, no drafts and no sealing."""
    ahead = Occasions(site.history).ahead(club.id)
    tabs = dict(zip(NAMES, with_own_address(ahead), strict=False))
    values = {**_values(site, club, ahead, tabs, NAMES[0]), "root": root, "has_coach": False}
    if isinstance(data := values.get("data"), dict):
        data |= {"keeps_drafts": False, "sealing": None}
    return str(site.page(addresses.club(club.id, "order.html"), "order.html", lambda: values).render())


def hints(site: Site) -> Iterator[Problem]:
    if site.history.current.proof.seals and SEALING_SCRIPT not in site.theme.static:
        message = _("The form cannot seal, since its script is not built; install SI-United again with pip.")
        yield Problem(message, "sealing.yaml", fatal=False)


def _values(site: Site, club: Club, ahead: list[Occasion], tabs: dict[str, Occasion], name: str) -> Values:
    occasion, keys = tabs.get(name), keys_of_all(ahead)
    values: dict[str, object] = {"club": club, "tabs": tabs, "name": name, "occasion": occasion}
    values |= {"occasions": ahead, "all_keys": keys, "has_coach": True}
    if occasion and keys:
        youth: dict[int, Player] = {}
        ever_fit: set[int] = set()
        for date in reversed(ahead):
            youth |= {player.number: player for player in date.youth}
            ever_fit |= {player.number for player in date.club.players if player.is_fit}
        values |= {
            "data": _data(site, occasion, ahead),
            "rules": occasion.rules,
            "dates_by_rules": [
                (rules, " ".join(date.id for date in dates))
                for rules, dates in groupby(ahead, key=lambda date: date.rules)
            ],
            "standing_is_public": site.league.disclosure == "full",
            "new_wages": ahead[0].new_wages,
            "longest_text": MOST_CHARACTERS,
            "squad_and_youth": [*ahead[0].squad, *youth.values()],
            "ever_fit": {*youth, *ever_fit},
        }
    return values


def _data(site: Site, occasion: Occasion, ahead: list[Occasion]) -> dict[str, object]:
    club = occasion.club.id
    data = form_data(occasion, site.league, ahead)
    data["last_played"] = last_played(site.history.current, club, site.words)
    data["outlook"] = site.prospects.of(club).data(seasons=1) if occasion.club.has_account else None
    data["sealing"] = form_sealing(site.history, club, [date.entry.id for date in ahead])
    if data["sealing"]:
        data["wording"] = script_words(site.language) | sealing_words(site.language)
    return data


def _workbook(site: Site, occasion: Occasion, later: list[Occasion]) -> bytes:
    from generator.site.order_workbook import order_workbook  # openpyxl is slow to import

    return order_workbook(occasion, site.words, later)
