"""The commands `publish`, `sync` and `upgrade`."""

import click

from generator.actions.publish import NOTHING, Connecting, Publishing
from generator.actions.sync import Syncing
from generator.actions.upgrade import Upgrading
from generator.checks.statements import statement_lines, unpublished_statements
from generator.cli.console import Console
from generator.cli.flags import flags_of
from generator.cli.questions import Asker
from generator.hosting import remote as remotes
from generator.model.message import _
from generator.storage import scalars
from generator.storage.loader import load_league_file


@click.command()
@flags_of(Publishing)
@click.option("--remote", metavar="URL", help="The repository to push to. Needed once; it starts git here.")
@click.pass_obj
def publish(console: Console, message: str | None, remote: str | None) -> None:
    """Verify the league, commit its files and push them.

    It looks at the repository first. Only the league's own kinds of file go out, and no unplayed order.
    """
    root, ask = console.league_root(), Asker(console)
    if remote is not None or (console.is_terminal and not remotes.has_remote(root)):
        if load_league_file(root).disclosure == "results":
            console.tell(
                _("This league keeps lineups secret, and its files hold them: use a private repository.")
            )
        question = _("Address of your empty repository on GitHub or GitLab")
        Connecting(ask.value("--remote", remote, question, remotes.remote_address)).run(root)
    if console.is_terminal and remotes.has_remote(root) and not remotes.has_author(root):
        console.tell(_("Git signs each change with a name and an e-mail address; both may become public."))
        name = ask.value("", None, _("Your name in the forum"), scalars.text)
        email = ask.value("", None, _("Your e-mail address"), scalars.text)
        Connecting(author=name, email=email).run(root)
    if console.is_terminal and (unread := unpublished_statements(root)):
        console.tell_all(statement_lines(unread))
        if not console.confirm(_("Publish these statements?"), default=True):
            console.tell(NOTHING)
            return
    console.tell(_("Verifying and publishing …"))
    console.tell_all(Publishing(message).run(root).lines)


@click.command()
@click.pass_obj
def sync(console: Console) -> None:
    """Bring this folder up to date with the repository.

    Work done here that the repository has overtaken is taken back and named. Its orders are kept.
    """
    console.tell_all(Syncing().run(console.league_root()).lines)


@click.command()
@flags_of(Upgrading)
@click.pass_obj
def upgrade(console: Console, overwrite: bool) -> None:
    """Move a league to this version of the tool, if all its seasons verify.

    It renews the pin, the launchers, the workflows and the schemas, or changes nothing.
    """
    with console.progress(_("Replaying the league")):
        done = Upgrading(overwrite).run(console.league_root())
    console.tell_all(done.lines)
