"""The coach's panel. It is off until asked for, and does its sums on the worker."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Turn
from bagels_retro.play.events import Game
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.charts import Series, bar_chart
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Button, Panel, Prose, Widget, label

if TYPE_CHECKING:
    from bagels_retro.study.coach import Advice

MOST_BARS = 8
Position = tuple[Rules, tuple[Turn, ...], str | None]


def _advise(position: Position) -> "Advice":
    from bagels_retro.study.coach import advise  # the solver loads only if the coach is wanted

    return advise(*position)


class Coach:
    def __init__(self, worker: Worker) -> None:
        self.over = False  # the game has ended, so its secret may be used
        self.advice: Advice | None = None
        self._worker = worker
        self._position: Position | None = None
        self._asking = False
        self._hinting = False

    def follow(self, game: Game) -> bool:
        """Ask for advice if the position has changed, and say whether it had."""
        position = game.rules, tuple(game.history), game.secret if self.over else None
        if self._asking or position == self._position:
            return False
        self._position, self._asking, self._hinting = position, True, False
        self._worker.run(lambda: _advise(position), self._receive)
        return True

    def widgets(self, box: Box, say: Language) -> Iterator[Widget]:
        advice, inside = self.advice, box.inset(theme.M, theme.S)
        yield Panel(box)
        if advice and advice.best_narrowing:
            yield from self._chart(inside, advice, say)
            return
        top, body = inside.cut_top(theme.TOUCH, 2)
        button, heading = top.moved(theme.S, 0).cut_right(170, theme.M)
        yield label(heading.moved(-theme.S, 0), say("button.coach"), theme.KICKER)
        yield Button(
            button,
            "suggest",
            say("button.suggest"),
            self._hint,
            enabled=bool(advice and advice.hint),
        )
        left, *rest = advice.sentences(say) if advice else [say("coach.counting")]
        paras = [Para(left, theme.HEADING), *(Para(text, theme.BODY) for text in rest)]
        if advice and self._hinting and not self._asking:
            paras.append(
                Para(
                    say("coach.hint", guess=advice.hint),
                    theme.HEADING._replace(colour=theme.ACCENT),
                )
            )
        yield Prose(body, tuple(paras))

    def _chart(self, box: Box, advice: "Advice", say: Language) -> Iterator[Widget]:
        played, ideal = advice.narrowing[1:], advice.best_narrowing[1:]
        top, plot = box.cut_top(44)
        yield label(
            top, say("coach.after", played=len(played), best=len(ideal), total=advice.narrowing[0])
        )
        ticks = tuple(
            str(number + 1) for number in range(min(MOST_BARS, max(len(played), len(ideal))))
        )
        series = Series(say("coach.this-game"), played), Series(say("coach.best-play"), ideal)
        yield from bar_chart(plot, say("coach.x"), say("coach.y"), ticks, *series, logarithmic=True)

    def _receive(self, advice: "Advice") -> None:
        self.advice, self._asking = advice, False

    def _hint(self) -> None:
        self._hinting = True
