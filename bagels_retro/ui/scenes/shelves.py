"""Where the gallery's cards go: families of editions, set out on shelves."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Mode
from bagels_retro.ui.graphics.geometry import Box

GAP, FAMILY_GAP, SHELF_GAP = 10, 30, 10
HEADING, TIMELINE = 26, 24  # the heights of what stands above a card
NARROWEST, WIDEST = 150, 520
WORDS = 95  # about how much of a card's height they take
PICTURE_SHAPE = 1.3  # the width of a machine, over its height


class Group(NamedTuple):
    """A family, or as much of one as fits on a shelf."""

    modes: Sequence[Mode]
    first: bool  # it has the family's heading


class Placed(NamedTuple):
    group: Group
    cards: list[Box]


Shelf = list[Group]


def families(names: Sequence[str]) -> list[list[Mode]]:
    """By way of play. They go by year, unless a curator has put them in an order of their own."""
    modes = [MODES[name] for name in names]
    ways = dict.fromkeys(mode.way for mode in modes)
    if list(names) == [name for name in MODES if name in names]:
        modes.sort(key=lambda mode: mode.year)
    return [[mode for mode in modes if mode.way == way] for way in ways]


def arrange(area: Box, names: Sequence[str]) -> list[list[Placed]]:
    """Of all the lengths of shelf, the one that gives the largest pictures."""

    def merit(shelves: list[Shelf]) -> tuple[bool, float]:
        width, height = _card_size(area, shelves)
        return width >= NARROWEST, min(width, (height - WORDS) * PICTURE_SHAPE)

    grouped = families(names)
    shelves = max((_shelves(grouped, across) for across in range(1, len(names) + 1)), key=merit)
    narrowest, height = _card_size(area, shelves)
    height = min(height, narrowest * 1.2 + WORDS)
    heights = [_above(shelf) + height for shelf in shelves]
    used = area.middle(area.w, sum(heights) + SHELF_GAP * (len(shelves) - 1))
    # A short shelf has wider cards, within reason. All shelves begin at the same edge.
    widths = [min(_width(area, shelf), WIDEST, narrowest * 1.6) for shelf in shelves]
    span = max(_span(shelf, width) for shelf, width in zip(shelves, widths, strict=True))
    rows = used.middle(span, used.h).rows(heights, SHELF_GAP)
    return [
        _place(shelf, row.cut_bottom(height)[0]._replace(w=width))
        for shelf, row, width in zip(shelves, rows, widths, strict=True)
    ]


def _shelves(grouped: list[list[Mode]], across: int) -> list[Shelf]:
    """A long family is split evenly, and short ones share a shelf."""
    shelves: list[Shelf] = []
    for family in grouped:
        each = ceil(len(family) / ceil(len(family) / across))
        for at in range(0, len(family), each):
            group = Group(family[at : at + each], first=at == 0)
            if shelves and each == len(family) and _count(shelves[-1]) + each <= across:
                shelves[-1].append(group)
            else:
                shelves.append([group])
    return shelves


def _count(shelf: Shelf) -> int:
    return sum(len(group.modes) for group in shelf)


def _above(shelf: Shelf) -> float:
    return TIMELINE + (HEADING if any(group.first for group in shelf) else 0)


def _span(shelf: Shelf, width: float) -> float:
    return _count(shelf) * (width + GAP) - GAP + (len(shelf) - 1) * (FAMILY_GAP - GAP)


def _width(area: Box, shelf: Shelf) -> float:
    return (area.w - _span(shelf, 0)) / _count(shelf)


def _card_size(area: Box, shelves: list[Shelf]) -> tuple[float, float]:
    height = area.h - sum(map(_above, shelves)) - SHELF_GAP * (len(shelves) - 1)
    return min(WIDEST, *(_width(area, shelf) for shelf in shelves)), height / len(shelves)


def _place(shelf: Shelf, card: Box) -> list[Placed]:
    placed = []
    for group in shelf:
        cards = [card.moved(at * (card.w + GAP), 0) for at in range(len(group.modes))]
        placed.append(Placed(group, cards))
        card = cards[-1].moved(card.w + FAMILY_GAP, 0)
    return placed
