"""What is asked of a pack, and what that comes to for each of its levels."""

import datetime
import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from litera.checks import Between
from litera.errors import SettingsError
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES, USUAL_SHORTEST
from litera.wheel.planning.curve import WEEK, Curve, built_in_curve, usual_words
from litera.wheel.planning.difficulty import (
    chapter_swing,
    expected_difficulty,
    usual_size,
    weekday_swing,
)
from litera.wheel.planning.target import Aim, Target
from litera.wheel.planning.word_list_names import stored_origin
from litera.wheel.shape import RANGES, Effort, Shape, ShapeSettings, overridden
from litera.words.language import language_codes

WheelKind = Literal["keyword", "free"]

COUNT = 100
# So many levels take about 1 GB to plan, and 100 MB as a file.
MAX_LEVELS = 100_000
GAPS = (100, 75, 50)
"""With no gap given, a pack gets the first of these that holds."""
EFFORT = 200
# The most tiles that the built-in curves resort to: about what a thumb can tell apart on a phone.
_WIDEST = 8
# One word alone is no crossword.
_FEWEST = 2
# A daily's players are past the easy start of the built-in curve.
_DAILY_HEAD_START = 150

# By the tiles that a wheel has beyond the shortest word: how many words it can be counted on for.
_WORDS_BY_SPARE_TILES = (1, 3, 5, 8, 12, 16, 24)
# About what a word takes of a grid in which the layout has some choice.
_CELLS_A_WORD = 7


@dataclass(frozen=True, kw_only=True)
class PlanSettings(ShapeSettings):
    """None means what the pack has that is extended or repaired, or else the default.

    A `keyword` wheel, the default, is used whole by one grid word; a `free` one by its grid words
    together. No grid word comes back within `gap` levels, nor a wheel within `wheel_gap`, by
    default never. A field of the shape overrides `curve`, which overrides the built-in curve. A
    level gets `max_words` words where it can, and never fewer than `min_words`.

    In each `chapter` of so many levels, difficulty starts below the curve and ends above it.
    `weekly` does the same from Monday to Sunday.
    """

    wheel: WheelKind | None = None
    gap: Annotated[int, Between(0, MAX_LEVELS)] | None = None
    wheel_gap: Annotated[int, Between(0, MAX_LEVELS)] | None = None
    curve: Curve | None = None
    effort: Effort | None = None
    chapter: Annotated[int, Between(1, MAX_LEVELS)] | None = None
    weekly: bool | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.curve, Curve | None):
            raise SettingsError(
                "not_a_curve", "`curve` must be a Curve: Curve.read(path) makes one from a file."
            )
        super().__post_init__()

    def target(
        self,
        number: int,
        lang: str | None,
        date: datetime.date | None = None,
        step_in_chapter: int | None = None,
    ) -> Target:
        """What the level of this number is to be. Steps count from 0."""
        built_in, curve, flags = built_in_curve(lang), self.curve, self._flags
        step = curve.step_of(number, date) if curve else number
        usual = number + _DAILY_HEAD_START * (date is not None)
        given = overridden(curve.shape_at(step, number), flags) if curve else flags
        keyword, defaults = self.wheel != "free", built_in.shape_at(usual)
        if "min_letters" in given:
            words = usual_words(lang, given["min_letters"])
            defaults["max_words"] = max(defaults["max_words"], words)
        shape = _fitted(tuple(defaults.items()), tuple(given.items()), keyword)
        zipf = curve.zipf_at(step) if curve else None
        zipf = (built_in.zipf_at(usual) or 0) if zipf is None else zipf
        aim = None
        if self.chapter or self.weekly or curve:
            stated = curve.values_at(step) if curve else {}
            values = built_in.values_at(usual) | {"zipf": zipf}
            if "min_letters" in given:
                values["max_words"] = max(values["max_words"], words)
            values = overridden(values, overridden(stated, flags))
            aim = self._aim(values, number, date, step_in_chapter)
        return Target(
            shape=shape,
            zipf=zipf,
            keyword=keyword,
            widest=max(shape.max_letters, 0 if "max_letters" in given else _WIDEST),
            crowding=max(0, _CELLS_A_WORD - shape.max_rows * shape.max_cols / shape.min_words),
            shortest=flags.get("min_word_length", min(USUAL_SHORTEST, shape.min_word_length)),
            fewest=given.get("min_words", min(_FEWEST, shape.min_words)),
            limits=self._limits,
            aim=aim,
        )

    def _aim(
        self, values: Mapping[str, float], number: int, date: datetime.date | None, step: int | None
    ) -> Aim | None:
        if not (self.chapter or self.weekly or "difficulty" in values):
            return None
        tiles, words = usual_size(values)
        usual = expected_difficulty(tiles, words, values["zipf"])
        wanted, outdoes = values.get("difficulty", usual), 0
        if self.chapter:
            step = (number - 1 if step is None else step) % self.chapter
            wanted += chapter_swing(step, self.chapter)
            outdoes = step if step == self.chapter - 1 else 0
        if self.weekly:
            wanted += weekday_swing(date.weekday() if date else (number - 1) % WEEK)
        return Aim(min(100, max(0, wanted)), usual, tiles, words, self._room, outdoes)

    @cached_property
    def _flags(self) -> dict[str, int]:
        return self.given_shape()

    @cached_property
    def _limits(self) -> Shape:
        ends = {name: r.least if name.startswith("min") else r.most for name, r in RANGES.items()}
        return Shape(**overridden({name: int(end) for name, end in ends.items()}, self._flags))

    @cached_property
    def _room(self) -> Shape:
        usual = {"min_letters": 3, "max_letters": _WIDEST, "min_words": _FEWEST, "max_words": 14}
        stated = overridden(self.curve.extremes() if self.curve else {}, self._flags)
        return Shape(**overridden(self._limits._asdict() | usual, stated))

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
        curve: dict[str, Any] = {"curve": list(self.curve.stages)} if self.curve else {}
        if self.curve and self.curve.repeat:
            curve["curve_repeat"] = self.curve.repeat
        return {**self._given(), **curve, **stored_origin(origin or {})}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "PlanSettings":
        """Fields that are not settings are passed over."""
        values = {field.name: stored.get(field.name) for field in fields(cls)}
        if values["curve"] is not None:
            values["curve"] = Curve(values["curve"], stored.get("curve_repeat"))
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
