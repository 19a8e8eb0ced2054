"""Every total comes from playing all the secrets, scored by the engine."""

from collections import Counter

import pytest

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue, Turn
from bagels_retro.errors import BagelsError
from bagels_retro.solver.books import BOOKS, average, book_for
from bagels_retro.solver.playout import play_out, solve
from bagels_retro.solver.strategies import best, entropy, knuth, relabelled


def total_and_worst(strategy, rules):
    games = solve(strategy, rules)
    assert list(games) == list(rules.secrets())
    assert all(guesses.index(secret) == len(guesses) - 1 for secret, guesses in games.items())
    assert all(map(rules.allows, {guess for guesses in games.values() for guess in guesses}))
    return sum(map(len, games.values())), max(map(len, games.values()))


@pytest.mark.parametrize(
    ("name", "by_best", "by_knuth", "by_entropy"),
    [
        ("2-digits", (451, 6), (451, 6), (451, 6)),
        ("2-digits-no-zero", (332, 6), (332, 6), (332, 6)),
        ("3-digits", (3575, 7), (3713, 6), (3616, 7)),
        ("3-digits-no-zero", (2337, 6), (2415, 6), (2364, 6)),
        ("armored-penguin", (3151, 6), (3305, 7), (3185, 7)),
        ("mastermind", (5625, 6), (5801, 5), (5722, 6)),
        ("4-digits-no-zero", (14914, 7), (15311, 7), (15003, 7)),
        ("moo", (26274, 7), (27139, 7), (26424, 8)),
    ],
)
def test_totals(name, by_best, by_knuth, by_entropy):
    assert total_and_worst(best, BOOKS[name]) == by_best
    assert total_and_worst(knuth, BOOKS[name]) == by_knuth
    assert total_and_worst(entropy, BOOKS[name]) == by_entropy


def test_knuths_published_tree():
    games = solve(knuth, BOOKS["mastermind"]).values()
    assert {guesses[0] for guesses in games} == {"1122"}
    assert Counter(map(len, games)) == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}


@pytest.mark.parametrize("name", ["3-digits", "armored-penguin", "mastermind"])
def test_relabelling_varies_play_and_costs_nothing(name):
    rules = BOOKS[name]
    players = [relabelled(best, rules, Seeded(seed)) for seed in (1, 1, 2, 3)]
    openings = [player(rules, []) for player in players]
    assert openings[0] == openings[1]
    assert len(set(openings)) > 1
    assert total_and_worst(players[0], rules) == total_and_worst(best, rules)


@pytest.mark.parametrize(
    ("name", "opening"), [("3-digits", "856"), ("armored-penguin", "975"), ("mastermind", "4626")]
)
def test_the_book_follows_a_symmetric_opening(name, opening):
    def player(rules, history):
        return best(rules, history) if history else opening

    assert total_and_worst(player, BOOKS[name]) == total_and_worst(best, BOOKS[name])


def test_a_repeated_guess_stays_in_the_book():
    turn = Turn("456", Clue(0, 1))
    assert best(Rules(), [turn, turn]) == best(Rules(), [turn])


def test_best_is_entropy_without_a_book():
    assert average(Rules(5)) is None
    assert play_out(best, Rules(5), "90417") == play_out(entropy, Rules(5), "90417")


def test_one_game_is_the_same_as_in_the_whole_tree():
    steps = []
    games = solve(best, Rules(), steps.append)
    assert sum(steps) == len(games)
    assert [turn.guess for turn in play_out(best, Rules(), "047")] == games["047"]


def test_a_secret_must_keep_the_rules():
    with pytest.raises(BagelsError, match="112"):
        play_out(best, Rules(), "112")


@pytest.mark.parametrize("rules", BOOKS.values(), ids=BOOKS)
def test_a_books_stated_total_is_what_playing_it_gives(rules):
    assert book_for(rules).total == total_and_worst(best, rules)[0]
