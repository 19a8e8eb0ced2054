"""bagels-retro generators"""

from typing import Any

import click

from bagels_retro.cli import options
from bagels_retro.cli.output import Table, emit, progress
from bagels_retro.engine.rules import Rules
from bagels_retro.errors import BagelsError
from bagels_retro.play.form import DIGIT_CHOICES
from bagels_retro.text import flatten

SHADES = ((0, "."), (1, ":"), (3, "o"), (9, "O"), (99, "#"))


@click.command("generators")
@options.digits
@options.no_zero
@options.form
def command(digits: int | None, no_zero: bool, form: str) -> None:
    """Work out exactly how fair each way of drawing a secret is."""
    if digits is not None and digits not in DIGIT_CHOICES:
        raise BagelsError(f"The generators draw 2 to 6 digits, not {digits}.")
    data = figures(Rules(digits or 3).with_zero(not no_zero))
    rows = [
        (key, " ".join(map(str, value)) if isinstance(value, list) else value)
        for key, value in flatten(data)
        if key != "clock.stall_seconds"
    ]
    stalls = data["clock"]["stall_seconds"]
    rows += [
        (f"clock.stall_seconds.{m:02}:{s:02}", stalls[m][s]) for m in range(60) for s in range(60)
    ]
    emit(form, tables(data), data, Table(("figure", "value"), rows))


def figures(rules: Rules) -> dict[str, Any]:
    from bagels_retro.study.generators import (
        GENERATORS,
        HOUR,
        UNIX_FILE_DATE,
        altair_deals,
        clock_study,
        odds,
        secret_of,
        unix_deals,
        unix_ranking,
    )

    with progress("Trying every path", len(GENERATORS), slow=rules.length > 4) as advance:
        found = {name: odds(generator, rules, advance) for name, generator in GENERATORS.items()}
    clock = clock_study(rules)
    commonest, starts = clock.ranking[0]
    unix = unix_ranking()
    return {
        "digits": rules.length,
        "allow_zero": rules.allow_zero,
        **{
            name: {
                "secrets": one.secrets,
                "uniform": one.uniform,
                "chance_of_commonest": str(one.commonest),
                "expected_draws": str(one.expected_draws),
                "expected_draws_decimal": round(float(one.expected_draws), 4),
            }
            for name, one in found.items()
        },
        "clock": {
            "secrets_reachable": len(clock.ranking),
            "commonest": commonest,
            "commonest_share": starts / HOUR,
            "stalling_share": float(clock.stalling),
            "longest_stall": max(clock.stalls),
            "stall_seconds": [clock.stalls[at : at + 60] for at in range(0, HOUR, 60)],
        },
        "altair_cold_start": [secret_of(deal) for deal in altair_deals(3)],
        "unix": {
            "period_seconds": sum(starts for _, starts in unix),
            "secrets_reachable": len(unix),
            "most_starts": unix[0][1],
            "fewest_starts": unix[-1][1],
            "clock": UNIX_FILE_DATE,
            "secrets": [secret_of(deal) for deal in unix_deals(3)],
        },
    }


def tables(data: dict[str, Any]) -> list[Table]:
    clock, zero = data["clock"], "with" if data["allow_zero"] else "without"
    unix = data["unix"]
    spread = f"{unix['fewest_starts']} to {unix['most_starts']}"
    ways = [
        (
            name,
            way["secrets"],
            "yes" if way["uniform"] else "no",
            way["chance_of_commonest"],
            way["expected_draws"],
            way["expected_draws_decimal"],
        )
        for name, way in (("Weyer: squeeze", data["squeeze"]), ("BASIC: redraw", data["redraw"]))
    ]
    bias = (
        clock["secrets_reachable"],
        f"{clock['commonest']} ({clock['commonest_share']:.1%})",
        f"{clock['stalling_share']:.0%}",
        f"{clock['longest_stall']} s",
    )
    heat = [
        (minute, "".join(next(mark for most, mark in SHADES if stall <= most) for stall in stalls))
        for minute, stalls in enumerate(clock["stall_seconds"])
    ]
    return [
        Table(
            ("minute", "second, from 0 to 59"),
            heat,
            "The Netscape 2 clock: stall by start time",
            ["Seconds: . none   : 1   o 2-3   O 4-9   # 10 or more"],
        ),
        Table(
            ("secrets reachable", "commonest", "starts that stall", "longest stall"),
            [bias],
            "The Netscape 2 clock: bias over all 3,600 start times",
        ),
        Table(
            ("generator", "secrets", "uniform", "chance of each", "expected draws", "about"),
            ways,
            f"{data['digits']} digits, {zero} zero",
            ["Squeezing only ever drops digits that are used, so it saves draws and stays fair."],
        ),
        Table(
            ("game", "secret"),
            list(enumerate(data["altair_cold_start"], 1)),
            "The Altair, after every cold start",
        ),
        Table(
            ("start times", "first secrets reachable", "starts that give each"),
            [(unix["period_seconds"], unix["secrets_reachable"], spread)],
            "Unix's moo, always with 4 digits: the second of starting decides every game",
            [f"At {unix['clock']}, the date of its file, it deals {', '.join(unix['secrets'])}."],
        ),
    ]
