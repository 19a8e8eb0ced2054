"""Results as a table, JSON, CSV or Markdown. Whatever a person typed stays text in all four."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import click

Row = Sequence[object]
NUMBER = (int, float)


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Row]
    title: str = ""
    notes: Sequence[str] = ()

    def records(self) -> list[dict[str, object]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def harmless(text: str, keep: str = "") -> str:
    """Spell out control characters, so that no terminal obeys them."""
    return "".join(
        char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text
    )


def emit(form: str, tables: Sequence[Table], data: object, sheet: Table) -> None:
    """`tables` are for people, `data` is the JSON, and `sheet` is the CSV."""
    if form == "json":
        click.echo(json.dumps(data, indent=2))
    elif form == "csv":
        click.echo(as_csv(sheet), nl=False)
    elif form == "markdown":
        click.echo("\n".join(map(as_markdown, tables)), nl=False)
    else:
        show(*tables)


def _cell(value: object) -> str:
    return "" if value is None else harmless(str(value))


def show(*tables: Table) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    # Into a file or a pipe, each row stays on one line.
    console = Console(width=None if sys.stdout.isatty() else 400, highlight=False)
    for index, table in enumerate(tables):
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for place, name in enumerate(table.columns):
            numeric = any(isinstance(row[place], NUMBER) for row in table.rows)
            grid.add_column(
                name, justify="right" if numeric else "left", overflow="fold", no_wrap=not place
            )
        for row in table.rows:
            grid.add_row(*(Text(_cell(value)) for value in row))
        with console.capture() as captured:
            console.print(*[""] * bool(index), end="\n" * bool(index))
            if table.title:
                console.print(Text(harmless(table.title), "bold"))
            console.print(grid, *(Text(harmless(note)) for note in table.notes), sep="\n")
        click.echo(re.sub(r" +$", "", captured.get(), flags=re.MULTILINE), nl=False)


def as_markdown(table: Table) -> str:
    def escaped(value: object) -> str:
        return re.sub(r"([\\|`*_<>\[\]&~$])", r"\\\1", _cell(value))

    rows = [table.columns, ["---"] * len(table.columns), *table.rows]
    grid = "".join(f"| {' | '.join(map(escaped, row))} |\n" for row in rows)
    notes = "".join(f"- {escaped(note)}\n" for note in table.notes)
    return "\n".join(filter(None, (table.title and f"### {escaped(table.title)}\n", grid, notes)))


def as_csv(table: Table) -> str:
    def inert(value: object) -> object:
        if not isinstance(value, str):
            return value
        # A spreadsheet takes a leading apostrophe to mean "this is text".
        text = harmless(value, keep="\n")
        return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text

    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(table.columns)
    # Quoting all text keeps trailing spaces, and a semicolon from starting a cell of its own.
    writer = csv.writer(sheet, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([inert(value) for value in row] for row in table.rows)
    return sheet.getvalue()


@contextmanager
def progress(task: str, total: float, slow: bool) -> Iterator[Callable[[float], None]]:
    """A bar on stderr for slow work. It yields the function that advances it."""
    if not slow:
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        job = bar.add_task(task, total=total)
        yield lambda amount: bar.advance(job, amount)
        bar.update(job, completed=total)
