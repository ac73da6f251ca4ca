"""The club's workbook, written and read back."""

import os
import subprocess
import sys
from datetime import date
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from generator.i18n.language import describe
from generator.model.message import LeagueError
from generator.model.order import Bid, Deal, Order, TalentWish
from generator.orders.workbook import read_order_workbooks
from generator.storage.xlsx import read_sheets, workbook_bytes
from tests.site.order_form.sheets import cells_of, drop_down, filled
from tests.site.order_form.stages import CLUBS, ENTRIES, HOSTILE, order_of

# saved-by-libreoffice.xlsx is adler's workbook for league-02 with MATCH filled in, opened and saved there.
SAVED = Path(__file__).with_name("saved-by-libreoffice.xlsx")
MATCH = {
    "lineup/T/+": 2,
    "lineup/V/+": [8, None, 3, 5],
    "lineup/M/+": [9, 12, 6, 14],
    "lineup/S/+": [15, 16, 11],
    "effort": 4,
    "effort_points/T": 1,
    "effort_points/S": 5,
    "home_points/M": 4,
    "home_points/S": 6,
    "penalties/+": [9, 15],
    "bench/+": [1],
    "standing": "ja",
    "training/+": [16],
    "offer/+": [18],
}
MATCH_ORDER = Order(
    lineup={"T": ("2",), "V": ("8", "3", "5"), "M": ("9", "12", "6", "14"), "S": ("15", "16", "11")},
    effort=4,
    effort_points={"T": 1, "S": 5},
    home_points={"M": 4, "S": 6},
    penalties=("9", "15"),
    bench=("1",),
    standing=True,
    training=("16",),
    offer=("18",),
)


def read(data):
    (tree,) = read_order_workbooks(data, "order.xlsx")
    return order_of(tree)


def refusal(data):
    with pytest.raises(LeagueError) as error:
        read_order_workbooks(data, "order.xlsx")
    return [describe(problem, "en") for problem in error.value.problems]


@pytest.mark.parametrize("entry", [*ENTRIES[:5], "summer", "preseason"])
def test_untouched_it_is_a_legal_order_for_its_club_and_entry(stage, entry):
    now = stage(entry)
    for club in (*CLUBS[:3], *(["hobby"] if entry != "preseason" else [])):
        (tree,) = read_order_workbooks(now.workbook(club), "order.xlsx")
        assert (tree["club"], tree["for"]) == (club, f"{now.league.current.id}/{entry}")
        assert now.review(club, order_of(tree))[0] == []


def test_a_match(stage):
    assert read(filled(stage("league-02", language="de").workbook("adler"), MATCH)) == MATCH_ORDER


def test_it_reads_back_after_libreoffice_and_its_sums_are_right(stage):
    assert read(SAVED.read_bytes()) == MATCH_ORDER
    rows = read_sheets(SAVED.read_bytes(), "")["Deine Zugabgabe"]
    strengths = {row[0][14]: row[4] for row in rows if "effort_points/" in str(row[0])}
    assert strengths == {"T": 4 + 1, "V": 10 + 6 + 5, "M": 7 + 4 + 2 + 0 + 4, "S": 6 + 6 + 3 + 5 + 6}
    assert stage("league-02").review("adler", MATCH_ORDER)[0] == []


def test_each_sheet_is_sent_or_plainly_left_out(stage):
    data = stage("league-01").workbook("adler")
    ahead = filled(data, {"for": "01/league-03", "penalties/+": [9]}, sheet=2)
    first, second = read_order_workbooks(ahead, "")
    assert (first["for"], len(first["players"])) == ("01/league-01", 11)
    assert second == {
        "club": "adler",
        "for": "01/league-03",
        "penalties": ["9"],
        "players": {"9": "01-adler-9"},
    }
    assert read_order_workbooks(filled(ahead, {"send": "no"}), "") == [second]
    assert "has no sheet to send" in refusal(filled(data, {"send": "no"}))[0]
    assert "“Later match 1”, cell C" in refusal(filled(data, {"effort": 3}, sheet=1))[0]
    assert "more than one order" in refusal(filled(ahead, {"for": "01/league-03"}, sheet=1))[0]


def test_a_sheet_that_has_lost_its_mark_is_not_passed_over(stage):
    book = load_workbook(BytesIO(filled(stage("league-01").workbook("adler"), {"for": "01/cup-1"}, sheet=1)))
    book.active.delete_rows(1)
    assert "hidden part of this workbook was changed" in refusal(workbook_bytes(book))[0]


def test_a_preseason(stage):
    entries = {
        **{"deals/2/with": "fuchs", "deals/2/give/+": [3], "deals/2/take/+": [8, "Nummer9"]},
        **{
            "deals/2/numbers/<": [44],
            "deals/2/pay": "100.000 €",
            "bids/3/amount": 1.5e6,
            "bids/3/contract": 3,
        },
        **{"max_players": 0, "talents/2/name": "=A · B", "talents/2/wishes/+": ["S", "T"], "numbers/1": 50},
        "talents/3/wanted": "yes",
    }
    assert read(filled(stage("preseason").workbook("elch"), entries)) == Order(
        deals=(Deal("fuchs", ("3",), ("8", "Nummer9"), 100_000, 0, {"8": 44}),),
        bids=(Bid("3", 1_500_000, 3),),
        max_players=0,
        talents=(TalentWish(), TalentWish("=A · B", wishes=("S", "T")), TalentWish()),
        numbers={"1": 50},
    )


