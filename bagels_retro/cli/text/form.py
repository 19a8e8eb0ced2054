"""Weyer's form in text: a guess a line, and a row printed for each."""

import re
import sys

from bagels_retro.cli.output import harmless
from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.coach import has_clue, speak
from bagels_retro.play.events import Reply, Sound
from bagels_retro.play.form import DIGIT_CHOICES, FIELD_SIZE, TITLE, clipped
from bagels_retro.session.form import FormSession
from bagels_retro.session.log import Move
from bagels_retro.text import language

COMMANDS: dict[str, Move] = {
    "/new": ("new_game",),
    "/give-up": ("give_up",),
    "/zero": ("toggle_zero",),
    **{f"/digits {count}": ("choose_digits", count) for count in DIGIT_CHOICES},
}


def play_form(session: FormSession, coach: bool) -> None:
    say, game = language(), session.game
    if keyboard.interactive():
        print(say("console.form"))
    while True:
        if session.stall:
            print(say("console.stalled", seconds=round(session.stall)), file=sys.stderr)
            session.skip()
        session.play("ready")
        row = game.focus.row
        if keyboard.interactive():
            print("> ", end="")
        line = keyboard.read_line()
        if line is None or line.strip() == "/quit":
            return
        if re.match("/[a-z]{3}", line) and line.strip() not in COMMANDS:
            print(say("console.form"), file=sys.stderr)
            continue
        session.play(*COMMANDS.get(line.strip(), ("enter", line)))
        events = session.take_events()
        for reply in (event for event in events if isinstance(event, Reply)):
            print(
                harmless(
                    f"{row + 1:2}. {clipped(line, FIELD_SIZE):{FIELD_SIZE}}  {reply.text or ''}"
                )
            )
        for sound in (event for event in events if isinstance(event, Sound)):
            print(f"({sound.name})", file=sys.stderr)
        if game.alert is not None:
            print(TITLE, game.alert, sep="\n")
        if coach and has_clue(events):
            speak(session)
