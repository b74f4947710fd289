"""Phrases with no grammar: words in the order in which they go together best.

The kernel finds the sets of the commonest words, in which a pair that often comes together counts
as one cheaper word. Each set is ordered by its pairs, and the best are scored by their triples.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from litera._native.anagrams import best_orders
from litera.pangram.anagrams.drafts import MOST_WORK, SPARE_COST, Draft, Drafts, word_costs
from litera.pangram.anagrams.ngrams import END, START, Ngrams
from litera.pangram.anagrams.prices import letter_table
from litera.pangram.anagrams.problem import Anagram
from litera.pangram.anagrams.searches import CheapestSearch, row_count
from litera.pangram.problem import COST_UNIT, phrase_words
from litera.pangram.sentences.results import Sentence
from litera.runs import Runner
from litera.words.alphabet import WORD_END

# Costs are in Zipf.
_AFFINITY_WEIGHT = 1.3
# A start phrase keeps its order unless its words go this much better another way.
_GIVEN_ORDER = 2.0

_SETS = 12_000
_SCORED_SETS = 3000
_PAIRED_WORDS = 350
_LEAST_PAIR_AFFINITY = 0.3
# With fewer letters, the commonest words' sets hold the good pairs anyway.
_LETTERS_FOR_PAIRS = 15
# A long text's cheapest sets are of a few very long words, which seldom fit together and never
# read well. So from one number of letters to another, the search takes ever more off each word.
_DISCOUNTS = (24, 40), (0, 2)


class FluentPhrases:
    def __init__(self, problem: Anagram, ngrams: Ngrams) -> None:
        self._problem, self._ngrams = problem, ngrams
        alphabet = problem.dictionary.alphabet
        self._words = [*problem.words, *problem.given]
        lowers = alphabet.spell_packed(problem.packed, lower=True)
        self._lowers = [*lowers, *map(alphabet.lowercase, problem.given), START]
        self._given = [*range(len(lowers), len(self._words))]
        self._costs = word_costs(problem)

    def drafts(self, repeats: int, wanted: int, runner: Runner) -> Drafts:
        problem, limit = self._problem, max(_SETS, 2 * wanted)
        codes = problem.packed.split(WORD_END)[:-1]
        pairs = dict(self._pairs(repeats))
        parts = [*((number,) for number in range(len(codes))), *pairs]
        packed = problem.packed + b"".join(codes[a] + codes[b] + WORD_END for a, b in pairs)
        discount = np.interp(len(problem.tiles.code), *_DISCOUNTS) * np.array([*map(len, parts)])
        steering = np.maximum(np.r_[self._costs, [*pairs.values()]] - discount, 0)
        costs = np.rint(steering * COST_UNIT).astype(np.int32)
        search = CheapestSearch(problem, packed, costs, repeats, SPARE_COST * COST_UNIT)
        rows, complete, gave_up = search.find(limit, runner, MOST_WORK)
        sets = {
            tuple(sorted(word for number in numbers for word in parts[number])): unused
            for numbers, unused in problem.split(rows)
        }
        allowed = [each for each in sets if len(each) <= problem.words_left]
        ordered = sorted(self._ordered(allowed))[: max(_SCORED_SETS, wanted)]
        found = [self._draft(order, sets[own]) for _, order, own in ordered]
        return Drafts(
            found, complete, row_count(rows) < limit and complete and not gave_up, gave_up
        )

    def _pairs(self, repeats: int) -> Iterator[tuple[tuple[int, int], float]]:
        """Pairs that fit and go well together, among the words that cost least a letter."""
        problem = self._problem
        if len(problem.tiles.code) < _LETTERS_FOR_PAIRS or repeats:
            return
        size = len(problem.dictionary.alphabet)
        table = letter_table(problem.packed, size)
        best = np.argsort(self._costs - 0.5 * table.sum(axis=1), kind="stable")[:_PAIRED_WORDS]
        fit = (table[best, None] + table[best] <= problem.tiles.counts[:size]).all(axis=2)
        for first, second in best[np.argwhere(fit)].tolist():
            affinity = self._ngrams.affinity(self._lowers[second], self._lowers[first])
            if affinity > _LEAST_PAIR_AFFINITY:
                cost = self._costs[first] + self._costs[second] - _AFFINITY_WEIGHT * affinity
                yield (first, second), cost

    def _ordered(
        self, sets: Sequence[tuple[int, ...]]
    ) -> Iterator[tuple[float, list[int], tuple[int, ...]]]:
        """Each set's cost by its pairs, its order with the given words, and itself."""
        by_size = defaultdict(list)
        for each in sets:
            by_size[len(each)].append(each)
        for size, alike in by_size.items():
            own = np.array(alike, np.intp).reshape(len(alike), size)
            stops = np.c_[np.tile([len(self._words), *self._given], (len(alike), 1)), own]
            squares = self._squares(stops)
            orders = best_orders(squares).reshape(len(alike), -1) + 1
            trips = np.pad(orders, ((0, 0), (1, 1)))
            legs = squares[np.arange(len(alike))[:, None], trips[:, :-1], trips[:, 1:]]
            costs = self._costs[own].sum(axis=1) + _AFFINITY_WEIGHT * legs.sum(axis=1)
            words = np.take_along_axis(stops, orders, axis=1)
            yield from zip(costs.tolist(), words.tolist(), alike, strict=True)

    def _squares(self, stops: NDArray[np.intp]) -> NDArray[np.float32]:
        """For each row of stops, what it costs to go from each to each."""
        lowers, affinity = self._lowers, self._ngrams.affinity
        pairs, places = np.unique(
            stops[:, :, None] * len(lowers) + stops[:, None], return_inverse=True
        )
        seconds = [*lowers[:-1], END]
        costs = [
            -affinity(seconds[p % len(lowers)], lowers[p // len(lowers)]) for p in pairs.tolist()
        ]
        squares = np.array(costs, np.float32)[places].reshape(*stops.shape, -1)
        stop = 1
        for phrase in self._problem.constraints.with_words:
            length = len(phrase_words([phrase], self._problem.dictionary.alphabet))
            for first, second in pairwise(range(stop, stop + length)):
                squares[:, first, second] -= _GIVEN_ORDER
            stop += length
        return squares

    def _draft(self, order: list[int], unused: str) -> Draft:
        own = [number for number in order if number < len(self._costs)]
        affinity = sum(self._ngrams.affinities([self._lowers[number] for number in order]))
        cost = self._problem.given_cost / COST_UNIT + SPARE_COST * len(unused)
        cost += sum(self._costs[own].tolist()) - _AFFINITY_WEIGHT * affinity
        words = [self._words[number] for number in own]
        return Draft(cost, words, partial(self._written, order, cost, unused))

    def _written(self, order: list[int], cost: float, unused: str) -> Sentence:
        capitals = self._ngrams.capitals
        lowers = (self._lowers[number] for number in order)
        text = " ".join(word.capitalize() if word in capitals else word for word in lowers)
        words = tuple(self._words[number] for number in order)
        return Sentence(text[0].upper() + text[1:], words, round(cost, 1), unused)
