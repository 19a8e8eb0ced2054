"""The exhibit's words: built-in languages, the curator's own, and their title and placards."""

from pathlib import Path
from string import Formatter

from bagels_retro.errors import BagelsError
from bagels_retro.exhibit.settings import Settings
from bagels_retro.exhibit.toml_file import nearest, read_toml
from bagels_retro.text import Language, built_in_codes, flatten, language
from bagels_retro.ui.preferences import Offer


def placeholders(text: str) -> set[str]:
    """With any conversion or format, so that `{count!r}` is not taken for `{count}`."""
    parts = Formatter().parse(text)
    return {
        f"{name}{conversion or ''}{spec}" for _, name, spec, conversion in parts if name is not None
    }


def read_strings(path: Path) -> dict[str, str]:
    english, strings = language("en").strings, dict(flatten(read_toml(path)))
    if "language" not in strings:
        raise BagelsError(f'{path} must begin with its own name, such as: language = "Français".')
    for key, text in strings.items():
        if key not in english:
            raise BagelsError(
                f"{path}: {key[:80]!r} is not a string of ours; the nearest is "
                f"{nearest(key, english)!r}."
            )
        if not isinstance(text, str):
            raise BagelsError(f"{path}: {key} should be text, in quotes.")
        allowed = placeholders(english.get(key.removesuffix("-one"), english[key]))
        try:
            fine = placeholders(text) <= allowed
        except ValueError:
            fine = False
        if not fine:
            names = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "nothing"
            raise BagelsError(f"{path}: {key} may have only this in braces: {names}.")
    return strings


def own_files(settings: Settings, config: Path | None) -> dict[str, Path]:
    """Where each language that is not built in should be."""
    folder = config.parent if config else Path()
    return {
        code: folder / f"{code}.toml" for code in settings.languages if code not in built_in_codes()
    }


def offer_from(settings: Settings, config: Path | None = None) -> Offer:
    files = own_files(settings, config)
    for code, path in files.items():
        if not path.exists():
            close = nearest(code, built_in_codes())
            raise BagelsError(
                f"{config}: languages: {code!r} is not built in (the nearest is {close!r}), "
                f"and there is no {path}."
            )

    def words(code: str) -> Language:
        base = (
            language("en").updated(code, read_strings(files[code]))
            if code in files
            else language(code)
        )
        own = {"gallery.title": settings.title, "gallery.credit": settings.credit}
        own |= {
            f"mode.{name}.placard": texts.get(code, "") for name, texts in settings.placards.items()
        }
        return base.updated(code, {key: text.strip() for key, text in own.items() if text.strip()})

    return Offer(
        modes=(settings.only,) if settings.only else tuple(settings.modes),
        studies=() if settings.only else tuple(settings.scenes),
        languages=tuple(settings.languages),
        texts={code: words(code) for code in settings.languages},
        loudest=settings.sound.cap / 100,
        public=True,
    )
