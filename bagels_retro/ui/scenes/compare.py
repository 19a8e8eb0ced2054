"""Several live machines that share one secret and one input line."""

from collections.abc import Iterator
from functools import partial

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.generators import draw_secret, redraw
from bagels_retro.engine.rules import Rules
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.session.comparison import Comparison
from bagels_retro.study.compare import Answer, differences, holders, telling_guesses
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed, Typed
from bagels_retro.ui.machines.machine import Framing
from bagels_retro.ui.scenes.compare_parts import (
    MOST,
    MachinePicker,
    answers_table,
    caption,
    why_not,
)
from bagels_retro.ui.scenes.scene import Context, Scene
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.stations.keys import entry_keys, typing_keys
from bagels_retro.ui.stations.view import MachineView
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.bar import Tool
from bagels_retro.ui.toolkit.cards import text_panel
from bagels_retro.ui.toolkit.keypad import PadButton, keypad, keypad_height
from bagels_retro.ui.toolkit.typeset import Para, typeset
from bagels_retro.ui.toolkit.widgets import Panel, Prose, Widget, label

LONGEST_ENTRY = 12
GAP = 10


class Compare(Scene):
    def __init__(self, context: Context, options: Options, as_table: bool) -> None:
        super().__init__(context)
        self.as_table = as_table
        self.chosen = list(context.preferences.compared or context.offer.modes[:MOST])
        self.typed = ""
        self.setting_secret = False
        self.revealed = bool(options.secrets)
        self._options, self._chance = options, Seeded(options.seed)
        self._complaint = ""
        for secret in options.secrets:
            holders(secret)  # or an error that says why there are none
        self.use_secret(options.secrets[0] if options.secrets else self._draw(3))

    def use_secret(self, secret: str) -> None:
        self.secret = secret
        self.guess: str | None = None
        self.answers: dict[str, Answer] = {}
        self.restarted: set[str] = set()
        modes = (MODES[name] for name in self.chosen if MODES[name].holds(secret))
        self._comparison = Comparison(modes, secret, self._options)
        self.stations = {
            name: build_station(session, lambda: self.say)
            for name, session in self._comparison.sessions.items()
        }
        self.settle()

    def choose(self, names: list[str]) -> None:
        self.chosen, self.context.preferences.compared = names, tuple(names)
        self.use_secret(self.secret)

    def submit(self, guess: str) -> None:
        self.guess, self._complaint = guess, ""
        self.restarted = {name for name, station in self.stations.items() if station.session.ended}
        self.answers = {answer.mode.name: answer for answer in self._comparison.guess(guess)}
        self.revealed |= any(answer.verdict == "won" for answer in self.answers.values())

    def tools(self) -> list[Tool]:
        def pick() -> None:
            self.context.open_dialog(MachinePicker(self.context, self.chosen, self.choose))

        def turn() -> None:
            self.as_table = not self.as_table

        return [
            Tool("machines", self.say("compare.machines"), pick),
            Tool("table", self.say("compare.table"), turn, chosen=self.as_table),
            self.speed_tool(),
        ]

    def handle_key(self, stroke: Keystroke) -> bool:
        match stroke:
            case Typed(char):
                self.typed = (self.typed + char)[:LONGEST_ENTRY]
            case Pressed(Key.BACKSPACE):
                self.typed = self.typed[:-1]
            case Pressed(Key.ENTER):
                entry, self.typed = self.typed, ""
                (self._set_secret if self.setting_secret else self.submit)(entry)
            case Pressed(Key.END):
                self.settle()
            case _:
                return False
        return True

    def advance(self, seconds: float) -> None:
        sounds = []
        for station in self.stations.values():
            station.session.speed = self.context.preferences.speed
            station.advance(seconds)
            station.take_events()
            sounds += station.machine.take_sounds()
        self.context.sound([] if self.as_table else sounds)

    def settle(self) -> None:
        for station in self.stations.values():
            station.settle()

    def widgets(self, area: Box) -> Iterator[Widget]:
        zoom = self.context.zoom
        if area.portrait:
            side, main = area.cut_bottom(330, GAP)
            entry, extras = side.columns(2, theme.M)
        else:
            side, main = area.cut_right(330, theme.M)
            entry, extras = side.rows([1, 1.45], GAP)
        yield from self._entry(entry.cut_top(min(entry.h, 330))[0])
        yield from self._extras(extras)
        if self.as_table:
            modes = [MODES[name] for name in self.context.offer.modes]
            yield from answers_table(main, modes, self.secret, self.guess, self.say)
            return
        notes, machines = main.cut_bottom(
            (190 if len(self.chosen) > 2 and not area.portrait else 240) * zoom, GAP
        )
        across = 1 if area.portrait else 2
        cells = machines.grid(across, -(-len(self.chosen) // across), GAP)
        for name, cell in zip(self.chosen, cells, strict=False):
            yield from self._tile(name, cell)
        yield Panel(notes)
        yield self._sentences(notes.inset(theme.M, 10))

    def _draw(self, length: int) -> str:
        """With no leading zero, so that as many modes as possible can hold it."""
        return draw_secret(redraw, Rules(length, leading_zero=False), self._chance)

    def _set_secret(self, secret: str) -> None:
        if any(mode.holds(secret) for mode in MODES.values()):
            self.setting_secret, self.revealed, self._complaint = False, True, ""
            self.use_secret(secret)
        else:
            self._complaint = "compare.bad-secret"

    def _tile(self, name: str, box: Box) -> Iterator[Widget]:
        say = self.say
        head, alcove = box.cut_top(24 * self.context.zoom, 2)
        title, remark = head.columns([1.5, 1], theme.S)
        yield label(title, caption(MODES[name], say), theme.KICKER)
        if name in self.restarted:
            yield label(remark, say("compare.restarted"), theme.SMALL.coloured(theme.INK), 1)
        if name in self.stations:
            yield MachineView(alcove, name, self.stations[name], Framing.PANE, live=False)
        else:
            yield from text_panel(
                alcove, Para(why_not(MODES[name], self.secret, say), theme.LEAD), down=0.5
            )

    def _sentences(self, box: Box) -> Prose:
        """As many as there is room for; the most important come first."""
        said = differences(list(self.answers.values()), self.say) or [self.say("compare.invite")]
        paras = tuple(Para(text, theme.LEAD) for text in said)
        view = self.context.view()
        while (
            len(paras) > 1
            and not typeset(paras, view.rect(box).size, view.scale, self.context.zoom).fits
        ):
            paras = paras[:-1]
        return Prose(box, paras)

    def _entry(self, box: Box) -> Iterator[Widget]:
        say = self.say
        pad, rest = box.cut_bottom(max(keypad_height(3), box.h - 130), GAP)
        line, prompt = rest.cut_bottom(54, 4)
        asked = "compare.type-secret" if self.setting_secret else "compare.type-guess"
        yield Prose(prompt, (Para(say(self._complaint or asked), theme.BODY),), down=1)
        yield Panel(line, "#0b0907")
        shown = (
            self.typed + "_"
            if self.typed or self.guess is None or self.setting_secret
            else self.guess
        )
        colour = theme.INK if self.typed else theme.QUIET
        yield label(line.inset(theme.M, 2), shown, theme.TYPED.coloured(colour))
        yield from keypad(
            pad,
            entry_keys(self.handle_key, typing_keys(self.handle_key, "a,"), say("button.enter")),
        )

    def _extras(self, box: Box) -> Iterator[Widget]:
        say = self.say

        def reveal() -> None:
            self.revealed = not self.revealed

        def choose() -> None:
            self.setting_secret, self.typed, self._complaint = not self.setting_secret, "", ""

        def deal() -> None:
            self.revealed = self.setting_secret = False
            self.use_secret(self._draw(len(self.secret)))

        def attempt(guess: str) -> None:
            self.typed, self.setting_secret = "", False
            self.submit(guess)

        secret, tries = box.cut_bottom(min(box.h - 30 - keypad_height(4) - 4, 96), 4)
        heading, pad = tries.cut_top(30)
        keys = [
            PadButton(say(f"try.{name}"), partial(attempt, guess))
            for name, guess in telling_guesses(self.secret).items()
        ]
        yield label(heading, say("compare.try"), theme.KICKER)
        yield from keypad(pad, [keys[at : at + 2] for at in range(0, len(keys), 2)], "try")
        pad, heading = secret.cut_bottom(theme.TOUCH + 2)
        digits = " ".join(self.secret if self.revealed else "?" * len(self.secret))
        yield Prose(
            heading.inset(0, 2),
            (Para(say("compare.secret", secret=digits), theme.HEADING),),
            down=1,
        )
        row = [
            PadButton(say("compare.hide" if self.revealed else "compare.show"), reveal),
            PadButton(say("compare.set"), choose, chosen=self.setting_secret),
            PadButton(say("compare.redraw"), deal),
        ]
        yield from keypad(pad, [row], "secret")
