"""Players joining and leaving a squad, their names and numbers, and a squad that is built (III.1, V, VI)."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from generator.engine.dice import Dice, EntryDice
from generator.engine.money import new_wage
from generator.engine.orders import label
from generator.engine.strength import ceiling_of, is_squad_number, is_youth_number
from generator.model.events import Args, Event, Move, MoveReason, Notice, Renamed
from generator.model.league import PLAYER_FIELDS, NewPlayer
from generator.model.names import FIRST_NAMES, SURNAME_ENDS, SURNAME_STARTS
from generator.model.order import BuiltPlayer, Order
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club, State
from generator.model.units import LINES

# Joining and leaving


def typed_player(player_id: str, typed: NewPlayer, rules: Rules, *, generated_name: bool = False) -> Player:
    """Makes a player from what a file says of him, with the usual wage and contract where it says nothing."""
    values: dict[str, Any] = {
        field.attribute: getattr(typed, key) for key, field in PLAYER_FIELDS.items()
    } | {
        "positions": tuple(line for line in LINES if line in typed.positions),
        "contract": rules.contracts.default if typed.contract is None else typed.contract,
        "practice": {line: typed.practice[line] for line in LINES if typed.practice.get(line)},
        "learnable": tuple(line for line in LINES if line in typed.learnable),
    }
    player = Player(player_id, **values, generated_name=generated_name)
    return replace(player, wage=new_wage(player, rules) if typed.wage is None else typed.wage)


def player_fault(player: Player, others: tuple[Player, ...], rules: Rules) -> tuple[str, Args] | None:
    """III.1: gives the reason why this player cannot stand in a squad beside the others, if there is one."""
    limits = rules.players
    args: Args = {"player": player.label}
    if not is_squad_number(player.number, rules):
        return "number-range", args | {"highest": limits.first_youth_number - 1}
    if any(other.number == player.number for other in others):
        return "number-twice", args
    if player.strength > ceiling_of(player, rules):
        return "strength-range", args | {"highest": ceiling_of(player, rules)}
    for ability in player.abilities:
        if ability not in rules.abilities or player.abilities.count(ability) > 1:
            return "ability-unknown", args | {"ability": ability}
    if player.age < limits.min_age:
        return "too-young", args | {"age": limits.min_age}
    if player.is_keeper and (len(player.positions) > 1 or player.practice or player.learnable):
        return "keeper-and-outfielder", args
    if "T" in player.practice or "T" in player.learnable:
        return "keeper-and-outfielder", args
    return None


def by_number(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(sorted(players, key=lambda player: player.number))


def join(
    state: State,
    player: Player,
    move: tuple[str | None, str],
    reason: MoveReason,
    number: int | None = None,
    price: int = 0,
) -> State:
    """V: moves a player into a club. His own number comes before the `number` that the club wishes."""
    source, target = move
    state = without(state, player.id)
    club = state.clubs[target]
    player = replace(player, number=_free_number(club, (player.number, number), state.rules))
    club = replace(club, players=by_number((*club.players, player)))
    return state.with_club(club, Move(player, source, target, reason, price))


def retire(state: State, player: Player, source: str | None) -> State:
    """Takes a player out of the game."""
    return without(state, player.id).with_events(Move(player, source, None, "retired"))


def release(state: State, player: Player, source: str, reason: MoveReason) -> State:
    """V: sends him to auction, or retires him if he has strength 0 and so can never be a lot."""
    if player.strength == 0:
        return retire(state, player, source)
    state = without(state, player.id).with_events(Move(player, source, None, reason))
    return replace(state, released=(*state.released, player))


def without(state: State, player_id: str) -> State:
    """Gives the state with this player in no squad, and not among the released."""
    if club := state.owner(player_id):
        former = club.former | {player.id: player.name for player in club.players if player.id == player_id}
        players = tuple(player for player in club.players if player.id != player_id)
        plan = tuple(planned for planned in club.training_plan if planned != player_id)  # III.4
        return state.with_club(replace(club, players=players, former=former, training_plan=plan))
    return replace(state, released=tuple(player for player in state.released if player.id != player_id))


def _free_number(club: Club, wishes: tuple[int | None, ...], rules: Rules) -> int:
    """V: the first wish that is free, else the lowest free number."""
    used = {player.number for player in club.players}
    legal = [number for number in wishes if number is not None and is_squad_number(number, rules)]
    return next(number for numbers in (legal, count(1)) for number in numbers if number not in used)


# Names and shirt numbers


def generated_name(what: str, dice: Dice) -> str:
    """III.1: rolls a first name and the two halves of a surname."""
    first, start, end = (
        names[dice.roll(f"{what}/name/{part}", len(names)) - 1]
        for part, names in enumerate((FIRST_NAMES, SURNAME_STARTS, SURNAME_ENDS), 1)
    )
    return f"{first} {start}{end}"


def rename(state: State, club_id: str, order: Order) -> State:
    """III.1: applies the order's names. A generated name may be replaced once."""
    for index, (ref, name) in enumerate(order.names.items()):
        if is_youth_number(ref, state.rules):  # III.3: that name lasts for the match only
            continue
        club = state.clubs[club_id]
        player = club.player(ref)
        if player and player.generated_name:
            renamed = replace(player, name=name, generated_name=False)
            state = state.with_club(club.with_player(renamed), Renamed(club_id, player.who, renamed.who))
        else:
            code = "name-for-life" if player else "unknown-player"
            state = state.with_events(
                Notice(code, "III.1", club=club_id, path=("names", index), args={"player": label(ref, club)})
            )
    return state


