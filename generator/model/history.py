"""What a replay yields. It holds no order or seed of an unplayed entry."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from generator.model.events import Event, Lot, Notice
from generator.model.league import CalendarEntry, Kind, LeagueFile, Postponement, SeasonFile, kind_of
from generator.model.lock import SeasonProof
from generator.model.match import Die, Match
from generator.model.order import Order
from generator.model.player import Who
from generator.model.rules import Rules
from generator.model.state import State

Criterion = Literal["points", "difference", "goals", "head-to-head", "fair-play", "lot"]


class Row(Struct, frozen=True, array_like=True, gc=False):
    """A line of the table (I.5.1)."""

    club: str
    rank: int = 0
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    points: int = 0  # with the GM's corrections
    yellow: int = 0
    red: int = 0
    # What puts it behind the row above; None for the first row and for a shared rank.
    behind_on: Criterion | None = None

    @property
    def difference(self) -> int:
        return self.goals_for - self.goals_against


class Absence(Struct, frozen=True, array_like=True, gc=False):
    club: str
    who: Who
    injured: int
    banned: int


class Fixtures(Struct, frozen=True):
    """Who meets in an entry, with postponed matches moved to their new date."""

    pairings: tuple[tuple[str, str], ...] = ()
    byes: tuple[str, ...] = ()  # cup only
    postponed: tuple[Postponement, ...] = ()  # away from this entry
    # For a drawn cup round: the entry whose seed drew it, or "season".
    drawn_by: str | None = None
    dice: tuple[Die, ...] = ()


class Played(Struct, frozen=True):
    """One calendar entry after its replay."""

    id: str
    seed: str | None  # None if nothing was rolled
    revision: int
    rules: Rules  # those under which it was played
    fixtures: Fixtures
    orders: dict[str, Order]  # as sent, before repair, players by id
    matches: tuple[Match, ...]
    events: tuple[Event, ...]
    dice: tuple[Die, ...]  # a break's; a match keeps its own
    table: tuple[Row, ...]  # afterwards
    absences: tuple[Absence, ...]  # afterwards
    # Up to `squads_as_of`: it counts for tables and statistics only.
    before_books: bool = False

    @property
    def kind(self) -> Kind:
        return kind_of(self.id)


class Upcoming(Struct, frozen=True):
    """The next entry, as managers need it for their orders."""

    id: str
    state: State  # after its corrections, which are in `state.events`
    fixtures: Fixtures
    lots: tuple[Lot, ...]
    takes_offers: bool  # an auction follows it
    faults: tuple[Notice, ...] = ()  # what must be settled before it can be played


class SeasonHistory(Struct, frozen=True):
    id: str
    file: SeasonFile
    calendar: tuple[CalendarEntry, ...]
    opening: State  # its events hold the opening balances, and the players of clubs that left
    played: tuple[Played, ...]  # the first entries of the calendar
    state: State  # after the last of them
    table: tuple[Row, ...]
    fixtures: dict[str, Fixtures]  # by entry; a cup round is missing until it is drawn
    upcoming: Upcoming | None  # None once all is played
    league_finished: bool
    cup_winner: str | None
    proof: SeasonProof = SeasonProof()  # the engine leaves it empty; opening a league fills it in
    earlier_tables: dict[str, tuple[Row, ...]] = {}  # the handover's `tables`

    def entry(self, entry_id: str) -> CalendarEntry:
        return next(entry for entry in self.calendar if entry.id == entry_id)


class Handover(Struct, frozen=True):
    """All that a finished season passes to the next."""

    season: str
    state: State
    last_entry: str | None
    last_seed: str | None
    # Final tables by season, back to the last season that had a seed. The next record with one binds them.
    tables: dict[str, tuple[Row, ...]] = {}


class History(Struct, frozen=True):
    league: LeagueFile
    seasons: Sequence[SeasonHistory]  # a finished one may be unpacked only when it is looked at
    # Each played entry's record digest, by "season/entry", in order.
    digests: dict[str, str] = {}

    @property
    def current(self) -> SeasonHistory:
        return self.seasons[-1]
