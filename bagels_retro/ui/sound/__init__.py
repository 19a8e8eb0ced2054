"""Synthesised sounds, and the speaker that plays them."""
