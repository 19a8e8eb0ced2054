"""Painting in design units: smooth shapes, gradients, soft light and grain."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot
from random import Random

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from bagels_retro.ui.graphics.fonts import Face, lettering
from bagels_retro.ui.graphics.geometry import Box, Pixel, Point, View, bounds_of

# A colour such as "#rrggbb" or "#rrggbbaa", or the evenly spaced stops of a gradient.
Fill = str | tuple[str, ...]
CLEAR_WHITE = (255, 255, 255, 0)


def blank(size: Pixel, fill: str | tuple[int, ...] = (0, 0, 0, 0)) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(fill)
    return surface


def opaque(size: Pixel) -> Surface:
    return Surface(size, 0, 32)


def shade(size: Pixel, fill: Fill, across: bool = False) -> Surface:
    if isinstance(fill, str):
        return blank(size, fill)
    stops = blank((len(fill), 1) if across else (1, len(fill)))
    for index, colour in enumerate(fill):
        stops.set_at((index, 0) if across else (0, index), colour)
    return pygame.transform.scale(
        smoothscale(stops, (size[0], 1) if across else (1, size[1])), size
    )


def stroke(surface: Surface, points: Sequence[Point], colour: str, width: float) -> None:
    """A line with round ends and joints, unsmoothed: draw it large and scale it down."""
    for a, b in pairwise(complex(*point) for point in points):
        side = (b - a) / (abs(b - a) or 1) * 0.5j * (width - 1)
        quad = (a + side, b + side, b - side, a - side)
        pygame.draw.polygon(surface, colour, [(corner.real, corner.imag) for corner in quad])
    for point in points:
        pygame.draw.circle(surface, colour, point, width / 2)


@lru_cache(maxsize=64)
def _disc(size: Pixel) -> Surface:
    fine = 4 if max(size) < 200 else 2
    large = blank((size[0] * fine, size[1] * fine), CLEAR_WHITE)
    pygame.draw.ellipse(large, "white", large.get_rect())
    return smoothscale(large, size)


def _round_corners(surface: Surface, radius: int) -> None:
    w, h = surface.get_size()
    radius = min(radius, w // 2, h // 2)
    if radius:
        disc = _disc((2 * radius, 2 * radius))
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            quarter = Rect(right * radius, low * radius, radius, radius)
            place = (right * (w - radius), low * (h - radius))
            surface.blit(disc, place, quarter, pygame.BLEND_RGBA_MULT)


@cache
def _grain(strength: int) -> Surface:
    darkness = bytes(value % (strength + 1) for value in range(256))
    noise = Random(0).randbytes(128 * 128).translate(darkness)
    greys = pygame.image.frombytes(noise, (128, 128), "P")
    greys.set_palette([(value, value, value) for value in range(256)])
    tile = opaque((128, 128))
    tile.blit(greys, (0, 0))
    return tile


def _fading(size: Pixel, strengths: Iterable[float]) -> Surface:
    """White, with these opacities eased in and out, row by row."""
    shares = (min(1, max(0, strength)) for strength in strengths)
    pixels = bytearray(b"\xff" * 4 * size[0] * size[1])
    pixels[3::4] = bytes(round(255 * share * share * (3 - 2 * share)) for share in shares)
    return pygame.image.frombytes(bytes(pixels), size, "RGBA")


@cache
def _spot() -> Surface:
    axis = [step / 16 - 1 for step in range(33)]
    return _fading((33, 33), (1 - hypot(x, y) for y in axis for x in axis))


class Canvas:
    def __init__(self, surface: Surface, view: View) -> None:
        self.surface, self.view = surface, view

    def rect(self, box: Box, fill: Fill, radius: float = 0, across: bool = False) -> None:
        rect = self.view.rect(box)
        if not rect.colliderect(self.surface.get_clip()):
            return
        if not radius and isinstance(fill, str) and len(fill) == 7:
            self.surface.fill(fill, rect.clip(self.surface.get_clip()))
            return
        patch = shade(rect.size, fill, across)
        _round_corners(patch, round(radius * self.view.scale))
        self.surface.blit(patch, rect)

    def frame(self, box: Box, colour: str, width: float, radius: float = 0) -> None:
        rect, thick = self.view.rect(box), self.view.length(width)
        outer = round(radius * self.view.scale)
        ring = blank(rect.size, colour)
        _round_corners(ring, outer)
        if min(rect.size) > 2 * thick:
            hole = blank((rect.w - 2 * thick, rect.h - 2 * thick), "white")
            _round_corners(hole, max(0, outer - thick))
            hole.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
            ring.blit(hole, (thick, thick), special_flags=pygame.BLEND_RGBA_SUB)
        self.surface.blit(ring, rect)

    def ellipse(self, box: Box, fill: Fill, across: bool = False) -> None:
        size = self.view.length(box.w), self.view.length(box.h)
        self._through(_disc(size), Rect(self.view.pixel(box[:2]), size), fill, across)

    def polygon(self, points: Sequence[Point], fill: Fill, across: bool = False) -> None:
        rect, mask, fine = self._stencil(points, 0)
        pygame.draw.polygon(mask, "white", fine)
        self._through(smoothscale(mask, rect.size), rect, fill, across)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        rect, mask, fine = self._stencil(points, width)
        stroke(mask, fine, "white", max(2, width * self.view.scale * mask.get_width() / rect.w))
        self._through(smoothscale(mask, rect.size), rect, colour, False)

    def shadow(self, box: Box, blur: float, colour: str = "#000000a0") -> None:
        """A rectangle whose edges fade out over `blur` units either way."""
        outer = box.inset(-blur)

        def profile(side: float) -> list[float]:
            steps = min(300, int(3 * side / blur) + 8)
            return [
                min(step, steps - step) * side / steps / (2 * blur) for step in range(steps + 1)
            ]

        across, down = profile(outer.w), profile(outer.h)
        size = len(across), len(down)
        mask = pygame.transform.scale(_fading((size[0], 1), across), size)
        mask.blit(
            pygame.transform.scale(_fading((1, size[1]), down), size),
            (0, 0),
            None,
            pygame.BLEND_RGBA_MULT,
        )
        self._soft(outer, mask, colour)

    def glow(self, box: Box, colour: str) -> None:
        """An oval of light, strongest in the middle."""
        self._soft(box, _spot(), colour)

    def grain(self, box: Box, strength: int = 6) -> None:
        rect, tile = self.view.rect(box).clip(self.surface.get_rect()), _grain(strength)
        for x in range(rect.left, rect.right, 128):
            for y in range(rect.top, rect.bottom, 128):
                part = Rect(0, 0, rect.right - x, rect.bottom - y)
                self.surface.blit(tile, (x, y), part, pygame.BLEND_RGB_SUB)

    def text(
        self, text: str, at: Point, face: Face, size: float, colour: str, anchor: str = "center"
    ) -> Box:
        """One line, with the named point of its rectangle `at` the given place."""
        image = lettering(text, face, self.view.length(size), colour)
        rect = image.get_rect(**{anchor: self.view.pixel(at)})
        self.surface.blit(image, rect)
        return self.view.box(rect)

    def _stencil(self, points: Sequence[Point], margin: float) -> tuple[Rect, Surface, list[Point]]:
        rect = self.view.rect(bounds_of(points).inset(-margin)).inflate(4, 4)
        fine = 4 if rect.w * rect.h < 40_000 else 2
        scale, left, top = self.view.scale, self.view.x - rect.x, self.view.y - rect.y
        placed = [((left + x * scale) * fine, (top + y * scale) * fine) for x, y in points]
        return rect, blank((rect.w * fine, rect.h * fine), CLEAR_WHITE), placed

    def _through(self, mask: Surface, rect: Rect, fill: Fill, across: bool) -> None:
        patch = shade(rect.size, fill, across)
        patch.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        self.surface.blit(patch, rect)

    def _soft(self, box: Box, mask: Surface, colour: str) -> None:
        rect = self.view.rect(box)
        if rect.colliderect(self.surface.get_clip()):
            small = blank(mask.get_size(), colour)
            small.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            self.surface.blit(smoothscale(small, rect.size), rect)
