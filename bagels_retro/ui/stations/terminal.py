"""A terminal edition on its machine: keys in, print out, and the paper under a finger."""

from functools import partial

from bagels_retro.play.basic import Asking
from bagels_retro.play.events import Text
from bagels_retro.session.session import Shown, SwitchedOn
from bagels_retro.session.terminal import TerminalSession
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Chord, Key, Keystroke, Pressed, Touch, Typed, Wheel
from bagels_retro.ui.machines.terminal import Terminal
from bagels_retro.ui.stations.keys import entry_keys, typing_keys
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.toolkit.keypad import PadButton

HUM_SECONDS = 6
PAGE = 12
CONTROLS = {f"ctrl+{letter}": chr(ord(letter) - 96) for letter in "cguxz"}


class TerminalStation(Station):
    session: TerminalSession
    machine: Terminal

    def _set_up(self) -> None:
        self._idle = 0.0  # since it last printed
        self._drag: tuple[float, int] | None = None
        self._logged = len(self.session.log.entries)
        self._show_command()

    @property
    def hum(self) -> str:
        return self.machine.hum if self._idle < HUM_SECONDS else ""

    def handle_key(self, stroke: Keystroke) -> bool:
        session = self.session
        match stroke:
            case Typed(char):
                session.type(char)
            case Chord(name) if name in CONTROLS:
                session.type(CONTROLS[name])
            case Pressed(Key.ENTER):
                session.type("\r")
            case Pressed(Key.BACKSPACE):
                session.type(session.game.system.keys.erase)
            case Pressed(Key.DELETE):
                session.type("\x7f")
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
            self.session.type(key)
        elif machine.switch_at(at):
            self.play("power_cycle")
        else:
            self.skip()
            self._drag = at[1], machine.scrolled

    def advance(self, seconds: float) -> None:
        self._idle += seconds
        super().advance(seconds)

    def keypad(self) -> list[list[PadButton]]:
        say, session, game = self._say(), self.session, self.session.game
        wanted = dict.fromkeys(
            game.script.answers or (), game.asking in (Asking.RULES, Asking.AGAIN)
        )
        wanted[game.system.command] = game.asking is Asking.RUN
        words = [
            PadButton(word, partial(session.answer, word), main=now, enabled=now, on_keyboard=True)
            for word, now in wanted.items()
        ]
        if session.mode.cold_starts:
            words.append(PadButton(say("button.power"), partial(self.play, "power_cycle"), 1.3))
        extras = typing_keys(self.handle_key, "A,")
        return [
            *entry_keys(self.handle_key, extras, say("button.return"), not session.ended),
            words,
        ]

    def _show(self, events: list[Shown]) -> None:
        entries = self.session.log.entries
        for name, *key in entries[self._logged :]:
            if name == "press":
                self.machine.dip(*key)
        self._logged = len(entries)
        for event in events:
            if isinstance(event, Text):
                self._idle = 0
                self.machine.strike(event.text)
            elif isinstance(event, SwitchedOn):
                self.machine.power_cycle()
                self._show_command()

    def _show_command(self) -> None:
        self.machine.paper.write(self.session.game.system.command + "\r\n")
