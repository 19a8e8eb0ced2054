"""Who passed the game to whom. The words are under `family` in the text files."""

from typing import NamedTuple


class Link(NamedTuple):
    parent: str
    child: str
    conjecture: bool = False  # alike, but with no record of how the game travelled


# Each member's place in the picture, as (step, branch). A playable one has its mode's name.
MEMBERS = {
    "moo": (0, 0),
    "mastermind": (1, 0),
    "rupley": (0, 1),
    "lhs-1971": (1, 1),
    "lexington": (2, 1),
    "bagles-1973": (3, 1),
    "bagels-1978": (4, 1),
    "armored-penguin": (0, 2),
    "schoolyard": (1, 2),
    "weyer-nn2": (2, 2),
    "weyer-js": (3, 2),
    "weyer-newton": (4, 2),
}

LINKS = (
    Link("moo", "mastermind", conjecture=True),
    Link("moo", "rupley", conjecture=True),
    Link("rupley", "lhs-1971"),
    Link("lhs-1971", "lexington"),
    Link("lexington", "bagles-1973"),
    Link("bagles-1973", "bagels-1978"),
    Link("rupley", "armored-penguin", conjecture=True),
    Link("rupley", "schoolyard", conjecture=True),
    Link("rupley", "weyer-js", conjecture=True),
    Link("weyer-js", "weyer-nn2"),
    Link("weyer-js", "weyer-newton"),
)
