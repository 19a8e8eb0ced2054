"""What all machines share: framing, a lit alcove to stand in, and a record of what moved."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from pygame import Rect, Surface

from bagels_retro.ui.graphics.geometry import Box, Pixel, View
from bagels_retro.ui.graphics.paint import Canvas, opaque


class Framing(Enum):
    MINIATURE = auto()
    WHOLE = auto()
    SNUG = auto()  # for larger text: the casing gives way, and all of the print stays
    CLOSE = auto()


class Machine(ABC):
    # Parts of the design, in its own units, that each framing must show.
    WHOLE: Box
    MINIATURE: Box | None = None  # the whole, unless a detail tells more
    SNUG: Box
    CLOSE_UP: Box

    hum = ""  # a sound that loops while the machine is at work

    def __init__(self) -> None:
        self.size: Pixel = (0, 0)
        self.view = View(1)
        self.framing = Framing.WHOLE
        self.sounds: list[str] = []
        self._damage: list[Rect] = []
        self._back = opaque((1, 1))

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Paint all that never moves. This happens once for each size."""

    @abstractmethod
    def draw_moving(self, canvas: Canvas) -> None:
        """Draw the rest, over that. The canvas is clipped to what has changed."""

    def advance(self, seconds: float) -> None:  # noqa: B027
        """Move whatever is in motion."""

    @property
    def moving(self) -> bool:
        return False

    def settle(self) -> None:
        """Bring everything to rest."""
        while self.moving:
            self.advance(1)

    @property
    def visible(self) -> Box:
        return self.view.box(Rect((0, 0), self.size))

    def place(self, size: Pixel, framing: Framing) -> None:
        view = self._frame(size, framing)
        if (size, view) != (self.size, self.view):
            self.size, self.view, self.framing = size, view, framing
            self._back = opaque(size)
            self.paint(Canvas(self._back, view))
            self.invalidate()

    def draw(self, surface: Surface) -> None:
        surface.blit(self._back, (0, 0))
        self.draw_moving(Canvas(surface, self.view))

    def invalidate(self, box: Box | None = None) -> None:
        """Mark a part, or everything, as needing to be drawn again."""
        whole = Rect((0, 0), self.size)
        rect = whole if box is None else self.view.rect(box).inflate(4, 4).clip(whole)
        # A machine that is off show is never asked for its damage, so the list must not grow.
        self._damage = [*self._damage, rect] if len(self._damage) < 32 else [whole]

    def take_damage(self) -> list[Rect]:
        damage, self._damage = self._damage, []
        return damage

    def take_sounds(self) -> list[str]:
        sounds, self.sounds = list(dict.fromkeys(self.sounds)), []
        return sounds

    def close_up(self, height: float) -> Box:
        """What a close-up shows, when it has this many design units of height."""
        return self.CLOSE_UP._replace(h=height)

    def _frame(self, size: Pixel, framing: Framing) -> View:
        box = {
            Framing.MINIATURE: self.MINIATURE or self.WHOLE,
            Framing.WHOLE: self.WHOLE,
            Framing.SNUG: self.SNUG,
            Framing.CLOSE: self.CLOSE_UP,
        }[framing]
        scale = min(size[0] / box.w, size[1] / box.h)
        if framing is Framing.CLOSE:
            box = self.close_up(size[1] / scale)
        x, y = box.centre
        return View(scale, round(size[0] / 2 - x * scale), round(size[1] / 2 - y * scale))

    def paint_alcove(self, canvas: Canvas, table: float) -> None:
        """A dark wall under a spotlight, and a table whose far edge is at this height."""
        room = self.visible.inset(-2)
        canvas.rect(room, ("#241c16", "#2c221a", "#1b1511"))
        canvas.glow(self.WHOLE.inset(-0.14 * self.WHOLE.w, -0.1 * self.WHOLE.h), "#a9804f9c")
        if table < room.bottom:
            top = Box(room.x, table, room.w, room.bottom - table)
            canvas.rect(top, ("#4b3524", "#3a281b", "#21170f"))
            canvas.rect(top._replace(h=1.5), "#6a4e35")
