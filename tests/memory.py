"""This process's memory, as Linux reports it."""

import gc
import re
from pathlib import Path


def resident_megabytes(field="VmRSS"):
    """VmHWM gives the peak instead."""
    gc.collect()
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1000
