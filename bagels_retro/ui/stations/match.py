"""A match in the notebook: the pencil, the clue keys, and the computer's turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.scoring import Clue, is_possible
from bagels_retro.modes.mode import MatchMode, Options
from bagels_retro.play import narration
from bagels_retro.play.events import Event, GameBegan, Role
from bagels_retro.play.form import DIGIT_CHOICES
from bagels_retro.play.match import MatchGame, Phase
from bagels_retro.play.tally import ROUNDS_EACH
from bagels_retro.text import Language
from bagels_retro.ui.geometry import Point
from bagels_retro.ui.inputs import Chord, Key, Pressed, Touch, Typed, Wheel
from bagels_retro.ui.machines.notebook import Entry, Mark, Notebook, Writing
from bagels_retro.ui.preferences import Speed
from bagels_retro.ui.scene import Keystroke
from bagels_retro.ui.stations.station import HASTE, PadKey, Station, entry_keys
from bagels_retro.ui.worker import Worker

LONGEST_ENTRY = 8
SEATINGS = {
    "guess": (Role.GUESS, False),
    "pick": (Role.PICK, False),
    "match": (Role.MATCH, False),
    "two": (Role.MATCH, True),
}
NO_MATCH = Clue(0, 0)


class MatchStation(Station):
    mode: MatchMode
    game: MatchGame
    machine: Notebook

    def __init__(
        self,
        mode: MatchMode,
        options: Options,
        machine: Notebook,
        say: Callable[[], Language],
        worker: Worker,
    ) -> None:
        super().__init__(mode, options, say, worker)
        self.machine = machine
        self._chance = Seeded(options.seed)
        self._thinking = False
        self._typed = ""
        self._clue: Clue | None = None  # the one being put together
        self._start(options)

    @property
    def busy(self) -> bool:
        return self.machine.moving or self.game.phase is Phase.THINK

    @property
    def ended(self) -> bool:
        return self.game.phase is Phase.OVER

    def take(self, stroke: Keystroke) -> bool:
        game = self.game
        match stroke:
            case Wheel(lines):
                self.machine.scroll(lines)
            case Pressed(Key.PAGE_UP | Key.PAGE_DOWN as key):
                self.machine.scroll(6 if key is Key.PAGE_UP else -6)
            case Pressed(Key.END):
                self.skip()
            case Chord(name):
                self._mark(name.removeprefix("ctrl+"))
            case Pressed(Key.ENTER) if self.ended:
                game.next_round()
            case Pressed(Key.BACKSPACE) if not self._typed and self._clue is None:
                game.undo()
            case Typed() | Pressed(Key.ENTER | Key.BACKSPACE) if game.phase is Phase.CLUE:
                self._compose(stroke)
            case Typed(char) if game.phase in (Phase.GUESS, Phase.HIDE, Phase.STUCK):
                self._typed = (self._typed + char)[:LONGEST_ENTRY]
            case Pressed(Key.BACKSPACE):
                self._typed = self._typed[:-1]
            case Pressed(Key.ENTER):
                if self._typed:
                    game.enter(self._typed)
                self._typed = ""
            case _:
                return False
        self.collect()
        return True

    def point(self, touch: Touch, at: Point) -> None:
        if touch is Touch.DOWN:
            self._drag_from = at[1]
            if digit := self.machine.digit_at(at):
                self._do(partial(self._mark, digit))
            else:
                self.skip()
        elif lines := int((at[1] - self._drag_from) / 40):
            self._drag_from = at[1]
            self.machine.scroll(lines)

    def advance(self, seconds: float) -> None:
        if self._language is not self._say():
            self.collect()
        if self.speed is Speed.INSTANT and self.machine.moving:
            self.skip()
        self.machine.advance(seconds * HASTE.get(self.speed, 1))

    def skip(self) -> None:
        self.machine.finish()

    def collect(self) -> list[Event]:
        events = self.game.take_events()
        self._events += events
        if GameBegan() in events:
            self._typed, self._clue = "", None
            self._marks = dict.fromkeys(self.game.rules.symbols, Mark.NONE)
            self._round_seed = self._chance.draw(0, 2**31)
        if self.game.phase is Phase.THINK and not self._thinking:
            self._think()
        self._language = self._say()
        self.machine.show(self._writing(self._language))
        return events

    def instruction(self) -> str:
        return narration.instruction(self.game, self._say())

    def remarks(self) -> list[str]:
        said = narration.remarks(self.game, self._say())[:2]
        return said + narration.standing(self.game, self._say())[2:] * self.ended

    def keypad(self) -> list[list[PadKey]]:
        say, game = self._say(), self.game
        if game.phase in (Phase.CLUE, Phase.THINK):
            rows = self._clue_keys(say)
        elif self.ended:
            text = say("button.new-match" if game.decided else "button.next-round")
            rows = [[PadKey(text, partial(self.take, Pressed(Key.ENTER)), main=True, twin=True)]]
        else:
            give_up = PadKey(say("button.give-up"), partial(self._do, game.give_up), 2.05)
            extra = (
                self._undo_key(say)._replace(share=2.05) if game.phase is Phase.STUCK else give_up
            )
            extra = extra._replace(enabled=game.phase is not Phase.HIDE)
            rows = entry_keys(self.take, [extra], say("button.enter"), True, game.rules.symbols)
        return [*rows, *self._setup_keys(say)]

    def _start(self, options: Options) -> None:
        self.options, self.game = options, self.mode.new_game(options)
        self._thinking, self._drag_from = False, 0.0
        self.collect()

    def _restart(self, **changes: Any) -> None:
        length, seed = self.game.rules.length, self._chance.draw(0, 2**31)
        self._start(
            replace(self.options, **{"secrets": (), "digits": length, "seed": seed, **changes})
        )

    def _do(self, move: Callable[[], object]) -> None:
        move()
        self.collect()

    def _think(self) -> None:
        game, seed = self.game, self._round_seed
        history = tuple(game.history)  # the clues are all that the computer is given

        def choose() -> str | None:
            from bagels_retro.study.coach import computer_move  # loads off the main thread

            return computer_move(game.rules, history, seed)

        def propose(guess: str | None) -> None:
            if game is self.game:
                self._thinking = False
                self._do(partial(game.propose, guess))

        self._thinking = True
        self._worker.run(choose, propose)

    def _mark(self, digit: str) -> None:
        if digit in self._marks:
            self._marks[digit] = Mark((self._marks[digit] + 1) % len(Mark))

    def _with_one_more(self, kind: int) -> Clue | None:
        fermi, pico = self._clue or NO_MATCH
        more = Clue(fermi + (kind == 0), pico + (kind == 1))
        unfinished = sum(more) < self.game.rules.length
        return more if unfinished or is_possible(self.game.rules, more) else None

    def _compose(self, stroke: Keystroke) -> None:
        words = self.game.words
        initials = [word[0].lower() for word in (words.fermi, words.pico)]
        match stroke:
            case Typed(char) if char.lower() in initials:
                self._clue = self._with_one_more(initials.index(char.lower())) or self._clue
            case Typed(char) if char.lower() in (words.nothing[0].lower(), "0"):
                self._clue = NO_MATCH
            case Pressed(Key.BACKSPACE):
                self._clue = None
            case Pressed(Key.ENTER) if self._clue is not None:
                self._give(self._clue)

    def _give(self, clue: Clue) -> None:
        self._clue = None
        self._do(partial(self.game.give_clue, clue))

    def _undo_key(self, say: Language) -> PadKey:
        def undo() -> None:
            self._typed, self._clue = "", None
            self._do(self.game.undo)

        return PadKey(say("button.undo"), undo, enabled=self.game.can_undo)

    def _clue_keys(self, say: Language) -> list[list[PadKey]]:
        words, rules, live = self.game.words, self.game.rules, self.game.phase is Phase.CLUE
        more = [
            PadKey(
                f"+ {word}",
                partial(self.take, Typed(word[0])),
                enabled=live and bool(self._with_one_more(kind)),
                twin=True,
            )
            for kind, word in enumerate((words.fermi, words.pico))
        ]
        nothing = PadKey(
            words.nothing,
            partial(self._give, NO_MATCH),
            enabled=live and is_possible(rules, NO_MATCH),
            twin=True,
        )
        win = PadKey(say("button.got-it"), partial(self._give, Clue(rules.length, 0)), enabled=live)
        begun = self._clue is not None
        erase = PadKey(
            "", partial(self.take, Pressed(Key.BACKSPACE)), 0.6, "erase", enabled=begun, twin=True
        )
        done = self._clue is not None and is_possible(rules, self._clue)
        enter = PadKey(
            say("button.give-clue"),
            partial(self.take, Pressed(Key.ENTER)),
            1.6,
            main=True,
            enabled=done,
            twin=True,
        )
        return [more, [nothing, win], [erase, self._undo_key(say), enter]]

    def _setup_keys(self, say: Language) -> list[list[PadKey]]:
        rules, seated = self.game.rules, (self.options.role, self.options.two_people)
        seats = [
            PadKey(
                say(f"seating.{name}"),
                partial(self._restart, role=role, two_people=two),
                chosen=seated == (role, two),
            )
            for name, (role, two) in SEATINGS.items()
        ]
        length = rules.length + 1 if rules.length + 1 in DIGIT_CHOICES else DIGIT_CHOICES[0]
        zero = say("button.with-zero" if rules.allow_zero else "button.without-zero")
        house_rules = [
            PadKey(say("button.digits", count=rules.length), partial(self._restart, digits=length)),
            PadKey(zero, partial(self._restart, no_zero=rules.allow_zero)),
        ]
        return [seats, house_rules] if self.mode.adjustable else [seats]

    def _writing(self, say: Language) -> Writing:
        game, words = self.game, self.game.words

        def entry(guess: str, clue: Clue | None, right: Clue | None = None) -> Entry:
            said, corrected = (words.say(one) if one else "" for one in (clue, right))
            return Entry(guess, said, clue if self.mode.pegs else None, corrected)

        entries = [entry(*turn, game.corrections.get(at)) for at, turn in enumerate(game.history)]
        entries += [entry(game.proposed, self._clue)] * bool(game.proposed)
        slips = {Phase.HIDE: "• " * len(self._typed), Phase.STUCK: " ".join(self._typed)}
        head = game.phase in (Phase.THINK, Phase.CLUE)
        slip = "match.in-your-head" if head else "match.slip-open" if self.ended else "match.slip"
        rounds = min(game.tally.played + (not self.ended), 2 * ROUNDS_EACH)
        counted = say("match.round", number=rounds, total=2 * ROUNDS_EACH)
        means = {who: f"{mean:.2f}" for who, mean in game.tally.averages().items()}
        averages = (f"{say(f'player.{who}')}: {means.get(who, '–')}" for who in game.players)
        return Writing(
            heading=say(f"mode.{self.mode.name}.name"),
            entries=tuple(entries),
            typed=self._typed if game.phase is Phase.GUESS else None,
            slip=slips.get(game.phase) or say(slip),
            secret=game.secret if self.ended else "",
            marks_caption=say("match.marks"),
            marks=tuple(self._marks.items()),
            scores=(*[counted] * (game.role is Role.MATCH), say("match.averages"), *averages),
        )
