"""The one exception that is meant for people to read."""


class BagelsError(ValueError):
    """A mistake in what was asked for. Its message is one sentence that names the cause."""
