"""A league as its files give it, before any replay. docs/reference/formats.md explains each key."""

from functools import reduce
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from generator.model.competition import (
    BUILT_IN,
    STAGES,
    Division,
    Kind,
    Stage,
    Tournament,
    competition_of,
    kind_of,
    number_of,
)
from generator.model.message import _
from generator.model.order import Order
from generator.model.rules import merged_changes
from generator.model.units import (
    DEFAULT_LANGUAGE,
    About,
    Colour,
    Count,
    Crest,
    EntryId,
    Language,
    Line,
    Link,
    Matches,
    Money,
    Notation,
    Pairing,
    PlayerField,
    PlayerRef,
    Positions,
    Positive,
    Range,
    RuleChanges,
    Score,
    Seed,
    Shift,
    SignedMoney,
    SignedTp,
    Slug,
    TournamentId,
    Tp,
    Unit,
    Url,
    When,
    Years,
    Zone,
    described,
    unit_of,
)

FORMAT = 1
REVISION = 3  # of the engine; a record names the one under which it replays
COMPUTER = "computer"  # the manager of a vacant club


def names_the_computer(manager: str | None) -> bool:
    """Tells whether a club with this manager is vacant. A file that was typed may have any letter case."""
    return (manager or "").lower() == COMPUTER


# league.yaml


class EarlierSeason(Struct, frozen=True, omit_defaults=True):
    """A season of which only the honours are known. A club is an id or any name."""

    season: Slug
    champion: str | None = None
    cup_winner: str | None = None
    title: str | None = None
    others: dict[str, str] = {}  # winners, by the name of their competition
    runner_up: str | None = None
    top_scorer: str | None = None
    goals: Count | None = None  # the top scorer's


class LeagueFile(Struct, frozen=True, omit_defaults=True):
    format: int
    title: Annotated[str, About(_("The league's name"), _("It heads every page and post."))]
    language: Annotated[Language, About(_("Language"), _("Of the site, the posts and all messages."))] = (
        DEFAULT_LANGUAGE
    )
    base_url: Annotated[Url | None, About(_("The site's address"), _("Posts and feeds link to it."))] = None
    theme: Annotated[
        Slug | None, About(_("Theme"), _("A folder under themes/ with the league's own look."))
    ] = None
    disclosure: Annotated[
        Literal["full", "results"],
        About(
            _("What is published"), _("full also shows lineups, orders and dice; results does not."), "IV.11"
        ),
    ] = "full"
    timezone: Annotated[Zone, About(_("Time zone"), _("Of the calendar's dates and deadlines."))] = (
        "Europe/Berlin"
    )
    waiting_list: Annotated[
        tuple[str, ...], About(_("Waiting list"), _("Those who wait for a club, in order."), "I.1")
    ] = ()
    gm: Annotated[str | None, About(_("The GM's name"), _("As the forum knows him."))] = None
    forum_url: Annotated[Link | None, About(_("The forum's address"), _("Where the league is played."))] = (
        None
    )
    how_to_apply: Annotated[
        str | None, About(_("How to apply"), _("What a newcomer should do to get a club."))
    ] = None
    post_length: Annotated[
        int,
        Range(500, 1_000_000),
        About(_("Longest forum post"), _("In characters; a longer one comes in parts.")),
    ] = 10_000  # vBulletin's default limit
    proposals: Annotated[
        bool, About(_("The form proposes orders"), _("If not, it shows the odds but has no button Improve."))
    ] = True
    earlier_seasons: tuple[EarlierSeason, ...] = ()


LEAGUE_KEYS = {
    key: described(LeagueFile, key, About)
    for key in LeagueFile.__struct_fields__
    if key not in ("format", "earlier_seasons")
}


# A club's file


