"""Clues and digits as people type them."""

import itertools
import re

import pytest

from bagels_retro import MODES, Clue
from bagels_retro.modes.mode import Options
from bagels_retro.play.events import Role
from bagels_retro.play.match import Phase
from bagels_retro.play.typed import plain_digits
from bagels_retro.play.words import hear

SPELLINGS = {
    (1, 2): (
        *("1 bull 2 cows", "1 black, 2 white", "2 picos & a fermi", "1A2B", "2b 1a", "A1B2"),
        *("1A-2B", "1 A and 2 B", "fpp", "1b2c", "bww", "one bull and two cows", "b1 c2"),
        *("bulls 1 cows 2", "White: 2, Black: 1", "pico x2 fermi", "2× pico, 1× fermi"),
        *("１Ａ２Ｂ", "١ bull ٢ cows", "ein Fermi und zwei Picos", "un fermi y dos picos"),
        "“Pico, Pico, Fermi”",
    ),
    (2, 0): ("2 fermis", "two bulls, no cows", "2A", "2A0B", "bulls=2 cows=none", "2 black pegs"),
    (0, 0): ("bagels", "BAGLES", "none", "Nothing.", "no bulls, no cows", "0A0B", "٠", "0 0"),
    None: (
        *("", "1 2", "12", "2", "one", "1 bull 2", "12 cows", "-1 bull", "² cows", "cows 1 2"),
        *("pico bagels", "fermat", "1 bull or 2", "not a cow"),
    ),
}


@pytest.mark.parametrize("name", MODES)
def test_every_mode_hears_every_games_words(name):
    expected = {line: clue for clue, lines in SPELLINGS.items() for line in lines}
    assert {line: hear(MODES[name].words, line) for line in expected} == expected


@pytest.mark.parametrize(
    ("name", "line", "clue"),
    [
        ("schoolyard", "b", (0, 0)),
        ("schoolyard", "2b", None),  # two bulls, or the 2B of 0A2B
        ("schoolyard", "bb", None),
        ("moo", "2b", (2, 0)),
        ("mastermind", "b", (1, 0)),
    ],
)
def test_a_lone_b_is_the_modes_own_or_is_asked_again(name, line, clue):
    assert hear(MODES[name].words, line) == clue


def own_words_only(words, line):
    """The grammar of version 1.0, whose readings must not change."""
    fermi, pico, nothing = (w.strip().lower() for w in (words.fermi, words.pico, words.nothing))
    said = re.sub(r"\band\b|\bpegs?\b|[\s,.;!+]", "", line.lower())
    if said in {nothing, nothing.rstrip("s"), nothing[0], "0", "none"}:
        return Clue(0, 0)
    part = rf"([0-9]?)({fermi}|{pico}|{fermi[0]}|{pico[0]})s?"
    if not re.fullmatch(f"(?:{part})+", said):
        return None
    parts = re.findall(part, said)
    fermis = sum(int(count or 1) for count, word in parts if word in (fermi, fermi[0]))
    return Clue(fermis, sum(int(count or 1) for count, _ in parts) - fermis)


@pytest.mark.parametrize("name", ["schoolyard", "bagles-1973", "moo", "mastermind"])
def test_what_was_read_before_reads_the_same(name):
    words = MODES[name].words
    names = (words.fermi, words.pico, words.nothing)
    pieces = [*names, *(each[0] for each in names), "s", "0", "2", " ", " and ", " pegs, "]
    lines = ["".join(row) for row in itertools.product([*pieces, ""], repeat=4)]
    before = {line: clue for line in set(lines) if (clue := own_words_only(words, line))}
    assert len(before) > 1000
    assert {line: hear(words, line) for line in before} == before


def test_only_decimal_digits_are_made_plain():
    assert plain_digits("５６７ ٥٦٧ ५६७ ²③½Ⅳａ") == "567 567 567 ²③½Ⅳａ"


def test_the_notebook_takes_secrets_and_guesses_in_any_script():
    game = MODES["schoolyard"].new_game(Options(role=Role.MATCH, two_people=True))
    game.enter("５６７")
    game.enter("٥٦٧")
    assert (game.secret, game.history[0].guess, game.phase) == ("567", "567", Phase.OVER)


@pytest.mark.parametrize("name", ["bagels-1978", "weyer-js"])
def test_the_historical_machines_do_not(name):
    assert MODES[name].reply("567", "５６７").clue is None
