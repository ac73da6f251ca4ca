"""The processes that help a build. They are spawned on every system, as they must be on Windows."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Generic, TypeVar

from generator.model.message import LeagueError, _

Result = TypeVar("Result")


class Helpers(Generic[Result]):
    """Hands each helper one piece of work at a time, so that all the rest can still be taken back.

    A process pool on its own takes several pieces in advance, and would leave a core idle at the end.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._offered: deque[tuple[Callable[[], Result], Future[Result]]] = deque()
        if count:
            spawning = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(count, spawning, _prepare, gc.get_threshold())
            self._feeders = ThreadPoolExecutor(count)

    def warm_up(self, work: Callable[[], object]) -> None:
        """Starts the processes with work whose result and errors nobody asks for."""
        for _number in range(self.count):
            self._pool.submit(work)

    def offer(self, work: Callable[[], Result], *, first: bool = False) -> Future[Result]:
        """Queues the work, which must survive pickling. Cancelling succeeds until a helper has begun it."""
        future = Future[Result]()
        if self.count:
            (self._offered.appendleft if first else self._offered.append)((work, future))
            self._feeders.submit(self._hand_over_next)
        return future

    def close(self) -> None:
        if self.count:
            self._feeders.shutdown(cancel_futures=True)
            self._pool.shutdown(cancel_futures=True)

    def _hand_over_next(self) -> None:
        work, future = self._offered.popleft()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(self._pool.submit(work).result())
            except BaseException as error:
                future.set_exception(error)


@contextmanager
def started(helpers: Helpers[Result], warm_up: Callable[[], object]) -> Iterator[Helpers[Result]]:
    """Runs the helpers for the length of the block. None of them writes anything after it."""
    try:
        helpers.warm_up(warm_up)
        yield helpers
    except BrokenExecutor:
        raise LeagueError(_("a process of the build has died; try again with --jobs 1")) from None
    finally:
        helpers.close()


def _prepare(*gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(*gc_threshold)
    atexit.register(gc.freeze)  # the build waits for its end, so it frees nothing one by one


def _die_with_parent() -> None:
    """Ends the helper of a killed build, which must not go on writing into the folder of the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
