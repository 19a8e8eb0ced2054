"""Claims about the secret, and the fewest turns that prove one.

A set of secrets is an int with a bit for each. A turn keeps the secrets that fit it, and some
turns prove a claim when no secret that they all keep is an exception to it.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache, reduce
from itertools import chain, combinations, islice
from operator import and_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Turn
from bagels_retro.solver.candidates import narrow
from bagels_retro.solver.codes import codes_of

Secrets = int
Numbers = tuple[int, ...]  # of turns, counted from 1

SETS_TRIED = 256  # of turns, smallest first: all that there are in a game of eight


class Kind(StrEnum):
    OUT = "out"
    IN = "in"
    AT = "at"
    NOT_AT = "not-at"


class Claim(NamedTuple):
    kind: Kind
    digit: str
    place: int | None = None  # counted from 1


def as_secrets(chosen: NDArray[np.bool_]) -> Secrets:
    return int.from_bytes(np.packbits(chosen).tobytes())


@lru_cache(maxsize=4)
def exceptions(rules: Rules) -> dict[Claim, Secrets]:
    """Every claim, with the secrets of which it is false."""
    table = {}
    for digit in rules.symbols:
        stands = np.ascontiguousarray(codes_of(rules).digits.T) == int(digit)  # a row a place
        table[Claim(Kind.OUT, digit)] = as_secrets(stands.any(axis=0))
        table[Claim(Kind.IN, digit)] = as_secrets(~stands.any(axis=0))
        for place, there in enumerate(stands, 1):
            table[Claim(Kind.AT, digit, place)] = as_secrets(~there)
            table[Claim(Kind.NOT_AT, digit, place)] = as_secrets(there)
    return table


@lru_cache(maxsize=64)
def kept_by(rules: Rules, turn: Turn | None) -> Secrets:
    """The secrets that fit a turn; with no turn, all of them."""
    ranks = codes_of(rules).ranks
    kept = np.zeros(len(ranks), dtype=np.bool_)
    kept[narrow(rules, ranks, turn) if turn else ranks] = True
    return as_secrets(kept)


class Premises:
    """Some turns, by their numbers."""

    def __init__(self, rules: Rules, turns: Mapping[int, Turn]) -> None:
        self.rules, self.turns = rules, turns
        self._kept = {number: kept_by(rules, turn) for number, turn in turns.items()}
        self.everything = kept_by(rules, None)
        self.secrets = self._kept_by_all(turns)

    def only(self, numbers: Iterable[int]) -> "Premises":
        return Premises(self.rules, {number: self.turns[number] for number in numbers})

    def without(self, number: int) -> "Premises":
        return self.only(other for other in self.turns if other != number)

    def proves(self, kind: Kind, digit: str, place: int | None = None) -> bool:
        if digit not in self.rules.symbols:
            return kind in (Kind.OUT, Kind.NOT_AT)
        return not self.secrets & exceptions(self.rules)[Claim(kind, digit, place)]

    def enough_against(self, unwanted: Iterable[Secrets]) -> list[Numbers]:
        """For each set of secrets, turns that rule it all out, of which none can be dropped."""
        latest_first = sorted(self.turns, reverse=True)
        sets = (combinations(latest_first, size) for size in range(len(latest_first) + 1))
        small = {each: self._kept_by_all(each) for each in islice(chain(*sets), SETS_TRIED)}

        def enough(secrets: Secrets) -> Iterable[int]:
            fewest = next((each for each, kept in small.items() if not kept & secrets), None)
            return self._pared(secrets) if fewest is None else fewest

        return [tuple(sorted(enough(secrets))) for secrets in unwanted]

    def _pared(self, unwanted: Secrets) -> set[int]:
        """Drop each turn that the others can do without."""
        needed = set(self.turns)
        for number in self.turns:
            if not self._kept_by_all(needed - {number}) & unwanted:
                needed.remove(number)
        return needed

    def _kept_by_all(self, numbers: Iterable[int]) -> Secrets:
        return reduce(and_, (self._kept[number] for number in numbers), self.everything)
