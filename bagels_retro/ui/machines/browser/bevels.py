"""The grey, bevelled look of a 1990s desktop, in whole pixels."""

from pygame import Rect

from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.graphics.paint import Canvas

GREY = "#c0c0c0"
NAVY = "#000080"

# From the outside in, the colours of each ring's top left and bottom right.
Bevel = tuple[tuple[str, str], ...]
RAISED: Bevel = (("#ffffff", "#000000"), ("#dfdfdf", "#808080"))
SUNKEN: Bevel = (("#808080", "#ffffff"), ("#000000", "#dfdfdf"))
PUSHED: Bevel = (("#000000", "#000000"), ("#808080", "#808080"))
RIDGE: Bevel = (("#ffffff", "#808080"),)
GROOVE: Bevel = (("#808080", "#ffffff"),)
OUTLINED: Bevel = (("#000000", "#000000"), ("#ffffff", "#808080"), ("#ffffff", "#808080"))
PLAIN: Bevel = (("#000000", "#000000"),)


def bevel(canvas: Canvas, box: Box, rings: Bevel, fill: str = GREY) -> None:
    rect, step = canvas.view.rect(box), canvas.view.length(0.9)

    for light, dark in rings:
        canvas.flood(rect, dark)
        canvas.flood(Rect(rect.x, rect.y, max(0, rect.w - step), max(0, rect.h - step)), light)
        rect = Rect(
            rect.x + step, rect.y + step, max(0, rect.w - 2 * step), max(0, rect.h - 2 * step)
        )
    canvas.flood(rect, fill)


def focus_ring(canvas: Canvas, box: Box, colour: str = "#000000") -> None:
    rect, dot = canvas.view.rect(box), canvas.view.length(1)
    dots = [
        (x, y) for x in range(rect.left, rect.right, 2 * dot) for y in (rect.top, rect.bottom - dot)
    ]
    dots += [
        (x, y) for y in range(rect.top, rect.bottom, 2 * dot) for x in (rect.left, rect.right - dot)
    ]
    for corner in dots:
        canvas.flood(Rect(corner, (dot, dot)), colour)
