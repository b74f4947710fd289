"""What a pack has used, as seen from the one level that is being planned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from litera._native.wheel import WordUses
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.words import Layout

# A word that the pack has used costs at least the first, and the second for each use.
REUSE_COST = 2000
USE_COST = 60


class Draft(NamedTuple):
    """A level's wheel and grid words. One that was there before the planning has no layout."""

    wheel: bytes
    words: Sequence[int]
    layout: Layout = ()


class Memory:
    """Levels by their place in the pack, from 0.

    `surcharges` has what each word costs for its demand and its uses, or `BARRED` where a form of
    it is within the gap. The wheel search is told of the wheels that are within theirs.
    """

    def __init__(self, priced: PricedWords) -> None:
        self._priced = priced
        self.drafts: dict[int, Draft] = {}
        self.surcharges = np.array(priced.demand_costs, np.int32)
        self._uses = WordUses(priced.families, priced.demand_costs, REUSE_COST, USE_COST)
        self._word_window = self._wheel_window = range(0)

    def look_at(self, words: range, wheels: range) -> None:
        """Bar the words of the levels in one range of places, and the wheels of another."""
        for place, change in _changes(self._word_window, words):
            if draft := self.drafts.get(place):
                self._count(draft, 0, change)
        for place, change in _changes(self._wheel_window, wheels):
            if draft := self.drafts.get(place):
                self._priced.search.hold(draft.wheel, change > 0)
        self._word_window, self._wheel_window = words, wheels

    def is_nearby(self, word: int) -> bool:
        """Whether a form of it is within the gap."""
        return self._uses.is_nearby(word)

    def reserve(self, word: int, is_reserved: bool) -> None:
        """Bars the word and its forms, as if they were within the gap, or frees them again."""
        self._uses.count([word], 0, 1 if is_reserved else -1, self.surcharges)

    def put(self, place: int, draft: Draft) -> None:
        if place in self.drafts:
            self.take(place)
        self.drafts[place] = draft
        self._note(place, draft, 1)

    def take(self, place: int) -> Draft:
        draft = self.drafts.pop(place)
        self._note(place, draft, -1)
        return draft

    def _note(self, place: int, draft: Draft, change: int) -> None:
        self._count(draft, change, change * (place in self._word_window))
        if place in self._wheel_window:
            self._priced.search.hold(draft.wheel, change > 0)

    def _count(self, draft: Draft, more_uses: int, more_nearby: int) -> None:
        self._uses.count(draft.words, more_uses, more_nearby, self.surcharges)


def _changes(old: range, new: range) -> Iterator[tuple[int, int]]:
    """Each place that leaves a window, with -1, and each that enters it, with 1."""
    if old == new:
        return
    for one, other, change in ((old, new, -1), (new, old, 1)):
        for place in range(one.start, min(one.stop, other.start)):
            yield place, change
        for place in range(max(one.start, other.stop), one.stop):
            yield place, change
