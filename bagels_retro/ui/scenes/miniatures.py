"""Miniatures: each mode's real machine, a few guesses into a real game."""

from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from pygame import Surface
from pygame.transform import smoothscale

from bagels_retro.engine.chance import Seeded
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box, Pixel
from bagels_retro.ui.graphics.paint import opaque
from bagels_retro.ui.scenes.scene import Context, Scene

# A fixed seed and time, so that a picture comes out the same every time.
STILL = Options(seed=1971, now=lambda: datetime(1975, 3, 24, 9, 21))
FINE_ENOUGH = 420  # pixels across; a smaller miniature is painted at this size and reduced


@lru_cache(maxsize=2 * len(MODES))
def miniature(name: str, size: Pixel, say: Language) -> Surface:
    # The gallery's first frame comes before its first miniature, and does not wait for these.
    from bagels_retro.session.playback import sample_game
    from bagels_retro.session.start import replay
    from bagels_retro.ui.machines.machine import Framing
    from bagels_retro.ui.stations import build_station

    log = sample_game(MODES[name], replace(STILL, seed=7), Seeded(len(name)), most=4)
    station = build_station(replay(log), lambda: say)
    station.settle()
    zoom = max(1, FINE_ENOUGH / size[0])
    picture = opaque((round(size[0] * zoom), round(size[1] * zoom)))
    station.machine.place(picture.get_size(), Framing.MINIATURE)
    station.machine.draw(picture)
    return smoothscale(picture, size)


class Illustrated(Scene):
    """A scene with miniatures. It paints one a frame, so as to open and answer without waiting."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pictures: dict[str, tuple[Pixel, Language, Surface | None]] = {}

    def picture(self, name: str, box: Box) -> Surface | None:
        wanted = self.context.view().rect(box).size, self.say
        if self._pictures.get(name, ())[:2] != wanted:
            self._pictures[name] = *wanted, None
        return self._pictures[name][2]

    def advance(self, seconds: float) -> None:
        for name, (size, say, picture) in self._pictures.items():
            if picture is None:
                self._pictures[name] = size, say, miniature(name, size, say)
                self.context.refresh()
                return

    def settle(self) -> None:
        for _ in self._pictures:
            self.advance(0)
