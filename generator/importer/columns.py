"""The columns of each table that can be imported, and which column is which.

A column is known by its key, by its label in any language, and by the further headings in `words/`. Its cells
are read in `match_tables` or `club_tables`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from generator.i18n.language import in_every_language
from generator.importer import cells
from generator.importer.rounds import round_named
from generator.importer.vocabulary import words
from generator.model.league import PLAYER_FIELDS
from generator.model.message import Message, _
from generator.model.units import FIELD_LINES
from generator.storage import scalars
from generator.storage.scalars import BadValueError
from generator.storage.spreadsheets import (
    HeadedSheet,
    Sheet,
    find_table,
    heading_form,
    headings_for,
    values_in,
)


class Column(NamedTuple):
    key: str
    label: Message  # the template's heading; it is known in every language, like the key


ROUND = Column("round", _("Round"))
CLUB = Column("club", _("Club"))
COMPETITION = Column("competition", _("Competition"))
SEASON = Column("season", _("Season"))
MATCHES = (
    ROUND,
    Column("date", _("Date")),
    Column("home", _("Home club")),
    Column("away", _("Away club")),
    Column("score", _("Score")),
    Column("shootout", _("Shoot-out")),
    Column("home_yellow", _("Home yellow")),
    Column("away_yellow", _("Away yellow")),
    Column("home_red", _("Home red")),
    Column("away_red", _("Away red")),
    COMPETITION,
    Column("group", _("Group")),
    Column("status", _("Status")),
    Column("home_scorers", _("Home scorers")),
    Column("away_scorers", _("Away scorers")),
)
# What other files have in place of the template's columns.
OTHER_MATCH_COLUMNS = (
    SEASON,
    Column("pairing", _("Pairing")),
    Column("scorers", _("Scorers")),
    Column("home_goals", _("Home goals")),
    Column("away_goals", _("Away goals")),
)
CARDS = (
    ROUND,
    CLUB,
    Column("player", _("Player")),
    Column("yellow", _("Yellow cards")),
    Column("red", _("Red cards")),
    COMPETITION,
    Column("scorer", _("Scorer")),
    Column("goals", _("Goals")),
    Column("minute", _("Minute")),
)
HONOURS = (
    SEASON,
    Column("champion", _("Champion")),
    Column("runner_up", _("Runner-up")),
    Column("cup_winner", _("Cup winner")),
    Column("top_scorer", _("Top scorer")),
    Column("goals", _("Goals")),
)
CLUB_BOOKS = (
    Column("manager", _("Manager")),
    Column("training_points", _("Club TP")),
    Column("balance", _("Account balance")),
    Column("wages_paid", _("Wages already paid")),
    Column("amateur", _("Amateur")),
)
CLUBS = (CLUB, *CLUB_BOOKS)
PLAYERS = (CLUB, *(Column(key, field.label) for key, field in PLAYER_FIELDS.items()))
PRACTICE_BY_LINE = {
    heading_form(word + line): f"practice_{line}"
    for word in words("headings")["practice"]
    for line in FIELD_LINES
}
INSTRUCTIONS_SHEET = _("Instructions")
SETTINGS = (Column("setting", _("Question")), Column("value", _("Answer")))
QUESTIONS = (
    Column("title", _("Name of the league")),
    Column("language", _("Language (de or en)")),
    Column("winter_after", _("The winter break follows matchday")),
    Column("winter_over", _("The winter break is over (yes or no)")),
    Column("season", _("Number of this season")),
    Column("money", _("Run the house rules on money (yes or no)")),
)


class Layout(NamedTuple):
    """A kind of table."""

    columns: tuple[Column, ...]
    required: tuple[str, ...]
    more: dict[str, str]  # further headings, each with its key


PLAIN_TP = [heading_form(word) for word in words("headings")["tp"]]
LAYOUTS = {
    "matches": Layout(MATCHES + OTHER_MATCH_COLUMNS, ("home", "away"), {}),
    "players": Layout(
        (*PLAYERS, *CLUB_BOOKS, Column("contract_until", _("Contract until"))),
        ("club", "number", "name", "positions", "strength", "age"),
        PRACTICE_BY_LINE | dict.fromkeys(PLAIN_TP, "whose_tp"),
    ),
    "cards": Layout(CARDS, ("round", "club"), {}),
    "clubs": Layout(CLUBS, ("club",), dict.fromkeys(PLAIN_TP, "training_points")),
    "honours": Layout(HONOURS, ("season", "champion"), {}),
    "settings": Layout(SETTINGS, ("setting", "value"), {}),
}

# Standings have short headings, such as S and P, that mean something else in any other table.
STANDINGS = headings_for(words("standings"))

# What tells the right column among several with such a heading.
READERS: dict[str, Callable[[str], object]] = {
    "date": partial(cells.day, day_first=True),
    "round": round_named,
    "score": cells.result,
}


@cache
def headings_of(kind: str) -> dict[str, str]:
    return spellings(LAYOUTS[kind].columns) | LAYOUTS[kind].more


def standings_in(sheet: Sheet) -> HeadedSheet | None:
    """Gives the sheet as standings, if it has clubs and points.

    Of columns that mean the same the first counts, since home and away tables follow the whole one.
    """
    table = find_table(sheet, STANDINGS | spellings([CLUB]))
    keys = list(table.keys)
    if "p" in keys:  # played in English, and points in German
        keys[keys.index("p")] = "played" if "points" in keys else "points"
    keys = [None if key == "p" or key in keys[:place] else key for place, key in enumerate(keys)]
    return table._replace(keys=keys) if {"club", "points"}.issubset(keys) else None


def spellings(columns: Sequence[Column]) -> dict[str, str]:
    """Gives the key for each heading that these columns may have."""
    further = words("headings")
    return headings_for(
        {key: [key, *further.get(key, ()), *in_every_language(label)] for key, label in columns}
    )


def count_headings(cells: Sequence[str]) -> int:
    """Counts the known headings of the kind of table that has most of them."""
    forms = {heading_form(cell) for cell in cells}
    known = [*map(headings_of, LAYOUTS), STANDINGS]
    return max(len(forms & headings.keys()) for headings in known)


def match_columns(table: HeadedSheet) -> HeadedSheet:
    """Tells a table's columns by their values, where the headings alone do not.

    A column that loses its key here is named as not read.
    """
    keys = list(table.keys)
    body = [(line, row) for line, row in table.body if row != table.headings]
    values = [values_in(body, place) for place in range(len(keys))]

    def places(key: str) -> list[int]:
        return [place for place in range(len(keys)) if keys[place] == key]

    def holds(place: int, test: Callable[[str], object]) -> bool:
        return bool(values[place]) and all(map(test, values[place]))

    if len(both := places("score")) == 2 and all(holds(place, scalars.WHOLE.fullmatch) for place in both):
        keys[both[0]], keys[both[1]] = "home_goals", "away_goals"
    for place in places("date"):
        if holds(place, cells.WEEKDAY.fullmatch):
            keys[place] = None
        elif "round" not in keys and holds(place, lambda value: value.isdecimal() and len(value) < 4):
            keys[place] = "round"
    for key, read in READERS.items():
        fitting = [place for place in places(key) if _reads_any(read, values[place])]
        for place in places(key):
            if fitting and place not in fitting:
                has_scorers = key == "score" and "scorers" not in keys and _are_scorers(values[place])
                keys[place] = "scorers" if has_scorers else None
    numbered = places("pairing") if {"home", "away"} & set(keys) else []
    for place in numbered + places("status")[1:] + places("competition")[1:]:
        keys[place] = None
    return table._replace(keys=keys)


def _reads_any(read: Callable[[str], object], values: list[str]) -> bool:
    for value in values:
        with suppress(BadValueError):
            read(value)
            return True
    return False


def _are_scorers(values: list[str]) -> bool:
    """Recognises names, as under “Goals” beside a column with the score."""
    return any(sum(map(str.isalpha, value)) > 2 for value in values)
