"""Finding and reading recordings, which are laid out as FOLDER/MODE/KIND.jsonl."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model, validate_call

from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Mode

LONGEST_LINE = 1_000_000  # bytes, without the line's end

Digit = Annotated[int, Field(ge=0, le=9)]
Random = Annotated[float, Field(ge=0, lt=1)]
Sixtieth = Annotated[int, Field(ge=0, le=59)]


class Row(BaseModel):
    """One line of a file. Fields that are not named here, such as `raw`, are passed over."""

    model_config = ConfigDict(strict=True, defer_build=True)


class Transcript(Row):
    secrets: list[str]
    inputs: list[str | None]
    screen: str
    # With either of these, the secrets are not given to the game: it must come to them itself.
    draws: list[Digit] | None = None
    clock: Annotated[int, Field(ge=0, lt=2**32)] | None = None  # seconds since 1970


class ColdStart(Row):
    secrets: list[str]
    printed_randoms: list[str]


class Example(Row):
    secret: str
    guess: str
    result: str


class FormRow(Row):
    digits: int
    allow_zero: bool
    secret: str


class FormReply(FormRow):
    guess: str
    result: str | None


class LiveReply(FormReply):
    sound: str | None
    focus_moves: bool


class ClockSecret(FormRow):
    minute: Sixtieth
    second: Sixtieth
    stall_seconds: int


class RandomSecret(FormRow):
    randoms: list[Random]
    ranges: list[list[int]]


class DrawnSecret(FormRow):
    draws: list[Digit]
    ranges: list[list[int]]


T = TypeVar("T")
R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Recording:
    mode: Mode
    path: Path
    line: int
    row: dict[str, Any]

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"

    def read(self, shape: type[R]) -> R:
        with plain_complaints():
            return shape.model_validate(self.row)

    def pass_to(self, function: Callable[..., T]) -> T:
        """Call a function with the row's fields, checked against its annotations."""
        with plain_complaints():
            return validate_call(config=ConfigDict(strict=True))(function)(**self.row)

    def one(self, name: str, *kinds: type[T]) -> T:
        value: T = self._field(name, reduce(or_, kinds))
        return value

    def many(self, name: str, *kinds: type[T]) -> list[T]:
        values: list[T] = self._field(name, GenericAlias(list, reduce(or_, kinds)))
        return values

    def _field(self, name: str, kind: Any) -> Any:
        shape = create_model("Field", __base__=Row, value=(kind, Field(alias=name)))
        return dict(self.read(shape))["value"]


@contextmanager
def plain_complaints() -> Iterator[None]:
    """Turn pydantic's report into one sentence on the first field at fault."""
    try:
        yield
    except ValidationError as report:
        error = report.errors()[0]
        name, *within = error["loc"]
        if error["type"].startswith("missing"):
            raise BagelsError(f"The field {name!r} is missing.") from report
        in_list = any(isinstance(part, int) for part in within)
        what = f"list {name!r} cannot hold" if in_list else f"field {name!r} cannot be"
        value, why = json.dumps(error["input"])[:40], error["msg"].replace("Input", "it", 1)
        raise BagelsError(f"The {what} {value}: {why}.") from report


def recordings(folder: Path) -> Iterator[Recording]:
    for path in sorted(folder.glob("*/*.jsonl")):
        if path.parent.name not in MODES:
            raise BagelsError(f"{path.parent} is not named after a mode: {', '.join(MODES)}.")
    for mode in MODES.values():
        yield from recordings_of(mode, folder)


def recordings_of(mode: Mode, folder: Path) -> Iterator[Recording]:
    for path in sorted((folder / mode.name).glob("*.jsonl")):
        yield from (Recording(mode, path, line, row) for line, row in _rows(path))


def _rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        with path.open("rb") as file:
            lines = iter(partial(file.readline, LONGEST_LINE + len(b"\r\n")), b"")
            for number, line in enumerate(lines, 1):
                place = f"{path}, line {number}"
                if len(line.removesuffix(b"\n").removesuffix(b"\r")) > LONGEST_LINE:
                    raise BagelsError(
                        f"{place}: this line is too long; the limit is {LONGEST_LINE:,} bytes."
                    )
                if line.strip():
                    yield number, _parse(line, place)
    except OSError as error:
        raise BagelsError(f"Cannot read {path}: {error.strerror}.") from error


def _parse(line: bytes, place: str) -> dict[str, Any]:
    try:
        row = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BagelsError(f"{place}: this is not UTF-8 text, as recordings must be.") from error
    except (ValueError, RecursionError) as error:
        raise BagelsError(f"{place}: this is not JSON ({getattr(error, 'msg', error)}).") from error
    if not isinstance(row, dict):
        raise BagelsError(f"{place}: a recording must be a JSON object.")
    return row
