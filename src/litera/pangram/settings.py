"""What a user can set: how the dictionary is ranked, and what a set of words must satisfy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from litera.checks import check_choice, check_whole
from litera.errors import SettingsError
from litera.words.alphabet import MAX_TILES

Filter = Literal["none", "basic", "strict"]
FILTERS: tuple[str, ...] = get_args(Filter)

MEGABYTE = 1 << 20
GIGABYTE = 1 << 30
MAX_WEIGHT = 1_000_000
DEFAULT_LIMIT = 20
MAX_LIMIT = 1_000_000
MAX_WORDS = 1_000_000_000

_UNITS = {"K": 1 << 10, "M": MEGABYTE, "G": GIGABYTE, "T": 1 << 40}
_SIZE = re.compile(r"(\d{1,15}(?:[.,]\d{1,15})?)\s*(?:([KMGT])(?:I?B)?)?", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class Ranking:
    """Which isograms make the dictionary, and in what order.

    A word's score is its length, its Zipf frequency and the rarity of its letters, each times its
    weight. `top_words` keeps that many of the best.
    """

    filter: Filter = "basic"
    top_words: int | None = None
    length_weight: float = 0.25
    frequency_weight: float = 1.0
    rarity_weight: float = 2.0

    def __post_init__(self) -> None:
        check_choice("filter", self.filter, FILTERS)
        if self.top_words is not None:
            check_whole("top_words", self.top_words, 1, MAX_WORDS)
        for name in ("length", "frequency", "rarity"):
            weight = getattr(self, f"{name}_weight")
            if not isinstance(weight, int | float) or not abs(weight) <= MAX_WEIGHT:
                raise SettingsError(
                    f"--{name}-weight is from -{MAX_WEIGHT:,} to {MAX_WEIGHT:,}, not {weight!r}."
                )


@dataclass(frozen=True, kw_only=True)
class Constraints:
    """What every set of words must satisfy, and the memory that finding them may take.

    `with_words` are in every set, whether the dictionary has them or not, and count towards
    `max_words`. `without` are in none. In both, a phrase stands for its words. Up to `spare`
    letters may stay unused. `memory` is in bytes.
    """

    with_words: Sequence[str] = ()
    without: Sequence[str] = ()
    spare: int = 0
    max_words: int | None = None
    min_word_length: int = 1
    memory: int = 4 * GIGABYTE

    def __post_init__(self) -> None:
        for name in ("with_words", "without"):
            phrases = getattr(self, name)
            object.__setattr__(self, name, (phrases,) if isinstance(phrases, str) else (*phrases,))
        check_whole("spare", self.spare, 0, MAX_TILES - 1)
        check_whole("min_word_length", self.min_word_length, 1, MAX_TILES)
        if self.max_words is not None:
            check_whole("max_words", self.max_words, 1, MAX_WORDS)
        check_whole("--memory in bytes", self.memory, 1, 1 << 60)


def parse_memory(text: str) -> int:
    """The bytes in a size such as "500MB" or "1.5 GB". A bare number is in gigabytes."""
    match = _SIZE.fullmatch(text.strip().upper())
    size = int(float(match[1].replace(",", ".")) * _UNITS[match[2] or "G"]) if match else 0
    if not size:
        raise SettingsError(f"--memory is a size above zero, such as 500MB or 4GB, not {text!r}.")
    return size
