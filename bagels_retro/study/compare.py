"""One secret and one guess, put to several modes. Every answer comes from running the mode."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Mode, Options
from bagels_retro.play.events import Event, GameOver, Outcome, QuirkSeen, Reply
from bagels_retro.text import Language

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Answer:
    mode: Mode
    secret: str
    guess: str
    reply: Reply
    quirks: tuple[str, ...]
    stopped: bool

    @property
    def verdict(self) -> str:
        """A key under `verdict` in the text files."""
        reply = self.reply
        if self.stopped:
            return "stopped"
        if reply.text is None:
            return "silent"
        if reply.clue is None:
            return reply.fault.kind if reply.fault else "asked-again"
        return "won" if reply.guess == self.secret else "scored"


def answer_in(events: Sequence[Event], mode: Mode, secret: str, guess: str) -> Answer:
    """Read an answer from what a game did when it was given the guess."""
    return Answer(
        mode,
        secret,
        guess,
        reply=next((event for event in events if isinstance(event, Reply)), Reply(None)),
        quirks=tuple(dict.fromkeys(event.key for event in events if isinstance(event, QuirkSeen))),
        stopped=any(isinstance(e, GameOver) and e.outcome is Outcome.STOPPED for e in events),
    )


def ask(mode: Mode, secret: str, guess: str) -> Answer:
    """Play the guess as the first of a game."""
    game = mode.new_game(Options(secrets=(secret,)))
    game.ready()
    game.take_events()
    game.enter(guess)
    return answer_in(game.take_events(), mode, secret, guess)


def holders(secret: str) -> list[Mode]:
    """The modes that can hold a secret. There must be one."""
    modes = [mode for mode in MODES.values() if mode.holds(secret)]
    if not modes:
        raise BagelsError(
            f"No mode can hold the secret {secret[:20]!r}; try 2 to 6 different digits."
        )
    return modes


def telling_guesses(secret: str) -> dict[str, str]:
    """Guesses that show the modes' differences. Only the last two give the secret away."""
    plain = "123456"[: len(secret)]
    return {
        "repeat": "11" + plain[1:-1],
        "letter": "1a" + plain[2:],
        "short": plain[:-1],
        "zero": "0" + plain[:-1],
        "comma": f"{plain},{len(plain) + 1}",
        "seven": "1234567",
        "mixed": secret[-1] + secret[1:-1] + secret[0],
        "win": secret,
    }


def visible(text: str | None, say: Language) -> str:
    """Make silence, line breaks and trailing spaces something that can be seen."""
    if text is None:
        return say("compare.silence")
    lines = ((line.rstrip(" "), len(line)) for line in text.split("\n"))
    return " / ".join(words.ljust(length, "·") for words, length in lines)


def differences(answers: Sequence[Answer], say: Language) -> list[str]:
    """Plain sentences on what differed: the verdict first, then the wording, then the causes."""
    return [*_verdicts(answers, say), *_wording(answers, say), *_causes(answers, say)]


def _grouped(answers: Iterable[Answer], key: Callable[[Answer], K], say: Language) -> dict[K, str]:
    groups: dict[K, list[str]] = {}
    for answer in answers:
        groups.setdefault(key(answer), []).append(say(f"mode.{answer.mode.name}.short"))
    return {value: ", ".join(names) for value, names in groups.items()}


def _verdicts(answers: Sequence[Answer], say: Language) -> Iterator[str]:
    def read_as(answer: Answer) -> str:
        read = answer.reply.guess
        return read if answer.reply.clue and read != answer.guess else ""

    groups = _grouped(answers, lambda answer: (answer.verdict, read_as(answer)), say)
    for (verdict, read), modes in groups.items():
        who = say("compare.all") if len(groups) == 1 and len(answers) > 1 else modes
        outcome = say(f"verdict.{verdict}")
        yield say(
            "compare.read-as" if read else "compare.verdict", modes=who, read=read, verdict=outcome
        )


def _wording(answers: Sequence[Answer], say: Language) -> Iterator[str]:
    def text(answer: Answer) -> str:
        return answer.reply.text or ""

    def leading(answer: Answer) -> str:
        words = answer.mode.words
        return "fermi" if text(answer).find(words.fermi) < text(answer).find(words.pico) else "pico"

    scored = [answer for answer in answers if answer.reply.clue]
    orders = _grouped((a for a in scored if min(a.reply.clue or [0])), leading, say)
    if len(orders) > 1:
        yield say("compare.order", fermi=orders["fermi"], pico=orders["pico"])
    extremes = (a for a in scored if a.verdict == "won" or a.reply.clue == (0, 0))
    spellings = _grouped(extremes, lambda answer: text(answer).split("\n")[-1].strip(), say)
    if len(spellings) > 1:
        versions = (say("compare.version", text=said, modes=who) for said, who in spellings.items())
        yield say("compare.spelling", versions="; ".join(versions))
    elif (
        len(cases := _grouped((a for a in scored if text(a)), lambda a: text(a).isupper(), say)) > 1
    ):
        yield say("compare.capitals", modes=cases[True])


def _causes(answers: Sequence[Answer], say: Language) -> Iterator[str]:
    for key in dict.fromkeys(key for answer in answers for key in answer.quirks):
        who = ", ".join(say(f"mode.{a.mode.name}.short") for a in answers if key in a.quirks)
        yield f"{who}: {say(f'quirk.{key}.note')}"
