"""`united odds`"""

import re

import pytest

from generator.league import open_league
from generator.model.rules import Rules, changed
from generator.odds.balance import balance
from generator.storage.yaml_editor import with_key

WEAK_ORDER = "lineup: {T: 2, V: [6, 7, 8, 3], M: [12, 13, 14, 4], S: [17, 18]}\neffort: 4\n"


@pytest.fixture
def league(new_league):
    """The folder, and the clubs of its next match."""
    root = new_league(clubs=4, played=2)
    return root, *open_league(root).current.upcoming.fixtures.pairings[0]


def test_a_suggestion_is_a_legal_order_that_does_what_it_says(united, league):
    root, home, _away = league
    file = root / f"{home}.yaml"
    file.write_text(WEAK_ORDER, encoding="utf-8")
    out = united(root, "odds", file).out
    assert re.findall(r"(?m)^(\d+) +\d-\d-\d ", out) == [str(effort) for effort in range(11)]
    after, before = re.search(r"effort 4: (\S+) expected points instead of (\S+)", out).groups()
    assert float(after) > float(before) + 0.3
    file.write_text(out[out.index("lineup:") :], encoding="utf-8")
    again = united(root, "odds", file)
    assert re.search(rf"Expected points +{after} ", again.out)
    assert "no better lineup" in again.out and again.err == ""


def test_the_opponent_s_waiting_order_is_read_only_if_it_is_named(united, league):
    root, home, away = league
    before = united(root, "odds", home).out
    (root / "inbox").mkdir(exist_ok=True)
    for club in (home, away):
        (root / "inbox" / f"{club}.yaml").write_text(WEAK_ORDER, encoding="utf-8")
    assert united(root, "odds", home).out == before
    assert f"the order in {away}.yaml" in united(root, "odds", home, "--against", f"inbox/{away}.yaml").out


def test_secret_orders_stay_secret(united, league):
    root, home, _away = league
    assert united(root, "odds", home).out.count("its last order") == 2
    file = root / "league.yaml"
    file.write_text(
        with_key(file.read_text("utf-8"), "league.yaml", "disclosure", "results"), encoding="utf-8"
    )
    assert united(root, "odds", home).out.count("a usual order") == 2


def test_repairs_are_listed_with_their_line(united, league):
    root, home, _away = league
    (root / "mine.yaml").write_text(WEAK_ORDER + "effort_points: {S: 9}\n", encoding="utf-8")
    assert re.search(r"mine.yaml:3: .*\(IV\.5\)", united(root, "odds", "mine.yaml", "--club", home).err)


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        ((), 2, "Name an order"),
        (("nobody",), 1, "there is no club “nobody”"),
        (("{home}.yaml",), 1, "this file is missing"),
        (("empty.yaml", "--club", "{home}"), 1, "has no lineup"),
        (("empty.yaml",), 1, "named after its club"),
        (("{home}", "--against", "{home}"), 1, "against itself"),
        (("{home}", "--effort", "11"), 1, "11 is not between 0 and 10"),
        (("--set", "shots.base=3"), 2, "needs --balance"),
        (("--balance", "--set", "shots.base"), 2, "NAME=VALUE"),
        (("--balance", "--set", "shots.bas=3"), 1, "shots.base"),
        (("--balance", "--set", "shots.base=many"), 1, "shots.base: "),
        (("--balance", "--set", "tables.red=3: 012"), 1, "tables.yellow, tables.red"),
        (("--balance", "empty.yaml"), 1, "empty.yaml:1: "),
    ],
)
def test_bad_input_is_explained(united, league, args, status, cause):
    root, home, _away = league
    (root / "empty.yaml").write_text("effort: 3\n", encoding="utf-8")
    assert cause in united(root, "odds", *(each.format(home=home) for each in args), status=status).err


def test_a_finished_season_needs_an_opponent(united, new_league):
    root = new_league(clubs=2, played=None)
    home, away = open_league(root).current.state.clubs
    assert "--against" in united(root, "odds", home, status=1).err
    assert "As a league match" in united(root, "odds", home, "--against", away).out


@pytest.mark.slow
def test_balance_puts_a_proposal_beside_the_default_settings(united, league):
    root, *_clubs = league
    (root / "idea.yaml").write_text("rules:\n  effort: {home_points: 0}\n", encoding="utf-8")
    out = united(root, "odds", "--balance", "idea.yaml", "--set", "formations=4-4-2, 2-4-4").out
    assert float(re.search(r"Goals +(\S+)", out)[1]) == pytest.approx(2.6, abs=0.1)
    advantage = [
        float(each)
        for each in re.search(r"Home advantage in points +(\S+) +(\S+)", out.replace("−", "-")).groups()
    ]
    assert advantage[0] > 0.5 and advantage[1] == pytest.approx(0, abs=0.02)
    assert re.search(r"2-4-4 +– +1\.\d\d", out)


def test_balance_reads_the_tables():
    tables = {"yellow": {0: "2" * 20}, "red": {0: "1" * 20}, "injuries": {0: "0003"}}
    found = balance(changed(Rules(), {"effort": {"max": 0}, "tables": tables, "formations": ["4-4-2"]}))
    assert (found.yellows, found.reds, found.injuries, [*found.by_effort]) == (4, 2, 1.5, [0])
