"""What a BASIC edition is made of: the program's wording, and the system that it ran on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bagels_retro.engine.rules import FaultKind
from bagels_retro.play.line_editor import CONTROLS, Editing, LineEditor
from bagels_retro.play.words import Repeated


class Asking(StrEnum):
    RULES = "rules"
    GUESS = "guess"
    AGAIN = "again"
    RUN = "run"  # the program has ended, and the system waits for a command


class Question(NamedTuple):
    """An input statement: its line number, and the prompt that it prints itself."""

    line: int | None  # None where there are no lines, or the number is unknown
    prompt: str


class Then(Enum):
    GO_ON = auto()
    ASK_AGAIN = auto()
    STOP = auto()


class Entry(NamedTuple):
    """What a system makes of a typed line. In `says`, {line} and {prompt} are the question's."""

    value: str
    says: str = ""
    then: Then = Then.GO_ON
    quirk: str = ""


@dataclass(frozen=True)
class System:
    """What lay between the keyboard and the program."""

    keys: Editing
    read: Callable[[str, str, Asking], Entry]  # from the typed line and the previous entry
    last_word: str
    header: Callable[[datetime], str] = lambda _: ""
    after_return: str = "\n"
    width: int | None = None  # the column at which the system starts a new line
    command: str = "RUN"  # starts the program
    prompt: str = ""  # asks for the command again, after a line that was not it
    editor: Callable[[Editing], LineEditor] = LineEditor

    @property
    def own_controls(self) -> str:
        """The control keys that have a job here or are stored, so that no front end hides them."""
        keys = self.keys
        return CONTROLS if keys.keeps_all_controls else keys.jobs + keys.kept_controls


@dataclass(frozen=True)
class Program:
    """The wording for modes/twenty_guesses.py. A newline stands for a return and a line feed."""

    title: str
    questions: Mapping[Asking, Question]
    rules: str
    opening: str
    before_guess: str  # {number}
    refusals: Mapping[FaultKind, str]
    words: Repeated
    clue: str  # {words}
    win: str
    loss: str  # {secret}, as a number
    score: str  # {wins}
    farewell: str
    counts_as: Callable[[str, str], bool]  # whether an answer counts as the given word
    guesses: int = 20
    time_limit: float | None = None  # seconds for each guess


def by_first_letter(answer: str, word: str) -> bool:
    return answer[:1] == word[0]


class Item(NamedTuple):
    """The first item of a typed line, as BASIC's INPUT cuts it."""

    value: str
    rest: str
    quoted: bool


def first_item(typed: str, quotes: str, separators: str, blanks: str = " ") -> Item:
    """Skip leading blanks, then read to the closing quote if there is one, else to a separator."""
    text = typed.lstrip(blanks)
    if text and text[0] in quotes:
        value, _, rest = text[1:].partition(text[0])
        return Item(value, rest.lstrip(blanks), quoted=True)
    value = text
    for separator in separators:
        value = value.partition(separator)[0]
    return Item(value, text[len(value) :], quoted=False)
