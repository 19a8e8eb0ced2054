"""Under headless sway, what the compositor shows is what was drawn, pixel for pixel."""

import pygame
import pytest

from tests.devices.program import started
from tests.devices.rig import sway, until


@pytest.fixture(scope="module")
def desktop():
    with sway() as desktop:
        yield desktop


@pytest.mark.parametrize(("turn", "scale"), [(0, 1), (90, 1), (0, 2), (270, 2)])
def test_full_screen_is_whole_and_at_full_resolution(desktop, turn, scale):
    output = ("output", "HEADLESS-1", "mode", "1600x1000", "transform", turn, "scale", scale)
    desktop.run("swaymsg", *output)
    shown, drawn = desktop.folder / "shown.ppm", desktop.folder / "drawn.bmp"

    def alike():
        desktop.run("grim", "-t", "ppm", shown)
        program.ask("save", str(drawn))
        one, other = (pygame.image.tobytes(pygame.image.load(p), "RGB") for p in (shown, drawn))
        return one == other

    with started(desktop, "exhibit") as program:
        program.ask("open", "moo", "1234")
        program.expect("size", [1000, 1600] if turn else [1600, 1000])
        until(alike)
        program.process.terminate()
        assert program.process.wait() == 0
