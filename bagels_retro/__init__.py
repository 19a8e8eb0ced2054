"""Pico Fermi Bagels as it really was.

>>> score("123", "321")
Clue(fermi=1, pico=2)
>>> MODES["weyer-js"].reply("123", "321").text
'Fermi Pico Pico '
"""

from bagels_retro.engine.scoring import Clue, score
from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.play.events import Reply

__all__ = ["MODES", "BagelsError", "Clue", "Reply", "score"]
