"""Reading a curator's TOML file, however it was saved, and saying what is wrong with it."""

import json
import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomli_w

from bagels_retro.errors import BagelsError

LARGEST = 1_000_000
CURES = {
    r"[=\[,] *[“”„‘]": "use straight quotes, not curly ones",
    r"\xa0": "it has a no-break space, so type its spaces again",
    r"^```": "delete this Markdown fence",
    r"^\[.*\]$": "a [heading] may appear only once",
    r'^[^"]*"[^"]*$': 'close the quotes, or put three of them (""") round several lines',
    r"= *[^\"' \[{]": "text, and a PIN, go in quotes",
}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BagelsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST:
        raise BagelsError(f"{path} is over 1 MB, which is too large for a settings file.")
    text = _decoded(data, path).replace("\r\n", "\n").replace("\r", "\n")
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise BagelsError(f"{path} is nested too deeply.") from error
    except ValueError as error:
        raise BagelsError(f"{path} is not valid TOML: {error}{_advice(text, error)}.") from error


def _advice(text: str, error: ValueError) -> str:
    """The line that the parser stumbled on, and the likeliest cure."""
    place = re.search(r"line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1].strip() if place else ""
    cure = next((cure for pattern, cure in CURES.items() if re.search(pattern, line)), "")
    return f", in: {line[:60]}" * bool(line) + f"; {cure}" * bool(cure)


def _decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # Notepad's "ANSI" is a different encoding in each country, so it cannot be guessed.
        line = data[: error.start].count(b"\n") + 1
        raise BagelsError(f"{path}, line {line}: this is not Unicode; save it as UTF-8.") from error


def as_toml(table: dict[str, Any]) -> str:
    """With escapes for all that is invisible, which tomli-w would hand to the terminal as it is."""
    return "".join(map(_escaped, tomli_w.dumps(table)))


def _escaped(char: str) -> str:
    if char.isprintable() or char == "\n":
        return char
    return f"\\u{ord(char):04X}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}"


def nearest(wrong: object, choices: Iterable[str]) -> str:
    return get_close_matches(str(wrong).lower()[:80], list(choices), n=1, cutoff=0)[0]
