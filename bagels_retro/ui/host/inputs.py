"""pygame's events, cleaned up into the few inputs that scenes understand."""

from dataclasses import dataclass
from enum import Enum, auto
from math import dist

import pygame
from pygame.event import Event

from bagels_retro.ui.graphics.geometry import Pixel, Point


class Key(Enum):
    ENTER = pygame.K_RETURN
    BACKSPACE = pygame.K_BACKSPACE
    DELETE = pygame.K_DELETE
    TAB = pygame.K_TAB
    ESCAPE = pygame.K_ESCAPE
    LEFT = pygame.K_LEFT
    RIGHT = pygame.K_RIGHT
    UP = pygame.K_UP
    DOWN = pygame.K_DOWN
    HOME = pygame.K_HOME
    END = pygame.K_END
    PAGE_UP = pygame.K_PAGEUP
    PAGE_DOWN = pygame.K_PAGEDOWN
    KEYS = pygame.K_F1
    HOW_TO_PLAY = pygame.K_F2
    COACH = pygame.K_F3
    SPEED = pygame.K_F4
    LEAVE_MACHINE = pygame.K_F6
    MUTE = pygame.K_F8
    FULL_SCREEN = pygame.K_F11


_KEYS = {key.value: key for key in Key} | {pygame.K_KP_ENTER: Key.ENTER}


class Touch(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


@dataclass(frozen=True)
class Typed:
    char: str


@dataclass(frozen=True)
class Pressed:
    key: Key
    shift: bool = False


@dataclass(frozen=True)
class Chord:
    """A letter or digit with Ctrl, written as "ctrl+c" or "ctrl+alt+shift+s"."""

    name: str


@dataclass(frozen=True)
class Pointer:
    touch: Touch
    at: Point


@dataclass(frozen=True)
class Wheel:
    lines: int


@dataclass(frozen=True)
class Close:
    pass


Keystroke = Typed | Pressed | Chord | Wheel
Input = Keystroke | Pointer | Close

_FINGER = {
    pygame.FINGERDOWN: Touch.DOWN,
    pygame.FINGERMOTION: Touch.MOVE,
    pygame.FINGERUP: Touch.UP,
}
_MOUSE = {
    pygame.MOUSEBUTTONDOWN: Touch.DOWN,
    pygame.MOUSEMOTION: Touch.MOVE,
    pygame.MOUSEBUTTONUP: Touch.UP,
}
DUPLICATE_SECONDS, DUPLICATE_PIXELS = 0.4, 40
LOST_SECONDS = 3.0


class Translator:
    """One tap may come as a finger and again as a mouse, in either order, marked or not.

    So whichever pointer lands first owns the gesture, and the others are ignored until it has
    lifted and its duplicate has had time to arrive.
    """

    def __init__(self) -> None:
        self._owner: object = None
        self._down = False
        self._last_time = 0.0
        self._last_at: Point = (0, 0)

    def translate(self, event: Event, now: float, surface: Pixel, window: Pixel) -> list[Input]:
        if event.type == pygame.TEXTINPUT:
            # Text comes from here alone, so AZERTY and keypad digits need no special case.
            return [Typed(char) for char in event.text if char.isprintable()]
        if event.type == pygame.KEYDOWN:
            return _key(event.key, getattr(event, "mod", 0))
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(3 * event.y)]
        if event.type == pygame.QUIT:
            return [Close()]
        if event.type in _FINGER:
            at = event.x * surface[0], event.y * surface[1]
            return self._pointer(event.finger_id, _FINGER[event.type], at, now)
        if event.type in _MOUSE and getattr(event, "button", 1) == 1:
            # On a scaled display, the mouse counts in points and the surface in pixels.
            at = event.pos[0] * surface[0] / window[0], event.pos[1] * surface[1] / window[1]
            return self._pointer("mouse", _MOUSE[event.type], at, now)
        return []

    def _pointer(self, source: object, touch: Touch, at: Point, now: float) -> list[Input]:
        waited = now - self._last_time
        if source != self._owner:
            other_kind = (source == "mouse") != (self._owner == "mouse")
            duplicate = (
                other_kind
                and waited < DUPLICATE_SECONDS
                and dist(at, self._last_at) < DUPLICATE_PIXELS
            )
            held = self._down and waited < LOST_SECONDS  # a lift that never came blocks no one
            if touch is Touch.UP or held or (duplicate and self._owner is not None):
                return []
            if touch is Touch.MOVE:
                return [Pointer(touch, at)] if source == "mouse" and not self._down else []
        if touch is not Touch.MOVE or self._down:
            self._owner, self._down = source, touch is not Touch.UP
            self._last_time, self._last_at = now, at
        return [Pointer(touch, at)]


def _key(code: int, mod: int) -> list[Input]:
    if code in _KEYS and not mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):  # those are the desktop's
        return [Pressed(_KEYS[code], bool(mod & pygame.KMOD_SHIFT))]
    if mod & pygame.KMOD_CTRL and code < 128 and chr(code).isalnum():
        alt, shift = bool(mod & pygame.KMOD_ALT), bool(mod & pygame.KMOD_SHIFT)
        return [Chord(f"ctrl+{'alt+' if alt else ''}{'shift+' if shift else ''}{chr(code)}")]
    return []
