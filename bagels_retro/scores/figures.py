"""The figures that are drawn from the scores."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from bagels_retro.engine.rules import Rules
from bagels_retro.modes import MODES


class Day(NamedTuple):
    day: str
    visits: int
    games: int


class Kind(NamedTuple):
    """The games of one mode under one set of rules."""

    mode: str
    digits: int
    zero: bool
    games: int
    won: int  # by a person who was guessing
    average: float | None  # guesses in those

    @property
    def rules(self) -> Rules | None:
        """None for a mode that this release does not know."""
        mode = MODES.get(self.mode)
        return mode.rules.with_length(self.digits).with_zero(self.zero) if mode else None

    @property
    def usual(self) -> bool:
        return self.mode in MODES and self.rules == MODES[self.mode].rules


def days(db: Connection) -> list[Day]:
    visits = dict(db.execute("SELECT day, count(*) FROM visits GROUP BY day"))
    games = dict(db.execute("SELECT day, count(*) FROM games GROUP BY day"))
    return [Day(day, visits.get(day, 0), games.get(day, 0)) for day in sorted(visits | games)]


def one_day(db: Connection, day: date) -> Day:
    counts = """SELECT :day, (SELECT count(*) FROM visits WHERE day = :day),
                             (SELECT count(*) FROM games WHERE day = :day)"""
    return Day(*db.execute(counts, {"day": day.isoformat()}).fetchone())


def kinds(db: Connection) -> list[Kind]:
    """The most played first."""
    # The inner query follows an index, and leaves the outer one only a few hundred rows.
    rows = db.execute(
        """SELECT mode, digits, zero, sum(n) AS played, sum(n * won),
                  1.0 * sum(n * won * guesses) / sum(n * won)
           FROM (SELECT mode, digits, zero, guesses, count(*) AS n,
                        role = 'guess' AND outcome = 'won' AS won
                 FROM games GROUP BY mode, digits, zero, role, outcome, guesses)
           GROUP BY mode, digits, zero ORDER BY played DESC, mode"""
    )
    return [Kind(mode, digits, bool(zero), *counts) for mode, digits, zero, *counts in rows]
