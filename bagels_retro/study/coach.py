"""What the solver can tell a player, and the opponent that it makes."""

from typing import NamedTuple

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import History, wrong_turns
from bagels_retro.solver.candidates import remaining
from bagels_retro.solver.playout import play_out
from bagels_retro.solver.strategies import Strategy, best, relabelled
from bagels_retro.text import Language


class Advice(NamedTuple):
    history: History
    narrowing: tuple[int, ...]  # secrets left at the start, and after each guess
    hint: str | None  # None where no secret fits
    best_narrowing: tuple[int, ...]  # the same for best play, once the secret is out

    @property
    def ruled_out_by(self) -> int | None:
        """The index of the first clue which had already shown that the last guess must miss."""
        *earlier, last = self.history
        return next(iter(wrong_turns(last.guess, earlier)), None)

    def sentences(self, say: Language) -> list[str]:
        left = say("coach.remain", count=self.narrowing[-1], total=self.narrowing[0])
        if not self.history:
            return [left]
        guess, culprit = self.history[-1].guess, self.ruled_out_by
        if culprit is None:
            return [left, say("coach.possible", guess=guess)]
        earlier = self.history[culprit].guess
        return [left, say("coach.ruled-out", guess=guess, number=culprit + 1, earlier=earlier)]


def narrowing(rules: Rules, history: History) -> tuple[int, ...]:
    return tuple(remaining(rules, history[:turns]) for turns in range(len(history) + 1))


def advise(rules: Rules, history: History, secret: str | None = None) -> Advice:
    """Pass the secret only after the game: it is used for the comparison with best play alone."""
    ideal = narrowing(rules, play_out(best, rules, secret)) if secret else ()
    return Advice(history, narrowing(rules, history), move(best, rules, history), ideal)


def computer_move(rules: Rules, history: History, seed: int) -> str | None:
    """Best play, with the digits relabelled by the round's seed so that rounds differ."""
    return move(relabelled(best, rules, Seeded(seed)), rules, history)


def move(strategy: Strategy, rules: Rules, history: History) -> str | None:
    return strategy(rules, history) if remaining(rules, history) else None
