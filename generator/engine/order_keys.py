"""Which keys of an order count in which kind of entry."""

from generator.model.events import Notice
from generator.model.league import Kind
from generator.model.order import Order

MATCH_KEYS = ("lineup", "effort", "effort_points", "home_points", "penalties", "bench")
TRAINING_KEYS = ("training", "learn")
MARKET_KEYS = ("deals", "bids", "max_spend", "max_players")
ALWAYS = ("names", "offer")
KEYS_BY_KIND: dict[Kind, tuple[str, ...]] = {
    "league": (*MATCH_KEYS, "standing", *TRAINING_KEYS, *ALWAYS),
    "cup": (*MATCH_KEYS, "standing", *TRAINING_KEYS, *ALWAYS),
    "friendly": (*MATCH_KEYS, *ALWAYS),  # I.5.2: it leaves no trace
    "preseason": (*MARKET_KEYS, "talents", "bribe", "numbers", *ALWAYS),
    "winter": (*TRAINING_KEYS, *MARKET_KEYS, *ALWAYS),
    "summer": (*TRAINING_KEYS, "contracts", "release", *ALWAYS),
}
SECTIONS = {
    **dict.fromkeys((*MATCH_KEYS, "standing"), "IV.1"),
    **dict.fromkeys(TRAINING_KEYS, "III.4"),
    "talents": "III.2",
    "bribe": "III.2",
    "numbers": "III.1",
}
EMPTY = Order()


def given_keys(order: Order) -> list[str]:
    return [key for key in Order.__struct_fields__ if getattr(order, key) != getattr(EMPTY, key)]


def idle_keys(order: Order, club: str, kind: Kind) -> list[Notice]:
    """A notice for each key that will have no effect."""
    given = given_keys(order)
    notices = [
        Notice("key-out-of-season", SECTIONS.get(key, "V"), club, (key,), {"key": key})
        for key in given
        if key not in KEYS_BY_KIND[kind]
    ]
    if order.lineup is None and "lineup" in KEYS_BY_KIND[kind]:
        needing = [key for key in given if key in MATCH_KEYS or key == "standing"]
        notices += [Notice("key-without-lineup", "IV.1", club, (key,), {"key": key}) for key in needing]
    return notices
