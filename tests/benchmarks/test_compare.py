"""`compare` on many different guesses, beside the bare scoring of the same guesses."""

import pytest

from bagels_retro.engine.scoring import score
from tests.shell import bagels

GUESSES = [f"{number:03}" for number in range(10_000)]


def test_scoring_alone(benchmark):
    benchmark.group = "compare"
    assert benchmark(lambda: [score("123", guess[-3:]) for guess in GUESSES])[123] == (3, 0)


@pytest.mark.parametrize("count", [1000, 10_000])
@pytest.mark.parametrize("flags", [(), ("--game",)], ids=["first-guesses", "game"])
def test_compare(benchmark, flags, count):
    benchmark.group = "compare"
    guesses = [guess.replace("123", "1233") for guess in GUESSES[:count]]  # so that nobody wins
    done = benchmark.pedantic(bagels, ["compare", *flags, *guesses], rounds=1)
    assert done.out.count(', guess "') == count
