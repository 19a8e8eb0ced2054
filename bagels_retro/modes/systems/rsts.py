"""BASIC-PLUS under RSTS-11 V04B-17."""

from datetime import datetime

from bagels_retro.play.basic import Asking, Entry, System, Then, first_item
from bagels_retro.play.line_editor import Editing

MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
ARRAY_SIZE = 6  # the program copies each guess into an array before it looks at the length
TIME_AND_DATE = r"\d\d:\d\d [AP]M|\d\d-[A-Z][a-z]{2}-\d\d"


def header(now: datetime) -> str:
    # Spelled out, because strftime would follow the user's locale.
    month = MONTHS[3 * now.month - 3 : 3 * now.month]
    return f"BAGLES  {now:%I:%M} {'AP'[now.hour // 12]}M        {now:%d}-{month}-{now:%y}\n"


def read(typed: str, previous: str, asking: Asking) -> Entry:
    value, rest, quoted = first_item(typed, quotes="\"'", separators=",")
    if rest[:1] not in ("", ","):
        says = "DATA FORMAT ERROR at line {line} \n{prompt}"
        return Entry(previous, says, Then.ASK_AGAIN, "after-the-quote")
    if asking is Asking.GUESS and len(value) > ARRAY_SIZE:
        return Entry(value, "SUBSCRIPT OUT OF RANGE at line 250 \n", Then.STOP, "subscript")
    return Entry(value, quirk="comma-dropped" if rest else "quotes-dropped" if quoted else "")


SYSTEM = System(
    keys=Editing(
        rubout=True,
        capitals=True,
        restart={"\x15": "^U\n"},
        stop={"\x03": "^C\n", "\x1a": "^Z\nEND OF FILE ON DEVICE at line {line} \n"},
    ),
    read=read,
    header=header,
    last_word="\nReady\n\n",
    width=72,
)
