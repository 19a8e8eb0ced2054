"""Putting a clue together, word by word. An impossible one cannot be made."""

from collections.abc import Callable
from functools import partial

from bagels_retro.engine.scoring import Clue, is_possible
from bagels_retro.play.match import MatchGame, Phase
from bagels_retro.text import Language
from bagels_retro.ui.host.inputs import Key, Keystroke, Pressed, Typed
from bagels_retro.ui.stations.keys import KeyHandler, PadButton, enter_key, erase_key
from bagels_retro.ui.toolkit.widgets import Action

NO_MATCH, FERMI, PICO = Clue(0, 0), Clue(1, 0), Clue(0, 1)


class CluePad:
    def __init__(self, game: MatchGame) -> None:
        self.clue: Clue | None = None
        self._game = game

    def handle_key(self, stroke: Keystroke) -> None:
        """Only initials count, so typing the whole words works as well."""
        words = self._game.words
        match stroke:
            case Typed(char) if char.lower() == words.fermi[0].lower():
                self._add(FERMI)
            case Typed(char) if char.lower() == words.pico[0].lower():
                self._add(PICO)
            case Typed(char) if char.lower() in (words.nothing[0].lower(), "0"):
                self.clue = NO_MATCH
            case Pressed(Key.BACKSPACE):
                self.clue = None
            case Pressed(Key.ENTER) if self.clue is not None:
                self._game.give_clue(self.clue)
                self.clue = None

    def keys(
        self, handle_key: KeyHandler, do: Callable[[Action], None], undo: PadButton, say: Language
    ) -> list[list[PadButton]]:
        words, rules, live = self._game.words, self._game.rules, self._game.phase is Phase.CLUE

        def adding(word: str, one: Clue) -> PadButton:
            return PadButton(
                f"+ {word}",
                partial(do, partial(self._add, one)),
                enabled=live and bool(self._with(one)),
                on_keyboard=True,
            )

        def outright(text: str, clue: Clue) -> PadButton:
            def give() -> None:
                self.clue = clue
                handle_key(Pressed(Key.ENTER))

            return PadButton(text, give, enabled=live and is_possible(rules, clue))

        done = self.clue is not None and is_possible(rules, self.clue)
        erase = erase_key(handle_key)._replace(share=0.7, enabled=self.clue is not None)
        return [
            [adding(words.fermi, FERMI), adding(words.pico, PICO)],
            [
                outright(words.nothing, NO_MATCH),
                outright(say("button.got-it"), Clue(rules.length, 0)),
            ],
            [
                erase,
                undo._replace(share=1.3),
                enter_key(handle_key, say("button.give-clue"))._replace(enabled=done),
            ],
        ]

    def _add(self, one: Clue) -> None:
        self.clue = self._with(one) or self.clue

    def _with(self, one: Clue) -> Clue | None:
        """The clue with one more word, if that can be a clue or lead to one."""
        rules, (fermi, pico) = self._game.rules, self.clue or NO_MATCH
        clue = Clue(fermi + one.fermi, pico + one.pico)
        return clue if sum(clue) < rules.length or is_possible(rules, clue) else None
