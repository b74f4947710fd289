from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from litera._native import Control
from litera._native.pangram import Machine

NEVER: int
MAX_RULES: int

_Slots = tuple[int, int, int]
_Rule = tuple[bool, int, _Slots, _Slots, Sequence[tuple[int, int, int]]]

class Language:
    """Rules, readings and roles as numbers; `pangram/grammar/compiler.py` lays them out.

    Unusable if the control was stopped while it was made.
    """

    def __init__(
        self,
        rules: Sequence[_Rule],
        readings: NDArray[np.uint64],
        options: NDArray[np.int32],
        control: Control,
        /,
    ) -> None: ...

class Puzzle:
    """From `first_spare` on, a candidate stands for leaving its one letter unused."""

    def __init__(
        self,
        letters: int,
        masks: NDArray[np.uint64],
        costs: NDArray[np.int32],
        first_spare: int,
        most_words: int,
        most_spare: int,
        /,
    ) -> None: ...

class Covers:
    """A puzzle with its cost table. Unusable if the control was stopped while it was made."""

    def __init__(
        self,
        puzzle: Puzzle,
        table_letters: int,
        most_budget: int,
        machine: Machine,
        control: Control,
        /,
    ) -> None: ...

class Effort:
    """`charges` add to the costs of some candidates. One of `NEVER` leaves its candidate out."""

    def __init__(
        self, budget: int, most_work: int, charges: Sequence[tuple[int, int]], /
    ) -> None: ...

class Found:
    @property
    def cost(self) -> int: ...
    @property
    def words(self) -> list[int]: ...
    @property
    def tree(self) -> list[tuple[int, int, int]]:
        """The reading, head (-1 for the root) and rule of each given word, then of `words`."""

class Round:
    @property
    def work(self) -> int: ...
    def take_sentences(self) -> list[Found]: ...

class Preview:
    """Some of a round's sentences, to take from another thread while the round goes on."""

    def take_sentences(self) -> list[Found]: ...

class Finish:
    @property
    def word(self) -> int: ...
    @property
    def cost(self) -> int: ...
    @property
    def cover(self) -> list[int]: ...

class Finishes:
    @property
    def work(self) -> int: ...
    def take_found(self) -> list[Finish]: ...

def parse(language: Language, roles: Sequence[int], budget: int, /) -> Found | None:
    """The cheapest tree over words of these roles, which count as given. None if over budget."""

def find_sentences(
    language: Language,
    given: Sequence[int],
    roles: NDArray[np.int32],
    covers: Covers,
    floor: int,
    effort: Effort,
    threads: int,
    control: Control,
    preview: Preview,
    /,
) -> Round:
    """The covers that parse and cost more than `floor` and at most the budget, cheapest first."""

def find_finishes(covers: Covers, effort: Effort, control: Control, /) -> Finishes:
    """For each word that lies in a cover within the budget, the cheapest such cover."""
