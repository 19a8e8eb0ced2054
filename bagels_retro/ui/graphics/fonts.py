"""The typefaces, which come as pinned packages, or from a museum. No system font is used."""

import unicodedata
from enum import Enum
from functools import lru_cache
from importlib import import_module
from pathlib import Path

import pygame


class Face(Enum):
    OURS = "atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"
    OURS_BOLD = "atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"
    SANS = "arimo", "Arimo[wght].ttf"
    SERIF = "pt_serif", "PT_Serif-Web-Regular.ttf"
    SERIF_BOLD = "pt_serif", "PT_Serif-Web-Bold.ttf"
    MONO = "ibm_plex_mono", "IBMPlexMono-Medium.ttf"
    PENCIL = "delius", "Delius-Regular.ttf"


NO_SUCH_CHARACTER = "\uffff"  # so every typeface draws its empty box for it
_own: dict[Face, Path] = {}


def use_own_typeface(regular: Path | None, bold: Path | None = None) -> None:
    """Set our own words in a museum's font from now on. None brings ours back."""
    _own.clear()
    if regular:
        _own.update({Face.OURS: regular, Face.OURS_BOLD: bold or regular})
    close_fonts()


def close_fonts() -> None:
    """They open again when they are next wanted."""
    for cached in (_ours, _theirs, width, lettering, _lacks):
        cached.cache_clear()


def own_typeface() -> tuple[Path, ...]:
    """For whoever keeps measurements, which hold only while this stays the same."""
    return tuple(_own.values())


def font(face: Face, pixels: int) -> pygame.font.Font:
    """A font keeps the glyphs that it has drawn, so the machines' many sizes never oust ours."""
    return (_ours if face in (Face.OURS, Face.OURS_BOLD) else _theirs)(face, pixels)


def _open(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    package, file = face.value
    path = _own.get(face) or import_module(f"fontpkg_{package}").ROOT / "files" / file
    return pygame.font.Font(path, max(3, pixels))


_ours, _theirs = lru_cache(maxsize=40)(_open), lru_cache(maxsize=40)(_open)


def drawable(text: str) -> str:
    """SDL_ttf refuses NULs and lone surrogates; show them as a browser would."""
    return text if text.isprintable() else "".join(map(_drawn_as, text))


@lru_cache(maxsize=2048)
def width(text: str, face: Face, pixels: int) -> int:
    return font(_able_face(text, face), pixels).size(drawable(text))[0]


@lru_cache(maxsize=256)
def lettering(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    if not width(text, face, pixels):
        return pygame.Surface((0, font(face, pixels).get_height()), pygame.SRCALPHA)
    return font(_able_face(text, face), pixels).render(drawable(text), True, colour)


def missing_glyphs(text: str) -> list[str]:
    """The characters that our own words would show as an empty box, in either weight."""
    return sorted(
        char
        for char in set(text)
        if not char.isspace()
        and (not char.isprintable() or _lacks(Face.OURS, char) or _lacks(Face.OURS_BOLD, char))
    )


def _drawn_as(char: str) -> str:
    if char.isprintable() or char == "\xa0":
        return char
    # French has a narrow space, and Japanese a wide one.
    return " " if unicodedata.category(char) == "Zs" else "\ufffd"


def _able_face(text: str, face: Face) -> Face:
    """The notebook's pencil writes no Greek, so the museum's font stands in for it there."""
    if not _own or face in _own or text.isascii():
        return face
    return Face.OURS if any(char.isprintable() and _lacks(face, char) for char in text) else face


@lru_cache(maxsize=4096)
def _lacks(face: Face, char: str) -> bool:
    def picture(text: str) -> bytes:
        # After a letter, because SDL_ttf refuses to draw what has no width, such as an accent.
        return pygame.image.tobytes(font(face, 24).render(f"x{text}", True, "white"), "RGBA")

    return picture(char) == picture(NO_SUCH_CHARACTER)
