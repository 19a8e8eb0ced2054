"""Two desktop browsers on their monitors."""
