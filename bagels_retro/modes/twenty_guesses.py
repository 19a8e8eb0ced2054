"""The dialogue of Resek and Rowe's design, which the 1971, 1973 and 1978 editions share."""

from collections.abc import Generator
from functools import partial

from bagels_retro.engine.rules import FaultKind
from bagels_retro.engine.scoring import score
from bagels_retro.play.basic import Asking, Program
from bagels_retro.play.events import Outcome
from bagels_retro.play.terminal import Answers, Dialogue, Script, TerminalGame, as_script

ANSWERS = Answers(yes="YES", no="NO")


@as_script.register
def _script(program: Program) -> Script:
    dialogue = partial(_run, program)
    return Script(dialogue, program.questions, program.words, ANSWERS, program.time_limit)


def _run(program: Program, game: TerminalGame) -> Dialogue:
    wins = 0
    game.print(program.title)
    if not (yield from _answers(program, game, Asking.RULES, ANSWERS.no)):
        game.print(program.rules)
    while True:
        wins += yield from _one_game(program, game)
        if not (yield from _answers(program, game, Asking.AGAIN, ANSWERS.yes)):
            break
    game.print(program.score.format(wins=wins) if wins else "")
    game.print(program.farewell)


def _answers(
    program: Program, game: TerminalGame, asking: Asking, word: str
) -> Generator[Asking, str, bool]:
    answer = yield from game.ask(asking)
    counts = program.counts_as(answer, word)
    game.notice("whole-word", answer == word[0] and not counts)
    return counts


def _one_game(program: Program, game: TerminalGame) -> Generator[Asking, str, bool]:
    game.deal(program.opening)
    while len(game.history) < program.guesses:
        game.print(program.before_guess.format(number=len(game.history) + 1))
        guess = yield from game.ask(Asking.GUESS)
        _judge(program, game, guess)
        if guess == game.secret:
            game.finish(Outcome.WON)
            return True
    game.print(program.loss.format(secret=int(game.secret)))
    game.notice("secret-kept")
    game.notice("lost-zero", game.secret[0] == "0")
    game.finish(Outcome.LOST)
    return False


def _judge(program: Program, game: TerminalGame, guess: str) -> None:
    if fault := game.rules.first_fault(guess):
        game.reply(program.refusals[fault.kind], guess, fault=fault)
        game.notice("forgot", fault.kind is FaultKind.REPEAT)
        return
    clue = score(game.secret, guess)
    words = program.clue.format(words=program.words.say(clue))
    game.reply(program.win if guess == game.secret else words, guess, clue)
    game.notice("bagles", clue == (0, 0))
