"""Tile bags: design them from a word list, draw from them, and keep them in files."""

from litera.bag.apportionment import apportion
from litera.bag.drawing import FiniteBag, GameBag, InfiniteBag
from litera.bag.presets import PRESET_BAGS, preset_bag
from litera.bag.reading import load_bag
from litera.bag.tileset import BLANK, Bag, Tile

__all__ = [
    "BLANK",
    "PRESET_BAGS",
    "Bag",
    "FiniteBag",
    "GameBag",
    "InfiniteBag",
    "Tile",
    "apportion",
    "load_bag",
    "preset_bag",
]
