"""A device plugged into SDL itself, which then reports it as it would a real one. For Linux."""

import ctypes
from pathlib import Path

KINDS = {"joystick": 0, "controller": 1}


class VirtualController:
    def __init__(self, kind):
        loaded = Path("/proc/self/maps").read_text().split()
        sdl = self._sdl = ctypes.CDLL(next(path for path in loaded if "/libSDL2-2" in path))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(KINDS[kind], 6, 15, 1)
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))

    def set(self, part, number, value):
        """A "Button", an "Axis" or a "Hat"."""
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._joystick, number, value)

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
