"""Difficulty curves: the shape of a level, and the rarity of its words, by level number."""

import datetime
import json
import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

from litera.checks import Between, check
from litera.errors import InputError
from litera.files import Source, check_format, parse_toml, read_text
from litera.messages import caption
from litera.wheel.shape import ORDERED, RANGES
from litera.words.language import language

FORMAT = 1
MAX_STAGES = 100
WEEK = 7

_LAST_LEVEL = 10**9
_LIMITS = {
    "level": Between(1, _LAST_LEVEL),
    **RANGES,
    "zipf": Between(0, 8),
    "difficulty": Between(0, 100),
}
_SHORTHANDS = {"letters": ("min_letters", "max_letters"), "words": ("min_words", "max_words")}
# Its multiples, less their whole parts, spread evenly over any run of levels.
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


@dataclass(frozen=True)
class Curve:
    """Stages in order, each with a `level` and any of the shape's fields, `zipf` and
    `difficulty`.

    A field moves evenly between the stages that give it, and is level before and after them. A
    fraction is a mix: at 5.25 tiles, one level in four has 6. Words rarer than `zipf` are avoided,
    the more the rarer they are. `letters` and `words` set both the least and the most.

    With `repeat`, it starts again after so many levels. With "week", level 1 is Monday.
    """

    stages: Sequence[Mapping[str, float]]
    repeat: int | Literal["week"] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.stages, list | tuple) or not 0 < len(self.stages) <= MAX_STAGES:
            raise InputError(
                "curve_stage_count", "A curve needs 1 to {most} [[stage]] tables.", most=MAX_STAGES
            )
        stages: list[dict[str, float]] = []
        for number, stage in enumerate(self.stages, 1):
            try:
                stages.append(_checked(stage, after=stages[-1]["level"] if stages else 0))
            except InputError as error:
                raise error.at(caption("Stage {number}", number=number)) from None
        object.__setattr__(self, "stages", tuple(stages))
        period, last = WEEK if self.repeat == "week" else self.repeat, stages[-1]["level"]
        if period is not None and not (type(period) is int and last <= period <= _LAST_LEVEL):
            raise InputError(
                "bad_curve_repeat",
                'repeat is "week", for stages up to level 7, or a number of levels from the '
                "last stage's {last:g}, not {value}.",
                last=last,
                value=f"{self.repeat!r:.40}",
            )

    @classmethod
    def read(cls, source: Source) -> "Curve":
        """From a TOML file of `[[stage]]` tables."""
        file = read_text(source)
        table = parse_toml(file)
        check_format(table, FORMAT, file.name)
        try:
            if unknown := sorted(table.keys() - {"format", "stage", "repeat"}):
                raise InputError(
                    "unknown_curve_table",
                    "Expected [[stage]] tables, and found {key!r:.40}.",
                    key=unknown[0],
                )
            return cls(table.get("stage", ()), table.get("repeat"))
        except InputError as error:
            raise error.at(file.name) from None

    def to_toml(self) -> str:
        """What `read` reads."""
        head = {"format": FORMAT} | ({"repeat": self.repeat} if self.repeat else {})
        tables = (
            "".join(f"{name} = {json.dumps(value)}\n" for name, value in table.items())
            for table in (head, *self.stages)
        )
        return "\n[[stage]]\n".join(tables)

    def step_of(self, number: int, date: datetime.date | None = None) -> int:
        """Where on the curve the level of this number and date is."""
        if self.repeat == "week":
            return date.isoweekday() if date else (number - 1) % WEEK + 1
        return (number - 1) % int(self.repeat) + 1 if self.repeat else number

    def values_at(self, level: int) -> dict[str, float]:
        """Every field that this curve gives, with fractions."""
        return {name: self._value(name, level) for name in self._points if name != "level"}

    def extremes(self) -> dict[str, int]:
        """The fields of the one shape that takes in every stage."""
        given = {name: [v for _, v in self._points[name]] for name in RANGES.keys() & self._points}
        return {
            name: math.floor(min(values)) if name.startswith("min") else math.ceil(max(values))
            for name, values in given.items()
        }

    def shape_at(self, level: int, number: int | None = None) -> dict[str, int]:
        """The fields of a shape that this curve gives. Fractions are mixed by `number`."""
        nudge = (number or level) % _LAST_LEVEL * _GOLDEN_RATIO % 1
        fields = (name for name in self._points if name in RANGES)
        shape = {name: math.floor(self._value(name, level) + nudge) for name in fields}
        # Two fields that are given in different stages may cross between them.
        for low, high in ORDERED:
            if low in shape and high in shape:
                shape[high] = max(shape[low], shape[high])
        return shape

    def zipf_at(self, level: int) -> float | None:
        """How common a level's words should be; None if no stage says."""
        return round(self._value("zipf", level), 1) if "zipf" in self._points else None

    def _value(self, name: str, level: int) -> float:
        points = self._points[name]
        for (start, first), (end, last) in pairwise(points):
            if level < end:
                return first + (last - first) * max(0, level - start) / (end - start)
        return points[-1][1]

    @cached_property
    def _points(self) -> Mapping[str, Sequence[tuple[float, float]]]:
        points: dict[str, list[tuple[float, float]]] = {}
        for stage in self.stages:
            for name, value in stage.items():
                points.setdefault(name, []).append((stage["level"], value))
        return points


@cache
def usual_level(lang: str | None, tiles: int) -> int:
    """The first level of the built-in curve that allows a wheel of this size, or its last stage."""
    curve = built_in_curve(lang)
    levels = range(1, int(curve.stages[-1]["level"]))
    return 1 + bisect_left(levels, True, key=lambda at: curve.values_at(at)["max_letters"] >= tiles)


@cache
def usual_words(lang: str | None, tiles: int) -> int:
    """The most words that the built-in curve asks of a wheel of this size."""
    return round(built_in_curve(lang).values_at(usual_level(lang, tiles))["max_words"])


@cache
def built_in_curve(lang: str | None) -> Curve:
    return Curve.read(language(lang).file("curve.toml") or Path(__file__).with_name("curve.toml"))


def _checked(stage: Any, after: float) -> dict[str, float]:
    if not isinstance(stage, Mapping):
        raise InputError(
            "bad_curve_stage", "it must be a table, such as [[stage]] with level = 1 below it."
        )
    values: dict[str, float] = {}
    for key, value in stage.items():
        for name in _SHORTHANDS.get(key, (str(key).replace("-", "_"),)):
            if name not in _LIMITS:
                raise InputError(
                    "unknown_curve_field",
                    "{key!r:.40} is not one of {known}.",
                    key=key,
                    known=[*_LIMITS, *_SHORTHANDS],
                )
            check(caption("{key}", key=key), value, Annotated[float, _LIMITS[name]])
            if name in values:
                raise InputError("curve_field_twice", "{key} is given twice.", key=name)
            values[name] = value if isinstance(value, int) else float(value)
    if values.get("level", 0) <= after:
        raise InputError("curve_level_order", "it needs a level above {after:g}.", after=after)
    for least, most in ORDERED:
        if values.get(least, 0) > values.get(most, math.inf):
            raise InputError(
                "curve_field_order", "{least} is above {most}.", least=least, most=most
            )
    return values
