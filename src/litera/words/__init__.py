"""Alphabets, word lists and the lexicon that all three jobs stand on."""
