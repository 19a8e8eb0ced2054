"""Where the data folders are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path
from typing import Any

import rtoml

_PACKAGE = Path(__file__).resolve().parent
_HOME = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _HOME / "assets"
ORIGINAL = _HOME / "original"


def asset_table(*parts: str) -> dict[str, Any]:
    """One of our own TOML files. tomllib would take seven times as long, at every launch."""
    return rtoml.load(ASSETS.joinpath(*parts))
