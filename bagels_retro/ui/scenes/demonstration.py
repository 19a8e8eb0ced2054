"""Sample games, for miniatures and for machines that play by themselves."""

from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING

from pygame import Surface
from pygame.transform import smoothscale

from bagels_retro.engine.chance import Chance, Seeded
from bagels_retro.engine.generators import draw_secret, redraw
from bagels_retro.engine.scoring import wrong_turns
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.play.events import Game
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box, Pixel
from bagels_retro.ui.graphics.paint import opaque
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.machines.machine import Framing
from bagels_retro.ui.scenes.scene import Scene
from bagels_retro.ui.stations import build_station

if TYPE_CHECKING:
    from bagels_retro.ui.app import App

# A fixed seed and time, so that a picture comes out the same every time.
STILL = Options(seed=1971, now=lambda: datetime(1975, 3, 24, 9, 21))
FINE_ENOUGH = 420  # pixels across; a smaller miniature is painted at this size and reduced


def sensible_guess(game: Game, chance: Chance) -> str:
    """A guess that fits every clue so far, as a careful person would make. It needs no solver."""
    while True:
        guess = draw_secret(redraw, game.rules, chance)
        if not wrong_turns(guess, game.history):
            return guess


@lru_cache(maxsize=2 * len(MODES))
def miniature(name: str, size: Pixel, say: Language) -> Surface:
    """The mode's real machine, a few guesses into a real game."""
    mode, chance = MODES[name], Seeded(len(name))
    station = build_station(mode, replace(STILL, seed=7), lambda: say, Worker())
    station.ready()
    while len(station.game.history) < 4 and not station.ended:
        station.submit(sensible_guess(station.game, chance))
    station.skip()
    station.advance(1)
    zoom = max(1, FINE_ENOUGH / size[0])
    picture = opaque((round(size[0] * zoom), round(size[1] * zoom)))
    station.machine.place(picture.get_size(), Framing.MINIATURE)
    station.machine.draw(picture)
    return smoothscale(picture, size)


class Illustrated(Scene):
    """A scene with miniatures. It paints one a frame, so as to open and answer without waiting."""

    def __init__(self, app: "App", name: str, options: Options) -> None:
        super().__init__(app)
        self._pictures: dict[str, tuple[Pixel, Language, Surface | None]] = {}

    def picture(self, name: str, box: Box) -> Surface | None:
        wanted = self.app.stage.view.rect(box).size, self.say
        if self._pictures.get(name, ())[:2] != wanted:
            self._pictures[name] = *wanted, None
        return self._pictures[name][2]

    def advance(self, seconds: float) -> None:
        for name, (size, say, picture) in self._pictures.items():
            if picture is None:
                self._pictures[name] = size, say, miniature(name, size, say)
                self.app.refresh()
                return

    def settle(self) -> None:
        for _ in self._pictures:
            self.advance(0)
