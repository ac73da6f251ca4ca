"""The commands `status` and `post`."""

from datetime import UTC, datetime

import click

from generator.checks.status import status_of
from generator.cli.console import Console
from generator.hosting import taken_back
from generator.league import open_verified
from generator.model.message import _
from generator.proof import beacon


@click.command()
@click.pass_obj
def status(console: Console) -> None:
    """Show the next entry, who has sent an order, and what to do next.

    It shows nothing of what is in an order, since the GM runs a club too.
    """
    found = status_of(console.league_root(), datetime.fromtimestamp(beacon.now(), UTC))
    console.tell_all([*found.lines, *taken_back.status_lines(console.root)])
    console.tell(_("Run next: {command}", command=found.command))
    if found.is_broken:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("entry", required=False)
@click.option(
    "--format",
    "dialect",
    type=click.Choice(["bbcode", "markdown"], case_sensitive=False),
    default="bbcode",
    show_default=True,
    help="The markup that the forum understands.",
)
@click.option("--reminder", is_flag=True, help="Only the next entry, and who has not sent an order for it.")
@click.option("--no-scores", is_flag=True, help="Give no result away, and link to the ticker instead.")
@click.pass_obj
def post(console: Console, entry: str | None, dialect: str, reminder: bool, no_scores: bool) -> None:
    """Print the forum post for the latest entry, or for an earlier ENTRY such as league-05 or 02/cup-1.

    Links need base_url in league.yaml.
    """
    from generator.checks.posts import forum_post, reminder_post
    from generator.locks.readiness import is_due

    if reminder and entry:
        raise click.UsageError(
            console.words(_("--reminder is always for the next entry, and takes no ENTRY."))
        )
    league = open_verified(console.league_root())
    if not entry and is_due(league):  # a workflow may have played it
        from generator.actions.sync import catch_up

        catch_up(league.root)
        league = open_verified(league.root)
    console.tell(
        reminder_post(league, dialect)
        if reminder
        else forum_post(league, dialect, entry, scores=not no_scores)
    )
