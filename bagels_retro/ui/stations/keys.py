"""The keys of the on-screen keypads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bagels_retro.engine.rules import Rules
from bagels_retro.play.form import DIGIT_CHOICES
from bagels_retro.text import Language
from bagels_retro.ui.inputs import Key, Pressed, Typed
from bagels_retro.ui.scene import Keystroke
from bagels_retro.ui.widgets import Action

Take = Callable[[Keystroke], object]
DIGITS = "1234567890"
DOUBLE = 2.05  # two keys and the gap between them


class PadKey(NamedTuple):
    text: str
    action: Action
    share: float = 1  # of its row's width
    icon: str = ""
    main: bool = False
    chosen: bool = False
    enabled: bool = True
    twin: bool = False  # the real keyboard has this key, so Tab passes it by


def typing_keys(take: Take, chars: str) -> list[PadKey]:
    return [PadKey(char, partial(take, Typed(char)), twin=True) for char in chars]


def erase_key(take: Take) -> PadKey:
    return PadKey("", partial(take, Pressed(Key.BACKSPACE)), icon="erase", twin=True)


def enter_key(take: Take, text: str, main: bool = True) -> PadKey:
    return PadKey(text, partial(take, Pressed(Key.ENTER)), DOUBLE, main=main, twin=True)


def entry_keys(
    take: Take, extras: list[PadKey], enter: str, main: bool = True, symbols: str = DIGITS
) -> list[list[PadKey]]:
    """The digits in two rows, and then erase, the extras and Enter."""
    digits = typing_keys(take, "".join(sorted(symbols, key=DIGITS.index)))
    half = (len(digits) + 1) // 2
    return [digits[:half], digits[half:], [erase_key(take), *extras, enter_key(take, enter, main)]]


def digits_key(rules: Rules, say: Language, change: Callable[[Rules], object]) -> PadKey:
    """It shows the number of digits, and each press goes on to the next."""
    length = rules.length + 1 if rules.length + 1 in DIGIT_CHOICES else DIGIT_CHOICES[0]
    return PadKey(
        say("button.digits", count=rules.length), partial(change, rules.with_length(length))
    )


def rule_keys(rules: Rules, say: Language, change: Callable[[Rules], object]) -> list[PadKey]:
    zero = say("button.with-zero" if rules.allow_zero else "button.without-zero")
    other = rules.with_zero(not rules.allow_zero)
    return [digits_key(rules, say, change), PadKey(zero, partial(change, other))]
