"""The project's own glyph files, in assets/glyphs."""

from collections.abc import Iterator
from functools import cache

from bagels_retro.paths import ASSETS
from bagels_retro.ui.graphics.geometry import Pixel, Point, curve


def _entries(name: str) -> Iterator[tuple[str, str]]:
    lines = (ASSETS / "glyphs" / f"{name}.txt").read_text("utf-8").splitlines()
    return ((line[0], line[2:]) for line in lines if not line.startswith("//"))


def _dots(entry: str) -> list[Pixel]:
    above, *rows = entry.split()
    return [
        (x, y) for y, row in enumerate(rows, int(above)) for x, dot in enumerate(row) if dot == "#"
    ]


def _path(entry: str) -> list[Point]:
    points: list[Point] = []
    pull: Point | None = None
    for word in entry.split():
        x, y = map(float, word.lstrip("*").split(","))
        if word.startswith("*"):
            pull = x, y
        else:
            points += curve(points.pop(), pull, (x, y), 5) if pull else [(x, y)]
            pull = None
    return points


@cache
def dot_font(name: str) -> dict[str, list[Pixel]]:
    return {char: _dots(entry) for char, entry in _entries(name)}


@cache
def stroke_font(name: str) -> dict[str, list[list[Point]]]:
    return {char: [_path(part) for part in entry.split("|")] for char, entry in _entries(name)}
