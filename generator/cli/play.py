"""play, undo"""

from typing import TYPE_CHECKING

import click

from generator.cli.console import SEED, Console
from generator.model.message import _

if TYPE_CHECKING:
    from generator.office.due import Due
    from generator.office.league import League


@click.command()
@click.option("--seed", type=SEED, help="The seed; by default one is drawn.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before the deadline, or with orders missing.")
@click.pass_obj
def play(console: Console, seed: str | None, yes: bool) -> None:
    """Play the next entry of the calendar and write its record.

    The inbox's orders move into the entry's folder. A record is never overwritten.
    """
    from generator.office.play import play as play_next

    def confirm(league: "League", due: "Due") -> None:
        if (
            _warn(console, league, due)
            and console.is_terminal
            and not yes
            and not console.confirm(_("Play it now?"))
        ):
            console.tell(_("Nothing was played."))
            raise click.exceptions.Exit(0)

    league = play_next(console.league_root(), seed, confirm)
    played, clubs = league.current.played[-1], league.current.state.clubs
    console.tell(_("Played: {entry:entry} ({season}/{entry})", entry=played.id, season=league.season.id))
    for home, away in (match.sides for match in played.matches):
        shootout = "" if home.shootout is None else f" ({home.shootout}:{away.shootout})"
        console.tell(
            f"  {clubs[home.club].name} – {clubs[away.club].name}  {home.goals}:{away.goals}{shootout}"
        )


def _warn(console: Console, league: "League", due: "Due") -> bool:
    """Say what speaks against playing now, if anything does."""
    from datetime import UTC, datetime

    from generator.model.times import deadline_moment

    deadline = due.entry.calendar.deadline
    is_early = deadline is not None and datetime.now(UTC) < deadline_moment(deadline, league.file.timezone)
    if deadline and is_early:
        console.tell(
            _(
                "The deadline of {entry:entry} is still to come: {when}",
                entry=due.entry.id,
                when=deadline.replace("T", " "),
            )
        )
    if due.missing:
        names = ", ".join(due.upcoming.state.clubs[club].name for club in due.missing)
        console.tell(_("No order from: {clubs}", clubs=names))
    return is_early or bool(due.missing)
