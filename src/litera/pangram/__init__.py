"""Perfect pangrams: sets of words, and sentences, that use every letter exactly once."""
