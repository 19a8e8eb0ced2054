"""The app: one scene at a time, under a bar, with at most one dialog over it."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface

from bagels_retro.engine.chance import Seeded
from bagels_retro.modes.mode import Options
from bagels_retro.session.stores import Stores
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Pixel
from bagels_retro.ui.host.inputs import (
    Chord,
    Close,
    Input,
    Key,
    Keystroke,
    Pointer,
    Pressed,
    Touch,
    Typed,
)
from bagels_retro.ui.host.speaker import Speaker
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.scenes.catalogue import build_scene
from bagels_retro.ui.scenes.dialogs import KeysDialog, LanguageDialog, SoundDialog
from bagels_retro.ui.scenes.how_to_play import HowToPlay
from bagels_retro.ui.scenes.preferences import Offer, Preferences
from bagels_retro.ui.scenes.scene import Context, Dialog, Scene
from bagels_retro.ui.toolkit import bar, theme
from bagels_retro.ui.toolkit.bar import Tool
from bagels_retro.ui.toolkit.stage import Stage
from bagels_retro.ui.toolkit.widgets import Action, Widget

LONGEST_DETOUR = 4
ARROWS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}


class App:
    def __init__(
        self,
        scene: str | None = None,
        options: Options | None = None,
        preferences: Preferences | None = None,
        offer: Offer | None = None,
        stores: Stores | None = None,
    ) -> None:
        self.running = True
        self.offer = offer or Offer()
        self.start_again: Action | None = None  # an exhibit's, which is then always on the bar
        self.stage, self.worker, self.speaker = Stage(), Worker(), Speaker()
        self.dialog: Dialog | None = None
        self._options = options or Options()
        self._seeds = Seeded(self._options.seed)
        self.reset(preferences or Preferences(), stores or Stores())
        self.open(scene or self.offer.home, options)

    @property
    def say(self) -> Language:
        return self.context.say

    def fresh_options(self) -> Options:
        """Plain options for a new game. If the app has a seed, so has each game in it."""
        seed = None if self._options.seed is None else self._seeds.draw(0, 2**31)
        return Options(seed=seed, now=self._options.now)

    def reset(self, preferences: Preferences, stores: Stores) -> None:
        """Forget the last visitor."""
        self.preferences, self.stores = preferences, stores
        self.context = Context(
            preferences,
            self.offer,
            go=self.open,
            detour=self.detour,
            back=self.back,
            open_dialog=self.open_dialog,
            sound=self._sound,
            refresh=self.refresh,
            view=lambda: self.stage.view,
        )
        self.worker.cancel()
        self.expose()

    def open(self, name: str, options: Options | None = None) -> None:
        """Options start a new game. Without them, an unfinished one is taken up."""
        self.worker.cancel()
        chosen, anew = options or self.fresh_options(), options is not None
        self.show(name, build_scene(name, self.context, chosen, self.stores, self.worker, anew))

    def show(self, name: str, scene: Scene) -> None:
        self._waiting: list[tuple[str, Scene]] = []  # the scenes that detours have left
        self.scene_name, self.scene = name, scene
        self.close_dialog()

    def detour(self, name: str, scene: Scene) -> None:
        waiting = [*self._waiting, (self.scene_name, self.scene)][-LONGEST_DETOUR:]
        self.show(name, scene)
        self._waiting = waiting

    def back(self) -> None:
        if self._waiting:
            *waiting, (name, scene) = self._waiting
            self.show(name, scene)
            self._waiting = waiting
        elif self.scene_name != self.offer.home:
            self.open(self.offer.home)

    def open_dialog(self, dialog: Dialog | None) -> None:
        self.dialog, self.stage.focus = dialog, None
        self.refresh()

    def close_dialog(self) -> None:
        self.open_dialog(None)

    def quit(self) -> None:
        self.running = False

    def refresh(self) -> None:
        self._stale = True

    def expose(self) -> None:
        self.stage.expose()

    def handle(self, given: Input) -> None:
        self._lay_out()
        scene = self.scene
        if isinstance(given, Pointer):
            self._point(given)
        elif isinstance(given, Close) or given == Chord("ctrl+q"):
            self.quit()
        else:
            self._keystroke(given)
            self.refresh()
        scene.catch_up()

    def advance(self, seconds: float) -> None:
        if self.worker.deliver():
            self.refresh()
        if self.stores.scorebook:
            self.stores.scorebook.advance(seconds)
        self.scene.advance(seconds)
        self._sound(())

    def settle(self) -> None:
        self.scene.settle()
        self.worker.deliver(wait=True)
        self.scene.settle()
        self.refresh()

    def fit(self, size: Pixel) -> None:
        self.stage.resize(size)
        self.refresh()
        self._lay_out()

    def draw(self, surface: Surface) -> list[Rect]:
        if surface.get_size() != self.stage.size:
            self.fit(surface.get_size())
        self._lay_out()
        return self.stage.draw(surface)

    def _sound(self, sounds: Iterable[str]) -> None:
        chosen = self.preferences
        self.speaker.set(0 if chosen.muted else chosen.volume * self.offer.loudest, self.scene.hum)
        for sound in sounds:
            self.speaker.play(sound)

    def _explain(self) -> None:
        self.open_dialog(HowToPlay(self.context, *self.scene.rules_in_force()))

    def _point(self, pointer: Pointer) -> None:
        stage, dialog = self.stage, self.dialog
        outside = dialog and not dialog.card(stage.area).holds(stage.view.point(pointer.at))
        stage.point(pointer)
        if outside and pointer.touch is Touch.DOWN:
            self.close_dialog()
        if pointer.touch is not Touch.MOVE:
            self.refresh()

    def _keystroke(self, stroke: Keystroke) -> None:
        """A focused button has first call on the keys that press and leave it; then the scene."""
        focused = self.stage.focused()
        leaving = focused and isinstance(stroke, Pressed) and stroke.key in (Key.TAB, *ARROWS)
        if focused and stroke in (Pressed(Key.ENTER), Typed(" ")):
            focused.activate()
        elif not leaving and (self.dialog or self.scene).handle_key(stroke):
            self.stage.focus = None
        elif isinstance(stroke, Pressed):
            self._command(stroke)

    def _command(self, pressed: Pressed) -> None:
        key, stage = pressed.key, self.stage
        if key is Key.TAB:
            stage.tab(-1 if pressed.shift else 1)
        elif key in ARROWS:
            stage.steer(ARROWS[key])
        elif key is Key.LEAVE_MACHINE and stage.focus:
            stage.focus = None
        elif key is Key.LEAVE_MACHINE:
            stage.tab(1)
        elif key is Key.SPEED:
            self.preferences.change_speed()
        elif key is Key.MUTE:
            self.preferences.toggle_mute()
        elif self.dialog and key in (Key.ESCAPE, Key.ENTER, Key.KEYS):
            self.close_dialog()
        elif key is Key.ESCAPE:
            self.back()
        elif not self.dialog and key is Key.KEYS:
            self.open_dialog(KeysDialog(self.context))
        elif not self.dialog and key is Key.HOW_TO_PLAY:
            self._explain()

    def _lay_out(self) -> None:
        if self._stale:
            self._stale = False
            self.stage.show(self._widgets(), self.context.zoom)

    def _widgets(self) -> Iterator[Widget]:
        area = self.stage.area.inset(theme.M + 4, 14)
        if self.scene.bare:
            yield from self.scene.widgets(area)
        else:
            buttons, rest = bar.lay_out(
                area, self._exits(), self._own_tools(), self._visitor_settings(), self.context.zoom
            )
            # The scene comes first, so that Tab reaches it first.
            yield from self.scene.widgets(rest)
            yield from buttons
        if self.dialog:
            yield from self.dialog.widgets(self.stage.area)

    def _exits(self) -> list[Tool]:
        say, at_home = self.say, self.scene_name == self.offer.home
        way = say("button.back" if self._waiting else "button.gallery")
        tools = [] if at_home and not self._waiting else [Tool("home", way, self.back, "back")]
        if self.start_again:
            return [*tools, Tool("again", say("exhibit.start-again"), self.start_again, "again")]
        return tools or [Tool("quit", say("button.quit"), self.quit)]

    def _own_tools(self) -> list[Tool]:
        how = Tool("how", self.say("button.how"), self._explain)
        return [how, *self.scene.tools()]

    def _visitor_settings(self) -> list[Tool]:
        chosen = self.preferences
        language = Tool(
            "language",
            self.say("language"),
            lambda: self.open_dialog(LanguageDialog(self.context)),
            "globe",
        )
        return [
            *([language] if len(self.offer.languages) > 1 else []),
            Tool("larger", "", chosen.toggle_larger_text, "larger", chosen.larger_text),
            Tool(
                "sound",
                "",
                lambda: self.open_dialog(SoundDialog(self.context)),
                "muted" if chosen.muted else "sound",
            ),
        ]
