"""`letter_prices` for letters that may repeat. The kernel makes any prices safe to use."""

import numpy as np
from numpy.typing import NDArray

from litera.pangram.anagrams.problem import Anagram
from litera.pangram.letter_prices import Prices
from litera.pangram.linear_program import LinearProgram
from litera.pangram.problem import Costs
from litera.words.alphabet import MAX_TILES, WORD_END

# Prices have no bound where no solution exists. This many times the dearest word is past any use.
_PRICE_BOUND = 8


def letter_table(packed: bytes, letters: int) -> NDArray[np.uint8]:
    """A row for each word, with its number of each letter."""
    tiles = np.frombuffer(packed, np.uint8)
    is_end = tiles == WORD_END[0]
    table = np.zeros((is_end.sum(), letters), np.uint8)
    np.add.at(table, (np.cumsum(is_end)[~is_end], tiles[~is_end]), 1)
    return table


def prices_of(
    problem: Anagram, packed: bytes, costs: Costs, repeats: int, spare_cost: int
) -> Prices:
    if not costs.any():
        return Prices()
    size, dearest = len(problem.dictionary.alphabet), float(costs.max())
    counts = np.array(problem.tiles.counts[:size])
    table, scaled = letter_table(packed, size), costs / dearest
    usable = np.maximum(table.astype(np.int8) - counts.astype(np.int8), 0).sum(axis=1) <= repeats
    table, scaled = table[usable].astype(np.float32), scaled[usable]
    if not len(table):
        return Prices()

    # The unknowns: the letters' prices, then those of a word, a spare letter and a repeat.
    objective = [*-counts, problem.words_left, problem.spare, -repeats]
    free, charge = (-_PRICE_BOUND, _PRICE_BOUND), (0, _PRICE_BOUND)
    bounds = [*[free] * size, charge, charge, free]
    program = LinearProgram(objective, bounds)
    spare_rows = np.c_[np.eye(size), np.tile([0, -1, 0], (size, 1))][counts * problem.spare > 0]
    program.add(spare_rows, spare_cost / dearest)
    if repeats:
        program.add(np.c_[-np.eye(size), np.tile([0, 0, 1], (size, 1))], 0)
    found = program.solved(
        lambda words: np.c_[table[words], np.tile([-1, 0, 0], (len(words), 1))],
        scaled,
        lambda unknowns: scaled + unknowns[size] - table @ unknowns[:size].astype(np.float32),
        scaled / table.sum(axis=1),
    )
    tiles = np.pad(np.floor(found[:size] * dearest), (0, MAX_TILES - size))
    return Prices(tuple(map(int, tiles)), max(0, int(found[size] * dearest)))
