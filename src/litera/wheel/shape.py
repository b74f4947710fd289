"""The shape of a level: the size of its wheel, of its words and of its grid."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import NamedTuple

from litera.checks import check_whole
from litera.errors import SettingsError
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES

# Five words of two tiles in each of the 16 rows and 16 columns.
MAX_WORDS = 160
# At this effort a level takes about a second, which is as long as Ctrl-C should wait.
MAX_EFFORT = 100_000


class Shape(NamedTuple):
    min_letters: int
    max_letters: int
    min_word_length: int
    min_words: int
    max_words: int
    max_rows: int
    max_cols: int

    @classmethod
    def of(cls, values: Mapping[str, int]) -> "Shape":
        """Raises `SettingsError` where the grid has no room for the words."""
        shape = cls(**values)
        _check_room(shape)
        return shape._replace(min_letters=max(shape.min_letters, shape.min_word_length))


RANGES = {
    "min_letters": (2, MAX_WHEEL_TILES),
    "max_letters": (2, MAX_WHEEL_TILES),
    "min_word_length": (2, MAX_WHEEL_TILES),
    "min_words": (1, MAX_WORDS),
    "max_words": (1, MAX_WORDS),
    "max_rows": (1, MAX_GRID_SIDE),
    "max_cols": (1, MAX_GRID_SIDE),
}
# In each pair, the first may not be above the second.
ORDERED = (
    ("min_word_length", "max_letters"),
    ("min_letters", "max_letters"),
    ("min_words", "max_words"),
)


@dataclass(frozen=True, kw_only=True)
class ShapeSettings:
    """The parts of a shape that the user has set. The others come from defaults or a curve."""

    min_letters: int | None = None
    max_letters: int | None = None
    min_word_length: int | None = None
    min_words: int | None = None
    max_words: int | None = None
    max_rows: int | None = None
    max_cols: int | None = None

    def __post_init__(self) -> None:
        given = self.given_shape()
        for name, value in given.items():
            check_whole(name, value, *RANGES[name])
        for low, high in ORDERED:
            if low in given and high in given and given[low] > given[high]:
                raise SettingsError(
                    f"{flag(low)} {given[low]} is above {flag(high)} {given[high]}."
                )

    def given_shape(self) -> dict[str, int]:
        values = {field.name: getattr(self, field.name) for field in fields(ShapeSettings)}
        return {name: value for name, value in values.items() if value is not None}


def overridden(defaults: Mapping[str, int], given: Mapping[str, int]) -> dict[str, int]:
    """The given fields of a shape, and defaults for the rest. A default yields in a clash."""
    values = {**defaults, **given}
    for low, high in ORDERED:
        if low in values and high in values and values[low] > values[high]:
            values[high] = values[low] = values[low if low in given else high]
    return values


def flag(name: str) -> str:
    """How messages name a setting."""
    return "--" + name.replace("_", "-")


def check_number(name: str, value: object, low: float, high: float) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise SettingsError(f"{flag(name)} is a number from {low} to {high}, not {value!r:.30}.")


def _check_room(shape: Shape) -> None:
    rows, cols, length = shape.max_rows, shape.max_cols, shape.min_word_length
    # Words in one direction alone cannot cross.
    side = max(rows, cols) if shape.min_words == 1 else min(rows, cols)
    room = sum(
        lines * ((steps + 1) // (length + 1)) for lines, steps in ((rows, cols), (cols, rows))
    )
    if side < length or room < shape.min_words:
        raise SettingsError(
            f"A grid of {rows} by {cols} has no room for {shape.min_words} crossing words of "
            f"{length} letters: raise --max-rows and --max-cols, or lower --min-words or "
            "--min-word-length."
        )
