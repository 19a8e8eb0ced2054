"""The gallery: a timeline of cards, each with a miniature of its machine."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import Surface

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.text import Language
from bagels_retro.ui import theme
from bagels_retro.ui.geometry import Box, Pixel, around
from bagels_retro.ui.scene import Scene
from bagels_retro.ui.scenes.demonstration import miniature
from bagels_retro.ui.scenes.parts import Card
from bagels_retro.ui.typeset import Para
from bagels_retro.ui.widgets import Button, Panel, Prose, Widget, label

if TYPE_CHECKING:
    from bagels_retro.ui.app import App

GAP = 12
Wanted = tuple[str, Pixel, Language]


class Gallery(Scene):
    def __init__(self, app: "App", name: str, options: Options) -> None:
        super().__init__(app)
        self._pictures: dict[Wanted, Surface | None] = {}
        self._averages: dict[str, tuple[float, int]] = {}
        if app.scorebook and not app.offer.public:
            app.worker.run(app.scorebook.averages, self._averages.update)

    def advance(self, seconds: float) -> None:
        # One miniature a frame, so that the gallery opens and answers before all are painted.
        wanted = next((key for key, picture in self._pictures.items() if picture is None), None)
        if wanted:
            self._pictures[wanted] = miniature(*wanted)
            self.app.refresh()

    def settle(self) -> None:
        self._pictures = {wanted: miniature(*wanted) for wanted in self._pictures}

    def widgets(self, area: Box) -> Iterator[Widget]:
        say, offer = self.say, self.app.offer
        head, rest = area.cut_top(124 if area.portrait else 66)
        title, lead = head.rows([1.2, 1]) if area.portrait else head.columns([1, 1.25], theme.L)
        yield label(title, say("gallery.title"), theme.POSTER._replace(size=46))
        yield label(
            lead,
            say("gallery.lead"),
            theme.BODY._replace(colour=theme.QUIET),
            0 if area.portrait else 1,
        )
        credit, rest = rest.cut_bottom(38 if area.portrait else 20, theme.S)
        cells, studies = self._cells(rest)
        known, self._pictures = self._pictures, {}
        for index, (name, cell) in enumerate(zip(offer.modes, cells, strict=False)):
            line, card = cell.cut_top(30)
            following = offer.modes[index + 1 : index + 2]
            joined = following and MODES[following[0]].machine != "notebook" != MODES[name].machine
            yield from self._timeline(
                line,
                say(f"mode.{name}.when"),
                GAP if joined and cells[index + 1].y == cell.y else 0,
            )
            yield self._card(name, card, known)
        for name, box in zip(offer.studies, studies, strict=True):
            opening = partial(self.app.open, name)
            yield Button(
                box, name, say(f"study.{name}.name"), opening, detail=say(f"study.{name}.line")
            )
        yield label(credit, say("gallery.credit"), theme.SMALL._replace(size=14), 0.5)

    def _cells(self, area: Box) -> tuple[list[Box], list[Box]]:
        """A cell for each mode. The studies take what is left of the last row, or a row beneath."""
        modes, studies = len(self.app.offer.modes), len(self.app.offer.studies)
        across = (
            min(modes, 3 if area.portrait else 6)
            if modes > 4
            else 1 + (modes > 2)
            if area.portrait
            else modes
        )
        down = ceil(modes / across)
        across = across if studies else ceil(modes / down)
        if studies and across * down - modes >= 2:
            cells = area.grid(across, down, GAP)
            spare = cells[modes]._replace(w=area.right - cells[modes].x).cut_top(30)[1]
            return cells, spare.rows(3, GAP)[:studies]
        if not studies:
            return area.grid(across, down, GAP), []
        strip, area = area.cut_bottom(130 if area.portrait else 92, GAP)
        return area.grid(across, down, GAP), strip.columns(studies, GAP)

    def _timeline(self, box: Box, when: str, reach: float) -> Iterator[Widget]:
        yield Panel(Box(box.x + 6, box.y + 22, box.w - 6 + reach * 1.5, 2), theme.RULE, 0)
        yield Panel(around((box.x + 6, box.y + 23), 10), theme.ACCENT, 5)
        yield Prose(Box(box.x + 16, box.y, box.w - 16, 22), (Para(when, theme.KICKER),))

    def _card(self, name: str, box: Box, known: dict[Wanted, Surface | None]) -> Card:
        say, roomy = self.say, box.w > 300
        text_height = (112 if roomy else 108) * self.app.zoom + 20 * bool(self._averages)
        height = max(40, min(box.h - text_height, box.w * 0.95))
        wanted = name, self.app.stage.view.rect(box._replace(h=height)).size, say
        self._pictures[wanted] = known.get(wanted)
        paras = (
            Para(
                say(f"mode.{name}.name"), theme.TITLE if roomy else theme.HEADING._replace(size=18)
            ),
            Para(say(f"mode.{name}.line"), theme.BODY if roomy else theme.SMALL),
        )
        average, games = self._averages.get(name, (0, 0))
        footer = say("gallery.average", average=f"{average:.1f}") if games else ""
        return Card(
            box, name, paras, partial(self.app.open, name), height, known.get(wanted), footer
        )
