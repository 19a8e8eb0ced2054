"""bagels-retro compare"""

import click

from bagels_retro.cli import options
from bagels_retro.cli.output import Table, emit
from bagels_retro.cli.play import open_window
from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.text import language

COLUMNS = ("mode", "secret", "guess", "text", "fermi", "pico")


@click.command("compare")
@click.argument("guesses", metavar="[GUESS]...", nargs=-1)
@click.option(
    "--secret", metavar="S", help="The shared secret. For guesses given here, 123 by default."
)
@click.option(
    "--modes", "listed", metavar="A,B", help="By default, every mode that can hold the secret."
)
@options.form
def command(guesses: tuple[str, ...], secret: str | None, listed: str | None, form: str) -> None:
    """Put the same guesses to every edition. With no guess, open the window.

    Each guess is judged as the first of a game. A --format with no guess exports the window's
    "Try this" guesses. Put -- before one that begins with a dash.
    """
    from bagels_retro.session.comparison import Comparison
    from bagels_retro.study.compare import differences, holders, telling_guesses, visible

    names = (
        ()
        if listed is None
        else tuple(dict.fromkeys(_mode_name(name) for name in listed.split(",")))
    )
    if not guesses and form == "table":
        if len(names) == 1 or len(names) > 4:
            raise BagelsError("With no guess compare opens a window, which takes 2 to 4 modes.")
        open_window("compare", Options(secrets=() if secret is None else (secret,)), compared=names)
        return
    secret, say = "123" if secret is None else secret, language()
    modes = [MODES[name] for name in names] or holders(secret)
    guesses = guesses or tuple(telling_guesses(secret).values())
    rounds = [Comparison(modes, secret).guess(guess) for guess in guesses]
    rows = [
        (
            answer.mode.name,
            secret,
            answer.guess,
            answer.reply.text,
            *(answer.reply.clue or (None, None)),
        )
        for answers in rounds
        for answer in answers
    ]
    tables = [
        Table(
            ("mode", "says", "fermi", "pico"),
            [
                (a.mode.name, visible(a.reply.text, say), *(a.reply.clue or (None, None)))
                for a in answers
            ],
            f'Secret {secret}, guess "{guess}"',
            differences(answers, say),
        )
        for guess, answers in zip(guesses, rounds, strict=True)
    ]
    tables[-1] = tables[-1]._replace(notes=[*tables[-1].notes, say("compare.legend")])
    sheet = Table(COLUMNS, rows)
    emit(form, tables, sheet.records(), sheet)


def _mode_name(name: str) -> str:
    if name.strip().lower() not in MODES:
        raise BagelsError(f"There is no mode {name[:40]!r}; the modes are {', '.join(MODES)}.")
    return name.strip().lower()
