"""Why some turns prove a claim, in the ways that a person would argue it.

study/proof.py knows that they do. This finds an argument to match, if there is a short one.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from bagels_retro.solver.codes import NO_DIGIT
from bagels_retro.study.proof import Claim, Kind, Premises


class Reason(NamedTuple):
    """An argument: its text is `reason.NAME`."""

    name: str
    turn: int | None = None  # the turn that it is about, if it is not about them all
    digits: int = 0  # how many it counts
    given: tuple[Claim, ...] = ()  # what it takes from the other turns, or from the rules


def reason_for(claim: Claim, premises: Premises) -> Reason | None:
    """The argument that takes the least for granted. The premises must have no turn to spare."""
    if not premises.turns:
        return Reason("rules")
    argue = FROM_ONE_TURN[claim.kind]
    reasons = [
        *by_counting(claim, premises),
        *by_swapping(claim, premises),
        *by_elimination(claim, premises),
        *(
            reason._replace(turn=number)
            for number, (guess, clue) in premises.turns.items()
            for reason in argue(claim, guess, clue.fermi, clue.pico, premises.without(number))
        ),
    ]
    return min(reasons, key=lambda reason: len(reason.given), default=None)


def proved(known: Premises, kind: Kind, digits: str) -> tuple[Claim, ...]:
    """Which of these digits are known to be in, or known to be out."""
    return tuple(Claim(kind, digit) for digit in sorted(set(digits)) if known.proves(kind, digit))


def proved_in_place(known: Premises, kind: Kind, guess: str) -> tuple[Claim, ...]:
    """Which digits of a guess are known to be where it has them, or known not to be."""
    claims = (Claim(kind, digit, place) for place, digit in enumerate(guess, 1))
    return tuple(claim for claim in claims if known.proves(*claim))


def plainest(known: Premises, claim: Claim) -> Claim:
    """Of a digit that is nowhere, say that."""
    return Claim(Kind.OUT, claim.digit) if known.proves(Kind.OUT, claim.digit) else claim


def why_out(claim: Claim, guess: str, fermi: int, pico: int, known: Premises) -> Iterator[Reason]:
    right, present = fermi + pico, proved(known, Kind.IN, known.rules.symbols)
    inside = tuple(each for each in present if each.digit in guess)
    outside = tuple(each for each in present if each.digit not in guess)
    if claim.digit not in guess:
        if right + len(outside) == known.rules.length:
            yield Reason("no-room-left" if outside else "no-room", digits=right, given=outside)
        return
    if right == len(inside):
        yield Reason("all-found" if right else "none-right", digits=right, given=inside)
    if guess.count(claim.digit) == 1:
        place = guess.index(claim.digit) + 1
        if not pico and known.proves(Kind.NOT_AT, claim.digit, place):
            yield Reason("nowhere-else", given=(Claim(Kind.NOT_AT, claim.digit, place),))


def why_in(claim: Claim, guess: str, fermi: int, pico: int, known: Premises) -> Iterator[Reason]:
    right, absent = fermi + pico, proved(known, Kind.OUT, guess)
    others = [digit for digit in guess if digit != claim.digit]
    if right == len(guess):
        yield Reason("all-right")
    elif sum(not known.proves(Kind.OUT, digit) for digit in others) < right:
        yield Reason("needed", digits=right, given=absent)
    elif claim.digit not in guess and not known.rules.repeats:
        unguessed = "".join(digit for digit in known.rules.symbols if digit not in guess)
        absent = proved(known, Kind.OUT, unguessed)
        if right + len(unguessed) - len(absent) == len(guess):
            yield Reason("rest-needed", digits=len(guess) - right, given=absent)


def why_at(claim: Claim, guess: str, fermi: int, pico: int, known: Premises) -> Iterator[Reason]:
    assert claim.place
    if guess[claim.place - 1] != claim.digit:
        return
    misplaced = proved_in_place(known, Kind.NOT_AT, guess)
    if fermi == len(guess):
        yield Reason("all-placed")
    elif fermi + len(misplaced) == len(guess):
        given = tuple(dict.fromkeys(plainest(known, each) for each in misplaced))
        yield Reason("place-needed", digits=fermi, given=given)
    if not pico and guess.count(claim.digit) == 1 and known.proves(Kind.IN, claim.digit):
        yield Reason("none-astray", given=(Claim(Kind.IN, claim.digit),))


def why_not_at(
    claim: Claim, guess: str, fermi: int, pico: int, known: Premises
) -> Iterator[Reason]:
    assert claim.place
    if guess[claim.place - 1] == claim.digit:
        placed = proved_in_place(known, Kind.AT, guess)
        if fermi == len(placed):
            yield Reason("places-found" if fermi else "none-placed", digits=fermi, given=placed)
    elif fermi == len(guess):
        yield Reason("place-taken")
    elif claim.digit in guess and not pico and not known.rules.repeats:
        yield Reason("there-or-nowhere")


FROM_ONE_TURN = {Kind.OUT: why_out, Kind.IN: why_in, Kind.AT: why_at, Kind.NOT_AT: why_not_at}


def by_counting(claim: Claim, premises: Premises) -> Iterator[Reason]:
    """Where guesses share no digit, their clues can be added up."""
    rules, turns = premises.rules, premises.turns.values()
    guessed = [set(turn.guess) & set(rules.symbols) for turn in turns]
    untried = set(rules.symbols).difference(*guessed)
    overlap = any(one & other for one, other in combinations(guessed, 2))
    if len(turns) < 2 or overlap or claim.digit not in untried:
        return
    missing = rules.length - sum(sum(turn.clue) for turn in turns)
    if claim.kind is Kind.OUT and not missing:
        yield Reason("all-counted", digits=rules.length)
    elif claim.kind is Kind.IN and missing == len(untried) and not rules.repeats:
        yield Reason("untried", digits=missing)


def by_swapping(claim: Claim, premises: Premises) -> Iterator[Reason]:
    """If each digit swapped in gains a right one, all that came are in and all that went, out."""
    if len(premises.turns) != 2 or claim.place:
        return
    (_, worse), (number, better) = sorted(premises.turns.items(), key=lambda t: sum(t[1].clue))
    if any(len(set(guess) - {NO_DIGIT}) < len(guess) for guess in (worse.guess, better.guess)):
        return
    came, went = set(better.guess) - set(worse.guess), set(worse.guess) - set(better.guess)
    swapped = came if claim.kind is Kind.IN else went
    if claim.digit in swapped and len(came) == sum(better.clue) - sum(worse.clue):
        yield Reason(f"swapped-{claim.kind}", number, len(came))


def by_elimination(claim: Claim, premises: Premises) -> Iterator[Reason]:
    """When every other place, or every other digit, is ruled out by fewer of the turns."""
    rules, (kind, digit, place) = premises.rules, claim
    elsewhere = [other for other in range(1, rules.length + 1) if other != place]
    fewer = [premises.without(number) for number in premises.turns]

    def simpler(claim: Claim) -> bool:
        return any(known.proves(*claim) for known in fewer)

    if kind is Kind.AT and premises.proves(Kind.IN, digit):
        barred = tuple(Claim(Kind.NOT_AT, digit, other) for other in elsewhere)
        if all(map(simpler, barred)):
            yield Reason("last-place", given=(Claim(Kind.IN, digit), *barred))
    if kind is Kind.IN and not rules.repeats:
        absent = tuple(filter(simpler, proved(premises, Kind.OUT, rules.symbols)))
        if len(rules.symbols) - len(absent) == rules.length:
            yield Reason("last-digits", digits=rules.length, given=absent)
