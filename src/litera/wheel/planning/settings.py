"""What is asked of a pack, and what that comes to for each of its levels."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from litera.checks import Between
from litera.errors import SettingsError
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES
from litera.wheel.planning.curve import Curve, built_in_curve
from litera.wheel.planning.word_list_names import stored_origin
from litera.wheel.shape import Effort, Shape, ShapeSettings, overridden
from litera.words.language import language_codes

WheelKind = Literal["keyword", "free"]

COUNT = 100
# So many levels take about 1 GB to plan, and 100 MB as a file.
MAX_LEVELS = 100_000
GAPS = (100, 75, 50)
"""With no gap given, a pack gets the first of these that holds."""
EFFORT = 500
# The most tiles that the built-in curves resort to: about what a thumb can tell apart on a phone.
_WIDEST = 8

# By the tiles that a wheel has beyond the shortest word: how many words it can be counted on for.
_WORDS_BY_SPARE_TILES = (1, 3, 5, 8, 12, 16, 24)
# About what a word takes of a grid in which the layout has some choice.
_CELLS_A_WORD = 7


class Target(NamedTuple):
    """What a level is to be. Where no wheel of its shape is left, up to `widest` tiles will do.

    `crowding` is how many cells a word has fewer than it needs to lie at ease.
    """

    shape: Shape
    zipf: float
    keyword: bool
    widest: int
    crowding: float

    def widenings(self) -> Iterator["Target"]:
        """Itself, and then with one more tile at a time."""
        for letters in range(self.shape.max_letters, self.widest + 1):
            yield self._replace(shape=self.shape._replace(max_letters=letters))


@dataclass(frozen=True, kw_only=True)
class PlanSettings(ShapeSettings):
    """None means what the pack has that is extended or repaired, or else the default.

    A `keyword` wheel, the default, is used whole by one grid word; a `free` one by its grid words
    together. No grid word comes back within `gap` levels, nor a wheel within `wheel_gap`, by
    default never. A field of the shape overrides `curve`, which overrides the built-in curve. A
    level gets `max_words` words where it can, and never fewer than `min_words`.
    """

    wheel: WheelKind | None = None
    gap: Annotated[int, Between(0, MAX_LEVELS)] | None = None
    wheel_gap: Annotated[int, Between(0, MAX_LEVELS)] | None = None
    curve: Curve | None = None
    effort: Effort | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.curve, Curve | None):
            raise SettingsError(
                "not_a_curve", "`curve` must be a Curve: Curve.read(path) makes one from a file."
            )
        super().__post_init__()

    def target(self, number: int, lang: str | None) -> Target:
        """What the level of this number is to be."""
        built_in, curve = built_in_curve(lang), self.curve
        given = overridden(curve.shape_at(number) if curve else {}, self.given_shape())
        keyword = self.wheel != "free"
        shape = _fitted(tuple(built_in.shape_at(number).items()), tuple(given.items()), keyword)
        zipf = curve.zipf_at(number) if curve else None
        zipf = (built_in.zipf_at(number) or 0) if zipf is None else zipf
        widest = max(shape.max_letters, 0 if "max_letters" in given else _WIDEST)
        crowding = max(0, _CELLS_A_WORD - shape.max_rows * shape.max_cols / shape.min_words)
        return Target(shape, zipf, keyword, widest, crowding)

    def landmarks(self, lang: str | None) -> list[Target]:
        """The targets about each stage, among which are the extremes of a pack of any length.

        Raises `SettingsError` for one that contradicts itself.
        """
        stages = (*built_in_curve(lang).stages, *(self.curve.stages if self.curve else ()))
        levels = {max(1, int(stage["level"]) + near) for stage in stages for near in range(-4, 5)}
        return [self.target(level, lang) for level in sorted(levels)]

    def inheriting(self, earlier: "PlanSettings") -> "PlanSettings":
        """These settings, and the earlier ones for the rest. A new curve drops the old shape."""
        both = earlier._given() | self._given()
        values = {name: value for name, value in both.items() if name not in Shape._fields}
        values |= overridden({} if self.curve else earlier.given_shape(), self.given_shape())
        return PlanSettings(**values)

    def to_json(self, origin: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """What a level carries. `origin` is that of its word lists."""
        curve = {"curve": list(self.curve.stages)} if self.curve else {}
        return {**self._given(), **curve, **stored_origin(origin or {})}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "PlanSettings":
        """Fields that are not settings are passed over."""
        values = {field.name: stored.get(field.name) for field in fields(cls)}
        if values["curve"] is not None:
            values["curve"] = Curve(values["curve"])
        return cls(**values)

    def _given(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value is not None}


def plan_defaults() -> dict[str, Any]:
    """What `plan_pack` uses where nothing is given, as JSON.

    `shape` has the least and the most of each field over the built-in curves.
    `words_by_spare_tiles` is how many words a wheel can be counted on for, by the tiles that it
    has beyond the shortest word.
    """
    shapes = [each.shape for lang in language_codes() for each in PlanSettings().landmarks(lang)]
    values = zip(Shape._fields, zip(*shapes, strict=True), strict=True)
    return {
        "count": COUNT,
        "gap": GAPS[0],
        "wheel": "keyword",
        "shape": {name: {"least": min(each), "most": max(each)} for name, each in values},
        "words_by_spare_tiles": list(_WORDS_BY_SPARE_TILES),
    }


_Fields = tuple[tuple[str, int], ...]


@lru_cache(maxsize=1024)
def _fitted(defaults: _Fields, given_fields: _Fields, keyword: bool) -> Shape:
    """The given fields, with the defaults bent to suit: 12 words need more than 4 tiles."""
    given = dict(given_fields)
    shape = overridden(dict(defaults), given)
    if "max_letters" not in given and given.keys() & {"min_words", "min_word_length"}:
        spare = sum(words < shape["min_words"] for words in _WORDS_BY_SPARE_TILES)
        letters = min(MAX_WHEEL_TILES, shape["min_word_length"] + spare)
        shape["max_letters"] = max(shape["max_letters"], letters)
    for name in {"max_rows", "max_cols"} - given.keys():
        roomy = math.ceil(math.sqrt(_CELLS_A_WORD * shape["min_words"]))
        shape[name] = min(MAX_GRID_SIDE, max(shape[name], shape["max_letters"], roomy))
    side = max(shape["max_rows"], shape["max_cols"])
    if keyword and side < shape["min_letters"] and "min_letters" not in given:
        shape["min_letters"] = side
    if "min_words" not in given and given:
        spare = (
            min(shape["max_letters"], side if keyword else MAX_WHEEL_TILES)
            - shape["min_word_length"]
        )
        by_tiles = _WORDS_BY_SPARE_TILES[max(0, min(spare, len(_WORDS_BY_SPARE_TILES) - 1))]
        by_cells = shape["max_rows"] * shape["max_cols"] // _CELLS_A_WORD
        shape["min_words"] = max(1, min(shape["min_words"], by_tiles, by_cells))
    fitted = Shape.of(shape)
    if keyword and fitted.min_letters > side:
        raise SettingsError(
            "keyword_too_long",
            "A keyword of {letters} letters does not go into a grid of {rows} by {cols}: enlarge "
            "the grid, or use `wheel=free`.",
            letters=fitted.min_letters,
            rows=fitted.max_rows,
            cols=fitted.max_cols,
        )
    return fitted
