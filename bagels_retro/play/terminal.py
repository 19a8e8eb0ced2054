"""The terminal way of play: a mode's dialogue, run under its system."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, singledispatch
from typing import NamedTuple

from bagels_retro.engine.generators import Dealer
from bagels_retro.engine.rules import Fault, Rules
from bagels_retro.engine.scoring import Clue, Turn
from bagels_retro.errors import BagelsError
from bagels_retro.play.basic import Asking, Entry, Program, Question, System, Then
from bagels_retro.play.carriage import sent
from bagels_retro.play.events import Game, GameBegan, GameOver, Outcome, Reply
from bagels_retro.play.happenings import Happening
from bagels_retro.play.words import Words

# The program yields whenever it waits for input, and is sent the entry.
Dialogue = Generator[Asking, str, None]


class Finished(NamedTuple):
    secret: str
    history: list[Turn]


class Answers(NamedTuple):
    """What to type, to a question that wants a yes or a no."""

    yes: str
    no: str


@dataclass(frozen=True)
class Script:
    """An edition's program: its dialogue, and what a front end must know in order to take part."""

    dialogue: Callable[["TerminalGame"], Dialogue]
    questions: Mapping[Asking, Question]
    words: Words
    answers: Answers | None = None  # None if it asks for nothing but guesses
    time_limit: float | None = None  # seconds for each guess


@singledispatch
def as_script(program: Program | Script) -> Script:
    """A Program is wording alone. The module in modes/ that has its dialogue registers here."""
    assert isinstance(program, Script)
    return program


@lru_cache(maxsize=256)
def without_layout(printed: str) -> str:
    """The words alone: no blank lines and no indent. Trailing spaces are part of the words."""
    return "\n".join(line.lstrip(" ") for line in printed.split("\n") if line.strip())


