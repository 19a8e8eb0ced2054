"""A pencil-and-paper mode in text."""

from getpass import getpass

from bagels_retro.cli.output import harmless
from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.coach import has_clue, speak
from bagels_retro.play import narration
from bagels_retro.play.events import Reply, Role
from bagels_retro.play.match import Phase
from bagels_retro.session.match import MatchSession
from bagels_retro.text import language

COMMANDS = {"give up": "give_up", "undo": "undo"}


def play_match(session: MatchSession, coach: bool) -> None:
    say, game, told, remarked = language(), session.game, "", None
    print(say("console.match"))
    if game.role is not Role.GUESS:
        print(say("console.clues", **vars(game.words)))
    while True:
        events = session.take_events()
        for reply in (event for event in events if isinstance(event, Reply) and event.clue):
            print(f"{len(game.history):2}. {reply.guess}  {reply.text}")
        if game.remark is None or game.remark is not remarked:
            for line in narration.remarks(game, say):
                print(harmless(line))
        remarked = game.remark
        if session.ended:
            print(*narration.standing(game, say), sep="\n")
        if coach and has_clue(events):
            speak(session)
        if (instruction := session.instruction(say)) != told:
            print(told := instruction)
        entry = _read(hidden=game.phase is Phase.HIDE)
        word = " ".join((entry or "").lower().lstrip("/").replace("-", " ").split())
        if entry is None or word == "quit":
            return
        if word == "hint":
            speak(session)
        elif word in COMMANDS:
            session.play(COMMANDS[word])
            told = ""  # so that even a command that could do nothing gets an answer
        elif word:
            session.submit(entry)
        else:
            session.play("ready")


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
