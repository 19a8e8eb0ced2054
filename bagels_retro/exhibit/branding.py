"""The museum's logo and typeface, tried when the settings are read and not before a visitor."""

import io
import struct
from pathlib import Path

import pygame

from bagels_retro.errors import BagelsError
from bagels_retro.exhibit.toml_file import read_file

LOGO_MEGABYTES, FONT_MEGABYTES = 5, 50
LOGO_PIXELS = 4096  # along either side
FONT_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # the segments that give the size


def try_logo(path: Path) -> None:
    data = read_file(path, LOGO_MEGABYTES)
    try:
        if max(_picture_size(data)) > LOGO_PIXELS:
            raise BagelsError(f"{path} is too large; the limit is {LOGO_PIXELS} pixels a side.")
        pygame.image.load(io.BytesIO(data))
    except (struct.error, pygame.error) as error:
        raise BagelsError(f"{path} is not a whole PNG or JPEG picture.") from error


def try_font(path: Path) -> None:
    refusal = BagelsError(f"{path} is not a whole TrueType or OpenType font.")
    if not read_file(path, FONT_MEGABYTES).startswith(FONT_SIGNATURES):
        raise refusal
    pygame.font.init()
    try:
        pygame.font.Font(path, 24).render("Bagels 123", True, "white")
    except (OSError, pygame.error) as error:
        raise refusal from error


def _picture_size(data: bytes) -> tuple[int, ...]:
    """From the header, since a small file can unpack to gigabytes, and SDL unpacks it to say."""
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while True:
        kind, length = struct.unpack_from(">xBH", data, at)
        if kind in JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)
        at += 1 if kind == 0xFF else 2 + length  # FF is padding
