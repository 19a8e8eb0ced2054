"""Reading a curator's TOML file, however it was saved, and saying what is wrong with it."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

import tomli_w

from bagels_retro.errors import BagelsError
from bagels_retro.exhibit.advice import corrected, escaped
from bagels_retro.text import flatten

Examples = Callable[[str], Sequence[object]]  # values that a dotted key might take

MOST_MEGABYTES = 1
MOST_ENTRIES = 10_000
DEEPEST = 10  # parts in a dotted key, and brackets within brackets
LONGEST_WORD = 100  # a key or a number
LONGEST_TEXT = 19_999
LONG_WORD = f"has a key or a number that is too long; the limit is {LONGEST_WORD} characters"
# Each closing quote is optional, so that no match fails and is tried again further on.
STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]+|\\.|"(?!""))*"{0,5}|"(?:[^"\\\n]+|\\.)*"?'
    r"|'''(?:[^']+|'(?!''))*'{0,5}|'[^'\n]*'?|#[^\n]*",
    re.DOTALL,
)
# A name, = or : and a value, and perhaps a comment.
SETTING = re.compile(r"([\w.-]+(?: \w+)?)\s*[=:]\s*(.*?)(?:\s#\s.*)?")
HEADING = re.compile(r"^[ \t]*\[ *([\w.-]+) *\]", re.MULTILINE)
# Faults that can be told from the look of a line. Those that are hard to see are put right too.
HARD_TO_SEE = {
    r"[=\[,{] *[“”„‘«]": "use straight quotes, not curly ones",
    r"\xa0": "it has a no-break space",
    r'= *"[^"]*\\[^"]': "between double quotes, a backslash is written twice",
}
CURES = {
    r"^```": "delete this Markdown fence",
    r"^\[": "a heading has a line to itself, and looks like [sound] or [placards.lhs-1971]",
    r'^[^"“”]*"[^"“”]*$': 'close the quotes, or put three of them (""") round several lines',
    r"\{[^}]*$": "all that is in { braces } goes on one line",
}


def read_file(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * 1_000_000 + 1)
    except OSError as error:
        raise BagelsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > megabytes * 1_000_000:
        raise BagelsError(f"{path} is over {megabytes} MB, which is the limit for such a file.")
    return data


def read_toml(path: Path, examples: Examples = lambda _: [""]) -> dict[str, Any]:
    text = _decoded(read_file(path, MOST_MEGABYTES), path)
    text = text.replace("\r\n", "\n").replace("\r", "\n") + "\n"
    for excess in _excesses(_skeleton(text)):
        raise BagelsError(f"{path} {excess}.")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BagelsError(f"{path}{_diagnosis(text, error, examples)}") from error
    for key, value in flatten(table):
        if len(key) > LONGEST_WORD:
            raise BagelsError(f"{path} {LONG_WORD}.")
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            raise BagelsError(
                f"{path}: {key[:80]} has {len(value):,} characters; the limit is {LONGEST_TEXT:,}."
            )
    return table


def as_toml(table: dict[str, Any]) -> str:
    return escaped(tomli_w.dumps(table))


def _decoded(data: bytes, path: Path) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # Notepad's "ANSI" is a different encoding in each country, so it cannot be guessed.
        line = data[: error.start].count(b"\n") + 1
        raise BagelsError(f"{path}, line {line}: this is not Unicode; save it as UTF-8.") from error


def _skeleton(text: str) -> str:
    """The keys, numbers and punctuation, with a blank for each string and comment."""
    return STRING_OR_COMMENT.sub(" ", text)


def _excesses(skeleton: str) -> Iterator[str]:
    """Looked for beforehand, as tomllib needs gigabytes for one dotted key of 60 kB."""
    if re.search(rf"\.(?:[\w \t-]*\.){{{DEEPEST - 1}}}", skeleton):
        yield f"has a dotted key that is nested too deeply; the limit is {DEEPEST} parts"
    if re.search(rf"(?<![\w-])[\w-]{{{LONGEST_WORD + 1}}}", skeleton, re.ASCII):
        yield LONG_WORD
    steps = (1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", skeleton))
    if any(depth > DEEPEST for depth in accumulate(steps)):
        yield f"has brackets that are nested too deeply; the limit is {DEEPEST} levels"
    if sum(map(skeleton.count, "=,[")) > MOST_ENTRIES:
        yield f"has too many entries; the limit is {MOST_ENTRIES:,}"


def _diagnosis(text: str, error: tomllib.TOMLDecodeError, examples: Examples) -> str:
    """The line that the parser stumbled on, and the cure. No full stop, which might be copied."""
    place = re.search(r"at line (\d+), column \d+\)$", str(error))
    if not place:
        return " is not valid TOML: a quote or a [bracket] is opened and never closed."
    *above, line = text.split("\n")[: int(place[1])]
    line = line.strip(" \t")
    cure = _cure(line, "\n".join(above), examples)
    return f", line {place[1]}, is not valid TOML: {line[:60]}; {cure}"


def _cure(line: str, above: str, examples: Examples) -> str:
    skeleton = _skeleton(above)
    if skeleton.count("[") > skeleton.count("]"):
        return "in the list above, put each name in quotes with a comma after it, and ] at the end"
    if len(line) <= LONGEST_TEXT and _is_toml(line):
        return "a setting or a [heading] may appear only once, so join this with the one above"
    if cure := _first_match(CURES, line):
        return cure
    rule = _first_match(HARD_TO_SEE, line)
    if setting := SETTING.fullmatch(line.strip()):
        name = setting[1].replace(" ", "_")
        key = ".".join([*HEADING.findall(skeleton)[-1:], name])
        return corrected(name, setting[2], examples(key), rule)
    if rule:
        return f"{rule}, so type this line again"
    return "a line is name = value, a [heading], or a comment that begins with #"


def _first_match(cures: dict[str, str], line: str) -> str:
    return next((cure for pattern, cure in cures.items() if re.search(pattern, line[:1000])), "")


def _is_toml(line: str) -> bool:
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return False
    return True
