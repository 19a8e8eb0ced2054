"""A scene fills the window; a dialog lies over one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from bagels_retro.errors import BagelsError
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.host.inputs import Keystroke
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.widgets import Action, Button, Panel, Veil, Widget, label

if TYPE_CHECKING:
    from bagels_retro.ui.app import App


class Tool(NamedTuple):
    """A button in the bar along the top."""

    name: str
    text: str
    action: Action
    icon: str = ""
    chosen: bool = False


class Scene(ABC):
    hum = ""  # the sound that loops behind it just now
    bare = False  # without the bar

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def say(self) -> Language:
        return self.app.say

    @abstractmethod
    def widgets(self, area: Box) -> Iterable[Widget]: ...

    def tools(self) -> list[Tool]:
        return []

    def handle_key(self, stroke: Keystroke) -> bool:
        """Act on a keystroke, and say whether it was used."""
        return False

    def submit(self, guess: str) -> None:
        """Make a whole guess, as `snapshot --guess` does."""
        raise BagelsError("Only a mode, compare and compare-table take a guess.")

    def catch_up(self) -> None:  # noqa: B027
        """Deal with whatever the last input caused, before the next can close the scene."""

    def advance(self, seconds: float) -> None:  # noqa: B027
        """Let time pass. Call `app.refresh` if the widgets should change."""

    def settle(self) -> None:  # noqa: B027
        """Finish everything that is under way, as for a photograph."""


class Dialog(Scene):
    SIZE = (720, 520)

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self, box: Box) -> Iterable[Widget]: ...

    def closing(self) -> str:
        return self.say("button.close")

    def card(self, area: Box) -> Box:
        width, height = (side * self.app.zoom for side in self.SIZE)
        room = area.inset(theme.M)
        # In a narrow window the text needs the height that it loses in width.
        return room.middle(width, height * max(1, width / room.w))

    def widgets(self, area: Box) -> Iterator[Widget]:
        card = self.card(area)
        heading, rest = card.inset(theme.L + 4, theme.L).cut_top(46, theme.S)
        foot, body = rest.cut_bottom(52, theme.M)
        yield Veil(area)
        yield Panel(card, radius=2 * theme.RADIUS)
        yield label(heading, self.title(), theme.TITLE)
        yield from self.body(body)
        yield Button(
            foot.cut_right(260)[0], "close", self.closing(), self.app.close_dialog, main=True
        )
