"""The attract loop: the machines play by themselves, and invite a touch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from bagels_retro.engine.chance import Seeded
from bagels_retro.modes import MODES
from bagels_retro.ui.app import App
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.graphics.paint import Canvas
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed, Typed
from bagels_retro.ui.scenes.demonstration import sensible_guess
from bagels_retro.ui.scenes.parts import MachineView, keypad
from bagels_retro.ui.scenes.scene import Scene
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.stations.keys import PadButton
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Action, Look, Panel, Prose, Target, Widget, label

KEY_SECONDS, THOUGHT_SECONDS, APPLAUSE_SECONDS = 0.35, 1.6, 4.0
LANGUAGE_SECONDS = 8


@dataclass(frozen=True)
class Anywhere(Target):
    action: Action = field(compare=False)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass


class Attract(Scene):
    bare = True

    def __init__(self, app: App, begin: Callable[[str], None], longest: float) -> None:
        """`begin` starts a visit in a language."""
        super().__init__(app)
        self._begin, self._longest = begin, longest
        self._chance = Seeded(app.fresh_options().seed)
        self._turn = self._chance.draw(0, len(app.offer.modes))
        self._elapsed = self._wait = self._left = 0.0
        self._next_machine()

    def handle_key(self, stroke: Keystroke) -> bool:
        self._begin(self.app.offer.languages[0])
        return True

    def advance(self, seconds: float) -> None:
        station, shown = self.station, self._language
        self._elapsed += seconds
        station.advance(seconds)
        station.take_events()  # nobody is playing, so nothing is scored or noted
        self.app.play(station.machine.take_sounds())
        self._left -= seconds
        self._wait -= seconds * (not station.busy)
        if self._wait <= 0:
            self._wait = next(self._script, 0)
        if not self._wait or self._left <= 0:
            self._next_machine()
        if shown != self._language:
            self.app.refresh()

    def settle(self) -> None:
        while len(self.station.game.history) < 3 and next(self._script, 0):
            self.station.skip()
        self.station.machine.settle()

    def widgets(self, area: Box) -> Iterator[Widget]:
        offer, name = self.app.offer, self.station.mode.name
        say = offer.language(self._language)
        side, alcove = (
            area.cut_bottom(500, theme.M) if area.portrait else area.cut_right(380, theme.L)
        )
        credit, side = side.cut_bottom(60, theme.S)
        rows = -(-len(offer.languages) // 3) * (len(offer.languages) > 1)
        languages, side = side.cut_bottom(60 * rows, 12)
        invitation, words = side.cut_bottom(110, theme.M)
        title, about = words.rows(2 if not area.portrait else [0.6, 1], theme.M)
        yield MachineView(alcove, "machine", self.station, live=False)
        yield Prose(title, (Para(say("gallery.title"), theme.POSTER._replace(size=62)),), down=1)
        paras = (
            Para(
                f"{say(f'mode.{name}.when')} · {say(f'machine.{MODES[name].machine}')}",
                theme.KICKER._replace(size=20),
            ),
            Para(say(f"mode.{name}.name"), theme.TITLE),
            Para(say(f"mode.{name}.line"), theme.LEAD._replace(size=22, colour=theme.QUIET)),
        )
        yield Prose(about, paras)
        yield Panel(invitation, theme.ACCENT, 2 * theme.RADIUS)
        yield label(
            invitation.inset(theme.M, 4),
            say("exhibit.touch"),
            theme.TITLE._replace(colour=theme.ROOM),
            0.5,
        )
        yield label(credit, say("gallery.credit"), theme.SMALL, 0.5)
        yield Anywhere(self.app.stage.area, "begin", partial(self._begin, offer.languages[0]))
        yield Anywhere(invitation, "invitation", partial(self._begin, self._language))
        if rows:
            keys = [
                PadButton(offer.language(code)("language"), partial(self._begin, code))
                for code in offer.languages
            ]
            yield from keypad(languages, [keys[at : at + 3] for at in range(0, len(keys), 3)])

    @property
    def _language(self) -> str:
        codes = self.app.offer.languages
        return codes[int(self._elapsed / LANGUAGE_SECONDS) % len(codes)]

    def _next_machine(self) -> None:
        app = self.app
        self._turn += 1
        mode = MODES[app.offer.modes[self._turn % len(app.offer.modes)]]
        self.station = build_station(
            mode, app.fresh_options(), lambda: app.offer.language(self._language), app.worker
        )
        self._script, self._wait, self._left = self._play(), THOUGHT_SECONDS, self._longest
        app.refresh()

    def _play(self) -> Iterator[float]:
        """One whole game, key by key. It yields how long to pause."""
        station = self.station
        station.ready()
        while not station.ended and station.game.secret not in (
            turn.guess for turn in station.game.history
        ):
            yield THOUGHT_SECONDS
            for digit in sensible_guess(station.game, self._chance):
                station.handle_key(Typed(digit))
                yield KEY_SECONDS
            station.handle_key(Pressed(Key.ENTER))
        yield APPLAUSE_SECONDS
