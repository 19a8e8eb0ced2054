"""What the clues force, which turns prove it, and why."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import History, Turn
from bagels_retro.errors import BagelsError
from bagels_retro.play.words import Words
from bagels_retro.solver.candidates import candidates, trail
from bagels_retro.solver.codes import NO_DIGIT
from bagels_retro.study.proof import Claim, Kind, Numbers, Premises, exceptions
from bagels_retro.study.reasons import Reason, reason_for
from bagels_retro.study.wording import cited, claimed, listed, sentence
from bagels_retro.text import Language, language

Numbered = tuple[tuple[int, Turn], ...]
NAMED = 12  # secrets; more are only counted


@dataclass(frozen=True)
class Fact:
    """A digit is out, is in, is at a place, or (being in) is not at a place."""

    kind: Kind
    digit: str
    place: int | None  # counted from 1
    because: Numbers  # enough to prove it, with none to spare; empty if the rules are enough
    premises: Premises | None = field(default=None, compare=False, repr=False)
    reason: Reason | None = field(default=None, compare=False, repr=False)

    def say(self, say: Language, words: Words | None = None, also: Iterable["Fact"] = ()) -> str:
        """The fact and the reason for it. With `words`, the clues are quoted too."""
        claim = Claim(self.kind, self.digit, self.place)
        claims = [claim, *(Claim(fact.kind, fact.digit, fact.place) for fact in also)]
        parts = [say("claim.stated", claims=claimed(say, claims))]
        if self.premises and self.reason:
            parts += argued(say, words, claim, self.premises, self.reason)
        elif self.premises:
            parts.append(checked(say, words, claim, self.premises))
        return " ".join(map(sentence, parts))


def told_together(say: Language, words: Words, new: Iterable[Fact]) -> list[str]:
    """Facts that rest on the same list of secrets share one line."""
    groups: dict[object, list[Fact]] = {}
    for fact in new:
        listed_out = fact.premises and fact.premises.secrets.bit_count() <= NAMED
        groups.setdefault(fact.because if listed_out and not fact.reason else fact, []).append(fact)
    return [first.say(say, words, rest) for first, *rest in groups.values()]


def argued(
    say: Language, words: Words | None, claim: Claim, premises: Premises, reason: Reason
) -> list[str]:
    """What is taken as given and where it comes from, and then the argument itself."""
    turns, symbols = premises.turns, premises.rules.symbols
    main = {reason.turn: turns[reason.turn]} if reason.turn else turns
    others = {number: turn for number, turn in turns.items() if number != reason.turn}
    parts = [
        say("reason.no-digit" if each.digit == NO_DIGIT else "reason.never", digit=each.digit)
        for each in reason.given
        if each.digit not in symbols
    ]
    if given := [each for each in reason.given if each.digit in symbols]:
        source = cited(say, others, words) if others else say("cite.rules")
        parts.append(say("reason.given", turns=source, claims=claimed(say, given)))
    argument = say(
        f"reason.{reason.name}",
        turns=cited(say, main, words) if main else "",
        others=cited(say, others, words) if others else "",
        digit=claim.digit,
        count=reason.digits,
    )
    return [*parts, argument]


def checked(say: Language, words: Words | None, claim: Claim, premises: Premises) -> str:
    """Where there is no short argument: the secrets that fit, or else something to try."""
    turns, count = cited(say, premises.turns, words), premises.secrets.bit_count()
    if count > NAMED:
        return say(f"reason.try-{claim.kind}", turns=turns, digit=claim.digit)
    secrets = listed(say, candidates(premises.rules, list(premises.turns.values())))
    return say("reason.only", turns=turns, secrets=secrets, count=count)


def facts(rules: Rules, history: History) -> list[Fact]:
    """Every fact that is true of all the secrets that remain, by kind, digit and place."""
    if numbers := clash(rules, history):
        raise BagelsError(contradiction(language(), None, history, numbers))
    return list(facts_from(rules, telling_turns(rules, history)))


def clash(rules: Rules, history: History) -> Numbers:
    """Turns that no secret fits, with none to spare; empty if some secret fits them all."""
    if trail(rules, history).counts[-1]:
        return ()
    premises = Premises(rules, dict(telling_turns(rules, history)))
    return premises.enough_against([premises.everything])[0]


def contradiction(say: Language, words: Words | None, history: History, numbers: Numbers) -> str:
    turns = cited(say, {number: history[number - 1] for number in numbers}, words)
    return sentence(say("deduce.clash", turns=turns, count=len(numbers)))


def telling_turns(rules: Rules, history: History) -> Numbered:
    """The turns that ruled something out. They prove all that the whole game does."""
    return tuple((index + 1, history[index]) for index in trail(rules, history).telling)


@lru_cache(maxsize=4)
def facts_from(rules: Rules, turns: Numbered) -> tuple[Fact, ...]:
    premises = Premises(rules, dict(turns))
    claims = [
        claim
        for kind in Kind
        for claim in exceptions(rules)
        if claim.kind is kind and premises.proves(*claim)
        if kind is not Kind.NOT_AT or premises.proves(Kind.IN, claim.digit)
    ]
    proofs = premises.enough_against(exceptions(rules)[claim] for claim in claims)
    return tuple(
        Fact(*claim, because, needed := premises.only(because), reason_for(claim, needed))
        for claim, because in zip(claims, proofs, strict=True)
    )
