"""The files that the GM's decisions go into, and the correction that most of them write (I.3)."""

from collections.abc import Iterable

from generator.actions.plan import Plan, upcoming_of
from generator.league import League
from generator.model.league import (
    Correction,
)
from generator.orders.receipts import refuse_changes
from generator.storage.places import path_of
from generator.storage.yaml_editor import Document
from generator.storage.yaml_writer import to_plain


def correct(league: League, correction: Correction, entry_id: str | None = None) -> Plan:
    return correct_all(league, [correction], entry_id)


def correct_all(league: League, corrections: Iterable[Correction], entry_id: str | None = None) -> Plan:
    """Plans to write the corrections into that entry, or else into the next."""
    entry_id = entry_id or upcoming_of(league).id
    refuse_changes(league, entry_id)
    document = matchday_file(league, entry_id)
    for correction in corrections:
        document.insert(to_plain(correction), "corrections")
    return Plan(document.change(), entry_id)


def matchday_file(league: League, entry_id: str) -> Document:
    return Document(league.root, path_of("matchday", league.season.id, entry_id))


def calendar_file(league: League) -> Document:
    return Document(league.root, path_of("calendar", league.season.id))


def season_file(league: League) -> Document:
    return Document(league.root, path_of("season", league.season.id))
