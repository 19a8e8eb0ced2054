"""Keeping scores during play. Nothing that goes wrong here ever stops a game."""

import logging
from collections import deque
from collections.abc import Callable
from datetime import date
from pathlib import Path

from bagels_retro.engine.rules import Rules
from bagels_retro.errors import BagelsError
from bagels_retro.play.events import GameOver
from bagels_retro.scores import figures
from bagels_retro.scores.database import reading, scores_path, writing

log = logging.getLogger(__name__)

PATIENCE = 0.1  # seconds to wait for a lock; any longer would be felt
RETRY_SECONDS = 20
MOST_WAITING = 10_000


class Scorebook:
    def __init__(self, path: Path | None = None, today: Callable[[], date] = date.today) -> None:
        self._path = path or scores_path()
        self._today = today
        # Rows that could not be written wait here, for the next try.
        self._waiting: deque[tuple[str, tuple[object, ...]]] = deque(maxlen=MOST_WAITING)
        self._retry_in = 0.0
        self._complaints: set[str] = set()

    def add_visit(self) -> None:
        self._add("INSERT INTO visits VALUES (?)")

    def add_game(self, mode: str, rules: Rules, over: GameOver, seconds: float) -> None:
        row = mode, rules.length, rules.allow_zero, over.role, over.outcome, over.guesses
        self._add("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row, round(seconds, 1))

    def averages(self) -> dict[str, tuple[float, int]]:
        """For each mode, the average guesses and the number of games won, at its usual rules."""
        try:
            with reading(self._path, PATIENCE) as db:
                kinds = figures.kinds(db)
        except BagelsError as error:
            self._complain(error)
            return {}
        return {k.mode: (k.average, k.won) for k in kinds if k.average is not None and k.usual}

    def today(self) -> figures.Day | None:
        try:
            with reading(self._path, PATIENCE) as db:
                return figures.one_day(db, self._today())
        except BagelsError as error:
            self._complain(error)
            return None

    def advance(self, seconds: float) -> None:
        self._retry_in -= seconds
        if self._retry_in <= 0:
            self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        self._retry_in = RETRY_SECONDS
        try:
            with writing(self._path, PATIENCE) as db:
                for waiting in self._waiting:
                    db.execute(*waiting)
        except BagelsError as error:
            self._complain(error)
        else:
            self._waiting.clear()

    def _add(self, statement: str, *values: object) -> None:
        self._waiting.append((statement, (self._today().isoformat(), *values)))
        self.flush()

    def _complain(self, error: BagelsError) -> None:
        """Once for each cause, whether it was met in reading or in writing."""
        if (cause := str(error.__cause__ or error)) not in self._complaints:
            self._complaints.add(cause)
            log.warning("%s Play goes on, and the file is left as it is.", error)
