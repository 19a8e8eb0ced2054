"""The typefaces, which come as pinned packages. No system font is used."""

from enum import Enum
from functools import lru_cache
from importlib import import_module

import pygame


class Face(Enum):
    OURS = "atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"
    OURS_BOLD = "atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"
    SANS = "arimo", "Arimo[wght].ttf"
    SERIF = "pt_serif", "PT_Serif-Web-Regular.ttf"
    SERIF_BOLD = "pt_serif", "PT_Serif-Web-Bold.ttf"
    MONO = "ibm_plex_mono", "IBMPlexMono-Medium.ttf"
    PENCIL = "delius", "Delius-Regular.ttf"


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    package, file = face.value
    return pygame.font.Font(
        import_module(f"fontpkg_{package}").ROOT / "files" / file, max(3, pixels)
    )


def drawable(text: str) -> str:
    """SDL_ttf refuses NULs and lone surrogates; show them as a browser would."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\xa0" else "\ufffd" for char in text)


def width(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(drawable(text))[0]


@lru_cache(maxsize=256)
def lettering(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    if not width(text, face, pixels):
        return pygame.Surface((0, font(face, pixels).get_height()), pygame.SRCALPHA)
    return font(face, pixels).render(drawable(text), True, colour)


def missing_glyphs(text: str) -> list[str]:
    """The characters that our own typeface would draw as an empty box."""

    def picture(char: str) -> bytes:
        return pygame.image.tobytes(lettering(char, Face.OURS, 24, "white"), "RGBA")

    box = picture("\ufffd")
    return sorted(char for char in set(text) if not char.isspace() and picture(char) == box)
