"""`play --text`: the same sessions, at a keyboard or through a pipe."""

from bagels_retro.cli.text import keyboard
from bagels_retro.cli.text.form import play_form
from bagels_retro.cli.text.match import play_match
from bagels_retro.cli.text.terminal import play_terminal
from bagels_retro.modes.mode import Mode, Options
from bagels_retro.session.form import FormSession
from bagels_retro.session.match import MatchSession
from bagels_retro.session.pace import Speed
from bagels_retro.session.start import start
from bagels_retro.session.stores import Stores
from bagels_retro.session.terminal import TerminalSession


def play_in_text(
    mode: Mode, options: Options | None, speed: str | None, mute: bool, coach: bool
) -> None:
    keyboard.prepare()
    stores = Stores()
    if keyboard.interactive():  # a pipe is no player, so its games are not kept
        from bagels_retro.scores.scorebook import Scorebook

        stores.scorebook = Scorebook()
    session = start(mode, options or Options(), stores)
    session.speed = Speed(speed or Speed.INSTANT)
    match session:
        case TerminalSession():
            play_terminal(session, coach, mute)
        case FormSession():
            play_form(session, coach)
        case MatchSession():
            play_match(session, coach)
    stores.close()
