"""Tile bags: design them from a word list, draw from them, and keep them in files."""

from litera.bag.designing.apportionment import apportion
from litera.bag.designing.corpora import load_history, load_text
from litera.bag.designing.design import Design
from litera.bag.designing.findings import Findings
from litera.bag.designing.from_files import DesignSources, design_bag, design_from
from litera.bag.designing.methods import FrequencyTable
from litera.bag.designing.statistics import LetterStatistics
from litera.bag.formats.reading import bag_from_json, load_bag, load_frequencies, restore_bag
from litera.bag.formats.writing import BAG_FORMATS, export_bag, save_bag
from litera.bag.game_bags import FiniteBag, GameBag, InfiniteBag
from litera.bag.presets import PRESET_BAGS, preset_bag
from litera.bag.settings import DesignSettings
from litera.bag.tileset import BLANK, Bag, Tile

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
