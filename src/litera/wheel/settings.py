"""The constants of Solution 005, as settings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from litera.checks import Between
from litera.errors import SettingsError
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.shape import MAX_WORDS, Effort, Shape, ShapeSettings, overridden

LetterWeights = Literal["uniform", "dictionary"]
_VowelWeight = tuple[
    Annotated[int, Between(0, MAX_WHEEL_TILES)], Annotated[float, Between(0, 10**9)]
]

SHAPE = Shape(
    min_letters=8,
    max_letters=9,
    min_word_length=4,
    min_words=9,
    max_words=MAX_WORDS,
    max_rows=14,
    max_cols=14,
)
ATTEMPTS = 100
# Simulated statistics are of this very list, so their top set is hard to avoid.
ATTEMPTS_AGAINST_SIMULATED_TOP = 5000
# Gets most of what effort can give to a grid, in a millisecond or two.
EFFORT = 200


@dataclass(frozen=True, kw_only=True)
class GenerateSettings(ShapeSettings):
    """Solution 005, for a `Generator` and for `simulate_stats`. None means the default.

    `vowel_weights` pairs each number of vowels in a seed with its weight. `letter_weights` is
    uniform for English and by the dictionary otherwise. `attempts` is 100, but 5,000 against the
    top set of simulated statistics. `effort` is 200 for levels and 0 for statistics.
    """

    max_repeat_share: Annotated[float, Between(0, 1)] = 0.4
    top_share: Annotated[float, Between(0, 1)] = 0.1
    attempts: Annotated[int, Between(1, 10**9)] | None = None
    swap_cycles: Annotated[int, Between(1, 1000)] = 5
    vowel_weights: tuple[_VowelWeight, ...] = ((2, 3), (3, 5), (4, 2))
    letter_weights: LetterWeights | None = None
    effort: Effort | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _ = self.shape
        if not any(weight for _, weight in self.vowel_weights):
            raise SettingsError("no_vowel_weight", "`vowel_weights` needs a weight above 0.")

    @property
    def shape(self) -> Shape:
        """The shape, with its defaults filled in."""
        return Shape.of(overridden(SHAPE._asdict(), self.given_shape()))
