"""What goes on beside a game in text: the coach, and the keeping of scores."""

import sys
import time
from typing import TYPE_CHECKING

import click

from bagels_retro.cli.text import keyboard
from bagels_retro.modes.mode import Mode
from bagels_retro.play.events import Event, Game, GameBegan, GameOver, Reply
from bagels_retro.text import language

if TYPE_CHECKING:
    from bagels_retro.scores.scorebook import Scorebook


class Companion:
    def __init__(self, mode: Mode, game: Game, coach: bool) -> None:
        self._mode, self._game, self._coach = mode, game, coach
        self._began = time.monotonic()
        self._advice: list[str] = []
        self._scorebook: Scorebook | None = None
        keyboard.prepare()
        if keyboard.interactive():  # a pipe is no player, so its games are not kept
            from bagels_retro.scores import scorebook

            self._scorebook = scorebook.Scorebook()

    def events(self) -> list[Event]:
        events = self._game.take_events()
        over = next((event for event in events if isinstance(event, GameOver)), None)
        if over and self._scorebook:
            self._scorebook.add_game(
                self._mode.name, self._game.rules, over, time.monotonic() - self._began
            )
        if GameBegan() in events:
            self._began = time.monotonic()
        if self._coach and any(isinstance(event, Reply) and event.clue for event in events):
            self.consult(over=bool(over))
        return events

    def finish(self) -> None:
        if self._scorebook:
            self._scorebook.flush()

    def consult(self, over: bool = False) -> None:
        from bagels_retro.study.coach import advise

        game, say = self._game, language()
        advice = advise(game.rules, game.history, game.secret if over else None)
        self._advice = advice.sentences(say)
        if over:
            for name, counts in (
                ("this-game", advice.narrowing),
                ("best-play", advice.best_narrowing),
            ):
                self._advice.append(f"{say(f'coach.{name}')}: {' > '.join(map(str, counts))}")
        elif advice.hint:
            self._advice.append(say("coach.hint", guess=advice.hint))

    def speak(self) -> None:
        """Give any advice that is waiting, on stderr."""
        advice, self._advice = self._advice, []
        sys.stdout.flush()
        for line in advice:
            click.echo(f"[{line}]", err=True)

    @property
    def has_advice(self) -> bool:
        return bool(self._advice)
