import pytest

from bagels_retro import MODES, Clue
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Turn
from bagels_retro.study.coach import advise
from bagels_retro.study.compare import ask, differences, holders, telling_guesses, visible
from bagels_retro.text import language

say = language()


def told(guess, *names):
    return "\n".join(differences([ask(MODES[name], "123", guess) for name in names], say))


@pytest.mark.parametrize(
    ("guess", "names", "sentence"),
    [
        ("321", ("lhs-1971", "weyer-js"), "Picos first: 1971. Fermis first: JavaScript."),
        ("456", ("lhs-1971", "bagles-1973"), "“BAGELS” (1971); “BAGLES” (1973)"),
        ("124", ("lhs-1971", "weyer-js"), "In capitals, as on a terminal: 1971."),
        ("456,7", ("lhs-1971", "bagels-1978"), "1978: read as 456; scored, and it counts"),
        (
            "1234567",
            ("bagles-1973", "weyer-newton"),
            "1973: the program stopped.\nNewton: no answer",
        ),
        ("1234567", ("bagles-1973", "weyer-js"), "room for six characters"),
        ("112", ("lhs-1971", "weyer-js"), "Both: refused for a repeated digit"),
        ("1a3", ("bagles-1973", "weyer-js"), "“WHAT?” (1973); “a not valid;” (JavaScript)"),
        ("012", ("schoolyard", "armored-penguin"), "Classroom: refused for its leading zero"),
    ],
)
def test_what_differed(guess, names, sentence):
    assert sentence in told(guess, *names)


def test_no_difference_is_invented():
    assert told("124", "lhs-1971", "bagles-1973") == "Both: scored, and it counts as a guess."


def test_who_can_hold_a_secret():
    assert [mode.name for mode in holders("1122")] == ["mastermind"]
    assert "armored-penguin" not in [mode.name for mode in holders("047")]


def test_the_guesses_to_try():
    assert list(telling_guesses("123").values()) == [
        "112",
        "1a3",
        "12",
        "012",
        "123,4",
        "1234567",
        "321",
        "123",
    ]


def test_silence_and_spaces_can_be_seen():
    assert [visible(text, say) for text in (None, "A B  ", "A\nB")] == [
        "(silence)",
        "A B··",
        "A / B",
    ]


def test_the_coach_names_the_clue_that_ruled_a_guess_out():
    history = [Turn("5689", Clue(0, 2)), Turn("7301", Clue(0, 0)), Turn("2358", Clue(0, 2))]
    advice = advise(Rules(4), history)
    assert "2358 could not have been the secret: it does not fit clue 2" in advice.sentences(say)[1]
    assert advice.narrowing[0] == 5040
    assert advice.best_narrowing == ()


def test_the_coach_compares_with_best_play_and_has_no_hint_for_a_contradiction():
    assert advise(Rules(), [Turn("407", Clue(3, 0))], "407").best_narrowing[-1] == 1
    assert advise(Rules(), [Turn("123", Clue(0, 0)), Turn("132", Clue(1, 0))]).hint is None


def test_our_refusals_are_translated_and_the_originals_are_not():
    ours, theirs = (ask(MODES[name], "123", "12") for name in ("schoolyard", "weyer-js"))
    assert "Ziffern" in ours.text(language("de"))
    assert theirs.text(language("de")) == "3 digits only"
