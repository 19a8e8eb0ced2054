"""Mastermind as in Knuth's paper, with digits for colours. Black is a Fermi and white a Pico."""

from bagels_retro.engine.rules import Rules
from bagels_retro.modes.mode import MatchMode, Quirk
from bagels_retro.play.words import Counted

MODE = MatchMode(
    name="mastermind",
    year=1970,
    look="peg-sheet",
    rules=Rules(length=4, symbols="123456", repeats=True),
    says=Counted("black", "white"),
    pegs=True,
    quirks=(Quirk("matched-once", fact="5566 against 5612 is one black and one white."),),
)
