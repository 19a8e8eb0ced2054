"""Play a strategy against one secret, or against them all."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue, Turn, score
from bagels_retro.errors import BagelsError
from bagels_retro.solver.strategies import Strategy


def play_out(strategy: Strategy, rules: Rules, secret: str) -> list[Turn]:
    """One whole game, the winning turn included."""
    if not rules.allows(secret):
        raise BagelsError(f"These rules do not allow the secret {secret!r}.")
    _, turns = next(games(strategy, rules, [secret]))
    return list(turns)


def solve(
    strategy: Strategy, rules: Rules, progress: Callable[[int], None] | None = None
) -> dict[str, list[str]]:
    """The guesses for every secret, lowest first. `progress` is told how many more are done."""
    guesses: dict[str, list[str]] = {secret: [] for secret in rules.secrets()}
    for secret, turns in games(strategy, rules, list(guesses)):
        guesses[secret] = [turn.guess for turn in turns]
        if progress:
            progress(1)
    return guesses


def games(
    strategy: Strategy, rules: Rules, secrets: list[str], history: tuple[Turn, ...] = ()
) -> Iterator[tuple[str, tuple[Turn, ...]]]:
    """Each secret with its game. Secrets that give the same clues share the work of guessing."""
    guess = strategy(rules, history)
    groups: dict[Clue, list[str]] = defaultdict(list)
    for secret in secrets:
        groups[score(secret, guess)].append(secret)
    for clue, group in groups.items():
        turns = (*history, Turn(guess, clue))
        if group == [guess]:
            yield guess, turns
        else:
            yield from games(strategy, rules, group, turns)
