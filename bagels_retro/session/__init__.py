"""The one middle layer, between every front end and the ways of play. It does no I/O."""
