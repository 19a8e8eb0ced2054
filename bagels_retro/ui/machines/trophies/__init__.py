"""What the room hands a winner. Each lies over its machine, as no program could have drawn it."""
