"""The words that a pack can draw on, and what each costs before any is used.

Costs are whole numbers, so that every machine makes the same choices.
"""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray

from litera._native.wheel import WheelSearch
from litera.messages import Message
from litera.rng import Rng
from litera.runs import Runner
from litera.wheel.word_forms import families_of
from litera.wheel.words import WheelWords
from litera.words.blocklists import never_used
from litera.words.frequency import zipf_of

Costs = NDArray[np.int32]

# For each doubling of the wheels that spell a word. Such words are kept for the wheels that have
# no others, and a word that few wheels spell is taken when the chance comes.
DEMAND_COST = 160
# For a word that is rarer than its level asks: the first for each step on the Zipf scale, and the
# second for the square of the steps, since one obscure word spoils a level more than two fair ones.
RARITY_COST = 1200
OBSCURITY_COST = 1200
# Easy levels have few best wheels, so all packs would start alike. For each step by which a level
# asks for commoner words than `_EASY_ZIPF`, each word costs up to this much more, by the seed.
WHIM_COST = 1500
_EASY_ZIPF = 3.7
# For each letter of a word and each unit of its grid's crowding.
LETTER_COST = 250
# Shorter anagrams are too many, and nobody sees them as such.
_SHORTEST_SHUNNED = 4


class PricedWords:
    """The grid words of up to `longest` tiles, which have ids of their own here.

    `families` gives each word's family, and `kin` each family's words. The search never finds a
    wheel that is an anagram of an `offensive` word.
    """

    def __init__(self, words: WheelWords, longest: int, seed: int, runner: Runner) -> None:
        ids = [word for word, code in enumerate(words.grid.codes) if 2 <= len(code) <= longest]
        self.words = WheelWords(words.grid.select(ids), words.bonus)
        self.families = families_of(self.words.grid, runner.report)
        self.kin: dict[int, list[int]] = {}
        for word, family in enumerate(self.families):
            self.kin.setdefault(family, []).append(word)
        zipfs = zipf_of(words.grid)
        self.zipfs = None if zipfs is None else [zipfs[word] for word in ids]
        self.search = runner.watch(
            Message("listing_wheels", "Listing wheels"),
            partial(WheelSearch, self.words.index, list(self.families)),
        )
        self.offensive = frozenset(words.alphabet.scan_all(list(never_used(words.alphabet))))
        for code in self.offensive.difference(words.grid.codes):
            if _SHORTEST_SHUNNED <= len(code) <= longest:
                self.search.hold(code, True)
        self.demand_costs = [round(DEMAND_COST * math.log2(n)) for n in self.search.demand()]
        self._zipf_array = np.full(len(ids), 8) if self.zipfs is None else np.clip(self.zipfs, 0, 8)
        self._lengths = np.array(list(map(len, self.words.grid.codes)))
        rng = Rng(seed, "whims")
        self._whims = np.array([rng.below(WHIM_COST) for _ in ids])
        self._prices: tuple[tuple[float, float], Costs] | None = None

    def prices(self, zipf: float, crowding: float) -> Costs:
        """By id, for a level whose words should be at least so common."""
        if self._prices is None or self._prices[0] != (zipf, crowding):
            steps = np.maximum(0, zipf - self._zipf_array)
            costs = steps * (RARITY_COST + OBSCURITY_COST * steps)
            costs += self._whims * max(0, zipf - _EASY_ZIPF)
            costs += self._lengths * LETTER_COST * crowding
            self._prices = (zipf, crowding), costs.round().astype(np.int32)
        return self._prices[1]
