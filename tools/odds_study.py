"""Measures the figures of docs/reference/odds.md. Times are this process's CPU time.

python -m tools.odds_study accuracy [--matches N]
python -m tools.odds_study duel [--matches N]
python -m tools.odds_study calibration DIR [--seasons N]    # autoplays the seasons that DIR lacks
python -m tools.odds_study quick DIR
python -m tools.odds_study form [--dates N]
python -m tools.odds_study build DIR
"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from time import process_time

import click
from jinja2 import ChoiceLoader, DictLoader
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from generator.computer.tactics import plain_tactics, with_tactics
from generator.engine.dice import Dice
from generator.engine.lineup import field_team
from generator.engine.match import earnings, play_match
from generator.league import open_verified
from generator.model.competition import STAGES
from generator.model.history import Fixtures, Played, Upcoming
from generator.model.order import Order
from generator.model.rules import Rules
from generator.model.state import State
from generator.odds.goals import profile
from generator.odds.habits import Selector, standard_club
from generator.odds.match import MatchOdds, full_odds, quick_odds
from generator.odds.search import Venue, best_plans
from generator.site.contents import league_pages, open_site, season_pages
from tools.browser import launch
from tools.odds_calibration import autoplayed, print_calibration
from tools.odds_form import verdicts
from tools.odds_pairs import RECIPES, Pair, pair_of, rolled

study = click.Group(help=__doc__)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    start = process_time()
    for _ in range(times):
        work()
    return (process_time() - start) / times


def shares(pair: Pair, count: int) -> list[float]:
    """Gives win, draw and loss as the engine rolls them, and in the cup how often the home club goes on."""
    seen = []
    for match in rolled(pair, count):
        home, away = match.home.goals, match.away.goals
        seen.append((home > away, home == away, home < away, match.winner == "home"))
    return [fmean(column) for column in zip(*seen, strict=True)][: 3 + pair.cup]


def error(odds: MatchOdds, seen: Sequence[float]) -> float:
    """Gives the largest error, in percentage points."""
    return 100 * max(
        abs(said - came) for said, came in zip((*odds.of(0), odds.through or 0), seen, strict=False)
    )


@study.command()
@click.option("--matches", default=50_000)
def accuracy(matches: int) -> None:
    print("| Pair | Engine: win, draw, loss (through) | Error, full | Times faster | Error, quick |")
    pairs, rolling = [*map(pair_of, RECIPES)], []
    for pair in pairs:
        start = process_time()
        seen = shares(pair, matches)
        rolling.append(process_time() - start)
        full = partial(full_odds, pair.teams, pair.rules, knockout=pair.cup)
        faster = rolling[-1] / seconds(full)
        (quick,) = quick_odds([pair.teams], pair.rules, knockout=pair.cup)
        figures = ", ".join(f"{100 * share:.1f}" for share in seen)
        errors = f"{error(full(), seen):.2f} | {faster:.0f} | {error(quick, seen):.2f}"
        print(f"| {pair.name} | {figures} | {errors} |", flush=True)
    match, rules = fmean(rolling) / matches, Rules()
    teams = [pair.teams for pair in pairs if pair.rules == rules][:9]
    selector, rival = Selector(standard_club(rules), rules), [profile(teams[0][1], rules)]

    def search() -> None:
        elevens = [selector.team(selector.eleven(formation)) for formation in rules.formations]
        best_plans(elevens, range(rules.effort.max + 1), rival, Venue.of(0, STAGES["league"]), rules)

    print(f"A rolled match: {1000 * match:.3f} ms. In rolled matches:")
    print(f"  quick odds, alone: {seconds(lambda: quick_odds(teams[:1], rules), 500) / match:.1f}")
    print(
        f"  quick odds, one of a matchday: {seconds(lambda: quick_odds(teams, rules), 200) / 9 / match:.1f}"
    )
    print(f"  a search of every formation and effort: {seconds(search, 50) / match:.0f}")
    duelling = seconds(lambda: duel_margins(200)) / 200
    print(f"  both computer managers' orders and their match: {duelling / match:.0f}")


def duel_margins(matches: int, *, knows_orders: bool = True) -> list[int]:
    """Gives the searching manager's points less the plain one's, with equal squads and venues in turn."""
    rules = Rules()
    clubs = {key: replace(standard_club(rules), id=key) for key in ("searching", "plain")}
    public: list[Played] = []
    margins = []
    for i in range(matches):
        pairing = ("plain", "searching") if i % 2 else ("searching", "plain")
        fixtures, whims = Fixtures((pairing,)), Dice("whims", "duel", str(i), "")
        upcoming = Upcoming("league-01", State(rules, clubs), fixtures, (), False)
        orders = {
            "searching": with_tactics(
                Order(), clubs["searching"], upcoming, public if knows_orders else (), whims
            ),
            "plain": plain_tactics(
                Order(), clubs["plain"], i % 2 == 1, rules, Dice("plain", "duel", str(i), "")
            ),
        }
        home, away = (
            field_team(clubs[key], orders[key], rules, at_home=key == pairing[0]) for key in pairing
        )
        dice = Dice("match", "duel", str(i), pairing[0]), Dice("match", "duel", str(i), pairing[1])
        match = play_match((home, away), dice, rules, knockout=False)
        public.append(Played("league-01", None, 1, rules, fixtures, {}, (match,), (), (), (), ()))
        own, other = match.sides[i % 2].goals, match.sides[1 - i % 2].goals
        margins.append(earnings(own, other, rules)[0] - earnings(other, own, rules)[0])
    return margins


@study.command()
@click.option("--matches", default=2000)
def duel(matches: int) -> None:
    for disclosure in ("full", "results"):
        margins = duel_margins(matches, knows_orders=disclosure == "full")
        won, lost = sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins)
        print(
            f"disclosure: {disclosure}: won {won}, drawn {matches - won - lost}, lost {lost}; "
            f"{fmean(margins):+.2f} ± {stdev(margins) / matches**0.5:.2f} points a match (standard error)"
        )


@study.command()
@click.argument("folder", type=Path)
@click.option("--seasons", default=20)
@click.option("--seed", default="held-out")
def calibration(folder: Path, seasons: int, seed: str) -> None:
    print_calibration(autoplayed(folder, seasons, seed))


@study.command("quick")
@click.argument("folder", type=Path)
def quick_against_full(folder: Path) -> None:
    """Compares the quick and the full odds on every second league match of the latest season in FOLDER."""
    days = [played for played in open_verified(folder).current.played if played.kind == "league"]
    cases = [
        ((match.home.play.team, match.away.play.team), day.rules)
        for day in days
        for match in day.matches
        if match.home.play and match.away.play
    ]
    errors = [
        error(quick_odds([teams], rules)[0], full_odds(teams, rules).of(0)) for teams, rules in cases[::2]
    ]
    print(f"{len(errors)} matches: {fmean(errors):.2f} points on average, at most {max(errors):.2f}")


@study.command()
@click.option("--dates", default=5)
def form(dates: int) -> None:
    """Weighs and improves the orders of 20 computer managers in Chromium, without and with all options."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        for all_options in (False, True):
            with TemporaryDirectory() as folder:
                found = list(verdicts(Path(folder), browser.new_page(), 20, dates, all_options=all_options))
            print(f"{len(found)} pairings, {'all' if all_options else 'no'} options: least, mean, most")
            for name, figures in zip(found[0]._fields, zip(*found, strict=True), strict=True):
                print(f"  {name}: {min(figures):.3f}, {fmean(figures):.3f}, {max(figures):.3f}", flush=True)
            print(f"  with a proposal: {sum(verdict.gain != 0 for verdict in found)}")


@study.command()
@click.argument("folder", type=Path)
def build(folder: Path) -> None:
    """Measures what odds add to replaying and rendering the league in FOLDER.

    Each page is rendered with and without them in turn, so that a busy machine slows both alike.
    """
    start = process_time()
    history = open_verified(folder).history
    replaying = process_time() - start
    gc.disable()  # a collection would hit one side by chance
    sites = [open_site(folder, history) for _ in range(2)]
    theme = sites[1].theme
    blanks = DictLoader({name: "" for name in theme.templates if name.startswith("parts/odds_")})
    theme.environment.loader = ChoiceLoader([blanks, theme])
    pages = [
        [*(page for season in site.seasons for page in season_pages(site, season)), *league_pages(site)]
        for site in sites
    ]
    whole = bare = replaying
    for i, both in enumerate(zip(*pages, strict=True)):
        if both[0].path.endswith("/odds.html"):
            whole += seconds(both[0].render)
            continue
        times = {side: seconds(both[side].render) for side in (i % 2, 1 - i % 2)}
        whole, bare = whole + times[0], bare + times[1]
    print(f"{whole:.2f} s with odds, {bare:.2f} s without: they add {whole / bare - 1:.0%}")


if __name__ == "__main__":
    study()
