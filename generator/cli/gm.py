"""Under `gm`, a command for each of the GM's actions. Each asks, shows the effect, confirms and writes."""

import sys
from typing import Any

import click

from generator.actions.action import Action, Attachment, Parameter
from generator.actions.powers import MODULES, action_named
from generator.cli.console import Console
from generator.cli.dialogue import attachment, run_action
from generator.cli.usage import in_language
from generator.storage.text import MOST_BYTES, decode, within_limit

METAVARS = {
    "whole": "N",
    "money": "EUROS",
    "score": "H:A",
    "choice": "ID",
    "choices": "IDS",
    "player": "WHO",
    "lines": "TEXT|-",
}
STDIN = "-"
CONFIRMATION = [
    click.Option(["--yes", "-y"], is_flag=True, help="Write it without asking."),
    click.Option(["--dry-run"], is_flag=True, help="Only show the effect."),
]


class Powers(click.Group):
    """Holds only its commands' names, and makes each from its action when it is wanted."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            return None
        command = _command(action_named(cmd_name))
        return in_language(command, ctx.obj.language) if ctx.obj else command


@click.group(cls=Powers, commands=[click.Command(name) for name in MODULES], invoke_without_command=True)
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


def _command(action: Action) -> click.Command:
    @click.pass_obj
    def run(console: Console, /, yes: bool, dry_run: bool, **flags: Any) -> None:
        typed = {
            parameter.name: _typed(console, parameter, flags[parameter.name.replace("-", "_")])
            for parameter in action.parameters
        }
        run_action(console, action, typed, yes=yes, dry_run=dry_run)

    options: list[click.Parameter] = [*map(_option, action.parameters), *CONFIRMATION]
    return click.Command(action.name, callback=run, params=options, help=action.help.text)


def _option(parameter: Parameter[object]) -> click.Option:
    flags, advice = [f"--{parameter.name}"], parameter.help.text
    if parameter.kind == "switch":
        return click.Option(flags, is_flag=True, help=advice)
    metavar = parameter.metavar or METAVARS.get(parameter.kind, parameter.kind.upper())
    return click.Option(flags, multiple=True, metavar=metavar, help=advice)


def _typed(console: Console, parameter: Parameter[object], given: Any) -> list[str | Attachment]:
    if parameter.kind == "switch":
        return ["yes"] * given
    if parameter.kind == "file":
        return [attachment(console, path) for path in given]
    return [
        decode(standard_input(), "-") if (parameter.kind, text) == ("lines", STDIN) else text
        for text in given
    ]


def standard_input() -> bytes:
    return within_limit(sys.stdin.buffer.read(MOST_BYTES + 1), STDIN)
