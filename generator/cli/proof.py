"""check, verify"""

import click

from generator.cli.console import Console
from generator.model.message import _, ngettext


@click.command()
@click.argument("file", required=False)
@click.pass_obj
def check(console: Console, file: str | None) -> None:
    """List every problem and repair, without showing a result.

    FILE limits it to one file of the league, or tries an order, named after its club, for the next entry.
    An order that breaks a rule of the game is repaired, so it does not make the check fail.
    """
    from generator.office.check import check_file, check_league

    found = check_file(console.root, console.path(file)) if file else check_league(console.root)
    console.report(found, err=False)
    if errors := sum(problem.fatal for problem in found):
        console.tell(ngettext("{n} problem must be mended.", "{n} problems must be mended.", errors))
        raise click.exceptions.Exit(1)
    console.tell(
        ngettext("No problem, {n} notice.", "No problem, {n} notices.", len(found))
        if found
        else _("No problem.")
    )


@click.command()
@click.option("--strict", is_flag=True, help="Also fail on a played entry that has no record.")
@click.pass_obj
def verify(console: Console, strict: bool) -> None:
    """Replay the league and compare it with the published records."""
    from generator.office.verify import verify as verify_league

    with console.progress(_("Replaying the league")):
        league = verify_league(console.root, strict=strict)
    count = len(league.history.digests) - len(league.unrecorded)
    console.tell(ngettext("{n} record agrees with the replay.", "{n} records agree with the replay.", count))
    if missing := len(league.unrecorded):
        console.tell(
            ngettext("{n} played entry has no record.", "{n} played entries have no record.", missing)
        )
