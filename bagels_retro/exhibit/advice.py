"""What a curator probably meant, put so that it can be copied into the file."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

import tomli_w

QUOTES = "\"'“”„‘’«»"
TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
NUMBER = re.compile(r"(\d{1,9}(?:[.,]\d\d?)?)\s*(?:%|per ?cent|s|secs?|seconds?)?")
LANGUAGE = re.compile(r'(?:^|,)\s*"?([A-Za-z]{2,3}(?:-\w+)?)"?\s*[=:]')
RULES: dict[type, str] = {
    bool: "it should be true or false, in small letters and without quotes",
    int: "it should be a whole number, with no unit and no quotes",
    float: "it should be a number of seconds, with no unit and no quotes",
    list: "it should be a list, in [square brackets]",
    str: "text, and a PIN, go in quotes",
}
LONGEST_QUOTED = 300


def nearest(wrong: object, choices: Iterable[str]) -> str:
    return get_close_matches(str(wrong).lower()[:80], list(choices), n=1, cutoff=0)[0]


def likely(wrong: str, choices: Iterable[str]) -> str | None:
    """The nearest choice, if it is near enough to have been meant."""
    return next(iter(get_close_matches(wrong.lower()[:80], list(choices), n=1)), None)


def corrected(name: str, typed: str, examples: Sequence[object], rule: str = "") -> str:
    """The rule that was broken, and the line to write. `examples` are values that `name` takes."""
    for example in examples:
        if len(typed) <= LONGEST_QUOTED and (value := meant(typed, example)) is not None:
            return f"{rule or RULES[type(example)]}, so write: {name} = {_literal(value)}"
    example = examples[0] if examples[0] != "" else "Your text"
    return f"{rule or RULES[type(example)]}, such as: {name} = {_literal(example)}"


def meant(typed: str, example: object) -> object:
    """`typed` as a value of the example's kind, or None if that would be a guess."""
    bare = _unquoted(typed)
    if isinstance(example, bool):
        return TRUTHS.get(bare.lower())
    if isinstance(example, int | float):
        found = NUMBER.fullmatch(bare.lower())
        number = float(found[1].replace(",", ".")) if found else None
        return number if number is None or number.is_integer() or type(example) is float else None
    if isinstance(example, list):
        return re.findall(r"[\w-]+", typed) or None
    if bare.startswith("{") and bare.endswith("}"):
        _, *parts = LANGUAGE.split(bare[1:-1].rstrip(", "))
        by_language = dict(zip(parts[::2], map(_unquoted, parts[1::2]), strict=True))
        return by_language or _unquoted(bare[1:-1])
    return bare or None


def escaped(toml: str) -> str:
    """With escapes for all that is invisible, which tomli-w would hand to the terminal as it is."""
    return "".join(char if char.isprintable() or char == "\n" else _escape(char) for char in toml)


def _escape(char: str) -> str:
    return f"\\u{ord(char):04X}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08X}"


def _unquoted(typed: str) -> str:
    text = typed.strip()
    quoted = re.fullmatch(f"[{QUOTES}](.*)[{QUOTES}][,;]?", text)
    return quoted[1] if quoted else text


def _literal(value: object) -> str:
    """On one line, where tomli-w would give each item of a list or a table a line of its own."""
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_literal(text)}' for key, text in value.items())} }}"
    if isinstance(value, float):
        return f"{value:g}"
    return escaped(tomli_w.dumps({"_": value})).removeprefix("_ = ").strip()
