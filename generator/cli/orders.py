"""The commands under `orders`."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

import click

from generator.actions.orders import (
    AddingOrders,
    ClosingCases,
    RemovingOrder,
    TyingSender,
    reply_again,
)
from generator.cli.console import Console
from generator.cli.flags import flags_of
from generator.cli.questions import Asker
from generator.league import League, open_league
from generator.locks.keys import pending_keys
from generator.locks.threads import accept_keys
from generator.model.message import LeagueError, Message, Option, Problem, Step, _, ngettext
from generator.orders.cases import is_removable, open_cases, reply_to
from generator.orders.delivery import MOST_THREAD_BYTES, Delivery
from generator.orders.intake import Source, Understanding
from generator.orders.next_entry import before_sealed
from generator.orders.questions import Choice, Decisions
from generator.storage import layout
from generator.storage.folders import is_stray
from generator.storage.text import within_limit

PASTED = "-"
RETYPE, REFUSE, NOBODY = "retype", "refuse", "nobody"
LEAVE_OUT = Choice(_("Leave this message out"), Decisions(is_left_out=True))


@click.group()
def orders() -> None:
    """Take in managers' orders."""


@orders.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@flags_of(AddingOrders)
@click.pass_obj
def add(console: Console, /, files: tuple[str, ...], **inputs: Any) -> None:
    """Store orders in the inbox, and print a reply for each manager.

    A FILE is a download of private messages from phpBB or vBulletin, a thread, a typed message, the order
    form's texts, a workbook, YAML, or any text with sealed orders. It may also be a folder of such files,
    or - for standard input. A message without a whole eleven amends the stored order; anything else
    replaces it, and the older order is kept. On a terminal, whatever is doubtful is asked; elsewhere the
    order is refused.
    """
    console.league_root()
    sources: list[Source] = []
    for typed in dict.fromkeys(files):
        sources += _sources(console, typed, len(files))
    _take(console, AddingOrders(tuple(sources), **inputs))


@orders.command()
@click.argument("name")
@click.argument("club", required=False)
@click.pass_obj
def sender(console: Console, name: str, club: str | None) -> None:
    """Take the messages of the forum's member NAME as orders of CLUB. Without CLUB, stop doing so.

    A manager who writes under the name that the league has for him needs no such tie.
    """

    console.tell_all(TyingSender(name, club).run(console.league_root()).lines)


@orders.command()
@click.pass_obj
def cases(console: Console) -> None:
    """List the orders that do not count or came late, each with a reply for its manager.

    They stay in the status until `orders done` puts them away.
    """

    league = before_sealed(open_league(console.league_root()))
    found = open_cases(league)
    for case in found:
        _tell_reply(console, reply_to(league, case))
        if is_removable(league, case):
            command = Step("orders remove", (Option("for", case.entry.partition("/")[2]),), case.club)
            console.tell(_("To remove the order that counts now: {command}", command=command))
        command = Step("orders done", argument=case.code)
        console.tell(_("Once you have dealt with it: {command}", command=command))
    if not found:
        console.tell(_("No order needs your answer."))


@orders.command()
@click.argument("codes", nargs=-1, metavar="[CODE]...")
@click.option("--all", "everything", is_flag=True, help="Put every open case away.")
@click.pass_obj
def done(console: Console, codes: tuple[str, ...], everything: bool) -> None:
    """Put away the cases that you have dealt with. `orders cases` gives their codes."""

    if bool(codes) == everything:
        raise click.UsageError(console.words(_("Give either a CODE or --all.")))
    console.tell_all(ClosingCases(None if everything else codes).run(console.league_root()).lines)


@orders.command()
@click.argument("club")
@flags_of(RemovingOrder)
@click.pass_obj
def remove(console: Console, club: str, entry: str | None) -> None:
    """Remove the order of CLUB that counts. It is kept in the inbox, but is not played."""

    console.tell_all(RemovingOrder(club, entry).run(console.league_root()).lines)


@orders.command()
@click.argument("club")
@flags_of(RemovingOrder)
@click.pass_obj
def reply(console: Console, club: str, entry: str | None) -> None:
    """Print the reply for the stored order of CLUB again."""

    _tell_reply(console, reply_again(open_league(console.league_root()), club, entry))


def _tell_reply(console: Console, lines: Sequence[Message | str]) -> None:
    for line in ("", _("--- Reply for the manager ---"), *lines, "---", ""):
        console.tell(line)


def take_text(console: Console, text: str, club: str | None = None) -> None:
    """Does what `orders add -` does, for text that was pasted elsewhere."""

    source = Source(console.words(_("pasted text")), text.encode("utf-8", "replace"))
    _take(console, AddingOrders((source,), club))


