"""Tables and lists as people paste them."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from generator.actions.dice_tables import many_rows, single_row
from generator.actions.lists import read_bookings, read_club_list, read_groups, read_pairings, read_squad
from generator.actions.pictures import crest_png
from generator.actions.values import setting_change
from generator.i18n.language import describe, say
from generator.i18n.values import ranges_shown
from generator.model.message import LeagueError
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club, State
from generator.storage.scalars import BadValueError

OLD = dict.fromkeys(range(4), "0" * 20)
ROWS = {0: "0" * 10 + "1" * 10, 1: "0" * 5 + "1" * 13 + "22"}
MOLL = Player("01-koeln-7", "Hans Moll", 7, ("V",), 4, 20)
STATE = State(
    clubs={
        "koeln": Club("koeln", "1. FC Köln", players=(MOLL,)),
        "rot-weiss": Club("rot-weiss", "Rot-Weiß 04"),
    }
)


def cause(read, *args):
    with pytest.raises((BadValueError, LeagueError)) as caught:
        read(*args)
    if isinstance(caught.value, BadValueError):
        return say(caught.value.message, "en")
    return "\n".join(describe(problem, "en") for problem in caught.value.problems)


@pytest.mark.parametrize(
    "text",
    [
        "0: 1-10 = 0, 11-20 = 1\n1: 1-5 = 0, 6-18 = 1, 19-20 = 2",
        "Einsatz 0: 1 bis 10: keine, 11 bis 20: 1 Gelbe\nEinsatz 1: 1–5: 0; 6–18: 1 Gelbe; 19, 20: 2 Gelbe",
        "| Own effort | 0 × yellow | 1 × yellow | 2 × yellow |\n|:-:|:-:|:-:|:-:|\n"
        "| 0 | 1–\u206010 | 11–20 | – |\n| 1 | 1–5 | 6–18 | 19–20 |",
        "Gelbe Karten (W20)\nEinsatz\tkeine\t1\t2\r\n0\t1-10\t11-20\t\r\n1\t1-5\t6-18\t19-20\r\n",
        "\t1 Karte\t2 Karten\n0\t11-20\n1\t6-18\t19-20",
        "Einsatz 0 1 2\n0 1-10 11-20 -\n1 1-5 6-18 19, 20",
        "0 1 - 10 11 - 20 -\n1 1-5 6-18 19-20",
        "Effort; 1-5; 6-10; 11-18; 19-20\n0; -; -; 1; 1\n1; 0; 1; 1; 2",
        f"0  {ROWS[0]}\n1: {ROWS[1]}",
    ],
)
def test_a_table_reads_the_same_however_it_is_printed(text):
    assert many_rows(text, OLD) == ROWS


def test_a_row_may_stand_for_several_efforts_and_leave_out_the_faces_without_a_card():
    rows = many_rows("0-1: 20 = 1\n2 und mehr: 16-17 = 1", OLD)
    assert rows == dict.fromkeys((0, 1), "0" * 19 + "1") | dict.fromkeys((2, 3), "0" * 15 + "11000")


@pytest.mark.parametrize(
    "text",
    [
        "1111222346",
        "1-4 = 1, 5-7 = 2, 8 = 3, 9 = 4, 10 = 6",
        "W10 | Spiele\n1–4 | 1\n5–7 | 2\n8 | 3\n9 | 4\n10 | 6",
        "1 bis 4 1 Spiel\n5-7 2 Spiele\n8 3 Spiele\n9 4 Spiele\n10 6 Spiele",
        "Wurf\t1-4\t5-7\t8\t9\t10\nSpiele\t1\t2\t3\t4\t6",
    ],
)
def test_one_die_reads_the_same_however_it_is_printed(text):
    assert single_row(text) == "1111222346"


@given(st.text("0123", min_size=2, max_size=30).filter(lambda row: "0" in row))
def test_a_row_as_it_is_shown_reads_back(row):
    assert single_row(ranges_shown(row)) == row
    assert many_rows(f"3: {ranges_shown(row)}", OLD) == {3: row}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0: 1-10 = 0, 10-20 = 1", "line 1: the face 10 stands twice"),
        ("0: 1-20 = 0\n1: 1-10 = 0, 12-20 = 1", "line 2: the face 11 is missing"),
        ("0: 1-20 = 0\n1: 1-19 = 0", "line 2: the face 20 is missing"),
        ("0: 1-20 = 12", "not a result from 0 to 9"),
        ("0: 20-1 = 0", "not a range"),
        ("0: 1-20 = 0\n0: 1-20 = 1", "stands twice"),
        ("Einsatz 0 1\n0 1-5 6-10 11-20", "a cell for each heading"),
        ("0 | 1-10 | viele", "“viele” is not a range"),
        ("Hallo", "no row"),
    ],
)
def test_a_faulty_table_is_refused_with_its_line(text, message):
    assert message in cause(many_rows, text, OLD)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("points.win", "2 Punkte", 2),
        ("wages.percent", "25 %", 25),
        ("training.win", "0,75 TP", 75),
        ("ageing.loss", "28: 1; 30: 2", {"28": 1, "30": 2}),
        ("income.by_rank", "1: €500,000, €300,000; 2: 100.000 €", {"1": (500_000, 300_000), "2": (100_000,)}),
    ],
)
def test_a_setting_may_be_typed_as_it_is_shown(name, typed, value):
    group, key = name.split(".")
    assert setting_change(name, typed) == {group: {key: value}}
    assert hasattr(getattr(Rules(), group), key)


def booked(data):
    corrections, _notes = read_bookings(
        data if isinstance(data, bytes) else data.encode(), "list", STATE, "why"
    )
    return [(each.club, each.money or (each.player, each.move_to), each.reason) for each in corrections]


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "1. FC Köln; 100.000; Sponsor\nrot-weiss; -5.000",
        "Köln\t100.000 €\tSponsor\nRot-Weiß 04\t−5.000 €\t\n",
        "1. FC Köln: €100,000 Sponsor\n\nRot-Weiß 04 -5000",
        'Reason,Club,Amount\r\nSponsor,koeln,"100,000"\r\n,rot-weiss,-5000\r\n',
        "Prämien\nVerein;Betrag;Grund\nKöln;100000,00;Sponsor\nRot-Weiß;-5000;".encode("cp1252"),
        workbook(
            ("Verein", "Betrag (€)", "Grund"), ("1. FC Köln", 100000.0, "Sponsor"), ("Rot-Weiß 04", -5000)
        ),
    ],
    ids=range(6),
)
def test_sums_read_the_same_however_they_are_saved(data):
    assert booked(data) == [("koeln", 100_000, "Sponsor"), ("rot-weiss", -5000, "why")]


@pytest.mark.parametrize(
    "text",
    [
        "Köln; Moll; Rot-Weiß; 300.000",
        "Köln; 7; Rot-Weiß; 300.000",
        "Hans Moll; Köln; Rot-Weiß; 300.000",
        "Spieler;Von;Nach;Ablöse\nMoll;Köln;Rot-Weiß;300000",
    ],
)
def test_the_buyer_pays_for_a_transfer(text):
    move = ("koeln", (MOLL.id, "rot-weiss"), "why")
    assert booked(text) == [move, ("koeln", 300_000, "why"), ("rot-weiss", -300_000, "why")]


def test_one_club_pays_another():
    assert booked("Köln; Rot-Weiß; 50") == [("koeln", -50, "why"), ("rot-weiss", 50, "why")]


def test_every_faulty_row_is_named():
    lines = cause(booked, "Köln; viel\nKöln; 5\nBonn; 5\nKöln; Meier; Rot-Weiß\nKöln; 1; a; b").splitlines()
    assert sorted(line.split(":")[1] for line in lines) == ["1", "3", "4", "5"]
    assert "too many cells" in cause(booked, "koeln,100,000")


def test_a_column_that_is_not_read_is_named():
    _corrections, notes = read_bookings(b"Club;Sum;TP\nkoeln;5;1", "list", STATE, "why")
    read_club_list(b"Club;Mail\nA;a@example.org", "list", notes)
    assert [say(note, "en") for note in notes] == [
        f"The column “{each}” is not read." for each in ("TP", "Mail")
    ]
    assert "list:2" in cause(read_club_list, b"Manager;Colours\nAnna;#fff", "list")


@pytest.mark.parametrize(
    "data",
    [
        "FC A, B e.V.; Anna; #fff #000\nSV Süd".encode(),
        "Trainer\tVerein\tFarben\r\nAnna\tFC A, B e.V.\tffffff/000000\r\n-\tSV Süd\t\r\n".encode("utf-16"),
        workbook(("FC A, B e.V.", "Anna", "#fff, #000"), ("SV Süd",)),
    ],
    ids=range(3),
)
def test_a_list_of_clubs(data):
    expected = (("FC A, B e.V.", "Anna", ("#ffffff", "#000000")), ("SV Süd", None, ()))
    assert read_club_list(data, "list") == expected


def test_pairings_groups_and_squads():
    for text in (
        "Rot-Weiß 04 - Köln",
        "rot-weiss – koeln",
        "Rot-Weiß gegen 1. FC Köln",
        "rot-weiss : koeln\n",
    ):
        assert read_pairings(text, STATE.clubs) == (("rot-weiss", "koeln"),)
    assert "twice" in cause(read_pairings, "koeln - koeln", STATE.clubs)
    assert "line 2" in cause(read_pairings, "\nkoeln", STATE.clubs)
    assert read_groups("Nord: Köln, rot-weiss", STATE.clubs) == [("Nord", ("koeln", "rot-weiss"))]
    squad = read_squad("Jan van Tor, T, 5\n1. Bo Ost\tV/M\t3\t31\nUwe S S4")
    assert [(p.number, p.name, p.positions, p.strength, p.age) for p in squad] == [
        (2, "Jan van Tor", ("T",), 5, 25),
        (1, "Bo Ost", ("V", "M"), 3, 31),
        (3, "Uwe S", ("S",), 4, 25),
    ]
    assert "is not a player" in cause(read_squad, "Thomas 4")


def test_a_crest_is_turned_upright_scaled_and_stripped():
    photo, notes = Image.new("RGB", (1000, 500), "red"), Image.Exif()
    notes[0x0112], notes[0x013B] = 6, "Private Name"  # turned by a quarter; the photographer
    photo.save(file := io.BytesIO(), "JPEG", exif=notes, comment=b"Private Name")
    png = crest_png(file.getvalue() + b"Private Name")
    crest = Image.open(io.BytesIO(png))
    assert (crest.format, crest.size, crest.info) == ("PNG", (128, 256), {})
    assert b"Private" not in png
    for data in (b"<svg/>", b"", file.getvalue()[:400]):
        assert "no picture" in cause(crest_png, data)
