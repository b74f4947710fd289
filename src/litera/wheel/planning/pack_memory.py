"""What a pack has used, as seen from the one level that is being planned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.words import Layout

# A word that the pack has used costs at least the first, and the second for each use.
REUSE_COST = 1000
USE_COST = 60
# Keeps a cost within 32 bits.
_MOST_USES = 10_000
BARRED = -1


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
        self._uses = [0] * len(priced.families)
        self._uses_nearby = [0] * len(priced.families)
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
        for word in draft.words:
            family = self._priced.families[word]
            self._uses[word] += more_uses
            self._uses_nearby[family] += more_nearby
            for form in self._priced.kin[family]:
                self.surcharges[form] = BARRED if self._uses_nearby[family] else self._cost(form)

    def _cost(self, word: int) -> int:
        demand, uses = self._priced.demand_costs[word], min(self._uses[word], _MOST_USES)
        return max(demand, REUSE_COST) + USE_COST * uses if uses else demand


def _changes(old: range, new: range) -> Iterator[tuple[int, int]]:
    """Each place that leaves a window, with -1, and each that enters it, with 1."""
    for one, other, change in ((old, new, -1), (new, old, 1)):
        before = range(one.start, min(one.stop, other.start))
        after = range(max(one.start, other.stop), one.stop)
        yield from ((place, change) for part in (before, after) for place in part)
