"""One mode on its machine, with a placard, a note, a keypad and a line on what to do next."""

from collections.abc import Iterator

from bagels_retro.engine.rules import Rules
from bagels_retro.modes.mode import Mode
from bagels_retro.play.events import QuirkSeen, Reply
from bagels_retro.session.session import Session
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed
from bagels_retro.ui.machines.machine import Framing
from bagels_retro.ui.scenes.coach import coach_panel
from bagels_retro.ui.scenes.placard import QuirkNotes, placard
from bagels_retro.ui.scenes.scene import Context, Scene
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.stations.view import MachineView
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.bar import Tool
from bagels_retro.ui.toolkit.cards import text_panel
from bagels_retro.ui.toolkit.keypad import KEY_GAP, KEY_HEIGHT, keypad, keypad_height
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Panel, Widget, label

GAP = 12


class Play(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session, self.mode = session, session.mode
        self.station = build_station(session, lambda: self.say)
        self.notes = QuirkNotes(self.mode, session.found)
        self._instruction = ""
        self._most_rows = 0

    def tools(self) -> list[Tool]:
        coach = Tool(
            "coach",
            self.say("button.coach"),
            self._toggle_coach,
            chosen=self.context.preferences.coach,
        )
        return [coach, self.speed_tool()]

    def rules_in_force(self) -> tuple[Mode, Rules]:
        return self.mode, self.session.game.rules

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
        station.session.speed = self.context.preferences.speed
        station.advance(seconds)
        self.catch_up()
        self.context.sound(station.machine.take_sounds())
        self.hum = station.hum
        if self.context.preferences.coach:
            self.session.coach.advice()
        if self.session.instruction(self.say) != self._instruction:
            self.context.refresh()

    def settle(self) -> None:
        self.station.settle()
        self.advance(0)

    def widgets(self, area: Box) -> Iterator[Widget]:
        rows, zoom = self.station.keypad(), self.context.zoom
        self._most_rows = max(self._most_rows, len(rows))
        pad_height = keypad_height(self._most_rows)
        if area.portrait:
            side, main = area.cut_bottom(250 * zoom + GAP + pad_height * 1.2, GAP)
            pad, cards = side.cut_bottom(pad_height * 1.2, GAP)
            upper, lower = cards.columns(2, GAP)
        else:
            side, main = area.cut_right(376 * zoom, theme.M)
            pad, cards = side.cut_bottom(pad_height, GAP)
            upper, lower = cards.rows(
                [1.25, 1] if self.context.preferences.coach else [1.08, 1], GAP
            )
        strip, alcove = main.cut_bottom(58 * zoom, GAP)
        self._instruction = self.session.instruction(self.say)
        yield MachineView(
            alcove, "machine", self.station, Framing.WHOLE if zoom == 1 else Framing.CLOSEST
        )
        yield Panel(strip, theme.ACCENT_WASH)
        yield label(strip.inset(theme.M, 3), self._instruction, theme.LEAD, 0.5)
        # The bottom rows stay where they are; a keypad with fewer rows has a taller first one.
        heights = [1.0] * len(rows)
        heights[0] += (self._most_rows - len(rows)) * (1 + KEY_GAP / KEY_HEIGHT)
        yield from keypad(pad, rows, heights=heights)
        yield from (
            coach_panel(upper, self.session.coach, self.say)
            if self.context.preferences.coach
            else placard(upper, self.mode, self.say)
        )
        if remarks := self.session.remarks(self.say):
            paras = (Para(remark, theme.LEAD) for remark in remarks)
            yield from text_panel(lower, *paras, fill=theme.ACCENT_WASH, down=0.5)
        else:
            yield from self.notes.widgets(lower, self.say)

    def _toggle_coach(self) -> None:
        self.context.preferences.coach = not self.context.preferences.coach

    def catch_up(self) -> None:
        events = self.station.take_events()
        for event in events:
            match event:
                case QuirkSeen(key):
                    self.notes.notice(key)
                case Reply():
                    self.notes.age()
        if events:
            self.context.refresh()
