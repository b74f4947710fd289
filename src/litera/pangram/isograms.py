"""Words with no repeated letter, as arrays: a word is a mask, and two fit when their AND is 0."""

from array import array
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from litera.words.alphabet import MAX_TILES, WORD_END, Alphabet
from litera.words.lexicon import Lexicon

Masks = NDArray[np.uint64]
Ids = NDArray[np.intp]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.float64]

_BYTE_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_TILE_BITS = np.array([1 << n if n < MAX_TILES else 0 for n in range(256)], np.uint64)


@dataclass(frozen=True, eq=False)
class Spellings:
    """A lexicon's packed tiles, with where each word starts and how long it is, by id."""

    lexicon: Lexicon
    tiles: NDArray[np.uint8]
    starts: Ids
    lengths: Ids

    @classmethod
    def of(cls, lexicon: Lexicon) -> "Spellings":
        tiles = np.frombuffer(lexicon.packed, np.uint8)
        ends = np.flatnonzero(tiles == WORD_END[0])
        lengths = np.diff(ends, prepend=-1) - 1
        return cls(lexicon, tiles, ends - lengths, lengths)

    def masks(self) -> Masks:
        masks: Masks = np.bitwise_or.reduceat(_TILE_BITS[self.tiles], self.starts)
        return masks

    def are_isograms(self) -> Flags:
        flags: Flags = np.bitwise_count(self.masks()) == self.lengths
        return flags

    def select(self, kept: Flags) -> "Spellings":
        """Only the flagged words. Unlike `Lexicon.select`, it makes no object for each word."""
        if kept.all():
            return self
        packed = self.tiles[np.repeat(kept, self.lengths + 1)].tobytes()
        weights = self.lexicon.weights
        if weights is not None:
            weights = array("d", np.asarray(weights, np.float64)[kept].tobytes())
        return Spellings.of(replace(self.lexicon, packed=packed, weights=weights))

    def packed(self, ids: Ids) -> bytes:
        """These words in this order, in the form of `Lexicon.packed`."""
        sizes = self.lengths[ids] + 1
        shifts = np.repeat(self.starts[ids] - (np.cumsum(sizes) - sizes), sizes)
        packed: bytes = self.tiles.take(np.arange(len(shifts)) + shifts).tobytes()
        return packed

    def spell(self, ids: Ids, *, lower: bool = False) -> list[str]:
        return self.lexicon.alphabet.spell_packed(self.packed(ids), lower=lower)


def letter_counts(masks: Masks, size: int) -> NDArray[np.int64]:
    """How many of the masks have each of the first `size` letters."""
    columns = _byte_columns(masks, size)
    return np.concatenate([np.bincount(c, minlength=256) @ _BYTE_BITS for c in columns])[:size]


def letter_sums(masks: Masks, values: Numbers) -> Numbers:
    """For each mask, the sum of its letters' values."""
    by_byte = np.pad(values, (0, -len(values) % 8)).reshape(-1, 8)
    sums = np.zeros(len(masks))
    for column, eight in zip(_byte_columns(masks, len(values)), by_byte, strict=True):
        sums += (_BYTE_BITS * eight).sum(axis=1)[column]
    return sums


def tiles_of(mask: int) -> list[int]:
    return [tile for tile in range(mask.bit_length()) if mask >> tile & 1]


def letters_of(mask: int, alphabet: Alphabet) -> str:
    """A mask's letters in alphabetical order, as Litera writes them."""
    return alphabet.spell(tiles_of(mask % (1 << len(alphabet))))


def _byte_columns(masks: Masks, size: int) -> NDArray[np.uint8]:
    return np.ascontiguousarray(masks, "<u8").view(np.uint8).reshape(-1, 8).T[: (size + 7) // 8]
