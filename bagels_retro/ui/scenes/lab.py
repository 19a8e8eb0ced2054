"""The generator lab: how each edition draws its secret."""

from collections.abc import Iterator
from functools import cache, partial
from math import perm
from typing import TYPE_CHECKING

from bagels_retro.engine.altair import printed
from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.generators import empty_hand
from bagels_retro.engine.rules import Rules
from bagels_retro.modes.mode import Options
from bagels_retro.play.form import DIGIT_CHOICES
from bagels_retro.study import generators
from bagels_retro.study.generators import (
    GENERATORS,
    HOUR,
    Odds,
    Step,
    altair_deals,
    clock_study,
    secret_of,
)
from bagels_retro.ui import theme
from bagels_retro.ui.charts import Series, bar_chart, heat_map
from bagels_retro.ui.geometry import Box
from bagels_retro.ui.scene import Scene
from bagels_retro.ui.scenes.lab_drawings import paint_draws, paint_range
from bagels_retro.ui.scenes.parts import keypad
from bagels_retro.ui.stations.keys import (
    PadKey,
    rule_keys,
)
from bagels_retro.ui.typeset import Para
from bagels_retro.ui.widgets import Drawing, Panel, Prose, Widget, label

if TYPE_CHECKING:
    from bagels_retro.ui.app import App

PAGES = ("squeeze", "clock", "altair")
GAP = 12
SHOWN_SECRETS = 8
MOST_STARTS = 4


@cache
def _odds(rules: Rules) -> dict[str, Odds]:
    return {name: generators.odds(generator, rules) for name, generator in GENERATORS.items()}


