"""bagels-retro snapshot"""

import re
from pathlib import Path

import click

from bagels_retro.errors import BagelsError

SMALLEST, LARGEST = 200, 8192


@click.command("snapshot")
@click.argument("scene")
@click.option(
    "-o",
    "--output",
    "path",
    required=True,
    metavar="FILE.png",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The picture to write.",
)
@click.option(
    "--size", default="1280x800", show_default=True, metavar="WxH", help="Its size in pixels."
)
@click.option("--secret", metavar="S", help="The secret to play against.")
@click.option(
    "--guess",
    "guesses",
    metavar="G",
    multiple=True,
    help="A guess to play first. Repeat it for more.",
)
def command(
    scene: str, path: Path, size: str, secret: str | None, guesses: tuple[str, ...]
) -> None:
    """Draw a mode or another scene to a PNG file. It needs no display."""
    sides = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", size)
    if not sides or not all(SMALLEST <= int(side) <= LARGEST for side in sides.groups()):
        raise BagelsError(
            f"The size must be like 1280x800, each side from {SMALLEST} to {LARGEST}, not "
            f"{size[:20]!r}."
        )
    if path.suffix.lower() != ".png":
        raise BagelsError(f"The picture's name must end in .png, and {path} does not.")

    from bagels_retro.exhibit.snapshots import photograph, png, staged

    picture = png(
        photograph(staged(scene.lower(), secret, guesses), (int(sides[1]), int(sides[2])))
    )
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise BagelsError(f"Cannot write {path}: {error.strerror}.") from error
