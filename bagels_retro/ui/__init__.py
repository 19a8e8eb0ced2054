"""The window: input, widgets, sound, machines and scenes. pygame lives here and above."""

import os

# pygame and SDL read these as they start, so they are set before either is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
