"""`solve` and `books`, where things are slow or go wrong."""

import errno
import os

from bagels_retro.solver import playout
from tests.shell import bagels


def test_a_failed_write_leaves_the_old_book(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    book = tmp_path / "2-digits.json"
    book.write_text("the old book")
    monkeypatch.setattr(os, "fsync", full)
    result = bagels("books", "2-digits", "-o", tmp_path)
    assert result.status == 2 and "2-digits.json: No space left" in result.err
    assert list(tmp_path.iterdir()) == [book] and book.read_text() == "the old book"


def test_six_digits_are_announced_before_the_work(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(playout, "solve", interrupted)
    assert "will take minutes" in bagels("solve", "weyer-js", "--digits", 6).err
    assert "minutes" not in bagels("solve", "weyer-js", "--digits", 4).err


def test_a_secret_in_another_script():
    assert "secret 567" in bagels("solve", "schoolyard", "--secret", "٥٦٧").out
