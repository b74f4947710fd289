"""Letter-wheel crosswords: single levels by Solution 005, and whole planned packs."""

from litera.wheel.generator import Generator
from litera.wheel.level import Level, Placement
from litera.wheel.pack import read_pack, write_pack
from litera.wheel.settings import GenerateSettings
from litera.wheel.simulation import simulate_stats
from litera.wheel.solution005 import Step
from litera.wheel.statsfile import WordStats
from litera.wheel.words import WheelWords

__all__ = [
    "GenerateSettings",
    "Generator",
    "Level",
    "Placement",
    "Step",
    "WheelWords",
    "WordStats",
    "read_pack",
    "simulate_stats",
    "write_pack",
]
