"""Candidates and strategies, on NumPy."""
