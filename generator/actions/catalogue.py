"""Every change to a league: the operations, and the GM's actions in the order of the menu.

The commands, the menu's items and the desk's forms and buttons take their words from these.
"""

from generator.actions import (
    imports,
    lock,
    new_league,
    next_season,
    orders,
    play,
    publish,
    sync,
    texts,
    undo,
    upgrade,
)
from generator.actions.operation import Operation
from generator.actions.powers import HEADINGS, action_named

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

GROUPS = tuple((heading, tuple(map(action_named, names))) for heading, names in HEADINGS)
ACTIONS = {action.name: action for _heading, actions in GROUPS for action in actions}
# In the menu and at the desk, the next season is asked for like an action.
ALL_ACTIONS = ACTIONS | {next_season.NEXT_SEASON.name: next_season.NEXT_SEASON}