class NewPlayer(Struct, frozen=True, omit_defaults=True):
    number: Annotated[int, PlayerField(_("Shirt number"), exported=True)]
    name: Annotated[str, PlayerField(_("Name"), exported=True)]
    positions: Annotated[Positions, PlayerField(_("Positions"), exported=True)]
    strength: Annotated[Count, PlayerField(_("Strength"), exported=True)]
    age: Annotated[Years, PlayerField(_("Age"), exported=True)]
    wage: Annotated[Money | None, PlayerField(_("Wage"), exported=True)] = None
    contract: Annotated[Count | None, Unit("seasons"), PlayerField(_("Contract"), exported=True)] = None
    injured: Annotated[Matches, PlayerField(_("Injury"), exported=True)] = 0
    banned: Annotated[Matches, PlayerField(_("Ban"), attribute="red_ban", exported=True)] = 0
    yellow_ban: Annotated[Matches, PlayerField(_("Ban for yellow cards"))] = 0
    yellow: Annotated[Count, PlayerField(_("Yellow cards"), exported=True)] = 0
    received: Annotated[Tp, PlayerField(_("TP received"))] = 0
    practice: Annotated[dict[Line, Count], PlayerField(_("Position practice"), secret=True)] = {}
    learnable: Annotated[tuple[Line, ...], PlayerField(_("Positions to learn"), secret=True)] = ()
    frozen: Annotated[bool, PlayerField(_("Frozen"), exported=True)] = False
    ceiling: Annotated[Count, PlayerField(_("Ceiling"), exported=True)] = 0
    abilities: Annotated[tuple[Slug, ...], PlayerField(_("Abilities"), exported=True)] = ()


def _player_field(key: str) -> PlayerField:
    field = described(NewPlayer, key, PlayerField)
    return replace(field, attribute=field.attribute or key, unit=unit_of(NewPlayer.__annotations__[key]))


PLAYER_FIELDS = {key: _player_field(key) for key in NewPlayer.__struct_fields__}


class ClubFile(Struct, frozen=True, omit_defaults=True):
    name: str
    manager: str | None = None
    colours: tuple[Colour, ...] = ()
    amateur: bool = False
    generated_names: bool = False  # its manager may replace each name once (III.1)
    balance: SignedMoney | None = None
    training_points: Tp = 0
    wages_paid: Money = 0
    players: tuple[NewPlayer, ...] = ()
    crest: Crest | None = None


class Books(Struct, frozen=True, omit_defaults=True):
    """The squad and accounts of a club that has none, as its file would give them."""

    players: tuple[NewPlayer, ...]
    balance: SignedMoney | None = None
    training_points: Tp = 0
    wages_paid: Money = 0


class PlayerFields(Struct, frozen=True, omit_defaults=True):
    """What a correction may set: any of `NewPlayer`'s fields."""

    number: int | None = None
    name: str | None = None
    positions: Positions | None = None
    strength: Count | None = None
    age: Count | None = None
    wage: Money | None = None
    contract: Count | None = None
    injured: Count | None = None
    banned: Count | None = None
    yellow_ban: Count | None = None
    yellow: Count | None = None
    received: Tp | None = None
    practice: dict[Line, Count] | None = None
    learnable: tuple[Line, ...] | None = None
    frozen: bool | None = None
    ceiling: Count | None = None
    abilities: tuple[Slug, ...] | None = None


# matchday.yaml: an entry's seed, and what the GM has decided for it


class Correction(Struct, frozen=True, omit_defaults=True):
    """One use of the GM's powers (I.3, I.4)."""

    reason: str
    rules: RuleChanges = {}
    veto: Pairing | None = None
    club: Slug | None = None
    manager: str | None = None
    money: SignedMoney = 0
    training_points: SignedTp = 0
    points: Shift = 0
    add: NewPlayer | None = None
    player: PlayerRef | None = None  # of `club`, or without one a released player
    set: PlayerFields | None = None
    move_to: Slug | None = None
    retire: bool = False
    goals_for: Shift = 0
    goals_against: Shift = 0
    competition: TournamentId | None = None  # whose group's table is meant, and not the division's
    name: str | None = None
    colours: tuple[Colour, ...] = ()
    crest: Crest | None = None
    withdraw: bool = False
    lot: NewPlayer | None = None
    books: Books | None = None
    key: Slug | None = None  # for the lifelong id of `add` or `lot`, in place of this correction's position

    @property
    def changes_table(self) -> bool:
        return bool(self.points or self.goals_for or self.goals_against)


class Mention(Struct, frozen=True, omit_defaults=True):
    """A goal, card or injury in an entered result; may be typed as the player alone."""

    player: PlayerRef
    minute: Positive | None = None
    matches: Count | None = None  # of the ban or injury


# Who it was, or only how many.
Mentions = Annotated[int | tuple[Mention, ...], Notation("mentions")]


