"""gm"""

import click

from generator.cli import gm_calendar, gm_clubs, gm_players


@click.group(invoke_without_command=True)
@click.pass_context
def gm(ctx: click.Context) -> None:
    """Set deadlines and the cup, change a manager, or use one of the GM's powers.

    On a terminal, each command asks for what its options leave open. It shows the effect, and writes
    nothing if the league would no longer load or a played entry would change.
    """
    if ctx.invoked_subcommand is None:
        if not ctx.obj.is_terminal:
            click.echo(ctx.get_help())
            return
        from generator.cli.menu import run_powers_menu

        ctx.obj.league_root()
        run_powers_menu(ctx)


for _module in (gm_calendar, gm_clubs, gm_players):
    for _each in vars(_module).values():
        if isinstance(_each, click.Command):
            gm.add_command(_each)
