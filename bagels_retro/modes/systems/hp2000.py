"""HP Time-Shared BASIC. Guesses come through its timed ENTER, and answers through INPUT."""

from bagels_retro.play.basic import Asking, Entry, System, Then, first_item
from bagels_retro.play.line_editor import Editing

CONTROL_C = "\x03"
STRING_SIZE = 10


def read(typed: str, previous: str, asking: Asking) -> Entry:
    if CONTROL_C in typed:
        return Entry(previous, then=Then.STOP, quirk="slow-break")
    if asking is Asking.GUESS:
        # ENTER takes every character as it comes, and sends no line feed.
        punctuated = any(char in typed for char in " ,\"'")
        return Entry(typed[:STRING_SIZE], quirk="every-character" if punctuated else "")
    answer = first_item(typed, quotes='"', separators="").value
    if not answer:
        return Entry(previous, "\n??", Then.ASK_AGAIN, "two-question-marks")
    if len(answer) > STRING_SIZE:
        # It was refused and asked for again, but in what words is unknown.
        return Entry(previous, "\n??", Then.ASK_AGAIN)
    return Entry(answer, "\n")


SYSTEM = System(
    keys=Editing(
        underscore=True,
        restart={"\x18": "\\\n"},
        kept_controls=CONTROL_C,
        interrupt=CONTROL_C + "\r",
    ),
    read=read,
    header=lambda _: "\n\n",  # where the name would be, had the program been given one
    after_return="\r",
    last_word="\nDONE\n",
)
