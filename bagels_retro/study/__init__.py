"""Compare modes, analyse generators, coach, and replay recordings. Data out; no printing."""
