"""Every change to a league: the operations, and the GM's actions in the order of the menu.

The commands, the menu's items and the desk's forms and buttons take their words from these.
"""

from generator.actions import (
    bookings,
    calendar,
    clubs,
    cup,
    divisions,
    imports,
    league,
    lock,
    matches,
    new_league,
    next_season,
    orders,
    play,
    players,
    publish,
    revocation,
    settings,
    statements,
    sync,
    texts,
    tournaments,
    undo,
    upgrade,
)
from generator.actions.operation import Operation
from generator.model.message import _

OPERATIONS: tuple[type[Operation], ...] = (
    orders.AddingOrders,
    orders.TyingSender,
    orders.RemovingOrder,
    orders.ClosingCases,
    lock.Locking,
    lock.Withdrawing,
    lock.Revealing,
    play.Playing,
    play.Autoplaying,
    undo.Undoing,
    publish.Connecting,
    publish.Publishing,
    sync.Syncing,
    imports.Importing,
    new_league.Founding,
    next_season.OpeningSeason,
    upgrade.Upgrading,
    texts.SavingText,
    texts.AddingPictures,
    texts.Deleting,
)

GROUPS = (
    (
        _("Calendar"),
        (
            calendar.DATES,
            calendar.PAIRINGS,
            calendar.ADD_FRIENDLY,
            calendar.ADD_BREAK,
            calendar.MOVE,
            calendar.REMOVE,
        ),
    ),
    (
        _("Clubs and managers"),
        (
            clubs.MANAGER,
            clubs.WAITING_LIST,
            league.ACCEPT_KEY,
            clubs.RENAME,
            clubs.COLOURS,
            clubs.CREST,
            clubs.WITHDRAW,
            statements.STRIKE,
        ),
    ),
    (_("Cup"), (cup.FIELD, cup.PRIZE, cup.AMATEUR, cup.AMATEUR_SQUAD)),
    (
        _("Tournaments and divisions"),
        (
            tournaments.ADD,
            tournaments.CHANGE,
            tournaments.REMOVE,
            divisions.DIVISIONS,
            divisions.PLAYOFF_ACTION,
        ),
    ),
    (_("Matches"), (matches.AWARD, matches.FORFEIT, matches.POSTPONE, matches.CANCEL)),
    (
        _("Money and points"),
        (bookings.MONEY, bookings.BOOK, bookings.TP, bookings.POINTS, bookings.GOALS, bookings.VETO),
    ),
    (
        _("Players"),
        (
            players.ADD,
            players.MOVE,
            players.RETIRE,
            players.SET,
            players.LOT,
        ),
    ),
    (
        _("Rules and league"),
        (
            settings.SETTING,
            settings.TABLE,
            settings.ABILITY,
            revocation.REVOKE,
            league.KEYS,
            league.BASE_URL,
            league.SEALING,
        ),
    ),
)
ACTIONS = {action.name: action for _heading, actions in GROUPS for action in actions}
# In the menu and at the desk, the next season is asked for like an action.
ALL_ACTIONS = ACTIONS | {next_season.NEXT_SEASON.name: next_season.NEXT_SEASON}
