"""Every number and table of the game, with its default and its description.

The defaults never change, since published results rest on them. A new setting's default changes nothing.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from generator.model.message import Message, _
from generator.model.units import (
    About,
    Count,
    Digits,
    Formation,
    Line,
    LineFaces,
    Matches,
    Money,
    Percent,
    Positive,
    RoundingStep,
    Seasons,
    SettingGroup,
    Share,
    Shift,
    Sides,
    Slug,
    TablePoints,
    Tp,
    Unit,
    UnitName,
    Years,
    described,
    unit_of,
)

# The default dice tables of IV.6 and IV.7: a row per effort from 0, a digit per face.
YELLOW = (
    "00000000001111111111",
    "00000000111111111222",
    "00000011111111222222",
    "00000111111122222233",
    "00001111112222223333",
    "00011111222222333333",
    "00111112222223333344",
    "00111122222333334444",
    "01111122223333444445",
    "01111222233334444555",
    "11112222333344445555",
)
RED = (
    "00000000000000000000",
    "00000000000000010000",
    "00000000000000011000",
    "00000000000000111000",
    "00000000000000111100",
    "00000000000001111100",
    "00000000000001111110",
    "00000000000011111110",
    "00000000000111111110",
    "00000000000111111111",
    "00000000001111111111",
)
# By the sum of both efforts.
INJURIES = (
    "00000000000000000001",
    "00000000000000000011",
    "00000000000000000111",
    "00000000000000000112",
    "00000000000000001112",
    "00000000000000011112",
    "00000000000000111112",
    "00000000000000111122",
    "00000000000001111122",
    "00000000000011111122",
    "00000000000111111122",
    "00000000000111111222",
    "00000000001111111222",
    "00000000011111111222",
    "00000000111111111222",
    "00000000111111112222",
    "00000001111111112222",
    "00000011111111112222",
    "00000111111111112222",
    "00000111111111122222",
    "00001111111111122222",
)

FORMATIONS = ("4-4-2", "4-3-3", "4-5-1", "3-5-2", "3-4-3", "3-6-1", "5-3-2", "5-4-1")

# The changes under which part V does not run.
MONEY_OFF: dict[str, Any] = {
    "cup": {"prize": 0},
    "wages": {"enabled": False},
    "contracts": {"enabled": False},
    "income": {"enabled": False},
    "account": {"interest_percent": 0, "debt_rule": False},
    "auction": {"enabled": False},
    "deals": {"enabled": False},
}

Group = TypeVar("Group", bound=Struct)


# Part I: tables, divisions and the cup


class ResultPoints(Struct, frozen=True):
    GROUP = SettingGroup(_("Points in the table"), "I.5.1")
    win: Annotated[TablePoints, About(_("Points for a win"), _("What a won match adds to the table."))] = 3
    draw: Annotated[
        TablePoints, About(_("Points for a draw"), _("What a drawn match adds to the table."))
    ] = 1
    loss: Annotated[
        TablePoints, About(_("Points for a defeat"), _("What a lost match adds to the table."))
    ] = 0
    awarded_goals: Annotated[
        Positive, About(_("Goals of an awarded match"), _("For the opponents of a club that has withdrawn."))
    ] = 3


class TieBreaks(Struct, frozen=True):
    GROUP = SettingGroup(_("Level clubs"), "I.5.1")
    yellow: Annotated[Count, About(_("Fair play: yellow card"), _("What it counts against a club."))] = 1
    red: Annotated[Count, About(_("Fair play: red card"), _("What it counts against a club."))] = 3
    lot_die: Annotated[Sides, About(_("Die for the lot"), _("It orders clubs that end level."))] = 1_000_000


class Cup(Struct, frozen=True):
    GROUP = SettingGroup(_("Cup"), "I.5.2")
    prize: Annotated[Money, About(_("Prize per cup round"), _("Paid to each club in the round."))] = 100_000
    draw_die: Annotated[Sides, About(_("Die for the draw"), _("The highest rolls are paired first."))] = (
        1_000_000
    )
    kicks: Annotated[
        Positive, About(_("Kicks in a shoot-out"), _("Per club, before it goes one by one."), "IV.10.3")
    ] = 5
    pay_byes: Annotated[bool, About(_("Byes are paid"), _("If not, only a round that is played."))] = True


class Promotion(Struct, frozen=True):
    GROUP = SettingGroup(_("Divisions"), "I.5.1")
    exchange: Annotated[
        Count, About(_("Clubs that go up and down"), _("Between two divisions, after a season."))
    ] = 2
    playoff: Annotated[
        bool, About(_("A play-off is held"), _("The next club of each division meets the other's."))
    ] = False


class Beacon(Struct, frozen=True):
    GROUP = SettingGroup(_("Dice from the beacon"), "dice")
    delay_hours: Annotated[
        Count, Unit("hours"), About(_("Wait for the dice"), _("From a deadline to the beacon's round."))
    ] = 24


# Part III: players, talents, training and ageing


class Players(Struct, frozen=True):
    GROUP = SettingGroup(_("Players"), "III.1")
    max_strength: Annotated[Positive, About(_("Highest strength"), _("Nobody trains beyond it."))] = 10
    min_age: Annotated[Years, About(_("Lowest age"), _("No squad has a younger player."))] = 18
    foreign_line_loss: Annotated[
        Count, About(_("Loss in a foreign line"), _("Strength lost out of position."), "III.1.3")
    ] = 2
    first_youth_number: Annotated[
        Positive, About(_("First youth number"), _("Squad numbers end below it."), "III.3")
    ] = 90
    last_youth_number: Annotated[
        Positive, About(_("Last youth number"), _("The highest that an order may name."), "III.3")
    ] = 99
    youth_strength: Annotated[
        Count, About(_("Youth players' strength"), _("The same in every line."), "III.3")
    ] = 0
    max_squad: Annotated[
        Positive, About(_("Largest squad"), _("No bid or deal may take a squad above it."), "V-moves")
    ] = 30


class Talents(Struct, frozen=True):
    GROUP = SettingGroup(_("Talents"), "III.2")
    least: Annotated[Count, About(_("Fewest talents"), _("So many join in each preseason."))] = 1
    most: Annotated[Count, About(_("Most talents"), _("A club may take on so many a season."))] = 3
    strength: Annotated[Count, About(_("A talent's strength"), _("When he joins."))] = 0
    age: Annotated[Years, About(_("A talent's age"), _("When he joins."))] = 18
    contract: Annotated[Seasons, About(_("A talent's contract"), _("The length of his first one."))] = 2
    wage: Annotated[Money, About(_("A talent's wage"), _("Per season of his first contract."))] = 50_000
    first_roll: Annotated[
        LineFaces, About(_("Positions, first roll"), _("A letter per face; one more face rolls again."))
    ] = "TVVVMMMMSS"
    second_roll: Annotated[LineFaces, About(_("Positions, second roll"), _("A letter per face."))] = (
        "VVVVMMMMMSS"
    )
    bribe_step: Annotated[RoundingStep, About(_("Bribe per step"), _("It shifts the roll by one."))] = 100_000
    keeper_bribe: Annotated[Money, About(_("Bribe for a keeper"), _("This sum always buys one."))] = 900_000


class Training(Struct, frozen=True):
    GROUP = SettingGroup(_("Training"), "III.4")
    per_match: Annotated[Tp, About(_("TP per match"), _("Earned by every league match."))] = 100
    win: Annotated[Tp, About(_("TP for a win"), _("On top of those for the match."))] = 50
    draw: Annotated[Tp, About(_("TP for a draw"), _("On top of those for the match."))] = 25
    cost: Annotated[Tp, About(_("Cost of training"), _("For an outfielder's point of strength."))] = 100
    keeper_cost: Annotated[Tp, About(_("Cost of a keeper's training"), _("For a point of strength."))] = 150
    steps_per_matchday: Annotated[
        Positive, About(_("Steps per matchday"), _("The most that one player gets."))
    ] = 1
    season_limit: Annotated[Tp, About(_("TP per player and season"), _("The most that one player gets."))] = (
        300
    )
    carry_over: Annotated[Tp, About(_("TP carried over"), _("The rest lapse in summer."))] = 300
    learn_matches: Annotated[
        Positive,
        Unit("matches"),
        About(_("Practice for a position"), _("In one season and one line."), "III.1.3"),
    ] = 9
    learn_cost: Annotated[
        Tp, About(_("Cost of a position"), _("Paid once he has the practice."), "III.1.3")
    ] = 100


class Ageing(Struct, frozen=True):
    GROUP = SettingGroup(_("Ageing"), "III.5")
    loss: Annotated[
        dict[int, Count], About(_("Strength lost by age"), _("From each age on, the points lost in summer."))
    ] = field(default_factory=lambda: {28: 1, 30: 2, 32: 3, 34: 4})
    keeper_delay: Annotated[
        Years, About(_("Keepers age later by"), _("Added to each age of that table."))
    ] = 2


class Ability(Struct, frozen=True, omit_defaults=True):
    """VI: what the GM may give to a player."""

    name: str
    strength: dict[Line, Shift] = {}
    penalties: Shift = 0  # strength as taker or keeper
    later_ageing: Shift = 0  # years
    shorter_injuries: Shift = 0  # matches
    value_percent: Shift = 0


# Part IV: the match


class Effort(Struct, frozen=True):
    GROUP = SettingGroup(_("Effort and home points"), "IV.5")
    max: Annotated[Count, About(_("Highest effort"), _("A higher one counts as this."))] = 10
    points_percent: Annotated[
        Percent, About(_("Effort points"), _("As a share of the effort, rounded down."))
    ] = 150
    keeper_points: Annotated[Count, About(_("A keeper's effort points"), _("The most that he may get."))] = 2
    home_points: Annotated[
        Count, About(_("Home points"), _("The home club spreads them over its lines."), "IV.4")
    ] = 10


class Chances(Struct, frozen=True):
    GROUP = SettingGroup(_("Chances"), "IV.3")
    attack_quarters: Annotated[
        Count, About(_("Chances from attack"), _("Quarters of a chance per point of lead."))
    ] = 4
    midfield_quarters: Annotated[
        Count, About(_("Chances from midfield"), _("Quarters of a chance per point of lead."))
    ] = 2
    defence_quarters: Annotated[
        Count, About(_("Chances from defence"), _("Quarters of a chance per point of lead."))
    ] = 1
    per_forward: Annotated[
        Count, About(_("Chances per forward"), _("Each who starts adds so many."), "IV.8")
    ] = 1
    midfield_percent: Annotated[
        Percent, About(_("Gain per midfielder more"), _("The opponent loses as much."), "IV.8")
    ] = 10
    block_die: Annotated[
        Sides, About(_("Die for blocks"), _("It blocks up to the number of defenders."), "IV.8")
    ] = 10


class ShooterWeights(Struct, frozen=True):
    GROUP = SettingGroup(_("Who shoots"), "IV.9")
    V: Annotated[Positive, About(_("Weight of a defender"), _("A higher one shoots more often."))] = 1
    M: Annotated[Positive, About(_("Weight of a midfielder"), _("A higher one shoots more often."))] = 2
    S: Annotated[Positive, About(_("Weight of a forward"), _("A higher one shoots more often."))] = 4


class Shooting(Struct, frozen=True):
    GROUP = SettingGroup(_("Shots"), "IV.9")
    base: Annotated[Count, About(_("Base of a shot"), _("Less the keeper, the half faces that score."))] = 16
    die: Annotated[Sides, About(_("Die for shots"), _("Also for penalties and rebounds."))] = 20
    rebound: Annotated[Count, About(_("Rebounds that score"), _("The highest face that goes in."))] = 10
    shooter: ShooterWeights = ShooterWeights()
    shooter_bonus: Annotated[
        Positive, About(_("Shooter's bonus"), _("Added to his strength when the shooter is picked."))
    ] = 1


class Penalties(Struct, frozen=True):
    GROUP = SettingGroup(_("Penalties"), "IV.10")
    award_die: Annotated[
        Sides, About(_("Die for penalties"), _("One per point of the opponent's effort; a 1 counts."))
    ] = 10
    base: Annotated[
        Count, About(_("Base of a penalty"), _("With taker less keeper, the half faces that score."))
    ] = 26


class Cards(Struct, frozen=True):
    GROUP = SettingGroup(_("Cards"), "IV.7")
    away_within: Annotated[
        Count, About(_("Reach of the away card roll"), _("How far it may lie from the home roll."))
    ] = 4
    ban_lengths: Annotated[
        Digits, About(_("Bans for a red card"), _("The matches for each face of the die."))
    ] = "1111222334"
    yellows_per_ban: Annotated[
        Positive, About(_("Yellow cards per ban"), _("Counted within a season."), "IV.7.4")
    ] = 4
    yellow_ban: Annotated[
        Matches, About(_("Length of a yellow ban"), _("It ends with the season."), "IV.7.4")
    ] = 1
    away_moved_to: Annotated[
        Count | None,
        About(
            _("Distance of a moved card roll"),
            _("Where an away roll out of reach lands; the reach, if none is given."),
        ),
    ] = None


class Injuries(Struct, frozen=True):
    GROUP = SettingGroup(_("Injuries"), "IV.6")
    lengths: Annotated[
        Digits, About(_("Lengths of injuries"), _("The matches for each face of the die."))
    ] = "1111222346"
    lasting: Annotated[
        dict[int, Count], About(_("Lasting injuries"), _("From each length on, the strength lost."))
    ] = {}


class DiceTables(Struct, frozen=True):
    GROUP = SettingGroup(_("Dice tables"), "IV.7")
    yellow: Annotated[
        dict[int, Digits],
        About(_("Table of yellow cards"), _("A row per effort, a digit per face."), by_row=True),
    ] = field(default_factory=lambda: dict(enumerate(YELLOW)))
    red: Annotated[
        dict[int, Digits],
        About(_("Table of red cards"), _("A row per effort, a digit per face."), by_row=True),
    ] = field(default_factory=lambda: dict(enumerate(RED)))
    injuries: Annotated[
        dict[int, Digits],
        About(
            _("Table of injuries"), _("A row per sum of both efforts, a digit per face."), "IV.6", by_row=True
        ),
    ] = field(default_factory=lambda: dict(enumerate(INJURIES)))


# Part V: money, contracts, transfers and new clubs


class Value(Struct, frozen=True):
    GROUP = SettingGroup(_("Market value"), "V-value")
    per_strength: Annotated[
        Money,
        About(_("Value per point of strength"), _("Before the factors, unless values by strength are set.")),
    ] = 200_000
    by_strength: Annotated[
        tuple[Money, ...],
        About(
            _("Value by strength"),
            _("The sums for strength 1, 2, 3 and so on, in place of the value per point."),
        ),
    ] = ()
    age_percent: Annotated[
        dict[int, Percent], About(_("Value by age"), _("From each age on, the factor."))
    ] = field(default_factory=lambda: {0: 120, 22: 100, 26: 80, 28: 60, 30: 40, 32: 20})
    keeper_delay: Annotated[
        Years, About(_("Keepers lose value later by"), _("Added to each age of that table."))
    ] = 2
    keeper_percent: Annotated[Percent, About(_("A keeper's value"), _("Compared with an outfielder's."))] = (
        150
    )
    extra_position_percent: Annotated[
        Percent, About(_("Value per extra position"), _("Added for each but the first."))
    ] = 10
    rounding: Annotated[
        RoundingStep, About(_("Rounding of values"), _("A value is a multiple of this sum."))
    ] = 10_000


class Wages(Struct, frozen=True):
    GROUP = SettingGroup(_("Wages"), "V-wages")
    enabled: Annotated[bool, About(_("Wages are paid"), _("If not, the GM books them himself."))] = True
    percent: Annotated[Percent, About(_("Wage as a share of the value"), _("When a contract is signed."))] = (
        20
    )
    least: Annotated[Money, About(_("Lowest wage"), _("Per season."))] = 50_000
    winter_percent: Annotated[Share, About(_("Wages due in winter"), _("The rest is paid in summer."))] = 50
    reset_from_age: Annotated[
        Years, About(_("New wage from the age of"), _("Young players' wages are set each summer."))
    ] = 20
    reset_to_age: Annotated[
        Years, About(_("New wage up to the age of"), _("Young players' wages are set each summer."))
    ] = 23


class Contracts(Struct, frozen=True):
    GROUP = SettingGroup(_("Contracts"), "V-contracts")
    automatic: Annotated[
        bool, About(_("Contracts extend by themselves"), _("If not, only an order extends one."))
    ] = True
    shortest: Annotated[Seasons, About(_("Shortest contract"), _("Also where an order names no length."))] = 1
    longest: Annotated[Seasons, About(_("Longest contract"), _("For an extension or a purchase."))] = 4
    default: Annotated[
        Seasons, About(_("Contract if none is given"), _("For a player typed without one."))
    ] = 2
    enabled: Annotated[
        bool,
        About(
            _("Contracts are renewed and ended"),
            _("If not, orders cannot extend or release, and everybody who can play stays."),
        ),
    ] = True


class Income(Struct, frozen=True):
    GROUP = SettingGroup(_("Income"), "V-account")
    enabled: Annotated[
        bool, About(_("The season's income is paid"), _("If not, the GM books it himself."))
    ] = True
    per_season: Annotated[Money, About(_("Income per season"), _("Paid in the preseason."))] = 4_000_000
    per_home_match: Annotated[Money, About(_("Income per home match"), _("In the league."))] = 0
    per_win: Annotated[Money, About(_("Income per win"), _("In the league."))] = 0
    per_draw: Annotated[Money, About(_("Income per draw"), _("In the league."))] = 0
    by_rank: Annotated[
        dict[int, tuple[Money, ...]],
        About(_("Income by final rank"), _("For each division, from 1, the sums from the first place down.")),
    ] = {}


class Account(Struct, frozen=True):
    GROUP = SettingGroup(_("Account and debt"), "V-account")
    opening: Annotated[Money, About(_("A new club's balance"), _("Unless its file gives another."))] = (
        1_000_000
    )
    interest_percent: Annotated[Percent, About(_("Interest on debt"), _("Charged each summer."))] = 10
    debt_limit: Annotated[Money, About(_("Debt limit"), _("No bid, purchase or bribe may pass it."))] = (
        1_000_000
    )
    wages_in_debt: Annotated[
        Money, About(_("Wages allowed in deep debt"), _("Above them, the best-paid must go."))
    ] = 3_000_000
    debt_rule: Annotated[
        bool, About(_("The debt limit holds"), _("If not, debt stops nothing and costs no players."))
    ] = True


class Auction(Struct, frozen=True):
    GROUP = SettingGroup(_("Auction"), "V-auction")
    enabled: Annotated[bool, About(_("Auctions are held"), _("In the preseason and in winter."))] = True
    floor_percent: Annotated[Percent, About(_("Lowest bid"), _("As a share of the player's value."))] = 50
    clubs_per_generated: Annotated[
        Positive, About(_("Clubs per generated player"), _("So many clubs bring one more lot."))
    ] = 3
    least_strength: Annotated[Count, About(_("Weakest generated player"), _("His strength."))] = 3
    most_strength: Annotated[Count, About(_("Strongest generated player"), _("His strength."))] = 8
    least_age: Annotated[Years, About(_("Youngest generated player"), _("His age."))] = 20
    most_age: Annotated[Years, About(_("Oldest generated player"), _("His age."))] = 31
    die: Annotated[Sides, About(_("Die for the auction"), _("It orders the lots and breaks ties."))] = (
        1_000_000
    )
    price: Annotated[
        Literal["next-bid", "own-bid"],
        About(_("The auction's price"), _("The winner pays the next bid that counts, or his own.")),
    ] = "next-bid"


class Deals(Struct, frozen=True):
    GROUP = SettingGroup(_("Direct deals"), "V-deals")
    enabled: Annotated[
        bool, About(_("Direct deals are made"), _("If not, only the GM moves players between clubs."))
    ] = True


class NewClub(Struct, frozen=True):
    GROUP = SettingGroup(_("New clubs"), "V-new-clubs")
    strengths: Annotated[
        dict[Line, tuple[Count, ...]], About(_("A new club's players"), _("Their strengths in each line."))
    ] = field(
        default_factory=lambda: {
            "T": (6, 3),
            "V": (6, 5, 5, 5, 4, 3),
            "M": (7, 5, 5, 4, 4, 2),
            "S": (6, 5, 4, 3),
        }
    )
    ages: Annotated[
        tuple[Count, ...], About(_("A new club's ages"), _("One for each player, dealt at random."))
    ] = (*range(18, 34), 24, 26)
    contracts: Annotated[
        tuple[Positive, ...], About(_("A new club's contracts"), _("One for each player, dealt at random."))
    ] = (1,) * 4 + (2,) * 5 + (3,) * 5 + (4,) * 4


class Building(Struct, frozen=True):
    GROUP = SettingGroup(_("Building a squad"), "V-new-clubs")
    enabled: Annotated[
        bool,
        About(
            _("Managers build their squads"), _("A new club may choose its players in its first preseason.")
        ),
    ] = False
    points: Annotated[
        Positive, About(_("Budget of a built squad"), _("The strengths of all its players together."))
    ] = 82
    least_strength: Annotated[Count, About(_("Weakest built player"), _("His strength."))] = 1
    most_strength: Annotated[Positive, About(_("Strongest built player"), _("His strength."))] = 7
    least_in_line: Annotated[dict[Line, Count], About(_("Fewest built players"), _("For each line."))] = (
        field(default_factory=lambda: {"T": 2, "V": 4, "M": 4, "S": 2})
    )


# All settings together, and changes to them


class Rules(Struct, frozen=True):
    GROUP = SettingGroup(_("The match"), "IV.3")
    points: ResultPoints = ResultPoints()
    tie_breaks: TieBreaks = TieBreaks()
    cup: Cup = Cup()
    players: Players = Players()
    talents: Talents = Talents()
    training: Training = Training()
    ageing: Ageing = Ageing()
    minutes: Annotated[
        Positive, Unit("minutes"), About(_("Length of a match"), _("Also the sides of the die for a minute."))
    ] = 90
    formations: Annotated[
        tuple[Formation, ...],
        About(_("Formations"), _("The legal ones, in the order that breaks a tie."), "IV.2"),
    ] = FORMATIONS
    effort: Effort = Effort()
    chances: Chances = Chances()
    shots: Shooting = Shooting()
    penalties: Penalties = Penalties()
    cards: Cards = Cards()
    injuries: Injuries = Injuries()
    tables: DiceTables = DiceTables()
    value: Value = Value()
    wages: Wages = Wages()
    contracts: Contracts = Contracts()
    income: Income = Income()
    account: Account = Account()
    auction: Auction = Auction()
    new_club: NewClub = NewClub()
    beacon: Beacon = Beacon()
    divisions: Promotion = Promotion()
    deals: Deals = Deals()
    building: Building = Building()
    abilities: Annotated[
        dict[Slug, Ability],
        About(
            _("Abilities"),
            _("What the GM may give to players: each with a name and its effects."),
            "III.1",
            by_row=True,
        ),
    ] = {}


def has_money(rules: Rules) -> bool:
    """Tells whether wages, income or a market run, so that values and wages mean something."""
    return any((rules.wages.enabled, rules.income.enabled, rules.auction.enabled, rules.deals.enabled))


def changed(group: Group, changes: Mapping[str, Any]) -> Group:
    """Gives the settings with `changes` applied.

    A value changes whole, unless it is described as `by_row`.
    """
    if not changes:
        return group
    types = {info.name: info.type for info in msgspec.structs.fields(group)}
    values: dict[str, Any] = {}
    for name, change in changes.items():
        current = getattr(group, name)
        if isinstance(current, Struct):
            values[name] = changed(current, change)
        else:
            value = msgspec.convert(change, types[name], str_keys=True)
            values[name] = current | value if described(type(group), name, About).by_row else value
    return msgspec.structs.replace(group, **values)


class Setting(NamedTuple):
    """One setting by its dotted name, with its description."""

    name: str
    label: Message
    help: Message
    unit: UnitName | None
    section: str
    anchor: str  # in the rulebook
    group: Message
    by_row: bool  # a change replaces only the rows that it gives

    def value(self, rules: Rules) -> Any:
        return reduce(getattr, self.name.split("."), rules)


# VI: what a new league's first season changes. Wages that rise steeply keep squads from maxing out.
NEW_LEAGUE: dict[str, Any] = {
    "value": {
        "by_strength": tuple(
            1000 * thousands for thousands in (150, 300, 450, 700, 1100, 1800, 2900, 4500, 7000, 10_000)
        )
    }
}


def _settings(group: Any, prefix: str) -> Iterator[Setting]:
    for name, annotation in type(group).__annotations__.items():
        if isinstance(getattr(group, name), Struct):
            yield from _settings(getattr(group, name), f"{prefix}{name}.")
            continue
        about = described(type(group), name, About)
        anchor = about.anchor or group.GROUP.anchor
        section, unit = anchor.partition("-")[0], unit_of(annotation)
        yield Setting(
            prefix + name, about.label, about.help, unit, section, anchor, group.GROUP.label, about.by_row
        )


SETTINGS = {setting.name: setting for setting in _settings(Rules(), "")}


def changed_settings(changes: Mapping[str, Any], prefix: str = "") -> list[Setting]:
    """Gives the settings that a season's or a correction's `rules` name."""
    found = []
    for key, change in changes.items():
        name = prefix + key
        found += [SETTINGS[name]] if name in SETTINGS else changed_settings(change, f"{name}.")
    return found


def merged_changes(first: Mapping[str, Any], then: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Gives one set of changes with the effect of both."""
    merged = dict(first)
    for key, change in then.items():
        if prefix + key not in SETTINGS:
            merged[key] = merged_changes(first.get(key, {}), change, f"{prefix}{key}.")
        else:
            merged[key] = first.get(key, {}) | change if SETTINGS[prefix + key].by_row else change
    return merged
