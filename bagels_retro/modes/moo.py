"""Bulls and Cows, the older relative. A bull is a Fermi and a cow is a Pico."""

from bagels_retro.engine.rules import Rules
from bagels_retro.modes.mode import MatchMode
from bagels_retro.play.words import Counted

MODE = MatchMode(
    name="moo", look="notepad", rules=Rules(length=4), says=Counted("bull", "cow", plural="s")
)
