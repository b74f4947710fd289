"""Exact cover on masks. A word is its place among the masks; rows are the words of each solution,
then -1. Whatever takes a `Control` releases the GIL, and returns soon after it is stopped."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from litera._native import Control

class Machine:
    """What a kernel may use. `avx2` stays true only where the processor has it."""

    def __init__(self, avx2: bool, threads: int, memory: int) -> None: ...
    @property
    def avx2(self) -> bool: ...
    @property
    def threads(self) -> int: ...
    @property
    def memory(self) -> int: ...

class Puzzle:
    def __init__(
        self, masks: NDArray[np.uint64], letters: int, most_words: int, most_spare: int
    ) -> None: ...

class Survey:
    """Estimates for a range of paths, from a sample."""

    @property
    def solutions(self) -> float: ...
    @property
    def seconds(self) -> float: ...

class Listing:
    """All solutions in a fixed order. A path is a place in it; an empty one is either end."""

    def __init__(self, puzzle: Puzzle, machine: Machine, /) -> None: ...
    def prepare(self, most_letters: int, machine: Machine, control: Control, /) -> None:
        """Builds up to two tables of 2**most_letters bytes, where they make the search faster."""
    def survey(self, first: Sequence[int], end: Sequence[int], samples: int, /) -> Survey: ...
    def cuts(self, first: Sequence[int], end: Sequence[int], pieces: int, /) -> list[list[int]]:
        """Up to `pieces` - 1 paths, in order, that part the work about evenly."""
    def solutions(
        self, first: tuple[Sequence[int], int], end: Sequence[int], most: int, control: Control, /
    ) -> tuple[NDArray[np.int32], tuple[list[int], int] | None]:
        """Up to `most` rows, and where to go on if there are more. `first` is a path, and how
        many of its spellings to pass over."""

class LineWriter:
    def __init__(
        self,
        style: Sequence[str],
        given: bytes,
        given_cost: int,
        letters: int,
        words: bytes,
        masks: NDArray[np.uint64],
        costs: NDArray[np.int32],
        tiles: bytes,
    ) -> None: ...
    def write(self, rows: NDArray[np.int32], /) -> NDArray[np.uint8]: ...

def count(puzzle: Puzzle, merge_anagrams: bool, machine: Machine, control: Control, /) -> list[int]:
    """The count so far, in 32-bit digits from the lowest."""

def cheapest(
    puzzle: Puzzle,
    costs: NDArray[np.int32],
    tile_prices: Sequence[int],
    word_price: int,
    spare_price: int,
    limit: int,
    machine: Machine,
    control: Control,
    /,
) -> NDArray[np.int32]: ...
def has_solution(puzzle: Puzzle, machine: Machine, control: Control, /) -> bool: ...
