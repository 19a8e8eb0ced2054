"""A station joins a session to its machine: it turns input into moves, and events into motion."""

from collections.abc import Callable

from bagels_retro.session.session import Session
from bagels_retro.text import Language
from bagels_retro.ui.machines.catalogue import build_machine
from bagels_retro.ui.stations.form import FormStation
from bagels_retro.ui.stations.match import MatchStation
from bagels_retro.ui.stations.station import Station
from bagels_retro.ui.stations.terminal import TerminalStation

KINDS: dict[str, type[Station]] = {
    "terminal": TerminalStation,
    "form": FormStation,
    "match": MatchStation,
}


def build_station(session: Session, say: Callable[[], Language]) -> Station:
    return KINDS[session.mode.way](session, build_machine(session.mode), say)
