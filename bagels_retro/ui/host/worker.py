"""Slow jobs, done off the window's thread so that it never freezes."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """Results are handed over in `deliver`, on the caller's thread, and so are exceptions."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(max_workers=1)
        self._jobs: list[tuple[Future[Any], Callable[[Any], None]]] = []

    def run(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        self._jobs.append((self._pool.submit(job), then))

    def deliver(self, wait: bool = False) -> bool:
        """Hand over what is finished, and say whether there was anything."""
        delivered = False
        while self._jobs and (wait or self._jobs[0][0].done()):
            future, then = self._jobs.pop(0)
            then(future.result())
            delivered = True
        return delivered

    def cancel(self) -> None:
        """A job that has begun cannot be stopped, so it is left to finish on its own thread."""
        if self._jobs:
            self._jobs.clear()
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = ThreadPoolExecutor(max_workers=1)
