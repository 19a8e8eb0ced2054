"""Weyer's form on its machine: where each key and click goes, the menu, and the stall."""

from collections.abc import Callable
from functools import partial
from math import ceil

from bagels_retro.modes.mode import FormMode
from bagels_retro.play.events import Event, Sound
from bagels_retro.play.form import DIGIT_CHOICES, FIELDS, ROWS, Control, FormGame, Part
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed, Touch, Typed
from bagels_retro.ui.machines.form import Fixture, FormMachine, FormPicture, Spot
from bagels_retro.ui.machines.newton.messagepad import MessagePad
from bagels_retro.ui.scenes.preferences import Speed
from bagels_retro.ui.stations.caret import Caret
from bagels_retro.ui.stations.keys import (
    PadButton,
    digits_key,
    entry_keys,
    typing_keys,
)
from bagels_retro.ui.stations.pen import Pen
from bagels_retro.ui.stations.station import HASTE, Station

TYPE_AHEAD = (Pressed(Key.ENTER), Pressed(Key.TAB), Pressed(Key.BACKSPACE))
MOST_TYPE_AHEAD = 64


class FormStation(Station):
    mode: FormMode
    game: FormGame
    machine: FormMachine

    def _set_up(self) -> None:
        game, machine = self.mode.new_game(self.options), self.machine
        self.game, self._caret = game, Caret(game)
        self._pen = Pen(machine, game, self._caret) if isinstance(machine, MessagePad) else None
        self._pressed: Spot | None = None
        self._menu: int | None = None
        self._stall = 0.0
        self._ahead: list[Keystroke] = []  # typed during a stall
        self.collect()

    @property
    def busy(self) -> bool:
        return self._stall > 0

    @property
    def ended(self) -> bool:
        return bool(self.game.text(Control(Part.RESULT, ROWS - 1)))

    def ready(self) -> None:
        if self.ended:
            self.game.new_game()
        super().ready()

    def handle_key(self, stroke: Keystroke) -> bool:
        if self.busy:
            return self._key_in_stall(stroke)
        if self.game.alert is not None:
            used = self._key_in_alert(stroke)
        elif self._menu is not None:
            used = self._key_in_menu(stroke, self._menu)
        else:
            used = self._key_in_page(stroke)
        self.collect()
        return used

    def point(self, touch: Touch, at: Point) -> None:
        spot = self.machine.spot_at(at)
        if self.busy:
            self.skip()
        elif self._pen and (self._pen.down or (touch is Touch.DOWN and self._writable(at, spot))):
            self._pen.point(touch, at)
        elif touch is Touch.DOWN:
            self._pressed = spot
            self._land(spot, at)
        elif touch is Touch.MOVE and isinstance(self._pressed, Control):
            if self._pressed.part in FIELDS:
                self._caret.place = self.machine.caret_at(self._pressed, at)
        elif touch is Touch.UP:
            pressed, self._pressed = self._pressed, None
            if spot == pressed:
                self._activate(spot)
        self.collect()

    def advance(self, seconds: float) -> None:
        self.machine.advance(seconds)
        if self.busy:
            self._stall -= seconds * HASTE.get(self.speed, 1)
            if self._stall <= 0 or self.speed is Speed.INSTANT:
                self.skip()
        if self._pen and self._pen.advance(seconds):
            self.collect()

    def skip(self) -> None:
        self._stall, ahead, self._ahead = 0, self._ahead, []
        self.collect()
        for stroke in ahead:
            self.handle_key(stroke)

    def collect(self) -> list[Event]:
        game, events = self.game, self.game.take_events()
        self._events += events
        self._stall += game.take_stall()
        for event in events:
            if isinstance(event, Sound):
                self.machine.react(event.name)
        self._caret.follow()
        self.machine.show(
            FormPicture(
                fields=dict(game.fields),
                focus=game.focus,
                caret=self._caret.place,
                anchor=self._caret.anchor,
                allow_zero=game.rules.allow_zero,
                digits=game.rules.length,
                pressed=self._pressed,
                menu=self._menu,
                alert=game.alert,
                stalled=self.busy,
            )
        )
        return events

    def instruction(self) -> str:
        game = self.game
        steps = {
            "stalled": self.busy,
            "alert": game.alert is not None,
            "won": any(turn.guess == game.secret for turn in game.history),
            "over": game.over or self.ended,
            "write": self._pen,
            "guess": True,
        }
        step = next(step for step, applies in steps.items() if applies)
        return self._say()(f"next.form.{step}", length=game.rules.length, seconds=ceil(self._stall))

    def keypad(self) -> list[list[PadButton]]:
        say, game = self._say(), self.game
        enter = (
            "button.skip" if self.busy else "button.enter" if game.alert is None else "button.ok"
        )
        rows = entry_keys(
            self._keypad_key,
            typing_keys(self._keypad_key, "a,"),
            say(enter),
            not game.over or game.alert is not None,
        )
        keys = (
            PadButton(Part.NEW_GAME, game.new_game, main=game.over and game.alert is None),
            PadButton(Part.ZERO, game.toggle_zero, chosen=game.rules.allow_zero),
            digits_key(game.rules, say, lambda rules: game.choose_digits(rules.length)),
            PadButton(Part.GIVE_UP, game.give_up),
        )
        free = not self.busy and game.alert is None
        return [
            *rows,
            [key._replace(action=partial(self._do, key.action), enabled=free) for key in keys],
        ]

    def _do(self, move: Callable[[], object]) -> None:
        self._menu = None
        super()._do(move)

    def _keypad_key(self, stroke: Keystroke) -> None:
        """The keypad is for guesses, wherever the page's focus has got to."""
        if self.game.alert is None and not self.busy:
            self._do(self.game.ready)
        skipping = self.busy and stroke == Pressed(Key.ENTER)
        self.handle_key(Pressed(Key.END) if skipping else stroke)

    def _key_in_stall(self, stroke: Keystroke) -> bool:
        if stroke == Pressed(Key.END) or (stroke == Pressed(Key.ENTER) and not self._ahead):
            self.skip()
        elif isinstance(stroke, Typed) or stroke in TYPE_AHEAD:
            self._ahead = [*self._ahead, stroke][:MOST_TYPE_AHEAD]
        else:
            return False
        return True

    def _key_in_alert(self, stroke: Keystroke) -> bool:
        dismissed = stroke in (Pressed(Key.ENTER), Pressed(Key.ESCAPE), Typed(" "))
        if dismissed:
            self.game.dismiss()
        return dismissed

    def _key_in_menu(self, stroke: Keystroke, lit: int) -> bool:
        match stroke:
            case Pressed(Key.UP | Key.DOWN as key):
                self._menu = _nearest_choice(lit + (1 if key is Key.DOWN else -1))
            case Pressed(Key.ENTER) | Typed(" "):
                self._activate(lit)
            case _:
                self._menu = None
        return True

    def _key_in_page(self, stroke: Keystroke) -> bool:
        game, focus = self.game, self.game.focus
        match stroke:
            case Pressed(Key.TAB, shift):
                game.tab(-1 if shift else 1)
            case Pressed(Key.ENTER) | Typed(" ") if focus.part not in FIELDS:
                self._activate(focus)
            case Pressed(Key.ENTER):
                self._enter()
            case Pressed(Key.UP | Key.DOWN as key) if focus.part is Part.DIGITS:
                game.choose_digits(
                    _nearest_choice(game.rules.length + (1 if key is Key.DOWN else -1))
                )
            case Typed(char) if focus.part is Part.DIGITS and char in "23456":
                game.choose_digits(int(char))
            case _:
                return game.editable(focus) and self._caret.handle_key(stroke)
        return True

    def _enter(self) -> None:
        """In a browser, two Tabs from a guess. The Newton has scored it already, if it could."""
        game = self.game
        if game.focus.part is Part.RESULT:
            game.next_row()
        elif text := game.text(game.focus):
            game.enter(text)

    def _land(self, spot: Spot | None, at: Point) -> None:
        # A pen has no focus to give to a button: the caret stays where it is.
        if isinstance(spot, Control) and not self._pen:
            self._caret.put(spot, self.machine.caret_at(spot, at))

    def _activate(self, spot: Spot | None) -> None:
        game, self._menu = self.game, None
        match spot:
            case Fixture.DISMISS:
                game.dismiss()
            case Fixture.BACKLIGHT if isinstance(self.machine, MessagePad):
                self.machine.toggle_backlight()
            case int():
                game.choose_digits(spot)
            case Control(Part.DIGITS):
                self._menu = game.rules.length
            case Control(Part.NEW_GAME):
                game.new_game()
            case Control(Part.ZERO):
                game.toggle_zero()
            case Control(Part.GIVE_UP):
                game.give_up()

    def _writable(self, at: Point, spot: Spot | None) -> bool:
        on_button = isinstance(spot, Control) and spot.part not in FIELDS
        covered = self.game.alert is not None or self._menu is not None
        return self.machine.SCREEN.holds(at) and not on_button and not covered


def _nearest_choice(number: int) -> int:
    return max(DIGIT_CHOICES[0], min(number, DIGIT_CHOICES[-1]))
