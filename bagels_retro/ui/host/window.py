"""The real window, and the one loop that runs in it."""

import os
import sys
import time
from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Rect, Surface

from bagels_retro.errors import BagelsError
from bagels_retro.ui.graphics.geometry import LANDSCAPE, Pixel, View
from bagels_retro.ui.graphics.paint import Canvas, blank, opaque
from bagels_retro.ui.host.inputs import Input, Key, Pressed, Translator

FRAME, RESTING_FRAME = 1 / 60, 1 / 30
LIVELY = 0.3  # seconds: two changes within this are motion, but one is only a cursor's blink
RESIZE_REST = 0.15  # seconds that a dragged edge must rest before everything is painted anew
LONGEST_STEP = 1.0  # a laptop that slept, or a debugger, does not fast-forward the game
NO_DISPLAY = (
    "There is no display to open a window on; play here with: bagels-retro play MODE --text"
)


class Show(Protocol):
    """What runs in a window: the app, or the exhibit around it."""

    running: bool

    def handle(self, given: Input) -> None: ...
    def advance(self, seconds: float) -> None: ...
    def draw(self, surface: Surface) -> list[Rect]: ...
    def expose(self) -> None: ...


class Window:
    def __init__(
        self,
        full_screen: bool = False,
        display: int = 0,
        locked: bool = False,
        size: Pixel | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if locked:
            # The grab takes in the keyboard, and SDL does not step aside for Alt-Tab.
            os.environ.update(SDL_GRAB_KEYBOARD="1", SDL_ALLOW_ALT_TAB_WHILE_GRABBED="0")
        _start_video()
        desktops = pygame.display.get_desktop_sizes()
        self._display = display if display < len(desktops) else 0
        self._windowed = size or _comfortable(desktops[self._display])
        self._full_screen, self._locked, self._clock = full_screen, locked, clock
        self._translator = Translator()
        self._then = self._resized_at = clock()
        self._stretched: Surface | None = None
        self._changed_at = (self._then, self._then)  # the last two times
        pygame.display.set_caption("Pico Fermi Bagels")
        pygame.display.set_icon(_bagel())
        self._open()
        pygame.display.set_allow_screensaver(not locked)
        if locked and full_screen:
            pygame.event.set_grab(True)

    def run(self, show: Show) -> None:
        try:
            self._present(show, self._clock())  # before anything slow: sound, miniatures, scores
            while show.running:
                began = self._clock()
                self.step(show)
                frame = FRAME if began - self._changed_at[0] < LIVELY else RESTING_FRAME
                # pygame.event.wait polls inside, and costs six times as much as this sleep.
                time.sleep(max(0.001, frame - (self._clock() - began)))
        finally:
            pygame.display.quit()

    def step(self, show: Show) -> None:
        now = self._clock()
        for event in pygame.event.get():
            if event.type == pygame.WINDOWEXPOSED:
                show.expose()
            window = pygame.display.get_window_size()
            for given in self._translator.translate(event, now, self._size, window):
                if given == Pressed(Key.FULL_SCREEN) and not self._locked:
                    self._toggle_full_screen(show)
                else:
                    show.handle(given)
        show.advance(min(now - self._then, LONGEST_STEP))
        self._then = now
        self._present(show, now)

    def _open(self) -> None:
        size, flags = self._windowed, pygame.RESIZABLE
        if self._full_screen:
            size, flags = pygame.display.get_desktop_sizes()[self._display], pygame.FULLSCREEN
        self._size = pygame.display.set_mode(size, flags, display=self._display).get_size()

    def _toggle_full_screen(self, show: Show) -> None:
        if not self._full_screen:
            self._windowed = self._size
        self._full_screen = not self._full_screen
        self._open()
        if not self._full_screen:
            self._open()  # SDL ignores a size that it is given while it is still in full screen
        show.expose()

    def _present(self, show: Show, now: float) -> None:
        surface = pygame.display.get_surface()
        if surface is None:
            return
        if surface.get_size() != self._size:
            # While an edge is dragged, stretch the last picture: painting anew would stutter.
            if self._stretched is None:
                self._stretched = opaque(self._size)
                show.expose()
                show.draw(self._stretched)
            self._size, self._resized_at = surface.get_size(), now
            surface.blit(pygame.transform.scale(self._stretched, self._size), (0, 0))
            pygame.display.flip()
        elif self._stretched is None:
            if patches := show.draw(surface):
                pygame.display.update(patches)
                self._changed_at = (self._changed_at[1], now)
        elif now - self._resized_at > RESIZE_REST:
            self._stretched = None
            show.expose()


def _start_video() -> None:
    environment = os.environ
    if sys.platform == "linux" and not environment.get("WAYLAND_DISPLAY"):
        if not environment.get("XDG_RUNTIME_DIR"):
            # Wayland cannot work here, and its library would say so on stderr if SDL tried it.
            environment.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
        if environment.get("DISPLAY"):
            # Otherwise X11 sends the whole window through OpenGL for every update, however small.
            environment.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BagelsError(NO_DISPLAY) from error
    # With no display SDL quietly draws to nowhere, which is right only when it was asked to.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise BagelsError(NO_DISPLAY)


def _comfortable(desktop: Pixel) -> Pixel:
    """The design size, shrunk for a small screen and grown for a very fine one."""
    long, short = LANDSCAPE
    fit = 0.9 * min(desktop[0] / long, desktop[1] / short)
    scale = min(fit, max(1, 0.8 * fit))
    return round(long * scale), round(short * scale)


def _bagel() -> Surface:
    icon = blank((64, 64))
    canvas = Canvas(icon, View(1))
    canvas.frame(canvas.view.box(icon.get_rect()).inset(2), "#f2b347", 20, 30)
    return icon
