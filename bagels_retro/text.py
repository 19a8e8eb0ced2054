"""Our own words, by language. What the originals print lives in modes/ and is never translated."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from bagels_retro.paths import ASSETS

FOLDER = ASSETS / "text"


def flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """{"a": {"b": "c"}} gives ("a.b", "c")."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class Language:
    """Call it with a key: `say("coach.remain", count=3)`."""

    def __init__(self, code: str, strings: Mapping[str, str]) -> None:
        self.code = code
        self.strings = strings

    def __call__(self, key: str, /, **values: object) -> str:
        # A string with a count may have a second form, `key-one`, for exactly one.
        if values.get("count") == 1 and f"{key}-one" in self.strings:
            key += "-one"
        return self.strings[key].format(**values) if values else self.strings[key]

    def updated(self, code: str, strings: Mapping[str, str]) -> "Language":
        """Another language that falls back on this one."""
        return Language(code, {**self.strings, **strings})


def built_in_codes() -> list[str]:
    return sorted((path.stem for path in FOLDER.glob("*.toml")), key=lambda code: code != "en")


@cache
def language(code: str = "en") -> Language:
    strings = dict(flatten(tomllib.loads((FOLDER / f"{code}.toml").read_text("utf-8"))))
    for part in sorted(FOLDER.glob(f"parts/*.{code}.toml")):
        strings |= flatten(tomllib.loads(part.read_text("utf-8")))
    return Language(code, strings) if code == "en" else language("en").updated(code, strings)
