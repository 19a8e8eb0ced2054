"""The random numbers of `moo` in Fifth Edition Unix, as read from its machine code."""

from collections.abc import Callable

from bagels_retro.engine.chance import Fractional

STATES = 65536
PERIOD = 32768  # the top bit of the state never reaches a digit


def successor(state: int) -> int:
    return (13077 * state + 6925) % STATES


def fraction(state: int) -> float:
    return state % PERIOD / PERIOD


class UnixRand(Fractional):
    """Seeded by the clock whenever its state is 0. `now` gives seconds since 1970.

    At 154739601, the date of the file, the first secrets are 8165, 8294 and 8170.
    """

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._state = 0
        self._seed: int | None = None

    def random(self) -> float:
        if self._state == 0:
            seed = self._now() % STATES
            # One seed leads straight back to 0. The program then draws 0 until the clock ticks.
            stuck = seed == self._seed and successor(seed) == 0
            self._state = self._seed = seed + 1 if stuck else seed
        self._state = successor(self._state)
        return fraction(self._state)