def _sources(console: Console, typed: str, count: int) -> Iterator[Source]:

    if typed == PASTED:
        if sys.stdin.isatty():
            keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
            console.tell(_("Paste the order, then press {keys} on an empty line.", keys=keys))
        name, data = console.words(_("pasted text")), sys.stdin.buffer.read(MOST_THREAD_BYTES + 1)
        yield Source(name, within_limit(data, name, MOST_THREAD_BYTES))
        return
    paths = console.paths([typed])
    for path in paths:
        shown_as = typed if path == console.path(typed) else path.name
        if path.is_dir():
            # Of two orders from one club, the newer must come last.
            oldest_first = sorted(layout.children(path, ""), key=lambda child: child.stat().st_mtime)
            if not (names := [child.name for child in oldest_first if child.is_file()]):
                raise LeagueError(Problem(_("this folder holds no order"), shown_as))
            yield from (Source(f"{shown_as.rstrip('/')}/{name}", path / name) for name in names)
        elif count * len(paths) > 1 and is_stray(path.name):
            console.tell(_("{file} is skipped: it is a backup or a system's file.", file=shown_as))
        else:
            yield Source(shown_as, path)


def _take(console: Console, adding: AddingOrders) -> None:

    if console.is_terminal:
        # The league is not held meanwhile, since the GM may take his time.
        adding = _settled(console, open_league(console.league_root()), adding)
    answers = adding.run(console.league_root())
    for answer in answers:
        console.report(answer.problems)
        for line in answer.report:
            console.tell(line)
        if answer.reply:
            _tell_reply(console, answer.reply)
    if console.is_terminal:
        _ask_about_keys(console)
    if refused := sum(bool(answer.problems) for answer in answers):
        summary = ngettext(
            "{n} order was refused and not stored.", "{n} orders were refused and not stored.", refused
        )
        way_on = _(
            "Add it on a terminal to answer its questions, or mend the text. --yes accepts suggested names."
        )
        questions = chain(*(answer.questions for answer in answers))
        has_questions = any(question.marks for question in questions)
        raise LeagueError(summary, *([way_on] if has_questions and not console.is_terminal else []))


def _settled(console: Console, league: League, adding: AddingOrders) -> AddingOrders:
    """Asks about unknown senders, about the first message that counts, and about each doubtful order."""
    adding = adding.unpacked(league)
    if any(source.origin for source in adding.sources):
        _ask_about_strangers(console, league, adding.read(league))
        if starts := adding.read(league).starts:
            options = {start.since: start.label for start in starts}
            question = _("Which is the first message for the coming entry?")
            adding = replace(adding, since=Asker(console).choice("", None, question, options))
    readings = adding.read(league, partial(_answered, console)).readings
    return replace(adding, sources=tuple(reading.source for reading in readings))


def _ask_about_strangers(console: Console, league: League, delivery: Delivery) -> None:

    clubs = (league.current.upcoming or league.current).state.clubs.values()
    options: dict[str, Message | str] = {NOBODY: _("For no club")}
    options |= {club.id: club.name for club in clubs}
    for stranger in delivery.strangers():
        if stranger.seems_to_order:
            question = _("For which club does {name} write?", name=stranger.name)
            if (club := Asker(console).choice("", None, question, options, NOBODY)) != NOBODY:
                console.tell_all(TyingSender(stranger.name, club).run(league.root).lines)


def _answered(console: Console, source: Source, found: Understanding) -> Source | None:
    """Asks the first open question. Gives None if the GM would rather refuse the order."""
    question, lines = found.questions[0], found.lines
    console.tell("")
    console.report([Problem(question.message, source.shown_as, question.line)], err=False)
    for line, start, end in question.marks[:1]:
        console.tell("    " + lines[line - 1].replace("\t", " "))
        console.tell("    " + " " * start + "^" * (end - start))
    choices = [*question.choices, *([LEAVE_OUT] if source.origin else [])]
    options = {str(number): choice.label for number, choice in enumerate(choices, 1)}
    options |= {RETYPE: _("Type the line again")} if question.line else {}
    asker = Asker(console)
    answer = asker.choice("", None, _("Your answer"), options | {REFUSE: _("Refuse the order")})
    if answer == RETYPE:
        return source.retyped(question, asker.line(_("The line")))
    return None if answer == REFUSE else source.answered(choices[int(answer) - 1])


def _ask_about_keys(console: Console) -> None:

    asked = set()
    # Accepting a club's newest key may make the question about an older one needless.
    while keys := [
        key for key in pending_keys(open_league(console.root)) if (key.club, key.code) not in asked
    ]:
        asked.add((keys[0].club, keys[0].code))
        if console.confirm(keys[0].question):
            console.tell_all(accept_keys(console.root, [keys[0].code]))
