"""What a file holds, before any alphabet judges it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from litera.messages import Message, caption
from litera.words.alphabet import Alphabet
from litera.words.lexicon import WeightKind

Item = TypeVar("Item")

GIVEN_WORDS = caption("the given words")

_SAMPLE_RUNS, _RUN_LENGTH = 8, 125


@dataclass(frozen=True)
class Hints:
    """What the user said about a file. None is left to the reader's guess."""

    alphabet: Alphabet | None = None
    encoding: str | None = None
    column: str | None = None
    expand: bool = False


class Doubt(NamedTuple):
    """A guess that a user should hear of, and the setting that would settle it."""

    guess: str
    remedy: str = ""


@dataclass(frozen=True)
class Entries:
    """Columns of equal length. `place` says what `lines` count: lines, or a JSON array's items.

    `skipped` holds titles, headers and totals. `layout` is how the file was understood.
    """

    texts: Sequence[str]
    lines: Sequence[int]
    layout: str
    numbers: Sequence[float | None] | None = None
    weight_kind: WeightKind | None = None
    clues: Sequence[str] | None = None
    skipped: tuple[tuple[int, str], ...] = ()
    doubts: tuple[Doubt, ...] = ()
    encoding: str | None = None
    encoding_guessed: bool = False
    place: str = "line"


def place_of(place: str, number: int) -> Message:
    """One of `Entries.lines`, in words."""
    return {
        "line": caption("line {number}", number=number),
        "row": caption("row {number}", number=number),
        "item": caption("item {number}", number=number),
        "stem": caption("stem {number}", number=number),
    }[place]


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Runs from all over a long list, in order: a sorted list's start is not typical of it."""
    if len(items) <= _SAMPLE_RUNS * _RUN_LENGTH:
        return items
    starts = range(0, len(items), len(items) // _SAMPLE_RUNS + 1)
    return [item for start in starts for item in items[start : start + _RUN_LENGTH]]


def share(flags: Sequence[object]) -> float:
    return sum(map(bool, flags)) / max(len(flags), 1)
