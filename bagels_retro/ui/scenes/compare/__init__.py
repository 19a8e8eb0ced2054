"""Several machines that play one game: the visitor's own, or a story's."""

from bagels_retro.ui.scenes.compare.scene import Compare, rehearse

__all__ = ["Compare", "rehearse"]
