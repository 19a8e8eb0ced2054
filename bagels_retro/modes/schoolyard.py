"""The house rules that Everything2 describes."""

from bagels_retro.modes.mode import MatchMode, Quirk
from bagels_retro.play.words import Repeated

MODE = MatchMode(
    name="schoolyard",
    adjustable=True,
    says=Repeated("Fermi", "Pico", "Bagels", between=", "),
    quirks=(Quirk("no-order", fact="examples.jsonl: 321 against 123 is Pico, Pico, Fermi."),),
)
