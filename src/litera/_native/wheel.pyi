from collections.abc import Sequence
from typing import TypeAlias

_Placed: TypeAlias = tuple[int, int, int, bool]

class GridLimits:
    def __init__(self, max_rows: int, max_cols: int, min_words: int, max_words: int) -> None: ...

class WordIndex:
    def __init__(self, packed: bytes, longest: int, /) -> None: ...
    def buildable(self, wheel: bytes, shortest: int, /) -> list[int]: ...
    def buildable_with_slots(self, wheel: bytes, shortest: int, /) -> list[tuple[int, int]]: ...
    def lay_out_longest_first(
        self, words: Sequence[int], limits: GridLimits, effort: int, seed: int, /
    ) -> list[_Placed]: ...
    def lay_out_offers(
        self,
        offers: Sequence[tuple[int, int, int, int]],
        limits: GridLimits,
        effort: int,
        seed: int,
        /,
    ) -> list[_Placed]: ...
