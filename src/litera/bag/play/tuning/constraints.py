"""The designer's constraints as numbers for each letter, checked before any game is played."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.selfplay.settings import TuneSettings
from litera.bag.play.setups import Setup
from litera.bag.tileset import tile_number
from litera.errors import SettingsError
from litera.messages import caption

_POINTS_LEEWAY = 0.1


@dataclass(frozen=True)
class Bounds:
    """The least and the most for each letter."""

    low: Integers
    high: Integers

    @property
    def free(self) -> Floats:
        """1 for a letter that may change, else 0."""
        return (self.low < self.high).astype(np.float64)

    def clip(self, numbers: Floats) -> Floats:
        return np.clip(numbers, self.low, self.high)


@dataclass(frozen=True)
class Constraints:
    tiles: int
    fewest_points: int
    most_points: int
    counts: Bounds
    values: Bounds

    @classmethod
    def of(cls, setup: Setup, settings: TuneSettings) -> "Constraints":
        """Raises `SettingsError` for constraints that contradict each other."""
        bag = setup.bag
        tiles, usual = (
            settings.tiles or bag.size,
            bag.points * (settings.tiles or bag.size) / bag.size,
        )
        fewest = min(round(usual), math.ceil(usual * (1 - _POINTS_LEEWAY)))
        most = max(round(usual), math.floor(usual * (1 + _POINTS_LEEWAY)))
        if settings.points is not None:
            fewest = most = settings.points
        counts = _count_bounds(setup, settings, tiles)
        return cls(tiles, fewest, most, counts, _value_bounds(setup, settings))

    def points_missed(self, least: Floats | Integers, most: Floats | Integers) -> Floats:
        """How far off the point total is, for counts whose points can be from `least` to `most`."""
        over, under = least - self.most_points, self.fewest_points - most
        return np.asarray(np.maximum(0, over) + np.maximum(0, under), np.float64)

    def points_text(self) -> str:
        if self.fewest_points == self.most_points:
            return caption("{most_points:# point|# points}", most_points=self.most_points)
        return caption(
            "{fewest_points:,} to {most_points:,} points",
            fewest_points=self.fewest_points,
            most_points=self.most_points,
        )


def _count_bounds(setup: Setup, settings: TuneSettings, tiles: int) -> Bounds:
    bag = setup.bag
    low = np.minimum(bag.counts, 1)
    if settings.min_count is not None:
        low[:] = settings.min_count
    minimums = _by_number(setup, settings.minimums)
    low[list(minimums)] = list(minimums.values())
    # A letter that no word has gets no more tiles than it must.
    high = np.where([n in setup.lexicon.packed for n in range(len(low))], tiles, low)
    fixed = _fixed(setup, settings, bag.counts, settings.keep_counts, settings.counts)
    for number, count in fixed.items():
        # A pin on one letter is an exception to `min_count`, but keeping every count is not.
        if count < minimums.get(number, (settings.min_count or 0) * settings.keep_counts):
            raise SettingsError(
                "pin_below_minimum",
                "{letter} is pinned at {count}, below its minimum of {least}.",
                letter=bag.letters[number],
                count=count,
                least=low[number],
            )
        low[number] = high[number] = count
    if low.sum() > tiles:
        raise SettingsError(
            "pins_over_bag_size",
            "The pins and minimums add up to {needed:,} tiles, but the bag holds {tiles:,}.",
            needed=low.sum(),
            tiles=tiles,
        )
    if high.sum() < tiles:
        raise SettingsError(
            "pins_under_bag_size",
            "The pins allow {allowed:,} tiles, but the bag must hold {tiles:,}.",
            allowed=high.sum(),
            tiles=tiles,
        )
    return Bounds(low, high)


def _value_bounds(setup: Setup, settings: TuneSettings) -> Bounds:
    letters = len(setup.alphabet)
    low, high = np.full(letters, settings.min_value), np.full(letters, settings.max_value)
    fixed = _fixed(setup, settings, setup.bag.values, settings.keep_values, settings.values)
    for number, value in fixed.items():
        low[number] = high[number] = value
    return Bounds(low, high)


def _fixed(
    setup: Setup, settings: TuneSettings, old: tuple[int, ...], keep: bool, given: Mapping[str, int]
) -> dict[int, int]:
    pinned = [tile_number(setup.alphabet, letter) for letter in settings.pins]
    return {n: old[n] for n in (range(len(old)) if keep else pinned)} | _by_number(setup, given)


def _by_number(setup: Setup, numbers: Mapping[str, int]) -> dict[int, int]:
    return {tile_number(setup.alphabet, letter): number for letter, number in numbers.items()}
