"""Who passed the game to whom. The words are under `family` in the text files."""

from typing import NamedTuple


class Link(NamedTuple):
    parent: str
    child: str
    conjecture: bool = False  # alike, but with no record of how the game travelled


# Each member's place in the picture, as (step, branch). A playable one has its mode's name.
MEMBERS = {
    "moo-unix": (0, 0),
    "moo": (1, 0),
    "mastermind": (2, 0),
    "weyer-nn2": (0, 1),
    "weyer-js": (1, 1),
    "rupley": (2, 1),
    "lhs-1971": (3, 1),
    "lexington": (4, 1),
    "bagles-1973": (5, 1),
    "armored-penguin": (1, 2),
    "weyer-newton": (0, 2),
    "schoolyard": (2, 2),
    "pcc-1974": (3, 2),
    "bagles-dec": (4, 2),
    "bagels-1978": (5, 2),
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
    # Its manual calls it a game imported from England. Nothing shows that Bagels comes from it.
    Link("moo", "moo-unix"),
    # Its own remarks name Lexington. Whether it came before or after the book's is unknown.
    Link("lexington", "bagles-dec"),
    # It says only "modified". A transcriber's index refers it to the issue that printed 1971's.
    Link("lhs-1971", "pcc-1974", conjecture=True),
)
