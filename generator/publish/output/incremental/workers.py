"""Processes that take jobs from one queue. They are spawned, as on Windows."""

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.message import _
from generator.model.problem import LeagueError
from generator.publish.output.incremental.folders import Places

if TYPE_CHECKING:
    from generator.publish.output.incremental.jobs import Done, Job, PageWriter

_writers: dict[Path, "PageWriter"] = {}  # a helper keeps its own from job to job


class Workers:
    """A pool would hand out jobs in advance. Here they wait, so that the main process can take any."""

    def __init__(self, helpers: int, places: Places) -> None:
        self._waiting: deque[tuple[Job, Future[Done]]] = deque()
        self._places, self._helpers = places, helpers
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(helpers or 1, spawn, _prepare, gc.get_threshold())
        self._senders = ThreadPoolExecutor(helpers or 1)
        for _number in range(helpers):
            self._senders.submit(self._pool.submit(_warm_up, places).result)

    def add(self, job: "Job") -> "Future[Done]":
        future: Future[Done] = Future()
        self._waiting.append((job, future))
        if self._helpers:
            self._senders.submit(
                self._do_next, lambda job: self._pool.submit(_do, self._places, job).result()
            )
        return future

    def finish(self, future: "Future[Done]", here: Callable[["Job"], "Done"]) -> "Done":
        """Instead of waiting for a job, does others in this process: finished seasons, and then the last."""
        while self._waiting and not future.done():
            self._do_next(here, from_end=True)
        try:
            return future.result()
        except BrokenExecutor:
            raise LeagueError(_("a process of the build has died; try again with --jobs 1")) from None

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)
        self._pool.shutdown(cancel_futures=True)

    def _do_next(self, do: Callable[["Job"], "Done"], *, from_end: bool = False) -> None:
        with suppress(IndexError):  # another process has taken the last one
            is_next = not from_end or self._waiting[0][0].share == "whole"
            job, future = self._waiting.popleft() if is_next else self._waiting.pop()
            try:
                future.set_result(do(job))
            except Exception as error:
                future.set_exception(error)


def _prepare(*gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(*gc_threshold)
    atexit.register(gc.freeze)  # the build waits for its end, so it frees nothing one by one


def _warm_up(places: Places) -> None:
    list(_writer(places).warm_up())
    gc.freeze()


def _do(places: Places, job: "Job") -> "Done":
    return _writer(places)(job)


def _writer(places: Places) -> "PageWriter":
    from generator.publish.output.incremental.jobs import PageWriter

    if places.folder not in _writers:
        _writers[places.folder] = PageWriter(places)
    return _writers[places.folder]


def _die_with_parent() -> None:
    """A killed build must not go on writing into the folder of the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
