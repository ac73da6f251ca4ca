"""The menu that plain `united` opens. Each item runs the command that the GM could have typed."""

import gc
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from generator.actions.catalogue import ACTIONS, GROUPS
from generator.actions.lock import Locking
from generator.actions.next_season import NEXT_SEASON, OpeningSeason
from generator.actions.plan import unplayed
from generator.actions.play import Playing
from generator.actions.publish import Publishing
from generator.actions.sync import Syncing, catch_up
from generator.actions.undo import Undoing
from generator.cli.console import Console
from generator.cli.dialogue import run_action
from generator.cli.orders import take_text
from generator.cli.questions import Asker
from generator.i18n.language import entry_name
from generator.league import open_league
from generator.model.message import LeagueError, Message, _
from generator.storage.loader import load_league_file
from generator.storage.scalars import BadValueError
from generator.storage.transaction import work_folder

# From a command's words, or a method of `_Menu`, to its line.
WEEK = {
    "paste": _("Paste an order"),
    "status": _("Status: who has sent an order?"),
    "play": Playing.label,
    "publish": Publishing.label,
    "post": _("Forum post"),
    "post --reminder": _("Reminder for the forum"),
    "paste_later": _("Paste an order for a later entry"),
    "order_file": _("Take orders from a file"),
    "lock": Locking.label,
    "undo": Undoing.label,
    "serve": _("Preview the site"),
    "next_season": OpeningSeason.label,
    "powers": _("Deadlines, cup, managers and corrections …"),
    "paste_thread": _("Paste the forum's thread with sealed orders"),
    "sync": Syncing.label,
}
POWERS = {f"gm {name}": action.label for name, action in ACTIONS.items()}
HEADINGS = {f"gm {actions[0].name}": heading for heading, actions in GROUPS}  # by the item below each
# The others first fetch what is new, so that nothing is done on a stale copy.
WITHOUT_FETCHING = ("publish", "sync", "powers")
LEAVE = ("0", "q")


def run_menu(ctx: click.Context) -> None:
    menu = _Menu(ctx)
    with suppress(click.Abort):  # Ctrl+C, or the end of input
        while item := menu.choose(menu.title(), WEEK, _("Quit")):
            menu.attempt(item)


def run_powers_menu(ctx: click.Context) -> None:
    _Menu(ctx).powers()


class _Menu:
    def __init__(self, ctx: click.Context) -> None:
        self.united = ctx.find_root().command
        self.console: Console = ctx.obj
        self.ask = Asker(self.console)

    def title(self) -> str:
        try:
            return load_league_file(self.console.root).title
        except LeagueError:
            return "SI-United"

    def choose(self, title: Message | str, items: Mapping[str, Message], leave: Message) -> str | None:
        self.console.tell(f"\n{self.ask.words(title)}\n")
        for number, (item, label) in enumerate(items.items(), 1):
            if item in HEADINGS:
                self.console.tell(HEADINGS[item])
            self.console.tell(f"{number:>4}  {self.ask.words(label)}")
        self.console.tell(f"{LEAVE[0]:>4}  {self.ask.words(leave)}\n")
        while (typed := self.ask.line(_("Your choice"))).lower() not in LEAVE:
            try:
                if typed:
                    return self.ask.pick(typed, items, listed=True)
            except BadValueError as error:
                self.console.tell(error.message)
        return None

    def attempt(self, item: str) -> None:
        """Runs an item. Whatever goes wrong, the menu comes back."""
        self.console.tell("")
        try:
            with self.console.reporting_errors():
                for line in () if item in WITHOUT_FETCHING else catch_up(self.console.root):
                    self.console.tell(line)
                if (method := getattr(self, item, None)) is None:
                    self.run(*item.split())
                else:
                    method()
        except click.exceptions.Exit:
            pass
        except click.ClickException as error:
            error.show()
        except (click.Abort, KeyboardInterrupt):
            self.console.tell("\n" + self.ask.words(_("Cancelled.")))
            return
        if item != "powers":
            self.ask.line("\n" + self.ask.words(_("Press Enter for the menu")))

    def run(self, *words: str) -> None:
        self.united.main(["-C", str(self.console.root), *words], prog_name="united", standalone_mode=False)
        gc.collect()  # a command leaves its garbage behind, since it expects the process to end

    def powers(self) -> None:
        if item := self.choose(_("The GM's commands (Ctrl+C cancels one)"), POWERS, _("Back")):
            self.attempt(item)

    def paste(self) -> None:
        club = self.sender()
        take_text(self.console, self.ask.pasted(), club)

    def paste_later(self) -> None:
        entries = {entry.id: entry_name(entry.id) for entry in unplayed(open_league(self.console.root))}
        entry, club = self.ask.choice("--for", None, _("Which entry?"), entries), self.sender()
        text = self.ask.pasted()
        with TemporaryDirectory(dir=work_folder(self.console.root)) as scratch:
            (file := Path(scratch).resolve() / f"{club}.txt").write_bytes(text.encode("utf-8", "replace"))
            self.run("orders", "add", "--club", club, "--for", entry, str(file))

    def publish(self) -> None:
        if self.console.confirm(_("What is published cannot be taken back. Publish now?"), default=True):
            self.run("publish")

    def paste_thread(self) -> None:
        """Takes a thread without asking for a club, since a sealed order is signed."""
        take_text(self.console, self.ask.pasted())

    def order_file(self) -> None:
        if path := self.ask.dragged_file():
            self.run("orders", "add", "--", path)

    def sender(self) -> str:
        """Asks for the club, since only the GM knows whose private message it was."""
        current = open_league(self.console.root).current
        clubs = (current.upcoming.state if current.upcoming else current.state).clubs.values()
        names = {club.id: club.name + (f" ({club.manager})" if club.manager else "") for club in clubs}
        return self.ask.choice("--club", None, _("Whose order is it?"), names)

    def next_season(self) -> None:
        run_action(self.console, NEXT_SEASON, {})
