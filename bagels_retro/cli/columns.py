"""Text in columns. rich's own tables look the same, but take milliseconds each."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest

from rich.cells import cell_len, chop_cells

GAP = "   "
NARROWEST = 2  # room for one wide character


def grid(
    names: Sequence[str], rows: Sequence[Sequence[str]], flush_right: Sequence[bool], width: int
) -> tuple[list[str], list[str]]:
    """The lines of the heading, and those of the rule and the rows under it."""
    natural = [max(map(cell_len, {*column})) for column in zip(names, *rows, strict=True)]
    gaps = len(GAP) * (len(names) - 1)
    widths = natural if sum(natural) + gaps <= width else _squeezed(natural, width - gaps)
    layout = tuple(widths), tuple(flush_right)
    head, *body = [_lines(tuple(row), *layout) for row in (names, *rows)]
    return list(head), ["─" * min(width, sum(widths) + gaps), *chain.from_iterable(body)]


@lru_cache(maxsize=1024)  # the same rows come again, table after table
def _lines(
    row: tuple[str, ...], widths: tuple[int, ...], flush_right: tuple[bool, ...]
) -> tuple[str, ...]:
    wrapped = zip_longest(*map(paragraph, row, widths), fillvalue="")
    return tuple(
        GAP.join(map(_padded, parts, widths, flush_right)).rstrip(" ") for parts in wrapped
    )


def paragraph(text: str, width: int) -> list[str]:
    """Break at spaces, and within a word only if it is too long for a line."""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(NARROWEST, width))
    return lines


def _squeezed(widths: list[int], room: int) -> list[int]:
    """Narrow the widest columns until all fit. The first, which names the row, gives way last."""
    first, *rest = widths
    first = min(first, max(NARROWEST, room - sum(min(each, NARROWEST) for each in rest)))
    cap = min(room, max(rest, default=0))
    while cap > NARROWEST and first + sum(min(each, cap) for each in rest) > room:
        cap -= 1
    return [first, *(min(each, max(NARROWEST, cap)) for each in rest)]


def _padded(text: str, width: int, flush_right: bool) -> str:
    padding = " " * (width - cell_len(text))
    return padding + text if flush_right else text + padding
