"""The shape of a level: the size of its wheel, of its words and of its grid."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, NamedTuple, TypeVar

from litera.checks import Between, Checked
from litera.errors import SettingsError
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES

# Five words of two tiles in each of the 16 rows and 16 columns.
MAX_WORDS = 160
Effort = Annotated[int, Between(0, 100_000)]
Number = TypeVar("Number", bound=float)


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
    "min_letters": Between(2, MAX_WHEEL_TILES),
    "max_letters": Between(2, MAX_WHEEL_TILES),
    "min_word_length": Between(2, MAX_WHEEL_TILES),
    "min_words": Between(1, MAX_WORDS),
    "max_words": Between(1, MAX_WORDS),
    "max_rows": Between(1, MAX_GRID_SIDE),
    "max_cols": Between(1, MAX_GRID_SIDE),
}
# In each pair, the first may not be above the second.
ORDERED = (
    ("min_word_length", "max_letters"),
    ("min_letters", "max_letters"),
    ("min_words", "max_words"),
)


@dataclass(frozen=True, kw_only=True)
class ShapeSettings(Checked):
    """The parts of a shape that the user has set. The others come from defaults or a curve."""

    min_letters: Annotated[int, RANGES["min_letters"]] | None = None
    max_letters: Annotated[int, RANGES["max_letters"]] | None = None
    min_word_length: Annotated[int, RANGES["min_word_length"]] | None = None
    min_words: Annotated[int, RANGES["min_words"]] | None = None
    max_words: Annotated[int, RANGES["max_words"]] | None = None
    max_rows: Annotated[int, RANGES["max_rows"]] | None = None
    max_cols: Annotated[int, RANGES["max_cols"]] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        given = self.given_shape()
        for low, high in ORDERED:
            if low in given and high in given and given[low] > given[high]:
                raise SettingsError(
                    "shape_out_of_order",
                    "`{field}={value}` is above `{other}={limit}`.",
                    field=low,
                    value=given[low],
                    other=high,
                    limit=given[high],
                )

    def given_shape(self) -> dict[str, int]:
        values = {field.name: getattr(self, field.name) for field in fields(ShapeSettings)}
        return {name: value for name, value in values.items() if value is not None}


def overridden(defaults: Mapping[str, Number], given: Mapping[str, Number]) -> dict[str, Number]:
    """The given fields of a shape, and defaults for the rest. A default yields in a clash."""
    values = {**defaults, **given}
    for low, high in ORDERED:
        if low in values and high in values and values[low] > values[high]:
            values[high] = values[low] = values[low if low in given else high]
    return values


def _check_room(shape: Shape) -> None:
    rows, cols, length = shape.max_rows, shape.max_cols, shape.min_word_length
    # Words in one direction alone cannot cross.
    side = max(rows, cols) if shape.min_words == 1 else min(rows, cols)
    room = sum(
        lines * ((steps + 1) // (length + 1)) for lines, steps in ((rows, cols), (cols, rows))
    )
    if side < length or room < shape.min_words:
        raise SettingsError(
            "no_room_in_grid",
            "A grid of {rows} by {cols} has no room for {words} crossing words of {length} "
            "letters: raise `max_rows` and `max_cols`, or lower `min_words` or `min_word_length`.",
            rows=rows,
            cols=cols,
            words=shape.min_words,
            length=length,
        )
