"""The command line. Each command imports what is heavy only when it runs."""

import errno
import io
import os
import sys
from collections import UserDict
from collections.abc import Sequence
from functools import cached_property

import click

from bagels_retro.cli import play
from bagels_retro.errors import BagelsError


class Commands(UserDict[str, click.Command]):
    """All of them, imported when somebody first looks. Opening a window never does."""

    def __init__(self) -> None:
        pass

    @cached_property
    def data(self) -> dict[str, click.Command]:  # type: ignore[override]
        from bagels_retro.cli import (
            books,
            compare,
            deduce,
            exhibit,
            generators,
            inside,
            modes,
            report,
            snapshot,
            solve,
            stats,
            terminal,
            verify,
        )

        playing = (play, modes, compare, inside, deduce, solve, generators, verify)
        keeping = (exhibit, terminal, stats, report, snapshot, books)
        return {module.command.name: module.command for module in (*playing, *keeping)}


class Group(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return play.command if cmd_name == "play" else super().get_command(ctx, cmd_name)


@click.group(
    cls=Group,
    commands=Commands(),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="bagels-retro")
@click.pass_context
def cli(context: click.Context) -> None:
    """Pico Fermi Bagels as it really was. With no command, it opens the gallery."""
    if context.invoked_subcommand is None:
        play.open_window("gallery")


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
        from bagels_retro.cli.output import harmless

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
