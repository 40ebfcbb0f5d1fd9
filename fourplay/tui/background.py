"""Searching without holding up the keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from textual.worker import get_current_worker

from fourplay.analysis.search import Cancelled

T = TypeVar("T")


def worker_cancelled() -> Cancelled:
    """For a search to ask, from its own thread, whether the worker that awaits it has been cancelled."""
    worker = get_current_worker()
    return lambda: worker.is_cancelled


async def in_thread(work: Callable[[], T]) -> T:
    """Python waits for a pool's threads at exit, but not for a daemon, so no search can delay quitting."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
