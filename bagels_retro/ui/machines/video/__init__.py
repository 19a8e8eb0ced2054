"""The video terminal."""
