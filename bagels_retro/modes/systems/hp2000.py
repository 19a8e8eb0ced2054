"""HP Time-Shared BASIC. Text comes through its timed ENTER or through INPUT; numbers, INPUT."""

import math
import re
from dataclasses import replace

from bagels_retro.play.basic import Asking, Entry, System, Then, first_item
from bagels_retro.play.line_editor import Echo, Editing, LineEditor
from bagels_retro.play.paper import DOWN

CONTROL_C = "\x03"
STRING_SIZE = 10
BEFORE_NUMBER = re.compile(r'[^0-9.+"-]*')
NUMBER = re.compile(r"([+-]?(?:[0-9]+\.?|\.)[0-9]*)(E[+-]?[0-9]*)?")
POWER = re.compile(r"E[+-]?[0-9]{1,2}")
BITS = 23
SMALLEST, LARGEST = 2.0**-129, 2.0**127 * (1 - 2.0**-BITS)

# Reconstructed: the interpreter that was run has lost its messages. The first two are a modern
# imitation's, and the others are made on their pattern.
EXTRA_INPUT = "\nEXTRA INPUT - WARNING ONLY\n"
BAD_INPUT = "\nBAD INPUT, RETYPE FROM ITEM 1\n??"
OVERFLOW = "\nOVERFLOW - WARNING ONLY\n"
UNDERFLOW = "\nUNDERFLOW - WARNING ONLY\n"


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


class Editor(LineEditor):
    def press(self, key: str) -> Echo:
        return Echo(DOWN) if key == "\n" else super().press(key)


def read_number(typed: str, previous: str, asking: Asking) -> Entry:
    """The value is the number in its plainest form: `IS IT 0120.` gives 120."""
    if typed.startswith(CONTROL_C):
        return Entry("", then=Then.STOP, quirk="slow-break")
    packed = typed.replace(" ", "")
    text = BEFORE_NUMBER.sub("", packed, count=1)
    if not text:
        return Entry("", "\n??", Then.ASK_AGAIN, "no-number")
    found = NUMBER.match(text)
    if not found or (found[2] and not POWER.fullmatch(found[2])):
        return Entry("", BAD_INPUT, Then.ASK_AGAIN, "bad-input")
    number = float(found[0]) if found[1].strip("+-.") else 0
    if abs(number) > LARGEST:
        return Entry(_plainly(math.copysign(LARGEST, number)), OVERFLOW, quirk="out-of-range")
    if 0 < abs(number) < SMALLEST:
        return Entry("0", UNDERFLOW, quirk="out-of-range")
    if found[0] != text:
        return Entry(_plainly(number), EXTRA_INPUT, quirk="extra-input")
    oddities = {
        "full-stop": text == ".",
        "words-skipped": text != packed,
        "powers-of-ten": found[2],
    }
    quirk = next((key for key, happened in oddities.items() if happened), "")
    return Entry(_plainly(number), "\n", quirk=quirk)


def _plainly(number: float) -> str:
    """Rounded to the system's precision, so that 123.000001 is 123 and 123.00001 is not."""
    mantissa, exponent = math.frexp(number)
    return f"{math.ldexp(round(mantissa * 2**BITS), exponent - BITS):.10g}"


# The same interpreter, under a program that asks only for numbers. More keys were tried there.
NUMBERS = replace(
    SYSTEM,
    keys=replace(
        SYSTEM.keys,
        ends="\r",
        special="\n",
        keeps_all_controls=True,
        interrupt=f"\x18{CONTROL_C}\r",  # Control-C counts only at the start of an entry
    ),
    editor=Editor,
    read=read_number,
)
