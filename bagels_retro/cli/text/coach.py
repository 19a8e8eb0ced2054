"""The coach in text. It speaks on stderr, so that stdout stays the game's own."""

import sys
from collections.abc import Iterable

import click

from bagels_retro.play.events import Reply
from bagels_retro.session.session import Session
from bagels_retro.text import language


def has_clue(events: Iterable[object]) -> bool:
    return any(isinstance(event, Reply) and event.clue for event in events)


def speak(session: Session) -> None:
    say, advice = language(), session.coach.advice()
    assert advice  # in text, slow jobs are done at once
    lines = advice.sentences(say)
    if advice.best_narrowing:
        for name, counts in (("this-game", advice.narrowing), ("best-play", advice.best_narrowing)):
            lines.append(f"{say(f'coach.{name}')}: {' > '.join(map(str, counts))}")
    elif advice.hint:
        lines.append(say("coach.hint", guess=advice.hint))
    sys.stdout.flush()
    for line in lines:
        click.echo(f"[{line}]", err=True)
