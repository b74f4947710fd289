"""Word lists: see what is playable, and why."""
