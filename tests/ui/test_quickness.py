"""What keeps a launch and a frame short, apart from the clock."""

import gc
import subprocess
import sys
import weakref

import pygame

from bagels_retro.text import language
from bagels_retro.ui.host.slices import Slices
from bagels_retro.ui.toolkit.patches import merged
from tests.driver import opened

FIRST_FRAME = """
import os, sys
from bagels_retro import cli
from bagels_retro.ui.host.window import Window
Window.step = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
cli.main()
"""


def test_a_first_frame_imports_one_command_one_machine_and_one_way_of_play():
    command = [sys.executable, "-c", FIRST_FRAME, "play", "lhs-1971"]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    names = {name.removeprefix("bagels_retro.") for name in modules}
    assert {"cli.play", "ui.machines.printers.teletype", "ui.stations.terminal"} <= names
    assert not names & {"cli.compare", "ui.machines.video", "ui.stations.form", "ui.host.voices"}
    assert not names & {"pydantic", "rich", "multiprocessing", "concurrent.futures"}


def test_english_is_read_once():
    assert language() is language("en") is language(code="en")


def test_a_frame_that_is_used_up_still_takes_one_step_and_no_more():
    slices, first, second = Slices(), iter(range(5)), iter(range(5))
    with slices.frame():
        assert not slices.work(first, 0) and not slices.work(second, 0)
    assert (next(first), next(second), slices.unfinished) == (1, 0, True)
    with slices.frame():
        assert slices.work(first, 60) and not slices.unfinished


def test_a_closed_scene_is_freed_once_the_next_has_settled():
    window = opened("lhs-1971")
    window.app.load_ahead()
    window.app._loader.deliver(wait=True)
    machine = weakref.ref(window.station.machine)
    gc.disable()  # or Python might happen to do it
    try:
        window.app.open("moo")
        window.wait(2, step=0.1)
        assert machine() is None
    finally:
        gc.enable()


def test_sound_comes_once_it_has_been_loaded_ahead():
    window = opened("lhs-1971")
    asked = []
    window.app.speaker.set = lambda loudness, loop: asked.append(loudness)
    window.app.load_ahead()
    window.app.context.sound(["bell"])
    window.app._loader.deliver(wait=True)
    window.app.context.sound(["bell"])
    assert asked == [0, window.app.preferences.volume]


def test_a_new_column_does_not_repaint_the_machine_beside_it():
    column = [pygame.Rect(900, 50 * row, 300, 40) for row in range(12)]
    strip = pygame.Rect(0, 700, 880, 40)
    patches = merged([*column, strip])
    assert all(any(patch.contains(rect) for patch in patches) for rect in (*column, strip))
    assert len(patches) <= 8 and pygame.Rect(0, 0, 880, 690).collidelist(patches) == -1
