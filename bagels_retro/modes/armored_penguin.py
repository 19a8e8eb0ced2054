"""The classroom rules of about 1974, as the author of Armored Penguin's page learned them."""

from bagels_retro.engine.rules import Rules
from bagels_retro.modes.mode import MatchMode, Quirk
from bagels_retro.play.words import Repeated

MODE = MatchMode(
    name="armored-penguin",
    year=1974,
    look="exercise-book",
    rules=Rules(leading_zero=False),
    says=Repeated("Fermi", "Pico", "Bagels", between=" "),
    quirks=(
        Quirk("no-order", fact="examples.jsonl: 321 against 123 is Pico Pico Fermi."),
        Quirk("no-leading-zero", fact="The page allows no leading zero in the secret."),
    ),
)
