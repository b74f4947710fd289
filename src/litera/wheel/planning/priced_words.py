"""The words that a pack can draw on, and what each costs before any is used.

Costs are whole numbers, so that every machine makes the same choices.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from litera._native.wheel import WheelSearch
from litera.messages import Message
from litera.progress import Progress
from litera.rng import Rng
from litera.runs import Runner
from litera.wheel.planning.difficulty import difficulty
from litera.wheel.word_forms import families_of
from litera.wheel.words import WheelWords, index_of, up_to
from litera.words.blocklists import never_used
from litera.words.frequency import zipf_of
from litera.words.lexicon import Lexicon, pack

Costs = NDArray[np.int32]

# For each doubling of the wheels that spell a word. Such words are kept for the wheels that have
# no others, and a word that few wheels spell is taken when the chance comes.
DEMAND_COST = 190
# For a word that is rarer than its level asks: the first for each step on the Zipf scale, and the
# second for the square of the steps, since one obscure word spoils a level more than two fair ones.
RARITY_COST = 500
OBSCURITY_COST = 700
# Easy levels have few best wheels, so all packs would start alike. For each step by which a level
# asks for commoner words than `_EASY_ZIPF`, each word costs up to this much more, by the seed.
WHIM_COST = 700
_EASY_ZIPF = 3.7
# For each letter of a word and each unit of its grid's crowding.
LETTER_COST = 250
# Shorter anagrams are too many, and nobody sees them as such.
_SHORTEST_SHUNNED = 4
# A word that the list lacks counts as a rare one.
_UNLISTED_ZIPF = 3.0
BARRED = -1


class PricedWords:
    """The grid words of up to `longest` tiles, which have ids of their own here.

    `families` gives each word's family. Of the `own` words, one that the list lacks has an id too,
    but is `BARRED` from any grid that does not ask for it. The search never finds an `avoided`
    wheel, nor an anagram of an offensive word.
    """

    def __init__(
        self,
        words: WheelWords,
        longest: int,
        seed: int,
        runner: Runner,
        own: Iterable[bytes] = (),
        avoided: Iterable[bytes] = (),
    ) -> None:
        listed = {code for code in words.grid.codes if 2 <= len(code) <= longest}
        unlisted = set(own) - listed
        codes = sorted(listed | unlisted)
        grid = replace(words.grid, packed=pack(codes), weights=None, weight_kind=None, reload=None)
        self.words, whole = replace(words, grid=grid), words.whole or words.grid
        known = up_to(whole, longest)
        self.families = _families(codes, known, runner.report)
        self.zipfs = _zipfs(codes, whole)
        self.search = runner.watch(
            Message("listing_wheels", "Listing wheels"),
            partial(WheelSearch, self.words.index, self.families),
        )
        offensive = set(words.alphabet.scan_all(list(never_used(words.alphabet))))
        self._offensive = Lexicon(words.alphabet, pack(sorted(offensive)))
        self.avoided = {bytes(sorted(wheel)) for wheel in avoided if len(wheel) <= longest}
        shunned = (c for c in offensive.difference(codes) if _SHORTEST_SHUNNED <= len(c) <= longest)
        for wheel in (*shunned, *self.avoided):
            self.search.hold(wheel, True)
        self.demand_costs = [
            BARRED if code in unlisted else round(DEMAND_COST * math.log2(wheels))
            for code, wheels in zip(codes, self.search.demand(), strict=True)
        ]
        self._zipf_array = np.clip(self.zipfs or [8] * len(codes), 0, 8)
        self._lengths = np.array(list(map(len, codes)))
        rng = Rng(seed, "whims")
        self._whims = np.array([rng.below(WHIM_COST) for _ in codes])
        self._prices: tuple[tuple[float, float], Costs] | None = None

    def ids(self, codes: Iterable[bytes]) -> tuple[int, ...]:
        """Of those that have one."""
        return tuple(word for word in map(self._ids.get, codes) if word is not None)

    def spelled(self, words: Iterable[int]) -> list[str]:
        return [self.words.alphabet.spell(self.words.grid.codes[word]) for word in words]

    def tiles_for(self, words: Iterable[int]) -> bytes:
        return tiles_for(self.words.grid.codes[word] for word in words)

    def offensive_in(self, wheel: bytes) -> set[bytes]:
        found = index_of(self._offensive).buildable(wheel, 0)
        return {self._offensive.codes[word] for word in found}

    def difficulty_of(self, wheel: bytes, words: Sequence[int]) -> float:
        codes, zipfs = self.words.grid.codes, self.zipfs
        lengths = [len(codes[word]) for word in words]
        return difficulty(len(wheel), lengths, zipfs and [zipfs[word] for word in words])

    @cached_property
    def _ids(self) -> dict[bytes, int]:
        return {code: word for word, code in enumerate(self.words.grid.codes)}

    def prices(self, zipf: float, crowding: float) -> Costs:
        """By id, for a level whose words should be at least so common."""
        if self._prices is None or self._prices[0] != (zipf, crowding):
            steps = np.maximum(0, zipf - self._zipf_array)
            costs = steps * (RARITY_COST + OBSCURITY_COST * steps)
            costs += self._whims * max(0, zipf - _EASY_ZIPF)
            costs += self._lengths * LETTER_COST * crowding
            self._prices = (zipf, crowding), costs.round().astype(np.int32)
        return self._prices[1]


def tiles_for(words: Iterable[bytes]) -> bytes:
    """The smallest wheel that spells them all."""
    tiles = Counter[int]()
    for word in words:
        tiles |= Counter(word)
    return bytes(sorted(tiles.elements()))


def _families(codes: Sequence[bytes], known: Lexicon, progress: Progress) -> list[int]:
    """By way of a list that is in the cache, whichever words were taken out of it or added."""
    more = sorted(set(codes).difference(known.codes))
    family_of = dict(zip((*known.codes, *more), families_of(known, progress, more), strict=True))
    first: dict[int, int] = {}
    return [first.setdefault(family_of[code], word) for word, code in enumerate(codes)]


def _zipfs(codes: Sequence[bytes], known: Lexicon) -> list[float] | None:
    if (zipfs := zipf_of(known)) is None:
        return None
    by_code = dict(zip(known.codes, zipfs, strict=True))
    return [by_code.get(code, _UNLISTED_ZIPF) for code in codes]
