"""A pencil-and-paper mode in text."""

from getpass import getpass

from bagels_retro.cli.output import harmless
from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.companion import Companion
from bagels_retro.engine.chance import Seeded
from bagels_retro.play import narration
from bagels_retro.play.events import GameBegan, Reply, Role
from bagels_retro.play.match import MatchGame, Phase
from bagels_retro.text import language


def play_match(game: MatchGame, companion: Companion, seed: int | None) -> None:
    say, seeds, told = language(), Seeded(seed), ""
    commands = {"give up": game.give_up, "undo": game.undo, "hint": companion.consult}
    print(say("console.match"))
    if game.role is not Role.GUESS:
        print(say("console.clues", **vars(game.words)))
    while True:
        events = companion.events()
        if GameBegan() in events:
            round_seed = seeds.draw(0, 2**31)
        for reply in (event for event in events if isinstance(event, Reply) and event.clue):
            print(f"{len(game.history):2}. {reply.guess}  {reply.text}")
        for line in narration.remarks(game, say) + narration.standing(game, say) * (
            game.phase is Phase.OVER
        ):
            print(harmless(line))
        game.remark = None
        companion.speak()
        if game.phase is Phase.THINK:
            from bagels_retro.study.coach import computer_move

            game.propose(computer_move(game.rules, game.history, round_seed))
        if (instruction := narration.instruction(game, say)) != told:
            print(told := instruction)
        entry = _read(hidden=game.phase is Phase.HIDE)
        word = " ".join((entry or "").lower().lstrip("/").replace("-", " ").split())
        if entry is None or word == "quit":
            return
        if word in commands:
            commands[word]()
            told = ""  # so that even a command that could do nothing gets an answer
        else:
            game.ready()
            if word:
                game.enter(entry)


def _read(hidden: bool) -> str | None:
    if not keyboard.interactive():
        return keyboard.read_line()
    if not hidden:
        print("> ", end="")
        return keyboard.read_line()
    try:
        return getpass("> ")
    except EOFError:
        return None
