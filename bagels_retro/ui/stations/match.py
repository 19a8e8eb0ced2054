"""A match in the notebook: the pencil, and the keys for roles and house rules."""

from functools import partial

from bagels_retro.engine.rules import Rules
from bagels_retro.play.events import Role
from bagels_retro.play.match import Phase, Remark
from bagels_retro.session.match import MatchSession
from bagels_retro.session.session import Shown
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Chord, Key, Keystroke, Pressed, Touch, Typed, Wheel
from bagels_retro.ui.machines.notebook.notebook import Notebook
from bagels_retro.ui.stations.clue_pad import clue_keys
from bagels_retro.ui.stations.keys import DOUBLE, enter_key, entry_keys, rule_keys
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.stations.writing import writing_for
from bagels_retro.ui.toolkit.keypad import PadButton

ABANDON = Remark("match.abandon", {})
SEATINGS = {
    "guess": (Role.GUESS, False),
    "pick": (Role.PICK, False),
    "match": (Role.MATCH, False),
    "two": (Role.MATCH, True),
}


class MatchStation(Station):
    session: MatchSession
    machine: Notebook

    def _set_up(self) -> None:
        self._drag_from = 0.0
        self._written: object = None  # the move and the language that the page shows

    @property
    def busy(self) -> bool:
        return self.machine.moving or self.session.busy

    def handle_key(self, stroke: Keystroke) -> bool:
        match stroke:
            case Wheel(lines):
                self.machine.scroll(lines)
            case Pressed(Key.PAGE_UP | Key.PAGE_DOWN as key):
                self.machine.scroll(6 if key is Key.PAGE_UP else -6)
            case Pressed(Key.END):
                self.skip()
            case Chord(name) if (digit := name.removeprefix("ctrl+")) in self.session.marks:
                self.play("mark", digit)
            case Typed(char):
                self.play("press", char)
            case Pressed(Key.ENTER):
                self.play("press", "\r")
            case Pressed(Key.BACKSPACE):
                self.play("press", "\b")
            case _:
                return False
        return True

    def point(self, touch: Touch, at: Point) -> None:
        if touch is Touch.DOWN:
            self._drag_from = at[1]
            if digit := self.machine.digit_at(at):
                self.play("mark", digit)
            else:
                self.skip()
        elif lines := int((at[1] - self._drag_from) / 40):
            self._drag_from = at[1]
            self.machine.scroll(lines)

    def skip(self) -> None:
        self.follow()
        self.machine.finish()

    def keypad(self) -> list[list[PadButton]]:
        say, game = self._say(), self.session.game
        if game.phase in (Phase.CLUE, Phase.THINK):
            rows = clue_keys(self.session, self.play, say)
        elif self.session.ended:
            onward = say("button.new-match" if game.decided else "button.next-round")
            rows = [[enter_key(self.handle_key, onward)]]
        else:
            stuck = game.phase is Phase.STUCK
            text, move = ("button.undo", "undo") if stuck else ("button.give-up", "give_up")
            enabled = game.can_undo if stuck else game.phase is Phase.GUESS
            extra = PadButton(say(text), partial(self.play, move), DOUBLE, enabled=enabled)
            rows = entry_keys(
                self.handle_key, [extra], say("button.enter"), symbols=game.rules.symbols
            )
        seats = [
            PadButton(
                say(f"seating.{name}"),
                partial(self._restart, game.rules, seating),
                chosen=seating == self._seating,
            )
            for name, seating in SEATINGS.items()
        ]
        house_rules = rule_keys(game.rules, say, partial(self._restart, seating=self._seating))
        return [*rows, seats, house_rules] if self.session.mode.adjustable else [*rows, seats]

    @property
    def _seating(self) -> tuple[Role, bool]:
        return self.session.options.role, self.session.options.two_people

    def _restart(self, rules: Rules, seating: tuple[Role, bool]) -> None:
        game = self.session.game
        if (rules, seating) == (game.rules, self._seating):
            return
        at_stake = game.role is Role.MATCH and game.tally.played and not game.decided
        if at_stake and game.remark != ABANDON:
            game.remark = ABANDON
        else:
            self.play("restart", rules.length, not rules.allow_zero, *seating)

    def _show(self, events: list[Shown]) -> None:
        if (now := (len(self.session.log.entries), self._say())) != self._written:
            self._written = now
            self.machine.show(writing_for(self.session, self._say()))
