"""What a replay yields: tables, brackets and played entries.

It holds no order or seed of an unplayed entry.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from generator.model.competition import STAGES, Kind, Stage, kind_of
from generator.model.events import Corrected, Event, Lot, Notice
from generator.model.league import CalendarEntry, Cancellation, Entered, LeagueFile, Postponement, SeasonFile
from generator.model.lock import SeasonProof
from generator.model.match import Die, Match
from generator.model.order import Order
from generator.model.player import Who
from generator.model.rules import Rules
from generator.model.state import Club, State

# Where clubs leave, the play-off may decide over a club that is not in it.
TableZone = Literal["promotion", "playoff-up", "playoff-down", "playoff-decides", "relegation", "advance"]
Criterion = Literal["points", "difference", "goals", "head-to-head", "fair-play", "lot"]


# How each competition stands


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


class Table(Struct, frozen=True):
    """Of a division, or of one group."""

    competition: str
    group: str | None
    rows: tuple[Row, ...]
    zones: tuple[TableZone | None, ...] = ()  # one for each row
    finished: bool = False

    @property
    def clubs(self) -> list[str]:
        return [row.club for row in self.rows]

    def zone_of(self, club: str) -> TableZone | None:
        return dict(zip(self.clubs, self.zones, strict=False)).get(club)


class Tie(Struct, frozen=True):
    home: str
    away: str
    entry: str  # where it is played
    winner: str | None = None


class KnockoutRound(Struct, frozen=True):
    entry: str
    left: int  # the rounds after it: 0 for the final
    ties: tuple[Tie, ...] = ()  # none until it is drawn
    byes: tuple[str, ...] = ()


class Competition(Struct, frozen=True):
    id: str
    kind: Literal["league", "cup"]
    name: str | None
    level: int  # 1 for the top division, 0 for a tournament
    clubs: tuple[str, ...]
    entries: tuple[str, ...]
    tables: tuple[Table, ...] = ()
    rounds: tuple[KnockoutRound, ...] = ()
    winner: str | None = None
    finished: bool = False


class ClubMove(Struct, frozen=True):
    """Promotion or relegation, by the divisions' ids."""

    club: str
    source: str
    target: str


# Entries, seasons and the whole league


class Absence(Struct, frozen=True, array_like=True, gc=False):
    club: str
    who: Who
    injured: int
    banned: int
    red_ban: int = 0  # the part of `banned` that outlasts the summer


class Fixtures(Struct, frozen=True):
    """Who meets in an entry, with postponed matches moved to their new date."""

    pairings: tuple[tuple[str, str], ...] = ()
    byes: tuple[str, ...] = ()  # cup only
    postponed: tuple[Postponement, ...] = ()  # away from this entry
    # For a drawn cup round: the entry whose seed drew it, or "season".
    drawn_by: str | None = None
    dice: tuple[Die, ...] = ()
    cancelled: tuple[Cancellation, ...] = ()
    forfeits: tuple[Entered, ...] = ()  # those of the pairings that have a club which has withdrawn
    groups: dict[str, tuple[str, ...]] = {}  # on a tournament's first entry

    @property
    def planned(self) -> list[tuple[str, str]]:
        """Gives the pairings, and then those that were cancelled."""
        return [*self.pairings, *((match.home, match.away) for match in self.cancelled)]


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
    table: tuple[Row, ...]  # the top division's, afterwards
    absences: tuple[Absence, ...]  # afterwards
    # Up to `squads_as_of`: it counts for tables and statistics only.
    before_books: bool = False
    stage: Stage = STAGES["league"]
    tables: tuple[Table, ...] = ()  # afterwards, of every division and group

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
    stage: Stage = STAGES["league"]


class Announced(Struct, frozen=True):
    """What the GM has decided for an entry that is not played yet."""

    entry: str
    corrections: tuple[Corrected, ...]
    results: tuple[Match, ...]
    postponed: tuple[Postponement, ...]
    cancelled: tuple[Cancellation, ...]
    rules: Rules  # from then on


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
    competitions: tuple[Competition, ...] = ()  # the divisions from the top, then the tournaments
    moves: tuple[ClubMove, ...] = ()  # once the league and its play-off are over
    leaving: tuple[str, ...] = ()  # of the divisions' clubs, those known to miss the next season
    is_followed: bool = False  # by another season; opening a league sets it
    announced: tuple[Announced, ...] = ()
    before_summer: State | None = None  # as the summer break began, once it is played

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(table for competition in self.competitions for table in competition.tables)

    @property
    def divisions(self) -> tuple[Competition, ...]:
        return tuple(competition for competition in self.competitions if competition.kind == "league")

    def competition(self, competition_id: str) -> Competition:
        return next(competition for competition in self.competitions if competition.id == competition_id)

    def division_of(self, club: str) -> Competition | None:
        return next((division for division in self.divisions if club in division.clubs), None)

    def stage(self, entry_id: str) -> Stage:
        return self.file.stage(entry_id)

    def clubs_at(self, entry_id: str) -> dict[str, Club]:
        """Gives today's clubs with the names, colours and crests that they have in that entry."""
        shown = dict(self.opening.clubs)
        ids = [entry.id for entry in self.calendar]
        until = ids[: ids.index(entry_id) + 1]
        corrections = []
        for played in self.played[: len(until)]:
            corrections += [event for event in played.events if type(event) is Corrected]
        for coming in self.announced:
            if coming.entry in until:
                corrections += coming.corrections
        for event in corrections:
            if (club := event.correction.club) and club in shown:
                shown[club] = shown[club].restyled(event.correction)
        return {
            key: replace(self.state.clubs[key], name=then.name, colours=then.colours, crest=then.crest)
            for key, then in shown.items()
            if key in self.state.clubs
        }

    def club_at(self, club_id: str, entry_id: str) -> Club:
        return self.clubs_at(entry_id)[club_id]

    def club_name(self, club_id: str, entry_id: str) -> str:
        return self.club_at(club_id, entry_id).name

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
