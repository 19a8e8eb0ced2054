"""Our own words for a clue and for the end of a game, in every front end alike."""

from bagels_retro.engine.scoring import Clue
from bagels_retro.modes.mode import Mode
from bagels_retro.play.events import Outcome, Role
from bagels_retro.session.result import Result
from bagels_retro.text import Language


def meaning(clue: Clue, say: Language) -> str:
    counts = {"meaning.fermis": clue.fermi, "meaning.picos": clue.pico}
    parts = [say(key, count=count) for key, count in counts.items() if count]
    return " ".join(parts) or say("meaning.nothing")


def quirk_note(key: str, say: Language) -> str:
    """What happened, and how to carry on."""
    return f"{say(f'quirk.{key}.note')} {say.strings.get(f'quirk.{key}.then', '')}".strip()


def headline(result: Result, say: Language) -> str:
    over = result.over
    if over.outcome is Outcome.WON:
        finder = "computer" if over.role is Role.PICK else "person"
        return say(f"match.found-by-{finder}", count=over.guesses)
    return say(f"result.{over.outcome}")


def secret_told(result: Result, mode: Mode, say: Language) -> str:
    """A loser is told the secret, unless it is the edition's way to keep it."""
    outcome = result.over.outcome
    told = outcome is Outcome.GAVE_UP or (outcome is Outcome.LOST and not mode.keeps_secret)
    return say("result.secret", secret=result.secret) if told else ""
