"""bagels-retro exhibit"""

from pathlib import Path

import click

from bagels_retro.cli import options
from bagels_retro.cli.output import harmless
from bagels_retro.errors import BagelsError
from bagels_retro.modes import MODES
from bagels_retro.paths import ASSETS


@click.command("exhibit")
@click.option(
    "--config", metavar="FILE", type=click.Path(path_type=Path), help="The settings, in TOML."
)
@click.option(
    "--check", is_flag=True, help="Validate and print the settings in force. Opens no window."
)
@click.option("--print-config", is_flag=True, help="Print the default settings, with comments.")
@click.option(
    "--print-text", is_flag=True, help="Print the English text, to translate into another language."
)
@click.option("--windowed", is_flag=True, help="Try it out in a window, with a pointer.")
@options.speed
@options.mute
def command(
    config: Path | None,
    check: bool,
    print_config: bool,
    print_text: bool,
    windowed: bool,
    speed: str | None,
    mute: bool,
) -> int:
    """Run unattended, in full screen, for a museum.

    To leave, open the staff panel: Ctrl-Alt-Shift-S, or hold the bottom left corner for 5 s.
    Flags override the settings file.
    """
    if print_config or print_text:
        if config or check or (print_config and print_text):
            raise BagelsError(
                "--print-config and --print-text stand alone; --check prints the settings in force."
            )
        text = (ASSETS / ("exhibit.toml" if print_config else "text/en.toml")).read_text("utf-8")
        listed = "".join(f'    "{name}",\n' for name in MODES)
        click.echo(text.replace("$MODES", f"[\n{listed}]"), nl=False)
        return 0

    from bagels_retro.exhibit.languages import offer_from
    from bagels_retro.exhibit.settings import Settings, load

    table = load(config).model_dump()
    table["speed"] = speed or table["speed"]
    table["sound"] |= {"volume": 0} if mute else {}
    table["display"] |= {"full_screen": False, "pointer": True} if windowed else {}
    settings = Settings.model_validate(table)
    offer = offer_from(settings, config)
    if not check:
        from bagels_retro.exhibit.service import serve

        serve(settings, offer)
        return 0

    from bagels_retro.exhibit.inspection import problems, remarks
    from bagels_retro.exhibit.toml_file import as_toml

    click.echo(as_toml(table), nl=False)
    found = list(problems(offer))
    for line in (*remarks(settings, config, offer), *found):
        click.echo(harmless(f"{config or 'The defaults'}: {line}"), err=True)
    return 1 if found else 0
