"""Altair 8K BASIC, revision 4.0."""

from bagels_retro.play.basic import Asking, Entry, System, Then, first_item
from bagels_retro.play.line_editor import Echo, Editing, LineEditor

STRING_SPACE = 50  # bytes, for the old entry and the new one together (inferred)
SEPARATORS = ",:"
CONTROL_O = "\x0f"
FIRST_LETTER_LINES = {Asking.RULES: 90, Asking.AGAIN: 720}  # each takes one more byte


class Editor(LineEditor):
    def press(self, key: str) -> Echo:
        if key == CONTROL_O:
            self.silenced = not self.silenced
            return Echo("", "silenced" if self.silenced else "")
        return super().press(key)


def read(typed: str, previous: str, asking: Asking) -> Entry:
    entry = _input(typed, previous, asking)
    full = entry.then is Then.GO_ON and len(entry.value) == STRING_SPACE
    if full and asking in FIRST_LETTER_LINES:
        error = f"?OS ERROR IN {FIRST_LETTER_LINES[asking]}\n"
        return Entry(entry.value, entry.says + error, Then.STOP, "string-space")
    return entry


def _input(typed: str, previous: str, asking: Asking) -> Entry:
    if not typed:
        return Entry(previous, quirk="empty-repeats" if asking is Asking.GUESS else "")
    value, rest, quoted = first_item(typed, quotes='"', separators=SEPARATORS)
    if len(previous) + len(value) > STRING_SPACE:
        return Entry(previous, "?OS ERROR IN {line}\n", Then.STOP, "string-space")
    if not rest:
        return Entry(value, quirk="quotes-dropped" if quoted else "")
    if rest[0] in SEPARATORS:
        return Entry(value, "?EXTRA IGNORED\n", quirk="extra-ignored")
    return Entry(value, "?REDO FROM START\n{prompt}", Then.ASK_AGAIN, "after-the-quote")


SYSTEM = System(
    keys=Editing(
        underscore=True,
        rubout=True,
        restart={"\x15": "\x15\n", "@": "@\n"},
        restart_when_empty=True,
        stop={"\x03": "\n\nBREAK IN {line}\n"},
        kept_controls="\a",
        capacity=71,
        when_full="\a",
        ends="\r",
        special=CONTROL_O,
    ),
    editor=Editor,
    read=read,
    last_word="OK\n",
    width=72,
)
