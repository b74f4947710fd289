"""The settings of a bag design."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from litera.bag.designing.apportionment import ROUNDINGS, Rounding
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE
from litera.checks import check_choice, check_whole
from litera.errors import SettingsError
from litera.words.lexicon import MAX_WORD_TILES

Method = Literal["short-words", "dictionary", "text", "history", "frequencies"]
METHODS: tuple[Method, ...] = get_args(Method)
Valuation = Literal["scaled", "inverse", "keep"]
VALUATIONS: tuple[Valuation, ...] = get_args(Valuation)

SHORTEST_WORD = 2
LONGEST_SHORT_WORD = 7
"""A full rack. Longer words are seldom played."""


@dataclass(frozen=True, kw_only=True)
class DesignSettings:
    """How to turn letter statistics into a bag.

    Left out, `method` is that of the one text, history or frequency table given, else short
    words. Left out, the lengths are 2 to 7 for short words and unlimited for the other methods.
    `length_weights` replace Y of the short-words formula, and name the lengths that count.
    `min_count` holds for every letter that has no entry in `minimums`. `points` is the total that
    scaled values aim for; left out, each tile is worth on average what it is in the bag compared.
    """

    tiles: int = 128
    blanks: int = 3
    method: Method | None = None
    min_length: int | None = None
    max_length: int | None = None
    length_weights: Mapping[int, float] = field(default_factory=dict)
    rounding: Rounding = "largest-remainder"
    min_count: int = 0
    minimums: Mapping[str, int] = field(default_factory=dict)
    values: Valuation = "scaled"
    min_value: int = 1
    max_value: int = 10
    points: int | None = None

    def __post_init__(self) -> None:
        check_whole("tiles", self.tiles, 1, MAX_BAG_TILES)
        check_whole("blanks", self.blanks, 0, MAX_BAG_TILES)
        check_whole("min_count", self.min_count, 0, MAX_BAG_TILES)
        for letter, count in self.minimums.items():
            check_whole(f"The minimum for {letter}", count, 0, MAX_BAG_TILES)
        if self.method is not None:
            check_choice("method", self.method, METHODS)
        check_choice("rounding", self.rounding, ROUNDINGS)
        self._check_lengths()
        self._check_values()

    def lengths(self, method: Method) -> tuple[int, int | None]:
        """The shortest and longest words that a method counts; None for no limit."""
        if method != "short-words":
            return self.min_length or 1, self.max_length
        usual = self.length_weights or (SHORTEST_WORD, LONGEST_SHORT_WORD)
        return self.min_length or min(usual), self.max_length or max(usual)

    def _check_lengths(self) -> None:
        for flag, length in (("--min-length", self.min_length), ("--max-length", self.max_length)):
            if length is not None:
                check_whole(flag, length, 1, MAX_WORD_TILES)
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise SettingsError(
                f"--min-length {self.min_length} is above --max-length {self.max_length}."
            )
        for length, weight in self.length_weights.items():
            check_whole("A length in --length-weights", length, 1, MAX_WORD_TILES)
            if not 0 <= weight < math.inf:
                raise SettingsError(f"The weight of length {length} is 0 or more, not {weight}.")
        if self.length_weights and not 0 < sum(self.length_weights.values()) < math.inf:
            raise SettingsError("--length-weights must have a finite sum above 0.")

    def _check_values(self) -> None:
        check_choice("values", self.values, VALUATIONS)
        check_whole("max_value", self.max_value, 0, MAX_VALUE)
        check_whole("min_value", self.min_value, 0, self.max_value)
        if self.points is None:
            return
        if self.values != "scaled":
            raise SettingsError(f"--points goes with --values scaled, not {self.values}.")
        what = f"For {self.tiles} tiles worth {self.min_value} to {self.max_value}, --points"
        check_whole(what, self.points, self.tiles * self.min_value, self.tiles * self.max_value)
