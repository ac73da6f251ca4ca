"""A league's own card table for any die, and how a changed table is published."""

import pytest

from generator.i18n.values import table_lines
from generator.league import open_league
from generator.model.rules import Rules
from generator.site.rulebook import league_rulebook

YELLOW = "Effort | none | 1 yellow | 2 yellow\n0-2 | 1-4 | 5-6 | -\n3+ | 1-2 | 3-5 | 6"


@pytest.fixture
def table(united, league):
    def change(name, rows, *more, status=0):
        return united(
            league, "gm", "table", "--name", name, "--rows", rows, "--reason", "Ours", *more, status=status
        )

    return change


def tables(league):
    return open_league(league).current.upcoming.state.rules.tables


def test_another_die_takes_both_tables_and_is_played(table, league, united):
    assert "--other-rows" in table("tables.yellow", YELLOW, status=None).err
    assert tables(league) == Rules().tables
    done = table("tables.yellow", YELLOW, "--other-rows", "0+: 6 = 1")
    assert "at most 4 faces" in done.out
    assert tables(league).yellow == {effort: "000011" if effort < 3 else "001112" for effort in range(11)}
    assert set(tables(league).red.values()) == {"000001"}
    united(league, "autoplay", "--matchdays", 1)
    dice = [die for side in open_league(league).current.played[-1].matches[0].sides for die in side.play.dice]
    assert {die.sides for die in dice if die.name.endswith("/cards")} == {6}


@pytest.mark.parametrize(
    "rows",
    [
        "Einsatz | keine | Gelb | 2 Gelbe | Gelb + Rot | 1 Rote\n0+ | 1-50 | 51-80 | 81-95 | 96-98 | 99-100",
        "0+: 1-50 = 0, 51-80 = yellow, 81-95 = 2 yellow, 96-98 = 1 yellow + 1 red, 99-100 = red",
    ],
)
def test_one_table_may_have_both_colours(table, league, rows):
    table("tables.yellow", rows)
    assert set(tables(league).yellow.values()) == {"0" * 50 + "1" * 30 + "2" * 15 + "111" + "00"}
    assert set(tables(league).red.values()) == {"0" * 95 + "1" * 5}


def test_a_table_without_its_blank_faces_names_its_die(table, league):
    table("tables.red", "0+: 10 = 1", "--sides", 10, "--other-rows", "0+: 1-3 = 1")
    assert (tables(league).red[10], tables(league).yellow[0]) == ("0000000001", "1110000000")


def test_faces_may_head_the_columns_of_a_small_die(table, league):
    table("tables.injuries", "Effort | 1 | 2 | 3 | 4 | 5 | 6\n0+ | 0 | 0 | 0 | 0 | 1 | 2")
    assert set(tables(league).injuries.values()) == {"000012"}


@pytest.mark.parametrize(
    ("name", "rows", "more", "cause"),
    [
        ("tables.yellow", "0-8: 1-4 = 0, 5-6 = 1", (), "these are missing: 9, 10"),
        ("tables.yellow", YELLOW, ("--other-rows", "0+: 20 = 1"), "a die of 6 sides has no face 20"),
        ("tables.red", YELLOW, (), "cards of the other colour"),
        ("tables.yellow", "0+: 1-18 = 0, 19 = yellow, 20 = yellow-red", (), "“yellow-red” is unclear"),
        ("tables.yellow", "0+: 1-17 = 0, 18 = 1, 19 = yellow, 20 = red", (), "“1” is unclear"),
    ],
)
def test_a_doubtful_table_is_refused(table, league, name, rows, more, cause):
    assert cause in table(name, rows, *more, status=None).err
    assert tables(league) == Rules().tables


def test_a_table_may_be_typed_again_as_it_is_shown(table, league):
    table("tables.red", "\n".join(table_lines(Rules().tables.yellow)))
    assert tables(league).red == Rules().tables.yellow


def test_a_changed_table_is_published_as_ranges(table, league, united):
    table("tables.yellow", "3-4: 1-5 = 0, 6-18 = 1, 19-20 = 2")
    table("cards.ban_lengths", "1-5 = 1, 6 = 3")
    book = league_rulebook(league, open_league(league).history, "en").html
    assert ">3–\N{WORD JOINER}4</td>" in book
    united(league, "autoplay", "--matchdays", 1)
    for text in (book, united(league, "post").out):
        assert "3-4: 1-5 = 0, 6-18 = 1, 19-20 = 2" in text and "1-5 = 1, 6 = 3" in text
        assert "0000011111" not in text and "1111222334" not in text
