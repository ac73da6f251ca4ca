"""What a GM's own workbook has beside results and squads, and what it lacks."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from generator.storage.spreadsheets import csv_text

RESULTS = [
    ["Round", "Home", "Away", "Score"],
    [1, "Alder", "Birch", "2:1"],
    [1, "Cedar", "1. FC Dale", "0:0"],
]
OPTIONS = "--season", "02", "--money", "off", "--language", "en"


def workbook(**sheets):
    book = Workbook()
    for name, rows in {"Results": RESULTS, **sheets}.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def balances(mover):
    return {club.name: club.balance for club in mover.league().current.state.clubs.values()}


def test_a_sheet_of_standings_is_no_obstacle_and_the_second_import_changes_nothing(mover, shared):
    file = shared / "cases/imports/with-table-sheet.xlsx"
    done = mover.run("import", "workbook", file, *OPTIONS).text
    assert "New results: 9" in done and "Squads imported: 6" in done
    assert "with-table-sheet.xlsx[Tabelle] agree with the results" in done
    before = mover.files()
    assert "nothing was changed" in mover.run("import", "workbook", file, *OPTIONS).text
    assert mover.files() == before


@pytest.mark.parametrize(
    "headings",
    [
        ["Pl.", "Mannschaft", "Sp.", "S", "U", "N", "Tore", "Diff.", "Pkt."],
        ["Platz", "Verein", "Spiele", "G", "U", "V", "Torverhältnis", "TD", "P"],
        ["Pos", "Team", "P", "W", "D", "L", "Goals", "GD", "Pts"],
    ],
)
def test_standings_that_agree(mover, headings):
    rows = [
        ["1.", "Alder (M)", 1, 1, 0, 0, "02:01:00", "+1", "3:0"],
        [2, "2. Cedar", 1, 0, 1, 0, "0 : 0", "±0", 1],
        [3, "1. FC Dale", 1, 0, 1, 0, "0:0", 0, 1],
        [4, "Birch", 1, 0, 0, 1, "1:2", "−1", 0],
    ]
    done = mover.take(workbook(Table=[["After round 1"], headings, *rows]), name="in.xlsx")
    assert "agree with the results" in done.out and done.err == ""


def test_each_difference_from_the_standings_is_named_and_changes_nothing(mover):
    table = [["Club", "GF", "GA", "Points"], ["Alder", 3, 1, 2], ["Birch", 1, 2, 0], ["Ceder", 0, 0, 1]]
    done = mover.take(workbook(Table=table), name="in.xlsx")
    assert done.err.splitlines() == [
        "in.xlsx[Table]: these standings lack: 1. FC Dale, Cedar",
        "in.xlsx[Table]:2: Alder: “GF” is 3 here, but 2 by the results; "
        "“Points” is 2 here, but 3 by the results",
        "in.xlsx[Table]:4: “Ceder” is in no table of the league; did you mean “Cedar”?",
    ]
    assert "differ from the results" in done.out
    assert mover.points() == {"Alder": 3, "Birch": 0, "Cedar": 1, "1. FC Dale": 1}


def test_a_published_table_with_two_points_a_win_agrees_once_that_is_said(mover, shared):
    folder = shared / "real/worldcup-1990-group-f-2pts"
    files = "import", "results", folder / "results.csv", "--cards", folder / "table.csv", "--language", "en"
    assert "--win-points N" in mover.run(*files).out
    assert "“points”" not in mover.run(*files, "--win-points", 2).err
    assert max(mover.points().values()) == 4
    mover.push()
    assert "nothing was changed" in mover.run(*files, "--win-points", 2).out
    assert "change only from now on" in mover.run(*files, "--win-points", 3, status=1).err


def test_standings_alone_check_a_league_that_is_there(mover):
    mover.take(mover.results_csv(played=1))
    before = mover.files()
    assert "“Pkt” is 0 here, but 3" in mover.take("Verein;Pkt\nAalbrück;0\n").err
    assert mover.files() == before


def test_standings_with_columns_for_home_and_away_are_no_matches(mover):
    table = [["Club", "Home", "Away", "Points"], ["Alder", "2:1", "0:0", 3]]
    assert "these standings lack" in mover.take(workbook(Table=table), name="in.xlsx").err
    assert len(mover.points()) == 4


def test_managers_beside_the_standings_are_read(mover):
    mover.take(workbook(Table=[["Club", "Manager", "Points"], ["Alder", "Anna", 3]]), name="in.xlsx")
    assert mover.league().current.state.clubs["alder"].manager == "Anna"


@pytest.mark.parametrize(
    "rows",
    [
        [["Platz", "Spieler", "Verein", "Tore"], [1, "Ott", "Alder", 2]],
        [["Nr.", "Name", "Verein", "Position", "Tore"], [9, "Ott", "Alder", "S", 2]],
        [["Name", "Goals"], ["Ott", 2]],
        [["Club", "Yellow", "Red"], ["Alder", 2, 0]],
    ],
)
def test_a_list_of_totals_is_named_and_the_rest_imported(mover, rows):
    done = mover.take(workbook(Totals=rows), name="in.xlsx")
    assert "in.xlsx[Totals]:1: this list has no column “Round” and was not read" in done.err
    assert mover.points()["Alder"] == 3


@pytest.mark.parametrize(("answer", "amount"), [("zero", 0), ("opening", 1_000_000)])
def test_gaps_among_balances_wait_for_an_answer(mover, shared, answer, amount):
    file = shared / "cases/imports/blank-balances.xlsx"
    refused = mover.run("import", "workbook", file, *OPTIONS, status=1).err
    assert "no balance is given for Dynamo Öhringen, Eintracht Hüls" in refused
    assert mover.files() is None
    mover.run("import", "workbook", file, *OPTIONS, "--balances", answer)
    found = balances(mover)
    assert (found["Dynamo Öhringen"], found["Eintracht Hüls"]) == (amount, amount)
    assert found["FC Rotation Lübz"] == 1_250_000


def test_squads_without_any_balance_get_no_money_unasked(mover):
    assert "accounts start empty" in mover.take(mover.squads_csv()).out
    assert set(balances(mover).values()) == {0}
    assert "nothing was changed" in mover.take(mover.squads_csv()).out
    mover.take("Club,Balance\nKøge,500\n")
    mover.take(mover.squads_csv(), "--balances", "opening")
    assert balances(mover) == {**dict.fromkeys(mover.clubs, 1_000_000), "Køge": 500}


def test_kick_off_times_are_no_results(mover, shared):
    done = mover.run("import", "results", shared / "cases/imports/kick-off-times.csv", *OPTIONS)
    assert "kick-off-times.csv:4: “15:30” is a kick-off time" in done.err
    assert mover.points() == {"Alder": 3, "Birch": 0, "Cedar": 1, "Dogwood": 1}
    assert len(mover.league().current.upcoming.fixtures.pairings) == 2


@pytest.mark.parametrize(
    ("first", "typed", "time"),
    [
        ("2:1", "13:00", "13:00"),
        ("2:1", "20.45 Uhr", "20:45"),
        ("2:1", "7:30", "07:30"),
        ("02:01:00", "15:30:00", "15:30"),
        ("02:01:00", "6:00:00 PM", "18:00"),
    ],
)
def test_a_kick_off_time_joins_its_date(mover, first, typed, time):
    mover.take(f"Round,Date,Home,Away,Score\n1,1.8.2027,A,B,{first}\n2,8.8.2027,B,A,{typed}\n")
    assert mover.scores() == [("league-01", "a", "b", 2, 1)]
    assert mover.league().current.entry("league-02").date == f"2027-08-08T{time}"


def test_a_high_score_stays_one_and_a_doubtful_one_is_refused(mover):
    assert "in.csv:3: “10:00” may be a score or a kick-off time" in mover.refuses(
        "Round,Home,Away,Score\n1,A,B,02:01\n2,B,A,10:00\n"
    )
    mover.take("Round,Home,Away,Score\n1,A,B,10:0\n2,B,A,11:10\n3,A,B,13:00\n")
    assert [score[3:] for score in mover.scores()] == [(10, 0), (11, 10)]


def test_fixtures_may_have_a_column_of_times(mover):
    assert "Fixtures still to play: 1" in mover.take("Round,Time,Home,Away\n1,15:30,A,B\n").out


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("mac-roman", "\r"), ("mac-roman", "\n"), ("cp1252", "\r\n")]
)
def test_a_csv_file_from_a_mac_or_from_windows(mover, encoding, line_end):
    text = "Spieltag;Heim;Gast;Ergebnis\r1;SV Müller;Weißenfels;2:1\r1;Öhringen;Bärwalde;0:1\r"
    mover.take(text.replace("\r", line_end).encode(encoding))
    assert set(mover.points()) == {"SV Müller", "Weißenfels", "Öhringen", "Bärwalde"}


@given(st.text("abXY 019äöüßÄéŠø§€„“–⚽Жλ"))
def test_no_list_in_utf_8_is_taken_for_a_macs(name):
    assert csv_text(f"{name};5000".encode(), "list") == f"{name};5000"


def test_an_imported_matchday_is_taken_back_and_imported_anew(mover):
    mover.take(mover.results_csv(played=2))
    before = mover.scores()
    told = mover.run("undo").out
    assert "imported results of Matchday 2 are taken back" in told and "inbox again" not in told
    assert mover.scores() == before[:2] and len(mover.league().current.upcoming.fixtures.pairings) == 2
    assert any(b"2:1" in content for path, content in mover.files().items() if path.startswith("inbox/"))
    mover.take(mover.results_csv(played=2))
    assert mover.scores() == before


def test_a_matchday_that_the_squads_show_already_is_not_taken_back(mover):
    mover.take(mover.results_csv(played=2))
    mover.take(mover.squads_csv())
    before = mover.files()
    assert "To mend a result, import it again" in mover.run("undo", status=1).err
    assert mover.files() == before
