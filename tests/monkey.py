"""A seeded monkey at the exhibit: keys, taps, drags, resizes and idling, on a simulated clock.

python -m tests.monkey --events 1000000 --days 30
"""

import argparse
import logging
import os
import sys
import tempfile
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame

from bagels_retro.exhibit.exhibit import Exhibit
from bagels_retro.exhibit.languages import offer_from
from bagels_retro.exhibit.settings import Settings, Staff
from bagels_retro.modes.mode import Options
from bagels_retro.scores.scorebook import Scorebook
from bagels_retro.ui.graphics.paint import opaque
from bagels_retro.ui.host.inputs import Key, Translator
from tests.memory import resident_megabytes

SIZES = ((960, 600), (1024, 768), (1280, 720), (600, 960), (333, 211), (1, 1))
CODES = (*(key.value for key in Key), pygame.K_KP_ENTER, *b"acquxzs17")
MODIFIERS = (0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, 0x3C3)
TEXT = "0123456789" * 4 + "YNRUfpbcw ,:\"'_@{}%é😀\u200b"
DAY = 86_400


class Monkey:
    def __init__(self, seed, folder, draw_every=1):
        self.luck, self.now, self.events, self.seen = Random(seed), 0.0, 0, Counter()
        self.jump = timedelta()
        settings = Settings(staff=Staff(pin="97531864"))
        scorebook = Scorebook(folder / "scores.sqlite3", lambda: self.wall_clock().date())
        self.exhibit = Exhibit(
            settings, offer_from(settings), scorebook, Options(seed=seed, now=self.wall_clock)
        )
        self.app, self.translator, self.surface = self.exhibit.app, Translator(), opaque(SIZES[0])
        self.draw_every = draw_every
        self.exhibit.draw(self.surface)

    def wall_clock(self):
        return datetime(2026, 1, 1) + timedelta(seconds=self.now) + self.jump

    def send(self, kind, **fields):
        size = self.surface.get_size()
        for given in self.translator.translate(
            pygame.event.Event(kind, fields), self.now, size, size
        ):
            self.exhibit.handle(given)
        self.events += 1

    def pass_time(self, seconds):
        self.now += seconds
        self.exhibit.advance(seconds)
        self.app.worker.deliver(wait=True)  # so that a seed always gives the same run

    def anywhere(self):
        return tuple(self.luck.randint(-5, side + 5) for side in self.surface.get_size())

    def tap(self):
        targets = self.app.stage.targets()
        # Mostly at something, or it would take a very long time to get anywhere.
        aimed = targets and self.luck.random() < 0.8
        x, y = (
            self.app.stage.view.pixel(self.luck.choice(targets).box.centre)
            if aimed
            else self.anywhere()
        )
        width, height = self.surface.get_size()
        for finger, mouse in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        ):
            self.send(mouse, pos=(x, y), button=1)
            if self.luck.random() < 0.3:
                self.send(finger, x=x / width, y=y / height, finger_id=self.luck.randrange(3))

    def drag(self):
        x, y = self.anywhere()
        self.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        for _ in range(self.luck.randrange(12)):
            x, y = x + self.luck.randint(-30, 30), y + self.luck.randint(-30, 30)
            self.send(pygame.MOUSEMOTION, pos=(x, y))
        if self.luck.random() < 0.95:
            self.send(pygame.MOUSEBUTTONUP, pos=(x, y), button=1)

    def key(self):
        self.send(pygame.KEYDOWN, key=self.luck.choice(CODES), mod=self.luck.choice(MODIFIERS))

    def type(self):
        game = getattr(getattr(self.app.scene, "station", None), "game", None)
        scribble = "".join(self.luck.choices(TEXT, k=self.luck.randrange(9)))
        guess = "".join(self.luck.sample("0123456789", self.luck.choice((3, 3, 4))))
        for char in self.luck.choice(
            (scribble, guess, guess, "NO", game.secret if game else "RUN")
        ):
            self.send(pygame.TEXTINPUT, text=char)
        self.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)

    def mischief(self):
        self.send(self.luck.choice((pygame.QUIT, pygame.MOUSEWHEEL)), y=self.luck.randint(-9, 9))
        self.jump = timedelta(days=self.luck.uniform(-400, 400))

    def resize(self):
        self.surface = opaque(self.luck.choice(SIZES))
        self.exhibit.draw(self.surface)
        self.events += 1

    def idle(self, seconds):
        until = self.now + seconds
        while self.now < until:
            self.pass_time(self.luck.uniform(1, 20))
            self.note()

    def megabytes_at_rest(self):
        """Just after an idle reset, always at the same size, so that the figures compare."""
        self.exhibit.begin("en")
        self.surface = opaque(SIZES[0])
        self.exhibit.draw(self.surface)
        self.idle(100)
        return resident_megabytes()

    def note(self):
        self.seen[self.app.scene_name] += 1
        self.seen[type(self.app.dialog).__name__] += 1

    def run(self, events, days):
        """Go on until this many events have been sent, idling enough to fill the days."""
        acts = {
            self.tap: 40,
            self.type: 25,
            self.key: 20,
            self.drag: 12,
            self.mischief: 2.5,
            self.resize: 0.3,
        }
        while self.events < events and self.exhibit.running:
            self.luck.choices(list(acts), list(acts.values()))[0]()
            self.pass_time(self.luck.choice((0.016, 0.016, 0.1, 1)))
            self.note()
            if self.luck.randrange(self.draw_every) == 0:
                self.exhibit.draw(self.surface)
            if self.luck.random() < 0.004:
                self.idle(
                    max(self.luck.uniform(0, 100), days * DAY * self.events / events - self.now)
                )
        self.idle(days * DAY - self.now)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--days", type=float, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--draw-every", type=int, default=4, help="draw after one act in so many")
    wanted = parser.parse_args()
    logging.basicConfig()
    with tempfile.TemporaryDirectory() as folder:
        monkey, memory = Monkey(wanted.seed, Path(folder), wanted.draw_every), []
        for tenth in range(1, 11):
            monkey.run(wanted.events * tenth // 10, wanted.days * tenth / 10)
            memory.append(monkey.megabytes_at_rest())
            print(
                f"{monkey.events} events, day {monkey.now / DAY:.1f}: {memory[-1]:.0f} MB",
                flush=True,
            )
    growth = max(memory[1:]) / memory[0] - 1  # the first tenth is the warm-up
    failures, escaped = monkey.exhibit.recoveries, not monkey.exhibit.running
    print(f"Visited: {', '.join(sorted(monkey.seen))}")
    print(f"Exceptions: {failures}. Escaped: {escaped}. Memory after warm-up: {growth:+.1%}.")
    return int(bool(failures) or escaped or growth > 0.1)


if __name__ == "__main__":
    sys.exit(main())
