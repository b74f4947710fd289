"""The words that a pack can draw on, and what each costs before any is used.

Costs are whole numbers, so that every machine makes the same choices.
"""

import math

import numpy as np
from numpy.typing import NDArray

from litera._native.wheel import WheelSearch
from litera.runs import Runner
from litera.wheel.planning.forms import families_of
from litera.wheel.words import WheelWords
from litera.words.frequency import zipf_of

Costs = NDArray[np.int32]

# For each doubling of the wheels that spell a word. Such words are kept for the wheels that have
# no others, and a word that few wheels spell is taken when the chance comes.
DEMAND_COST = 160
# For each step on the Zipf scale by which a word is rarer than its level asks.
RARITY_COST = 1200


class Stock:
    """The grid words of up to `longest` tiles, which have ids of their own here.

    `families` gives each word's family, and `kin` each family's words.
    """

    def __init__(self, words: WheelWords, longest: int, runner: Runner) -> None:
        ids = [word for word, code in enumerate(words.grid.codes) if 2 <= len(code) <= longest]
        self.words = WheelWords(words.grid.select(ids), words.bonus)
        self.families = families_of(self.words.grid, runner.report)
        self.kin: dict[int, list[int]] = {}
        for word, family in enumerate(self.families):
            self.kin.setdefault(family, []).append(word)
        zipfs = zipf_of(words.grid)
        self.zipfs = None if zipfs is None else [zipfs[word] for word in ids]
        self.search = runner.watch(
            "Listing wheels", lambda _: WheelSearch(self.words.index, list(self.families))
        )
        self.demand_costs = [round(DEMAND_COST * math.log2(n)) for n in self.search.demand()]
        self._zipf_array = np.full(len(ids), 8) if self.zipfs is None else np.clip(self.zipfs, 0, 8)
        self._prices: tuple[float, Costs] | None = None

    def prices(self, zipf: float) -> Costs:
        """By id, for a level whose words should be at least so common."""
        if self._prices is None or self._prices[0] != zipf:
            costs = np.round(RARITY_COST * np.maximum(0, zipf - self._zipf_array))
            self._prices = zipf, costs.astype(np.int32)
        return self._prices[1]
