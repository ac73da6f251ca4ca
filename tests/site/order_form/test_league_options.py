"""The form and the workbook follow the competition, and a new manager builds his squad with them."""

from io import BytesIO
from random import Random

import pytest
from openpyxl import load_workbook

from generator.i18n.language import say
from generator.i18n.notices import notice_message
from generator.league import open_league
from generator.model.order import BuiltPlayer
from generator.model.rules import MONEY_OFF
from generator.orders.workbook import read_order_workbooks
from generator.site.order_form import Occasions
from tests.site.order_form.sheets import cells_of, filled
from tests.site.order_form.stages import CLUBS, order_of, stage_of, write, write_league
from tests.site.order_form.using import assert_accessible, enter, notes, shown, text, turn_to
from tests.support import edit

TOURNAMENTS = [
    {"id": "cup-preseason", "groups": {"A": ["adler", "biber", "hobby"]}, "group_rounds": 3}
    | {"prizes": False, "traces": False, "training": False},
    {"id": "cup-moor", "clubs": ["adler", "elch"], "home_points": True},
]
CALENDAR = [
    {"id": "cup-preseason-1", "matches": [["adler", "hobby"]]},
    {"id": "cup-preseason-2", "matches": [["hobby", "biber"]]},
    {"id": "cup-preseason-3", "matches": [["biber", "adler"]]},
    {"id": "league-01", "matches": [["biber", "adler"], ["dachs", "elch"]]},
    {"id": "cup-moor-1", "matches": [["adler", "elch"]]},
]


def test_each_competition_decides_what_can_be_ordered(tmp_path, phone):
    root = write_league(tmp_path, "league-01")
    divisions = [{"clubs": list(CLUBS[:2])}, {"clubs": list(CLUBS[2:])}]
    write(
        root, "seasons/01/season.yaml", {"title": "One", "tournaments": TOURNAMENTS, "divisions": divisions}
    )
    write(root, "seasons/01/calendar.yaml", CALENDAR)
    edit(root / "seasons/01/clubs/hobby.yaml", '"amateur"', '"manager": "Hanna", "amateur"')
    now = stage_of(root)
    fields = ("home_points.S", "standing", "training.0")
    for club, entry, offered in (
        ("adler", "cup-preseason-1", []),
        ("adler", "league-01", ["standing"]),  # before his first match he cannot train
        ("adler", "cup-moor-1", list(fields)),
        ("dachs", "league-01", ["home_points.S", "standing"]),
        ("hobby", "cup-preseason-2", []),
    ):
        phone.goto(now.url(club))
        turn_to(phone, entry)
        assert [name for name in fields if phone.is_visible(f'[name="{name}"]')] == offered, (club, entry)
        assert order_of(text(phone)).lineup
    first, *later = load_workbook(BytesIO(now.workbook("adler"))).worksheets[:3]
    assert [bool(cells_of(first, path)) for path in ("effort", "home_points/S", "standing")] == [
        True,
        False,
        False,
    ]
    assert all(cells_of(sheet, "home_points/S") for sheet in later)


def test_a_withdrawn_club_and_its_opponents_order_for_no_awarded_match(tmp_path):
    root = write_league(tmp_path, "league-02")
    gone = {"reason": "gone", "club": "dachs", "withdraw": True}
    write(root, "seasons/01/matchdays/league-02/matchday.yaml", {"corrections": [gone]})
    occasions = Occasions(open_league(root).history)
    matches = {club: [each.entry.id for each in occasions.ahead(club) if each.has_match] for club in CLUBS}
    assert (matches["dachs"], matches["adler"], matches["elch"]) == ([], ["league-03"], ["league-02"])


@pytest.mark.parametrize("entry", ["winter", "summer", "preseason"])
def test_without_money_no_market_is_offered(tmp_path, phone, entry):
    now = stage_of(write_league(tmp_path, entry, settings=MONEY_OFF))
    phone.goto(now.url("adler"))
    assert phone.locator('[name^="deals."], [name^="bids."], [name^="contracts."]').count() == 0
    assert phone.is_visible('[name="talents.0.name"]') == (entry == "preseason")
    assert shown(phone, "verdict") == "The order is legal."
    (tree,) = read_order_workbooks(now.workbook("adler"), "")
    assert now.review("adler", order_of(tree))[0] == []


