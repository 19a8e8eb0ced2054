"""Launch to first frame, beside a bare pygame program that opens the same window."""

import subprocess
import sys

import pytest

from bagels_retro import MODES

BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((1280, 800), pygame.RESIZABLE).fill("#15110e")
pygame.display.flip()
os._exit(0)
"""
OURS = """
import os
from bagels_retro import cli
from bagels_retro.ui.host.window import Window
Window.step = lambda *_: os._exit(0)  # the first frame is shown before the first step
cli.main()
"""


@pytest.mark.benchmark(group="launch to first frame")
@pytest.mark.parametrize("scene", ["bare pygame", "gallery", *MODES])
def test_launch(benchmark, scene):
    program = [BARE] if scene == "bare pygame" else [OURS, *["play", scene] * (scene in MODES)]
    command = [sys.executable, "-c", *program]
    done = benchmark.pedantic(subprocess.run, [command], rounds=15, warmup_rounds=1)
    assert done.returncode == 0
