"""A long file's layout is decided from a sample of it."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_RUNS, _RUN_ITEMS, _RUN_CHARACTERS = 8, 125, 8000


def sample(items: Sequence[Item]) -> Sequence[Item]:
    """Runs from all over a long list, in order: a sorted list's start is not typical of it."""
    if len(items) <= _RUNS * _RUN_ITEMS:
        return items
    starts = range(0, len(items), len(items) // _RUNS + 1)
    return [item for start in starts for item in items[start : start + _RUN_ITEMS]]


def sample_text(text: str) -> str:
    """`sample` for lines that have not been split."""
    if len(text) <= _RUNS * _RUN_CHARACTERS:
        return "\n".join(sample(text.split("\n")))
    lines = []
    for start in range(0, len(text), len(text) // _RUNS + 1):
        run = text[start : start + _RUN_CHARACTERS].split("\n")
        lines += run[bool(start) : -1][:_RUN_ITEMS] or [max(run, key=len)]
    return "\n".join(lines)


def share(flags: Sequence[object]) -> float:
    return sum(map(bool, flags)) / max(len(flags), 1)
