"""New clubs: fictional names, and squads as part V deals them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from generator.engine.dice import Dice
from generator.engine.squad import generated_name
from generator.model.league import COMPUTER, ClubFile, NewPlayer, names_the_computer
from generator.model.message import _
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import LINES
from generator.storage import scalars
from generator.storage.scalars import slugify

Item = TypeVar("Item")
# Invented places, each with its colours.
FICTIONAL_CLUBS = [
    line.split(";")
    for line in Path(__file__).with_name("fictional_clubs.txt").read_text("utf-8").splitlines()
]
MORE_PLACES = ("Berg", "Tal", "Heide", "Hafen", "Mühle", "Forst", "Brücke")
MOST_COLOURS = 2
# The GM may name a colour in English or German.
COLOUR_WORDS = {
    "#111111": ("black", "schwarz"),
    "#ffffff": ("white", "weiss"),
    "#757575": ("grey", "gray", "grau"),
    "#c62828": ("red", "rot"),
    "#ef6c00": ("orange",),
    "#fdd835": ("yellow", "gelb"),
    "#1b5e20": ("green", "grün"),
    "#1565c0": ("blue", "blau"),
    "#6a1b9a": ("purple", "lila", "violett"),
    "#5d4037": ("brown", "braun"),
}


class NamedClub(NamedTuple):
    name: str
    manager: str | None = None
    colours: tuple[str, ...] = ()


def named(typed: str) -> NamedClub:
    """Reads `club; manager; colours`, of which only the first is needed. Raises `BadValueError`."""
    return named_in_cells([part.strip() for part in typed.split(";")])


def named_in_cells(cells: Sequence[str]) -> NamedClub:
    name, manager, *colours = (*cells, "")
    club_id(scalars.text(name))
    manager = COMPUTER if names_the_computer(manager) else manager
    return NamedClub(
        scalars.text(name), scalars.text(manager) if manager else None, colours_in(" ".join(colours))
    )


def colours_in(typed: str) -> tuple[str, ...]:
    colours = tuple(map(_colour, re.findall(r"[^\s,;/-]+", typed)))
    if len(colours) > MOST_COLOURS or (not colours and "-" in typed):
        raise scalars.BadValueError(_("a club has one or two colours"))
    return colours


def _colour(typed: str) -> str:
    codes = (code for code, words in COLOUR_WORDS.items() if typed.casefold() in words)
    return next(codes, None) or scalars.colour(typed)


def named_clubs(
    clubs: Sequence[NamedClub], seed: str, season: str, rules: Rules, present: Sequence[Club] = ()
) -> dict[str, ClubFile]:
    """Gives a file with a new squad for each club. Raises `BadValueError` for a name or id that is taken."""
    files: dict[str, ClubFile] = {}
    for name, manager, colours in clubs:
        club = club_id(name)
        if club in files or any(club == old.id or name == old.name for old in present):
            raise scalars.BadValueError(_("the league has a club “{club}” already", club=name))
        files[club] = replace(
            new_club(name, colours, Dice(seed, season, "founding", club), rules), manager=manager
        )
    return files


def club_id(name: str) -> str:
    """Gives an ASCII id for a name. Raises `BadValueError` if it has no letter or digit."""
    words = slugify(name)[: scalars.MOST_SLUG].rstrip("-")
    return scalars.slug(f"{words}-club" if scalars.WINDOWS_DEVICES.fullmatch(words) else words or name)


def shuffled(items: Sequence[Item], what: str, dice: Dice) -> list[Item]:
    left = list(items)
    return [left.pop(dice.roll(f"{what}/{turn}", len(left)) - 1) for turn in range(1, len(items) + 1)]


def fictional_clubs(count: int, seed: str, season: str, rules: Rules) -> dict[str, ClubFile]:
    clubs = {}
    for name, *colours in islice(_fictional(), count):
        club = club_id(name.partition(" ")[2])
        clubs[club] = new_club(name, tuple(colours), Dice(seed, season, "founding", club), rules)
    return clubs


def _fictional() -> Iterator[list[str]]:
    """Gives the invented places, and then their neighbours, in another club's colours reversed."""
    yield from FICTIONAL_CLUBS
    for turn, ending in enumerate(MORE_PLACES, 1):
        for place, (name, *_own) in enumerate(FICTIONAL_CLUBS):
            _other, first, second = FICTIONAL_CLUBS[place - turn]
            yield [re.sub("(?:e|en)?$", f"er {ending}", name, count=1), second, first]


def new_club(name: str, colours: tuple[str, ...], dice: Dice, rules: Rules) -> ClubFile:
    """Deals a squad (V): the same strengths for every club, with ages and contracts at random."""
    settings = rules.new_club
    places = [(line, strength) for line in LINES for strength in settings.strengths.get(line, ())]
    ages, contracts = shuffled(settings.ages, "age", dice), shuffled(settings.contracts, "contract", dice)
    names: dict[str, str] = {}  # by surname, which is how managers tell their players apart
    while len(names) < len(places):
        drawn = generated_name(f"player/{len(dice.rolled)}", dice)
        names.setdefault(drawn.rpartition(" ")[2], drawn)
    players = tuple(
        NewPlayer(number, player, (line,), strength, age, contract=contract)
        for number, (player, (line, strength), age, contract) in enumerate(
            zip(names.values(), places, ages, contracts, strict=True), 1
        )
    )
    return ClubFile(name, colours=colours, generated_names=True, players=players)
