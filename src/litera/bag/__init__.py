"""Tile bags: design them from a word list, draw from them, and keep them in files."""

from litera.bag.apportionment import apportion
from litera.bag.corpora import load_history, load_text
from litera.bag.design import Design, design_bag
from litera.bag.drawing import FiniteBag, GameBag, InfiniteBag
from litera.bag.findings import Findings
from litera.bag.methods import FrequencyTable
from litera.bag.presets import PRESET_BAGS, preset_bag
from litera.bag.reading import bag_from_json, load_bag, load_frequencies, restore_bag
from litera.bag.settings import DesignSettings
from litera.bag.sources import DesignSources, design_from
from litera.bag.statistics import LetterStatistics
from litera.bag.tileset import BLANK, Bag, Tile
from litera.bag.writing import BAG_FORMATS, export_bag, save_bag

__all__ = [
    "BAG_FORMATS",
    "BLANK",
    "PRESET_BAGS",
    "Bag",
    "Design",
    "DesignSettings",
    "DesignSources",
    "Findings",
    "FiniteBag",
    "FrequencyTable",
    "GameBag",
    "InfiniteBag",
    "LetterStatistics",
    "Tile",
    "apportion",
    "bag_from_json",
    "design_bag",
    "design_from",
    "export_bag",
    "load_bag",
    "load_frequencies",
    "load_history",
    "load_text",
    "preset_bag",
    "restore_bag",
    "save_bag",
]
