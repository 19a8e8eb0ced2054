"""Playing a log out at a person's pace, and the sample games that machines play by themselves."""

from collections.abc import Iterator

from bagels_retro.engine.chance import Chance
from bagels_retro.engine.generators import draw_secret, redraw
from bagels_retro.engine.scoring import wrong_turns
from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.events import Game
from bagels_retro.session.log import Log
from bagels_retro.session.start import rewound, start

KEY_SECONDS, THOUGHT_SECONDS = 0.35, 1.6
LONGEST_TYPING = 3.0  # seconds; a long entry is typed faster


def sensible_guess(game: Game, chance: Chance) -> str:
    """A guess that fits every clue so far, as a careful person would make. It needs no solver."""
    while True:
        guess = draw_secret(redraw, game.rules, chance)
        if not wrong_turns(guess, game.history):
            return guess


def sample_game(mode: Mode, options: Options, chance: Chance, most: int = 15) -> Log:
    """A real game, to its end or to so many guesses."""
    session = start(mode, options)
    session.play("ready")
    while not session.result and len(session.game.history) < most:
        session.play("enter", sensible_guess(session.game, chance))
    return session.log


class Playback:
    def __init__(self, log: Log) -> None:
        self.session = rewound(log)
        self.finished = False
        self._script = self._play(log)
        self._wait = 0.0

    def advance(self, seconds: float) -> None:
        """Make the moves that are due. Whoever shows the session lets its own time pass."""
        if not self.session.busy:
            self._wait -= seconds
        if self._wait <= 0:
            self.step()

    def step(self) -> None:
        wait = next(self._script, None)
        self._wait, self.finished = wait or 0, wait is None

    def _play(self, log: Log) -> Iterator[float]:
        """It yields how long to pause."""
        for move in log.moves:
            keys = self.session.keystrokes(move[1]) if move[0] == "enter" else [move]
            if move[0] != "ready":
                yield THOUGHT_SECONDS
            for key in keys:
                self.session.play(*key)
                yield min(KEY_SECONDS, LONGEST_TYPING / len(keys))
