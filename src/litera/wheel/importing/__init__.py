"""Levels as other games store them, and Litera's own exports, read into a pack."""

from litera.wheel.importing.conversion import ImportedPack, ImportSettings, import_pack

__all__ = ["ImportSettings", "ImportedPack", "import_pack"]
