"""The ways of play (terminal, form and match) as state machines that do no I/O."""
