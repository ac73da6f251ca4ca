"""Which actions to offer the GM: for the moment, and for a match, a club or a player.

All of it follows from the catalogue. An action that would refuse at its first question is not on offer.
"""

from collections.abc import Mapping
from typing import NamedTuple

from generator.actions.action import Action, Subject
from generator.actions.catalogue import ALL_ACTIONS
from generator.actions.form import fill
from generator.league import League
from generator.model.message import LeagueError, Message, _

UNUSED = _("this league does not use that so far")


class Offers(NamedTuple):
    """By the actions' names, each with its reason. All others are neither."""

    fitting: dict[str, Message]
    folded: dict[str, Message]  # impossible now, or not used in this league


def offers_now(league: League) -> Offers:
    offers = Offers({}, {})
    for name, action in ALL_ACTIONS.items():
        try:
            fill(action, league, {})
        except LeagueError as error:
            offers.folded[name] = error.problems[0].message
            continue
        if not action.is_used(league):
            offers.folded[name] = UNUSED
        elif reason := action.fits(league):
            offers.fitting[name] = reason
    return offers


def offers_for(league: League, subject: Subject, answers: Mapping[str, str]) -> list[Action]:
    """Gives the actions on that kind of subject that take these first answers, which name it."""
    typed = {name: [answer] for name, answer in answers.items()}
    offered = []
    for action in ALL_ACTIONS.values():
        if action.subject != subject or not action.is_used(league):
            continue
        try:
            fields = fill(action, league, typed).fields
        except LeagueError:
            continue
        if not any(field.error or field.waits for field in fields if field.parameter.name in answers):
            offered.append(action)
    return offered
