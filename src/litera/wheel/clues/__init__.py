"""Clues for a pack's grid words, from a list of definitions or from WordNet."""

from litera.wheel.clues.attach import CluedPack, ClueSettings, attach_clues

__all__ = ["ClueSettings", "CluedPack", "attach_clues"]
