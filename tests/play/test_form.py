import pytest
from hypothesis import given
from hypothesis import strategies as st

from bagels_retro import MODES
from bagels_retro.modes.mode import FormMode, Options
from bagels_retro.play.events import GameOver, Outcome, Sound
from bagels_retro.play.form import TAB_ORDER, Control, Part

FORMS = [name for name, mode in MODES.items() if isinstance(mode, FormMode)]
moves = st.one_of(
    st.tuples(
        st.sampled_from(["edit", "enter"]), st.text(max_size=8) | st.text("0123", max_size=4)
    ),
    st.tuples(st.sampled_from(["new_game", "toggle_zero", "give_up", "dismiss", "tab"])),
    st.tuples(st.just("choose_digits"), st.integers(2, 6)),
    st.tuples(st.just("move_to"), st.sampled_from(TAB_ORDER)),
)


def new(name):
    return MODES[name].new_game(Options(secrets=("123", "456"), seed=1))


def result(game, row=0):
    return game.text(Control(Part.RESULT, row))


@pytest.mark.parametrize("name", FORMS)
@given(st.lists(moves, max_size=30))
def test_no_moves_raise_and_the_game_can_always_be_won(name, sequence):
    game = new(name)
    for move, *arguments in sequence:
        getattr(game, move)(*arguments)
    game.new_game()
    game.enter(game.secret)
    assert result(game).startswith("Fermi " * game.rules.length)


def test_a_browser_scores_on_focus_from_either_side():
    game = new("weyer-js")
    game.edit("321")
    assert result(game) == ""
    game.move_to(Control(Part.GUESS, 1))
    game.tab(-1)
    assert (result(game), game.focus) == ("Fermi Pico Pico ", Control(Part.RESULT))


def test_the_tab_order_starts_with_the_controls():
    game = new("weyer-js")
    parts = []
    for _ in range(4):
        game.tab(-1)
        parts.append(game.focus.part)
    assert parts == [Part.GIVE_UP, Part.DIGITS, Part.ZERO, Part.NEW_GAME]


def test_the_newton_scores_as_the_last_digit_arrives_and_moves_on_until_row_16():
    game = new("weyer-newton")
    game.edit("32")
    assert (result(game), game.focus.row) == ("", 0)
    for _ in range(17):
        game.edit("321")
    assert (result(game, 15), game.focus.row) == ("Fermi Pico Pico ", 15)


def test_a_wrong_length_leaves_the_newtons_old_result():
    game = new("weyer-newton")
    game.fill(0, "456")
    game.fill(0, "45")
    assert result(game) == "Bagels"


@pytest.mark.parametrize(
    ("name", "answer"), [("weyer-js", "answer: 123"), ("weyer-newton", "answer: ")]
)
def test_giving_up_at_once(name, answer):
    game = new(name)
    game.give_up()
    assert game.alert == answer


@pytest.mark.parametrize(("name", "kept"), [("weyer-js", "Bagels"), ("weyer-newton", "")])
def test_choosing_the_same_digit_count(name, kept):
    game = new(name)
    game.enter("789")
    game.choose_digits(3)
    assert result(game) == kept


@pytest.mark.parametrize(
    ("name", "sounds"), [("weyer-js", []), ("weyer-newton", ["beep", "funbeep", "poof"])]
)
def test_sounds(name, sounds):
    game = new(name)
    game.edit("1234567")
    assert game.text(game.focus) == ""
    game.enter("123")
    game.new_game()
    assert [event.name for event in game.take_events() if isinstance(event, Sound)] == sounds


def test_a_game_is_over_once_though_it_goes_on_scoring():
    game = new("weyer-js")
    for guess in ("456", "123", "321", "123"):
        game.enter(guess)
    game.give_up()
    assert [e for e in game.take_events() if isinstance(e, GameOver)] == [GameOver(Outcome.WON, 2)]
    assert result(game, 2) == "Fermi Pico Pico "
