"""A canvas that only notes what it is asked to paint, and then paints it a slice at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from bagels_retro.ui.graphics.fonts import Face
from bagels_retro.ui.graphics.geometry import Point, View
from bagels_retro.ui.graphics.paint import Canvas

SLICE_PIXELS = 80_000  # a millisecond or two


class Sketch(Canvas):
    def __init__(self, surface: Surface, view: View, slice_pixels: int = SLICE_PIXELS) -> None:
        super().__init__(surface, view)
        self._pixels = slice_pixels
        self._steps: deque[Callable[[], object]] = deque()

    def slices(self) -> Iterator[None]:
        while self._steps:
            self._steps.popleft()()
            yield

    def text(
        self, text: str, at: Point, face: Face, size: float, colour: str, anchor: str = "center"
    ) -> None:
        canvas = Canvas(self.surface, self.view)
        self._steps.append(partial(canvas.text, text, at, face, size, colour, anchor))

    def later(self, paint: Callable[[Canvas], object]) -> None:
        def note() -> None:
            rest, self._steps = self._steps, deque()
            paint(self)
            self._steps += rest

        self._steps.append(note)

    def _apply(self, rect: Rect, step: Callable[[Rect], object]) -> None:
        if rect := rect.clip(self.surface.get_clip()):
            rows = max(1, self._pixels // rect.w)
            for top in range(rect.top, rect.bottom, rows):
                self._steps.append(partial(step, Rect(rect.x, top, rect.w, rows).clip(rect)))
