"""Find counts and values by self-play."""
