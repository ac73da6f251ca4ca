"""The club or player that a typed name means."""

import re
from collections.abc import Iterable, Mapping, Sequence
from unicodedata import normalize

from generator.engine.orders import ambiguity, candidates
from generator.i18n.notices import notice_message
from generator.model.message import Message, _
from generator.model.player import Player
from generator.model.state import Club
from generator.storage import scalars
from generator.storage.scalars import BadValueError, folded, shortened, suggestion

PLAIN_MARKS = str.maketrans("’‘‚´`“”„–—", "'''''\"\"\"--")


def named_club(typed: str, clubs: Mapping[str, Club]) -> str:
    """Finds a club by its id, its name, or words that only its name has, and gives its id."""
    wanted = _words(typed)
    found = (
        [club for club in clubs.values() if club.id == typed.strip().lower()]
        or [club for club in clubs.values() if wanted in (_words(club.name), _words(club.id))]
        or [club for club in clubs.values() if wanted.strip() and wanted in _words(club.name)]
    )
    if len(found) == 1:
        return found[0].id
    if found:
        options = ", ".join(club.id for club in found)
        raise BadValueError(
            _("“{club}” fits several clubs: {options}", club=shortened(typed), options=options)
        )
    hint = suggestion(typed, [*clubs, *(club.name for club in clubs.values())])
    raise BadValueError(_("there is no club “{club}”{hint}", club=shortened(typed), hint=hint))


def unknown_club(club: str, clubs: Iterable[str]) -> Message:
    """Says that none of the clubs has this id."""
    return _("there is no club “{club}”{hint}", club=club, hint=suggestion(club, sorted(clubs)))


def one_player(typed: str, squad: Sequence[Player]) -> Player:
    """Finds a player by his shirt number, name or id."""
    reference = scalars.player(typed)
    found = candidates(reference, squad)
    if len(found) > 1:
        raise BadValueError(notice_message(ambiguity(reference, found, None, ())))
    if not found:
        hint = suggestion(reference, (player.name for player in squad))
        raise BadValueError(_("“{value}” is not on offer here{hint}", value=reference, hint=hint))
    return found[0]


def name_form(name: str) -> str:
    """Gives the form in which an import compares names: without letter case and the shape of quotes.

    It is stricter than `named_club`, since a name that it does not know founds a club. Every accent counts.
    """
    return normalize("NFC", name).lower().translate(PLAIN_MARKS)


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", folded(text))) + " "


def name_key(name: str) -> str:
    """Gives the form in which a forum compares names. An accent counts, since it makes another member."""
    return " ".join(name.split()).casefold()
