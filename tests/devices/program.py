"""The tests' end of the harness."""

import json
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.devices.rig import PATIENCE, running, until


class Program:
    def __init__(self, process, desktop):
        self.process, self._desktop = process, desktop

    def ask(self, *question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "The program hangs."
        answer = self.process.stdout.readline()
        assert answer, f"The program ended with {self.process.wait()}."
        return json.loads(answer)

    def expect(self, question, wanted=True):
        until(lambda: self.ask(question), wanted)

    def place(self, *question):
        """Ask for a pixel of the window, and give it as a pixel of the desktop."""
        until(lambda: self.ask(*question) is not None)
        (x, y), (left, top, _, _) = self.ask(*question), self._desktop.geometry(self.ask("window"))
        return left + x, top + y

    def settle(self):
        """Wait until it has the keyboard, and has drawn itself at the size that it was given."""
        window = self.ask("window")
        until(self._desktop.focus, window)
        self.expect("focused")
        until(lambda: tuple(self.ask("size")) == self._desktop.geometry(window)[2:])
        return window


@contextmanager
def started(desktop, *arguments):
    with running(
        *(sys.executable, "-X", "faulthandler", "-m", "tests.devices.harness", *arguments),
        env=desktop.environment,
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Program(process, desktop)
