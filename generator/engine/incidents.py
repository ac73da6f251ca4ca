"""Injuries, substitutions and cards (IV.6, IV.7)."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.arithmetic import step_at
from generator.engine.dice import Dice
from generator.engine.strength import best_in, effect, free_youth_number, may_play, strength_in, youth_player
from generator.model.match import Injury, Red, Spell, Team
from generator.model.player import Player, Who
from generator.model.rules import Rules
from generator.model.units import LINES, Line

SLOTS = 11


class Mishap(NamedTuple):
    """An injury or a red card. The fields' order is the order in which they happen (IV.7)."""

    minute: int
    is_red: bool
    number: int
    slot: int
    matches: int


class Incidents(NamedTuple):
    spells: tuple[Spell, ...]
    injuries: tuple[Injury, ...]
    reds: tuple[Red, ...]
    yellows: tuple[Who, ...]
    remaining: tuple[Spell, ...]  # on the pitch after all incidents, in slot order


def roll_incidents(team: Team, both_efforts: int, card_face: int, dice: Dice, rules: Rules) -> Incidents:
    """IV.6, IV.7: rolls a club's injuries and cards, and applies them to its team."""
    yellows, reds = card_counts(team.effort, card_face, rules)
    injuries = dice.read("injuries", table_row(rules.tables.injuries, both_efforts))
    mishaps = []
    for kind, count, length_die, lengths in (
        ("injury", injuries, "length", rules.injuries.lengths),
        ("red", reds, "ban", rules.cards.ban_lengths),
    ):
        for i in range(1, count + 1):
            minute = dice.roll(f"{kind}/{i}/minute", rules.minutes)
            slot = dice.roll(f"{kind}/{i}/slot", SLOTS)
            matches = dice.read(f"{kind}/{i}/{length_die}", lengths)
            mishaps.append(Mishap(minute, kind == "red", i, slot, matches))
    yellow_slots = [dice.roll(f"yellow/{i}/slot", SLOTS) for i in range(1, yellows + 1)]
    return apply_incidents(team, mishaps, yellow_slots, rules)


def apply_incidents(
    team: Team, mishaps: Sequence[Mishap], yellow_slots: Sequence[int], rules: Rules
) -> Incidents:
    """IV.7: applies injuries and reds in order of minute, then the yellows."""
    starters = [(line, player) for line in LINES for player in team.eleven[line]]
    spells = [_spell(player, slot, line, 0, rules) for slot, (line, player) in enumerate(starters, 1)]
    holders = {slot: slot - 1 for slot in range(1, SLOTS + 1)}  # occupied slots, to their place in spells
    injuries, reds, players = [], [], [player for _line, player in starters]
    for mishap in sorted(mishaps):
        slot = min(holders, key=lambda occupied: (occupied - mishap.slot) % SLOTS)
        hit = spells[holders[slot]] = replace(spells[holders[slot]], off=mishap.minute)
        if mishap.is_red:
            reds.append(Red(hit.who, mishap.minute, mishap.matches))
            del holders[slot]
        else:
            length = injury_length(players[holders[slot]], mishap.matches, rules)
            injuries.append(Injury(hit.who, mishap.minute, length))
            newcomer = substitute(team, hit.line, {spell.who.number or 0 for spell in spells}, rules)
            holders[slot] = len(spells)
            players.append(newcomer)
            spells.append(_spell(newcomer, slot, hit.line, mishap.minute, rules))
    yellows = _book(spells[:SLOTS], yellow_slots, [red.who for red in reds])
    remaining = tuple([spells[place] for place in holders.values()])
    return Incidents(tuple(spells), tuple(injuries), tuple(reds), yellows, remaining)


def substitute(team: Team, line: Line, used_numbers: Collection[int], rules: Rules) -> Player:
    """IV.6: picks the first on the bench with that position, else the best in the line, else a youth."""
    free = {
        player.id: player
        for player in team.reserves
        if player.number not in used_numbers and may_play(player, line)
    }
    for ref in team.bench:
        if ref in free and line in free[ref].positions:
            return free[ref]
    return best_in(line, free.values(), rules) or youth_player(
        free_youth_number(used_numbers, rules), line, team.youth_names, rules
    )


def away_card_face(home_face: int, away_face: int, rules: Rules) -> int:
    """IV.7: the away roll is moved to within reach of the home roll."""
    reach, moved_to = rules.cards.away_within, rules.cards.away_moved_to
    if abs(away_face - home_face) <= reach:
        return away_face
    distance = reach if moved_to is None else moved_to  # VI
    return home_face + distance if away_face > home_face else home_face - distance


def card_counts(effort: int, face: int, rules: Rules) -> tuple[int, int]:
    """IV.7: yellow and red cards for a face of the die `cards`."""
    yellow, red = table_row(rules.tables.yellow, effort), table_row(rules.tables.red, effort)
    return int(yellow[face - 1]), int(red[face - 1])


def table_row(table: Mapping[int, str], effort: int) -> str:
    """Gives a dice table's row; its last one serves any higher effort."""
    return step_at(table, effort) or "0"


def injury_length(player: Player, rolled: int, rules: Rules) -> int:
    """VI: gives the rolled length, which an ability shortens down to 1."""
    return rolled and max(1, rolled - effect(player, rules, "shorter_injuries"))


def _spell(player: Player, slot: int, line: Line, on: int, rules: Rules) -> Spell:
    strength, foreign = strength_in(player, line, rules), line not in player.positions
    bonus = effect(player, rules, "penalties") if player.abilities else 0
    return Spell(
        player.who, slot, line, strength, player.strength, foreign, on, rules.minutes, bonus, player.ceiling
    )


def _book(starters: Sequence[Spell], slots: Sequence[int], sent_off: Sequence[Who]) -> tuple[Who, ...]:
    """IV.7: picks who is booked. A yellow passes along the line, and then on to the following lines."""
    booked: list[Who] = []
    for slot in slots:
        line = starters[slot - 1].line
        onward = [*starters[slot - 1 :], *starters[: slot - 1]]
        for spell in sorted(onward, key=lambda spell: spell.line != line):
            if spell.who not in booked and spell.who not in sent_off:
                booked.append(spell.who)
                break
    return tuple(booked)
