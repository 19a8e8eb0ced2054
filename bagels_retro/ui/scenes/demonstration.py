"""Sample games, for miniatures and for machines that play by themselves."""

from dataclasses import replace
from functools import lru_cache

from pygame import Surface
from pygame.transform import smoothscale

from bagels_retro.engine.chance import Chance, Seeded
from bagels_retro.engine.generators import draw_secret, redraw
from bagels_retro.engine.scoring import wrong_turns
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.play.events import Game
from bagels_retro.text import Language
from bagels_retro.ui.geometry import Pixel
from bagels_retro.ui.machines.machine import Framing
from bagels_retro.ui.paint import opaque
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.worker import Worker

FINE_ENOUGH = 420  # pixels across; a smaller miniature is painted at this size and reduced


def sensible_guess(game: Game, chance: Chance) -> str:
    """A guess that fits every clue so far, as a careful person would make. It needs no solver."""
    while True:
        guess = draw_secret(redraw, game.rules, chance)
        if not wrong_turns(guess, game.history):
            return guess


@lru_cache(maxsize=len(MODES))
def miniature(name: str, size: Pixel, say: Language) -> Surface:
    """The mode's real machine, a few guesses into a real game."""
    mode, chance = MODES[name], Seeded(len(name))
    station = build_station(mode, replace(Options(), seed=7), lambda: say, Worker())
    station.ready()
    while len(station.game.history) < 4 and not station.ended:
        station.submit(sensible_guess(station.game, chance))
    station.skip()
    station.advance(1)
    zoom = max(1, FINE_ENOUGH / size[0])
    picture = opaque((round(size[0] * zoom), round(size[1] * zoom)))
    station.machine.place(picture.get_size(), Framing.WHOLE)
    station.machine.draw(picture)
    return smoothscale(picture, size)
