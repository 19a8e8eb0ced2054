"""What the browsers and the MessagePad share: a picture of Weyer's form, and its hot spots."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bagels_retro.play.form import DIGIT_CHOICES, Control, Part
from bagels_retro.ui.graphics.geometry import Box, Point
from bagels_retro.ui.machines.machine import Machine


class Fixture(Enum):
    DISMISS = auto()  # the alert's button
    BACKLIGHT = auto()


# What can be pressed: a control of the form, a number in the open menu, or a fixture.
Spot = Control | int | Fixture


@dataclass(frozen=True)
class FormPicture:
    fields: Mapping[Control, str] = field(default_factory=dict)
    focus: Control = field(default=Control(Part.GUESS))
    caret: int = 0
    anchor: int = 0  # the other end of the selection
    allow_zero: bool = True
    digits: int = 3
    pressed: Spot | None = None
    menu: int | None = None  # the highlighted choice, while the menu is open
    alert: str | None = None
    stalled: bool = False


class FormMachine(Machine):
    BOXES: Mapping[Control, Box]
    MENU: Box
    DISMISS: Box
    SCREEN: Box

    def __init__(self) -> None:
        super().__init__()
        self.picture = FormPicture()

    @abstractmethod
    def caret_at(self, control: Control, point: Point) -> int:
        """The place in a field's text that is nearest to a point."""

    def show(self, picture: FormPicture) -> None:
        if picture != self.picture:
            before, self.picture = self.picture, picture
            if all(self.size):
                self.place(self.size, self.framing)  # a close-up follows the focus
            self.changed(before)

    @abstractmethod
    def changed(self, before: FormPicture) -> None:
        """Mark what differs from the picture before."""

    def react(self, sound: str) -> None:
        self.sounds.append(sound)

    def choices(self) -> dict[int, Box]:
        return dict(zip(DIGIT_CHOICES, self.MENU.rows(len(DIGIT_CHOICES)), strict=True))

    def spot_at(self, point: Point) -> Spot | None:
        spots: list[tuple[Spot, Box]] = list(self.BOXES.items())
        if self.picture.alert is not None:
            spots = [(Fixture.DISMISS, self.DISMISS.inset(-12))]
        elif self.picture.menu is not None:
            spots = list(self.choices().items())
        return next((spot for spot, box in spots if box.inset(-1).holds(point)), None)

    def close_up(self, height: float) -> Box:
        """Start at the top of the form, and follow the focus down it."""
        needed = self.BOXES[Control(Part.GUESS, self.picture.focus.row)].bottom + 1
        return self.CLOSE_UP._replace(y=max(self.CLOSE_UP.y, needed - height), h=height)
