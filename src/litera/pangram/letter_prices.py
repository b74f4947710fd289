"""A price for each letter such that no word costs less than its letters, and the sum is greatest.

It is the dual of exact cover's linear relaxation. Every solution pays the same for its letters, so
a search need only look at what its words cost beyond them.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from litera.pangram.isograms import Masks, Numbers, letter_sums, tiles_of
from litera.pangram.linear_program import LinearProgram
from litera.words.alphabet import MAX_TILES

# Prices have no bound where no solution exists. This many times the dearest word is past any use.
_PRICE_BOUND = 16


@dataclass(frozen=True)
class Prices:
    """A word's cost plus `word` is at least its `tiles`, and `spare` is at least any tile.

    `word` and `spare` are what the limits on words and on spare letters add; 0 without them.
    """

    tiles: tuple[int, ...] = (0,) * MAX_TILES
    word: int = 0
    spare: int = 0


def letter_prices(
    masks: Masks,
    costs: NDArray[np.int32],
    letters: int,
    *,
    most_words: int | None = None,
    most_spare: int = 0,
) -> Prices:
    """Whole prices, in the unit of `costs`, for the letters of the mask `letters`."""
    if not costs.any():
        return Prices()
    tiles = np.array(tiles_of(letters), np.uint64)
    dearest = float(costs.max())
    scaled = costs / dearest
    # The unknowns are the letters' prices, then `word` and `spare`.
    objective = [*[-1] * len(tiles), most_words or 0, most_spare]
    bounds = [(-_PRICE_BOUND, _PRICE_BOUND)] * len(tiles)
    bounds += [(0, 0 if most_words is None else _PRICE_BOUND), (0, _PRICE_BOUND)]
    program = LinearProgram(objective, bounds)
    if most_spare:
        program.add(np.c_[np.eye(len(tiles)), np.zeros(len(tiles)), -np.ones(len(tiles))], 0)

    def by_tile(unknowns: Numbers) -> Numbers:
        prices = np.zeros(MAX_TILES)
        prices[tiles] = unknowns[:-2]
        return prices

    def rows_of(words: NDArray[np.intp]) -> Numbers:
        has_letter = masks[words, None] >> tiles & np.uint64(1)
        return np.column_stack([has_letter, -np.ones(len(words)), np.zeros(len(words))])

    def slacks_of(unknowns: Numbers) -> Numbers:
        word = float(unknowns[-2])
        return scaled + word - letter_sums(masks, by_tile(unknowns)[: letters.bit_length()])

    found = dearest * program.solved(rows_of, scaled, slacks_of, scaled / np.bitwise_count(masks))
    return _whole(masks, costs, letters, by_tile(found), found[-2], most_spare > 0)


def _whole(
    masks: Masks, costs: NDArray[np.int32], letters: int, tiles: Numbers, word: float, spare: bool
) -> Prices:
    """Rounded, and lowered until they hold exactly: a search's result rests on that."""
    tiles, word = np.floor(tiles), max(int(np.ceil(word)), 0)
    over = letter_sums(masks, tiles[: letters.bit_length()]) - costs - word
    tiles -= max(np.ceil(over / np.bitwise_count(masks)).max(), 0)
    whole = tuple(int(price) * (letters >> tile & 1) for tile, price in enumerate(tiles))
    return Prices(whole, word, max(*whole, 0) if spare else 0)
