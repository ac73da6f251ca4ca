"""Which keys of an order count in an entry, and which players it means."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import astuple, replace

from generator.engine.strength import is_youth_number
from generator.model.competition import Stage
from generator.model.events import Args, KeyPath, Lot, Notice
from generator.model.order import ALWAYS, MATCH, ORDER_KEYS, Order, with_players
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club, State

MATCH_KEYS = tuple(key for key, about in ORDER_KEYS.items() if about.counts_in == MATCH)
PLAN_KEYS = (*MATCH_KEYS, "standing")
EMPTY = Order()
DEFAULTS = astuple(EMPTY)

UNKNOWN = "?"  # in front of a reference that fits nobody


# Which keys count


def keys_for(stage: Stage, rules: Rules | None = None) -> tuple[str, ...]:
    """Gives the keys that count in such an entry, less those that `rules` switch off."""

    on_matchday = ("match", "competitive") if stage.training else ("match",)
    phases = (stage.competition,) if stage.form == "break" else on_matchday
    return tuple(key for key in _keys_in(*phases) if rules is None or _is_on(key, rules))


def switched_on(order: Order, rules: Rules) -> Order:
    """Gives the order without the keys for parts of the rules that this league does not use."""
    return replace(order, **{key: getattr(EMPTY, key) for key in ORDER_KEYS if not _is_on(key, rules)})


def without_plan(order: Order) -> Order:
    """Gives the order without its lineup, and without all that only a match uses."""
    return replace(order, **{key: getattr(EMPTY, key) for key in PLAN_KEYS})


def given_keys(order: Order) -> list[str]:
    """Gives the keys that differ from an empty order's."""
    return [
        key
        for key, value, default in zip(ORDER_KEYS, astuple(order), DEFAULTS, strict=True)
        if value != default
    ]


def idle_keys(order: Order, club: str, stage: Stage, rules: Rules) -> list[Notice]:
    """Gives a notice for each key that will have no effect."""
    notices, counting = [], keys_for(stage)
    for key in given_keys(order):
        if key not in counting:
            code = "key-out-of-season"
        elif not _is_on(key, rules):
            code = "key-switched-off"
        elif key in PLAN_KEYS and order.lineup is None:
            code = "key-without-lineup"
        else:
            continue
        notices.append(Notice(code, ORDER_KEYS[key].section, club=club, path=(key,), args={"key": key}))
    return notices


@cache
def _keys_in(*phases: str) -> tuple[str, ...]:
    """Gives the keys that count in any of these phases. Those that always count come last."""
    counting = (key for key, about in ORDER_KEYS.items() if set(phases) & set(about.counts_in))
    return tuple(sorted(counting, key=lambda key: ORDER_KEYS[key].counts_in == ALWAYS))


def _is_on(key: str, rules: Rules) -> bool:
    return not ORDER_KEYS[key].needs or bool(getattr(rules, ORDER_KEYS[key].needs).enabled)


# Which players are meant. The rest of the engine sees only lifelong ids.


def resolve_order(
    order: Order, club: Club, state: State, lots: Sequence[Lot] = ()
) -> tuple[Order, list[Notice]]:
    """Gives the order with ids, and a fatal notice for each name that fits several players."""
    faults: list[Notice] = []
    by_number = {str(player.number): player.id for player in club.players}
    keys_seen: set[tuple[KeyPath, str]] = set()

    def resolve(ref: str, path: KeyPath) -> str:
        partner = partner_at(order, path)
        owner = club if partner is None else state.clubs.get(partner, Club(partner, partner))
        if path[0] == "bids":  # among the lots, a number is the lot's and not the shirt's
            player = among(ref, [replace(lot.player, number=lot.number) for lot in lots], path)
        elif owner is club and ref in by_number and isinstance(path[-1], int):
            return by_number[ref]
        else:
            player = str(int(ref)) if is_youth_number(ref, state.rules) else among(ref, owner.players, path)
        if isinstance(path[-1], str):  # the key of a mapping
            if (path[:-1], player) in keys_seen:
                args: Args = {"player": label(player, owner)}
                faults.append(
                    Notice("player-key-twice", "III.1", club=club.id, path=path, args=args, fatal=True)
                )
            keys_seen.add((path[:-1], player))
        return player

    def among(ref: str, players: Sequence[Player], path: KeyPath) -> str:
        found = candidates(ref, players)
        if len(found) > 1:
            faults.append(ambiguity(ref, found, club.id, path))
        return found[0].id if len(found) == 1 else UNKNOWN + ref

    return with_players(order, resolve), faults


def partner_at(order: Order, path: KeyPath) -> str | None:
    """Gives the deal's partner, if the reference at this place means one of that club's players."""
    return order.deals[int(path[1])].partner if path[0] == "deals" and path[2] != "give" else None


def candidates(ref: str, players: Sequence[Player]) -> list[Player]:
    """Gives the players whom a number, id, name or surname fits. Letter case does not count; accents do."""
    if ref.isdecimal():
        number = int(ref)
        return [player for player in players if player.number == number]
    lower = ref.lower()
    return (
        [player for player in players if ref == player.id]
        or [player for player in players if ref == player.name]
        or [player for player in players if player.name.lower() == lower]
        or [player for player in players if player.name.lower().endswith(" " + lower)]
    )


def label(ref: str, club: Club) -> str:
    """Names a resolved reference for a notice, also if the player has left the club."""
    if player := club.player(ref):
        return player.label
    ref = ref.lstrip(UNKNOWN)
    # One whose correction was taken back never was in the squad, but his id was made from his name.
    added = ref.partition("-c-")[2] if ref[:1].isdigit() else ""
    return club.former.get(ref) or added.replace("-", " ").title() or ref


def bound_order(resolved: Order) -> Order:
    """Gives the order as it is stored, so that it goes on meaning these players.

    What fitted nobody is as it was typed.
    """
    return with_players(resolved, lambda ref, _path: ref.removeprefix(UNKNOWN))


def named_ids(order: Order) -> set[str]:
    """Gives every reference to a player or lot."""
    named: set[str] = set()

    def note(ref: str, _path: KeyPath) -> str:
        named.add(ref)
        return ref

    with_players(order, note)
    return named


def ambiguity(ref: str, found: Sequence[Player], club: str | None, path: KeyPath) -> Notice:
    """Gives the fatal notice for a reference that fits several players."""
    options = ", ".join(player.label for player in found)
    return Notice(
        "ambiguous-player",
        "III.1",
        club=club,
        path=path,
        args={"player": ref, "options": options},
        fatal=True,
    )
