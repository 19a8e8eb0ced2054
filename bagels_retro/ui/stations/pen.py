"""The Newton's pen: ink that becomes digits after a pause, and the scrub that erases."""

from typing import NamedTuple

from bagels_retro.ui.geometry import Box, Point
from bagels_retro.ui.machines.messagepad import MessagePad

PAUSE_SECONDS = 0.7  # long enough to lift the pen and cross a 7
TAP_UNITS = 5
MOST_POINTS, MOST_STROKES = 600, 16


class Gesture(NamedTuple):
    kind: str  # "tap", "scrub" or "digits"
    bounds: Box
    digits: str = ""


def bounds_of(points: list[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Pen:
    def __init__(self, pad: MessagePad) -> None:
        self.down = False
        self._pad = pad
        self._rested = 0.0

    @property
    def writing(self) -> bool:
        return bool(self._pad.ink)

    def land(self, at: Point) -> None:
        self.down = True
        self._pad.ink = [*self._pad.ink[1 - MOST_STROKES :], [at]]

    def move(self, at: Point) -> None:
        line, glass = self._pad.ink[-1], self._pad.SCREEN.inset(2)
        at = min(max(at[0], glass.x), glass.right), min(max(at[1], glass.y), glass.bottom)
        if at != line[-1] and len(line) < MOST_POINTS:
            line.append(at)
            self._pad.touch(bounds_of(line[-2:]).inset(-3))

    def lift(self) -> Gesture | None:
        from bagels_retro.ui.ink import is_scrub  # NumPy can wait until somebody writes

        self.down, self._rested = False, 0
        line = self._pad.ink[-1]
        bounds = bounds_of(line)
        if max(bounds.w, bounds.h) < TAP_UNITS:
            return self._finish("tap", bounds) if len(self._pad.ink) == 1 else None
        return self._finish("scrub", bounds) if is_scrub(line) else None

    def advance(self, seconds: float) -> Gesture | None:
        self._rested += seconds
        if self.down or not self.writing or self._rested < PAUSE_SECONDS:
            return None
        from bagels_retro.ui.ink import read_digits

        ink = self._pad.ink
        bounds = bounds_of([point for line in ink for point in line])
        return self._finish("digits", bounds, read_digits(ink))

    def _finish(self, kind: str, bounds: Box, digits: str = "") -> Gesture:
        self.down, self._pad.ink = False, []
        self._pad.touch(self._pad.SCREEN)
        return Gesture(kind, bounds, digits)
