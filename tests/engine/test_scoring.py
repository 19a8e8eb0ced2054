import pytest
from hypothesis import given
from hypothesis import strategies as st

from bagels_retro import BagelsError, Clue, score
from bagels_retro.engine.rules import Fault, FaultKind, Rules
from bagels_retro.engine.scoring import Turn, is_possible, wrong_turns

pairs = st.integers(1, 6).flatmap(
    lambda n: st.tuples(*[st.text("0123456", min_size=n, max_size=n)] * 2)
)


def by_crossing_off(secret, guess):
    misses = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    spare, pico = [s for s, _ in misses], 0
    for _, digit in misses:
        if digit in spare:
            spare.remove(digit)
            pico += 1
    return Clue(len(secret) - len(misses), pico)


@pytest.mark.parametrize(
    ("secret", "guess", "clue"),
    [
        ("123", "321", (1, 2)),
        ("047", "470", (0, 3)),
        ("123", "456", (0, 0)),
        ("5612", "5566", (1, 1)),
    ],
)
def test_examples(secret, guess, clue):
    assert score(secret, guess) == clue


@given(pairs)
def test_it_agrees_with_crossing_off_either_way_round(pair):
    assert score(*pair) == by_crossing_off(*pair) == score(*reversed(pair))


@given(pairs, st.permutations("0123456"))
def test_relabelling_changes_nothing(pair, labels):
    table = str.maketrans("0123456", "".join(labels))
    assert score(*pair) == score(*(text.translate(table) for text in pair))


def test_lengths_must_agree():
    with pytest.raises(BagelsError, match="2 places"):
        score("123", "12")


@pytest.mark.parametrize("rules", [Rules(2), Rules(3), Rules(5, "123456789"), Rules(6)])
def test_the_possible_clues_are_those_that_some_secret_gives(rules):
    guess = next(rules.secrets())
    every = [Clue(f, p) for f in range(-1, 8) for p in range(-1, 8)]
    given_by_some = {score(secret, guess) for secret in rules.secrets()}
    assert {clue for clue in every if is_possible(rules, clue)} == given_by_some


def test_wrong_turns_are_found():
    assert wrong_turns("123", [Turn("456", Clue(0, 0)), Turn("321", Clue(0, 3))]) == [1]


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (Rules(), 720),
        (Rules().with_zero(False), 504),
        (Rules(leading_zero=False), 648),
        (Rules(4, "123456", True), 1296),
    ],
)
def test_secrets_are_the_guesses_with_no_fault(rules, count):
    everything = (str(number).zfill(rules.length) for number in range(10**rules.length))
    assert list(rules.secrets()) == list(filter(rules.allows, everything))
    assert len(list(rules.secrets())) == count


@pytest.mark.parametrize(
    ("length", "reason"), [(0, "at least one"), (-1, "not -1"), (11, "only 10")]
)
def test_rules_that_no_secret_fits_are_refused(length, reason):
    with pytest.raises(BagelsError, match=reason):
        Rules(length)


def test_faults_come_left_to_right_but_a_bad_symbol_outranks_a_repeat():
    repeat, symbol = Fault(FaultKind.REPEAT, "1"), Fault(FaultKind.SYMBOL, "a")
    assert Rules().faults("1a1") == [repeat, symbol]
    assert Rules().first_fault("1a1") == symbol
