"""Processor and memory, which pytest-benchmark does not measure. For Linux, with a display.

python -m tests.benchmarks.footprint
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pygame

from bagels_retro import MODES
from bagels_retro.modes.mode import Options
from tests.driver import opened
from tests.memory import resident_megabytes
from tests.shell import COMMAND

IDLE_LOOP = """
import time, pygame
pygame.display.init()
pygame.display.set_mode((1280, 800))
while True:
    pygame.event.get()
    time.sleep(1 / 60)
"""


def share_of_a_core(command, settle, seconds):
    def used(process):
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        time.sleep(settle)
        before = used(process)
        time.sleep(seconds)
        after = used(process)
        process.kill()
    return f"{(after - before) / seconds:.1%} of a core"


def processor(folder):
    print("A bare pygame loop:", share_of_a_core([sys.executable, "-c", IDLE_LOOP], 2, 10))
    for name in {mode.machine: name for name, mode in MODES.items()}.values():
        print(
            f"Waiting in {name}:",
            share_of_a_core([*COMMAND, "play", name, "--speed", "instant"], 2, 10),
        )
    settings = folder / "exhibit.toml"
    settings.write_text("[timeouts]\nattract = 10")
    print(
        "The attract loop, through all ten modes:",
        share_of_a_core([*COMMAND, "exhibit", "--config", settings], 2, 100),
    )


def memory():
    print(f"pygame alone: {resident_megabytes():.0f} MB")
    window = opened("gallery", size=(1920, 1080))
    window.app.preferences.coach = True
    for name in ("gallery", *MODES, "compare", "generators", "family"):
        window.app.open(name)
        window.wait(6)
        window.think()
    print(f"After every scene: {resident_megabytes():.0f} MB")
    window.app.preferences.coach = False
    for lap in (1, 2):
        for name, mode in MODES.items():
            window.app.open(name, Options(seed=lap))
            for _, guess in zip(range(500), mode.rules.secrets(), strict=False):
                window.app.scene.submit(guess)
                window.frame()
        print(f"After {5000 * lap} guesses: {resident_megabytes():.0f} MB")
    print(f"Peak: {resident_megabytes('VmHWM'):.0f} MB")
    pygame.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"BAGELS_RETRO_DATA": scratch, "SDL_AUDIODRIVER": "dummy"}
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        memory()
        processor(Path(scratch))
