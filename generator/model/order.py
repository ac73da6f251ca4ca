"""What a manager sends for one calendar entry. docs/reference/orders.md explains each key."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from generator.model.message import _
from generator.model.units import Count, Line, Money, OrderKey, Phase, PlayerRef, Slug, Statement, described

MATCH: tuple[Phase, ...] = ("match",)
TRAINING: tuple[Phase, ...] = ("competitive", "winter", "summer")
MARKET: tuple[Phase, ...] = ("preseason", "winter")
PRESEASON: tuple[Phase, ...] = ("preseason",)
SUMMER: tuple[Phase, ...] = ("summer",)
ALWAYS = MATCH + MARKET + SUMMER


class Bid(Struct, frozen=True, omit_defaults=True):
    lot: PlayerRef  # the lot's number or the player's name
    amount: Money
    contract: int | None = None
    number: int | None = None


class Deal(Struct, frozen=True, omit_defaults=True, rename={"partner": "with"}):
    partner: Slug
    give: tuple[PlayerRef, ...] = ()
    take: tuple[PlayerRef, ...] = ()
    pay: Money = 0
    receive: Money = 0
    numbers: dict[PlayerRef, int] = {}  # for those taken, should their own be in use


class TalentWish(Struct, frozen=True, omit_defaults=True):
    name: str | None = None
    bribe: Money = 0
    wishes: tuple[Line, ...] = ()
    number: int | None = None


class BuiltPlayer(Struct, frozen=True):
    name: str
    position: Line
    strength: Count


class Order(Struct, frozen=True, omit_defaults=True):
    lineup: Annotated[
        dict[Line, tuple[PlayerRef, ...]] | None,
        OrderKey(_("Lineup"), "IV.1", MATCH, "until-rolled", "lines"),
    ] = None
    effort: Annotated[int, OrderKey(_("Effort"), "IV.1", MATCH, "until-rolled")] = 0
    effort_points: Annotated[
        dict[Line, int], OrderKey(_("Effort points"), "IV.1", MATCH, "until-rolled")
    ] = {}
    home_points: Annotated[dict[Line, int], OrderKey(_("Home points"), "IV.1", MATCH, "until-rolled")] = {}
    penalties: Annotated[
        tuple[PlayerRef, ...], OrderKey(_("Penalty takers"), "IV.1", MATCH, "until-rolled", "list")
    ] = ()
    bench: Annotated[tuple[PlayerRef, ...], OrderKey(_("Bench"), "IV.1", MATCH, "until-rolled", "list")] = ()
    standing: Annotated[bool, OrderKey(_("Standing order"), "IV.1", ("competitive",), "always")] = False
    training: Annotated[
        tuple[PlayerRef, ...], OrderKey(_("Training"), "III.4", TRAINING, "until-played", "list")
    ] = ()
    learn: Annotated[
        dict[PlayerRef, Line], OrderKey(_("Learn a position"), "III.4", TRAINING, "until-played", "keys")
    ] = {}
    names: Annotated[dict[PlayerRef, str], OrderKey(_("Names"), "III.1", ALWAYS, "until-played", "keys")] = {}
    offer: Annotated[
        tuple[PlayerRef, ...], OrderKey(_("Offer at auction"), "V", ALWAYS, "until-played", "list")
    ] = ()
    contracts: Annotated[
        dict[PlayerRef, int], OrderKey(_("Contracts"), "V", SUMMER, "until-played", "keys", "contracts")
    ] = {}
    release: Annotated[
        tuple[PlayerRef, ...], OrderKey(_("Release"), "V", SUMMER, "until-played", "list", "contracts")
    ] = ()
    deals: Annotated[
        tuple[Deal, ...], OrderKey(_("Direct deals"), "V", MARKET, "until-played", "deals", "deals")
    ] = ()
    bids: Annotated[tuple[Bid, ...], OrderKey(_("Bids"), "V", MARKET, "until-played", "lots")] = ()
    max_spend: Annotated[Money | None, OrderKey(_("Spending cap"), "V", MARKET, "until-played")] = None
    max_players: Annotated[Count | None, OrderKey(_("Player cap"), "V", MARKET, "until-played")] = None
    talents: Annotated[
        tuple[TalentWish, ...], OrderKey(_("Talents"), "III.2", PRESEASON, "until-played")
    ] = ()
    numbers: Annotated[
        dict[PlayerRef, int], OrderKey(_("Shirt numbers"), "III.1", PRESEASON, "until-played", "keys")
    ] = {}
    # Understood so that III.2 can refuse one bribe for all talents.
    bribe: Annotated[Money, OrderKey(_("Bribe"), "III.2", PRESEASON, "until-played")] = 0
    end_standing: Annotated[
        bool, OrderKey(_("End the standing order"), "IV.1", ("competitive", "winter"), "always")
    ] = False
    squad: Annotated[
        tuple[BuiltPlayer, ...], OrderKey(_("Built squad"), "V", PRESEASON, "until-played", needs="building")
    ] = ()
    training_plan: Annotated[
        tuple[PlayerRef, ...], OrderKey(_("Training plan"), "III.4", ALWAYS, "until-played", "list")
    ] = ()
    end_training_plan: Annotated[
        bool, OrderKey(_("End the training plan"), "III.4", ALWAYS, "until-played")
    ] = False
    # It decides nothing, so no digest holds it.
    statement: Annotated[Statement, OrderKey(_("Statement"), "I.2", ALWAYS, "until-played")] = ""


ORDER_KEYS = {key: described(Order, key, OrderKey) for key in Order.__struct_fields__}
Change = Callable[[str, tuple[str | int, ...]], str]


def with_players(order: Order, change: Change) -> Order:
    """Gives the order with `change(reference, path)` in the place of each player and lot that it names."""
    values = {
        key: _with_players(value, about.players, (key,), change)
        for key, about in ORDER_KEYS.items()
        if about.players and (value := getattr(order, key))
    }
    return replace(order, **values)


def _with_players(value: Any, held_as: str, path: tuple[str | int, ...], change: Change) -> Any:
    """Changes the references in one value, by the way in which it holds them (`OrderKey.players`)."""
    if held_as == "list":
        return tuple([change(ref, (*path, index)) for index, ref in enumerate(value)])
    if held_as == "keys":
        return {change(ref, (*path, ref)): wish for ref, wish in value.items()}
    if held_as == "lines":
        return {
            line: _with_players(refs, "list", (*path, line), change) for line, refs in value.items() if refs
        }
    if held_as == "lots":
        return tuple(replace(bid, lot=change(bid.lot, (*path, index))) for index, bid in enumerate(value))
    deals = []
    for index, deal in enumerate(value):
        give = _with_players(deal.give, "list", (*path, index, "give"), change)
        take = _with_players(deal.take, "list", (*path, index, "take"), change)
        numbers = _with_players(deal.numbers, "keys", (*path, index, "numbers"), change)
        deals.append(replace(deal, give=give, take=take, numbers=numbers))
    return tuple(deals)
