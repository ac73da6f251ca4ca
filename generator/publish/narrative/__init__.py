"""A headline and a short report for every match, in the league's language."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby

from generator.files.cache import Memo
from generator.model.history import History
from generator.model.match import Match
from generator.publish.narrative.background import Situation, situations
from generator.publish.narrative.phrasing import Bank, Writer, phrase_bank
from generator.publish.narrative.report import Story, tell

__all__ = ["Story", "stories"]


def stories(
    history: History, season_index: int, memo: Memo | None = None, keys: Mapping[str, object] | None = None
) -> dict[tuple[str, str], Story]:
    """The season's reports as plain text, by entry and home club.

    No later entry changes one, so a `memo` may keep those of each entry under its key in `keys`.
    """
    bank, season_id = phrase_bank(history.league.language), history.seasons[season_index].id
    told: dict[tuple[str, str], Story] = {}
    for entry, matches in groupby(situations(history, season_index), lambda each: each[1].day.id):
        make = partial(_of_entry, bank, f"{season_id}/{entry}", matches)
        own = memo.get(("stories", keys[entry]), dict[str, Story], make) if memo and keys else make()
        told |= {(entry, home): story for home, story in own.items()}
    return told


def _of_entry(bank: Bank, key: str, matches: Iterable[tuple[Match, Situation]]) -> dict[str, Story]:
    used: set[str] = set()
    return {
        match.home.club: tell(
            match, situation, Writer(bank, f"{key}/{match.home.club}/{match.away.club}", used)
        )
        for match, situation in matches
    }
