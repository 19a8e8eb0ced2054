"""The three BASIC systems, as far as they show through the game: how each reads a line."""
