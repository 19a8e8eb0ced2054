"""A slip of paper with every digit on it, to cross out or to circle."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from bagels_retro.session.session import Mark
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box, around
from bagels_retro.ui.graphics.paint import Canvas
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.widgets import Action, Look, Panel, Target, Widget, label

MARKS_HEIGHT = 2 * theme.TOUCH + 34
PAPER, SHADED, PENCIL, FAINT, RED = "#efe6d0", "#dccfae", "#2c2c33", "#66666e", "#a82018"


@dataclass(frozen=True)
class MarkedDigit(Target):
    """A digit that the player can cross out or circle."""

    digit: str
    mark: Mark
    action: Action = field(compare=False)

    def spoken(self, say: Language) -> str:
        return say(f"mark.{self.mark.name.lower()}", digit=self.digit)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        (x, y), crossed = self.box.centre, self.mark is Mark.CROSSED
        if look.pressed or look.hovered:
            canvas.rect(self.box, SHADED, theme.RADIUS)
        theme.PENCILLED.coloured(FAINT if crossed else PENCIL).write(canvas, self.digit, (x, y))
        if crossed:
            canvas.line([(x - 13, y - 13), (x + 14, y + 14)], PENCIL, 2.4)
            canvas.line([(x + 12, y - 14), (x - 14, y + 13)], PENCIL, 2.4)
        elif self.mark is Mark.CIRCLED:
            canvas.frame(around((x, y), 38), RED, 2.6, 19)
        if look.focused:
            canvas.frame(self.box, PENCIL, 3, theme.RADIUS)


def marks(
    box: Box, digits: Mapping[str, Mark], mark: Callable[[str], object], say: Language
) -> Iterator[Widget]:
    caption, rest = box.inset(theme.S, 4).cut_top(26)
    yield Panel(box, PAPER)
    yield label(caption, say("column.marks"), theme.SMALL.coloured(PENCIL), 0.5)
    cells = rest.grid((len(digits) + 1) // 2, 2)
    for (digit, state), cell in zip(digits.items(), cells, strict=False):
        yield MarkedDigit(cell, f"mark-{digit}", digit, state, partial(mark, digit))
