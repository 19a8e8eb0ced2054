"""A BASIC edition at its terminal: printing speed, type-ahead, and the time limit."""

from collections import deque
from dataclasses import replace
from functools import partial

from bagels_retro.modes.mode import Options, TerminalMode
from bagels_retro.play.basic import Asking
from bagels_retro.play.events import Event, QuirkSeen, Text
from bagels_retro.play.terminal import TerminalGame
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Chord, Key, Keystroke, Pressed, Touch, Typed, Wheel
from bagels_retro.ui.machines.terminal import Terminal
from bagels_retro.ui.scenes.preferences import Speed
from bagels_retro.ui.stations.keys import (
    PadButton,
    entry_keys,
    typing_keys,
)
from bagels_retro.ui.stations.station import HASTE, Station

LONGEST_QUEUE = 2000  # characters; beyond this the printer catches up at once
HUM_SECONDS = 6
PAGE = 12
CONTROLS = {f"ctrl+{letter}": chr(ord(letter) - 96) for letter in "cguxz"}


class TerminalStation(Station):
    mode: TerminalMode
    game: TerminalGame
    machine: Terminal

    def _set_up(self) -> None:
        self._queue: deque[str | QuirkSeen] = deque()  # a note waits until its cause is printed
        self._wait = 0.0  # until the printer is free
        self._idle = 0.0  # since it last printed
        self._asked = 0.0  # since the present question was put
        self._drag: tuple[float, int] | None = None
        self._boot(self.options)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def ended(self) -> bool:
        return self.game.asking is not Asking.GUESS

    @property
    def humming(self) -> bool:
        return self._idle < HUM_SECONDS

    def handle_key(self, stroke: Keystroke) -> bool:
        match stroke:
            case Typed(char):
                self._press(char.upper() if char.isascii() else char)  # as a period keyboard sent
            case Chord(name) if name in CONTROLS:
                self._press(CONTROLS[name])
            case Pressed(Key.ENTER):
                self._press("\r")
            case Pressed(Key.BACKSPACE):
                self._press(self.game.system.keys.erase)
            case Pressed(Key.DELETE):
                self._press("\x7f")
            case Pressed(Key.END):
                self.skip()
                self.machine.scroll(-self.machine.scrolled)
            case Pressed(Key.PAGE_UP | Key.PAGE_DOWN as key):
                self.machine.scroll(PAGE if key is Key.PAGE_UP else -PAGE)
            case Wheel(lines):
                self.machine.scroll(lines)
            case _:
                return False
        return True

    def point(self, touch: Touch, at: Point) -> None:
        machine = self.machine
        if touch is not Touch.DOWN:
            if self._drag:
                y, scrolled = self._drag
                machine.scroll(scrolled + round((at[1] - y) / machine.LINE) - machine.scrolled)
            self._drag = None if touch is Touch.UP else self._drag
        elif key := machine.KEYBOARD.key_at(at):
            self._press(key)
        elif machine.switch_at(at):
            self._cold_start()
        else:
            self.skip()
            self._drag = at[1], machine.scrolled

    def advance(self, seconds: float) -> None:
        self._idle += seconds
        if self.speed is Speed.INSTANT:
            self.skip()
        self._wait -= seconds * HASTE.get(self.speed, 1)
        while self._queue and self._wait <= 0:
            self._wait += self._print_next()
        if not self._queue:
            self._wait = max(0, self._wait)
            self._count_down(seconds)
        # Haste is for moving parts alone: a cursor's blink, hurried, would be a flicker.
        haste = HASTE.get(self.speed, 1000) if self.machine.moving else 1
        self.machine.advance(seconds * haste)

    def skip(self) -> None:
        while self._queue:
            self._print_next()

    def collect(self) -> list[Event]:
        events = self.game.take_events()
        for event in events:
            if isinstance(event, Text):
                self._queue.extend(event.text)
                self._asked = self._asked if event.echo else 0
            elif isinstance(event, QuirkSeen):
                self._queue.append(event)
            else:
                self._events.append(event)
        if len(self._queue) > LONGEST_QUEUE:
            self.skip()
        return events

    def instruction(self) -> str:
        game = self.game
        won = game.asking is Asking.AGAIN and game.history[-1].guess == game.secret
        step = "printing" if len(self._queue) > 3 else "won" if won else game.asking
        return self._say()(
            f"next.terminal.{step}", length=game.rules.length, number=len(game.history)
        )

    def keypad(self) -> list[list[PadButton]]:
        say, asking = self._say(), self.game.asking
        question = asking in (Asking.RULES, Asking.AGAIN)
        words = [
            PadButton(
                word, partial(self._say_word, word), main=applies, enabled=applies, on_keyboard=True
            )
            for word, applies in (
                ("YES", question),
                ("NO", question),
                ("RUN", asking is Asking.RUN),
            )
        ]
        if self.mode.cold_starts:
            words.append(PadButton(say("button.power"), self._cold_start, 1.3))
        extras = typing_keys(self.handle_key, "A,")
        return [
            *entry_keys(self.handle_key, extras, say("button.return"), asking is Asking.GUESS),
            words,
        ]

    def _boot(self, options: Options) -> None:
        self.game = self.mode.new_game(options)
        self.machine.paper.write("RUN\r\n")
        self.collect()

    def _cold_start(self) -> None:
        self._queue.clear()
        self.machine.power_cycle()
        self._boot(replace(self.options, cold_start=True, secrets=()))

    def _press(self, key: str) -> None:
        if not self._queue:
            self._wait = 0  # a key is echoed at once, however fast the typist
        self.machine.dip(key)
        self.game.press(key)
        self.collect()

    def _say_word(self, word: str) -> None:
        # Digits that were tapped by mistake would spoil the word, so the line starts again.
        restart = next(iter(self.game.system.keys.restart)) if self.game.typed else ""
        for key in f"{restart}{word}\r":
            self._press(key)

    def _print_next(self) -> float:
        item = self._queue.popleft()
        if isinstance(item, QuirkSeen):
            self._events.append(item)
            return 0
        self._idle = 0
        seconds = self.mode.hardware.seconds_for(item, self.machine.paper.column)
        self.machine.strike(item)
        return seconds

    def _count_down(self, seconds: float) -> None:
        self._asked += seconds
        if self.timed and self.game.time_limit and self._asked >= self.game.time_limit:
            self.game.time_out()
            self.collect()
