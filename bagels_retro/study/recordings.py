"""Finding and reading recordings, which are laid out as FOLDER/MODE/KIND.jsonl."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Mode

T = TypeVar("T")
LONGEST_LINE = 1_000_000


@dataclass(frozen=True)
class Recording:
    mode: Mode
    path: Path
    line: int
    row: dict[str, Any]

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"

    def one(self, name: str, *kinds: type[T]) -> T:
        if name not in self.row:
            raise BagelsError(f"The field {name!r} is missing.")
        value: T = self.row[name]
        if type(value) not in kinds:
            raise BagelsError(f"The field {name!r} cannot be {json.dumps(value)[:40]}.")
        return value

    def many(self, name: str, *kinds: type[T]) -> list[T]:
        values: list[T] = self.one(name, list)
        for value in values:
            if type(value) not in kinds:
                raise BagelsError(f"The list {name!r} cannot hold {json.dumps(value)[:40]}.")
        return values


def recordings(folder: Path) -> Iterator[Recording]:
    paths = sorted(folder.glob("*/*.jsonl"))
    for path in paths:
        if path.parent.name not in MODES:
            raise BagelsError(f"{path.parent} is not named after a mode: {', '.join(MODES)}.")
    for mode in MODES.values():
        for path in paths:
            if path.parent.name == mode.name:
                yield from (Recording(mode, path, line, row) for line, row in _rows(path))


def _rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), 1):
                if line.strip():
                    yield number, _parse(line, f"{path}, line {number}")
    except OSError as error:
        raise BagelsError(f"Cannot read {path}: {error.strerror}.") from error


def _parse(line: bytes, place: str) -> dict[str, Any]:
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise BagelsError(f"{place}: this is not JSON ({getattr(error, 'msg', error)}).") from error
    if not isinstance(row, dict):
        raise BagelsError(f"{place}: a recording must be a JSON object.")
    return row
