"""`python -m tools.bench.scouting SITE`: times the list of players, from a tap to the drawn result."""

from collections.abc import Iterator
from pathlib import Path

import click
from playwright.sync_api import Page

from generator.site import addresses
from tools.bench.browser import Figure, milliseconds, report, tapped

AT_MOST = 100


def _typed(name: str, value: str) -> str:
    field = f"document.querySelector('#filters [name={name}]')"
    return f"{field}.value = '{value}'; {field}.dispatchEvent(new Event('input', {{ bubbles: true }}))"


# Each step changes which rows are shown.
FILTERS = (
    tapped("[name=position][value=M]"),
    _typed("age-min", "24"),
    _typed("strength-max", "5"),
    tapped("[name=position][value=V]"),
    tapped("#clear"),
    _typed("name", "b"),
    _typed("name", "ba"),
    _typed("contract-max", "1"),
    tapped("#clear"),
)
SORTED_BY = ("age", "value", "name", "club", "strength")


def list_of_players(tab: Page, site: Path) -> Iterator[Figure]:
    tab.goto((site / addresses.PLAYERS).as_uri())
    players = f"{tab.inner_text('#found')} players".replace(".", ",")
    yield Figure(f"filter {players}", [milliseconds(tab, step) for step in FILTERS], AT_MOST)
    sorts = [milliseconds(tab, tapped(f"[data-name={name}] button")) for name in SORTED_BY]
    yield Figure(f"sort {players}", sorts, AT_MOST)


@click.command()
@click.argument("site", type=click.Path(exists=True, path_type=Path))
def main(site: Path) -> None:
    report(site.resolve(), [list_of_players])


if __name__ == "__main__":
    main()
