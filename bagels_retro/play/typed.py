"""Digits and clues as people type them."""

import re
import unicodedata

from bagels_retro.engine.scoring import Clue

Names = tuple[str, str]  # what a game calls a right digit in the right place, and in a wrong one

GAMES: tuple[Names, ...] = (("fermi", "pico"), ("bull", "cow"), ("black", "white"), ("a", "b"))
NOTHING = {"bagels", "bagel", "bagles", "bagle", "0", "00"}
NUMBERS = (
    "zero no none nothing cero nada ningún ninguno null nichts kein keine",
    "one un uno una ein eine eins",
    "two dos zwei",
    "three tres drei",
    "four cuatro vier",
    "five cinco fünf",
    "six seis sechs",
)
COUNTS = {word: str(count) for count, words in enumerate(NUMBERS) for word in words.split()}
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
ARTICLE = re.compile(r"\ba(?=\s+(?!and)[a-z]{3})")  # as in "a cow", and not as in "1 A and 2 B"
FILLER = re.compile(r"""\b(?:and|und|y|pegs?)\b|[\s,.;!+&/()"“”„«»、。]|(?<=[a-z])-""")
COUNT_FIRST = r"(?:(?P<count>[0-9])[x×*]?)?(?P<name>{names})(?:e?s)?"
COUNT_LAST = r"(?P<name>{names})(?:e?s)?(?:[x×*:=]?(?P<count>[0-9]))?"


def plain_digits(text: str) -> str:
    """Decimal digits of any script become ASCII. The like of ² and ③ are left as they are.

    >>> plain_digits("５٦७")
    '567'
    """
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)


def read_clue(line: str, own: Names, nothing: str) -> Clue | None:
    """The line in this game's own words, or else its only meaning in those of all the games."""
    said = squeezed(line)
    if said in {*NOTHING, nothing, nothing.rstrip("s"), nothing[0]}:
        return Clue(0, 0)
    if clue := counted(said, own):
        return clue
    meanings = {clue for names in GAMES if (clue := counted(said, names))}
    return meanings.pop() if len(meanings) == 1 else None


def squeezed(line: str) -> str:
    """Only the counts and the names: `A bull, and TWO cows!` becomes `1bull2cows`."""
    text = ARTICLE.sub("1", plain_digits(line.translate(FULL_WIDTH)).lower())
    text = re.sub(r"\w+", lambda word: COUNTS.get(word[0], word[0]), text)
    return FILLER.sub("", text)


def counted(said: str, names: Names) -> Clue | None:
    """Add up names or initials. The counts, where given, all come first or all come last."""
    fermi, pico = names
    spellings = "|".join(map(re.escape, (fermi, pico, fermi[0], pico[0])))
    for order in (COUNT_FIRST, COUNT_LAST):
        parts = list(re.finditer(order.format(names=spellings), said))
        if parts and "".join(part[0] for part in parts) == said:
            counts = [(part["name"], int(part["count"] or 1)) for part in parts]
            fermis = sum(count for name, count in counts if name in (fermi, fermi[0]))
            return Clue(fermis, sum(count for _, count in counts) - fermis)
    return None
