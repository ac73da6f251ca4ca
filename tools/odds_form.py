"""Holds the order form's odds and proposals in Chromium against the full method and `united odds`."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec import to_builtins
from playwright.sync_api import Page as Tab

from generator.actions.play import autoplay
from generator.checks.odds import Named, advise, contender
from generator.computer.manager import with_computer_orders
from generator.league import League
from generator.model.match import Team
from generator.odds.match import MatchOdds, full_odds, quick_odds
from generator.orders.next_entry import due_next
from generator.site.contents import open_site, write_pages
from generator.site.pages import assets, odds, order_form
from tools.odds_pairs import ALL_OPTIONS

MATCHUP = """() => {
  const page = JSON.parse(document.getElementById("order-data").textContent);
  const data = United.dataFor(page, page.dates.find((date) => date.for === page.for));
  window.coach = { data, matchup: United.matchupFor(data) };
}"""
WEIGH = """async (order) => {
  const { data, matchup } = coach, opponent = { kind: "published", index: 0 };
  const odds = matchup.odds(United.review(data, order), order, opponent);
  return [odds, (await matchup.improve(order, opponent))?.order];
}"""
POSITIONS = "TTVVVVVVMMMMMMSSSS"


class Verdict(NamedTuple):
    """One order in the form. Errors are in percentage points.

    Gains are in expected points by the full method. In the cup, going through counts as a win's points.
    """

    from_full: float
    from_report: float
    repairs: int  # of the proposal
    added_effort: int
    gain: float
    ahead_of_command: float


def verdicts(root: Path, tab: Tab, clubs: int, dates: int, *, all_options: bool) -> Iterator[Verdict]:
    """Plays a seeded league in `root`, and weighs each computer manager's order from the second date on."""
    write_league(root, clubs, dates + 1, all_options=all_options)
    for date in range(dates):
        league, _count = autoplay(root, 1, "coach")
        pages = write_forms(league, root / f".pages-{date}")
        due = with_computer_orders(league, due_next(league), everyone=True, salt="coach")
        for club, sent in due.orders.items():
            open_form(tab, pages, club)
            yield _verdict(league, club, to_builtins(sent.order), tab, pages)


def write_league(root: Path, clubs: int, dates: int, *, all_options: bool) -> None:
    """Writes a league of uneven squads. Its third date is a round of the cup."""
    random, ids = Random(f"coach {all_options}"), [f"club-{number}" for number in range(clubs)]
    calendar: list[dict[str, Any]] = []
    for date in range(dates):
        turned = [ids[0], *ids[1 + date :], *ids[1 : 1 + date]]
        matches = [[turned[place], turned[-1 - place]] for place in range(clubs // 2)]
        entry = {"id": "cup-1", "field": ids} if date == 2 else {"id": f"league-{date + 1:02}"}
        calendar.append(entry | {"matches": matches})
    files: dict[str, object] = {
        "league.yaml": {"format": 1, "title": "Coach", "language": "en", "disclosure": "full"},
        "seasons/01/season.yaml": {"title": "One", "rules": ALL_OPTIONS if all_options else {}},
        "seasons/01/calendar.yaml": calendar,
    }
    for club in ids:
        players = [_player(club, number, random, all_options) for number in range(1, len(POSITIONS) + 1)]
        files[f"seasons/01/clubs/{club}.yaml"] = {"name": club, "players": players[: random.randint(15, 18)]}
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(json.dumps(content), encoding="utf-8")


def _player(club: str, number: int, random: Random, all_options: bool) -> dict[str, object]:
    """With all options, half of the players have each ability and a quarter are exceptional."""
    player = {"number": number, "name": f"{club} {number}", "age": 25, "positions": POSITIONS[number - 1]}
    player["strength"] = random.randint(2, 10)
    if all_options:
        player["abilities"] = [key for key in ("ice", "reach") if random.random() < 0.5]
        if random.random() < 0.25:
            player |= {"ceiling": 13, "strength": random.randint(10, 13)}
    return player


def write_forms(league: League, folder: Path) -> Path:
    site = open_site(league.root, league.history)
    pages = [page for module in (order_form, odds, assets) for page in module.league_pages(site)]
    write_pages((page for page in pages if not page.path.endswith(".xlsx")), folder)
    return folder


def open_form(tab: Tab, pages: Path, club: str) -> None:
    """Opens a club's form. Scripts then find its data and its matchup in `coach`."""
    tab.goto((pages / "clubs" / club / "order.html").as_uri())
    tab.evaluate(MATCHUP)


def _verdict(league: League, club: str, order: dict[str, Any], tab: Tab, folder: Path) -> Verdict:
    def named(written: dict[str, Any]) -> Named:
        (folder / "order.yaml").write_text(json.dumps(written), encoding="utf-8")
        return Named(club, folder / "order.yaml")

    order["lineup"] = {line: [*map(int, numbers)] for line, numbers in order["lineup"].items()}
    shown, proposal = tab.evaluate(WEIGH, order)
    advice = advise(league, named(order), None, None)
    side, at_home, knockout = advice.venue
    rules, (home, away) = advice.rules, (own.team for own in advice.contenders)

    def meeting(team: Team) -> tuple[Team, Team]:
        return (home, team) if side else (team, away)

    def error(exact: MatchOdds) -> float:
        said, through = [shown[key] for key in ("win", "draw", "loss")], shown["through"]
        errors = [abs(own - other) for own, other in zip(said, exact.of(side), strict=True)]
        return float(100 * max(*errors, abs(through - exact.worth(side, rules)) if knockout else 0))

    def worth(exact: MatchOdds) -> float:
        return exact.worth(side, rules) * (rules.points.win if knockout else 1)

    assert advice.entry
    proposed = contender(
        league, named(proposal or order), league.current.stage(advice.entry), at_home=at_home
    )
    after = full_odds(meeting(proposed.team), rules, knockout=knockout) if proposal else advice.odds
    return Verdict(
        from_full=error(advice.odds),
        from_report=error(quick_odds([(home, away)], rules, knockout=knockout)[0]),
        repairs=len(proposed.repairs),
        added_effort=proposed.team.effort - advice.contenders[side].team.effort,
        gain=worth(after) - worth(advice.odds),
        ahead_of_command=worth(after) - worth(advice.better[1] if advice.better else advice.odds),
    )
