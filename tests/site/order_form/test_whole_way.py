"""From the form or the workbook, through `orders add`, `play` and `build`, to the report."""

import re

import pytest

from generator.league import open_league
from generator.orders.workbook import read_order_workbooks
from tests.site.order_form.sheets import filled
from tests.site.order_form.stages import order_of


def by_form(tab, folder, lineup):
    tab.goto((folder / "order.html").as_uri())
    tab.click('[data-action="clear"]')
    for line, numbers in lineup.items():
        for number in numbers:
            tab.tap(f'[data-key="{number}"]')
            tab.tap(f'[data-line="{line}"] [data-move]')
    tab.select_option('[name="effort"]', "4")
    tab.fill('[name="effort_points.S"]', "6")
    assert tab.text_content(".order-bar .verdict") == "The order is legal."
    return tab.input_value("#order-text")


@pytest.mark.parametrize("way", ["text", "workbook"])
def test_the_report_shows_the_lineup(way, new_league, united, phone):
    root = new_league(clubs=2)
    united(root, "build")
    upcoming = open_league(root).current.upcoming
    home, away = upcoming.fixtures.pairings[0]
    players = upcoming.state.clubs[home].players
    field = [player.number for player in players if not player.is_keeper][-10:]
    keeper = [player.number for player in players if player.is_keeper][-1]
    lineup = {"T": [keeper], "V": field[:3], "M": field[3:9], "S": field[9:]}
    folder = root / "site" / "clubs" / home

    if way == "text":
        text = by_form(phone, folder, lineup)
        with phone.expect_download() as download:
            phone.click('[data-action="download"]')
        assert download.value.path().read_text(encoding="utf-8") == text
        assert order_of(text).effort == 4
        united(root, "orders", "add", "-", input=f"Hello GM,\n\n{text}\nCheers")
    else:
        entries = {f"lineup/{line}/+": numbers for line, numbers in lineup.items()}
        data = filled((folder / "order.xlsx").read_bytes(), entries | {"effort": 4, "effort_points/S": 6})
        assert read_order_workbooks(data, "")[0]["club"] == home
        (root.parent / "order (1).xlsx").write_bytes(data)
        united(root, "orders", "add", root.parent / "order (1).xlsx")
    united(root, "play", "--seed", "whole way", "--yes")
    united(root, "build")

    phone.goto((root / "site" / "seasons" / "01" / upcoming.id / f"{home}-vs-{away}.html").as_uri())
    lines = phone.locator(".pitch").first.locator("ol").all()
    shirts = [line.locator(".shirt").all_text_contents() for line in lines]
    assert [[int(re.sub(r"\D", "", shirt)) for shirt in line] for line in shirts] == list(lineup.values())
    team = open_league(root).current.played[-1].matches[0].home.play.team
    assert (team.source, team.effort, team.effort_points["S"], team.repairs) == ("sent", 4, 6, ())
