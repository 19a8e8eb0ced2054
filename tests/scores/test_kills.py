import subprocess
import sys
import time
from random import Random

from bagels_retro.scores import database
from tests.scores.files import games

PLAYER = """
import sys
from pathlib import Path
from bagels_retro.scores.scorebook import Scorebook
from bagels_retro.session.stores import Stores
from bagels_retro.ui.app import App
from bagels_retro.ui.host.inputs import Key, Pressed, Typed
app = App("moo", stores=Stores(Scorebook(Path(sys.argv[1]))))
while True:
    for stroke in (*map(Typed, app.scene.station.game.secret), Pressed(Key.ENTER)):
        app.handle(stroke)
    print(flush=True)
    app.handle(Pressed(Key.ENTER))
"""


def test_fifty_kills_lose_no_finished_game(tmp_path):
    path = tmp_path / "scores.sqlite3"
    luck, stored = Random(1), 0
    for _ in range(50):
        with subprocess.Popen(
            [sys.executable, "-c", PLAYER, path], stdout=subprocess.PIPE
        ) as player:
            player.stdout.readline()
            time.sleep(luck.uniform(0, 0.05))
            player.kill()
            finished = 1 + len(player.stdout.readlines())
        with database.reading(path, 1) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        before, stored = stored, games(path)
        assert stored - before in (finished, finished + 1)
