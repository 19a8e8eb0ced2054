"""The real window, its input, its sound and its worker thread."""
