"""Rules, faults, scoring, secret generators and chance, on the standard library alone."""