def test_ceilings_and_abilities_are_shown_and_count(stage, phone):
    phone.goto(stage("league-02", "options").url("elch"))
    phone.tap("[data-list] summary")
    assert "up to 12" in phone.inner_text(".pick:has([name='place.2'])")
    assert "<Header>" in phone.inner_text(".pick:has([name='place.7'])")
    assert (shown(phone, "7-in-S"), shown(phone, "7-in-V")) == ("4", "0")
    enter(phone, {"place.2": "T", "training.0": 2, "effort": 2, "effort_points.T": 1})
    assert notes(phone, "warning") == ["the keeper's effort points are cut to 0"]
    assert shown(phone, "strength-T") == "12"


@pytest.fixture
def founded(new_league):
    root = new_league(played=0)
    season = root / "seasons/01/season.yaml"
    season.write_bytes(season.read_bytes().replace(b"rules:", b"rules:\n  building: {enabled: true}"))
    return root, *open_league(root).current.state.clubs


def squad_of(root, club):
    players = open_league(root).current.state.clubs[club].players
    return [BuiltPlayer(player.name, player.positions[0], player.strength) for player in players[:18]]


def test_a_built_squad_is_sent_like_an_order_and_one_over_budget_is_refused(founded, united, phone):
    root, club, greedy, *_others = founded
    now = stage_of(root)
    phone.goto(now.url(club))
    assert not order_of(text(phone)).squad
    enter(phone, {"numbers.1": 40, "builds": True})
    assert (shown(phone, "built-points"), notes(phone, "warning")) == ("82 of 82", [])
    enter(
        phone,
        {"squad.0.name": "Jo [b] Ölz", "squad.0.strength": 7, "squad.1.strength": 1, "squad.2.position": "S"},
    )
    assert notes(phone, "hint") == ["the built squad leaves 1 of its points unspent, and they lapse"]
    built = order_of(text(phone))
    assert (built.squad[0], built.numbers) == (BuiltPlayer("Jo [b] Ölz", "T", 7), {})
    phone.reload()
    assert order_of(text(phone)) == built
    assert_accessible(phone)
    united(root, "orders", "add", "-", input=text(phone))

    turn_to(phone, "league-01")
    assert any("players whom the built squad replaces" in hint for hint in notes(phone, "hint"))

    phone.goto(now.url(greedy))
    enter(phone, {"builds": True, "squad.1.strength": 7})
    assert notes(phone, "warning") == ["the built squad is refused: it costs 86 points, and the budget is 82"]
    assert "86 points" in united(root, "orders", "add", "-", input=text(phone), status=1).text
    enter(phone, {"squad.1.name": ""})
    assert text(phone) == ""
    united(root, "play", "--seed", "built", "--yes")
    assert squad_of(root, club) == list(built.squad)
    assert 'name="builds"' not in stage_of(root).pages[f"clubs/{club}/order.html"].render()


def test_the_form_and_the_engine_agree_on_built_squads(founded, phone):
    root, club, *_others = founded
    now, chance, codes = stage_of(root), Random("built"), set()
    phone.goto(now.url(club))
    enter(phone, {"builds": True})
    for _round in range(12):
        player = f"squad.{chance.randrange(6)}"
        changes = {
            "position": chance.choice("TVMS"),
            "strength": chance.randint(3, 7),
            "name": chance.choice("aAbcd"),
        }
        enter(phone, {f"{player}.{key}": value for key, value in changes.items()})
        notices = now.review(club, order_of(text(phone)))[0]
        said = notes(phone, "warning") + notes(phone, "hint")
        assert sorted(said) == sorted(say(notice_message(each), "en") for each in notices)
        codes |= {notice.code for notice in notices}
    assert codes >= {"build-line", "build-over-budget", "build-name-twice"}


def test_the_workbook_builds_a_squad_too(founded):
    root, club, *_others = founded
    now, squad = stage_of(root), squad_of(root, club)
    (untouched,) = read_order_workbooks(now.workbook(club), "")
    assert not order_of(untouched).squad
    entries = {
        f"squad/{number}/{key}": getattr(player, key)
        for number, player in enumerate(squad, 1)
        for key in ("name", "position", "strength")
    }
    (order,) = map(order_of, read_order_workbooks(filled(now.workbook(club), entries), ""))
    assert list(order.squad) == squad
    assert now.review(club, order)[0] == []
