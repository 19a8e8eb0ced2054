"""The comparison's table of all modes, and its choice of machines."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Mode
from bagels_retro.play.match import refusal
from bagels_retro.study.compare import ask, visible
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.scenes.scene import Context, Dialog
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.widgets import Button, Panel, Widget, label

FEWEST, MOST = 2, 4
COLUMNS = (1, 2.5, 1.9)


def caption(mode: Mode, say: Language) -> str:
    """It begins with the name that the sentences use."""
    return f"{say(f'mode.{mode.name}.short')} · {say(f'machine.{mode.machine}')}"


def why_not(mode: Mode, secret: str, say: Language) -> str:
    rules = mode.rules.with_length(len(secret)) if mode.adjustable else mode.rules
    fault = rules.first_fault(secret)
    return say("compare.cannot-hold", reason=refusal(rules, fault).say(say) if fault else "")


def answers_table(
    box: Box, modes: list[Mode], secret: str, guess: str | None, say: Language
) -> Iterator[Widget]:
    head, rest = box.cut_top(34)
    foot, rest = rest.cut_bottom(40)
    for cell, column in zip(
        head.inset(theme.M, 0).columns(COLUMNS, 12), ("mode", "says", "verdict"), strict=True
    ):
        yield label(cell, say(f"compare.column.{column}"), theme.KICKER)
    for row, mode in zip(rest.rows(max(len(modes), 7), 3), modes, strict=False):
        name, said, verdict = row.inset(theme.M, 1).columns(COLUMNS, 12)
        yield Panel(row, radius=6)
        yield label(name, say(f"mode.{mode.name}.short"), theme.LABEL)
        if not mode.holds(secret):
            yield label(
                said._replace(w=verdict.right - said.x), why_not(mode, secret, say), theme.SMALL
            )
        elif guess is not None:
            answer = ask(mode, secret, guess)
            yield label(said, visible(answer.text(say), say), theme.QUOTED)
            yield label(verdict, say(f"verdict.{answer.verdict}"), theme.BODY.coloured(theme.QUIET))
    yield label(
        foot, say("compare.invite-table" if guess is None else "compare.legend"), theme.SMALL
    )


class MachinePicker(Dialog):
    SIZE = (760, 560)

    def __init__(
        self, context: Context, chosen: list[str], choose: Callable[[list[str]], None]
    ) -> None:
        super().__init__(context)
        self._chosen, self._choose = chosen, choose

    def title(self) -> str:
        return self.say("compare.choose")

    def body(self, box: Box) -> Iterator[Widget]:
        say, names = self.say, self.context.offer.modes
        for name, cell in zip(
            names, box.grid(2, max(4, ceil(len(names) / 2)), theme.S), strict=False
        ):
            chosen = name in self._chosen
            toggle, free = partial(self._toggle, name), chosen or len(self._chosen) < MOST
            text, icon = caption(MODES[name], say), "tick" if chosen else ""
            yield Button(cell, f"pick-{name}", text, toggle, icon, chosen=chosen, enabled=free)

    def _toggle(self, name: str) -> None:
        """The scene takes up the choice whenever there are enough machines in it."""
        wanted = {*self._chosen} ^ {name}
        self._chosen = [each for each in self.context.offer.modes if each in wanted]
        if len(self._chosen) >= FEWEST:
            self._choose(self._chosen)
