"""Cutting the search for all sets into shards of even work, and working one out anywhere."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from threading import Lock
from typing import Any

from litera._native import Control
from litera._native.pangram import Listing, Machine, Puzzle
from litera.pangram.isograms import Masks
from litera.pangram.kernel import wants_avx2
from litera.pangram.problem import Rows

Path = Sequence[int]
Cursor = tuple[Path, int]
Shard = tuple[Cursor, Path]
"""The solutions from a cursor to before a path. An empty path is either end of the search."""
Span = tuple[Path, Path]
Plan = tuple[Sequence[Path], bool]
"""Where to cut a span, and whether the pieces are shards, or spans to be cut again."""

_SAMPLES = 256
_SHARDS_A_ROUND = 1024


@dataclass
class ShardSearch:
    """A `Task` that gives up to `most_rows` of a shard's rows, and a cursor if more are left."""

    masks: Masks
    letters: int
    most_words: int
    most_spare: int
    table_letters: int
    most_rows: int
    listing: Listing | None = None
    _lock: Lock = field(default_factory=Lock)

    def __call__(self, shard: Shard, control: Control) -> tuple[Rows, Cursor | None]:
        with self._lock:
            if self.listing is None:
                machine = Machine(wants_avx2(), 1, 0)
                puzzle = Puzzle(self.masks, self.letters, self.most_words, self.most_spare)
                self.listing = Listing(puzzle, machine)
                self.listing.prepare(self.table_letters, machine, control)
        return self.listing.solutions(*shard, self.most_rows, control)

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker builds the index and the table sooner than it could receive them.
        limits = self.most_words, self.most_spare, self.table_letters, self.most_rows
        return ShardSearch, (self.masks, self.letters, *limits)


def plan_of(listing: Listing, span: Span, seconds: float) -> Plan:
    """Cuts a span into shards of about that many seconds, or into parts if those would be many."""
    wanted = math.ceil(listing.survey(*span, _SAMPLES).seconds / seconds)
    makes_shards = wanted <= _SHARDS_A_ROUND
    pieces = wanted if makes_shards else min(2 * wanted // _SHARDS_A_ROUND, _SHARDS_A_ROUND)
    cuts = listing.cuts(*span, pieces) if pieces > 1 else []
    return cuts, makes_shards or not cuts


def rounds_of(
    planner: Callable[[Span], Plan], span: Span = ((), ()), share: float = 1
) -> Iterator[tuple[list[Shard], float]]:
    """Lists of shards, in order, each list with its share of the work.

    A search of days has millions of shards, so a part is cut up only when its turn comes.
    """
    cuts, makes_shards = planner(span)
    parts = list(pairwise([span[0], *cuts, span[1]]))
    if makes_shards:
        yield [((first, 0), end) for first, end in parts], share
        return
    for part in parts:
        yield from rounds_of(planner, part, share / len(parts))
