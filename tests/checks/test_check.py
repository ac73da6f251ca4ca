"""`united check`, and leagues whose files do not fit together."""

import unicodedata

import pytest

from tests.support import append, edit, entry_folder, files_of, write

LINEUP = "lineup:\n  T: 1\n  V: [3, 4, 5, 6]\n  M: [9, 10, 11, 12]\n  S: [15, 16]\n"
DAY = "seasons/01/matchdays/league-01/"


def test_problems_of_several_files_come_at_once_and_nothing_is_written(united, new_league):
    league = new_league()
    write(league / DAY / "orders/brummbach.yaml", "efort: 3\n")
    edit(league / "seasons/01/clubs/dachsgruen.yaml", "number: 2,", "number: 1,")
    append(league / "seasons/01/season.yaml", "lot: [brumbach]\n")
    before = files_of(league)
    for command in ("check", "play", "build", "verify", "export"):
        text = united(league, command, status=1).text
        assert f"{DAY}orders/brummbach.yaml:1: unknown key “efort”; did you mean “effort”?" in text
        assert "seasons/01/clubs/dachsgruen.yaml:6: " in text
        assert "season.yaml:6: there is no club “brumbach”; did you mean “brummbach”?" in text
    assert files_of(league) == before


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (DAY + "orders/nobody.yaml", "effort: 1", "there is no club “nobody”"),
        (DAY + "orders/brummbach.yaml.txt", "effort: 1", "give it the ending .yaml"),
        (DAY + "order/brummbach.yaml", "effort: 1", "did you mean “orders”"),
        (DAY + "matchdy.yaml", "seed: 1", "did you mean “matchday.yaml”"),
        ("seasons/01/matchdays/league-1/matchday.yaml", "seed: 1", "did you mean “league-01”"),
        ("seasons/01/matchdays/league-03/matchday.yaml", "seed: 1", "league-01 before it is not played"),
        ("seasons/01/clubs/Köln.yaml", "name: Köln", "cannot be an id"),
        (DAY + "matchday.yaml", "corrections: [{club: brummbach, money: 1}]", "“reason” is missing"),
        (DAY + "matchday.yaml", "corrections: [{club: brummbach, reason: x}]", "changes nothing"),
        (
            DAY + "matchday.yaml",
            "corrections: [{club: brummbach, player: 77, retire: yes, reason: x}]",
            "no player “77”",
        ),
        (
            DAY + "matchday.yaml",
            "entered: [{home: brummbach, away: brummbach, score: 1:0, reason: x}]",
            "has no match",
        ),
        (DAY + "matchday.yaml", "corrections: [{rules: {formations: []}, reason: x}]", "do not fit together"),
        (
            DAY + "matchday.yaml",
            "entered: [{home: brummbach, away: dachsgruen, score: 1:0, reason: x, home_red: 14}]",
            "write [14]",
        ),
        (
            DAY + "matchday.yaml",
            "postponed: [{home: brummbach, away: dachsgruen, to: league-02, reason: x}]",
            "has another match in league-02",
        ),
        ("league.yaml", "format: 2\nlanguage: en\nnovelty: 1", "update the tool"),
        ("inbox/brumbach.yaml", "effort: 1", "did you mean “brummbach”"),
    ],
)
def test_an_invalid_league_names_the_file_and_the_cause(united, new_league, path, text, cause):
    league = new_league()
    write(league / path, text)
    assert any(
        cause in line and path.startswith(line.partition(":")[0])
        for line in united(league, "check", status=1).out.splitlines()
    )


def test_repairs_are_listed_with_line_and_section_and_no_result(united, new_league, tmp_path):
    league = new_league()
    text = LINEUP.replace("16]", "55]") + "effort: 12\n"
    write(league / "inbox/brummbach.yaml", text)
    write(tmp_path / "brummbach.yaml", text)
    lines = united(league, "check").out.splitlines()
    assert lines[0] == "inbox/brummbach.yaml:5: 55 is not in the squad and is struck from the lineup (IV.2)"
    assert lines[2:] == [
        "inbox/brummbach.yaml:6: an effort of 12 counts as 10 (IV.5)",
        "No problem, 3 notices.",
    ]
    assert united(league, "check", "inbox/brummbach.yaml").out.splitlines() == lines
    assert united(league, "check", tmp_path / "brummbach.yaml").out.count(str(tmp_path.name)) == 3
    united(league, "play", "--seed", "a")
    edit(league / DAY / "matchday.yaml", "seed: a", "seed: b")
    assert united(league, "check", status=1).out.startswith(
        f"{DAY}results.yaml: this record differs from the replay;"
    )


def test_check_does_not_tell_who_wins_an_auction(united, new_league):
    league = new_league(clubs=6, played=7)
    bids = "bids: [{lot: 1, amount: 1.500.000}, {lot: 2, amount: 1.500.000}]\nmax_players: 1\n"
    write(league / "inbox/brummbach.yaml", bids)
    assert united(league, "check").out == "No problem.\n"
    united(league, "play")
    assert "auction to brummbach" in (entry_folder(league, "winter") / "results.yaml").read_text(
        encoding="utf-8"
    )


