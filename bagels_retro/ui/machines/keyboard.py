"""The keyboards on the terminals. Their keys dip as you type, and can be pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from bagels_retro.ui.graphics.fonts import Face
from bagels_retro.ui.graphics.geometry import Box, Point, View
from bagels_retro.ui.graphics.paint import Canvas, blank

# How far each row is set in, in keys, and what its keys send.
ROWS = (
    (0.0, "1234567890:-\x03"),
    (0.4, "QWERTYUIOP_@\r"),
    (0.7, 'ASDFGHJKL;"\x7f'),
    (1.2, "ZXCVBNM,./?\x1a"),
)
LEGENDS = {"\r": "RE- TURN", "\x7f": "RUB OUT", "\x03": "CTRL C", "\x1a": "CTRL Z"}


@dataclass(frozen=True)
class Keyboard:
    box: Box
    paint_cap: Callable[[Canvas, Box], None]
    legend: str  # its colour
    gap: float = 0.1  # between keys, as a share of one

    @cached_property
    def keys(self) -> dict[str, Box]:
        across, down = self.box.w / 13.4, self.box.h / 4.8
        keys = {
            char: Box(self.box.x + (indent + place) * across, self.box.y + row * down, across, down)
            for row, (indent, chars) in enumerate(ROWS)
            for place, char in enumerate(chars)
        }
        keys[" "] = Box(
            self.box.x + 3.2 * across, self.box.y + 4.05 * down, 7 * across, down * 0.75
        )
        return {char: box.inset(across * self.gap / 2, 0.5) for char, box in keys.items()}

    def key_at(self, point: Point) -> str | None:
        return next((char for char, box in self.keys.items() if box.holds(point)), None)

    def paint(self, canvas: Canvas) -> None:
        if not canvas.view.rect(self.box.inset(-8)).colliderect(canvas.surface.get_rect()):
            return
        # Every cap but the space bar is the same, so one is painted and then stamped.
        view, margin = canvas.view, 8
        cap = Box(margin, margin, *self.keys["A"][2:])
        stamp = blank(view.rect(cap.inset(-margin)).size)
        self.paint_cap(Canvas(stamp, View(view.scale)), cap)
        for char, box in self.keys.items():
            if char == " ":
                self.paint_cap(canvas, box)
                continue
            canvas.stamp(stamp, view.pixel((box.x - margin, box.y - margin)))
            lines = LEGENDS.get(char, char).split()
            size = box.h * (0.4 if len(lines) == 1 else 0.27)
            for place, text in enumerate(lines):
                y = box.y + box.h * 0.4 + size * (place - (len(lines) - 1) / 2)
                canvas.text(text, (box.centre[0], y), Face.SANS, size, self.legend)

    def draw_pressed(self, canvas: Canvas, char: str) -> None:
        canvas.rect(self.keys[char], "#00000070", self.keys[char].h * 0.3)
