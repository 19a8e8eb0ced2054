"""Facts and their proofs agree with brute force, and their sentences say what a person would."""

from dataclasses import replace

import pytest

from bagels_retro import MODES
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue, Turn, score
from bagels_retro.errors import BagelsError
from bagels_retro.study import deduce
from bagels_retro.study.deduce import clash, facts
from bagels_retro.text import built_in_codes, language
from tests.study import brute_force
from tests.study.brute_force import RULES, Referee

WORDS = MODES["schoolyard"].words
NO_ZERO = Rules(3, "123456789")


def played(secret, guesses):
    return [Turn(guess, score(secret, guess)) for guess in guesses.split()]


def fact(rules, history, *claim):
    found = {(f.kind, f.digit, *filter(None, [f.place])): f for f in facts(rules, history)}
    return found[claim]


@pytest.mark.parametrize("name", [name for name in RULES if RULES[name].length < 6])
def test_a_sample_agrees_with_brute_force(name):
    referee = Referee(RULES[name])
    assert sum(referee.check(referee.game(seed)) for seed in range(40)) > 40


@pytest.mark.parametrize(
    "spoil",
    [
        lambda found: found[1:],
        lambda found: [*found, replace(found[0], kind="in")],
        lambda found: [replace(each, because=each.because[1:]) for each in found],
        lambda found: [replace(each, because=(1, 2)) for each in found],
    ],
    ids=["missing", "false", "not enough", "not minimal"],
)
def test_brute_force_notices(spoil, monkeypatch):
    monkeypatch.setattr(brute_force, "facts", lambda *position: spoil(facts(*position)))
    with pytest.raises(AssertionError):
        Referee(Rules()).check(played("407", "123 147"))


@pytest.mark.parametrize(
    ("rules", "secret", "guesses", "claim", "text"),
    [
        (
            *(Rules(), "407", "123", ("out", "2")),
            "The 2 is not in the secret. Guess 1 (123: Bagels) has no right digit at all.",
        ),
        (
            *(Rules(), "470", "123 127", ("in", "7")),
            "The 7 is in the secret. Guess 2 (127: Pico) swaps one digit of guess 1 (123: Bagels) "
            "for the 7, and has one more right digit. So the 7 is right.",
        ),
        (
            *(Rules(), "407", "123 127", ("at", "7", 3)),
            "The 7 is in the third place. From guess 1 (123: Bagels) we know that the 1 and the 2 "
            "are not in the secret. Guess 2 (127: Fermi) has one digit in the right place, and "
            "that can only be the 7.",
        ),
        (
            *(Rules(), "861", "123 456 789", ("out", "0")),
            "The 0 is not in the secret. Guess 1 (123: Pico), guess 2 (456: Pico) and guess 3 "
            "(789: Pico) share no digit, and between them they have all 3 digits of the secret. "
            "That leaves no room for the 0.",
        ),
        (
            *(Rules(leading_zero=False), "407", "740", ("not-at", "0", 1)),
            "The 0 is not in the first place. The rules do not allow it there.",
        ),
        (
            *(NO_ZERO, "123", "012", ("in", "1")),
            "The 1 is in the secret. No secret here has a 0. Guess 1 (012: Pico, Pico) has 2 right "
            "digits, and without the 1 there would not be enough.",
        ),
        (
            *(NO_ZERO, "123", "?23", ("at", "2", 2)),
            "The 2 is in the second place. The “?” stands for something that is no digit, so it "
            "is never right. Guess 1 (?23: Fermi, Fermi) has 2 digits in the right place, and "
            "without that 2 there would not be enough.",
        ),
    ],
)
def test_sentences(rules, secret, guesses, claim, text):
    assert fact(rules, played(secret, guesses), *claim).say(language(), WORDS) == text


def test_every_argument_is_used_and_reads_in_every_language():
    examples = {}
    for name in ("3-digits", "3-digits-no-zero", "no-leading-zero", "repeats"):
        referee = Referee(RULES[name])
        for history in map(referee.game, range(120)):
            for each in [] if clash(referee.rules, history) else facts(referee.rules, history):
                examples[each.reason.name if each.reason else f"try-{each.kind}"] = each
    keys = {key.removeprefix("reason.") for key in language().strings if key[:7] == "reason."}
    parts = {"given", "never", "no-digit", "only"}
    assert set(examples) == {key.removesuffix("-one") for key in keys} - parts
    for code in built_in_codes():
        for each in examples.values():
            text = each.say(language(code))
            assert text[0].isupper() and all(str(number) in text for number in each.because)


def test_a_repeated_colour_may_be_in_two_places():
    found = facts(RULES["repeats"], played("1123", "1145 1166 4566"))
    assert [(f.digit, f.place) for f in found if f.kind == "at"] == [("1", 1), ("1", 2)]


def test_a_clash_names_only_the_turns_that_clash():
    history = [*played("407", "568 123 568 409"), Turn("321", Clue(0, 1))]
    assert clash(Rules(), history) == (2, 5)
    with pytest.raises(BagelsError, match=r"Guess 2 \(123\) and guess 5 \(321\) contradict"):
        facts(Rules(), history)


def test_a_long_game_is_proved_from_its_few_telling_turns():
    history = played("407", "123 " * 2000 + "127")
    assert len(deduce.telling_turns(Rules(), history)) == 2
    assert fact(Rules(), history, "in", "7").because == (1, 2001)
