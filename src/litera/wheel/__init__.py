"""Letter-wheel crosswords: single levels by Solution 005, and whole planned packs."""

from litera.wheel.level import Level, Placement
from litera.wheel.pack import read_pack, write_pack

__all__ = ["Level", "Placement", "read_pack", "write_pack"]
