"""Files as people type and save them."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.i18n.language import describe
from generator.model.league import CalendarEntry, ClubFile, MatchdayFile, SeasonFile
from generator.model.message import LeagueError
from generator.model.order import Order
from generator.storage import scalars
from generator.storage.text import decode
from generator.storage.yaml_editor import with_key
from generator.storage.yaml_reader import read_yaml
from generator.storage.yaml_writer import to_yaml

ORDER = 'lineup:\n  T: 1\n  S: [Tannhöfer, 11]\neffort: 4\nnames: {7: "Jörg Groß"}\n'


def read(text, kind=Order):
    return read_yaml(decode(text.encode() if isinstance(text, str) else text, "f.yaml"), "f.yaml", kind)


def problems(text, kind=Order):
    with pytest.raises(LeagueError) as caught:
        read(text, kind)
    return [describe(problem, "en") for problem in caught.value.problems]


def test_scalars_are_converted_by_field():
    text = "seed: 0123\nentered:\n- {home: a, away: b, score: 2:1, reason: No}\n"
    matchday = read(
        text + "corrections:\n- {club: a, money: 100.000, training_points: '1,5', reason: x}", MatchdayFile
    )
    assert (matchday.seed, matchday.entered[0].score, matchday.entered[0].reason) == ("0123", (2, 1), "No")
    assert (matchday.corrections[0].money, matchday.corrections[0].training_points) == (100_000, 150)
    club = read(
        "name: 1860\nplayers:\n- {number: 1, name: No, positions: V/M, strength: 1, age: 20}", ClubFile
    )
    assert (club.name, club.players[0].name, club.players[0].positions) == ("1860", "No", ("V", "M"))


@pytest.mark.parametrize(
    "saved",
    [
        ORDER.encode("utf-8-sig"),
        ORDER.encode("utf-16"),
        f"```yaml\n{ORDER}```\n",
        ORDER.encode("utf-16-be"),
        ORDER.encode("cp1252"),
        ORDER.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", ORDER),
        ORDER.replace("  ", "\t"),
        ORDER.replace(" ", "\u00a0"),
        ORDER.replace('"Jörg Groß"', "„Jörg Groß“"),
        ORDER.replace("lineup", "Lineup").replace("T:", "t:").replace("effort", "EFFORT"),
        ORDER.replace("[Tannhöfer, 11]", "Tannhöfer; 11"),
        "---\n\n" + ORDER.replace("4", "4  #3 was too few") + "bench:\n...\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read(saved) == Order(
        lineup={"T": ("1",), "S": ("Tannhöfer", "11")}, effort=4, names={"7": "Jörg Groß"}
    )


@pytest.mark.parametrize(
    "typed", ["100.000", "100,000", "100 000 €", "€100000", "100.000,00 EUR", "100.000,-"]
)
def test_money(typed):
    assert scalars.money(typed) == 100_000


@pytest.mark.parametrize("typed", ["1,5", "100.00.0", "1.000,000", "0.100", "1 Mio", "100.000,50"])
def test_doubtful_money_is_refused(typed):
    with pytest.raises(scalars.BadValueError):
        scalars.money(typed)


def test_dates():
    entry = read("- {id: League-01, date: 24.12.2026, deadline: 2026-12-23 8:30}", tuple[CalendarEntry, ...])[
        0
    ]
    assert (entry.id, entry.date, entry.deadline) == ("league-01", "2026-12-24", "2026-12-23T08:30")
    assert "not a date" in problems("- {id: winter, date: 01/02/2026}", tuple[CalendarEntry, ...])[0]


def test_all_problems_come_at_once_with_their_lines():
    assert problems("efort: 4\nlineup:\n  T: 1\n  X: 2\nhome_points:\n  S: 1,5\nbids:\n- lot: 1\n") == [
        "f.yaml:1: unknown key “efort”; did you mean “effort”?",
        "f.yaml:4: “X” is not a line; the lines are T, V, M and S",
        "f.yaml:6: “1,5” is not a whole number",
        "f.yaml:8: “amount” is missing",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("effort: 4\nbench: 1\neffort: 5\n", "f.yaml:3: the key “effort” stands twice"),
        ("effort: 4\nEffort: 5\n", "f.yaml:2: the key “Effort” stands twice"),
        ("names:\n  7: Player #9\n", "f.yaml:2: # starts a comment"),
        ("lineup:\n  T: #1\n", "f.yaml:2: # starts a comment"),
        ("bench: [1, 2\neffort: 3\n", "f.yaml:1: a bracket is not closed"),
        ("effort: 3\n---\neffort: 4\n", "f.yaml:3: a second document"),
        ("effort_points: {T:1}\n", "f.yaml:1: “T:1” is not a line"),
        ("bids: [{lot: 1, amount: 100,000}]\n", "a value that has a comma needs quotes"),
        ("effort: 3\nbench: \x07\n", "f.yaml:2: contains a control character"),
        ("names: {7: !wichtig}\n", "needs quotes"),
        ("bench: " + "[" * 100_000, "nested too deeply"),
        (
            "a: &a [x, x]\n"
            + "".join(f"{'a' * (n + 1)}: &{'a' * (n + 1)} [*{'a' * n}, *{'a' * n}]\n" for n in range(1, 40)),
            "too many values",
        ),
        ("a: &a [*a]\n", "needs quotes"),
        ("Tannhöfer ".encode("utf-8-sig") + "Groß".encode("cp1252"), "damaged character"),
        ("„Tannhöfer” ".encode() + "Groß".encode("cp1252"), "damaged character"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_what_cannot_be_understood_names_its_cause(text, expected):
    assert expected in problems(text)[0]


def test_settings_are_checked_like_any_other_key():
    season = read(
        "title: x\nrules: {points: {win: 2}, training: {draw: '0,5'}, tables: {red: {3: 0010}}}", SeasonFile
    )
    assert season.rules == {"points": {"win": 2}, "training": {"draw": 50}, "tables": {"red": {"3": "0010"}}}
    assert read(to_yaml(season), SeasonFile) == season
    assert "did you mean “win”" in problems("title: x\nrules:\n  points: {wins: 2}", SeasonFile)[0]


@given(st.text("No0123:#'\"„“ø \u00a0{}[],-*!&😀\\", min_size=1, max_size=12).filter(str.strip))
def test_any_seed_is_written_so_that_it_reads_back(seed):
    assert (
        read(with_key("# note\ncorrections: []\nseed:\n", "f.yaml", "seed", seed), MatchdayFile).seed == seed
    )


def test_setting_a_key_keeps_the_comments():
    assert (
        with_key("# note\nseed: a\nentered: []  # none", "f", "seed", "0123")
        == "# note\nentered: []  # none\nseed: '0123'\n"
    )
    assert read(with_key("{entered: []}", "f", "seed", "x"), MatchdayFile).seed == "x"
