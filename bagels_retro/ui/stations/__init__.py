"""A station joins a game to its machine. It owns the timers, and turns input into moves."""

from collections.abc import Callable
from importlib import import_module

from bagels_retro.modes.mode import Mode, Options
from bagels_retro.text import Language
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.worker import Worker

# Named, not imported, so that a window loads only the machine that it shows.
MACHINES = {
    "teletype": "teletype.Teletype",
    "decwriter": "decwriter.DecWriter",
    "video": "video.VideoTerminal",
    "browser": "browser.Browser",
    "old-browser": "browser.OldBrowser",
    "messagepad": "messagepad.MessagePad",
    "notebook": "notebook.Notebook",
}


def build_station(
    mode: Mode, options: Options, say: Callable[[], Language], worker: Worker
) -> Station:
    module, name = MACHINES[mode.machine].split(".")
    machine = getattr(import_module(f"bagels_retro.ui.machines.{module}"), name)()
    kind = getattr(import_module(f"{__name__}.{mode.way}"), f"{mode.way.title()}Station")
    station: Station = kind(mode, options, machine, say, worker)
    return station
