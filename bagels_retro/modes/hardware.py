"""What each terminal could do, which holds in the window, in text and on a serial line alike."""

from typing import NamedTuple


class Hardware(NamedTuple):
    characters_a_second: float
    return_seconds: float = 0  # for the head to come back from the right margin
    columns: int = 72
    lower_case: bool = False

    def seconds_for(self, char: str, column: int) -> float:
        """How long a character takes, when the head stands at this column."""
        travel = min(1, column / self.columns) if char == "\r" else 0
        returning = self.return_seconds * (0.6 + 0.4 * travel) if travel else 0
        return max(1 / self.characters_a_second, returning)


# By the machine's name.
TERMINALS = {
    "teletype": Hardware(10, 0.25),
    "decwriter": Hardware(30, 0.3),
    "unix-terminal": Hardware(15, 0.25, lower_case=True),
    "video": Hardware(240, columns=80),
}
