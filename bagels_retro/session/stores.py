"""Where a session's lasting results go. Whoever starts the session passes these in."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bagels_retro.scores.scorebook import Scorebook


@dataclass
class Stores:
    scorebook: "Scorebook | None" = None
    found: dict[str, set[str]] = field(default_factory=dict)  # the quirks seen so far, by mode
