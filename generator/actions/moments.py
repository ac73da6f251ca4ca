"""When an action fits the moment, and whether a league uses it at all.

A function for an action's `fits` gives the reason why it does so now, or None.
"""

from generator.engine.auction import AUCTION_KINDS
from generator.i18n.competitions import entry_title
from generator.league import League
from generator.model.competition import BREAKS
from generator.model.message import Message, _
from generator.model.rules import Rules
from generator.stats.decisions import open_pairings
from generator.stats.ledgers import latest_state

OFTEN = 2  # missed orders in a row


def _coming(league: League) -> Message:
    return _("Next: {entry}.", entry=entry_title(league.current, league.unplayed[0].id))


def before_matches(league: League) -> Message | None:
    return (
        _coming(league) if league.unplayed and open_pairings(league.current, league.unplayed[0].id) else None
    )


def before_an_auction(league: League) -> Message | None:
    return _coming(league) if league.unplayed and league.unplayed[0].kind in AUCTION_KINDS else None


def before_the_season(league: League) -> Message | None:
    return None if league.current.played else _("The season has not begun.")


def after_the_season(league: League) -> Message | None:
    return None if league.unplayed else _("Season {season} is over.", season=league.season.id)


def without_a_deadline(league: League) -> Message | None:
    return _("No deadline is set.") if league.unplayed and not league.unplayed[0].calendar.deadline else None


def without_pairings(league: League) -> Message | None:
    upcoming = league.current.upcoming
    return _("The next round is not drawn.") if upcoming and upcoming.faults else None


def without_a_manager(league: League) -> Message | None:
    clubs = latest_state(league.current).clubs
    if silent := [clubs[club].name for club, missed in league.missed.items() if missed.in_a_row >= OFTEN]:
        return _("Several orders in a row are missing from: {clubs}", clubs=", ".join(silent))
    if league.file.waiting_list and any(club.is_computer and not club.amateur for club in clubs.values()):
        return _("A club is vacant, and {name} is waiting for one.", name=league.file.waiting_list[0])
    return None


def with_own_accounts(league: League) -> Message | None:
    rules = rules_now(league)
    is_due = league.unplayed and league.unplayed[0].kind in BREAKS
    pays_nothing = not (rules.wages.enabled or rules.income.enabled)
    return _("You keep the accounts yourself.") if is_due and pays_nothing else None


def rules_now(league: League) -> Rules:
    return latest_state(league.current).rules


def has_divisions(league: League) -> bool:
    return len(league.current.divisions) > 1
