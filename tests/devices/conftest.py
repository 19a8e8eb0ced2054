import os
import warnings
from pathlib import Path

import pytest

from tests.devices.program import started
from tests.devices.rig import xorg

WANTED = bool(os.environ.get("BAGELS_TEST_DEVICES"))
SKIPPED = (
    "The real-device tests were skipped: they need Xorg, a window manager and sway."
    " .ci/devices installs those and runs them."
)


def pytest_collection_modifyitems(items):
    ours = [item for item in items if Path(__file__).parent in item.path.parents]
    if ours and not WANTED:
        warnings.warn(SKIPPED, stacklevel=1)  # a skip's reason is shown only on request
        for item in ours:
            item.add_marker(pytest.mark.skip(reason=SKIPPED))


@pytest.fixture(scope="module")
def bare_desktop(tmp_path_factory):
    with xorg(tmp_path_factory.mktemp("x")) as desktop:
        yield desktop


@pytest.fixture(scope="module")
def desktop(bare_desktop):
    with bare_desktop.managed():
        yield bare_desktop


@pytest.fixture(scope="module")
def exhibit(desktop):
    with started(desktop, "exhibit") as program:
        program.settle()
        yield program
