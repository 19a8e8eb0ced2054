"""Controllers that SDL knows and joysticks that it does not, plugged in while the exhibit runs."""

from itertools import groupby

import pytest

from tests.devices.rig import until

D_PAD = {
    "controller": [("Button", number, 1) for number in (11, 12, 13, 14)],
    "joystick": [("Hat", 0, bit) for bit in (1, 4, 8, 2)],
}
STICK = [("Axis", 1, -32000), ("Axis", 1, 32000), ("Axis", 0, -32000), ("Axis", 0, 32000)]
ARROWS = ["UP", "DOWN", "LEFT", "RIGHT"]


@pytest.mark.parametrize("kind", [*D_PAD, *D_PAD])  # twice, to plug in again
def test_each_control_is_one_key(exhibit, kind):
    exhibit.ask("open", "moo", "1234")
    exhibit.ask("plug_in", kind)
    for part, number, value in [*(("Button", n, 1) for n in range(4)), *D_PAD[kind], *STICK]:
        exhibit.ask("controller", "set", part, number, value)
        exhibit.ask("controller", "set", part, number, 0)
    keys = exhibit.ask("keystrokes")
    exhibit.ask("controller", "unplug")
    assert keys[:4] == ["ENTER", "ESCAPE", "SPEAK", "SWITCH"]
    assert [key for key, _ in groupby(keys[4:])] == ARROWS * 2  # a slow frame may repeat one


def test_a_held_stick_repeats_until_it_is_unplugged(exhibit):
    exhibit.ask("open", "moo", "1234")
    exhibit.ask("plug_in", "joystick")
    exhibit.ask("controller", "set", "Axis", 0, 0)
    exhibit.ask("controller", "set", *STICK[0])
    until(lambda: exhibit.ask("keystrokes").count("UP") > 3)
    exhibit.ask("controller", "unplug")
    exhibit.ask("open", "moo", "1234")
    assert [exhibit.ask("keystrokes") for _ in range(10)] == [[]] * 10
