"""RND of Altair BASIC 4.0, bit for bit. original/bagels-1978/README.md works an example."""

import math
from typing import NamedTuple

from bagels_retro.engine.chance import Fractional

# The interpreter multiplies by each of these in turn.
MULTIPLIERS = (
    *(-26514538, 16129081, -11769122, 13098250),
    *(-20161190, -10426890, -13483109, 12482518),
)
NUDGE_EVERY = 171


class Float24(NamedTuple):
    """Microsoft's four-byte number: mantissa × 2 ** (exponent - 152)."""

    mantissa: int
    exponent: int

    @property
    def value(self) -> float:
        return self.mantissa * 2.0 ** (self.exponent - 152)


COLD_START = Float24(0xCFC752, 128)


def normalise(word: int, exponent: int) -> Float24:
    """Shift a 32-bit word up until its top bit is set, then round it to 24 bits."""
    if word == 0:
        return Float24(0, 0)
    shift = 32 - word.bit_length()
    mantissa = ((word << shift) + 128) >> 8
    carry = mantissa >> 24
    return Float24(mantissa >> carry, exponent - shift + carry)


def successor(state: Float24, count: int) -> Float24:
    """The state after draw number `count`, counted from 1: multiply, then shuffle the bytes."""
    multiplier = MULTIPLIERS[count % len(MULTIPLIERS)]
    factor = normalise(abs(multiplier), 160)
    product = normalise(
        state.mantissa * factor.mantissa >> 16, state.exponent + factor.exponent - 128
    )
    # The original now adds about 5e-8, which is far too small to change a product this large.
    high, middle, low = product.mantissa.to_bytes(3)
    high = high & 0x7F | (0x80 if multiplier < 0 else 0)
    nudge = int(count % NUDGE_EVERY == 0)
    shuffled = ((low ^ 79) + nudge, middle - nudge, high + nudge, product.exponent)
    return normalise(int.from_bytes(bytes(byte % 256 for byte in shuffled)), 128)


def printed(fraction: float) -> str:
    """A fraction as PRINT shows it: .245121, or below a hundredth 6.83401E-03.

    The interpreter multiplies by ten until it has six whole digits, rounding every time, so the
    last digit is not always the nearest one.
    """
    if not fraction:
        return "0"
    mantissa, exponent = math.frexp(fraction)
    number, tens = normalise(int(mantissa * 2**32), exponent + 128), 0
    while number.value < 99999.95:
        number, tens = normalise(number.mantissa * 10, number.exponent + 8), tens + 1
    digits = str(int(number.value + 0.5)).rstrip("0")
    if tens <= 7:
        return "." + "0" * (tens - 6) + digits
    return f"{digits[0]}.{digits[1:]}".rstrip(".") + f"E-{tens - 5:02}"


class AltairRnd(Fractional):
    """Starts .245121, .305003, .311866 whenever it is switched on. `warm_up` draws are skipped."""

    def __init__(self, warm_up: int = 0) -> None:
        self._state = COLD_START
        self._count = 0
        self._warm_up = warm_up  # put off until a number is wanted: with fixed secrets, never

    def random(self) -> float:
        for _ in range(1 + self._warm_up):
            self._count += 1
            self._state = successor(self._state, self._count)
        self._warm_up = 0
        return self._state.value
