"""Steve Weyer's NewtonScript, for his Newton browser Newt's Cape. The wording is his."""

from bagels_retro.engine.generators import squeeze
from bagels_retro.engine.rules import FaultKind
from bagels_retro.modes.inside.weyer import EvalGuess
from bagels_retro.modes.mode import Evidence, FormMode, Quirk
from bagels_retro.modes.weyer_js import SHARED_QUIRKS, WORDS
from bagels_retro.play.form import Page

PAGE = Page(
    words=WORDS,
    faults={
        FaultKind.SYMBOL: "({symbol} not {lowest}-9)",
        FaultKind.REPEAT: "({symbol} duplicate)",
    },
    live=True,
    deals_on_load=False,
    same_choice_restarts=True,
    sounds={"new-game": "poof", "win": "funbeep", "too-long": "beep"},
)

MODE = FormMode(
    name="weyer-newton",
    year=1999,
    machine="messagepad",
    generator=squeeze,
    page=PAGE,
    evidence=Evidence.STAND_IN,
    steps=EvalGuess(PAGE, "gch", "bounded", "win-sound"),
    quirks=(
        Quirk("moves-on", fact="replies.jsonl: the focus moves after a fault too."),
        Quirk("blank-answer", fact="No secret is drawn until a full-length guess or a new game."),
        Quirk("same-choice", fact="Newt's Cape runs a picker's script on every pick."),
        Quirk("silence", fact="replies.jsonl: a guess of the wrong length has no result."),
        *SHARED_QUIRKS,
    ),
)
