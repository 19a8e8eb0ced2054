import pytest

from bagels_retro import MODES
from bagels_retro.modes.family import MEMBERS
from tests.driver import opened


def test_the_lab():
    window = opened("generators")
    window.think()
    assert "1183/360" in window.words() and "? ?" in window.words()
    while "New numbers" not in window.words():
        window.touch("Draw a number")
    assert window.words().count("Finished") == 2
    window.touch("The Netscape 2 clock", "With zero")
    window.think()
    assert "Only 211 of the 504" in window.words()
    window.touch("The Altair’s cold start", "Switch off and on")
    window.wait(6)
    assert "Cold start 2" in window.words() and "Game 3: 397" in window.words()
    assert str(window.target("altair").station.machine.paper).count("YOU GOT IT") == 3


@pytest.mark.parametrize("name", [name for name in MEMBERS if name in MODES])
def test_each_edition_is_one_press_from_the_family_tree(name):
    window = opened("family")
    assert "Conjecture" in window.words()
    window.touch(name)
    assert window.app.scene_name == name
