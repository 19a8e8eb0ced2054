"""The quirks that arise in the shared machinery. A dialogue or a system reports its own itself."""

from bagels_retro.play.happenings import CAUSES, Happening

CAUSES.update(
    {
        "underscore": Happening.ERASED_BY_UNDERSCORE,
        "rubout": Happening.ERASED_BY_RUBOUT,
        "at-sign": Happening.LINE_KILLED_BY_AT_SIGN,
        "line-full": Happening.LINE_FULL,
        "end-of-file": Happening.STOPPED_BY_CONTROL_Z,
        "time-out": Happening.TIMED_OUT,
        "cold-start": Happening.FIRST_DEAL_AFTER_POWER,
        "same-choice": Happening.RESTARTED_ON_SAME_RULES,
        "blank-answer": Happening.GAVE_UP_BEFORE_DEAL,
        "editable-result": Happening.RESULT_EDITED,
        "stale-result": Happening.RESULT_OUTLIVED_GUESS,
        "six-places": Happening.FIELD_FULL,
        "silence": Happening.GUESS_UNANSWERED,
        "stall": Happening.DEAL_STALLED,
        "moves-on": Happening.FOCUS_LEFT_FAULT,
        "every-fault": Happening.FAULTS_ITEMISED,
        "no-end": Happening.SCORED_AFTER_END,
        "clock-bias": Happening.LOWEST_SECRET,
        "fermi-first": Happening.MIXED_CLUE,
        "no-order": Happening.MIXED_CLUE,
        "no-leading-zero": Happening.LEADING_ZERO_REFUSED,
        "matched-once": Happening.SPARE_DIGIT_UNMATCHED,
    }
)
