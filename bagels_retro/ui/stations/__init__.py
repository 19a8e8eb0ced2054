"""A station joins a game to its machine. It owns the timers, and turns input into moves."""

from collections.abc import Callable

from bagels_retro.modes.mode import Mode, Options
from bagels_retro.text import Language
from bagels_retro.ui.host.worker import Worker
from bagels_retro.ui.machines.catalogue import build_machine
from bagels_retro.ui.stations.form import FormStation
from bagels_retro.ui.stations.match import MatchStation
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.stations.terminal import TerminalStation


def build_station(
    mode: Mode, options: Options, say: Callable[[], Language], worker: Worker
) -> Station:
    kinds: dict[str, type[Station]] = {
        "terminal": TerminalStation,
        "form": FormStation,
        "match": MatchStation,
    }
    return kinds[mode.way](mode, options, build_machine(mode), say, worker)
