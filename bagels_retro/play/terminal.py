"""The terminal way of play: the dialogue that the three BASIC editions share."""

from collections.abc import Callable, Generator
from datetime import datetime

from bagels_retro.engine.generators import Dealer
from bagels_retro.engine.rules import FaultKind, Rules
from bagels_retro.engine.scoring import Turn, score
from bagels_retro.play.basic import Asking, Program, System, Then
from bagels_retro.play.events import Game, GameBegan, GameOver, Outcome, Reply, Text
from bagels_retro.play.line_editor import LineEditor

# The program yields whenever it waits for input, and is sent the entry.
Dialogue = Generator[Asking, str, None]


def without_layout(printed: str) -> str:
    """The words alone: no blank lines and no indent. Trailing spaces are part of the words."""
    return "\n".join(line.lstrip(" ") for line in printed.split("\n") if line.strip())


class TerminalGame(Game):
    def __init__(
        self,
        rules: Rules,
        quirks: frozenset[str],
        dealer: Dealer,
        program: Program,
        system: System,
        now: Callable[[], datetime],
        cold: bool = False,
    ) -> None:
        super().__init__(rules, quirks)
        self.program, self.system = program, system
        self.asking = Asking.RUN
        self._dealer, self._now, self._cold = dealer, now, cold
        self._editor = LineEditor(system.keys)
        self._column = 0
        self._run()

    @property
    def typed(self) -> str:
        return self._editor.typed

    @property
    def time_limit(self) -> float | None:
        return self.program.time_limit if self.asking is Asking.GUESS else None

    def press(self, key: str) -> None:
        self._print(self._editor.close_rubout(key), echo=True)
        if key in "\r\n":
            self._finish_line()
        elif key in self.system.keys.stop:
            self._interrupt(key)
        else:
            echo = self._editor.press(key)
            self._print(echo.text, echo=True)
            self._notice(echo.quirk)

    def enter(self, line: str) -> None:
        was_running = self.asking is not Asking.RUN
        for key in line + "\r":
            self.press(key)
            if was_running and self.asking is Asking.RUN:
                return  # the rest was meant for a program that is no longer there

    def time_out(self) -> None:
        """Nothing came in time. The program does not check, and judges the previous entry."""
        if self.time_limit:
            self._editor.take()
            self._notice("time-out")
            self._said = ""
            self.asking = self._dialogue.send(self._previous)

    def ready(self) -> None:
        answers = {Asking.RUN: "RUN", Asking.RULES: "NO", Asking.AGAIN: "YES"}
        self._editor.take()
        while self.asking in answers:
            self.enter(answers[self.asking])

    # The system's side.

    def _run(self) -> None:
        self._previous = self._said = ""
        self._print(self.system.header(self._now()))
        self._dialogue = self._main()
        self.asking = next(self._dialogue)

    def _finish_line(self) -> None:
        typed = self._editor.take()
        if self.asking is Asking.RUN:
            self._print("\n", echo=True)
            if typed.strip().upper() == "RUN":
                self._run()
            return
        self._print(self.system.after_return, echo=True)
        entry = self.system.read(typed, self._previous, self.asking)
        self._previous = entry.value
        self._said = entry.says.format(**self.program.questions[self.asking]._asdict())
        self._print(self._said)
        self._notice(entry.quirk)
        if entry.then is Then.GO_ON:
            self._resume(entry.value)
        elif entry.then is Then.STOP:
            self._stop(typed)
        elif self.asking is Asking.GUESS:
            complaint = self._said.rpartition("\n")[0]
            self._emit(Reply(without_layout(complaint), guess=typed))

    def _resume(self, value: str) -> None:
        try:
            self.asking = self._dialogue.send(value)
        except StopIteration:
            self._end()

    def _interrupt(self, key: str) -> None:
        typed = self._editor.take()
        if self.asking is not Asking.RUN:
            line = self.program.questions[self.asking].line
            self._said = self.system.keys.stop[key].format(line=line)
            self._print(self._said)
            self._notice("end-of-file", key == "\x1a")
            self._stop(typed)

    def _stop(self, typed: str) -> None:
        if self.asking is Asking.GUESS:
            self._emit(Reply(without_layout(self._said) or None, guess=typed))
            self._emit(GameOver(Outcome.STOPPED, len(self.history)))
        self._end()

    def _end(self) -> None:
        self._print(self.system.last_word)
        self.asking = Asking.RUN

    def _print(self, text: str, echo: bool = False) -> None:
        sent = ""
        for char in text:
            if char.isprintable() and self._column == self.system.width:
                sent, self._column = sent + "\r\n", 0
            sent += "\r\n" if char == "\n" else char
            self._column = 0 if char in "\r\n" else self._column + char.isprintable()
        if sent:
            self._emit(Text(sent, echo))

    # The program's side.

    def _main(self) -> Dialogue:
        program, wins = self.program, 0
        self._print(program.title)
        if not (yield from self._answers(Asking.RULES, "NO")):
            self._print(program.rules)
        while True:
            wins += yield from self._one_game()
            if not (yield from self._answers(Asking.AGAIN, "YES")):
                break
        self._print(program.score.format(wins=wins) if wins else "")
        self._print(program.farewell)

    def _ask(self, asking: Asking) -> Generator[Asking, str, str]:
        self._print(self.program.questions[asking].prompt)
        return (yield asking)

    def _answers(self, asking: Asking, word: str) -> Generator[Asking, str, bool]:
        answer = yield from self._ask(asking)
        counts = self.program.counts_as(answer, word)
        self._notice("whole-word", answer == word[0] and not counts)
        return counts

    def _one_game(self) -> Generator[Asking, str, bool]:
        program = self.program
        self.secret, self.history = self._dealer.deal(self.rules), []
        self._print(program.opening)
        self._emit(GameBegan())
        self._notice("cold-start", self._cold)
        self._cold = False
        while len(self.history) < program.guesses:
            self._print(program.before_guess.format(number=len(self.history) + 1))
            guess = yield from self._ask(Asking.GUESS)
            self._judge(guess)
            if guess == self.secret:
                self._emit(GameOver(Outcome.WON, len(self.history)))
                return True
        self._print(program.loss.format(secret=int(self.secret)))
        self._notice("secret-kept")
        self._notice("lost-zero", self.secret[0] == "0")
        self._emit(GameOver(Outcome.LOST, len(self.history)))
        return False

    def _judge(self, guess: str) -> None:
        program, clue = self.program, None
        if fault := self.rules.first_fault(guess):
            said = program.refusals[fault.kind]
        else:
            clue = score(self.secret, guess)
            self.history.append(Turn(guess, clue))
            words = program.words.say(clue)
            said = program.win if guess == self.secret else program.clue.format(words=words)
        self._print(said)
        self._emit(Reply(without_layout(self._said + said), clue, guess, fault))
        self._notice("forgot", fault and fault.kind is FaultKind.REPEAT)
        self._notice("bagles", clue == (0, 0))
