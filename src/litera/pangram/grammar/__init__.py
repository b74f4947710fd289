"""A language's grammar: read from its files, applied to words, and compiled for the kernels."""
