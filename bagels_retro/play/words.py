"""How a mode puts a clue into words, and how a person's words become a clue."""

import re
from dataclasses import dataclass

from bagels_retro.engine.scoring import Clue


@dataclass(frozen=True)
class Repeated:
    """One word for each digit: `PICO PICO FERMI `."""

    fermi: str
    pico: str
    nothing: str
    between: str = ""
    fermi_first: bool = False

    def say(self, clue: Clue) -> str:
        fermis, picos = [self.fermi] * clue.fermi, [self.pico] * clue.pico
        words = fermis + picos if self.fermi_first else picos + fermis
        return self.between.join(words) or self.nothing


@dataclass(frozen=True)
class Counted:
    """A number for each kind: `1 bull, 2 cows`."""

    fermi: str
    pico: str
    plural: str = ""
    nothing: str = "none"

    def say(self, clue: Clue) -> str:
        counts = zip(clue, (self.fermi, self.pico), strict=True)
        return ", ".join(f"{n} {word}{'' if n == 1 else self.plural}" for n, word in counts)


Words = Repeated | Counted


def hear(words: Words, line: str) -> Clue | None:
    """Read words or initials in any order or case, each with an optional count.

    `Fermi, pico pico`, `PFP` and `2p 1f` are the same clue. None means that it is no clue at all.
    """
    fermi, pico, nothing = (
        word.strip().lower() for word in (words.fermi, words.pico, words.nothing)
    )
    said = re.sub(r"\band\b|\bpegs?\b|[\s,.;!+]", "", line.lower())
    if said in {nothing, nothing.rstrip("s"), nothing[0], "0", "none"}:
        return Clue(0, 0)
    part = rf"([0-9]?)({fermi}|{pico}|{fermi[0]}|{pico[0]})s?"
    if not re.fullmatch(f"(?:{part})+", said):
        return None
    parts = re.findall(part, said)
    fermis = sum(int(count or 1) for count, word in parts if word in (fermi, fermi[0]))
    return Clue(fermis, sum(int(count or 1) for count, _ in parts) - fermis)
