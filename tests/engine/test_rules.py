"""What counts as a secret."""

from itertools import product

import pytest

from bagels_retro.engine.rules import Rules


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("leading_zero", [False, True])
def test_the_rules_allow_their_secrets_and_find_a_fault_in_all_else(repeats, leading_zero):
    rules = Rules(3, "0123", repeats, leading_zero)
    secrets = set(rules.secrets())
    for guess in ("".join(row) for n in range(5) for row in product("01234a", repeat=n)):
        assert rules.allows(guess) == (guess in secrets) == (rules.faults(guess) == [])
