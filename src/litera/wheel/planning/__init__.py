"""Whole packs of levels in which words do not come back."""
