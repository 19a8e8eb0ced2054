import doctest
import json
from datetime import datetime

import pytest

import bagels_retro
from bagels_retro import MODES, BagelsError
from bagels_retro.modes.family import LINKS, MEMBERS
from bagels_retro.modes.mode import Options
from bagels_retro.paths import ORIGINAL
from bagels_retro.play.events import GameOver, Outcome, QuirkSeen
from bagels_retro.play.form import Control, Part
from bagels_retro.study.replay import type_in
from bagels_retro.text import language

CLOCKED = ("weyer-nn2", "moo-unix")
QUIRKS = [(name, quirk) for name, mode in MODES.items() for quirk in mode.quirks]

# Moves that bring on each quirk that has a stated fact in place of a transcript.
PROVOCATIONS = {
    "cold-start": [("ready",)],
    "fermi-first": [("enter", "021")],
    "every-fault": [("enter", "111")],
    "stale-result": [("enter", "456"), ("fill", 0, "45")],
    "no-end": [("enter", "012"), ("enter", "456")],
    "six-places": [("edit", "1234567")],
    "editable-result": [("move_to", Control(Part.RESULT)), ("edit", "x")],
    "stall": [("new_game",)],
    "clock-bias": [("enter", "012")],
    "moves-on": [("enter", "112")],
    "blank-answer": [("give_up",)],
    "same-choice": [("choose_digits", 3)],
    "silence": [("enter", "12")],
    "no-order": [("enter", "132")],
    "no-leading-zero": [("enter", "012")],
    "matched-once": [("enter", "1111")],
    "extra-input": [("ready",), ("enter", "456A")],
    "bad-input": [("ready",), ("enter", "-")],
    "out-of-range": [("ready",), ("enter", "1E40")],
}


def seen(events):
    return {event.key for event in events if isinstance(event, QuirkSeen)}


@pytest.mark.parametrize("module", [bagels_retro, bagels_retro.engine.scoring])
def test_the_examples_in_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


@pytest.mark.parametrize(
    ("name", "guess", "text", "clue"),
    [
        ("lhs-1971", "321", "PICO PICO FERMI ", (1, 2)),
        ("lhs-1971", "123,4", "TRY GUESSING A THREE DIGIT NUMBER.", None),
        ("bagles-1973", "456", "BAGLES", (0, 0)),
        ("bagles-1973", "1234567", "SUBSCRIPT OUT OF RANGE at line 250 ", None),
        ("bagles-1973", '"123"4', "DATA FORMAT ERROR at line 240 ", None),
        ("bagels-1978", "123,4", "?EXTRA IGNORED\nYOU GOT IT!!!", (3, 0)),
        ("weyer-js", "123", "Fermi Fermi Fermi !!!", (3, 0)),
        ("weyer-nn2", "1a1", "1 duplicate; a not valid; ", None),
        ("weyer-js", "", None, None),
        ("weyer-newton", "12", None, None),
        ("armored-penguin", "012", "It cannot begin with zero.", None),
    ],
)
def test_replies(name, guess, text, clue):
    reply = MODES[name].reply("123", guess)
    assert (reply.text, reply.clue) == (text, clue)


def test_the_relatives_count_in_their_own_words():
    assert MODES["moo"].reply("0123", "0231").text == "1 bull, 3 cows"
    assert MODES["mastermind"].reply("5612", "5566").text == "1 black, 1 white"


def test_reply_takes_the_secrets_length_and_the_zero_option():
    assert MODES["weyer-newton"].reply("12", "01", allow_zero=False).text == "(0 not 1-9)"
    with pytest.raises(BagelsError, match="exactly 3 digits"):
        MODES["lhs-1971"].reply("1234", "1234")


@pytest.mark.parametrize(("name", "quirk"), QUIRKS, ids=lambda value: getattr(value, "key", value))
def test_every_quirk_has_evidence_and_words_and_is_reported(name, quirk):
    mode = MODES[name]
    assert language()(f"quirk.{quirk.key}.note") and language()(f"quirk.{quirk.key}.hint")
    if quirk.transcript:
        rows = map(json.loads, (ORIGINAL / name / "transcripts.jsonl").read_text().splitlines())
        row = next(row for row in rows if row["name"] == quirk.transcript)
        events = type_in(mode, Options(secrets=tuple(row["secrets"])), row["inputs"])
    else:
        assert quirk.fact
        secret = next(filter(mode.holds, ("012", "123", "1234")))
        secrets = () if mode.cold_starts else ("123",) if quirk.key == "no-order" else (secret,)
        game = mode.new_game(
            Options(
                secrets=secrets,
                cold_start=mode.cold_starts,
                now=lambda: datetime(1999, 1, 1, 0, 1, 1),
            )
        )
        for move, *arguments in PROVOCATIONS[quirk.key]:
            getattr(game, move)(*arguments)
        events = game.take_events()
    assert quirk.key in seen(events)


@pytest.mark.parametrize("name", MODES)
def test_a_plain_win_is_no_quirk_and_each_mode_has_its_page(name):
    secret = "431256"[: MODES[name].rules.length]
    game = MODES[name].new_game(Options(secrets=(secret,)))
    game.ready()
    game.enter(secret)
    events = game.take_events()
    assert GameOver(Outcome.WON, 1) in events and not seen(events)
    assert (ORIGINAL / name / "README.md").read_text("utf-8").startswith(f"# {name}")


@pytest.mark.parametrize("name", [name for name in MODES if name not in CLOCKED])
def test_runs_differ_unless_seeded(name):
    def first_secret(seed):
        game = MODES[name].new_game(Options(seed=seed))
        game.ready()
        game.enter("123")
        return game.secret

    assert len({first_secret(None) for _ in range(8)}) > 1
    assert len({first_secret(7) for _ in range(3)}) == 1


@pytest.mark.parametrize("name", CLOCKED)
def test_some_follow_the_clock_unless_seeded(name):
    def secret(second, seed):
        options = Options(seed=seed, now=lambda: datetime(1999, 1, 1, 0, 7, second))
        return MODES[name].new_game(options).secret

    assert secret(1, None) != secret(2, None)
    assert secret(1, 7) == secret(2, 7)


def test_the_family_tree_hangs_together():
    assert {name for link in LINKS for name in link[:2]} == MEMBERS.keys()
    assert len(set(MEMBERS.values())) == len(MEMBERS)
    assert MEMBERS.keys() >= MODES.keys()
    assert not any(link.parent == "moo-unix" for link in LINKS)


def test_only_a_cold_start_gives_the_secret_away():
    cold = Options(cold_start=True)
    assert [name for name, mode in MODES.items() if mode.foreseeable(cold)] == ["bagels-1978"]
    assert not MODES["bagels-1978"].foreseeable(Options())
