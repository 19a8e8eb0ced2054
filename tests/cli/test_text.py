import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bagels_retro import MODES, score
from bagels_retro.paths import ORIGINAL
from bagels_retro.scores.scorebook import Scorebook
from bagels_retro.study.replay import masked
from tests.shell import bagels, spawn

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")
TRANSCRIPTS = [
    pytest.param(path.parent.name, row, id=f"{path.parent.name}-{row['name']}")
    for path in sorted(ORIGINAL.glob("*/transcripts.jsonl"))
    for row in map(json.loads, path.read_text().splitlines())
    if None not in row["inputs"]  # a pipe cannot wait for a time-out
]


def play(name, stdin, *options):
    return bagels("play", name, "--text", *options, stdin=stdin)


def until(stream, ending):
    seen = b""
    while not seen.endswith(ending):
        byte = stream.read(1)
        assert byte, seen
        seen += byte
    return seen.decode()


@pytest.mark.parametrize(("name", "row"), TRANSCRIPTS)
def test_piped_output_is_the_recordings_screen(name, row, data_folder):
    lines = "".join(line + "\n" for line in row["inputs"])
    status, out, err = play(name, lines, "--secret", ",".join(row["secrets"] or ["123"]))
    assert (status, masked(MODES[name], out), err) == (0, masked(MODES[name], row["screen"]), "")
    assert not data_folder.exists()


@pytest.mark.parametrize(
    "stdin", [b"NO\r\n235\r\n", b"\xef\xbb\xbfNO\n235", b"NO\n\xff\xfe\x00\n235\n"]
)
def test_line_endings_marks_and_stray_bytes(stdin):
    out = play("bagels-1978", stdin, "--cold-start").out
    assert "I AM THINKING" not in out
    assert out.endswith("YOU GOT IT!!!\n\nPLAY AGAIN (YES OR NO)? ")


def test_a_form_takes_a_guess_a_line():
    out = play("weyer-js", "321\n\x1b[1\n/give-up\n/digits 2\n123\n", "--secret", "123").out
    assert out.splitlines() == [
        " 1. 321     Fermi Pico Pico ",
        " 2. \\x1b[1     \\x1b not valid; [ not valid; ",
        "Pico Fermi Bagels",
        "answer: 123",
        " 1. 123     2 digits only",
    ]


def test_a_match_in_text():
    out = play("armored-penguin", "012\n321\ngive up\n456\n", "--secret", "123,456").out
    assert all(
        said in out for said in ("begin with zero", "321  Pico Pico Fermi", "was 123", "10.50")
    )


def test_the_coach_speaks_on_stderr_alone():
    plain, coached = (
        play("lhs-1971", "NO\n456\n457\n", "--secret", "123", *flag) for flag in ((), ("--coach",))
    )
    assert coached.out == plain.out
    assert "210 of 720" in coached.err and "clue 1, the one for 456" in coached.err


def test_the_computer_guesses_through_a_pipe():
    with spawn("play", "moo", "--text", "--role", "pick") as game:
        clue = None
        while clue != (4, 0):
            clue = score("0479", re.findall(r"guesses (\d{4})", until(game.stdout, b"clue?"))[-1])
            game.stdin.write(b"%db %dc\n" % clue)
            game.stdin.flush()
        assert b"The computer found it" in game.communicate()[0]


@pytest.mark.parametrize(
    "arguments",
    [["modes"], ["--help"], *(["play", name, "--text"] for name in MODES)],
    ids=" ".join,
)
def test_light_commands_load_neither_pygame_nor_numpy(arguments):
    with spawn(*arguments, environment={"PYTHONPROFILEIMPORTTIME": "1"}) as process:
        imports = process.communicate(b"NO\n123\n")[1].decode()
    assert process.returncode == 0 and "bagels_retro.modes" in imports
    assert "pygame" not in imports and "numpy" not in imports


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("name", ["lhs-1971", "weyer-js"])
def test_a_line_of_100_megabytes(name):
    with spawn("play", name, "--text", "--secret", "123") as game:
        game.stdin.write(b"NO\n")
        for _ in range(100):
            game.stdin.write(b"7" * 1_000_000)
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{game.pid}/status").read_text())
        out, err = game.communicate(b"\n321\n")
    assert int(peak[1]) < 50_000
    assert b"FERMI " in out.upper() and not err


@pytest.mark.parametrize(
    "arguments",
    [("play", "lhs-1971", "--text"), ("solve", "mastermind", "--format", "json"), ("modes",)],
)
def test_a_closed_pipe_gives_no_traceback(arguments):
    with spawn(*arguments) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@posix_only
def test_an_interrupt_gives_no_traceback():
    with spawn("play", "lhs-1971", "--text") as game:
        until(game.stdout, b"RULES?")
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read().strip()) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_text():
    with spawn(
        without=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    ) as window:
        err = window.communicate(timeout=60)[1].decode()
    assert (window.returncode, err.count("\n")) == (2, 1)
    assert "--text" in err


@posix_only
def test_at_a_keyboard_keys_are_capitals_backspace_erases_and_the_game_is_kept():
    ours, theirs = os.openpty()
    ends = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.DEVNULL}
    with (
        spawn("play", "bagels-1978", "--text", "--secret", "123", **ends) as game,
        os.fdopen(ours, "r+b", 0) as terminal,
    ):
        os.close(theirs)
        until(terminal, b"NO)? ")
        terminal.write(b"no\r19\x7f23\r\x03")
        shown = until(terminal, b"BREAK IN 700")
        assert game.wait() == 0
    assert shown.startswith("NO") and "19_23" in shown and "YOU GOT IT" in shown
    assert Scorebook().today().games == 1


def test_giving_up_after_a_round_forfeits_nothing():
    assert "20" not in play("schoolyard", "123\ngive up\n", "--secret", "123").out
