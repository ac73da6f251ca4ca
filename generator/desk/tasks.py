"""Whatever changes the league runs as a task: one at a time, behind a page that shows its progress."""

import logging
import secrets
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from generator.actions.action import Text
from generator.model.message import LeagueError, Message, Problem, _
from generator.storage.text import system_problem

MOST_KEPT = 200
Item = TypeVar("Item")


class Memory(Generic[Item]):
    """The latest items, each under a key for an address."""

    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.lock = Lock()

    def keep(self, item: Item, key: str | None = None) -> str:
        key = key or secrets.token_hex(8)
        with self.lock:
            self.items[key] = item
            if len(self.items) > MOST_KEPT:
                del self.items[next(iter(self.items))]
        return key

    def __getitem__(self, key: str) -> Item:
        if (item := self.items.get(key)) is None:
            raise LeagueError(_("This page is too old. Begin again from this week's page."))
        return item


class Copy(NamedTuple):
    """A text for the forum or a manager, with the label of the button that copies it."""

    label: Message
    lines: Iterable[Text]


@dataclass
class Task:
    label: Message
    back: str  # the page from which it was started
    then: str  # the page that shows its outcome
    lines: list[Text] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    copies: list[Copy] = field(default_factory=list)
    stage: Message | None = None  # what it is doing now
    steps: tuple[int, int] | None = None  # those done and their total, if it can count them
    has_failed: bool = False

    def advance(self, done: int, total: int) -> None:
        self.steps = done, total


class Tasks:
    def __init__(self) -> None:
        self.known = Memory[tuple[Task, Future[None]]]()
        self.worker, self.lock = ThreadPoolExecutor(1), Lock()

    def start(self, key: str, task: Task, work: Callable[[Task], object]) -> None:
        """Starts the task, unless the same form has started it already and it has not failed."""
        with self.lock:
            if key not in self.known.items or self.known[key][0].has_failed:
                self.known.keep((task, self.worker.submit(_run, task, work)), key)

    def __getitem__(self, key: str) -> Task:
        return self.known[key][0]

    def is_done(self, key: str, seconds: float = 0) -> bool:
        return bool(wait([self.known[key][1]], seconds).done)

    def close(self) -> None:
        self.worker.shutdown(cancel_futures=True)


def problems_behind(error: Exception) -> list[Problem]:
    if isinstance(error, LeagueError):
        return [*error.problems]
    if isinstance(error, OSError):
        return [system_problem(error)]
    logging.getLogger(__name__).error("unexpected fault", exc_info=error)
    fault = _(
        "The desk has met a fault of its own. Try once more. If it comes again, send the text in the desk's "
        "window to the makers of si-united."
    )
    return [Problem(fault)]


def _run(task: Task, work: Callable[[Task], object]) -> None:
    try:
        work(task)
    except Exception as error:
        task.problems += problems_behind(error)
        task.has_failed = True
