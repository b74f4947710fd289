"""A toolkit for people who make word games."""

__version__ = "0.1.0"
