"""The move from one framing to another. It scales two finished pictures, and paints nothing."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from bagels_retro.ui.graphics.geometry import Box, View, eased

GLIDE_SECONDS = 0.5
UNSEEN = "#241c16"  # what neither picture shows


class Shot(NamedTuple):
    picture: Surface
    box: Box  # the part of the design that it shows


class Glide:
    def __init__(self, start: Shot) -> None:
        self.end = start.picture.copy()  # the machine keeps this up to date, so typing shows
        self._start, self._frame = start, start.picture.copy()
        self._age = 0.0

    def advance(self, seconds: float) -> bool:
        """Say whether there is still some way to go."""
        self._age += seconds
        return self._age < GLIDE_SECONDS

    def shot(self, destination: Box) -> Shot:
        share = eased(self._age / GLIDE_SECONDS)
        box = Box(*(a + (b - a) * share for a, b in zip(self._start.box, destination, strict=True)))
        scale = self._frame.get_width() / box.w
        view, whole = View(scale, -box.x * scale, -box.y * scale), self._frame.get_rect()
        old, new = view.rect(self._start.box), view.rect(destination)
        for part in _outside(whole, new):
            if not old.contains(part):
                self._frame.fill(UNSEEN, part)
            self._stretch(self._start.picture, old, part)
        self._stretch(self.end, new, whole)
        return Shot(self._frame, box)

    def _stretch(self, picture: Surface, place: Rect, part: Rect) -> None:
        """Draw one part of the frame, from a picture that covers `place`."""
        part = part.clip(place)
        source = View(picture.get_width() / place.w).rect(Box(*part.move(-place.x, -place.y)))
        source = source.clip(picture.get_rect())
        if part and source:
            pygame.transform.scale(
                picture.subsurface(source), part.size, self._frame.subsurface(part)
            )


def _outside(whole: Rect, hole: Rect) -> list[Rect]:
    hole = hole.clip(whole)
    if not hole:
        return [whole]
    sides = (
        Rect(0, 0, whole.w, hole.top),
        Rect(0, hole.bottom, whole.w, whole.h - hole.bottom),
        Rect(0, hole.top, hole.left, hole.h),
        Rect(hole.right, hole.top, whole.w - hole.right, hole.h),
    )
    return [side for side in sides if side]
