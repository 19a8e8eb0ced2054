"""Scaling by nearest pixel, as SDL does it: pygame 2.6 has its own way, at twice the cost."""

from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

if TYPE_CHECKING:
    from ctypes import CDLL


def stretch(picture: Surface, onto: Surface) -> None:
    """Fill `onto`, whatever its clip. The two must have the same format."""
    sdl = _sdl()
    if not sdl or {picture.get_bytesize(), onto.get_bytesize()} != {4}:
        pygame.transform.scale(picture, onto.get_size(), onto)
        return
    # These borrow the pixels, and freeing them frees none.
    source, target = (
        sdl.SDL_CreateRGBSurfaceFrom(s._pixels_address, *s.get_size(), 32, s.get_pitch(), *[0] * 4)
        for s in (picture, onto)
    )
    if source and target:
        sdl.SDL_SoftStretch(source, None, target, None)
    sdl.SDL_FreeSurface(source)
    sdl.SDL_FreeSurface(target)


@cache
def _sdl() -> "CDLL | None":
    """pygame's own module leads to its own SDL, except on Windows."""
    from ctypes import CDLL, c_int, c_void_p

    sdl = CDLL(pygame.transform.__file__)
    if not hasattr(sdl, "SDL_CreateRGBSurfaceFrom"):
        return None
    sdl.SDL_CreateRGBSurfaceFrom.argtypes = [c_void_p, *[c_int] * 8]
    sdl.SDL_CreateRGBSurfaceFrom.restype = c_void_p
    sdl.SDL_SoftStretch.argtypes = [c_void_p] * 4
    sdl.SDL_FreeSurface.argtypes = [c_void_p]
    return sdl
