"""What a manager sends for one calendar entry. docs/orders.md explains each key."""

from msgspec import Struct

from generator.model.units import Count, Line, Money, PlayerRef, Slug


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


class Order(Struct, frozen=True, omit_defaults=True):
    # For a match.
    lineup: dict[Line, tuple[PlayerRef, ...]] | None = None
    effort: int = 0
    effort_points: dict[Line, int] = {}
    home_points: dict[Line, int] = {}
    penalties: tuple[PlayerRef, ...] = ()
    bench: tuple[PlayerRef, ...] = ()
    standing: bool = False
    # For a matchday, winter and summer.
    training: tuple[PlayerRef, ...] = ()
    learn: dict[PlayerRef, Line] = {}
    # For any entry.
    names: dict[PlayerRef, str] = {}
    # For the entry before an auction.
    offer: tuple[PlayerRef, ...] = ()
    # For summer.
    contracts: dict[PlayerRef, int] = {}
    release: tuple[PlayerRef, ...] = ()
    # For preseason and winter.
    deals: tuple[Deal, ...] = ()
    bids: tuple[Bid, ...] = ()
    max_spend: Money | None = None
    max_players: Count | None = None
    # For preseason.
    talents: tuple[TalentWish, ...] = ()
    numbers: dict[PlayerRef, int] = {}
    bribe: Money = 0  # understood so that III.2 can refuse one bribe for all talents
