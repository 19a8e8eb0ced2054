"""What a system sends down the line for a text: it follows the column, wraps, and expands tabs."""

from functools import lru_cache

from bagels_retro.play.events import Text

TAB_STOP = 8


@lru_cache(maxsize=1024)  # a program prints the same few things, from the same few columns
def sent(text: str, echo: bool, column: int, width: int | None) -> tuple[Text, int]:
    r"""The characters, and the column in which they leave the head.

    >>> sent("ABC\n", echo=False, column=70, width=72)
    (Text(text='AB\r\nC\r\n', echo=False), 0)
    """
    line = ""
    for char in text:
        for struck in " " * (TAB_STOP - column % TAB_STOP) if char == "\t" else char:
            if struck in "\r\n":
                column = 0
            elif struck.isprintable():
                if column == width:
                    line, column = line + "\r\n", 0
                column += 1
            line += "\r\n" if struck == "\n" else struck
    return Text(line, echo), column