class Lab(Scene):
    def __init__(self, app: "App", name: str, options: Options) -> None:
        super().__init__(app)
        self.page = name.partition("-")[2] or PAGES[0]
        self.rules = Rules()
        self.starts = 1  # times that the Altair has been switched on
        self._chance = Seeded(options.seed)
        self._odds: dict[Rules, dict[str, Odds] | None] = {}
        self._deal()

    def settle(self) -> None:
        self.step, self.starts = self._last_step, MOST_STARTS - 1

    def widgets(self, area: Box) -> Iterator[Widget]:
        say = self.say
        tabs, rest = area.cut_top(50, GAP)
        controls, body = rest.cut_bottom(50, GAP)
        turn = partial(setattr, self, "page")
        yield from keypad(
            tabs,
            [[PadKey(say(f"lab.{p}.tab"), partial(turn, p), chosen=p == self.page) for p in PAGES]],
            "tab",
        )
        page, keys = {
            "squeeze": (
                self._squeeze,
                self._step_keys() + rule_keys(self.rules, say, self._set_rules),
            ),
            "clock": (self._clock, rule_keys(self.rules, say, self._set_rules)),
            "altair": (self._altair, [PadKey(say("lab.altair.again"), self._switch_on, main=True)]),
        }[self.page]
        lead, body = body.cut_top((84 if area.portrait else 54) * self.app.zoom, theme.S)
        yield label(lead, say(f"lab.{self.page}.lead"), theme.LEAD._replace(size=19))
        yield from page(body)
        yield from keypad(controls.middle(230 * max(2, len(keys)), controls.h), [keys])

    @property
    def _last_step(self) -> int:
        return max(map(len, self.deals.values()))

    def _deal(self) -> None:
        """Of a few runs of random numbers, the first on which the generators visibly part."""
        for _ in range(20):
            seed = self._chance.draw(0, 2**31)
            self.deals = {
                name: generators.steps(way, self.rules, Seeded(seed))
                for name, way in GENERATORS.items()
            }
            if len(self.deals["squeeze"]) < len(self.deals["redraw"]):
                break
        self.step = 0

    def _advance_step(self) -> None:
        if self.step == self._last_step:
            self._deal()
        else:
            self.step += 1

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self._deal()

    def _switch_on(self) -> None:
        self.starts = self.starts % MOST_STARTS + 1

    def _step_keys(self) -> list[PadKey]:
        text = self.say("lab.squeeze.again" if self.step == self._last_step else "lab.squeeze.step")
        return [PadKey(text, self._advance_step, 1.4, main=True)]

    def _known_odds(self, rules: Rules) -> dict[str, Odds] | None:
        if rules not in self._odds:
            self._odds[rules] = None
            self.app.worker.run(partial(_odds, rules), partial(self._odds.__setitem__, rules))
        return self._odds[rules]

    def _squeeze(self, box: Box) -> Iterator[Widget]:
        lanes, chart = box.rows([1.5, 1], GAP) if box.portrait else box.columns([1.55, 1], GAP)
        for (name, deal), lane in zip(self.deals.items(), lanes.rows(2, GAP), strict=True):
            yield from self._lane(lane, name, deal)
        say, known = self.say, [self._known_odds(self.rules.with_length(n)) for n in DIGIT_CHOICES]
        caption, plot = chart.inset(theme.M, 12).cut_top(96 * self.app.zoom, theme.S)
        series = [
            Series(
                say(f"lab.{name}.short"),
                tuple(float(each[name].expected_draws) for each in known if each),
                "{:.2f}",
            )
            for name in GENERATORS
        ]
        yield Panel(chart)
        yield Prose(caption, (Para(self._verdict(), theme.BODY),))
        yield from bar_chart(
            plot,
            say("lab.squeeze.x"),
            say("lab.squeeze.y"),
            tuple(map(str, DIGIT_CHOICES)),
            *series,
        )

    def _verdict(self) -> str:
        odds = self._known_odds(self.rules)
        if not odds:
            return self.say("coach.counting")
        draws = {name: one.expected_draws for name, one in odds.items()}
        return self.say(
            "lab.squeeze.see",
            secrets=odds["squeeze"].secrets,
            chance=odds["squeeze"].commonest,
            **{name: f"{exact} ≈ {float(exact):.2f}" for name, exact in draws.items()},
        )

    def _lane(self, box: Box, name: str, deal: list[Step]) -> Iterator[Widget]:
        say, done = self.say, tuple(deal[: self.step])
        hand = done[-1][1].after if done else empty_hand(self.rules)
        head, digits, draws, foot = box.inset(theme.M, 10).rows([0.6, 1.1, 1.5, 0.55], 6)
        title, secret = head.columns([2, 1], theme.S)
        yield Panel(box)
        yield label(title, say(f"lab.{name}.name"), theme.HEADING)
        shown = " ".join(hand.digits.ljust(self.rules.length, "?"))
        yield label(
            secret,
            say("compare.secret", secret=shown),
            theme.HEADING._replace(colour=theme.ACCENT),
            1,
        )
        yield Drawing(digits, paint_range, (hand, self.rules.symbols))
        yield Drawing(
            draws,
            paint_draws,
            (tuple((f"{number:.3f}"[1:], draw) for number, draw in done), self._last_step),
        )
        state = (
            "done"
            if len(done) == len(deal)
            else "ready"
            if not done
            else "kept"
            if done[-1][1].kept
            else "thrown"
        )
        digit = done[-1][1].digit if done else ""
        yield label(
            foot,
            say(f"lab.state.{state}", count=len(done), digit=digit, low=hand.low, high=hand.high),
            theme.SMALL,
        )

    def _clock(self, box: Box) -> Iterator[Widget]:
        say, study = self.say, clock_study(self.rules)
        possible = perm(len(self.rules.symbols), self.rules.length)
        secrets, starts = zip(
            *study.ranking[: SHOWN_SECRETS - (self.rules.length > 4)], strict=True
        )
        panels = box.rows([1.3, 1], GAP) if box.portrait else box.columns(2, GAP)
        (upper, heat), (lower, bars) = (
            p.inset(theme.M, 12).cut_top(48 * self.app.zoom, 4) for p in panels
        )
        yield from map(Panel, panels)
        stalls = say(
            "lab.clock.see-stalls", share=f"{float(study.stalling):.0%}", longest=max(study.stalls)
        )
        yield Prose(upper, (Para(stalls, theme.BODY),))
        yield from heat_map(
            heat, say("lab.clock.x"), say("lab.clock.y"), say("lab.clock.key"), study.stalls
        )
        bias = say(
            "lab.clock.see-bias", reached=len(study.ranking), total=possible, secret=secrets[0]
        )
        yield Prose(lower, (Para(bias, theme.BODY),))
        dealt = Series(
            say("lab.clock.dealt"), tuple(100 * count / HOUR for count in starts), "{:.1f}"
        )
        fair = Series(say("lab.clock.fair"), (100 / possible,) * len(starts), "{:.2f}")
        yield from bar_chart(
            bars, say("lab.clock.bias-x"), say("lab.clock.bias-y"), secrets, dealt, fair
        )

    def _altair(self, box: Box) -> Iterator[Widget]:
        say = self.say
        workings, starts = box.rows([1.3, 1], GAP) if box.portrait else box.columns([1.3, 1], GAP)
        yield from map(Panel, (workings, starts))
        caption, rows = workings.inset(theme.M, 12).cut_top(50 * self.app.zoom)
        yield Prose(caption, (Para(say("lab.altair.see"), theme.BODY),))
        for number, (deal, row) in enumerate(
            zip(altair_deals(3), rows.rows(3, theme.S), strict=True), 1
        ):
            title, draws = row.cut_top(34)
            yield label(
                title, say("lab.altair.game", number=number, secret=secret_of(deal)), theme.HEADING
            )
            yield Drawing(
                draws, paint_draws, (tuple((printed(value), draw) for value, draw in deal), 5)
            )
        for number, row in enumerate(starts.inset(theme.M, 12).rows(MOST_STARTS)[: self.starts], 1):
            secrets = "  ".join(map(secret_of, altair_deals(5)))
            yield Prose(
                row,
                (
                    Para(say("lab.altair.start", number=number), theme.KICKER),
                    Para(secrets, theme.QUOTED._replace(size=30)),
                ),
                down=0.5,
            )
