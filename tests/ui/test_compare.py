import json

import pytest

from bagels_retro import MODES
from bagels_retro.play.form import Control, Part
from bagels_retro.study.compare import holders, visible
from bagels_retro.text import language
from tests.driver import opened
from tests.shell import bagels

GUESSES = ("321", "112", "1a3", "12", "012", "123,4", "1234567", "123")
NAMES = [mode.name for mode in holders("123")]


@pytest.mark.parametrize("names", [NAMES[:4], NAMES[4:]])
def test_window_command_and_playing_alone_agree(names):
    window = opened("compare", secrets=("123",))
    scene = window.app.scene
    scene.choose(names)
    for guess in GUESSES:
        window.type(guess + "\r")
        window.click("table")
        for row in json.loads(
            bagels("compare", guess, "--modes", ",".join(names), "--format", "json").out
        ):
            name, text = row["mode"], row["text"]
            assert scene.answers[name].reply.text == text == MODES[name].reply("123", guess).text
            assert visible(text, language()) in window.words()
            lines = "NO\n" * (MODES[name].way == "terminal") + guess + "\n"
            alone = bagels("play", name, "--text", "--secret", "123", stdin=lines).out
            assert text in alone if text else alone.split() == ["1.", guess[:6]]
        window.click("table")


def test_the_machines_themselves_show_their_answers():
    window = opened("compare", secrets=("123",))
    window.touch("Mixed up")
    stations = window.app.scene.stations
    assert "PICO PICO FERMI" in str(stations["lhs-1971"].machine.paper)
    assert stations["weyer-js"].machine.picture.fields[Control(Part.RESULT)] == "Fermi Pico Pico "
    assert "The order differs" in window.words()


def test_a_program_that_ended_starts_again_with_the_same_secret_and_says_so():
    window = opened("compare", secrets=("123",))
    window.touch("Seven digits")
    assert "Started again" not in window.words()
    window.touch("The win")
    assert window.app.scene.restarted == {"bagles-1973"} and "Started again" in window.words()
    for _ in range(25):
        window.app.scene.submit("456")
    assert {answer.reply.clue for answer in window.app.scene.answers.values()} == {(0, 0)}


def test_the_secret_can_be_shown_set_and_drawn_again():
    window = opened("compare")
    scene = window.app.scene
    assert "Secret: ? ? ?" in window.words()
    window.click("Show")
    assert f"Secret: {' '.join(scene.secret)}" in window.words()
    window.click("Set", "1", "Enter")
    assert "No edition can hold that" in window.words()
    window.type("1234\r")
    assert list(scene.stations) == ["weyer-js"] and "exactly 3 digits" in window.words()
    window.click("New")
    assert scene.secret != "1234" and "? ? ? ?" in window.words()


def test_two_to_four_machines():
    window = opened("compare")
    window.click("Machines", "pick-weyer-nn2", "pick-lhs-1971", "pick-moo")
    assert window.app.scene.chosen == ["bagles-1973", "bagels-1978", "weyer-js", "moo"]
    window.click("pick-moo", "pick-weyer-js", "pick-bagels-1978", "Close")
    assert window.app.scene.chosen == ["bagles-1973", "bagels-1978"]
