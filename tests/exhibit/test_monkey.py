from bagels_retro import MODES
from bagels_retro.ui.scenes.preferences import STUDIES
from tests.monkey import Monkey

DETOURS = {"evidence", "show-me", "story"}
DIALOGS = {
    *("Album", "Confirm", "GameMenu", "Review", "GuessDialog", "EditionsDialog", "MachinePicker"),
    *("NewGame", "HowToPlay", "KeysDialog", "SoundDialog", "LanguageDialog", "Countdown"),
}


def test_the_monkey(tmp_path, caplog):
    monkey = Monkey(seed=1, folder=tmp_path, draw_every=6)
    monkey.run(events=4000, days=0.005)
    assert monkey.exhibit.running and not monkey.failures, caplog.text
    assert set(+monkey.seen) >= {*MODES, *STUDIES, "gallery", "attract", *DETOURS, *DIALOGS}
    assert monkey.inputs.keys() == {"Pointer", "Typed", "Pressed", "Chord", "Wheel", "Close"}
    assert monkey.voice.said
