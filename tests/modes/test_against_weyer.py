"""Weyer's real JavaScript, under Node, against `weyer-js`. BAGELS_WEYER_PAGE names his page."""

import json
import os
import subprocess
from itertools import product
from pathlib import Path
from random import Random

import pytest

from bagels_retro import MODES
from bagels_retro.engine.rules import Rules

PAGE = os.environ.get("BAGELS_WEYER_PAGE")
MODE = MODES["weyer-js"]
ODD = "0123456789" * 3 + " \t,.-+aZ'\"\\{}%£²٣９😀\u200b\0"

pytestmark = pytest.mark.skipif(not PAGE, reason="BAGELS_WEYER_PAGE is not set")


def original(*cases):
    harness = Path(__file__).with_name("weyer_harness.js")
    done = subprocess.run(
        ["node", harness, PAGE], input=json.dumps(cases).encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout)


def test_every_three_digit_secret_against_every_three_digit_guess():
    rules = Rules()
    secrets, guesses = list(rules.secrets()), [f"{number:03}" for number in range(1000)]
    [expected] = original((True, secrets, guesses))
    assert len(expected) == 720
    for secret, results in zip(secrets, expected, strict=True):
        assert [MODE.page.judge(rules, secret, guess).text for guess in guesses] == results


@pytest.mark.parametrize(("length", "zero"), list(product(range(2, 7), (True, False))))
def test_odd_input(length, zero):
    luck = Random(length)
    secrets = ["".join(luck.sample(Rules().with_zero(zero).symbols, length)) for _ in range(8)]
    sizes = [*range(9), *[length] * 20, length - 1]
    guesses = secrets + ["".join(luck.choices(ODD, k=luck.choice(sizes))) for _ in range(500)]
    ours = [
        [MODE.reply(secret, guess, allow_zero=zero).text for guess in guesses] for secret in secrets
    ]
    assert [ours] == original((zero, secrets, guesses))
