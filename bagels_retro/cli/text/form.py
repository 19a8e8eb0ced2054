"""Weyer's form in text: a guess a line, and a row printed for each."""

import re
import sys
from collections.abc import Callable
from functools import partial

from bagels_retro.cli.output import harmless
from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.companion import Companion
from bagels_retro.play.events import Reply, Sound
from bagels_retro.play.form import DIGIT_CHOICES, FIELD_SIZE, TITLE, FormGame, clipped
from bagels_retro.text import language


def play_form(game: FormGame, companion: Companion) -> None:
    say = language()
    commands: dict[str, Callable[[], None]] = {
        "/new": game.new_game,
        "/give-up": game.give_up,
        "/zero": game.toggle_zero,
        **{f"/digits {count}": partial(game.choose_digits, count) for count in DIGIT_CHOICES},
    }
    if keyboard.interactive():
        print(say("console.form"))
    while True:
        if stall := game.take_stall():
            print(say("console.stalled", seconds=stall), file=sys.stderr)
        game.ready()
        row = game.focus.row
        if keyboard.interactive():
            print("> ", end="")
        line = keyboard.read_line()
        if line is None or line.strip() == "/quit":
            return
        if re.match("/[a-z]{3}", line) and line.strip() not in commands:
            print(say("console.form"), file=sys.stderr)
            continue
        commands.get(line.strip(), partial(game.enter, line))()
        events = companion.events()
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
        companion.speak()
