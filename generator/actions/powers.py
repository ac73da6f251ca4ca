"""The GM's actions in the order of the menu. They go by name, so that a command loads only its own."""

from importlib import import_module

from generator.actions.action import Action
from generator.model.message import _

# Under each heading, from an action's name to its module here.
HEADINGS = (
    (
        _("Calendar"),
        {
            "dates": "calendar",
            "pairings": "calendar",
            "add-friendly": "calendar",
            "add-break": "calendar",
            "move-entry": "calendar",
            "remove-entry": "calendar",
        },
    ),
    (
        _("Clubs and managers"),
        {
            "manager": "clubs",
            "waiting-list": "clubs",
            "accept-key": "league",
            "rename-club": "clubs",
            "colours": "clubs",
            "crest": "clubs",
            "withdraw": "clubs",
            "strike": "statements",
        },
    ),
    (
        _("Cup"),
        {
            "cup-field": "cup",
            "cup-prize": "cup",
            "amateur": "cup",
            "amateur-squad": "cup",
        },
    ),
    (
        _("Tournaments and divisions"),
        {
            "add-tournament": "tournaments",
            "change-tournament": "tournaments",
            "remove-tournament": "tournaments",
            "divisions": "divisions",
            "playoff": "divisions",
            "tie-break": "divisions",
        },
    ),
    (
        _("Matches"),
        {
            "award": "matches",
            "double-forfeit": "matches",
            "postpone": "matches",
            "cancel": "matches",
        },
    ),
    (
        _("Money and points"),
        {
            "money": "bookings",
            "book": "bookings",
            "tp": "bookings",
            "points": "bookings",
            "goals": "bookings",
            "veto": "bookings",
        },
    ),
    (
        _("Players"),
        {
            "add-player": "players",
            "move-player": "players",
            "retire-player": "players",
            "set-player": "players",
            "lot": "players",
        },
    ),
    (
        _("Rules and league"),
        {
            "setting": "settings",
            "steep-values": "settings",
            "table": "settings",
            "ability": "settings",
            "revoke": "revocation",
            "league": "league",
            "base-url": "league",
            "sealing": "league",
        },
    ),
)
MODULES = {name: module for _heading, modules in HEADINGS for name, module in modules.items()}


def action_named(name: str) -> Action:
    module = import_module(f"generator.actions.{MODULES[name]}")
    actions = (member for member in vars(module).values() if isinstance(member, Action))
    return next(action for action in actions if action.name == name)
