"""A league with every option of part VI on plays season after season."""

import pytest

from generator.league import open_verified
from generator.model.events import Payment, StrengthChange
from generator.storage.yaml_editor import Document
from tests.books import check_books
from tests.engine.seasons import events
from tests.engine.test_options import BUILT
from tests.support import entry_folder, write

pytestmark = pytest.mark.slow

OPTIONS = {
    "divisions": {"exchange": 1, "playoff": True},
    "cup": {"pay_byes": False},
    "cards": {"away_moved_to": 2},
    "injuries": {"lasting": {3: 1}},
    "income": {
        "per_home_match": 20_000,
        "per_win": 30_000,
        "per_draw": 10_000,
        "by_rank": {1: [500_000], 2: [50_000]},
    },
    "auction": {"price": "own-bid"},
    "building": {"enabled": True},
    "abilities": {
        "star": {
            "name": "Star",
            "strength": {"T": 1, "M": 1},
            "penalties": 2,
            "later_ageing": 2,
            "shorter_injuries": 1,
            "value_percent": 20,
        }
    },
}
CORRECTIONS = """corrections:
- {reason: r, club: brummbach, player: 1, set: {ceiling: 13, strength: 12, abilities: [star], age: 22}}
- {reason: r, club: brummbach, player: 9, set: {ceiling: 12, strength: 11, abilities: [star], age: 22}}
- {reason: r, lot: {number: 30, name: Big Star, positions: S, strength: 9, age: 24, abilities: [star]}}
"""


def test_three_seasons_with_all_options_verify(united, tmp_path):
    united(tmp_path, "init", ".", "--clubs", 7, "--divisions", 2, "--preseason-cup", "--seed", "all")
    settings = Document(tmp_path, "seasons/01/season.yaml")
    settings.set("rules", OPTIONS)
    for path, text in settings.change().items():
        write(tmp_path / path, text)
    squad = (
        f"- {{name: Own No{n}, position: {spec[0]}, strength: {spec[1]}}}\n"
        for n, spec in enumerate(BUILT.split())
    )
    write(entry_folder(tmp_path, "preseason") / "orders/amselwinkel.yaml", "squad:\n" + "".join(squad))
    write(entry_folder(tmp_path, "preseason") / "matchday.yaml", CORRECTIONS)
    for season in range(3):
        if season:
            united(tmp_path, "season", "next")
        united(tmp_path, "autoplay")
    united(tmp_path, "verify", "--strict")
    seasons = open_verified(tmp_path).history.seasons
    for each in seasons:
        check_books(each)
        assert each.upcoming is None
        assert {"home-match", "win", "rank"} <= {payment.reason for payment in events(each, Payment)}
    assert (
        seasons[0].state.clubs["amselwinkel"].player("01-amselwinkel-b1")
        or "01-amselwinkel-b1" in seasons[0].state.clubs["amselwinkel"].former
    )
    assert "injury" in {change.reason for each in seasons for change in events(each, StrengthChange)}
    assert [each.id for each in seasons[2].competitions][:3] == ["league", "division-2", "cup-preseason"]
    assert seasons[2].competition("cup-playoff").rounds[0].ties
