"""bagels-retro stats"""

import click

from bagels_retro.cli import options
from bagels_retro.cli.output import Table, emit

PATIENCE = 5  # seconds to wait for a running exhibit to finish writing
KIND_COLUMNS = ("mode", "digits", "zero", "games", "share", "won", "average", "best_play")


@click.command("stats")
@options.form
def command(form: str) -> None:
    """Show visits by day, and each mode's popularity and average guesses."""
    from bagels_retro.scores import figures
    from bagels_retro.scores.database import reading, scores_path
    from bagels_retro.solver.books import average

    with reading(scores_path(), PATIENCE) as db:
        days, kinds = figures.days(db), figures.kinds(db)
    played = sum(kind.games for kind in kinds)
    rows = [
        (
            *kind[:4],
            round(kind.games / played, 3),
            kind.won,
            _rounded(kind.average),
            _rounded(average(kind.rules) if kind.rules else None),
        )
        for kind in kinds
    ]
    note = (
        "The average is of the guesses in games that a person won."
        if kinds
        else "No game has been finished yet."
    )
    by_day = Table(figures.Day._fields, days, "Visits by day")
    by_mode = Table(KIND_COLUMNS, rows, "Modes, the most played first", [note])
    # CSV has room for one table, so its first column says which of the two a row is from.
    columns = ("table", "day", "visits", *KIND_COLUMNS)
    data = {"days": by_day.records(), "modes": by_mode.records()}
    sheet = [
        [({"table": name} | row).get(column) for column in columns]
        for name in data
        for row in data[name]
    ]
    plain = [
        (mode, digits, "yes" if zero else "no", games, f"{share:.0%}", *rest)
        for mode, digits, zero, games, share, *rest in rows
    ]
    readable = by_mode._replace(
        columns=[name.replace("_", " ") for name in KIND_COLUMNS], rows=plain
    )
    emit(form, [by_day, readable], data, Table(columns, sheet))


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 2)
