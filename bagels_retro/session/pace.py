"""How fast machines print, write and stall."""

from enum import StrEnum
from math import inf


class Speed(StrEnum):
    PERIOD = "period"
    FAST = "fast"
    INSTANT = "instant"

    def hurried(self, seconds: float) -> float:
        """How much of a machine's own time passes in this much of ours."""
        return {Speed.PERIOD: seconds, Speed.FAST: 8 * seconds, Speed.INSTANT: inf}[self]
