"""One secret and one guess, put to several modes. Every answer comes from running the mode."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import MatchMode, Mode, Options
from bagels_retro.play.events import Event, GameOver, Outcome, QuirkSeen, Reply
from bagels_retro.play.match import refusal
from bagels_retro.text import Language

K = TypeVar("K", bound=Hashable)
QUOTED = 40  # characters of a message, at most


@dataclass(frozen=True)
class Answer:
    mode: Mode
    secret: str
    guess: str
    reply: Reply
    quirks: tuple[str, ...]
    stopped: bool

    def text(self, say: Language) -> str | None:
        """The reply. A notebook's refusal is in our words, so that alone is translated."""
        if self.reply.fault and isinstance(self.mode, MatchMode):
            rules = self.mode.rules_for(Options(secrets=(self.secret,)))
            return refusal(rules, self.reply.fault).say(say)
        return self.reply.text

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
        "mixed": secret[-1:] + secret[1:-1] + secret[:1],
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
        everyone = say("compare.both" if len(answers) == 2 else "compare.all")
        who = everyone if len(groups) == 1 and len(answers) > 1 else modes
        outcome = say(f"verdict.{verdict}")
        yield say(
            "compare.read-as" if read else "compare.verdict", modes=who, read=read, verdict=outcome
        )


def _quoted(said: str) -> str:
    return said if len(said) <= QUOTED else said[:QUOTED] + "…"


def _wording(answers: Sequence[Answer], say: Language) -> Iterator[str]:
    def words(answer: Answer) -> str:
        return " ".join((answer.text(say) or "").split())

    def leading(answer: Answer) -> str:
        fermi, pico = answer.mode.words.fermi.strip(), answer.mode.words.pico.strip()
        return "fermi" if words(answer).find(fermi) < words(answer).find(pico) else "pico"

    # Ordinary clues differ in order and case. Wins, no match and refusals differ in every way.
    clues = [a for a in answers if a.verdict == "scored" and any(a.reply.clue or ())]
    orders = _grouped((a for a in clues if all(a.reply.clue or ())), leading, say)
    cases = _grouped(clues, lambda answer: words(answer).isupper(), say)
    spellings = _grouped((a for a in answers if a not in clues and words(a)), words, say)
    if len(orders) > 1:
        yield say("compare.order", fermi=orders["fermi"], pico=orders["pico"])
    if len(cases) > 1:
        yield say("compare.capitals", modes=cases[True])
    if len(spellings) > 1 and len({answer.verdict for answer in answers if words(answer)}) == 1:
        versions = (
            say("compare.version", text=_quoted(said), modes=who) for said, who in spellings.items()
        )
        yield say("compare.spelling", versions="; ".join(versions))


def _causes(answers: Sequence[Answer], say: Language) -> Iterator[str]:
    for key in dict.fromkeys(key for answer in answers for key in answer.quirks):
        who = ", ".join(say(f"mode.{a.mode.name}.short") for a in answers if key in a.quirks)
        yield f"{who}: {say(f'quirk.{key}.note')}"
