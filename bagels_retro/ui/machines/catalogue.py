"""Every machine, by the name that a mode gives. A launch imports only the one that it shows."""

from collections.abc import Callable

from bagels_retro.modes.mode import Mode
from bagels_retro.ui.machines.machine import Machine


def _teletype() -> Machine:
    from bagels_retro.ui.machines.printers.teletype import Teletype

    return Teletype()


def _teletype_pcc() -> Machine:
    from bagels_retro.ui.machines.printers.teletype import StorefrontTeletype

    return StorefrontTeletype()


def _unix_terminal() -> Machine:
    from bagels_retro.ui.machines.printers.unix import UnixTerminal

    return UnixTerminal()


def _decwriter() -> Machine:
    from bagels_retro.ui.machines.printers.decwriter import DecWriter

    return DecWriter()


def _decwriter_plain() -> Machine:
    from bagels_retro.ui.machines.printers.decwriter import PlainDecWriter

    return PlainDecWriter()


def _video() -> Machine:
    from bagels_retro.ui.machines.video.video import VideoTerminal

    return VideoTerminal()


def _browser() -> Machine:
    from bagels_retro.ui.machines.browser.browser import Browser

    return Browser()


def _old_browser() -> Machine:
    from bagels_retro.ui.machines.browser.browser import OldBrowser

    return OldBrowser()


def _messagepad() -> Machine:
    from bagels_retro.ui.machines.newton.messagepad import MessagePad

    return MessagePad()


def _notebook() -> Machine:
    from bagels_retro.ui.machines.notebook.notebook import Notebook

    return Notebook()


def _exercise_book() -> Machine:
    from bagels_retro.ui.machines.notebook.notebook import ExerciseBook

    return ExerciseBook()


def _notepad() -> Machine:
    from bagels_retro.ui.machines.notebook.notebook import Notepad

    return Notepad()


def _peg_sheet() -> Machine:
    from bagels_retro.ui.machines.notebook.notebook import PegSheet

    return PegSheet()


MACHINES: dict[str, Callable[[], Machine]] = {
    "teletype": _teletype,
    "teletype-pcc": _teletype_pcc,
    "unix-terminal": _unix_terminal,
    "decwriter": _decwriter,
    "decwriter-plain": _decwriter_plain,
    "video": _video,
    "browser": _browser,
    "old-browser": _old_browser,
    "messagepad": _messagepad,
    "notebook": _notebook,
    "exercise-book": _exercise_book,
    "notepad": _notepad,
    "peg-sheet": _peg_sheet,
}


def build_machine(mode: Mode) -> Machine:
    return MACHINES[mode.look or mode.machine]()
