"""The processes that help a build. They are spawned on every system, as they must be on Windows."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from generator.model.message import LeagueError, _

Result = TypeVar("Result")


class Helpers:
    """Hands each helper one piece of work at a time, so that all the rest can still be taken back.

    A process pool on its own takes several pieces in advance, and would leave a core idle at the end.
    """

    def __init__(self, count: int) -> None:
        spawning = multiprocessing.get_context("spawn")
        self.pool = ProcessPoolExecutor(count, spawning, _prepare, gc.get_threshold())
        self._feeders = ThreadPoolExecutor(count)

    def offer(self, work: Callable[[], Result]) -> Future[Result]:
        """Queues the work, which must survive pickling. Cancelling succeeds until a helper has begun it."""
        return self._feeders.submit(lambda: self.pool.submit(work).result())

    def close(self) -> None:
        self._feeders.shutdown(cancel_futures=True)
        self.pool.shutdown(cancel_futures=True)


@contextmanager
def started_helpers(count: int, warm_up: Callable[[], object]) -> Iterator[Helpers | None]:
    """Runs the helpers, if there are to be any, until the block ends. Errors of `warm_up` are ignored."""
    if not count:
        yield None
        return
    helpers = Helpers(count)
    try:
        for _number in range(count):
            helpers.pool.submit(warm_up)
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
