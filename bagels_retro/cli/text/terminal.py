"""A BASIC edition in text. Through a pipe, stdout is exactly what would be on the paper."""

import sys
import time

from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.companion import Companion
from bagels_retro.play.basic import Asking
from bagels_retro.play.events import Text
from bagels_retro.play.paper import Paper, legible
from bagels_retro.play.terminal import TerminalGame
from bagels_retro.text import language

SECONDS_A_CHARACTER = {"period": 0.1, "fast": 0.0125}
CONTROL_C = "\x03"


def play_terminal(game: TerminalGame, companion: Companion, speed: str | None, mute: bool) -> None:
    if keyboard.interactive():
        _at_a_keyboard(game, companion, SECONDS_A_CHARACTER.get(speed or "", 0), mute)
    else:
        _through_a_pipe(game, companion)


def _printed(companion: Companion) -> str:
    return "".join(event.text for event in companion.events() if isinstance(event, Text))


def _through_a_pipe(game: TerminalGame, companion: Companion) -> None:
    paper, sent = Paper(keep=1), 0
    while True:
        # A line can be overprinted until it is fed, so only then is it sent; but a prompt never
        # is, and whoever is at the other end may be waiting for it.
        for char in _printed(companion):
            if char == "\n":
                sys.stdout.write(legible(paper.lines[-1])[sent:] + "\n")
                sent = 0
            paper.strike(char)
        sys.stdout.write(legible(paper.lines[-1])[sent:])
        sent = len(paper.lines[-1])
        companion.speak()
        if (line := keyboard.read_line()) is None:
            return
        game.enter(line)


def _as_sent(game: TerminalGame, key: str) -> str:
    if key in "\b\x7f":
        return game.system.keys.erase
    return key.upper() if key.isascii() else key


def _at_a_keyboard(game: TerminalGame, companion: Companion, pause: float, mute: bool) -> None:
    paper = Paper(keep=1)

    def show() -> None:
        for char in _printed(companion):
            paper.strike(char)
            if char.isprintable():  # a space must not wipe out what is under it
                sys.stdout.write(paper.lines[-1][paper.column - 1][-1:] or " ")
            elif char in "\r\n" or (char == "\a" and not mute):
                sys.stdout.write(char)
            sys.stdout.flush()
            time.sleep(pause)
        if companion.has_advice:
            print("\r" + " " * paper.column, end="\r")  # the prompt makes way, and comes back
            companion.speak()
            print(legible(paper.lines[-1]), end="", flush=True)

    with keyboard.single_keys() as read:
        show()
        asked = time.monotonic()
        while True:
            limit = game.time_limit
            keys = read(limit and max(0, limit - (time.monotonic() - asked)))
            if keys is None:
                game.time_out()
                show()
                asked = time.monotonic()
            for key in keys or "":
                running = game.asking is not Asking.RUN
                if key in (keyboard.END, CONTROL_C):
                    # The system has its say, and then Control-C leaves, as people expect today.
                    if running and key == CONTROL_C:
                        game.enter(key)
                    else:
                        print()
                    show()
                    return
                game.press(_as_sent(game, key))
                show()
                asked = time.monotonic() if key in "\r\n" else asked
                if running and game.asking is Asking.RUN:
                    print(language()("console.ended"), file=sys.stderr)
