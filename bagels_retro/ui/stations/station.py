"""What every station offers to the scenes."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.events import Event, Game
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Keystroke, Touch
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.machines.machine import Machine
from bagels_retro.ui.scenes.preferences import Speed
from bagels_retro.ui.stations.keys import PadButton

HASTE = {Speed.PERIOD: 1, Speed.FAST: 8}


class Station(ABC):
    game: Game
    machine: Machine

    def __init__(
        self,
        mode: Mode,
        options: Options,
        machine: Machine,
        say: Callable[[], Language],
        worker: Worker,
    ) -> None:
        self.mode, self.options, self.machine = mode, options, machine
        self.speed = Speed.PERIOD
        self.timed = True  # whether the game's own time limit runs
        self._say, self._worker = say, worker  # a function, since the language can change
        self._events: list[Event] = []
        self._set_up()

    @abstractmethod
    def _set_up(self) -> None:
        """Start the first game."""

    @abstractmethod
    def handle_key(self, stroke: Keystroke) -> bool: ...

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
    def keypad(self) -> list[list[PadButton]]: ...

    @abstractmethod
    def collect(self) -> list[Event]:
        """KeyHandler what the game has done, and pass it on to the machine."""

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

    def _do(self, move: Callable[[], object]) -> None:
        move()
        self.collect()

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
