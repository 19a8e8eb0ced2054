"""One mode on its machine, with a placard, a note, a keypad and a line on what to do next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.play.events import Event, GameBegan, GameOver, QuirkSeen, Reply
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed
from bagels_retro.ui.machines.machine import Framing
from bagels_retro.ui.scenes.coach import Coach
from bagels_retro.ui.scenes.parts import (
    KEY_GAP,
    KEY_HEIGHT,
    MachineView,
    keypad,
    keypad_height,
    text_panel,
)
from bagels_retro.ui.scenes.placard import QuirkNotes, placard
from bagels_retro.ui.scenes.scene import Scene, Tool
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Panel, Widget, label

if TYPE_CHECKING:
    from bagels_retro.ui.app import App

GAP = 12


class Play(Scene):
    def __init__(self, app: "App", name: str, options: Options) -> None:
        super().__init__(app)
        self.mode = MODES[name]
        self.station = build_station(self.mode, options, lambda: app.say, app.worker)
        self.notes = QuirkNotes(self.mode, app.found.setdefault(name, set()))
        self.coach = Coach(app.worker)
        self._playing_for = 0.0
        self._instruction = ""
        self._most_rows = 0

    def tools(self) -> list[Tool]:
        coach = Tool(
            "coach", self.say("button.coach"), self._toggle_coach, chosen=self.app.preferences.coach
        )
        return [coach, self.app.speed_tool()]

    def handle_key(self, stroke: Keystroke) -> bool:
        if stroke == Pressed(Key.COACH):
            self._toggle_coach()
            return True
        return self.station.handle_key(stroke)

    def submit(self, guess: str) -> None:
        self.station.submit(guess)
        self.station.skip()
        self.catch_up()

    def advance(self, seconds: float) -> None:
        station = self.station
        station.speed = self.app.preferences.speed
        station.advance(seconds)
        self._playing_for += seconds
        self.catch_up()
        self.app.play(station.machine.take_sounds())
        self.hum = station.machine.hum if station.humming else ""
        if self.app.preferences.coach and not station.busy and self.coach.follow(station.game):
            self.app.refresh()
        if station.instruction() != self._instruction:
            self.app.refresh()

    def settle(self) -> None:
        self.station.skip()
        self.station.machine.settle()
        self.station.machine.take_sounds()
        self.advance(0)

    def widgets(self, area: Box) -> Iterator[Widget]:
        rows, zoom = self.station.keypad(), self.app.zoom
        self._most_rows = max(self._most_rows, len(rows))
        pad_height = keypad_height(self._most_rows)
        if area.portrait:
            side, main = area.cut_bottom(250 * zoom + GAP + pad_height * 1.2, GAP)
            pad, cards = side.cut_bottom(pad_height * 1.2, GAP)
            upper, lower = cards.columns(2, GAP)
        else:
            side, main = area.cut_right(376 * zoom, theme.M)
            pad, cards = side.cut_bottom(pad_height, GAP)
            upper, lower = cards.rows([1.25, 1] if self.app.preferences.coach else [1.08, 1], GAP)
        strip, alcove = main.cut_bottom(58 * zoom, GAP)
        self._instruction = self.station.instruction()
        yield MachineView(
            alcove, "machine", self.station, Framing.WHOLE if zoom == 1 else Framing.SNUG
        )
        yield Panel(strip, theme.ACCENT_WASH)
        yield label(strip.inset(theme.M, 3), self._instruction, theme.LEAD._replace(size=19), 0.5)
        # The bottom rows stay where they are; a keypad with fewer rows has a taller first one.
        heights = [1.0] * len(rows)
        heights[0] += (self._most_rows - len(rows)) * (1 + KEY_GAP / KEY_HEIGHT)
        yield from keypad(pad, rows, heights=heights)
        yield from (
            self.coach.widgets(upper, self.say)
            if self.app.preferences.coach
            else placard(upper, self.mode, self.say)
        )
        if remarks := self.station.remarks():
            paras = (Para(remark, theme.LEAD) for remark in remarks)
            yield from text_panel(lower, *paras, fill=theme.ACCENT_WASH, down=0.5)
        else:
            yield from self.notes.widgets(lower, self.say)

    def _toggle_coach(self) -> None:
        self.app.preferences.coach = not self.app.preferences.coach

    def catch_up(self) -> None:
        events: list[Event] = self.station.take_events()
        for event in events:
            match event:
                case GameBegan():
                    self._playing_for = 0
                    self.coach.over = False
                case GameOver():
                    self.coach.over = True
                    self.app.record(
                        self.mode.name, self.station.game.rules, event, self._playing_for
                    )
                case QuirkSeen(key):
                    self.notes.notice(key)
                case Reply():
                    self.notes.age()
        if events:
            self.app.refresh()
