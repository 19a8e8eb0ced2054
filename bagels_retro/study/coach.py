"""What the solver can tell a player, and the opponent that it makes."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import History, Turn, score
from bagels_retro.play.words import Words
from bagels_retro.solver.candidates import candidate_ranks, remaining, trail
from bagels_retro.solver.codes import codes_of
from bagels_retro.solver.greedy import bits_left, weigh_marks
from bagels_retro.solver.playout import play_out
from bagels_retro.solver.strategies import Strategy, best, relabelled
from bagels_retro.study.deduce import Fact, clash, contradiction, facts
from bagels_retro.study.proof import Kind, Numbers
from bagels_retro.study.wording import cited, sentence
from bagels_retro.text import Language

Noted = Collection[tuple[str, str]]  # what a player has noted, such as ("out", "7")


class Advice(NamedTuple):
    history: History
    narrowing: tuple[int, ...]  # secrets left at the start, and after each guess
    hint: str | None  # None where no secret fits
    best_narrowing: tuple[int, ...]  # the same for best play, once the secret is out
    rules: Rules | None = None
    telling: tuple[int, ...] | None = None  # indexes of the turns that ruled something out
    probes: Collection[int] = ()  # indexes of the guesses that had to miss, and were good play
    facts: tuple[Fact, ...] = ()
    clash: Numbers = ()

    @property
    def ruled_out_by(self) -> int | None:
        """The index of the first clue which had already shown that the last guess must miss."""
        return self._culprit(self.history[-1].guess, len(self.history) - 1)

    def sentences(self, say: Language) -> list[str]:
        """How many secrets remain, and a word on the last guess."""
        left = say("coach.remain", count=self.narrowing[-1], total=self.narrowing[0])
        if not self.history:
            return [left]
        guess, culprit = self.history[-1].guess, self.ruled_out_by
        if len(self.history) - 1 in self.probes:
            return [left, say("coach.probe", guess=guess)]
        if self._breaks_rules(guess):
            return [left, say("coach.no-secret", guess=guess)]
        if culprit is None:
            return [left, say("coach.possible", guess=guess)]
        earlier = self.history[culprit].guess
        return [left, say("coach.ruled-out", guess=guess, number=culprit + 1, earlier=earlier)]

    def lesson(self, known: Noted = ()) -> Fact | None:
        """The fact that is easiest to see, of those that the player has not marked."""
        placed = {fact.digit for fact in self.facts if fact.kind is Kind.AT}
        present = {fact.digit for fact in self.facts if fact.kind in (Kind.IN, Kind.AT)}
        # Once every digit is known, only their places are worth a hint.
        all_known = self.rules is not None and len(present) == self.rules.length
        fresh = [
            fact
            for fact in self.facts
            if fact.because and (fact.kind, fact.digit) not in known
            if fact.kind is not Kind.NOT_AT or fact.digit not in placed
            if fact.kind is not Kind.OUT or not all_known
        ]
        return min(fresh, key=self._difficulty, default=None)

    def steps(self, say: Language, words: Words, known: Noted = ()) -> list[str]:
        """A hint, a little at a time: the turns to look at, the fact, and only then a guess."""
        if self.hint is None:
            return [contradiction(say, words, self.history, self.clash)]
        must_miss = self._culprit(self.hint, len(self.history)) is not None
        guess = say("coach.hint-probe" if must_miss else "coach.hint", guess=self.hint)
        if fact := self.lesson(known):
            turns = cited(say, {number: self.history[number - 1] for number in fact.because}, words)
            look = say("coach.look-place" if fact.place else "coach.look", turns=turns)
            return [look, fact.say(say, words), guess]
        if not self.history:
            return [say("coach.no-clue"), guess]
        return [say("coach.all-marked" if self.facts else "coach.no-fact"), guess]

    def review(self, say: Language, words: Words) -> list[str]:
        """A line for each guess that could not have been the secret, or one to say none was."""
        lines = [self.verdict(say, words, index) for index in range(len(self.history))]
        if any(lines) or not self.history:
            return [line for line in lines if line]
        return [say("review.all-fitted")]

    def verdict(self, say: Language, words: Words, index: int) -> str | None:
        """Why the guess of this turn could not have been the secret, if it could not."""
        line = self._objection(say, words, index)
        return line and sentence(line)

    def _objection(self, say: Language, words: Words, index: int) -> str | None:
        guess = self.history[index].guess
        turn = say("cite.quoted", number=index + 1, quote=guess)
        if index in self.probes:
            return say("review.probe", turn=turn)
        if self._breaks_rules(guess):
            return say("review.no-secret", turn=turn)
        if (culprit := self._culprit(guess, index)) is None:
            return None
        earlier, clue = self.history[culprit]
        return say(
            "review.repeated" if earlier == guess else "review.ruled-out",
            turn=turn,
            earlier=say("cite.quoted", number=culprit + 1, quote=earlier),
            got=words.say(clue).strip(),
            would=words.say(score(guess, earlier)).strip(),
        )

    def _culprit(self, guess: str, before: int) -> int | None:
        """The first clue to rule a secret out is a telling one, so no other need be tried."""
        for index in range(before) if self.telling is None else self.telling:
            earlier, clue = self.history[index]
            if index < before and score(guess, earlier) != clue:
                return index
        return None

    def _breaks_rules(self, guess: str) -> bool:
        return self.rules is not None and not self.rules.allows(guess)

    def _difficulty(self, fact: Fact) -> tuple[bool, int, bool]:
        """Best are a short argument, few turns, recent ones, and a digit before its place."""
        age = sum(index >= max(fact.because) for index in self.telling or ())
        about_place = fact.place is not None
        return fact.reason is None, len(fact.because) + age + int(about_place), about_place


def narrowing(rules: Rules, history: History) -> tuple[int, ...]:
    return trail(rules, history).counts


def advise(rules: Rules, history: History, secret: str | None = None) -> Advice:
    """Pass the secret only after the game: it is used for the comparison with best play alone."""
    turns, counts, telling, _ = trail(rules, history)
    told = tuple(turns[index] for index in telling)
    hint, clashing = suggestion(rules, told), clash(rules, turns)
    forced = () if clashing else tuple(facts(rules, turns))
    probes = {
        index for n, index in enumerate(telling) if is_good_probe(rules, told[:n], told[n].guess)
    }
    ideal = narrowing(rules, play_out(best, rules, secret)) if secret else ()
    return Advice(turns, counts, hint, ideal, rules, telling, probes, forced, clashing)


@lru_cache(maxsize=64)
def suggestion(rules: Rules, turns: tuple[Turn, ...]) -> str | None:
    return move(best, rules, turns)


@lru_cache(maxsize=256)
def is_good_probe(rules: Rules, earlier: tuple[Turn, ...], guess: str) -> bool:
    """Whether a guess had to miss, and yet tells as much as the coach's own would have."""
    codes, secrets = codes_of(rules), candidate_ranks(rules, earlier)
    marks = codes.marks(secrets, guess)
    if codes.win in marks or (own := suggestion(rules, earlier)) is None:
        return False
    theirs, ours = weigh_marks(bits_left, np.c_[marks, codes.marks(secrets, own)], codes.win)
    return bool(theirs <= ours)


def computer_move(rules: Rules, history: History, seed: int) -> str | None:
    """Best play, with the digits relabelled by the round's seed so that rounds differ."""
    return move(relabelled(best, rules, Seeded(seed)), rules, history)


def move(strategy: Strategy, rules: Rules, history: History) -> str | None:
    return strategy(rules, history) if remaining(rules, history) else None
