import pytest

from bagels_retro import MODES
from bagels_retro.play.events import QuirkSeen
from bagels_retro.session.demonstrations import demonstration
from bagels_retro.session.playback import Playback
from bagels_retro.ui.scenes.play.show_me import SHOWN_MOVES

QUIRKS = [(name, quirk.key) for name, mode in MODES.items() for quirk in mode.quirks]


@pytest.mark.parametrize(("name", "key"), QUIRKS)
def test_every_quirk_has_a_log_in_which_it_fires_on_show_within_a_minute(name, key):
    playback, seconds, seen = Playback(demonstration(MODES[name], key), SHOWN_MOVES), 0, []
    playback.session.skip()
    playback.session.take_events()
    while not playback.finished:
        playback.session.advance(0.05)
        playback.advance(0.05)
        seen += playback.session.take_events()
        seconds += 0.05
    assert QuirkSeen(key) in seen and seconds < 60
