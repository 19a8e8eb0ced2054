"""Handing memory back between scenes."""

import ctypes
import gc
import sys
from contextlib import suppress


def release_memory() -> None:
    """Closed scenes hold large pictures in cycles, and glibc keeps whatever those once took."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
