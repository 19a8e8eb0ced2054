"""All that lies still in the notebook's picture: the desk, the paper, a note and a pencil."""

from random import Random

from bagels_retro.ui.graphics.geometry import Box, Point, around, between
from bagels_retro.ui.graphics.icons import arc
from bagels_retro.ui.graphics.paint import Canvas

DESK = Box(0, 0, 1000, 760)
SHEET = Box(50, 22, 660, 716)
RULE = 44
FIRST_RULE = 124
LINES = 11
SCORES = Box(744, 318, 226, 216)


def paint_still_life(canvas: Canvas, visible: Box) -> None:
    _paint_desk(canvas, visible)
    canvas.shadow(SHEET.moved(6, 9), 12, "#000000b0")
    canvas.rect(SHEET.inset(-7).moved(2, 2), ("#2f5d7c", "#21455e"), 10)
    for depth, colour in ((4, "#cfc8b4"), (2, "#e5dfcd")):
        canvas.rect(SHEET.moved(depth, depth), colour, 7)
    canvas.rect(SHEET, ("#e9e3d0", "#fbf7e9", "#fcf9ee", "#fbf7e9", "#f3eedd"), 7, across=True)
    for y in range(FIRST_RULE, FIRST_RULE + RULE * (LINES + 2), RULE):
        canvas.rect(Box(SHEET.x, y, SHEET.w, 1.3), "#a9c4dc")
    canvas.rect(Box(132, SHEET.y, 1.5, SHEET.h), "#e39a9a")
    canvas.grain(SHEET, 5)
    for y in range(50, 720, 33):
        canvas.ellipse(around((70, y), 11), "#3a2b1e")
        coil = [(54 + dx, y - 3 + dy) for dx, dy in arc(18, 6, 0.42, 1.06)]
        canvas.line([(x + 1, y + 3) for x, y in coil], "#00000050", 4)
        canvas.line(coil, "#74777b", 4)
        canvas.line([(x, y - 0.8) for x, y in coil], "#e9ebee", 1.4)
    canvas.shadow(SCORES.moved(3, 6), 6, "#00000090")
    canvas.rect(SCORES, ("#dcebf0", "#cbdfe7"), 3)
    canvas.rect(around((SCORES.centre[0], SCORES.y), 84, 24), "#f6ecc8b0")
    _paint_pencil(canvas, (752, 716), (968, 574))


def _paint_desk(canvas: Canvas, visible: Box) -> None:
    desk, luck = visible.inset(-2), Random(1974)
    canvas.rect(desk, ("#5d3d22", "#6b4728", "#4b301a"))
    for _ in range(90):
        y, thick = luck.uniform(desk.y, desk.bottom), luck.uniform(0.8, 4)
        streak = luck.choice(("#2a170a", "#2a170a", "#a8794a"))
        stops = tuple(f"{streak}{luck.randrange(70):02x}" for _ in range(6))
        canvas.rect(Box(desk.x, y, desk.w, thick), stops, across=True)
    canvas.glow(DESK.inset(-160, -120), "#ffc98240")


def _paint_pencil(canvas: Canvas, tip: Point, end: Point) -> None:
    side = (complex(*end) - complex(*tip)) * 1j
    side /= abs(side)

    def band(start: float, stop: float, near: float, far: float, taper: float = 1) -> list[Point]:
        corners = ((start, near * taper), (stop, near), (stop, far), (start, far * taper))
        placed = (complex(*between(tip, end, along)) + side * off for along, off in corners)
        return [(point.real, point.imag) for point in placed]

    canvas.polygon(band(0.06, 1, 0, 17), "#00000050")
    canvas.polygon(band(0, 0.15, -9, 9, 0), "#e6c391")
    canvas.polygon(band(0, 0.05, -3, 3, 0), "#2e2e33")
    for near, colour in ((-9, "#ffd45a"), (-3, "#f2b52a"), (3, "#c98d14")):
        canvas.polygon(band(0.15, 0.86, near, near + 6.3), colour)
    canvas.polygon(band(0.85, 0.93, -9, 9), ("#ecece6", "#85857f"))
    canvas.polygon(band(0.93, 1, -8.5, 8.5), ("#f2a3a0", "#c9706f"))
