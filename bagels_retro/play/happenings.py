"""What the shared machinery notices. It is for each mode to say which of these are its quirks."""

from enum import Enum, auto
from functools import cache


class Happening(Enum):
    # At a terminal.
    ERASED_BY_UNDERSCORE = auto()
    ERASED_BY_RUBOUT = auto()
    LINE_KILLED_BY_AT_SIGN = auto()
    LINE_FULL = auto()
    STOPPED_BY_CONTROL_Z = auto()
    TIMED_OUT = auto()
    FIRST_DEAL_AFTER_POWER = auto()
    # In a form.
    RESTARTED_ON_SAME_RULES = auto()
    GAVE_UP_BEFORE_DEAL = auto()
    RESULT_EDITED = auto()
    RESULT_OUTLIVED_GUESS = auto()
    FIELD_FULL = auto()
    GUESS_UNANSWERED = auto()
    DEAL_STALLED = auto()
    FOCUS_LEFT_FAULT = auto()
    FAULTS_ITEMISED = auto()
    SCORED_AFTER_END = auto()
    LOWEST_SECRET = auto()
    # Wherever a guess is judged.
    MIXED_CLUE = auto()
    LEADING_ZERO_REFUSED = auto()
    SPARE_DIGIT_UNMATCHED = auto()


# By the quirk's key. modes/causes.py fills it, since a game is given its quirks as bare keys.
CAUSES: dict[str, Happening] = {}


@cache
def quirks_of(happening: Happening) -> tuple[str, ...]:
    return tuple(key for key, cause in CAUSES.items() if cause is happening)
