"""The commands `play`, `undo` and `autoplay`."""

import click

from generator.actions.play import Autoplaying, Playing
from generator.checks.status import play_doubts
from generator.cli.console import Console
from generator.cli.flags import flags_of
from generator.league import League
from generator.model.message import _
from generator.orders.next_entry import Due


@click.command()
@flags_of(Playing)
@click.option("--yes", "-y", is_flag=True, help="Do not ask before the deadline, or with orders missing.")
@click.option("--if-due", is_flag=True, help="Play only a locked entry whose round is out; else do nothing.")
@click.pass_obj
def play(console: Console, seed: str | None, signatures: tuple[str, ...], yes: bool, if_due: bool) -> None:
    """Play the next entry of the calendar and write its record.

    The inbox's orders move into the entry's folder. A record is never overwritten.
    A locked entry takes its seed from the beacon, and reveals its orders' salts.
    """

    def confirm(league: League, due: Due) -> None:
        console.tell_all(doubts := play_doubts(league, due))
        if doubts and console.is_terminal and not yes and not console.confirm(_("Play it now?")):
            console.tell(_("Nothing was played."))
            raise click.exceptions.Exit(0)

    if if_due and seed is not None:
        raise click.UsageError(console.words(_("--if-due takes the seed from the beacon, and no --seed.")))
    root, playing = console.league_root(), Playing(seed, signatures)
    outcome = playing.run_if_due(root) if if_due else playing.run(root, confirm)
    console.tell_all(outcome.lines)


@click.command()
@click.pass_obj
def undo(console: Console) -> None:
    """Take back the last lock, played entry or newly opened season, as long as it is not pushed.

    An entry's orders go back into the inbox. Its seed is kept, so playing it again rolls the same dice.
    A lock cannot be taken back once its round is out, and neither can the entry that it has played.
    """
    from generator.actions.undo import Undoing

    console.tell_all(Undoing().run(console.league_root()).lines)


@click.command()
@flags_of(Autoplaying)
@click.pass_obj
def autoplay(console: Console, matchdays: int | None, seed: str) -> None:
    """Let computer managers write the missing orders, and play.

    It is for demos, tests and benchmarks: anyone who knows its seed knows every die.
    """
    with console.progress(Autoplaying.label) as progress:
        outcome = Autoplaying(matchdays, seed).run(console.league_root(), progress)
    console.tell_all(outcome.lines)
