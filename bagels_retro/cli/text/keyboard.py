"""Standard input: whole lines in bounded memory, or single keys from a terminal."""

import codecs
import io
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONGEST_LINE = 4096  # characters; no original could take nearly so many
END = "\x04"
ESCAPE_SEQUENCE = re.compile(r"\x1b([\[O][0-9;]*.)?")  # an arrow or a function key

# Waits at most so many seconds, and gives None if nothing was typed by then.
ReadKey = Callable[[float | None], str | None]


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str | None:
    """The next line, without its ending and cut to LONGEST_LINE. None at the end of input."""
    if sys.stdin is None:
        return None
    sys.stdout.flush()
    line = rest = sys.stdin.readline(LONGEST_LINE)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(1 << 16)
    return line.removesuffix("\n") if line else None


def prepare() -> None:
    """Take any line ending, a byte-order mark, and bytes that are not text."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = sys.stdin.encoding if interactive() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)


if sys.platform == "win32":

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        import msvcrt

        def read(patience: float | None) -> str | None:
            began = time.monotonic()
            while not msvcrt.kbhit():
                if patience is not None and time.monotonic() - began > patience:
                    return None
                time.sleep(0.02)
            key = msvcrt.getwch()
            if key in "\0\xe0":  # an arrow or a function key, which comes in two halves
                msvcrt.getwch()
                return ""
            return key

        yield read

else:

    @contextmanager
    def single_keys() -> Iterator[ReadKey]:
        import select
        import termios

        terminal = sys.stdin.fileno()
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")

        def read(patience: float | None) -> str | None:
            if not select.select([terminal], [], [], patience)[0]:
                return None
            data = os.read(terminal, 256)
            return ESCAPE_SEQUENCE.sub("", decoder.decode(data)) if data else END

        usual, raw = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
        raw[3] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
        raw[6][termios.VMIN], raw[6][termios.VTIME] = 1, 0
        termios.tcsetattr(terminal, termios.TCSANOW, raw)
        try:
            yield read
        finally:
            termios.tcsetattr(terminal, termios.TCSANOW, usual)
