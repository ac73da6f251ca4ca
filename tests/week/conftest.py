"""A small league, and messages that are legal in it."""

import pytest

from generator.files.reading import read_file
from generator.model.order import Order

MESSAGE = """Hallo Spielleiter, hier meine Aufstellung:
Tor: 1
Abwehr: 3, 4, 5, 6
Mittelfeld: 9 10 11 12
Sturm: Hollerbauer, 16
Einsatz: 4
Einsatzpunkte: T 1, S 5
Elfmeter: 15, 10
Gruß!
"""


@pytest.fixture
def message():
    """For amselwinkel."""
    return MESSAGE


@pytest.fixture
def league(new_league):
    """After its preseason: league-01, league-02, cup-1, league-03, winter, league-04 and so on."""
    return new_league()


@pytest.fixture
def send(united):
    def run(league, text, *args, club="amselwinkel", status=0):
        return united(
            league,
            "orders",
            "add",
            "-",
            *(("--club", club) if club else ()),
            *args,
            input=text,
            status=status,
        )

    return run


@pytest.fixture
def stored():
    def read(league, entry="league-01", club="amselwinkel"):
        return read_file(league / f"inbox/01/{entry}/{club}.yaml", club, Order)

    return read
