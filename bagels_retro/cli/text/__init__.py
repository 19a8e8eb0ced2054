"""`play --text`: the same games, at a keyboard or through a pipe."""

from bagels_retro.cli.text.companion import Companion
from bagels_retro.cli.text.form import play_form
from bagels_retro.cli.text.match import play_match
from bagels_retro.cli.text.terminal import play_terminal
from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.form import FormGame
from bagels_retro.play.match import MatchGame
from bagels_retro.play.terminal import TerminalGame


def play_in_text(mode: Mode, options: Options, speed: str | None, mute: bool, coach: bool) -> None:
    game = mode.new_game(options)
    companion = Companion(mode, game, coach)
    match game:
        case TerminalGame():
            play_terminal(game, companion, speed, mute)
        case FormGame():
            play_form(game, companion)
        case MatchGame():
            play_match(game, companion, options.seed)
    companion.finish()
