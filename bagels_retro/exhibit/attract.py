"""The attract loop: the machines play by themselves, and invite a touch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from bagels_retro.engine.chance import Seeded
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.session.playback import Playback, sample_game
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.graphics.paint import Canvas
from bagels_retro.ui.host.inputs import Keystroke
from bagels_retro.ui.scenes.scene import Context, Scene
from bagels_retro.ui.stations import build_station
from bagels_retro.ui.stations.view import MachineView
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.keypad import PadButton, keypad
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Action, Look, Panel, Prose, Target, Widget, label

APPLAUSE_SECONDS = 4.0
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

    def __init__(
        self,
        context: Context,
        fresh_options: Callable[[], Options],
        begin: Callable[[str], None],
        longest: float,
    ) -> None:
        """`begin` starts a visit in a language."""
        super().__init__(context)
        self._fresh_options, self._begin, self._longest = fresh_options, begin, longest
        self._chance = Seeded(fresh_options().seed)
        self._turn = self._chance.draw(0, len(context.offer.modes))
        self._elapsed = self._left = 0.0
        self._next_machine()

    def handle_key(self, stroke: Keystroke) -> bool:
        self._begin(self.context.offer.languages[0])
        return True

    def advance(self, seconds: float) -> None:
        station, shown = self.station, self._language
        self._elapsed += seconds
        station.advance(seconds)
        station.take_events()  # nobody is playing, so nothing is scored or noted
        self.context.sound(station.machine.take_sounds())
        self._left -= seconds
        if not station.busy:
            self._playback.advance(seconds)
        if self._playback.finished:
            self._left = min(self._left, APPLAUSE_SECONDS)
        if self._left <= 0:
            self._next_machine()
        if shown != self._language:
            self.context.refresh()

    def settle(self) -> None:
        while len(self.station.game.history) < 3 and not self._playback.finished:
            self._playback.step()
        self.station.settle()

    def widgets(self, area: Box) -> Iterator[Widget]:
        offer, name = self.context.offer, self.station.session.mode.name
        say = offer.language(self._language)
        side, alcove = (
            area.cut_bottom(500, theme.M) if area.portrait else area.cut_right(380, theme.L)
        )
        credit, side = side.cut_bottom(60, theme.S)
        rows = -(-len(offer.languages) // 3) if len(offer.languages) > 1 else 0
        languages, side = side.cut_bottom(60 * rows, 12)
        invitation, words = side.cut_bottom(110, theme.M)
        title, about = words.rows(2 if not area.portrait else [0.6, 1], theme.M)
        yield MachineView(alcove, "machine", self.station, live=False)
        yield Prose(title, (Para(say("gallery.title"), theme.BANNER),), down=1)
        paras = (
            Para(
                f"{say(f'mode.{name}.when')} · {say(f'machine.{MODES[name].machine}')}",
                theme.HEADING.coloured(theme.ACCENT),
            ),
            Para(say(f"mode.{name}.name"), theme.TITLE),
            Para(say(f"mode.{name}.line"), theme.LEAD.coloured(theme.QUIET)),
        )
        yield Prose(about, paras)
        yield Panel(invitation, theme.ACCENT, 2 * theme.RADIUS)
        yield label(
            invitation.inset(theme.M, 4),
            say("exhibit.touch"),
            theme.TITLE.coloured(theme.ROOM),
            0.5,
        )
        yield label(credit, say("gallery.credit"), theme.SMALL, 0.5)
        yield Anywhere(area.inset(-theme.L), "begin", partial(self._begin, offer.languages[0]))
        yield Anywhere(invitation, "invitation", partial(self._begin, self._language))
        if rows:
            keys = [
                PadButton(offer.language(code)("language"), partial(self._begin, code))
                for code in offer.languages
            ]
            yield from keypad(languages, [keys[at : at + 3] for at in range(0, len(keys), 3)])

    @property
    def _language(self) -> str:
        codes = self.context.offer.languages
        return codes[int(self._elapsed / LANGUAGE_SECONDS) % len(codes)]

    def _next_machine(self) -> None:
        modes, options = self.context.offer.modes, self._fresh_options()
        self._turn += 1
        mode = MODES[modes[self._turn % len(modes)]]
        log = sample_game(mode, options, self._chance)
        self._playback, self._left = Playback(log), self._longest
        self.station = build_station(
            self._playback.session, lambda: self.context.offer.language(self._language)
        )
        self.context.refresh()
