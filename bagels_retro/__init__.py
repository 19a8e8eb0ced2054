"""Pico Fermi Bagels as it really was."""
