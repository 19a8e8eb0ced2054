"""Keeping Python's collector, and its other threads, out of the way of frames."""

import gc
import sys
from contextlib import suppress

TURN_SECONDS = 0.0005  # that a frame waits for another thread; Python's own is ten times this
YOUNG_OBJECTS = 20_000  # between collections; Python's own is 700


def favour_frames() -> None:
    """For a process that is about to open a window."""
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(TURN_SECONDS)


def keep_for_good() -> None:
    """No later collection walks through what is alive now, which is mostly modules."""
    gc.freeze()


def release_memory() -> None:
    """Closed scenes hold large pictures in cycles, and glibc keeps whatever those once took."""
    import ctypes

    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
