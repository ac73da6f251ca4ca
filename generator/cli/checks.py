"""The commands `check` and `verify`."""

import re

import click

from generator.checks.check import check_league
from generator.checks.since import verify_since
from generator.checks.verify import compare_form, doubts, find_digest
from generator.checks.verify import verify as verify_league
from generator.cli.console import Console
from generator.model.message import Message, _, ngettext


@click.command()
@click.argument("file", required=False)
@click.option("--club", metavar="ID", help="Whose order FILE is; by default it or its name says so.")
@click.pass_obj
def check(console: Console, file: str | None, club: str | None) -> None:
    """List every problem and repair, without showing a result.

    FILE limits it to one file of the league, or tries an order in any form that `orders add` takes.
    An order that breaks a rule of the game is repaired, so it does not make the check fail.
    """
    if club and not file:
        raise click.UsageError(console.words(_("--club needs a FILE.")))
    if file:
        from generator.checks.one_file import check_file

        found = check_file(console.root, console.path(file), club)
    else:
        found = check_league(console.root)
    console.report(found, err=False)
    if errors := sum(problem.fatal for problem in found):
        console.tell(ngettext("{n} problem must be mended.", "{n} problems must be mended.", errors))
        raise click.exceptions.Exit(1)
    console.tell(
        ngettext("No problem, {n} notice.", "No problem, {n} notices.", len(found))
        if found
        else _("No problem.")
    )


def _digest(ctx: click.Context, _param: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    # A forum may break a long word.
    digests = tuple(re.sub(r"[\s\u00ad\u200b]", "", text).lower() for text in typed)
    if not all(re.fullmatch("[0-9a-f]{12,64}", digest) for digest in digests):
        raise click.BadParameter(
            ctx.obj.words(_("a digest is 64 hex digits, of which at least the first 12 are needed."))
        )
    return digests


@click.command()
@click.argument("posted", nargs=-1, metavar="[DIGEST]...", callback=_digest)
@click.option(
    "--digest", "digests", multiple=True, metavar="HEX", callback=_digest, help="The same as DIGEST."
)
@click.option("--strict", is_flag=True, help="Also fail on a played entry that has no record.")
@click.option(
    "--since", metavar="REF", help="Also fail if what this git commit had played or locked has changed."
)
@click.option(
    "--form", metavar="SITE", help="Also compare the order form's scripts in a folder, or at an address."
)
@click.pass_obj
def verify(
    console: Console,
    posted: tuple[str, ...],
    digests: tuple[str, ...],
    strict: bool,
    since: str | None,
    form: str | None,
) -> None:
    """Replay the league, compare it with the published records, and check its locks. It needs no network.

    DIGEST is that of a record or a lock, as the forum has it, or the commitment on a receipt.
    The league must still hold it.
    """
    with console.progress(_("Replaying the league")):
        league = verify_league(console.root, strict=strict)
        notes = doubts(league) + ([] if since is None else verify_since(league, since))
    found: list[Message] = []
    for digest in (*posted, *digests):
        found += find_digest(league, digest)
    if form is not None:
        found += compare_form(league, form if "://" in form else str(console.path(form)))
    count = len(league.history.digests) - len(league.unrecorded)
    console.tell(ngettext("{n} record agrees with the replay.", "{n} records agree with the replay.", count))
    if missing := len(league.unrecorded):
        console.tell(
            ngettext("{n} played entry has no record.", "{n} played entries have no record.", missing)
        )
    kept = 0
    for season in league.history.seasons:
        kept += sum(proof.source in ("beacon", "relocked") for proof in season.proof.entries.values())
    if kept:
        console.tell(
            ngettext(
                "{n} entry has the orders of its lock and the seed of the beacon.",
                "{n} entries have the orders of their locks and the seeds of the beacon.",
                kept,
            )
        )
    if since is not None:
        console.tell(_("Nothing that was played or locked in {ref} has changed.", ref=since))
    for line in (*notes, *found):
        console.tell(line)
