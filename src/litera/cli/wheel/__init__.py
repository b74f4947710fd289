"""Letter-wheel crosswords: single levels, and whole packs."""
