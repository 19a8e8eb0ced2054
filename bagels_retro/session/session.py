"""What every session does: it logs moves, keeps score, and remembers marks and quirks."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, ClassVar

from bagels_retro.engine.scoring import History
from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.events import Event, Game, GameBegan, GameOver, QuirkSeen, Reply, Text
from bagels_retro.session.coach import Coach, Position, Runner, at_once
from bagels_retro.session.log import Log, Move, Scribe, setup_of
from bagels_retro.session.pace import Speed
from bagels_retro.session.result import Result
from bagels_retro.session.stores import Progress, Stores
from bagels_retro.text import Language

# For each move, what each of its arguments may be: a type, or one of some values.
Moves = Mapping[str, tuple[type | Container[Any], ...]]


@dataclass(frozen=True)
class SwitchedOn:
    """The machine has been switched off and on again."""


Shown = Event | SwitchedOn


class Mark(IntEnum):
    NONE = 0
    CROSSED = 1
    CIRCLED = 2


def _fits(value: object, kind: type | Container[Any]) -> bool:
    if isinstance(kind, type):
        return type(value) is kind
    return isinstance(value, int | str) and value in kind  # 1.0 is in (1,), yet is no index


class Session(ABC):
    """A move is the session's method `_NAME` if it has one, or else the game's method `NAME`."""

    MOVES: ClassVar[Moves] = {
        "enter": (str,),
        "ready": (),
        "mark": (tuple("0123456789"),),
        "peek": (),
        "spent": (range(10**9),),
    }
    game: Game

    def __init__(self, mode: Mode, options: Options, dealt: Iterable[Move] = ()) -> None:
        self.mode = mode
        self.log = Log(mode.name, setup_of(options))
        self.speed = Speed.PERIOD
        self.live = False  # until then, time-outs and the computer's turns come from a log
        self.result: Result | None = None  # of the last game, until the next is under way
        self.marks: dict[str, Mark] = {}  # the player's own notes on each digit
        self.greeting = ""  # the key of a word on how it began, until the next move
        self.paused = False  # while the player is kept from the machine, no time is counted
        self.last_reply = ""
        self.stores = Stores()
        self.coach = Coach(self._position, at_once)
        self._run: Runner = at_once
        self._scribe = Scribe(self.log, dealt)
        self._events: list[Shown] = []
        self._in_game = self._tried = self._peeked = self._saved = False
        self._seconds = 0.0  # spent on the present game
        self._begin(options)
        self._absorb()

    @abstractmethod
    def instruction(self, say: Language) -> str:
        """What to do next."""

    @abstractmethod
    def transcript(self, say: Language) -> str:
        """What is on the paper or the screen, as plain text."""

    @property
    @abstractmethod
    def ended(self) -> bool:
        """Whether the game must start again before it can take another guess."""

    @property
    def busy(self) -> bool:
        """Whether the machine is printing, stalled or thinking."""
        return False

    @property
    @abstractmethod
    def typed(self) -> str:
        """The line in hand, which has not been entered yet."""

    @property
    def typed_openly(self) -> str:
        """As much of it as anyone in the room may hear."""
        return self.typed

    @property
    def guessing(self) -> bool:
        """Whether it is a person who hunts for the secret."""
        return True

    @property
    def at_stake(self) -> bool:
        """Whether starting again would throw something away."""
        return self._in_game and self._tried

    @property
    def found(self) -> list[str]:
        """The keys of this mode's quirks that are in the album."""
        keys = (quirk.key for quirk in self.mode.quirks)
        return [key for key in keys if self.stores.album.has(self.mode.name, key)]

    def keystrokes(self, line: str) -> list[Move]:
        """The moves by which a person would make this entry."""
        return [("press", key) for key in line + "\r"]

    def as_typed(self, guess: str) -> str:
        """What was typed for a guess in the history, which holds it as the program read it."""
        return guess

    def hint(self) -> None:
        kinds = {Mark.CROSSED: "out", Mark.CIRCLED: "in"}
        self.coach.hint([(kinds[mark], digit) for digit, mark in self.marks.items() if mark])

    def peek(self) -> None:
        """The player sees the secret. In mid-game, that keeps the game out of the averages."""
        if not self.result:
            self.play("peek")

    def remarks(self, say: Language) -> list[str]:
        """Words of ours about the last move."""
        return []

    def go_live(self, stores: Stores | None = None, run: Runner = at_once) -> None:
        self.live, self.stores, self._run = True, stores or self.stores, run
        self.coach = Coach(self._position, run)
        if self.result:
            best = self.stores.best(self.mode.name, self.result.rules)
            self.result = self.result._replace(best_before=best)
        if self.at_stake and (earlier := self.stores.unfinished.get(self.mode.name)):
            self._seconds = earlier.seconds
        self._saved = self.at_stake
        self._note_progress()
        self._carry_on()

    def allows(self, move: Move) -> bool:
        name, *arguments = move
        kinds = self.MOVES.get(name)
        if kinds is None or len(kinds) != len(arguments):
            return False
        return all(map(_fits, arguments, kinds))

    def play(self, name: str, *arguments: object) -> list[Event]:
        """Make a move, and return what it caused. `take_events` gives that as it comes on show."""
        self.log.entries.append((name, *arguments))
        (getattr(self, f"_{name}", None) or getattr(self.game, name))(*arguments)
        self.greeting = ""
        events = self._absorb()
        if self.live and self._seconds >= 1 and any(isinstance(e, Reply) for e in events):
            self.log.entries.append(("spent", int(self._seconds)))
        self._save()
        self._carry_on()
        return events

    def submit(self, guess: str) -> list[Event]:
        """Make a whole guess, starting again first if need be."""
        self.play("ready")
        return self.play("enter", guess)

    def advance(self, seconds: float) -> None:
        if not self.paused:
            self._seconds += seconds

    def skip(self) -> None:  # noqa: B027
        """Finish printing or stalling at once."""

    def catch_up(self) -> None:
        """After a replay: all that was printed is on show, and nothing else is news."""
        self.skip()
        self._events = [event for event in self._events if isinstance(event, Text | SwitchedOn)]

    def take_events(self) -> list[Shown]:
        events, self._events = self._events, []
        return events

    def _begin(self, options: Options) -> None:
        self.options, scribe = options, self._scribe
        scribe.stand_in_for(self.mode.dealer(options), options.now)
        self.game = self.mode.new_game(replace(options, dealer=scribe, now=scribe.now))

    def _mark(self, digit: str) -> None:
        if digit in self.marks:
            self.marks[digit] = Mark((self.marks[digit] + 1) % len(Mark))

    def _peek(self) -> None:
        self._peeked = True

    def _spent(self, seconds: int) -> None:
        self._seconds = seconds

    def _carry_on(self) -> None:  # noqa: B027
        """Do whatever is next, if that is not the player's to do."""

    def _show(self, events: list[Event]) -> None:
        self._events += events

    def _absorb(self) -> list[Event]:
        events = self.game.take_events()
        for event in events:
            match event:
                case Text():
                    pass
                case GameBegan():
                    self._began()
                case Reply(text, clue, charged=charged):
                    self._tried, self.last_reply = self._tried or bool(clue) or charged, text or ""
                case GameOver():
                    self._finish(event)
                case QuirkSeen(key):
                    self.stores.find_quirk(self.mode.name, key)
        kinds = set(map(type, events))
        if self.result and self._in_game and GameOver not in kinds:
            self.result = None
            self.coach.moved_on()
        if kinds & {GameBegan, Reply, GameOver}:
            self.coach.moved_on()
        self._show(events)
        return events

    def _began(self) -> None:
        if self._in_game and self._tried:
            self.stores.abandon(self.mode.name)
        self._in_game, self._tried, self._peeked, self._seconds = True, False, False, 0
        self.last_reply = ""
        self.marks = dict.fromkeys(self.game.rules.symbols, Mark.NONE)

    def _finish(self, over: GameOver) -> None:
        name, rules, options = self.mode.name, self.game.rules, self.options
        secret, history = self._finished_game()
        foretold = options.seed is not None or secret in options.secrets
        known = foretold or self.mode.foreseeable(options) or options.two_people or self._peeked
        result = Result(rules, secret, tuple(history), over, known, self.stores.best(name, rules))
        self._in_game, self.result = False, result
        self.stores.finish(name, result, self._seconds)

    def _finished_game(self) -> tuple[str, History]:
        return self.game.secret, self.game.history

    def _save(self) -> None:
        """A game that an earlier session left stays until this one has something to lose."""
        stores, name = self.stores, self.mode.name
        if self.at_stake:
            stores.saved.save(name, self.log.heading, self.log.entries)
        elif self._saved:
            stores.saved.discard(name)
        self._saved = self.at_stake
        self._note_progress()

    def _note_progress(self) -> None:
        if self._in_game and self._tried:
            progress = Progress(self.game.rules, len(self.game.history), self._seconds)
            self.stores.unfinished[self.mode.name] = progress

    def _position(self) -> Position:
        if result := self.result:
            return Position(result.rules, result.history, result.secret)
        return Position(self.game.rules, tuple(self.game.history))
