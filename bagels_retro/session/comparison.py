"""Several editions that share one secret and one line of input."""

from collections.abc import Iterable
from dataclasses import replace

from bagels_retro.modes.mode import Mode, Options
from bagels_retro.session.log import Log, setup_of
from bagels_retro.session.start import rewound
from bagels_retro.study.compare import Answer, answer_in


class Comparison:
    """Its sessions never go live, so no time limit runs while they wait for the shared line."""

    def __init__(self, modes: Iterable[Mode], secret: str, options: Options | None = None) -> None:
        options = replace(options or Options(), secrets=(secret,), keep_secrets=True)
        self.secret = secret
        self.sessions = {
            mode.name: rewound(Log(mode.name, setup_of(options)), options.now) for mode in modes
        }
        for session in self.sessions.values():
            session.play("ready")

    def guess(self, guess: str) -> list[Answer]:
        return [
            answer_in(session.submit(guess), session.mode, self.secret, guess)
            for session in self.sessions.values()
        ]