def test_a_summer(stage):
    entries = {"contracts/2": 4, "release/+": [6], "?": [11, 7], "learn/<": "S", "names/<": "Neu"}
    assert read(filled(stage("summer").workbook("adler"), entries)) == Order(
        learn={"11": "S"}, names={"7": "Neu"}, contracts={"2": 4}, release=("6",)
    )


def test_the_drop_downs_offer_only_those_who_may_play(stage):
    def numbers(club, line):
        sheet = load_workbook(BytesIO(stage("league-01").workbook(club))).active
        return {int(entry.split()[0]) for entry in drop_down(cells_of(sheet, f"lineup/{line}/+")[0])}

    assert numbers("adler", "T") == {1, 2}
    assert numbers("adler", "S") == set(range(3, 19)) - {4, 10}
    assert numbers("dachs", "T") == {90}


@pytest.mark.parametrize(
    ("entry", "path", "value", "cause"),
    [
        ("league-02", "effort", "viel", "“viel” is not a whole number"),
        ("league-02", "home_points/S", 1.5, "“1.5” is not a whole number"),
        ("league-02", "effort", "=2+2", "“=2+2” is not a whole number"),
        ("league-02", "effort", date(2030, 2, 1), "the spreadsheet has turned this into a date"),
        ("league-02", "standing", "vielleicht", "“vielleicht” is neither true nor false"),
        ("preseason", "bids/3/contract", 2, "“amount” is missing"),
        ("preseason", "deals/3/pay", 5, "“with” is missing"),
        ("preseason", "talents/2/bribe", "1,5", "“1,5” is not a sum"),
    ],
)
def test_an_error_names_sheet_and_cell(stage, entry, path, value, cause):
    data = filled(stage(entry).workbook("adler"), {path: value}, check_lists=False)
    (cell,) = cells_of(load_workbook(BytesIO(data)).active, path)
    (problem,) = refusal(data)
    assert problem.startswith(f"order.xlsx: sheet “Your order”, cell {cell.coordinate}: {cause}")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"?": [7]}, "a value is missing"),
        ({"names/<": ["Neu"]}, "a value is missing"),
        ({"?": [7, 7], "names/<": ["A", "B"]}, "7 is named twice"),
        ({"talents/2/wanted": "no", "talents/2/name": "Neu"}, "this talent is not wanted"),
    ],
)
def test_half_an_entry_is_not_dropped_silently(stage, entries, cause):
    assert cause in refusal(filled(stage("preseason").workbook("adler"), entries))[0]


def test_rows_columns_and_sheets_may_move(stage):
    book = load_workbook(BytesIO(filled(stage("league-02", language="de").workbook("adler"), MATCH)))
    sheet = book.active
    sheet.insert_rows(1, 3)
    sheet.insert_rows(20, 2)
    sheet.insert_cols(4)
    sheet.insert_cols(3)
    sheet.insert_cols(1)
    sheet["C1"], sheet.title = "Hallo Spielleiter!", "Spieltag"
    book.create_sheet("Notizen", 0)["A1"] = "effort"
    assert read(workbook_bytes(book)) == MATCH_ORDER
    book.copy_worksheet(sheet)
    assert "more than one order" in refusal(workbook_bytes(book))[0]


def test_another_workbook_and_one_with_changed_paths(stage):
    assert read_order_workbooks(workbook_bytes(Workbook()), "order.xlsx") == []
    for path in ("lineup", "club/+", "bids/+", "deals", "a/" * 2000):
        book = load_workbook(BytesIO(stage("league-02").workbook("adler")))
        book.active.append([path, None, "1"])
        assert len(refusal(workbook_bytes(book))) == 1
    book.active.delete_cols(4)
    assert "hidden part of this workbook was changed" in refusal(workbook_bytes(book))[0]


def test_names_stay_text(stage):
    book = load_workbook(BytesIO(stage("league-02").workbook("biber")))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    for name in HOSTILE:
        assert {cell.data_type for cell in cells if name in str(cell.value)} == {"s"}


@pytest.mark.slow
def test_the_same_bytes_in_another_process_and_time_zone(stage, demo):
    now = stage("preseason")
    script = (
        "import hashlib, pathlib, sys; from tests.site.order_form.stages import stage_of;"
        "print(hashlib.sha256(stage_of(pathlib.Path(sys.argv[1])).workbook('adler')).hexdigest())"
    )
    environment = os.environ | {"TZ": "Pacific/Auckland", "PYTHONHASHSEED": "7", "LC_ALL": "C"}
    command = [sys.executable, "-c", script, str(now.league.root)]
    printed = subprocess.run(command, cwd=demo, env=environment, capture_output=True, check=True).stdout
    assert printed.split() == [sha256(now.workbook("adler")).hexdigest().encode()]