class TerminalGame(Game):
    def __init__(
        self,
        rules: Rules,
        quirks: frozenset[str],
        dealer: Dealer,
        program: Program | Script,
        system: System,
        now: Callable[[], datetime],
        cold: bool = False,
    ) -> None:
        super().__init__(rules, quirks)
        self.program, self.script, self.system = program, as_script(program), system
        self.asking = Asking.RUN
        self.finished: Finished | None = None  # the last game, for the next may follow at once
        self._dealer, self._now, self._cold = dealer, now, cold
        self._editor = system.editor(system.keys)
        self._column = 0
        self._run()

    @property
    def typed(self) -> str:
        return self._editor.typed

    @property
    def time_limit(self) -> float | None:
        return self.script.time_limit if self.asking is Asking.GUESS else None

    def press(self, key: str) -> None:
        keys, closing = self.system.keys, self._editor.close_rubout(key)
        if key in keys.ends:
            feed = "\n" if self.asking is Asking.RUN else self.system.after_return
            self.print(closing + feed, echo=True)
            self._send()
        elif key in keys.stop:
            self.print(closing, echo=True)
            self._interrupt(key)
        else:
            echo = self._editor.press(key)
            self.print(closing + echo.text, echo=True)
            if echo.quirk:
                self.notice(echo.quirk)
            if echo.sends:
                self._send()

    def enter(self, line: str) -> None:
        was_running = self.asking is not Asking.RUN
        for key in line + "\r":
            self.press(key)
            if was_running and self.asking is Asking.RUN:
                return  # the rest was meant for a program that is no longer there

    def time_out(self) -> None:
        """Nothing came in time. The program does not check, and judges the previous entry."""
        if self.time_limit:
            self._editor.take_line()
            self._report(Happening.TIMED_OUT)
            self._said = ""
            self.asking = self._dialogue.send(self._previous)

    def ready(self) -> None:
        yes, no = self.script.answers or ("", "")
        answers = {Asking.RUN: self.system.command, Asking.RULES: no, Asking.AGAIN: yes}
        self._editor.take_line()
        self._editor.silenced = False
        if self._editor.mid_line:
            self.enter("")
        for _ in range(len(answers) + 1):
            if self.asking is Asking.GUESS:
                return
            self.enter(answers[self.asking])
        raise BagelsError("This edition's own answers do not lead it to ask for a guess.")

    # The system's side.

    def _run(self) -> None:
        self._previous = self._said = ""
        self.print(self.system.header(self._now()))
        self._dialogue = self.script.dialogue(self)
        self.asking = next(self._dialogue)

    def _send(self) -> None:
        typed = self._editor.take_line()
        if self.asking is Asking.RUN:
            self._obey(typed)
            return
        entry = self.system.read(typed, self._previous, self.asking)
        self._previous = entry.value
        self._remark(entry)
        if entry.then is Then.GO_ON:
            self._resume(entry.value)
        elif entry.then is Then.STOP:
            self._stop(typed)
        elif self.asking is Asking.GUESS:
            complaint, _, prompt = self._said.rpartition("\n")
            self._emit(Reply(without_layout(complaint) or prompt, guess=typed))

    def _obey(self, command: str) -> None:
        self.print("\n" if self._column else "")
        if command.strip().upper() == self.system.command.upper():
            self._run()
        else:
            self._insist(self.system.prompt)

    def _remark(self, entry: Entry) -> None:
        """What the system says to an entry. An error or a new prompt, its last line, is heard."""
        line, prompt = self.script.questions[self.asking]
        self._said = entry.says and entry.says.format(line=line, prompt=prompt)
        if entry.then is Then.GO_ON:
            self.print(self._said)
        else:
            last_line = self._said.rfind("\n", 0, -1) + 1
            self.print(self._said[:last_line])
            self._insist(self._said[last_line:])
        self.notice(entry.quirk)

    def _insist(self, text: str) -> None:
        """Print, even if the printing had been switched off."""
        self._editor.silenced = False
        self.print(text)

    def _resume(self, value: str) -> None:
        try:
            self.asking = self._dialogue.send(value)
        except StopIteration:
            self._end()

    def _interrupt(self, key: str) -> None:
        typed = self._editor.take_line()
        if self.asking is not Asking.RUN:
            line = self.script.questions[self.asking].line
            self._said = self.system.keys.stop[key].format(line=line)
            echo, newline, message = self._said.partition("\n")
            self.print(echo + newline)
            self._insist(message)
            self._report(Happening.STOPPED_BY_CONTROL_Z, key == "\x1a")
            self._stop(typed)

    def _stop(self, typed: str) -> None:
        if self.asking is Asking.GUESS:
            self._emit(Reply(without_layout(self._said) or None, guess=typed))
            self.finish(Outcome.STOPPED)
        self._end()

    def _end(self) -> None:
        self._insist(self.system.last_word)
        self.asking = Asking.RUN

    # What a dialogue calls.

    def print(self, text: str, echo: bool = False) -> None:
        """A newline stands for a return and a line feed."""
        if self._editor.silenced:
            self._column = 0 if "\r" in text or "\n" in text else self._column
        elif text:
            event, self._column = sent(text, echo, self._column, self.system.width)
            self._events.append(event)

    def ask(self, asking: Asking) -> Generator[Asking, str, str]:
        self._insist(self.script.questions[asking].prompt)
        return (yield asking)

    def deal(self, opening: str) -> None:
        self.secret, self.history = self._dealer.deal(self.rules), []
        self.print(opening)
        self._emit(GameBegan())
        self._report(Happening.FIRST_DEAL_AFTER_POWER, self._cold)
        self._cold = False

    def reply(
        self,
        said: str,
        guess: str,
        clue: Clue | None = None,
        fault: Fault | None = None,
        charged: bool = False,
    ) -> None:
        """Answer a guess. With a clue, it counts as a turn."""
        if clue:
            self.history.append(Turn(guess, clue))
        self.print(said)
        self._emit(Reply(without_layout(self._said + said), clue, guess, fault, charged))

    def finish(self, outcome: Outcome) -> None:
        self.finished = Finished(self.secret, self.history)
        self._emit(GameOver(outcome, len(self.history)))
