from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from litera._native import Control

_Placed: TypeAlias = tuple[int, int, int, bool]

class GridLimits:
    def __init__(self, max_rows: int, max_cols: int, min_words: int, max_words: int) -> None: ...

class WordIndex:
    def __init__(self, packed: bytes, longest: int, /) -> None: ...
    def buildable(self, wheel: bytes, shortest: int, /) -> list[int]: ...
    def buildable_with_slots(self, wheel: bytes, shortest: int, /) -> list[tuple[int, int]]: ...
    def one_tile_short(self, wheel: bytes, shortest: int, /) -> list[tuple[int, int]]: ...
    def lay_out_longest_first(
        self,
        words: Sequence[int],
        limits: GridLimits,
        effort: int,
        seed: int,
        check: Callable[[], None] | None = None,
        /,
    ) -> list[_Placed]:
        """A long layout heeds Ctrl-C, and calls `check`, which ends it by raising."""
    def lay_out_offers(
        self,
        offers: Sequence[tuple[int, int, int, int]],
        limits: GridLimits,
        effort: int,
        seed: int,
        check: Callable[[], None] | None = None,
        /,
    ) -> list[_Placed]: ...

class Brief:
    def __init__(
        self,
        keyword: bool,
        min_letters: int,
        max_letters: int,
        min_word_length: int,
        max_word_length: int,
        min_words: int,
        max_words: int,
        missing_word_cost: int = 0,
        richness_cost: int = 0,
        tiles: bytes = b"",
    ) -> None: ...

class WordUses:
    def __init__(
        self, families: Sequence[int], unused_costs: Sequence[int], reuse: int, use: int, /
    ) -> None: ...
    def count(
        self, words: Sequence[int], uses: int, nearby: int, surcharges: NDArray[np.int32], /
    ) -> None: ...
    def is_nearby(self, word: int, /) -> bool: ...

class WheelSearch:
    def __init__(self, index: WordIndex, families: Sequence[int], control: Control, /) -> None: ...
    def demand(self) -> list[int]: ...
    def hold(self, wheel: bytes, held: bool, /) -> None: ...
    def offers(
        self,
        wheel: bytes,
        brief: Brief,
        prices: NDArray[np.int32],
        surcharges: NDArray[np.int32],
        wanted: int,
        cost_a_point: int,
        /,
    ) -> list[tuple[int, int, int, int]]: ...
    def cheapest(
        self,
        brief: Brief,
        prices: NDArray[np.int32],
        surcharges: NDArray[np.int32],
        tries: int,
        wanted: int,
        seed: int,
        control: Control,
        incumbent: bytes = b"",
    ) -> list[bytes]: ...
