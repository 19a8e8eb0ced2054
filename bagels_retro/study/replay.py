"""Replaying recordings through the same games that people play."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from types import NoneType
from typing import Any, NamedTuple

from bagels_retro.engine.altair import printed
from bagels_retro.engine.chance import Fractional, Scripted
from bagels_retro.errors import BagelsError
from bagels_retro.modes.mode import FormMode, MatchMode, Options, TerminalMode
from bagels_retro.play.events import Event, Sound, Text
from bagels_retro.play.form import Control, Part
from bagels_retro.play.paper import Paper
from bagels_retro.study.recordings import Recording, recordings

Observed = dict[str, Any]


class Replayed(NamedTuple):
    recording: Recording
    expected: Observed
    actual: Observed

    @property
    def matches(self) -> bool:
        return self.expected == self.actual


def type_in(mode: TerminalMode, options: Options, inputs: Iterable[str | None]) -> list[Event]:
    """Type each input and Return; None is waiting for the time-out."""
    game = mode.new_game(options)
    for line in inputs:
        game.time_out() if line is None else game.enter(line)
    return game.take_events()


def screen(events: Iterable[Event]) -> str:
    paper = Paper()
    paper.write("".join(event.text for event in events if isinstance(event, Text)))
    return str(paper)


def masked(mode: TerminalMode, text: str) -> str:
    first, newline, rest = text.partition("\n")
    return re.sub(mode.varies, "*", first) + newline + rest if mode.varies else text


def _transcript(mode: TerminalMode, recording: Recording) -> Replayed:
    options = Options(secrets=tuple(recording.many("secrets", str)))
    inputs: list[Any] = recording.many("inputs", str, NoneType)
    expected, actual = recording.one("screen", str), screen(type_in(mode, options, inputs))
    return Replayed(recording, {"screen": masked(mode, expected)}, {"screen": masked(mode, actual)})


def _cold_start(mode: TerminalMode, recording: Recording) -> Replayed:
    options = Options(cold_start=True)
    game, chance = mode.new_game(options), mode.chance(options)
    if not mode.cold_starts or not isinstance(chance, Fractional):
        raise BagelsError(f"{mode.name} has no cold start.")
    expected = {name: recording.many(name, str) for name in ("secrets", "printed_randoms")}
    secrets = []
    for _ in expected["secrets"]:
        game.ready()
        secrets.append(game.secret)
        game.enter(game.secret)
    randoms = [printed(chance.random()) for _ in expected["printed_randoms"]]
    return Replayed(recording, expected, {"secrets": secrets, "printed_randoms": randoms})


def _form_options(recording: Recording) -> Options:
    digits, allow_zero = recording.one("digits", int), recording.one("allow_zero", bool)
    return Options(digits=digits, no_zero=not allow_zero)


def _reply(mode: FormMode, recording: Recording) -> Replayed:
    secret, guess = recording.one("secret", str), recording.one("guess", str)
    game = mode.new_game(replace(_form_options(recording), secrets=(secret,)))
    game.fill(0, guess)
    moved = game.focus.row == 1
    game.tab()
    sounds = (event.name for event in game.take_events() if isinstance(event, Sound))
    actual: Observed = {"result": game.fields.get(Control(Part.RESULT))}
    expected: Observed = {"result": recording.one("result", str, NoneType)}
    if mode.page.live:
        actual |= {"sound": next(sounds, None), "focus_moves": moved}
        expected["sound"] = recording.one("sound", str, NoneType)
        expected["focus_moves"] = recording.one("focus_moves", bool)
    return Replayed(recording, expected, actual)


class _Watched(Scripted):
    """A script that notes the bounds of each draw, and plays on past its end to show them."""

    def __init__(self, numbers: list[float], whole: bool) -> None:
        super().__init__(numbers, whole)
        self.ranges: list[list[int]] = []
        self._length = len(numbers)

    def draw(self, low: int, high: int) -> int:
        self.ranges.append([low, high])
        if len(self.ranges) > self._length:
            return low + len(self.ranges) % (high + 1 - low)
        return super().draw(low, high)


def _secret(mode: FormMode, recording: Recording) -> Replayed:
    options = _form_options(recording)
    expected: Observed = {"secret": recording.one("secret", str)}
    if "minute" in recording.row:
        minute, second = recording.one("minute", int), recording.one("second", int)
        if not (0 <= minute < 60 and 0 <= second < 60):
            raise BagelsError("The minute and the second must be from 0 to 59.")
        game = mode.new_game(replace(options, now=lambda: datetime(1999, 1, 1, 0, minute, second)))
        expected["stall_seconds"] = recording.one("stall_seconds", int)
        return Replayed(
            recording, expected, {"secret": game.secret, "stall_seconds": game.take_stall()}
        )
    whole = "draws" in recording.row
    numbers: list[Any] = (
        recording.many("draws", int) if whole else recording.many("randoms", float, int)
    )
    if not all(0 <= number < (10 if whole else 1) for number in numbers):
        raise BagelsError("A random must be in [0, 1), and a draw from 0 to 9.")
    script = _Watched(numbers, whole)
    game = replace(mode, chance=lambda _: script).new_game(options)
    if not game.secret:
        game.new_game()
    expected["ranges"] = recording.many("ranges", list)
    return Replayed(recording, expected, {"secret": game.secret, "ranges": script.ranges})


def _example(mode: MatchMode, recording: Recording) -> Replayed:
    reply = mode.reply(recording.one("secret", str), recording.one("guess", str))
    return Replayed(recording, {"result": recording.one("result", str)}, {"result": reply.text})


KINDS: dict[str, dict[str, Callable[[Any, Recording], Replayed]]] = {
    TerminalMode.way: {"transcripts": _transcript, "cold-start": _cold_start},
    FormMode.way: {"replies": _reply, "secrets": _secret},
    MatchMode.way: {"examples": _example},
}


def replay(recording: Recording) -> Replayed:
    mode = recording.mode
    kinds = KINDS[mode.way]
    if recording.path.stem not in kinds:
        names = " and ".join(f"{kind}.jsonl" for kind in kinds)
        raise BagelsError(f"{recording.path}: the recordings of {mode.name} are {names}.")
    try:
        return kinds[recording.path.stem](mode, recording)
    except BagelsError as error:
        raise BagelsError(f"{recording.place}: {error}") from error


def replay_all(folder: Path) -> Iterator[Replayed]:
    return map(replay, recordings(folder))
