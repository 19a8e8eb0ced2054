"""The arrays agree with the engine, and the candidates with every clue."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue, Turn, is_possible, score, wrong_turns
from bagels_retro.errors import BagelsError
from bagels_retro.solver.books import BOOKS
from bagels_retro.solver.candidates import candidates, remaining
from bagels_retro.solver.codes import codes_of, mark
from bagels_retro.solver.strategies import STRATEGIES

MASTERMIND = BOOKS["mastermind"]
LARGE = [Rules(5), Rules(6), Rules(6, "123456789")]
quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)


@st.composite
def positions(draw, games):
    """Rules, a secret, and the true clues for any guesses at all."""
    rules = draw(st.sampled_from(games))
    codes = codes_of(rules)
    code = st.integers(0, len(codes.digits) - 1).map(codes.spell)
    secret, guesses = draw(code), draw(st.lists(code, max_size=4))
    return rules, secret, [Turn(guess, score(secret, guess)) for guess in guesses]


@pytest.mark.parametrize("rules", [*BOOKS.values(), *LARGE])
def test_codes_are_the_secrets_in_order(rules):
    assert candidates(rules, []) == list(rules.secrets())


@pytest.mark.parametrize("rules", [*BOOKS.values(), *LARGE])
def test_the_table_is_the_engines_score(rules):
    codes = codes_of(rules)
    some = codes.ranks[:: len(codes.digits) // 100 + 1]
    words = [codes.spell(rank) for rank in some]
    expected = [[mark(score(secret, guess), rules.length) for guess in words] for secret in words]
    assert codes.table(some, some).tolist() == expected


@quick
@given(positions(list(BOOKS.values())))
def test_candidates_are_the_secrets_that_fit_every_clue(position):
    rules, _, history = position
    fitting = [secret for secret in rules.secrets() if not wrong_turns(secret, history)]
    assert candidates(rules, history) == fitting
    assert remaining(rules, history) == len(fitting)


@quick
@given(positions([*BOOKS.values(), *LARGE]), st.sampled_from(list(STRATEGIES.values())))
def test_every_strategy_wins_from_any_position(position, strategy):
    rules, secret, history = position
    for _ in range(10):
        guess = strategy(rules, history)
        assert rules.allows(guess)
        history.append(Turn(guess, score(secret, guess)))
    assert guess == secret


@pytest.mark.parametrize("name", ["mastermind", "armored-penguin"])
def test_a_ready_table_is_what_counting_bits_gives(name):
    codes = codes_of(BOOKS[name])
    everything = codes.ranks, codes.ranks
    assert codes.ready
    assert (codes.table(*everything) == codes._replace(ready=None).table(*everything)).all()


def test_a_symbol_is_matched_once():
    assert "5612" in candidates(MASTERMIND, [Turn("5566", Clue(1, 1))])
    assert "5612" not in candidates(MASTERMIND, [Turn("5566", Clue(1, 3))])


def test_no_candidate_holds_a_digit_that_missed():
    assert set("".join(candidates(Rules(4), [Turn("7301", Clue(0, 0))]))) == set("245689")


def test_a_leading_zero_is_kept():
    assert candidates(Rules(), [Turn("047", Clue(3, 0))]) == ["047"]


@pytest.mark.parametrize("clue", [Clue(2, 1), Clue(0, 4), Clue(1, -1)])
def test_an_impossible_clue_leaves_nothing(clue):
    assert not is_possible(Rules(), clue)
    assert candidates(Rules(), [Turn("123", clue)]) == []


@pytest.mark.parametrize("strategy", STRATEGIES.values())
def test_a_contradiction_is_noticed_at_once(strategy):
    history = [Turn("012", Clue(0, 0)), Turn("012", Clue(1, 0))]
    assert remaining(Rules(), history) == 0
    with pytest.raises(BagelsError, match="No secret"):
        strategy(Rules(), history)


def test_a_very_long_game():
    assert remaining(Rules(), [Turn("012", Clue(0, 0))] * 2000) == 7 * 6 * 5


@pytest.mark.parametrize("guess", ["12", "1a3"])
def test_a_malformed_guess_is_refused(guess):
    with pytest.raises(BagelsError, match="not 3 digits"):
        remaining(Rules(), [Turn(guess, Clue(0, 0))])
