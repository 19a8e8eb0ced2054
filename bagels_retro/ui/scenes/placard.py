"""What stands beside a machine: its placard, and the notes on its quirks."""

from collections.abc import Iterator

from bagels_retro.modes.mode import Mode
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.cards import text_panel
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Button, Panel, Prose, Widget, label

NOTE = theme.LEAD
NOTE_LIFE = 3  # replies; after that a note would be explaining something long gone


def placard(box: Box, mode: Mode, say: Language) -> Iterator[Widget]:
    yield from text_panel(
        box,
        Para(f"{say(f'mode.{mode.name}.when')} · {say(f'machine.{mode.machine}')}", theme.KICKER),
        Para(say(f"mode.{mode.name}.name"), theme.TITLE),
        Para(say(f"mode.{mode.name}.people"), theme.SMALL),
        Para(say(f"mode.{mode.name}.placard"), theme.LEAD),
    )


class QuirkNotes:
    def __init__(self, mode: Mode, found: list[str]) -> None:
        self.showing: str | None = None
        self._keys = [quirk.key for quirk in mode.quirks]
        self._found = set(found)
        self._hint: str | None = None
        self._age = 0
        self._news = False

    def notice(self, key: str) -> None:
        # When one move brings several, a new find is not pushed aside by an old one.
        if key not in self._found or not (self._news and self._age == 0):
            self.showing, self._news, self._age, self._hint = key, key not in self._found, 0, None
        self._found.add(key)

    def age(self) -> None:
        self._age += 1
        if self._age > NOTE_LIFE:
            self.showing = None

    def hint(self) -> None:
        """Point towards a quirk that has not been found; asked again, towards the next."""
        left = [key for key in self._keys if key not in self._found]
        place = left.index(self._hint) + 1 if self._hint in left else 0
        self._hint, self.showing = left[place % len(left)], None

    def widgets(self, box: Box, say: Language) -> Iterator[Widget]:
        if not self._keys:
            yield from text_panel(box, Para(say("notes.none"), NOTE.coloured(theme.QUIET)))
            return
        top, body = box.inset(theme.M, theme.S).cut_top(theme.TOUCH, 4)
        button, count = top.moved(theme.S, 0).cut_right(132, theme.M)
        complete = len(self._found) == len(self._keys)
        yield Panel(box, theme.ACCENT_WASH if self.showing else theme.PANEL)
        found = say("notes.found", found=len(self._found), total=len(self._keys))
        yield label(count.moved(-theme.S, 0), found, theme.KICKER)
        yield Button(button, "quirk-hint", say("button.hint"), self.hint, enabled=not complete)
        yield Prose(body, (self._text(say, complete),))

    def _text(self, say: Language, complete: bool) -> Para:
        if self.showing:
            carry_on = say.strings.get(f"quirk.{self.showing}.then", "")
            return Para(f"{say(f'quirk.{self.showing}.note')} {carry_on}".strip(), NOTE)
        if self._hint:
            return Para(say(f"quirk.{self._hint}.hint"), NOTE)
        return Para(
            say("notes.all" if complete else "notes.invite"),
            NOTE.coloured(theme.QUIET),
        )
