"""Hints in steps, the review, and a cost that does not grow with the game."""

import random

import pytest

from bagels_retro import MODES
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue, Turn, score, wrong_turns
from bagels_retro.solver import candidates
from bagels_retro.solver.playout import play_out
from bagels_retro.solver.strategies import STRATEGIES, best
from bagels_retro.study import coach
from bagels_retro.study.coach import advise, computer_move
from bagels_retro.text import language

SAY, WORDS = language(), MODES["schoolyard"].words
NO_ZERO = Rules(3, "123456789")


def played(secret, guesses):
    return [Turn(guess, score(secret, guess)) for guess in guesses.split()]


def test_a_hint_comes_in_steps():
    advice = advise(Rules(), played("407", "456 123"))
    look, fact, guess = advice.steps(SAY, WORDS)
    assert look.startswith("Look at guess 2 (123: Bagels).")
    assert fact.startswith("The 1 is not in the secret.")
    assert guess.startswith(f"Try {advice.hint}.")


def test_what_is_marked_is_not_taught():
    advice = advise(Rules(), played("407", "123"))
    marked = [("out", "1"), ("out", "2"), ("out", "3")]
    assert advice.steps(SAY, WORDS, marked[:2])[1].startswith("The 3 is not")
    assert advice.steps(SAY, WORDS, marked)[0] == SAY("coach.all-marked")


def test_with_no_fact_to_teach():
    assert advise(Rules(), []).steps(SAY, WORDS) == [SAY("coach.no-clue"), "Try 012."]
    assert advise(Rules(), played("407", "456")).steps(SAY, WORDS)[0] == SAY("coach.no-fact")
    clashing = [Turn("123", Clue(0, 0)), Turn("132", Clue(1, 0))]
    (step,) = advise(Rules(), clashing).steps(SAY, WORDS)
    assert step.startswith("Guess 1 (123: Bagels) and guess 2 (132: Fermi) contradict")


def test_the_coach_stands_by_its_probe():
    history = played("861", "123 456 789 267")
    advice = advise(Rules(), history)
    assert advice.hint == "234" and "cannot be the secret" in advice.steps(SAY, WORDS)[-1]
    after = advise(Rules(), history + played("861", "234"))
    assert after.sentences(SAY)[1].startswith("234 was a good test")
    assert after.review(SAY, WORDS)[-1].startswith("Guess 5 (234) was a good test")


@pytest.mark.parametrize("name", ["schoolyard", "armored-penguin", "moo", "mastermind"])
def test_it_never_criticises_its_own_play(name):
    rules, chance, probes = MODES[name].rules, random.Random(1), 0
    secrets = list(rules.secrets())
    players = (
        lambda history: advise(rules, history).hint,
        lambda history: best(rules, history),
        lambda history: computer_move(rules, history, seed=3),
    )
    for game in range(24):
        secret, *opening = chance.sample(secrets, 1 + game % 4)
        history = played(secret, " ".join(opening))
        while not history or history[-1].guess != secret:
            history += played(secret, players[game % 3](history))
            assert "not have been" not in advise(rules, history).sentences(SAY)[1]
        own = range(len(opening), len(history))
        missing = {n for n in own if wrong_turns(history[n].guess, history[:n])}
        assert missing <= advise(rules, history).probes
        probes += len(missing)
    assert probes


def test_a_review_covers_the_whole_game():
    history = played("407", "123 " * 9 + "561 407")
    lines = advise(Rules(), history, "407").review(SAY, WORDS)
    assert len(lines) == 9 and lines[0] == "Guess 2 (123) only repeated guess 1 (123)."
    assert lines[-1] == (
        "Guess 10 (561) was already ruled out. If it were the secret, guess 1 (123) would have got "
        "“Pico”, not “Bagels”."
    )
    faultless = advise(Rules(), played("407", "123 407"))
    assert faultless.review(SAY, WORDS) == [SAY("review.all-fitted")]


@pytest.mark.parametrize("guess", ["012", "?23", "12?", "?2?"])
def test_guesses_that_no_secret_could_be(guess):
    history = played("123", guess)
    fitting = [secret for secret in NO_ZERO.secrets() if not wrong_turns(secret, history)]
    assert candidates.candidates(NO_ZERO, history) == fitting
    advice = advise(NO_ZERO, history)
    assert advice.sentences(SAY)[1] == SAY("coach.no-secret", guess=guess)
    assert "could not win" in advice.review(SAY, WORDS)[0]
    for strategy in STRATEGIES.values():
        game = play_out(lambda r, h, play=strategy: play(r, [*history, *h]), NO_ZERO, "123")
        assert len(game) <= 5


@pytest.mark.parametrize("guesses", [["5678"] * 300, list(Rules(4).secrets())[:-3000:-10]])
def test_a_late_guess_is_no_more_work_than_an_early_one(guesses, monkeypatch):
    calls = []
    for module, name in ((candidates, "narrow"), (coach, "score")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, f=real: calls.append(1) or f(*given))
    history, work = played("1234", " ".join(guesses)), []
    for count in range(1, len(history) + 1):
        calls.clear()
        advise(Rules(4), history[:count]).sentences(SAY)
        work.append(len(calls))
    telling = len(candidates.trail(Rules(4), history).telling)
    assert telling < 10 and 0 < max(work[200:]) <= 1 + telling  # one sifting, and who ruled it out


def test_a_trail_is_not_misled_by_the_one_before():
    history = played("407", "123 456 789")
    for turns in (history, history[:2], history[::-1], []):
        counts = [candidates.remaining(Rules(), turns[:n]) for n in range(len(turns) + 1)]
        assert list(candidates.trail(Rules(), turns).counts) == counts


def test_once_every_digit_is_known_a_hint_is_about_places():
    advice = advise(Rules(), played("340", "123 456 235 304"))
    assert advice.lesson().place
