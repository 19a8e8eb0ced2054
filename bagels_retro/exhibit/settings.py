"""The curator's settings. assets/exhibit.toml is the same defaults, with comments."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from bagels_retro.errors import BagelsError
from bagels_retro.exhibit.toml_file import nearest, read_toml
from bagels_retro.modes import MODES
from bagels_retro.ui.scenes.preferences import STUDIES, Speed

T = TypeVar("T")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")


def one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if (name := value.strip().lower()) not in choices:
            raise ValueError(
                f"{value[:40]!r} is not a choice; the nearest is {nearest(value, choices)!r}"
            )
        return name

    return AfterValidator(check)


def like(pattern: str, description: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, plain := value.replace(" ", "").lower()):
            raise ValueError(f"{value[:40]!r} is not {description}")
        return plain

    return AfterValidator(check)


def _once_each(values: list[T]) -> list[T]:
    if twice := [value for value in values if values.count(value) > 1]:
        raise ValueError(f"{twice[0]!r} is listed twice")
    return values


Once = AfterValidator(_once_each)
ModeName = Annotated[str, one_of(MODES)]
Code = Annotated[str, like(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", "a language code such as 'en'")]
Percent = Annotated[int, Field(ge=0, le=100)]
Words = Annotated[str, Field(max_length=20_000)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Timeouts(Section):
    idle: float = Field(default=60, ge=30, le=3600)
    countdown: float = Field(default=15, ge=5, le=120)
    attract: float = Field(default=60, ge=10, le=3600)


class SoundSettings(Section):
    volume: Percent = 50
    cap: Percent = 80
    attract: bool = False


class Display(Section):
    full_screen: bool = True
    number: int = Field(default=0, ge=0, le=15)
    pointer: bool = False


class Staff(Section):
    chord: Annotated[
        str, like(r"ctrl\+(alt\+shift|alt|shift)\+[a-z0-9]", "a chord such as 'ctrl+alt+shift+s'")
    ] = "ctrl+alt+shift+s"
    corner: Annotated[str, one_of((*CORNERS, "none"))] = "bottom-left"
    hold: float = Field(default=5, ge=2, le=20)
    pin: Annotated[str, like(r"([0-9]{4,8})?", "a PIN of 4 to 8 digits")] = ""


class Settings(Section):
    title: dict[Code, Words] | Words = ""
    credit: dict[Code, Words] | Words = ""
    modes: Annotated[list[ModeName], Field(min_length=1, max_length=99), Once] = list(MODES)
    scenes: Annotated[list[Annotated[str, one_of(STUDIES)]], Field(max_length=99), Once] = list(
        STUDIES
    )
    only: Annotated[str, one_of(("", *MODES))] = ""
    languages: Annotated[list[Code], Field(min_length=1, max_length=9), Once] = ["en", "es", "de"]
    speed: Annotated[str, one_of([speed.value for speed in Speed])] = Speed.PERIOD.value
    timeouts: Timeouts = Timeouts()
    sound: SoundSettings = SoundSettings()
    display: Display = Display()
    staff: Staff = Staff()
    placards: dict[ModeName, dict[Code, Words]] = {}

    def own_words(self) -> dict[str, dict[str, str] | str]:
        """The strings that the curator replaces: by language, or the same in all."""
        placards = {f"mode.{name}.placard": texts for name, texts in self.placards.items()}
        return {"gallery.title": self.title, "gallery.credit": self.credit, **placards}


def load(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    try:
        return Settings.model_validate(read_toml(path))
    except ValidationError as error:
        raise BagelsError(f"{path}: {_explain(error.errors()[0])}.") from error


def _keys(model: type[BaseModel] = Settings, prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield prefix + name
        if isinstance(field.default, Section):
            yield from _keys(type(field.default), f"{name}.")


def _explain(error: ErrorDetails) -> str:
    # pydantic also lists indexes, and its own names for types, which have brackets.
    key = ".".join(part for part in error["loc"] if isinstance(part, str) and "[" not in part)[:80]
    if error["type"] == "extra_forbidden":
        # A key that has slipped under the wrong [heading] is the commonest mistake.
        strayed = [known for known in _keys() if known.split(".")[-1] == error["loc"][-1]]
        best = nearest(key, strayed or _keys())
        above = ", which goes above the first [heading]" * bool(strayed and "." not in best)
        return f"{key!r} is not a setting; the nearest is {best!r}{above}"
    if error["type"] == "value_error":
        return f"{key}: {error['ctx']['error']}"
    advice = {
        "string_type": "it should be text, in quotes",
        "bool_type": "it should be true or false, without quotes",
        "list_type": "it should be a list, in [square brackets]",
        "model_type": "it should be a [heading] with settings under it",
        "dict_type": 'it should be a table, such as { en = "Your text" }',
    }.get(error["type"], error["msg"].replace("Input", "it", 1))
    return f"{key} cannot be {repr(error['input'])[:40]}: {advice}"
