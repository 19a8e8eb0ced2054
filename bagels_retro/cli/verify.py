"""bagels-retro verify"""

import json
from collections import Counter
from itertools import zip_longest
from pathlib import Path

import click

from bagels_retro.cli.output import Row, Table, show
from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.paths import ORIGINAL

MOST_SHOWN = 20
MOST_LINES = 8


def _parts(name: str, value: object) -> list[object]:
    if name == "screen" and isinstance(value, str):
        return [*value.split("\n")]
    return value if isinstance(value, list) else [value]


def side_by_side(expected: dict[str, object], actual: dict[str, object]) -> list[Row]:
    """The fields that differ; of a screen or a list, the first few lines that do."""
    rows: list[Row] = []
    for name, value in expected.items():
        pairs = list(zip_longest(_parts(name, value), _parts(name, actual[name])))
        rows += [
            (f"{name} {number}" if len(pairs) > 1 else name, json.dumps(wanted), json.dumps(got))
            for number, (wanted, got) in enumerate(pairs, 1)
            if wanted != got
        ][:MOST_LINES]
    return rows


@click.command("verify")
@click.argument(
    "folder",
    metavar="[DIR]",
    default=ORIGINAL,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
def command(folder: Path) -> int:
    """Replay recordings of the originals, laid out as DIR/MODE/KIND.jsonl."""
    from bagels_retro.study.replay import replay_all

    counts: dict[str, Counter[bool]] = {}
    mismatches: list[Table] = []
    for replayed in replay_all(folder):
        counts.setdefault(replayed.recording.mode.name, Counter())[replayed.matches] += 1
        if not replayed.matches and len(mismatches) < MOST_SHOWN:
            rows = side_by_side(replayed.expected, replayed.actual)
            mismatches.append(
                Table(("", "expected", "actual"), rows, f"Mismatch: {replayed.recording.place}")
            )
    if not counts:
        above = ", so name the folder above it" if folder.resolve().name in MODES else ""
        raise BagelsError(
            f"There are no recordings in {folder}; they are laid out as MODE/KIND.jsonl{above}."
        )
    total = sum(counts.values(), Counter[bool]())
    summary = [(name, count.total(), count[True]) for name, count in counts.items()]
    verdict = f"{total[True]} of {total.total()} recordings match."
    show(*mismatches, Table(("mode", "recordings", "matching"), summary, notes=[verdict]))
    return 1 if total[False] else 0
