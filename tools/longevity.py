"""Plays a new league for many seasons, and prints whether it stays playable: `python -m tools.longevity`."""

from collections.abc import Iterator, Sequence
from statistics import mean

import click
from msgspec.structs import replace

from generator.computer.manager import by_number, computer_order, squad_order
from generator.computer.squad import is_reserve
from generator.computer.tactics import plain_tactics
from generator.engine.dice import Dice
from generator.engine.season import hand_over, play_next, replay_season
from generator.engine.training import train
from generator.model.history import SeasonHistory
from generator.model.league import Entry, MatchdayFile, Season, SeasonFile
from generator.model.order import Order
from generator.model.rules import NEW_LEAGUE, Rules
from generator.seasons.calendar import season_calendar
from generator.seasons.clubs import fictional_clubs

SETTLED = 5  # the first season that counts for a mean


def seasons_of(
    clubs: int, count: int, seed: str, *, is_quick: bool = False, eager: Sequence[str] = ()
) -> Iterator[SeasonHistory]:
    """Plays computer managers against each other. The `eager` clubs train everybody, whatever it costs."""
    files, handover = fictional_clubs(clubs, seed, "1", Rules()), None
    for number in range(1, count + 1):
        calendar = season_calendar([*files])
        entries = [Entry(entry, MatchdayFile(f"{seed}/{number}/{entry.id}")) for entry in calendar]
        file = SeasonFile(str(number), seed, NEW_LEAGUE)
        season = Season(str(number), file, {} if handover else files, tuple(entries))
        history = replay_season(handover, season, before=entries[0].id)
        for place, entry in enumerate(entries):
            orders = {club: _order(history, club, seed, is_quick, club in eager) for club in files}
            entries[place] = replace(entry, orders=orders)
            history = play_next(history, replace(season, entries=tuple(entries)))
        handover = hand_over(history)
        yield history


def _order(history: SeasonHistory, club_id: str, seed: str, is_quick: bool, is_eager: bool) -> Order:
    upcoming = history.upcoming
    assert upcoming is not None
    state, dice = upcoming.state, Dice(seed, history.id, upcoming.id, club_id)
    if not is_quick:
        order = computer_order(upcoming, club_id, dice, history.played)
    else:
        order = squad_order(upcoming, club_id, dice)
        if any(club_id in pairing for pairing in upcoming.fixtures.pairings):
            trained = train(state, club_id, order).clubs[club_id]
            at_home = any(club_id == home for home, _away in upcoming.fixtures.pairings)
            order = plain_tactics(order, trained, at_home, state.rules, dice)
    if not is_eager:
        return order
    club = state.clubs[club_id]
    everybody = sorted(club.players, key=lambda player: (player.strength > 0, is_reserve(player, club)))
    return by_number(replace(order, training=(), training_plan=tuple(p.id for p in everybody)), club)


def starters(seasons: Sequence[SeasonHistory], clubs: Sequence[str]) -> list[int]:
    """Gives the strength of each of these clubs' starters in each league match."""
    strengths = []
    for season in seasons:
        for played in season.played:
            for match in played.matches if played.kind == "league" else ():
                for side in match.sides:
                    if side.club in clubs and side.play:
                        strengths += [spell.own_strength for spell in side.play.starters]
    return strengths


def figures(seasons: Sequence[SeasonHistory], clubs: Sequence[str]) -> dict[str, str]:
    """Gives these clubs' means over those seasons."""
    strengths = starters(seasons, clubs)
    rows = [row for season in seasons for row in season.table if row.club in clubs]
    balances = [season.state.clubs[club].balance / 10**6 for season in seasons for club in clubs]
    return {
        "starters' strength": f"{mean(strengths):.1f}",
        "starters at 10": f"{strengths.count(10) / len(strengths):.0%}",
        "points a match": f"{sum(row.points for row in rows) / sum(row.played for row in rows):.2f}",
        "titles": str(sum(row.rank == 1 for row in rows)),
        "closing balance, € million": f"{mean(balances):.2f} ({min(balances):.2f} to {max(balances):.2f})",
    }


@click.command()
@click.option("--clubs", default=18)
@click.option("--seasons", default=20)
@click.option("--seed", default="longevity")
@click.option("--eager", default=0, help="So many clubs train everybody.")
@click.option("--quick", is_flag=True, help="With tactics that ignore the opponent.")
def main(clubs: int, seasons: int, seed: str, eager: int, quick: bool) -> None:
    ids = [*fictional_clubs(clubs, seed, "1", Rules())]
    played = [*seasons_of(clubs, seasons, seed, is_quick=quick, eager=ids[:eager])]
    settled, careful = played[SETTLED - 1 :], ids[eager:]
    rows = {
        f"season {season.id}": figures([season], careful) for season in (played[0], *settled[::5], played[-1])
    }
    rows[f"from season {SETTLED}"] = figures(settled, careful)
    if eager:
        rows["training everybody"] = figures(settled, ids[:eager])
    columns = ["", *next(iter(rows.values()))]
    click.echo(f"| {' | '.join(columns)} |\n{'| --- ' * len(columns)}|")
    for label, row in rows.items():
        click.echo(f"| {label} | {' | '.join(row.values())} |")
    click.echo(f"\n{len({season.table[0].club for season in played})} different champions")


if __name__ == "__main__":
    main()
