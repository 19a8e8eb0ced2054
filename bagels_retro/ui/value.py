"""Plain values, such as widgets and inputs, which are made by the hundred and never changed."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(cls: type[T]) -> type[T]:
    """A dataclass that mypy keeps frozen. Python's own guard slows every launch and layout."""
    return dataclass(unsafe_hash=True)(cls)
