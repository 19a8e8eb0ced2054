"""bagels-retro solve"""

from collections import Counter

import click

from bagels_retro.cli import options
from bagels_retro.cli.output import Table, emit, progress
from bagels_retro.engine.scoring import score
from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options
from bagels_retro.play.typed import plain_digits

MINUTES_FROM = 6  # digits


@click.command("solve")
@options.mode
@click.option("--secret", metavar="S", help="Play this secret alone, instead of every one.")
@click.option(
    "--strategy",
    type=click.Choice(["best", "knuth", "entropy"]),
    default="best",
    show_default=True,
    help="How to choose each guess.",
)
@options.digits
@options.no_zero
@options.form
def command(
    name: str, secret: str | None, strategy: str, digits: int | None, no_zero: bool, form: str
) -> None:
    """Let the computer guess every secret of a mode, and count."""
    mode = MODES[name]
    secret = secret and plain_digits(secret)
    rules = mode.rules_for(
        Options(secrets=() if secret is None else (secret,), digits=digits, no_zero=no_zero)
    )

    from bagels_retro.solver.playout import play_out, solve
    from bagels_retro.solver.strategies import STRATEGIES

    if secret is None:
        count = sum(1 for _ in rules.secrets())
        if rules.length >= MINUTES_FROM:
            warning = f"Playing all {count} secrets will take minutes; --secret plays just one."
            click.echo(warning, err=True)
        with progress("Playing every secret", count, slow=count > 2000) as advance:
            games = solve(STRATEGIES[strategy], rules, advance)
    else:
        games = {secret: [turn.guess for turn in play_out(STRATEGIES[strategy], rules, secret)]}
    lengths = [len(guesses) for guesses in games.values()]
    total, worst, histogram = sum(lengths), max(lengths), dict(sorted(Counter(lengths).items()))
    title = f"{name}, strategy {strategy}"
    if secret is None:
        opening = next(iter(games.values()))[0]
        summary = (
            f"{len(games)} secrets, opening with {opening}: total {total}, average "
            f"{total / len(games):.4f}, worst {worst}."
        )
        table = Table(("guesses", "secrets"), list(histogram.items()), title, [summary])
    else:
        turns = [
            (n, guess, mode.words.say(score(secret, guess)))
            for n, guess in enumerate(games[secret], 1)
        ]
        table = Table(("turn", "guess", "clue"), turns, f"{title}, secret {secret}")
    data = {
        "secrets": len(games),
        "total": total,
        "worst": worst,
        "histogram": histogram,
        "games": games,
    }
    rows = [(each, len(guesses), " ".join(guesses)) for each, guesses in games.items()]
    emit(form, [table], data, Table(("secret", "count", "guesses"), rows))
