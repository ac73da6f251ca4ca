"""What every command shares: the league's folder, and a terminal in the league's language."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from glob import glob
from pathlib import Path

import click

from generator.i18n.language import describe, say
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.units import DEFAULT_LANGUAGE
from generator.storage import scalars
from generator.storage.loader import holds_league, league_language, load_league_file
from generator.storage.text import system_problem
from generator.storage.transaction import PLAN


class Console:
    def __init__(self, folder: str) -> None:
        self.root = Path(folder)

    @property
    def language(self) -> str:
        return league_language(self.root)

    @property
    def is_terminal(self) -> bool:
        """Whether a command may ask questions."""
        return sys.stdin.isatty() and sys.stdout.isatty()

    def league_root(self) -> Path:
        """Gives the folder if it holds a league, so that a command leaves no files where there is none."""
        if not holds_league(self.root) and not (self.root / PLAN).exists():
            load_league_file(self.root)
        return self.root

    def path(self, typed: str | Path) -> Path:
        """Finds a typed path: under `-C` first, as git does, and else in the working folder."""
        return Path(typed) if Path(typed).exists() and not (self.root / typed).exists() else self.root / typed

    def paths(self, typed: Iterable[str]) -> list[Path]:
        """Expands wildcards, which no shell does on Windows. A name that exists is never a pattern."""
        found: list[Path] = []
        for pattern in typed:
            matches = []
            if not self.path(pattern).exists():
                matches = glob(pattern, root_dir=self.root) or glob(pattern)  # noqa: PTH207
            found += map(self.path, sorted(matches) or [pattern])
        return found

    def words(self, message: Message) -> str:
        return say(message, self.language)

    def tell(self, message: Message | str) -> None:
        click.echo(_printable(message if isinstance(message, str) else self.words(message)))

    def tell_all(self, messages: Iterable[Message | str]) -> None:
        language = self.language
        for message in messages:
            self.tell(message if isinstance(message, str) else say(message, language))

    def report(self, problems: Iterable[Problem], *, err: bool = True) -> None:
        language = self.language
        for line in dict.fromkeys(describe(problem, language) for problem in problems):
            click.echo(_printable(line), err=err)

    def confirm(self, question: Message, *, default: bool = False) -> bool:
        yes, no = self.words(_("y/n")).split("/")
        options = f"{yes.upper()}/{no}" if default else f"{yes}/{no.upper()}"
        answer = click.prompt(f"{self.words(question)} [{options}]", default="", show_default=False)
        return answer.strip().lower()[:1] in (yes, "y") if answer.strip() else default

    @contextmanager
    def progress(self, label: Message) -> Iterator[Callable[[int, int], None]]:
        """Gives a function to call with the steps done and their total. It shows only on a terminal."""
        if not sys.stderr.isatty():
            yield lambda _done, _total: None
            return
        from rich.console import Console as Terminal
        from rich.progress import Progress

        with Progress(console=Terminal(stderr=True), transient=True) as bar:
            task = bar.add_task(self.words(label), total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Turns a problem into its message and exit status 1."""
        try:
            yield
        except LeagueError as error:
            self.report(error.problems)
            raise click.exceptions.Exit(1) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            self.report([system_problem(error)])
            raise click.exceptions.Exit(1) from None


class NewLeagueConsole(Console):
    """Speaks the language that the league will have, while there is none yet."""

    def __init__(self, root: Path, wanted: str | None) -> None:
        super().__init__(str(root))
        self.wanted = wanted or DEFAULT_LANGUAGE

    @property
    def language(self) -> str:
        return super().language if holds_league(self.root) else self.wanted


def _printable(text: str) -> str:
    """Replaces control characters, so that users' text cannot steer the terminal."""
    return scalars.CONTROL.sub("?", text)
