"""Playing one mode: the scene, its column, and what opens from there."""
