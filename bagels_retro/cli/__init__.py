"""The command line. Each command imports what is heavy only when it runs."""

import errno
import io
import os
import sys
from collections.abc import Sequence

import click

from bagels_retro.cli import (
    books,
    compare,
    deduce,
    exhibit,
    generators,
    inside,
    modes,
    play,
    report,
    snapshot,
    solve,
    stats,
    terminal,
    verify,
)
from bagels_retro.cli.output import harmless
from bagels_retro.errors import BagelsError


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bagels-retro")
@click.pass_context
def cli(context: click.Context) -> None:
    """Pico Fermi Bagels as it really was. With no command, it opens the gallery."""
    if context.invoked_subcommand is None:
        play.open_window("gallery")


_PLAYING = (play, modes, compare, inside, deduce, solve, generators, verify)
for _module in (*_PLAYING, exhibit, terminal, stats, report, snapshot, books):
    cli.add_command(_module.command)


def one_line(error: click.ClickException) -> str:
    """click's own message, and then the choices if it was a name that was wrong."""
    message = " ".join(error.format_message().split())
    if isinstance(error, click.NoSuchCommand):
        return f"{message} The commands are {', '.join(cli.commands)}."
    if isinstance(error, click.NoSuchOption) and error.ctx:
        params = error.ctx.command.get_params(error.ctx)
        names = [max(param.opts, key=len) for param in params if isinstance(param, click.Option)]
        return f"{message} The options are {', '.join(names)}."
    return message


def run(arguments: Sequence[str] | None = None) -> int:
    try:
        status = cli.main(
            arguments, "bagels-retro", standalone_mode=False, windows_expand_args=False
        )
        sys.stdout.flush()
    except (click.ClickException, BagelsError) as error:
        message = one_line(error) if isinstance(error, click.ClickException) else str(error)
        click.echo(harmless(message), err=True)
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130
    except OSError as error:
        # Python flushes stdout once more as it exits, and would complain all over again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows calls a closed pipe invalid
            click.echo(f"{error.strerror or error}.", err=True)
        return 1
    return status if isinstance(status, int) else 0


def main() -> None:
    if getattr(sys, "frozen", False):  # a stand-alone folder starts itself again in order to speak
        import multiprocessing

        multiprocessing.freeze_support()
    # Started with no console, or with a stream closed, Python leaves these as None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 on every system; a terminal keeps what it understands.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    sys.exit(run())
