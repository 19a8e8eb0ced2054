"""pygame's events, cleaned up into the few inputs that scenes understand."""

from bagels_retro.ui.host.inputs.kinds import (
    Chord,
    Close,
    Input,
    Key,
    Keystroke,
    Pointer,
    Pressed,
    Touch,
    Typed,
    Wheel,
)
from bagels_retro.ui.host.inputs.translator import Translator

__all__ = [
    "Chord",
    "Close",
    "Input",
    "Key",
    "Keystroke",
    "Pointer",
    "Pressed",
    "Touch",
    "Translator",
    "Typed",
    "Wheel",
]
