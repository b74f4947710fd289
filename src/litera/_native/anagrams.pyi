from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from litera._native import Control

MAX_LETTERS: int

class Puzzle:
    def __init__(
        self,
        packed: bytes,
        costs: NDArray[np.int32],
        letters: Sequence[int],
        most_words: int,
        most_spare: int,
        blanks: int,
        spare_cost: int,
        /,
    ) -> None: ...

class LineWriter:
    def __init__(
        self,
        style: Sequence[str],
        given: str,
        given_cost: int,
        words: Sequence[str],
        puzzle: Puzzle,
        tiles: Sequence[str],
        /,
    ) -> None: ...

class Listing:
    def __init__(self, puzzle: Puzzle, memory: int, /) -> None: ...
    @property
    def is_done(self) -> bool: ...
    @property
    def progress(self) -> float: ...
    def rows(self, size: int, /) -> NDArray[np.int32]: ...
    def lines(self, writer: LineWriter, size: int, /) -> bytes: ...

def fitting(packed: bytes, letters: Sequence[int], blanks: int, /) -> NDArray[np.int32]: ...
def count(
    puzzle: Puzzle, merge_anagrams: bool, enough: int, memory: int, control: Control, /
) -> list[int]: ...
def cheapest(
    puzzle: Puzzle,
    tile_prices: Sequence[int],
    word_price: int,
    limit: int,
    most_work: int,
    memory: int,
    control: Control,
    /,
) -> tuple[NDArray[np.int32], bool]: ...
def best_orders(costs: NDArray[np.float32], /) -> NDArray[np.int32]: ...
