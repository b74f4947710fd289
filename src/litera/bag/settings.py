"""The settings of a bag design."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from litera.bag.designing.apportionment import Rounding
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE, figure_of
from litera.checks import Between, Checked, check, check_whole
from litera.errors import SettingsError
from litera.messages import caption
from litera.words.lexicon import MAX_WORD_TILES

Method = Literal["short-words", "dictionary", "text", "history", "frequencies"]
METHODS: tuple[Method, ...] = get_args(Method)
Valuation = Literal["scaled", "inverse", "keep"]
VALUATIONS: tuple[Valuation, ...] = get_args(Valuation)
BagSize = Annotated[int, Between(1, MAX_BAG_TILES)]
TileCount = Annotated[int, Between(0, MAX_BAG_TILES)]
TileValue = Annotated[int, Between(0, MAX_VALUE)]
WordLength = Annotated[int, Between(1, MAX_WORD_TILES)]

SHORTEST_WORD = 2
LONGEST_SHORT_WORD = 7
"""A full rack. Longer words are seldom played."""


@dataclass(frozen=True, kw_only=True)
class DesignSettings(Checked):
    """How to turn letter statistics into a bag.

    Left out, `method` is that of the one text, history or frequency table given, else short
    words. Left out, the lengths are 2 to 7 for short words and unlimited for the other methods.
    `length_weights` replace Y of the short-words formula, and name the lengths that count.
    `min_count` holds for every letter that has no entry in `minimums`. `points` is the total that
    scaled values aim for; left out, each tile is worth on average what it is in the bag compared.
    """

    tiles: BagSize = 128
    blanks: TileCount = 3
    method: Method | None = None
    min_length: WordLength | None = None
    max_length: WordLength | None = None
    length_weights: Mapping[WordLength, float] = field(default_factory=dict)
    rounding: Rounding = "largest-remainder"
    min_count: TileCount = 0
    minimums: Mapping[str, int] = field(default_factory=dict)
    values: Valuation = "scaled"
    min_value: TileValue = 1
    max_value: TileValue = 10
    points: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_by_letter("minimum", self.minimums, MAX_BAG_TILES)
        self._check_lengths()
        self._check_values()

    def lengths(self, method: Method) -> tuple[int, int | None]:
        """The shortest and longest words that a method counts; None for no limit."""
        if method != "short-words":
            return self.min_length or 1, self.max_length
        usual = self.length_weights or (SHORTEST_WORD, LONGEST_SHORT_WORD)
        return self.min_length or min(usual), self.max_length or max(usual)

    def _check_lengths(self) -> None:
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise SettingsError(
                "length_range_reversed",
                "`min_length={min_length}` is above `max_length={max_length}`.",
                min_length=self.min_length,
                max_length=self.max_length,
            )
        for length, weight in self.length_weights.items():
            if not 0 <= weight < math.inf:
                raise SettingsError(
                    "length_weight_negative",
                    "The weight of length {length} is 0 or more, not {weight}.",
                    length=length,
                    weight=weight,
                )
        if self.length_weights and not 0 < sum(self.length_weights.values()) < math.inf:
            raise SettingsError(
                "length_weights_sum", "`length_weights` must have a finite sum above 0."
            )

    def _check_values(self) -> None:
        check_whole("min_value", self.min_value, 0, self.max_value)
        if self.points is None:
            return
        if self.values != "scaled":
            raise SettingsError(
                "points_need_scaled_values",
                "`points` goes with `values=scaled`, not `values={values}`.",
                values=self.values,
            )
        what = caption(
            "For {tiles} tiles worth {min_value} to {max_value}, `points`",
            tiles=self.tiles,
            min_value=self.min_value,
            max_value=self.max_value,
        )
        check_whole(what, self.points, self.tiles * self.min_value, self.tiles * self.max_value)


def check_by_letter(figure: str, numbers: Mapping[str, int], most: int) -> None:
    for letter, number in numbers.items():
        check_whole(caption("In a bag, {what}", what=figure_of(letter, figure)), number, 0, most)


def several(name: str, items: Any) -> tuple[Any, ...]:
    """Any iterable but a lone string, in a form that can be read twice."""
    if items is None or (isinstance(items, Iterable) and not isinstance(items, str)):
        items = () if items is None else tuple(items)
    return tuple(check(name, items, Sequence[object]))
