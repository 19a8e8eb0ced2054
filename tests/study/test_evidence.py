import shutil

import pytest

from bagels_retro import MODES
from bagels_retro.paths import ORIGINAL
from bagels_retro.study import evidence
from bagels_retro.study.evidence import count, provenance, witness
from bagels_retro.text import language


def quirk_of(name, key):
    return MODES[name], next(quirk for quirk in MODES[name].quirks if quirk.key == key)


@pytest.mark.parametrize("name", MODES)
def test_every_mode_says_how_we_know(name):
    mode = MODES[name]
    said = provenance(mode, language())
    assert said.level and said.system
    assert said.reconstructed or not any(quirk.reconstructed for quirk in mode.quirks)
    rows = sum(len(path.read_bytes().splitlines()) for path in (ORIGINAL / name).glob("*.jsonl"))
    assert count(mode) == (rows, rows)
    assert (witness(mode) is None) == (rows == 0)
    for quirk in mode.quirks:
        assert not quirk.transcript or witness(mode, quirk).quirk_line is not None


@pytest.mark.parametrize(
    ("name", "key", "shown"),
    [
        ("bagles-1973", "subscript", "SUBSCRIPT OUT OF RANGE"),
        ("bagels-1978", "cold-start", '"235", "074"'),
        ("weyer-js", "every-fault", "; "),
        ("weyer-nn2", "stall", "secret: "),
        ("schoolyard", "no-order", "Pico, Pico, Fermi"),
    ],
)
def test_a_quirks_recording_points_at_it(name, key, shown):
    found = witness(*quirk_of(name, key))
    assert shown in found.recorded[found.quirk_line]
    assert found.matches and found.recorded == found.replayed


def test_a_quirk_that_no_recording_shows_is_not_pointed_at():
    assert witness(*quirk_of("weyer-js", "editable-result")).quirk_line is None


def test_the_count_comes_from_replaying(tmp_path, monkeypatch):
    file = shutil.copytree(ORIGINAL / "schoolyard", tmp_path / "schoolyard") / "examples.jsonl"
    file.write_text(file.read_text().replace("Pico, Pico", "Pico Pico"))
    monkeypatch.setattr(evidence, "ORIGINAL", tmp_path)
    monkeypatch.setattr(evidence, "replays_of", evidence.replays_of.__wrapped__)
    found = witness(MODES["schoolyard"])
    assert count(MODES["schoolyard"]) == (3, 4)
    assert not found.matches and found.recorded != found.replayed
