"""What every station offers to the scenes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.events import Event, Game
from bagels_retro.text import Language
from bagels_retro.ui.geometry import Point
from bagels_retro.ui.inputs import Key, Pressed, Touch, Typed
from bagels_retro.ui.machines.machine import Machine
from bagels_retro.ui.preferences import Speed
from bagels_retro.ui.scene import Keystroke
from bagels_retro.ui.widgets import Action
from bagels_retro.ui.worker import Worker

HASTE = {Speed.PERIOD: 1, Speed.FAST: 8}


class PadKey(NamedTuple):
    """A key of the on-screen keypad."""

    text: str
    action: Action
    share: float = 1  # of its row's width
    icon: str = ""
    main: bool = False
    chosen: bool = False
    enabled: bool = True
    twin: bool = False  # the real keyboard has this key, so Tab passes it by


def typing_keys(
    take: Callable[[Keystroke], object], chars: str, enabled: bool = True
) -> list[PadKey]:
    return [PadKey(char, partial(take, Typed(char)), enabled=enabled, twin=True) for char in chars]


def entry_keys(
    take: Callable[[Keystroke], object],
    extras: list[PadKey],
    enter: str,
    main: bool,
    symbols: str = "1234567890",
) -> list[list[PadKey]]:
    """The digits in two rows, and then erase, the extras and Enter."""
    digits = sorted(symbols, key="1234567890".index)
    half = (len(digits) + 1) // 2
    erase = PadKey("", partial(take, Pressed(Key.BACKSPACE)), icon="erase", twin=True)
    done = PadKey(enter, partial(take, Pressed(Key.ENTER)), 2.05, main=main, twin=True)
    return [
        typing_keys(take, "".join(digits[:half])),
        typing_keys(take, "".join(digits[half:])),
        [erase, *extras, done],
    ]


class Station(ABC):
    game: Game
    machine: Machine

    def __init__(
        self, mode: Mode, options: Options, say: Callable[[], Language], worker: Worker
    ) -> None:
        self.mode, self.options = mode, options
        self.speed = Speed.PERIOD
        self.timed = True  # whether the game's own time limit runs
        self._say, self._worker = say, worker
        self._events: list[Event] = []

    @abstractmethod
    def take(self, stroke: Keystroke) -> bool: ...

    @abstractmethod
    def point(self, touch: Touch, at: Point) -> None:
        """The pointer, in the machine's design units."""

    @abstractmethod
    def advance(self, seconds: float) -> None: ...

    @abstractmethod
    def skip(self) -> None:
        """Finish printing, stalling or writing at once."""

    @abstractmethod
    def instruction(self) -> str:
        """What to do next."""

    @abstractmethod
    def keypad(self) -> list[list[PadKey]]: ...

    @abstractmethod
    def collect(self) -> list[Event]:
        """Take what the game has done, and pass it on to the machine."""

    @property
    @abstractmethod
    def busy(self) -> bool: ...

    @property
    @abstractmethod
    def ended(self) -> bool:
        """Whether the game must start again before it can take another guess."""

    @property
    def humming(self) -> bool:
        return False

    def remarks(self) -> list[str]:
        """Words of ours about the last move, which matter more than any quirk's note."""
        return []

    def ready(self) -> None:
        self.game.ready()
        self.collect()

    def submit(self, guess: str) -> list[Event]:
        """Make a whole guess, starting again first if need be, and return what it caused."""
        self.ready()
        self.game.enter(guess)
        return self.collect()

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
