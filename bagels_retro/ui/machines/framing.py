"""How much of a machine is shown, and where a view must go to keep things in sight."""

from collections.abc import Iterable
from enum import Enum, auto

from bagels_retro.ui.graphics.geometry import Box


class Framing(Enum):
    MINIATURE = auto()
    WHOLE = auto()
    CLOSE = auto()  # leaning in: the paper or the screen, with casing at its edge
    CLOSEST = auto()  # for larger text: it pans along a long line
    PANE = auto()  # the latest turns, in a small pane beside other machines

    @property
    def near(self) -> bool:
        return self not in (Framing.MINIATURE, Framing.WHOLE)


def showing(window: Box, sights: Iterable[Box]) -> Box:
    """Move a window as little as will show each sight in turn, so the last one matters most."""
    for sight in sights:
        x = min(sight.x, max(window.x, sight.right - window.w))
        y = min(sight.y, max(window.y, sight.bottom - window.h))
        window = window._replace(x=x, y=y)
    return window
