"""A machine in its area of a 1920×1080 window, beside one full-window blit and flip."""

from itertools import count, cycle

import pygame
import pytest

from bagels_retro.ui.machines.catalogue import MACHINES
from bagels_retro.ui.machines.framing import Framing
from bagels_retro.ui.machines.notebook.writing import Row, Writing
from tests.machines import built, show

WINDOW, AREA = (1920, 1080), (1340, 870)
CLUES = ["BAGELS", "PICO", "PICO PICO", "PICO FERMI", "FERMI FERMI"]
KINDS = ["teletype", "decwriter", "video", "browser", "messagepad", "notebook"]

pytestmark = pytest.mark.benchmark(group="a machine at 1920x1080")


@pytest.fixture
def window():
    pygame.display.init()
    return pygame.display.set_mode(WINDOW)


def frame(machine, window):
    area = window.subsurface((0, 0), AREA)
    machine.advance(1 / 60)
    damage = machine.take_damage()
    for patch in damage:
        area.set_clip(patch)
        machine.draw(area)
    pygame.display.update(damage)
    return damage


def test_full_window_blit_and_flip(benchmark, window):
    picture = window.copy()

    def baseline():
        window.blit(picture, (0, 0))
        pygame.display.flip()

    benchmark.pedantic(baseline, rounds=200)
    assert window.get_size() == WINDOW


@pytest.mark.parametrize("name", KINDS)
def test_gliding(benchmark, window, name):
    machine = built(name, AREA, Framing.WHOLE, CLUES)
    framings = cycle([Framing.CLOSE, Framing.WHOLE])

    def keep_gliding():
        if not machine.gliding:
            machine.place(AREA, next(framings))

    assert benchmark.pedantic(lambda: frame(machine, window), setup=keep_gliding, rounds=90)


@pytest.mark.parametrize("name", KINDS)
def test_celebrating(benchmark, window, name):
    machine = built(name, AREA, Framing.CLOSE, CLUES)

    def keep_celebrating():
        if not machine.celebrating:
            machine.celebrate("123", 6)

    drawn = []
    benchmark.pedantic(
        lambda: drawn.append(bool(frame(machine, window))), setup=keep_celebrating, rounds=90
    )
    assert sum(drawn) > 45  # not all: a trophy waits while it is painted


@pytest.mark.parametrize("name", KINDS)
def test_a_slice_of_painting_ahead(benchmark, window, name):
    def slices():
        while True:
            machine = MACHINES[name]()
            show(machine, CLUES)
            for _ in machine.prepare(AREA, Framing.WHOLE):
                yield True

    assert benchmark.pedantic(slices().__next__, rounds=200)


@pytest.mark.parametrize("guesses", [200, 2000])
def test_a_keystroke_in_the_notebook(benchmark, window, guesses):
    machine, keys = built("notebook", AREA, Framing.CLOSE), count()
    rows = tuple(Row(f"{number % 1000:03}", "Pico") for number in range(guesses))

    def keystroke():
        typed = "123"[: next(keys) % 4]
        machine.show(Writing(rows=rows[-200:], typed=typed, first_number=guesses - 199))
        return frame(machine, window)

    keystroke()
    machine.finish()
    assert benchmark.pedantic(keystroke, rounds=100)
