"""Perfect pangrams: words that use every letter exactly once."""
