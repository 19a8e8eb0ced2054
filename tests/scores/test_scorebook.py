import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bagels_retro import BagelsError
from bagels_retro.engine.rules import Rules
from bagels_retro.play.events import GameOver, Outcome, Role
from bagels_retro.scores import database, figures
from bagels_retro.scores.scorebook import Scorebook
from tests.scores.files import games, run

WON = GameOver(Outcome.WON, 5)


def test_the_figures(path):
    book = Scorebook(path, lambda: date(2026, 3, 4))
    book.add_visit()
    for over in (
        WON,
        GameOver(Outcome.WON, 8),
        GameOver(Outcome.GAVE_UP, 1),
        GameOver(Outcome.WON, 2, Role.PICK),
    ):
        book.add_game("schoolyard", Rules(), over, 61)
    book.add_game("schoolyard", Rules(2), GameOver(Outcome.WON, 1), 9)
    assert book.averages() == {"schoolyard": (6.5, 2)}
    assert book.today() == ("2026-03-04", 1, 5)


def test_a_file_of_schema_1_opens_whole(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name("schema_1.sql").read_text())
    Scorebook(path, lambda: date(2026, 1, 2)).add_game("moo", Rules(4), WON, 3)
    with database.reading(path, 0) as db:
        assert figures.days(db) == [("2026-01-01", 1, 1), ("2026-01-02", 0, 1)]
        assert figures.kinds(db) == [("moo", 4, True, 2, 2, 6.0)]


def test_reading_creates_nothing(path):
    assert Scorebook(path).averages() == {}
    assert not path.exists()


def corrupt(path):
    path.write_bytes(b"not a database " * 99)


def one_byte(path):
    path.write_bytes(b"x")


def truncated(path):
    Scorebook(path).add_visit()
    path.write_bytes(path.read_bytes()[:5000])


def newer(path):
    Scorebook(path).add_visit()
    run(path, f"PRAGMA user_version = {database.VERSION + 1}")


def foreign(path):
    run(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize("spoil", [corrupt, one_byte, truncated, newer, foreign])
def test_a_file_that_cannot_be_used_is_left_alone_and_mentioned_once(path, spoil, caplog):
    spoil(path)
    before, book = path.read_bytes(), Scorebook(path)
    book.add_visit()
    book.add_game("moo", Rules(4), WON, 1)
    assert (book.averages(), book.today()) == ({}, None)
    assert path.read_bytes() == before
    assert len(caplog.records) == 1
    with pytest.raises(BagelsError, match=path.name), database.reading(path, 0) as db:
        figures.days(db)


def test_a_folder_that_cannot_be_made(tmp_path, caplog):
    (tmp_path / "file").touch()
    Scorebook(tmp_path / "file" / "scores.sqlite3").add_visit()
    assert "Cannot write" in caplog.text


def test_a_game_finished_under_a_lock_is_written_later(path, caplog):
    book = Scorebook(path)
    book.add_visit()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        book.add_game("moo", Rules(4), WON, 1)
    assert "locked" in caplog.text
    book.advance(60)
    assert games(path) == 1


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 6", "full"), ("query_only = 1", "readonly")]
)
def test_a_full_or_read_only_disk_loses_nothing(path, monkeypatch, caplog, pragma, cause):
    book, connect = Scorebook(path), database._connect
    book.add_visit()

    def cramped(*arguments):
        db = connect(*arguments)
        db.execute(f"PRAGMA {pragma}")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(database, "_connect", cramped)
        for _ in range(3):
            book.add_game("m" * 3000, Rules(4), WON, 1)
    assert cause in caplog.text
    book.add_visit()
    assert games(path) == 3
