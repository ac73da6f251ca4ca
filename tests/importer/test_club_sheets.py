"""A sheet per club, and the rules on money."""

import pytest
from openpyxl import Workbook

from generator.cli.console import Console
from generator.model.events import Payment

LONG_NAME = "Sportfreunde Hinterwaldhausen-Oberdorf"


def test_the_shared_workbook(mover, shared):
    done = mover.run("import", "squads", shared / "cases/imports/sheet-per-club.xlsx", "--season", "02")
    league = mover.league()
    club = league.current.state.clubs["fc-nebelhorst"]
    assert (club.balance, club.training_points, club.manager) == (1_250_000, 250, "Flutlichtmotte")
    assert [(player.contract, player.received) for player in club.players[:3]] == [(1, 0), (2, 100), (3, 0)]
    assert (league.season.id, league.season.file.title, done.err) == ("02", "Saison 2", "")


def test_labels_in_one_cell_below_the_table_and_a_name_cut_short(mover):
    book = Workbook()
    book.remove(book.active)
    for name, balance in ((LONG_NAME, "1.000 €"), ("Erle", -5)):
        sheet = book.create_sheet(name[:31])
        sheet.append([f"{name}, Season 2026/27"])
        sheet.append(["Manager: Ott", None, "TP", "1,5", "Stadium: Wood"])
        sheet.append(["No.", "Name", "Pos", "Strength", "Age", "Contract ends", "TP"])
        sheet.append([1, "Rau", "T", 5, 20, "2027/28", 1.5])
        sheet.append([2, "Pohl", "V", 5, 20, 2027])
        sheet.append([None, "Balance:", balance])
    book.save(path := mover.outside / "clubs.xlsx")
    done = mover.run("import", "squads", path, "--language", "en")
    season = mover.league().current
    assert season.id == "2026-27" and "clubs.xlsx[Erle]:2: “Stadium: Wood”" in done.err
    assert [(c.name, c.manager, c.balance, c.training_points) for c in season.state.clubs.values()] == [
        ("Erle", "Ott", -5, 150),
        (LONG_NAME, "Ott", 1000, 150),
    ]
    assert [(p.contract, p.received) for p in season.state.clubs["erle"].players] == [(2, 150), (1, 0)]


def test_a_balance_above_a_club_column_is_read_or_refused(mover):
    assert "in.csv:1: this sheet has several clubs" in mover.refuses("Balance,700\n" + mover.squads_csv())
    mover.take("Balance,700\n" + mover.squads_csv(mover.squads(["Køge"])))
    assert mover.league().current.state.clubs["koege"].balance == 700


def test_a_contract_that_has_ended_names_the_season(mover):
    text = "club,no,name,pos,strength,age,contract\nA,1,Ott,T,5,20,S02\n"
    assert "in.csv:2: this contract's last season does not fit season 03" in mover.refuses(
        text, "--season", "3"
    )


def test_with_money_off_no_money_moves_and_nobody_leaves(mover):
    rows = [[*row[:6], 900_000, 1, -3_000_000] for row in mover.squads()]
    text = mover.squads_csv(rows).replace("wage", "wage,contract,balance")
    results = mover.file(mover.results_csv(played=2) + "Cup 1,,,\n", "results.csv")
    mover.run("import", "results", results, "--season", "02", "--money", "off", "--language", "en")
    assert "--money" not in mover.take(text, what="squads").out
    players = {player.id for club in mover.league().current.state.clubs.values() for player in club.players}
    while mover.league().current.upcoming:
        mover.run("play", "--seed", "anpfiff")
    mover.run("season", "next")
    mover.run("autoplay", "--matchdays", 2)
    league = mover.league()
    clubs = league.current.state.clubs.values()
    assert players <= {player.id for club in clubs for player in club.players}
    events = [
        event for season in league.history.seasons for played in season.played for event in played.events
    ]
    assert {event.reason for event in events if isinstance(event, Payment)} <= {"opening"}
    assert {club.balance for club in clubs} == {-3_000_000}
    assert (league.season.id, league.season.file.title) == ("03", "Season 3")


def test_off_a_terminal_the_house_rules_are_off_and_can_be_switched_later(mover):
    rows = [[*row[:6], 900_000 if row[0] == "Køge" else 0] for row in mover.squads()]
    told = mover.take(mover.squads_csv(rows), "--balances", "opening", what="squads").out
    assert "€4,000,000" in told and "--money house" in told and "Køge" in told and "Bärwalde" not in told
    assert "united gm table" in told and not mover.league().current.upcoming.state.rules.account.debt_rule
    mover.run("autoplay", "--matchdays", 1)
    for answer, is_on in (("house", True), ("off", False)):
        mover.take(mover.squads_csv(rows), "--money", answer, what="squads")
        assert mover.league().current.upcoming.state.rules.wages.enabled is is_on


@pytest.mark.parametrize(("answer", "is_on"), [((), False), (("--money", "house"), True)])
def test_the_answer_given_with_the_results_holds_for_the_squads(mover, answer, is_on):
    mover.take(mover.results_csv(played=2), *answer)
    mover.take(mover.squads_csv(), what="squads")
    assert mover.league().current.upcoming.state.rules.account.debt_rule is is_on


def test_a_club_that_joins_with_a_squad_is_no_yes_to_the_rules_on_money(mover):
    mover.take(mover.results_csv())
    mover.run("season", "next", "--join", "Neuling")
    assert "--money house" in mover.take(mover.squads_csv(), what="squads").out
    assert not mover.league().current.upcoming.state.rules.account.debt_rule


def test_a_cup_round_that_the_import_adds_has_a_day_until_a_file_gives_another(mover):
    rows = [[*row, f"2027-08-{row[0] * 7 - 6:02}"] for row in mover.season(played=1, days=5)]
    rows[2:2] = [["Cup 1", *rows[place][1:4], "2027-08-04"] for place in (0, 1)]

    def take():
        lines = ["matchday,home,away,score,date", *(",".join(map(str, row)) for row in rows)]
        mover.take("\n".join(lines))
        return mover.league().current.entry("cup-2").date

    assert take() == "2027-08-18"
    rows.insert(8, ["Cup 2", rows[0][1], rows[1][1], "", "2027-08-19"])
    assert take() == "2027-08-19"


@pytest.mark.parametrize(("typed", "is_on"), [("\n", False), ("1\n", True), ("2\n", False)])
def test_on_a_terminal_the_import_asks(mover, monkeypatch, typed, is_on):
    monkeypatch.setattr(Console, "is_terminal", True)
    done = mover.run(
        "import", "squads", mover.file(mover.squads_csv()), "--language", "en", input="2\n" + typed
    )
    assert {club.balance for club in mover.league().current.state.clubs.values()} == {1_000_000}
    assert done.out.count("loses its best-paid players") == 1
    assert mover.league().current.state.rules.wages.enabled is is_on
