"""Finished games and visits in SQLite, and the figures drawn from them."""
