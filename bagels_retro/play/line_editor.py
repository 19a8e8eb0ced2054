"""Typing one line at a printing terminal, where nothing can be taken off the paper."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bagels_retro.play.happenings import Happening, quirks_of

RUBOUT = "\x7f"
CONTROLS = "".join(map(chr, range(1, 32))) + RUBOUT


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
    ends: str = "\r\n"  # keys that end the entry, and echo as Return does
    keeps_all_controls: bool = False  # any with no job is stored, and leaves no mark
    tabs: bool = False  # a stored tab moves the head to the next stop
    erase_key: str = ""  # where it is neither underscore nor Rubout
    special: str = ""  # keys to which the system's own editor gives a job
    interrupt: str = "\x03"  # the keystrokes that stop the program, whatever has been typed

    @property
    def erase(self) -> str:
        return self.erase_key or ("_" if self.underscore else RUBOUT)

    @property
    def jobs(self) -> str:
        """The control keys that do something here, apart from Return."""
        keys = {*self.restart, *self.stop, *self.ends, *self.special, *self.interrupt}
        keys |= {RUBOUT} if self.rubout else set()
        return "".join(key for key in CONTROLS if key in keys and key != "\r")


Keys = Editing  # as released


class Echo(NamedTuple):
    text: str
    quirk: str = ""
    sends: bool = False  # what has been typed now goes to the program


def _echo(text: str, happening: Happening) -> Echo:
    return Echo(text, next(iter(quirks_of(happening)), ""))


class LineEditor:
    """All that `Editing` can describe. A system with other habits brings a subclass."""

    def __init__(self, keys: Editing) -> None:
        self.typed = ""
        self.silenced = False  # nothing is printed, until the system next has to be heard
        self.mid_line = False  # part of this line has gone to the program already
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
        kept = CONTROLS if keys.keeps_all_controls else keys.kept_controls
        if not key.isprintable() and key.isascii() and key not in kept:
            return Echo("")
        if len(self.typed) >= keys.capacity:
            return _echo(keys.when_full, Happening.LINE_FULL)
        char = key.upper() if keys.capitals and key.isascii() else key
        self.typed += char
        return Echo(self._mark(char))

    def _mark(self, char: str) -> str:
        """A stored character's echo. Control characters that the paper ignores are not sent."""
        heeded = char == "\a" or (char == "\t" and self._keys.tabs)
        return "" if char in CONTROLS and self._keys.keeps_all_controls and not heeded else char

    def _rub_out(self) -> Echo:
        if not self.typed:
            ran_off = self._rubbing and self._keys.restart_when_empty
            return Echo(self.close_rubout("") + "\n" if ran_off else "")
        opening = "" if self._rubbing else "\\"
        self._rubbing = True
        self.typed, erased = self.typed[:-1], self.typed[-1]
        return _echo(opening + self._mark(erased), Happening.ERASED_BY_RUBOUT)
