"""Typing one line at a printing terminal, where nothing can be taken off the paper."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bagels_retro.play.happenings import Happening, quirks_of

RUBOUT = "\x7f"


@dataclass(frozen=True)
class Editing:
    """What a system does with the keys that are not plain text."""

    restart: Mapping[str, str]  # keys that throw the line away, and their echoes
    stop: Mapping[str, str] = field(default_factory=dict)  # keys that end the program at once
    underscore: bool = False  # `_` erases a character, and echoes itself
    rubout: bool = False  # Rubout erases a character, and echoes it between backslashes
    restart_when_empty: bool = False  # erasing past the start begins a new line
    capitals: bool = False
    kept_controls: str = ""  # control characters that are stored like text
    capacity: int = 4096
    when_full: str = ""

    @property
    def erase(self) -> str:
        return "_" if self.underscore else RUBOUT


Keys = Editing  # as released


class Echo(NamedTuple):
    text: str
    quirk: str = ""


def _echo(text: str, happening: Happening) -> Echo:
    return Echo(text, *quirks_of(happening)[:1])


class LineEditor:
    def __init__(self, keys: Editing) -> None:
        self.typed = ""
        self._keys = keys
        self._rubbing = False

    def take_line(self) -> str:
        typed, self.typed = self.typed, ""
        return typed

    take = take_line  # as released

    def close_rubout(self, key: str) -> str:
        """The closing backslash, which the first key after a run of Rubouts brings."""
        if not self._rubbing or key == RUBOUT:
            return ""
        self._rubbing = False
        return "\\"

    def press(self, key: str) -> Echo:
        keys = self._keys
        if key == RUBOUT and keys.rubout:
            return self._rub_out()
        if key == "_" and keys.underscore:
            spare = "_\n" if keys.restart_when_empty and not self.typed else ""
            self.typed = self.typed[:-1]
            return _echo("_" + spare, Happening.ERASED_BY_UNDERSCORE)
        if key in keys.restart:
            self.typed = ""
            echo = keys.restart[key]
            return _echo(echo, Happening.LINE_KILLED_BY_AT_SIGN) if key == "@" else Echo(echo)
        if not key.isprintable() and key.isascii() and key not in keys.kept_controls:
            return Echo("")
        if len(self.typed) >= keys.capacity:
            return _echo(keys.when_full, Happening.LINE_FULL)
        char = key.upper() if keys.capitals and key.isascii() else key
        self.typed += char
        return Echo(char)

    def _rub_out(self) -> Echo:
        if not self.typed:
            ran_off = self._rubbing and self._keys.restart_when_empty
            return Echo(self.close_rubout("") + "\n" if ran_off else "")
        opening = "" if self._rubbing else "\\"
        self._rubbing = True
        self.typed, erased = self.typed[:-1], self.typed[-1]
        return _echo(opening + erased, Happening.ERASED_BY_RUBOUT)
