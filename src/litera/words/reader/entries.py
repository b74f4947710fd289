"""What a file holds, before any alphabet judges it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from litera.words.alphabet import Alphabet
from litera.words.lexicon import WeightKind

Item = TypeVar("Item")

_SAMPLE_RUNS, _RUN_LENGTH = 8, 125


@dataclass(frozen=True)
class Hints:
    """What the user said about a file. None is left to the reader's guess."""

    alphabet: Alphabet | None = None
    encoding: str | None = None
    column: str | None = None
    expand: bool = False


@dataclass(frozen=True)
class Entries:
    """Columns of equal length. `place` says what `lines` count: lines, or a JSON array's items.

    `skipped` holds titles, headers and totals. `layout` is how the file was understood, and
    `doubts` are the guesses that a user should hear of.
    """

    texts: Sequence[str]
    lines: Sequence[int]
    layout: str
    numbers: Sequence[float | None] | None = None
    weight_kind: WeightKind | None = None
    clues: Sequence[str] | None = None
    skipped: tuple[tuple[int, str], ...] = ()
    doubts: tuple[str, ...] = ()
    encoding: str | None = None
    place: str = "line"


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Runs from all over a long list, in order: a sorted list's start is not typical of it."""
    if len(items) <= _SAMPLE_RUNS * _RUN_LENGTH:
        return items
    starts = range(0, len(items), len(items) // _SAMPLE_RUNS + 1)
    return [item for start in starts for item in items[start : start + _RUN_LENGTH]]


def share(flags: Sequence[object]) -> float:
    return sum(map(bool, flags)) / max(len(flags), 1)
