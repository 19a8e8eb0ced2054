"""A match in the notebook: the pencil, the roles, and the computer's turn."""

from functools import partial

from bagels_retro.engine.chance import Seeded
from bagels_retro.engine.rules import Rules
from bagels_retro.engine.scoring import Clue
from bagels_retro.modes.mode import MatchMode, Options
from bagels_retro.play import narration
from bagels_retro.play.events import Event, GameBegan, Role
from bagels_retro.play.match import MatchGame, Phase, Remark
from bagels_retro.play.tally import ROUNDS_EACH
from bagels_retro.text import Language
from bagels_retro.ui.graphics.geometry import Point
from bagels_retro.ui.host.inputs import Chord, Key, Keystroke, Pressed, Touch, Typed, Wheel
from bagels_retro.ui.machines.notebook.notebook import Mark, Notebook, Row, Writing
from bagels_retro.ui.scenes.preferences import Speed
from bagels_retro.ui.stations.clue_pad import CluePad
from bagels_retro.ui.stations.keys import (
    DOUBLE,
    PadButton,
    enter_key,
    entry_keys,
    rule_keys,
)
from bagels_retro.ui.stations.station import HASTE, Station

LONGEST_ENTRY = 8
ABANDON = Remark("match.abandon", {})
SEATINGS = {
    "guess": (Role.GUESS, False),
    "pick": (Role.PICK, False),
    "match": (Role.MATCH, False),
    "two": (Role.MATCH, True),
}


class MatchStation(Station):
    mode: MatchMode
    game: MatchGame
    machine: Notebook
    _pad: CluePad

    def _set_up(self) -> None:
        self._chance = Seeded(self.options.seed)
        self._typed, self._drag_from = "", 0.0
        self._start(self.options)

    @property
    def busy(self) -> bool:
        return self.machine.moving or self.game.phase is Phase.THINK

    @property
    def ended(self) -> bool:
        return self.game.phase is Phase.OVER

    def handle_key(self, stroke: Keystroke) -> bool:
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
            case Pressed(Key.BACKSPACE) if not self._typed and self._pad.clue is None:
                game.undo()
            case Typed() | Pressed(Key.ENTER | Key.BACKSPACE) if game.phase is Phase.CLUE:
                self._pad.handle_key(stroke)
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
            self._typed, self._pad = "", CluePad(self.game)
            self._marks = dict.fromkeys(self.game.rules.symbols, Mark.NONE)
            self._round_seed = self._chance.draw(0, 2**31)
        if self.game.phase is Phase.THINK and not self._thinking:
            self._think()
        self._language = self._say()
        self.machine.show(self._writing(self._language))
        return events

    def instruction(self) -> str:
        if self._pad.clue is not None:
            return self._say()("next.match.finish-clue")
        return narration.instruction(self.game, self._say())

    def remarks(self) -> list[str]:
        said = narration.remarks(self.game, self._say())[:2]
        if self.game.phase is Phase.STUCK and not said:
            return [self._say()("match.contradiction")]
        return said + narration.standing(self.game, self._say())[2:] * self.ended

    def keypad(self) -> list[list[PadButton]]:
        say, game = self._say(), self.game
        undo = PadButton(say("button.undo"), self._undo, DOUBLE, enabled=game.can_undo)
        give_up = PadButton(
            say("button.give-up"),
            partial(self._do, game.give_up),
            DOUBLE,
            enabled=game.phase is Phase.GUESS,
        )
        if game.phase in (Phase.CLUE, Phase.THINK):
            rows = self._pad.keys(self.handle_key, self._do, undo, say)
        elif self.ended:
            rows = [
                [
                    enter_key(
                        self.handle_key,
                        say("button.new-match" if game.decided else "button.next-round"),
                    )
                ]
            ]
        else:
            extra = undo if game.phase is Phase.STUCK else give_up
            rows = entry_keys(
                self.handle_key, [extra], say("button.enter"), symbols=game.rules.symbols
            )
        seated = self.options.role, self.options.two_people
        seats = [
            PadButton(
                say(f"seating.{name}"),
                partial(self._restart, game.rules, seating),
                chosen=seating == seated,
            )
            for name, seating in SEATINGS.items()
        ]
        house_rules = rule_keys(game.rules, say, partial(self._restart, seating=seated))
        return [*rows, seats, house_rules] if self.mode.adjustable else [*rows, seats]

    def _start(self, options: Options) -> None:
        self.options, self.game, self._thinking = options, self.mode.new_game(options), False
        self.collect()

    def _restart(self, rules: Rules, seating: tuple[Role, bool]) -> None:
        game, (role, two_people) = self.game, seating
        if (rules, seating) == (game.rules, (self.options.role, self.options.two_people)):
            return
        at_stake = game.role is Role.MATCH and game.tally.played and not game.decided
        if at_stake and game.remark != ABANDON:
            game.remark = ABANDON
            return
        seed, no_zero = self._chance.draw(0, 2**31), not rules.allow_zero
        self._start(
            Options(
                seed=seed, digits=rules.length, no_zero=no_zero, role=role, two_people=two_people
            )
        )

    def _undo(self) -> None:
        self._typed, self._pad.clue = "", None
        self._do(self.game.undo)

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

    def _writing(self, say: Language) -> Writing:
        game, words = self.game, self.game.words

        def row(guess: str, clue: Clue | None, right: Clue | None = None) -> Row:
            said, corrected = (words.say(one) if one else "" for one in (clue, right))
            return Row(guess, said, clue if self.mode.pegs else None, corrected)

        rows = [row(*turn, game.corrections.get(at)) for at, turn in enumerate(game.history)]
        rows += [row(game.proposed, self._pad.clue)] * bool(game.proposed)
        slips = {Phase.HIDE: "• " * len(self._typed), Phase.STUCK: " ".join(self._typed)}
        head = game.phase in (Phase.THINK, Phase.CLUE)
        slip = "match.in-your-head" if head else "match.slip-open" if self.ended else "match.slip"
        rounds = min(game.tally.played + (not self.ended), 2 * ROUNDS_EACH)
        counted = say("match.round", number=rounds, total=2 * ROUNDS_EACH)
        means = {who: f"{mean:.2f}" for who, mean in game.tally.averages().items()}
        averages = (f"{say(f'player.{who}')}: {means.get(who, '–')}" for who in game.players)
        return Writing(
            heading=say(f"mode.{self.mode.name}.name"),
            rows=tuple(rows),
            typed=self._typed if game.phase is Phase.GUESS else None,
            refusal=game.remark.say(say)
            if game.remark and game.remark.key.startswith("fault")
            else "",
            coloured=self.mode.pegs,
            slip=slips.get(game.phase) or say(slip),
            secret=game.secret if self.ended else "",
            marks_caption=say("match.marks"),
            marks=tuple(self._marks.items()),
            scores=(*[counted] * (game.role is Role.MATCH), say("match.averages"), *averages),
        )
