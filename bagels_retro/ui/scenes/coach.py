"""The coach's panel. It is off until asked for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from bagels_retro.session.coach import Coach
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.charts import Series, bar_chart
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Button, Panel, Prose, Widget, label

if TYPE_CHECKING:
    from bagels_retro.study.coach import Advice

MOST_BARS = 8


def coach_panel(box: Box, coach: Coach, say: Language) -> Iterator[Widget]:
    advice, inside = coach.advice(), box.inset(theme.M, theme.S)
    yield Panel(box)
    if advice and advice.best_narrowing:
        yield from _chart(inside, advice, say)
        return
    top, body = inside.cut_top(theme.TOUCH, 2)
    button, heading = top.moved(theme.S, 0).cut_right(170, theme.M)
    yield label(heading.moved(-theme.S, 0), say("button.coach"), theme.KICKER)
    yield Button(
        button,
        "suggest",
        say("button.suggest"),
        lambda: coach.hint([]),
        enabled=bool(advice and advice.hint),
    )
    left, *rest = advice.sentences(say) if advice else [say("coach.counting")]
    paras = [Para(left, theme.HEADING), *(Para(text, theme.BODY) for text in rest)]
    if advice and coach.hints:
        paras.append(
            Para(
                say("coach.hint", guess=advice.hint),
                theme.HEADING.coloured(theme.ACCENT),
            )
        )
    yield Prose(body, tuple(paras))


def _chart(box: Box, advice: "Advice", say: Language) -> Iterator[Widget]:
    played, ideal = advice.narrowing[1:], advice.best_narrowing[1:]
    top, plot = box.cut_top(44)
    yield label(
        top, say("coach.after", played=len(played), best=len(ideal), total=advice.narrowing[0])
    )
    ticks = tuple(str(number + 1) for number in range(min(MOST_BARS, max(len(played), len(ideal)))))
    series = Series(say("coach.this-game"), played), Series(say("coach.best-play"), ideal)
    yield from bar_chart(plot, say("coach.x"), say("coach.y"), ticks, *series, logarithmic=True)
