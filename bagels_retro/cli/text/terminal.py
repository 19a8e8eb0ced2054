"""A terminal edition in text. Through a pipe, stdout is exactly what would be on the paper."""

import sys
import time

from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.coach import has_clue, speak
from bagels_retro.play.basic import Asking
from bagels_retro.play.events import Text
from bagels_retro.play.paper import Paper, legible
from bagels_retro.session.session import Shown
from bagels_retro.session.terminal import TerminalSession
from bagels_retro.text import language

CONTROL_C = "\x03"


def play_terminal(session: TerminalSession, coach: bool, mute: bool) -> None:
    if keyboard.interactive():
        _at_a_keyboard(session, coach, mute)
    else:
        _through_a_pipe(session, coach)


def _printed(events: list[Shown]) -> str:
    return "".join(event.text for event in events if isinstance(event, Text))


def _through_a_pipe(session: TerminalSession, coach: bool) -> None:
    paper, sent = Paper(keep=1), 0
    while True:
        session.skip()
        events = session.take_events()
        # A line can be overprinted until it is fed, so only then is it sent; but a prompt never
        # is, and whoever is at the other end may be waiting for it.
        for char in _printed(events):
            if char == "\n":
                sys.stdout.write(legible(paper.lines[-1])[sent:] + "\n")
                sent = 0
            paper.strike(char)
        sys.stdout.write(legible(paper.lines[-1])[sent:])
        sent = len(paper.lines[-1])
        if coach and has_clue(events):
            speak(session)
        if (line := keyboard.read_line()) is None:
            return
        session.play("enter", line)


def _at_a_keyboard(session: TerminalSession, coach: bool, mute: bool) -> None:
    paper, then = Paper(keep=1), time.monotonic()

    def pass_time() -> list[Shown]:
        nonlocal then
        now = time.monotonic()
        session.advance(now - then)
        then, events = now, session.take_events()
        for char in _printed(events):
            paper.strike(char)
            if char.isprintable():  # a space must not wipe out what is under it
                sys.stdout.write(paper.lines[-1][paper.column - 1][-1:] or " ")
            elif char in "\r\n" or (char == "\a" and not mute):
                sys.stdout.write(char)
        sys.stdout.flush()
        return events

    def show() -> None:
        events = pass_time()
        while session.busy:
            time.sleep(session.due or 0)
            events += pass_time()
        if coach and has_clue(events):
            print("\r" + " " * paper.column, end="\r")  # the prompt makes way, and comes back
            speak(session)
            print(legible(paper.lines[-1]), end="", flush=True)

    with keyboard.single_keys() as read:
        while True:
            show()
            for key in read(session.due) or "":
                show()
                running = session.game.asking is not Asking.RUN
                if key in (keyboard.END, CONTROL_C):
                    # The system has its say, and then Control-C leaves, as people expect today.
                    if running and key == CONTROL_C:
                        session.play("enter", key)
                    else:
                        print()
                    show()
                    return
                session.type(session.game.system.keys.erase if key in "\b\x7f" else key)
                show()
                if running and session.game.asking is Asking.RUN:
                    print(language()("console.ended"), file=sys.stderr)
