"""The log that shows each quirk."""

from functools import cache
from typing import Any

from bagels_retro.modes.mode import Mode
from bagels_retro.paths import asset_table
from bagels_retro.session.log import Log

SECRET = "4152"  # every edition can hold it, or its first three digits


@cache
def _all() -> dict[str, Any]:
    return asset_table("demonstrations.toml")


def demonstration(mode: Mode, quirk: str) -> Log:
    table = _all()[quirk]
    moves = [("enter", move) if isinstance(move, str) else tuple(move) for move in table["moves"]]
    setup = table.get("setup", {"secrets": [SECRET[: mode.rules.length]]})
    return Log(mode.name, setup, moves if table.get("at_once") else [("ready",), *moves])
