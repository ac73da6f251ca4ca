"""The books of a league at one moment of the replay."""

from msgspec import Struct
from msgspec.structs import replace

from generator.model.events import Event
from generator.model.league import REVISION, ClubFile, Correction, names_the_computer
from generator.model.order import Order
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.units import Line


class Club(Struct, frozen=True):
    id: str
    name: str
    manager: str | None = None
    colours: tuple[str, ...] = ()
    amateur: bool = False
    players: tuple[Player, ...] = ()
    # False for a club that moved in with results alone: its squad, TP and money are unknown.
    has_books: bool = True
    balance: int = 0
    training_points: int = 0
    wages_paid: int = 0  # before the league moved in; deducted from the next wages
    paid_winter: bool = False  # the winter's wages, this season
    has_played: bool = False  # this season (III.4)
    training_plan: tuple[str, ...] = ()  # III.4: ids; as public as the order that filed it
    # Secret: never publish these two.
    standing_order: Order | None = None
    last_starters: dict[Line, tuple[str, ...]] | None = None
    former: dict[str, str] = {}  # the names of the players who have left, by id
    crest: str | None = None
    withdrawn: bool = False  # from this season
    may_build: bool = False  # VI: it was dealt its squad and has played no preseason; see `building.enabled`

    @property
    def has_account(self) -> bool:
        """V: amateurs have no account, training or ageing."""
        return self.has_books and not self.amateur

    @property
    def is_computer(self) -> bool:
        return names_the_computer(self.manager)

    def player(self, player_id: str) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def restyled(self, given: Correction | ClubFile) -> "Club":
        """Gives the club with the name, colours and crest that are given."""
        name, colours = given.name or self.name, given.colours or self.colours
        return replace(self, name=name, colours=colours, crest=given.crest or self.crest)

    def with_player(self, player: Player) -> "Club":
        """Gives the club with this player in place of his older record."""
        return replace(self, players=tuple([player if old.id == player.id else old for old in self.players]))


class State(Struct, frozen=True):
    rules: Rules = Rules()
    clubs: dict[str, Club] = {}  # in order of id
    released: tuple[Player, ...] = ()  # without a club, waiting for an auction
    offered: tuple[str, ...] = ()  # ids, for the auction of the next entry
    ranks: dict[str, int] = {}  # in the latest table, which may be last season's
    events: tuple[Event, ...] = ()  # of the entry being played
    revision: int = REVISION  # of the engine, under which that entry is played

    def with_club(self, club: Club, *events: Event) -> "State":
        """Gives the state with this club in place of its older record, and with these events added."""
        return replace(self, clubs={**self.clubs, club.id: club}, events=self.events + events)

    def with_events(self, *events: Event) -> "State":
        return replace(self, events=self.events + events) if events else self

    def league_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if not club.amateur]

    def clubs_with_accounts(self) -> list[Club]:
        return [club for club in self.clubs.values() if club.has_account]

    def owner(self, player_id: str) -> Club | None:
        return next((club for club in self.clubs.values() if club.player(player_id)), None)
