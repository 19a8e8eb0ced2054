import json
from pathlib import Path
from types import NoneType

import pytest

from bagels_retro import MODES, BagelsError
from bagels_retro.study.recordings import LONGEST_LINE, Recording
from tests.shell import bagels

EXAMPLE = {"secret": "123", "guess": "456", "result": "Bagels"}
FORM = {"digits": 3, "allow_zero": True, "secret": "123"}


def verify(folder, file, line):
    path = folder / f"{file}.jsonl"
    path.parent.mkdir()
    path.write_bytes(line if isinstance(line, bytes) else json.dumps(line).encode())
    return bagels("verify", folder)


@pytest.mark.parametrize(
    ("file", "row", "complaint"),
    [
        ("schoolyard/examples", {"secret": "123"}, "The field 'guess' is missing."),
        ("schoolyard/examples", {**EXAMPLE, "guess": 456}, "The field 'guess' cannot be 456"),
        ("lhs-1971/transcripts", {"secrets": [], "inputs": [7]}, "list 'inputs' cannot hold 7"),
        ("weyer-js/replies", {**FORM, "digits": True}, "The field 'digits' cannot be true"),
        ("weyer-js/secrets", {**FORM, "randoms": [1]}, "hold 1: it should be less than 1."),
        ("weyer-nn2/secrets", {**FORM, "minute": 60}, "it should be less than or equal to 59."),
        ("weyer-newton/replies", {**FORM, "guess": "", "result": None}, "'sound' is missing."),
        ("schoolyard/examples", json.dumps(EXAMPLE).encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(tmp_path, file, row, complaint):
    status, _, err = verify(tmp_path, file, row)
    assert status == 2 and "line 1: " in err and complaint in err


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n"])
@pytest.mark.parametrize(("over", "status"), [(0, 0), (1, 2), (2, 2), (LONGEST_LINE, 2)])
def test_the_longest_line(tmp_path, ending, over, status):
    line = json.dumps(EXAMPLE).encode().rjust(LONGEST_LINE + over) + ending
    done = verify(tmp_path, "schoolyard/examples", line)
    assert done.status == status
    assert ("too long; the limit is 1,000,000 bytes" in done.err) == bool(over)


def test_single_fields_can_be_read_by_name():
    recording = Recording(MODES["moo"], Path(), 1, {"a": None, "b": ["x", None], "c": True})
    assert recording.one("a", str, NoneType) is None
    assert recording.many("b", str, NoneType) == ["x", None]
    for name, complaint in (("c", "cannot be true"), ("d", "is missing")):
        with pytest.raises(BagelsError, match=complaint):
            recording.one(name, int)
    with pytest.raises(BagelsError, match="cannot hold null"):
        recording.many("b", str)
