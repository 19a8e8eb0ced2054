"""bagels-retro modes"""

import click

from bagels_retro.cli.output import Table, show
from bagels_retro.modes import MODES
from bagels_retro.text import language


@click.command("modes")
def command() -> None:
    """List the editions."""
    say = language()
    rows = [
        (
            name,
            say(f"mode.{name}.when"),
            say(f"mode.{name}.people"),
            mode.way,
            say(f"machine.{mode.machine}"),
        )
        for name, mode in MODES.items()
    ]
    show(Table(("mode", "when", "edition", "way of play", "machine"), rows))
