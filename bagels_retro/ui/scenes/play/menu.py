"""What a player seldom needs in mid-game, and the question before anything is thrown away."""

from collections.abc import Iterator
from functools import partial

from bagels_retro.errors import BagelsError
from bagels_retro.scores.souvenirs import keep_souvenir
from bagels_retro.session.pace import Speed
from bagels_retro.ui.graphics.geometry import Box
from bagels_retro.ui.graphics.paint import png
from bagels_retro.ui.scenes.scene import Context, Dialog
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.toolkit import theme
from bagels_retro.ui.toolkit.keypad import PadButton, keypad
from bagels_retro.ui.toolkit.widgets import Action, Button, Widget, label


class Confirm(Dialog):
    SIZE = (680, 290)

    def __init__(self, context: Context, topic: str, action: Action) -> None:
        super().__init__(context)
        self._topic, self._action = topic, action

    def title(self) -> str:
        return self.say(f"confirm.{self._topic}.title")

    def closing(self) -> str:
        return self.say("confirm.keep")

    def body(self, box: Box) -> Iterator[Widget]:
        yield label(box, self.say(f"confirm.{self._topic}.why"), theme.LEAD)

    def footer(self, box: Box) -> Iterator[Widget]:
        yes = self.say(f"confirm.{self._topic}.yes")
        yield Button(box.cut_left(220)[0], "confirm", yes, partial(self.then, self._action))


class GameMenu(Dialog):
    SIZE = (720, 600)

    def __init__(self, context: Context, station: Station, review: Action) -> None:
        super().__init__(context)
        self._station, self._review = station, review
        self._saved = ""

    def title(self) -> str:
        return self.say("button.game")

    def body(self, box: Box) -> Iterator[Widget]:
        say, session, chosen = self.say, self._station.session, self.context.preferences
        played = bool(session.result or session.game.history)
        first = [PadButton(say("button.turns"), self._review, enabled=played)]
        if session.stores.souvenirs:
            first.append(PadButton(say("menu.save"), self.save))
        speeds = [
            PadButton(
                say(f"speed.{speed}"), partial(self._set_speed, speed), chosen=speed is chosen.speed
            )
            for speed in Speed
        ]
        choices = [
            [key._replace(action=partial(self.then, key.action)) for key in row]
            for row in (*self._station.choices(), self._station.ways_out())
            if row
        ]
        top, rest = box.cut_top(52)
        message, rest = rest.cut_top(min(76, rest.h - 58 * (len(choices) + 1) - 30))
        yield from keypad(top, [first], "game")
        yield label(message, self._saved, theme.SMALL)
        row, rest = rest.cut_top(52, 30)
        yield from keypad(row, [speeds], "speed")
        if choices:
            yield from keypad(rest.cut_top(58 * len(choices) - 6)[0], choices, "change")

    def _set_speed(self, speed: Speed) -> None:
        self.context.preferences.speed = speed

    def save(self) -> None:
        session, machine = self._station.session, self._station.machine
        assert session.stores.souvenirs
        self._station.skip()
        picture, text = png(machine.souvenir()), session.transcript(self.say)
        try:
            path = keep_souvenir(session.stores.souvenirs, session.mode.name, picture, text)
        except BagelsError as error:
            self._saved = str(error)
        else:
            self._saved = self.say("menu.saved", name=path.stem, folder=path.parent)
