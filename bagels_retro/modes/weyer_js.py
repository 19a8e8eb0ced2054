"""Steve Weyer's JavaScript of 1999, in a browser that has Math.random. The wording is his."""

from bagels_retro.engine.generators import squeeze
from bagels_retro.engine.rules import FaultKind
from bagels_retro.modes.inside.weyer import EvalGuess
from bagels_retro.modes.mode import Evidence, FormMode, Quirk
from bagels_retro.play.form import Page
from bagels_retro.play.words import Repeated

WORDS = Repeated("Fermi ", "Pico ", "Bagels", fermi_first=True)

# His NewtonScript has these as well.
SHARED_QUIRKS = (
    Quirk("fermi-first", fact="replies.jsonl: every Fermi comes before every Pico."),
    Quirk("every-fault", fact="replies.jsonl: each faulty character has its own message."),
    Quirk("stale-result", fact="An edited guess keeps its old result until it is scored."),
    Quirk("no-end", fact="Nothing ends a game: not a win, not Give Up, not row 16."),
    Quirk("six-places", fact="A guess field holds six characters, whatever the digit count."),
)

PAGE = Page(
    words=WORDS,
    faults={
        FaultKind.LENGTH: "{length} digits only",
        FaultKind.SYMBOL: "{symbol} not valid; ",
        FaultKind.REPEAT: "{symbol} duplicate; ",
    },
    win="!!!",
)

MODE = FormMode(
    name="weyer-js",
    year=1999,
    machine="browser",
    generator=squeeze,
    page=PAGE,
    evidence=Evidence.STAND_IN,
    steps=EvalGuess(PAGE, "g1", "listed", "win-marks", stops_if_empty=True),
    quirks=(*SHARED_QUIRKS, Quirk("editable-result", fact="Results are ordinary text fields.")),
)
