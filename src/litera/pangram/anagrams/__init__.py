"""Anagrams: sets of words, and phrases, over letters that may repeat."""
