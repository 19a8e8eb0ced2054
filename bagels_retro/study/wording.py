"""Turns, claims and lists of them, as parts of a sentence."""

from collections.abc import Iterable, Mapping, Sequence

from bagels_retro.engine.scoring import Turn
from bagels_retro.play.words import Words
from bagels_retro.study.proof import Claim, Kind
from bagels_retro.text import Language

QUOTED = 3  # turns; more are named by their numbers alone


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(say: Language, items: Iterable[str], joint: str = "and") -> str:
    """`1, 2 and 3`"""
    *first, last = items
    return say(f"list.{joint}", first=", ".join(first), last=last) if first else last


def cited(say: Language, turns: Mapping[int, Turn], words: Words | None) -> str:
    """`guess 1 (123: Pico) and guess 3 (456: Bagels)`"""

    def cite(number: int, turn: Turn) -> str:
        if len(turns) > QUOTED:
            return say("cite.number", number=number)
        quote = f"{turn.guess}: {words.say(turn.clue).strip()}" if words else turn.guess
        return say("cite.quoted", number=number, quote=quote)

    return listed(say, (cite(number, turn) for number, turn in turns.items()))


def claimed(say: Language, claims: Sequence[Claim]) -> str:
    """`1 and 2 are not in the secret and 3 is not in the first or second place`"""
    clauses = []
    for kind in (Kind.OUT, Kind.IN):
        if digits := [claim.digit for claim in claims if claim.kind is kind]:
            named = listed(say, (say("claim.digit", digit=digit) for digit in digits))
            clauses.append(say(f"claim.{kind}", digits=named, count=len(digits)))
    places: dict[tuple[Kind, str], list[str]] = {}
    for kind, digit, place in claims:
        if place:
            places.setdefault((kind, digit), []).append(say(f"ordinal.{place}"))
    for (kind, digit), ordinals in places.items():
        joint = "and" if kind is Kind.AT else "or"
        clauses.append(say(f"claim.{kind}", digit=digit, place=listed(say, ordinals, joint)))
    return listed(say, clauses)
