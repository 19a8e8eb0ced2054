"""Every code of a game in arrays, and engine.score for many codes at once.

A code, whether secret or guess, is known by its rank in `rules.secrets()`. It is packed into two
sets of bits, so that scoring is counting the bits that two codes have in common.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue

Ints = NDArray[np.int64]
Ranks = NDArray[np.int32]  # of codes, lowest first
Marks = NDArray[np.uint8]  # clues, each as one small number
Digit = TypeVar("Digit", int, Ints)  # one digit, or the digits of many codes at one place

NO_DIGIT = "?"  # a part of a guess that matches nothing, such as the 11 of 1123 read as 11, 2, 3


def pack(digits: Sequence[Digit]) -> tuple[Digit, Digit]:
    """Two sets of bits: "a 7 in the second place" and "a second 7" are each bit 17 of theirs."""
    placed = held = digits[0] * 0
    for place, digit in enumerate(digits):
        earlier = sum(digit == other for other in digits[:place])
        placed = placed | 1 << (10 * place + digit)
        held = held | 1 << (10 * earlier + digit)
    return placed, held


@lru_cache(maxsize=64)
def pack_guess(guess: str) -> tuple[int, int]:
    """As `pack`, for a guess as it was played."""
    digits = {place: int(part) for place, part in enumerate(guess) if part != NO_DIGIT}
    placed = sum(1 << (10 * place + digit) for place, digit in digits.items())
    _, held = pack(list(digits.values())) if digits else (0, 0)
    return placed, held


def mark(clue: Clue, length: int) -> int:
    """Number the clues. Bagels is 0, and a win is the highest."""
    return clue.fermi * length + sum(clue)


class Codes(NamedTuple):
    length: int
    digits: NDArray[np.uint8]  # a row for each code
    placed: Ints
    held: Ints

    @property
    def ranks(self) -> Ranks:
        return np.arange(len(self.digits), dtype=np.int32)

    @property
    def win(self) -> int:
        return mark(Clue(self.length, 0), self.length)

    def spell(self, rank: int) -> str:
        return "".join(map(str, self.digits[rank].tolist()))

    def marks(self, secrets: Ranks, guess: str) -> Marks:
        """What each secret says to one guess."""
        return self._marks(secrets, *pack_guess(guess))

    def table(self, secrets: Ranks, guesses: Ranks) -> Marks:
        """What each secret says to each guess: a row for a secret, a column for a guess."""
        return self._marks(secrets[:, None], self.placed[guesses], self.held[guesses])

    def _marks(self, secrets: Ranks, placed: Ints | int, held: Ints | int) -> Marks:
        fermi = np.bitwise_count(self.placed[secrets] & placed)
        shared = np.bitwise_count(self.held[secrets] & held)
        marks: Marks = fermi * self.length + shared
        return marks


@lru_cache(maxsize=8)
def codes_of(rules: Rules) -> Codes:
    """The same codes as `rules.secrets()`, grown a place at a time."""
    symbols = np.array(list(rules.symbols), dtype=np.uint8)
    rows = symbols[(symbols > 0) | rules.leading_zero, None]
    for _ in range(rules.length - 1):
        stems, ends = rows.repeat(len(symbols), axis=0), np.tile(symbols, len(rows))[:, None]
        rows = np.hstack([stems, ends])[(stems != ends).all(axis=1) | rules.repeats]
    return Codes(rules.length, rows, *pack([column.astype(np.int64) for column in rows.T]))


def group_sizes(table: Marks, win: int) -> Ints:
    """How each guess splits the secrets: a row for each mark up to a win, a column for a guess."""
    guesses = table.shape[1]
    cells = np.multiply(table, guesses, dtype=np.intp)
    cells += np.arange(guesses)
    return np.bincount(cells.ravel(), minlength=(win + 1) * guesses).reshape(win + 1, guesses)
