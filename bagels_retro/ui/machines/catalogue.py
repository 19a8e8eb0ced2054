"""Every machine, by the name that a mode gives."""

from collections.abc import Callable

from bagels_retro.modes.mode import Mode
from bagels_retro.ui.machines.browser.browser import Browser, OldBrowser
from bagels_retro.ui.machines.machine import Machine
from bagels_retro.ui.machines.newton.messagepad import MessagePad
from bagels_retro.ui.machines.notebook.notebook import ExerciseBook, Notebook, Notepad, PegSheet
from bagels_retro.ui.machines.printers.decwriter import DecWriter, PlainDecWriter
from bagels_retro.ui.machines.printers.teletype import StorefrontTeletype, Teletype
from bagels_retro.ui.machines.printers.unix import UnixTerminal
from bagels_retro.ui.machines.video.video import VideoTerminal

MACHINES: dict[str, Callable[[], Machine]] = {
    "teletype": Teletype,
    "teletype-pcc": StorefrontTeletype,
    "unix-terminal": UnixTerminal,
    "decwriter": DecWriter,
    "decwriter-plain": PlainDecWriter,
    "video": VideoTerminal,
    "browser": Browser,
    "old-browser": OldBrowser,
    "messagepad": MessagePad,
    "notebook": Notebook,
    "exercise-book": ExerciseBook,
    "notepad": Notepad,
    "peg-sheet": PegSheet,
}


def build_machine(mode: Mode) -> Machine:
    return MACHINES[mode.look or mode.machine]()
