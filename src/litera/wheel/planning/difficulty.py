"""How hard a level is, how hard one of a given shape will be, and how that swings in a chapter."""

from collections.abc import Mapping, Sequence

TOLERANCE = 2.5
"""A level this near to the difficulty that was asked for has it: a word is worth about 2."""

# A chapter climbs from the first to the second, and its last level stands out at the third.
_REST, _CLIMB, _PEAK = -12, 2, 11
_WEEKDAYS = (-12, -8, -4, 0, 3, 6, 10)


def difficulty(tiles: int, lengths: Sequence[int], zipfs: Sequence[float] | None) -> float:
    """From 0 to 100: a weighted mean of where each measure lies between easy and hard."""
    words = len(lengths)
    return _weighed(tiles, words, sum(lengths) / words, sum(zipfs) / words if zipfs else None)


def usual_size(shape: Mapping[str, float]) -> tuple[float, float]:
    """The tiles and words that levels of a shape have on average: mostly the most."""
    tiles, words = ((shape[f"min_{n}"] + 3 * shape[f"max_{n}"]) / 4 for n in ("letters", "words"))
    return tiles, words


def expected_difficulty(tiles: float, words: float, zipf: float) -> float:
    """Of such a level. The lengths and frequencies are fitted to packs from the built-in lists."""
    return _weighed(tiles, words, 3 + 0.4 * (tiles - 3), max(zipf + 0.3, 3.9))


def chapter_swing(step: int, levels: int) -> float:
    """How much harder than the curve a chapter's level is, by its step from 0."""
    if step == levels - 1:
        return _PEAK if step else 0
    return _REST + (_CLIMB - _REST) * step / max(1, levels - 2)


def weekday_swing(weekday: int) -> float:
    """Monday is 0."""
    return _WEEKDAYS[weekday]


def _weighed(tiles: float, words: float, length: float, zipf: float | None) -> float:
    # The weight, the measure, its easy end and its hard end.
    parts: list[tuple[int, float, float, float]]
    parts = [(30, tiles, 3, 9), (25, words, 2, 16), (15, length, 3, 6)]
    if zipf is not None:
        parts.append((30, zipf, 5.5, 3))
    total = weights = 0.0
    for weight, value, easy, hard in parts:
        total += weight * min(1, max(0, (value - easy) / (hard - easy)))
        weights += weight
    return round(100 * total / weights, 1)
