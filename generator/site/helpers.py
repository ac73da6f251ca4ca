"""The processes that help a build. They are spawned on every system, as they must be on Windows."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Lock
from typing import TypeVar

from generator.model.message import LeagueError, _

Result = TypeVar("Result")
LONGEST_TURN_SECONDS = 10
_turns: list[Lock] = []


class Helpers:
    """Hands each helper one piece of work at a time, so that all the rest can still be taken back.

    A process pool on its own takes several pieces in advance, and would leave a core idle at the end.
    """

    def __init__(self, count: int) -> None:
        spawning = multiprocessing.get_context("spawn")
        self.turn = spawning.Lock()
        self._pool = ProcessPoolExecutor(count, spawning, _prepare, (self.turn, gc.get_threshold()))
        self._feeders = ThreadPoolExecutor(count, initializer=_block_interrupts)

    def offer(self, work: Callable[[], Result]) -> Future[Result]:
        """Queues the work, which must survive pickling. Cancelling succeeds until a helper has begun it."""
        return self._feeders.submit(lambda: self._pool.submit(work).result())

    def close(self) -> None:
        self._feeders.shutdown(cancel_futures=True)
        self._pool.shutdown(cancel_futures=True)


@contextmanager
def started_helpers(count: int) -> Iterator[Helpers | None]:
    """Runs the helpers, if there are to be any, until the block ends."""
    if not count:
        yield None
        return
    helpers = Helpers(count)
    try:
        yield helpers
    except BrokenExecutor:
        raise LeagueError(_("a process of the build has died; try again with --jobs 1")) from None
    finally:
        helpers.close()


@contextmanager
def in_turn(turn: Lock | None) -> Iterator[None]:
    """Lets one process go at a time. That only saves work, so nobody waits for ever for one that has died."""
    is_held = turn is not None and turn.acquire(timeout=LONGEST_TURN_SECONDS)
    try:
        yield
    finally:
        if turn and is_held:
            turn.release()


def helpers_turn() -> Lock:
    """Gives a helper its `Helpers.turn`, which a process can be handed only when it starts."""
    return _turns[0]


def _block_interrupts() -> None:
    """Keeps Ctrl+C from a helper that is still starting, which inherits this from its feeder."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _prepare(turn: Lock, gc_threshold: tuple[int, int, int]) -> None:
    _turns.append(turn)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(*gc_threshold)
    atexit.register(gc.freeze)  # the build waits for its end, so it frees nothing one by one


def _die_with_parent() -> None:
    """Ends the helper of a killed build, which must not go on writing into the folder of the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
