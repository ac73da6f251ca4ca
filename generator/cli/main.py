"""The `united` command. It imports a subcommand only to run it, so that `--help` starts at once."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from copy import copy
from gettext import gettext
from importlib import import_module
from pathlib import Path
from typing import Any

import click

# From each command to its module here and its line in the help.
COMMANDS = {
    "desk": ("desk", "Open the GM's desk in the browser."),
    "status": ("week", "Show the next entry, who has sent an order, and what to do next."),
    "orders": ("orders", "Take in managers' orders."),
    "check": ("checks", "List every problem and repair, without showing a result."),
    "lock": ("lock", "Commit to the orders and to a future round of the randomness beacon."),
    "play": ("play", "Play the next entry of the calendar and write its record."),
    "undo": ("play", "Take back the last entry, as long as it is not pushed."),
    "publish": ("hosting", "Commit the league's files and push them."),
    "sync": ("hosting", "Bring this folder up to date with the repository."),
    "post": ("week", "Print the forum post for a matchday, or a reminder."),
    "build": ("site", "Replay the league and render its site."),
    "serve": ("site", "Preview the site, reloading it when a file changes."),
    "verify": ("checks", "Replay the league and compare it with the published records."),
    "export": ("site", "Print one season as JSON."),
    "odds": ("odds", "Weigh up an order, or a change of the rules."),
    "gm": ("gm", "Set deadlines and the cup, change a manager, or use one of the GM's powers."),
    "unseal": ("lock", "Print what a sealed order holds, once its round is out."),
    "init": ("seasons", "Start a league with fictional clubs."),
    "import": ("imports", "Take over a running league from spreadsheets."),
    "season": ("seasons", "Open the next season."),
    "autoplay": ("play", "Let computer managers write the missing orders, and play."),
    "workflow": ("workflow", "The steps of the workflows on GitHub and GitLab."),
    "upgrade": ("hosting", "Move a league to this version of the tool."),
}
# The week's commands, none of which verifies the league.
QUICK = ("status", "orders", "check", "lock", "play", "post", "gm")
# More than one of those makes, or a build for a season, so that no search for garbage holds them up.
MOST_NEW_OBJECTS = 1_000_000


class United(click.Group):
    language = "en"

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        """Finds the language before it reads the arguments, since they may ask for help or be wrong."""
        words = [*(sys.argv[1:] if args is None else args)]
        folder = copy(self).make_context("united", [*words], resilient_parsing=True).params["folder"] or "."
        if not (files := sorted(Path(folder).glob("[Ll]eague.y*ml"))):
            return click.Group.main(copy(self), words, *more, **options)
        from generator.cli import usage
        from generator.cli.league_language import starting_language

        language = starting_language(Path(folder), files, use_cache="verify" not in words)
        translated = usage.in_language(self, language)
        translated.language = language
        with nullcontext() if language == United.language else usage.speaking(language):
            return click.Group.main(translated, words, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from generator.cli.usage import in_language

        return in_language(_command(cmd_name), self.language) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [(name, summary) for name, (_module, summary) in COMMANDS.items()]
        if self.language != United.language:
            from generator.cli.usage import help_in

            rows = [(name, help_in(summary, self.language) or "") for name, summary in rows]
        with formatter.section(gettext("Commands")):
            formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> object:
        from generator.cli.console import Console

        ctx.obj = Console(ctx.params["folder"])
        with ctx.obj.reporting_errors():
            return super().invoke(ctx)


@click.group(
    cls=United,
    name="united",
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("-C", "folder", default=".", metavar="DIR", help="Work on the league in DIR.")
@click.version_option(package_name="si-united", prog_name="united", help="Show the version and exit.")
@click.pass_context
def united(ctx: click.Context, folder: str) -> None:
    """Play a football manager league from YAML and seeds, publish it, and prove it.

    Without a command, in a league and on a terminal, it opens a menu.
    It exits with 1 if the league has a problem, and with 2 if a command is misused.
    """
    if ctx.invoked_subcommand in QUICK:
        from generator.storage.cache import Cache, remembering_encodings

        ctx.with_resource(remembering_encodings(Cache(ctx.obj.root)))
    if ctx.invoked_subcommand in (*QUICK, "build", "workflow"):
        gc.set_threshold(MOST_NEW_OBJECTS)
    if ctx.invoked_subcommand is None:
        from generator.storage.loader import holds_league

        if not (ctx.obj.is_terminal and holds_league(ctx.obj.root)):
            click.echo(ctx.get_help())
            return
        from generator.cli.menu import run_menu

        run_menu(ctx)


def _command(name: str) -> click.Command:
    module = import_module(f"generator.cli.{COMMANDS[name][0]}")
    found = (member for member in vars(module).values() if isinstance(member, click.Command))
    return next(command for command in found if command.name == name)


def help_texts() -> Iterator[str]:
    """Yields all help texts for the catalogues, since most stand in no `_()`."""
    from generator.cli.usage import texts_of

    yield from texts_of(united)
    for name, (_module, summary) in COMMANDS.items():
        yield from (summary, *texts_of(_command(name)))


def main() -> None:
    # A pipe on Windows, or a C locale, would otherwise fail at the first umlaut.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # A replay makes a million small records and hardly a cycle; the default would scan them again and again.
    gc.set_threshold(200_000, 10, 10)
    # Or Python would free them one by one on its way out, which takes half a second after a build.
    atexit.register(gc.freeze)
    # The thread that feeds a build's helper would otherwise wait 5 ms for each step.
    sys.setswitchinterval(0.0005)
    # The odds multiply tiny matrices, and the build has a process on each core already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Click would expand ~, variables and wildcards on Windows, also in a name or a reason.
    united(prog_name="united", windows_expand_args=False)
