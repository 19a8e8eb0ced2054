"""Writes the generated parts of the manual again: python -m tests.pages"""

import re
import shlex
from pathlib import Path

from tests.shell import bagels

DOCS = Path(__file__).parent.parent / "docs"
DIFFERENCES = DOCS / "differences.md"
PICTURES = {
    "teletype": "lhs-1971 --secret 407 --guess 123 --guess 456 --guess 448 --guess 740 --guess 470",
    "gallery": "gallery",
    "compare": "compare --secret 123 --guess 456,7",
}


def current(page):
    """The page, with the output of each command that it names in a comment."""

    def fill(marker):
        status, out, err = bagels(*shlex.split(marker[1]))
        assert status == 0, err
        return f"<!-- bagels-retro {marker[1]} -->\n{out}<!-- end -->"

    return re.sub(r"<!-- bagels-retro (.*?) -->.*?<!-- end -->", fill, page, flags=re.DOTALL)


if __name__ == "__main__":
    DIFFERENCES.write_text(current(DIFFERENCES.read_text("utf-8")), "utf-8", newline="\n")
    for name, arguments in PICTURES.items():
        path = DOCS / "pictures" / f"{name}.png"
        assert bagels("snapshot", *arguments.split(), "--size", "1600x900", "-o", path).status == 0
