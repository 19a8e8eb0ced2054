"""Holds the widgets on show: repaints what changed, and routes the pointer and the focus."""

from collections.abc import Iterable

from pygame import Rect, Surface

from bagels_retro.ui.graphics.geometry import LANDSCAPE, Box, Pixel, Point, View
from bagels_retro.ui.graphics.paint import Canvas
from bagels_retro.ui.host.inputs import Pointer, Touch
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.widgets import Look, Prose, Target, Veil, Widget

MOST_PATCHES = 8  # beyond this, one rectangle round them all is quicker


def view_for(size: Pixel) -> View:
    long, short = LANDSCAPE
    return View(max(0.2, min(max(size) / long, min(size) / short)))


class Stage:
    def __init__(self) -> None:
        self.size: Pixel = LANDSCAPE
        self.view = view_for(self.size)
        self.zoom = 1.0
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        self._hovered: str | None = None
        self._held: Target | None = None
        self._shown: dict[Widget, Look] | None = None
        self._touched = True

    @property
    def area(self) -> Box:
        return self.view.box(Rect((0, 0), self.size))

    def resize(self, size: Pixel) -> None:
        self.size, self.view = size, view_for(size)
        self.expose()

    def expose(self) -> None:
        self._shown = None

    def show(self, widgets: Iterable[Widget], zoom: float) -> None:
        self.widgets, self.zoom, self._touched = list(widgets), zoom, True
        if self.focused() is None:
            self.focus = None

    def draw(self, surface: Surface) -> list[Rect]:
        """Repaint what has changed, and return those parts of the surface."""
        patches = [rect for widget in self.widgets for rect in widget.damage(self.view)]
        if self._touched or self._shown is None:
            looks = {widget: self._look(widget) for widget in self.widgets}
            if self._shown is None:
                patches = [surface.get_rect()]
            else:
                changed = looks.items() ^ self._shown.items()
                patches += [self.view.rect(widget.box).inflate(4, 4) for widget, _ in changed]
            self._shown, self._touched = looks, False
        patches = _merged([patch.clip(surface.get_rect()) for patch in patches])
        canvas = Canvas(surface, self.view)
        for patch in patches:
            surface.set_clip(patch)
            if not any(widget.covers(patch, self.view) for widget in self.widgets):
                surface.fill(theme.ROOM, patch)
            for widget, look in self._shown.items():
                if patch.colliderect(self.view.rect(widget.box).inflate(4, 4)):
                    widget.draw(canvas, look)
        surface.set_clip(None)
        return patches

    def overflowing(self) -> list[Prose]:
        texts = (prose for widget in self.widgets for prose in widget.texts())
        return [prose for prose in texts if not prose.setting(self.view, self.zoom).fits]

    def targets(self) -> list[Target]:
        found: list[Target] = []
        for widget in self.widgets:
            if isinstance(widget, Veil):
                found.clear()
            elif isinstance(widget, Target):
                found.append(widget)
        return found

    def point(self, pointer: Pointer) -> None:
        at = self.view.point(pointer.at)
        under = next((target for target in reversed(self.targets()) if target.box.holds(at)), None)
        if pointer.touch is Touch.DOWN:
            self._held, self.focus = under, None
        # A lifted finger hovers nowhere; a mouse says where it is again as soon as it moves.
        self._hovered = under.name if under and pointer.touch is not Touch.UP else None
        self._touched = True
        held = next((t for t in self.targets() if self._held and t.name == self._held.name), None)
        if pointer.touch is Touch.UP:
            self._held = None
        if held:
            held.point(pointer.touch, pointer.at, self.view)

    def focused(self) -> Target | None:
        return next((t for t in self.targets() if t.name == self.focus and t.focusable), None)

    def tab(self, step: int) -> None:
        """Move the focus along. Between the last target and the first, it rests on the scene."""
        names = [None, *(target.name for target in self.targets() if target.focusable)]
        place = names.index(self.focus) if self.focus in names else 0
        self.focus, self._touched = names[(place + step) % len(names)], True

    def steer(self, direction: Point) -> None:
        """Move the focus to the nearest target in a direction."""
        here = self.focused()
        if here is None:
            self.tab(1)
            return

        def offset(target: Target) -> complex:
            return (complex(*target.box.centre) - complex(*here.box.centre)) / complex(*direction)

        ahead = [
            target for target in self.targets() if target.focusable and offset(target).real > 1
        ]
        best = min(ahead, key=lambda t: offset(t).real + 3 * abs(offset(t).imag), default=here)
        self.focus, self._touched = best.name, True

    def _look(self, widget: Widget) -> Look:
        if not isinstance(widget, Target):
            return Look(self.zoom)
        hovered = widget.name == self._hovered
        pressed = hovered and self._held is not None and self._held.name == widget.name
        return Look(self.zoom, widget.name == self.focus, hovered, pressed)


def _merged(patches: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for patch in filter(None, patches):
        while (index := patch.collidelist(merged)) >= 0:
            patch = patch.union(merged.pop(index))
        merged.append(patch)
    return [merged[0].unionall(merged)] if len(merged) > MOST_PATCHES else merged
