"""`stats` on a million games, beside `stats` on none."""

import subprocess
from datetime import date, timedelta
from random import Random

import pytest

from bagels_retro import MODES
from bagels_retro.scores.database import scores_path, writing
from tests.shell import COMMAND


@pytest.mark.benchmark(group="stats")
@pytest.mark.parametrize("games", [0, 1_000_000])
def test_stats(benchmark, games):
    luck, modes = Random(1), list(MODES.values())
    rows = (
        (
            str(date(2026, 1, 1) + timedelta(number // 3000)),
            mode.name,
            mode.rules.length,
            mode.rules.allow_zero,
            luck.randint(1, 20),
        )
        for number, mode in enumerate(luck.choices(modes, k=games))
    )
    with writing(scores_path(), 1) as db:
        db.executemany("INSERT INTO games VALUES (?, ?, ?, ?, 'guess', 'won', ?, 60, 0)", rows)
        db.execute("INSERT INTO visits (day) SELECT day FROM games WHERE guesses < 8")
    done = benchmark.pedantic(
        subprocess.run, [[*COMMAND, "stats"]], {"capture_output": True}, rounds=5
    )
    assert done.returncode == 0
