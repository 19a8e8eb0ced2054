"""The gallery: a timeline of cards, each with a miniature of its machine."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import MatchMode
from bagels_retro.session.stores import Stores
from bagels_retro.ui.graphics.geometry import Box, around
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.scenes.miniatures import Illustrated
from bagels_retro.ui.scenes.scene import Context
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.cards import Card
from bagels_retro.ui.toolkit.typeset import Para
from bagels_retro.ui.toolkit.widgets import Button, Panel, Prose, Widget, label

GAP = 12


class Gallery(Illustrated):
    def __init__(self, context: Context, worker: Worker, stores: Stores) -> None:
        super().__init__(context)
        self._averages: dict[str, tuple[float, int]] = {}
        self._unfinished = [name for name in context.offer.modes if name in stores.saved]
        if stores.scorebook and not context.offer.public:
            worker.run(stores.scorebook.averages, self._averages.update)

    def widgets(self, area: Box) -> Iterator[Widget]:
        say, offer = self.say, self.context.offer
        head, rest = area.cut_top(124 if area.portrait else 66)
        title, lead = head.rows([1.2, 1]) if area.portrait else head.columns([1, 1.25], theme.L)
        yield label(title, say("gallery.title"), theme.POSTER)
        yield label(
            lead,
            say("gallery.lead"),
            theme.BODY.coloured(theme.QUIET),
            0 if area.portrait else 1,
        )
        credit, rest = rest.cut_bottom(38 if area.portrait else 20, theme.S)
        cells, studies = self._cells(rest)
        for index, (name, cell) in enumerate(zip(offer.modes, cells, strict=False)):
            line, card = cell.cut_top(30)
            # The machines follow one another in time. The paper games do not, so their line breaks.
            pair = [MODES[each] for each in offer.modes[index : index + 2]]
            joined = cell.right < area.right - 1 and not any(isinstance(m, MatchMode) for m in pair)
            yield from self._timeline(line, say(f"mode.{name}.when"), GAP if joined else 0)
            yield self._card(name, card)
        for name, box in zip(offer.studies, studies, strict=True):
            opening = partial(self.context.go, name)
            heading, detail = (say(f"study.{name}.{part}") for part in ("name", "line"))
            yield Button(box, name, heading, opening, name, detail=detail)
        yield label(credit, say("gallery.credit"), theme.SMALL, 0.5)

    def _cells(self, area: Box) -> tuple[list[Box], list[Box]]:
        """A cell for each mode. The studies take what is left of the last row, or a row beneath."""
        modes, studies = len(self.context.offer.modes), len(self.context.offer.studies)
        across = min(ceil(modes / 2), 3) if area.portrait else min(modes, 6)
        down = ceil(modes / across)
        across = across if studies else ceil(modes / down)
        if studies and across * down - modes >= 2:
            cells = area.grid(across, down, GAP)
            spare = cells[modes]._replace(w=area.right - cells[modes].x).cut_top(30)[1]
            return cells, spare.rows(4, GAP)[:studies]
        if not studies:
            return area.grid(across, down, GAP), []
        strip, area = area.cut_bottom(130 if area.portrait else 92, GAP)
        return area.grid(across, down, GAP), strip.columns(studies, GAP)

    def _timeline(self, box: Box, when: str, reach: float) -> Iterator[Widget]:
        yield Panel(Box(box.x + 6, box.y + 22, box.w - 6 + reach * 1.5, 2), theme.RULE, 0)
        yield Panel(around((box.x + 6, box.y + 23), 10), theme.ACCENT, 5)
        yield Prose(Box(box.x + 16, box.y, box.w - 16, 22), (Para(when, theme.KICKER),))

    def _card(self, name: str, box: Box) -> Card:
        say, roomy = self.say, box.w > 300
        text_height = (112 if roomy else 104) * self.context.zoom**1.5 + (
            20 if self._averages else 0
        )
        frame = box.cut_top(max(40, min(box.h - text_height, box.w * 0.95)))[0]
        paras = (
            Para(say(f"mode.{name}.name"), theme.TITLE if roomy else theme.LABEL),
            Para(
                say(f"mode.{name}.line"),
                theme.LEAD.coloured(theme.QUIET) if roomy else theme.SMALL,
            ),
        )
        average, games = self._averages.get(name, (0, 0))
        footer = say("gallery.average", average=f"{average:.1f}") if games else ""
        return Card(
            box,
            name,
            paras,
            partial(self.context.go, name),
            frame,
            self.picture(name, frame),
            footer,
        )
