"""Under headless sway, what the compositor shows is what was drawn, pixel for pixel."""

import pygame
import pytest

from tests.devices.program import started
from tests.devices.rig import sway, until


@pytest.fixture(scope="module")
def desktop():
    with sway() as desktop:
        yield desktop


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def set_output(desktop, turn, scale):
    output = ("output", "HEADLESS-1", "mode", "1600x1000", "transform", turn, "scale", scale)
    desktop.run("swaymsg", *output)


def expect_whole_picture(desktop, program, turn, scale):
    size = (1000, 1600) if turn else (1600, 1000)
    coarseness = scale if getattr(pygame, "IS_CE", False) else 1  # a limit, which the manual states
    shown, drawn = desktop.folder / "shown.ppm", desktop.folder / "drawn.bmp"

    def alike():
        desktop.run("grim", "-t", "ppm", shown)
        until(lambda: program.ask("save", str(drawn)))
        enlarged = pygame.transform.scale(pygame.image.load(drawn), size)
        return pixels(pygame.image.load(shown)) == pixels(enlarged)

    program.ask("open", "moo", "1234")
    program.expect("size", [side // coarseness for side in size])
    until(alike)


@pytest.mark.parametrize(("turn", "scale"), [(0, 1), (90, 1), (0, 2)])
def test_full_screen_is_whole_and_at_full_resolution(desktop, turn, scale):
    set_output(desktop, turn, scale)
    with started(desktop, "exhibit") as program:
        expect_whole_picture(desktop, program, turn, scale)
        program.process.terminate()
        assert program.process.wait() == 0


def test_an_output_is_turned_and_scaled_while_the_exhibit_runs(desktop):
    set_output(desktop, 0, 1)
    with started(desktop, "exhibit") as program:
        program.ask("size")
        for turn, scale in ((90, 1), (270, 2), (0, 1)):
            set_output(desktop, turn, scale)
            expect_whole_picture(desktop, program, turn, scale)
