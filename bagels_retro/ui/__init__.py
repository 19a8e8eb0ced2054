"""The window: input, widgets, sound, machines and scenes. pygame lives here and above."""

import os

# pygame and SDL read these as they start, so they are set before either is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# Fingers are read as fingers. Made into mouse presses as well, each tap could count twice.
os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
# The click that gives the window its focus presses what it lands on.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