class Entered(Struct, frozen=True, omit_defaults=True):
    home: Slug
    away: Slug
    score: Score
    reason: str
    shootout: Score | None = None
    home_scorers: tuple[Mention, ...] | None = None
    away_scorers: tuple[Mention, ...] | None = None
    home_yellow: Mentions | None = None
    away_yellow: Mentions | None = None
    home_red: Mentions | None = None
    away_red: Mentions | None = None
    home_injured: tuple[Mention, ...] | None = None
    away_injured: tuple[Mention, ...] | None = None
    awarded: bool = False
    double_forfeit: bool = False
    goes_on: Slug | None = None  # after a double forfeit in a knock-out


class Cancellation(Struct, frozen=True):
    home: Slug
    away: Slug
    reason: str


class Postponement(Struct, frozen=True):
    home: Slug
    away: Slug
    to: EntryId
    reason: str


class MatchdayFile(Struct, frozen=True, omit_defaults=True):
    seed: Seed | None = None
    entered: tuple[Entered, ...] = ()
    postponed: tuple[Postponement, ...] = ()
    corrections: tuple[Correction, ...] = ()
    cancelled: tuple[Cancellation, ...] = ()


# season.yaml, the calendar, and a season with all its files


class PlannedChange(Struct, frozen=True):
    """I.4: settings that are announced for the next season."""

    reason: str
    rules: RuleChanges


class SeasonFile(Struct, frozen=True, omit_defaults=True):
    title: str
    seed: Seed | None = None
    rules: RuleChanges = {}
    lot: tuple[Slug, ...] = ()
    squads_as_of: EntryId | None = None
    leaving: tuple[Slug, ...] = ()  # clubs of the previous season that play no more
    divisions: tuple[Division, ...] = ()  # from the top; none is one of all the league's clubs
    tournaments: tuple[Tournament, ...] = ()
    next_season: tuple[PlannedChange, ...] = ()
    standalone: bool = False  # added later: it starts from nothing and hands nothing on

    def tournament(self, tournament_id: str) -> Tournament:
        """Gives the tournament as it is listed, or else with its defaults."""
        listed = next((own for own in self.tournaments if own.id == tournament_id), None)
        return listed or BUILT_IN.get(tournament_id) or Tournament(tournament_id)

    def stage(self, entry_id: str) -> Stage:
        if kind_of(entry_id) != "cup":
            return STAGES[kind_of(entry_id)]
        return self.tournament(competition_of(entry_id)).stage(number_of(entry_id))


def planned_rules(file: SeasonFile) -> dict[str, Any]:
    """Gives the `rules` of the season after this one."""
    return reduce(merged_changes, (change.rules for change in file.next_season), {})


class CalendarEntry(Struct, frozen=True, omit_defaults=True):
    id: EntryId
    date: When | None = None
    deadline: When | None = None
    matches: tuple[Pairing, ...] = ()
    field: tuple[Slug, ...] = ()  # first cup round only; every club by default
    prize: Money | None = None  # cup only; the setting by default
    moved: Count = 0  # how often its date or deadline was changed, for calendars

    @property
    def kind(self) -> Kind:
        return kind_of(self.id)


class Entry(Struct, frozen=True):
    """A calendar entry with all that was typed for it."""

    calendar: CalendarEntry
    matchday: MatchdayFile = MatchdayFile()
    orders: dict[str, Order] = {}
    revision: int = REVISION

    @property
    def id(self) -> str:
        return self.calendar.id

    @property
    def kind(self) -> Kind:
        return self.calendar.kind


class Season(Struct, frozen=True):
    id: str
    file: SeasonFile
    clubs: dict[str, ClubFile]  # only those with a file in this season
    entries: tuple[Entry, ...]

    @property
    def calendar(self) -> tuple[CalendarEntry, ...]:
        return tuple(entry.calendar for entry in self.entries)

    def stage(self, entry_id: str) -> Stage:
        return self.file.stage(entry_id)

    def index_of(self, entry_id: str) -> int:
        return [entry.id for entry in self.entries].index(entry_id)

    def is_before_books(self, entry_id: str) -> bool:
        """Tells whether the club files already show this entry's effects."""
        as_of = self.file.squads_as_of
        return as_of is not None and self.index_of(entry_id) <= self.index_of(as_of)
