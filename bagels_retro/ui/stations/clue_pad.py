"""Putting a clue together, word by word. An impossible one cannot be made."""

from functools import partial

from bagels_retro.engine.scoring import Clue, is_possible
from bagels_retro.play.match import MatchGame, Phase
from bagels_retro.text import Language
from bagels_retro.ui.inputs import Key, Pressed, Typed
from bagels_retro.ui.scene import Keystroke
from bagels_retro.ui.stations.keys import PadKey, Take, enter_key, erase_key

NO_MATCH = Clue(0, 0)


class CluePad:
    def __init__(self, game: MatchGame) -> None:
        self.clue: Clue | None = None
        self._game = game

    def take(self, stroke: Keystroke) -> None:
        """Only initials count, so typing the whole words works as well."""
        match stroke:
            case Typed(char):
                self.clue = self._after(char.lower()) or self.clue
            case Pressed(Key.BACKSPACE):
                self.clue = None
            case Pressed(Key.ENTER) if self.clue is not None:
                self._game.give_clue(self.clue)
                self.clue = None

    def keys(self, take: Take, undo: PadKey, say: Language) -> list[list[PadKey]]:
        words, rules, live = self._game.words, self._game.rules, self._game.phase is Phase.CLUE

        def adding(word: str) -> PadKey:
            possible = live and self._after(word[0].lower()) is not None
            return PadKey(f"+ {word}", partial(take, Typed(word[0])), enabled=possible, twin=True)

        def outright(text: str, clue: Clue) -> PadKey:
            def give() -> None:
                self.clue = clue
                take(Pressed(Key.ENTER))

            return PadKey(text, give, enabled=live and is_possible(rules, clue))

        done = self.clue is not None and is_possible(rules, self.clue)
        erase = erase_key(take)._replace(share=0.7, enabled=self.clue is not None)
        return [
            [adding(words.fermi), adding(words.pico)],
            [
                outright(words.nothing, NO_MATCH),
                outright(say("button.got-it"), Clue(rules.length, 0)),
            ],
            [
                erase,
                undo._replace(share=1.3),
                enter_key(take, say("button.give-clue"))._replace(enabled=done),
            ],
        ]

    def _after(self, initial: str) -> Clue | None:
        """The clue with one more word, if that can be a clue or lead to one."""
        words, rules, (fermi, pico) = self._game.words, self._game.rules, self.clue or NO_MATCH
        clue = {
            "0": NO_MATCH,
            words.nothing[0].lower(): NO_MATCH,
            words.fermi[0].lower(): Clue(fermi + 1, pico),
            words.pico[0].lower(): Clue(fermi, pico + 1),
        }.get(initial)
        return clue if clue and (sum(clue) < rules.length or is_possible(rules, clue)) else None