def test_names_compare_in_nfc_and_keep_their_letters(united, new_league):
    league = new_league(played=0)
    players = "- {number: 30, name: Køge, positions: S, strength: 1, age: 20}\n"
    append(
        league / "seasons/01/clubs/brummbach.yaml",
        players + players.replace("30", "31").replace("Køge", "Jo Möhl"),
    )
    united(league, "play")
    write(
        league / "inbox/brummbach.yaml", LINEUP.replace("15, 16", unicodedata.normalize("NFD", "Køge, möhl"))
    )
    assert united(league, "check").out == "No problem.\n"
    edit(league / "inbox/brummbach.yaml", "Køge", "Koge")
    assert "Koge is not in the squad" in united(league, "check").out


def test_an_ambiguous_name_stops_the_matchday(united, new_league):
    league = new_league(played=0)
    twin = "- {number: 30, name: Al Zwilling, positions: S, strength: 1, age: 20}\n"
    append(league / "seasons/01/clubs/brummbach.yaml", twin + twin.replace("30", "31").replace("Al", "Bo"))
    write(league / "inbox/brummbach.yaml", "numbers: {Zwilling: 40}")
    before = files_of(league)
    assert "inbox/brummbach.yaml:1: “Zwilling” fits several players" in united(league, "play", status=1).err
    assert files_of(league) == before


def test_other_letter_case_yml_and_stray_files_change_nothing(united, new_league):
    league = new_league(played=2)
    before = united(league, "export").out
    orders = entry_folder(league, "league-01") / "orders"
    (orders / "brummbach.yaml").rename(orders / "Brummbach.YML")
    (league / "league.yaml").rename(league / "league.yml")
    for name in (
        ".DS_Store",
        "dachsgruen.yaml~",
        "dachsgruen.yaml.bak",
        ".dachsgruen.yaml.swp",
        "Thumbs.db",
        "#a.yaml#",
    ):
        write(orders / name, "\0")
    assert united(league, "export").out == before
    united(league, "verify", "--strict")
    write(orders / "brummbach.yaml", "effort: 1")
    assert "keep only one" in united(league, "check", status=1).out


def test_problems_are_in_the_leagues_language(united, new_league):
    league = new_league(language="de")
    write(league / "inbox/brummbach.yaml", "efort: 1")
    assert "meintest du „effort“?" in united(league, "check", status=1).out


def test_a_huge_order_and_a_missing_league(united, new_league, tmp_path):
    league = new_league()
    write(league / "inbox/brummbach.yaml", "#" * 1_000_001)
    assert "too large" in united(league, "check", status=1).out
    assert "there is no league" in united(tmp_path / "nowhere", "play", status=1).err
    assert not (tmp_path / "nowhere").exists()


def test_an_empty_order_is_pointed_out(united, new_league):
    league = new_league()
    write(league / "inbox/brummbach.yaml", "")
    assert "brummbach.yaml:1: this file is empty" in united(league, "check").out


def test_a_cup_with_too_few_rounds_is_pointed_out(united, new_league):
    league = new_league()
    write(league / "seasons/01/clubs/theke.yaml", "name: Theke\namateur: true\n")
    assert "a cup of 5 clubs has 3 rounds, but the calendar has 2 (I.5.2)" in united(league, "check").out


def test_every_command_takes_a_clubs_name_for_its_id(united, new_league):
    league = new_league()
    united(league, "orders", "add", "-", "--club", "SV Brummbach", input=LINEUP)
    assert united(league, "odds", "--club", "SV Brummbach").out == united(league, "odds", "brummbach").out
    united(league, "lock", "--club", "SV Brummbach")
    assert "brummbach" in (league / DAY / "lock.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("content/news/2026-21-09-news.md", "Hello\n"),
        ("content/rulebook/en.md", "# Rules\n\n{{ no.such.setting }}\n"),
        ("themes/default/templates/home.html", "{% if %}"),
        ("themes/default/templates/home.html", "{{ no_such_thing }}"),
    ],
)
def test_it_refuses_what_the_build_refuses(united, new_league, path, text):
    league = new_league(clubs=2)
    write(league / path, text)
    refusal = united(league, "build", status=1).err.splitlines()[0]
    assert path in refusal
    assert refusal in united(league, "check", status=1).out
    assert refusal in united(league, "check", path, status=1).out


def test_conflict_markers_are_called_that(united, new_league):
    league = new_league()
    write(
        league / "seasons/01/matchdays/preseason/matchday.yaml",
        "<<<<<<< HEAD\nseed: a\n=======\nseed: b\n>>>>>>> x\n",
    )
    assert "conflict" in united(league, "check", status=1).out


def test_each_tournament_needs_its_own_number_of_rounds(united, new_league):
    league = new_league(played=0)
    append(league / "seasons/01/season.yaml", "tournaments: [{id: cup-hall, name: Hallenturnier}]\n")
    edit(league / "seasons/01/calendar.yaml", "- id: league-01\n", "- id: cup-hall-1\n- id: league-01\n")
    assert "a cup of 4 clubs has 2 rounds, but the calendar has 1" in united(league, "check").out
    edit(league / "seasons/01/calendar.yaml", "- id: league-01\n", "- id: cup-hall-2\n- id: league-01\n")
    assert united(league, "check").out == "No problem.\n"
    united(league, "autoplay", "--matchdays", 1)
    assert united(league, "status").out.startswith("Next: Hallenturnier: Semi")
    assert "Played: Hallenturnier: Semi" in united(league, "play").out
