"""A scorebook for a window, where a win must not wait for the disk."""

from collections.abc import Callable
from sqlite3 import Connection
from threading import Thread, current_thread

from bagels_retro.scores.scorebook import RETRY_SECONDS, Scorebook, T


class Scribe(Scorebook):
    """It writes on another thread. Whatever is next asked of it waits until that is done."""

    _writer: Thread | None = None

    @property
    def complaint(self) -> str:
        self._wait()
        return super().complaint

    def flush(self) -> None:
        self._wait()
        self._retry_in = RETRY_SECONDS
        if self._waiting or self._unanswered:
            writer = Thread(target=super().flush)
            writer.start()
            self._writer = writer

    def close(self) -> None:
        self._wait()
        super().close()

    def _keep(self, statement: str, values: tuple[object, ...]) -> None:
        self._wait()
        super()._keep(statement, values)

    def _ask(self, question: Callable[[Connection], T]) -> T | None:
        self._wait()
        return super()._ask(question)

    def _wait(self) -> None:
        if (writer := self._writer) and writer is not current_thread():
            writer.join()
