"""Seeded randomness that is the same in every process and Python version.

Python promises a stable stream only for `random.random()`, so everything here is built on it.
"""

import hashlib
import os
from bisect import bisect_right
from collections.abc import MutableSequence, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def fresh_seed() -> int:
    """A seed from the system, short enough to type again."""
    return int.from_bytes(os.urandom(4))


def derive_seed(seed: int, *labels: int | str) -> int:
    """A 64-bit seed for one named part of a run, independent of its other parts."""
    digest = hashlib.blake2b(repr((seed, *labels)).encode(), digest_size=8).digest()
    return int.from_bytes(digest)


class Rng:
    """The random stream of `seed` and `labels`."""

    def __init__(self, seed: int, *labels: int | str) -> None:
        self.random = Random(derive_seed(seed, *labels)).random

    def below(self, bound: int) -> int:
        return int(self.random() * bound)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[int(self.random() * len(items))]

    def weighted_index(self, running_totals: Sequence[float]) -> int:
        """An index drawn by weight, given `itertools.accumulate` of the weights."""
        return bisect_right(running_totals, self.random() * running_totals[-1])

    def shuffle(self, items: MutableSequence[Item]) -> None:
        random = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def kernel_seed(self) -> int:
        """A seed for a C++ kernel's own generator."""
        return int(self.random() * 2**53)