def renumber(state: State, club_id: str, order: Order) -> State:
    """III.1: applies the order's shirt numbers, all at once, so that two players can swap."""
    club = state.clubs[club_id]
    wanted: dict[str, int] = {}
    faults: dict[str, str] = {}
    for ref, number in order.numbers.items():
        if club.player(ref) is None:
            faults[ref] = "unknown-player"
        elif not is_squad_number(number, state.rules) or [*order.numbers.values()].count(number) > 1:
            faults[ref] = "number-not-free"
        else:
            wanted[ref] = number
    while blocked := [
        ref
        for ref, number in wanted.items()
        if any(other.number == number and other.id not in wanted for other in club.players)
    ]:
        for ref in blocked:
            faults[ref] = "number-not-free"
            del wanted[ref]
    events: list[Event] = []
    for index, (ref, number) in enumerate(order.numbers.items()):
        if ref in faults:
            args: Args = {"player": label(ref, club), "number": number}
            events.append(Notice(faults[ref], "III.1", club=club_id, path=("numbers", index), args=args))
    players = tuple(replace(player, number=wanted.get(player.id, player.number)) for player in club.players)
    events += [
        Renamed(club_id, old.who, new.who)
        for old, new in zip(club.players, players, strict=True)
        if old != new
    ]
    return state.with_club(replace(club, players=by_number(players)), *events)


# A squad that its manager builds within a budget


def build_squad(state: State, club_id: str, order: Order, dice: EntryDice) -> State:
    """VI: puts the built squad in the place of the dealt one, which stays if the built one has a fault."""
    club, rules = state.clubs[club_id], state.rules
    faults = _squad_faults(order.squad, club, rules) if order.squad else []
    state = state.with_club(replace(club, may_build=False), *faults)
    if faults or not order.squad:
        return state
    if left := rules.building.points - sum(player.strength for player in order.squad):
        state = state.with_events(
            Notice("budget-unspent", "V", club=club_id, path=("squad",), args={"left": left})
        )
    for player in club.players:
        state = without(state, player.id).with_events(Move(player, club_id, None, "replaced"))
    ages = dice.of(club_id).shuffled(rules.new_club.ages, "squad/age")
    contracts = dice.of(club_id).shuffled(rules.new_club.contracts, "squad/contract")
    for number, (built, age, contract) in enumerate(zip(order.squad, ages, contracts, strict=True), 1):
        typed = NewPlayer(number, built.name, (built.position,), built.strength, age, contract=contract)
        player = typed_player(f"{dice.season}-{club_id}-b{number}", typed, rules)
        state = join(state, player, (None, club_id), "built")
    return state


def squad_size(rules: Rules) -> int:
    return len(rules.new_club.ages)


def _squad_faults(squad: Sequence[BuiltPlayer], club: Club, rules: Rules) -> list[Notice]:
    """Gives every reason why the club cannot have this squad."""
    settings, notice = rules.building, partial(Notice, section="V", club=club.id, path=("squad",))
    if not (club.may_build and settings.enabled):
        return [notice("build-not-new")]
    faults = []
    if len(squad) != squad_size(rules):
        faults.append(notice("build-size", args={"count": len(squad), "size": squad_size(rules)}))
    if (points := sum(player.strength for player in squad)) > settings.points:
        faults.append(notice("build-over-budget", args={"points": points, "budget": settings.points}))
    in_line = Counter(player.position for player in squad)
    for line, least in settings.least_in_line.items():
        if in_line[line] < least:
            faults.append(notice("build-line", args={"line": line, "count": in_line[line], "least": least}))
    names = [player.name.lower() for player in squad]
    for index, player in enumerate(squad):
        args: Args = {"player": player.name, "least": settings.least_strength, "most": settings.most_strength}
        if not settings.least_strength <= player.strength <= settings.most_strength:
            faults.append(notice("build-strength", path=("squad", index), args=args))
        if names.index(names[index]) < index:
            faults.append(notice("build-name-twice", path=("squad", index), args=args))
    return faults
