"""The designer's constraints as numbers for each letter, checked before any game is played."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from litera.bag.designing.from_files import design_bag
from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.selfplay.settings import TuneSettings
from litera.bag.play.setups import Setup
from litera.bag.settings import LONGEST_SHORT_WORD, DesignSettings
from litera.bag.tileset import Bag, tile_number
from litera.errors import SettingsError
from litera.messages import caption

_POINTS_LEEWAY = 0.1
# How far a count may be from the language's share: so many tiles, or so much of the share.
_SLACK_TILES, _SLACK_ABOVE, _SLACK_BELOW = 1.0, 0.15, 0.35
# Players know their bag: S may be common in English words, but they expect 4 and not 11.
_MOST_GROWTH = 2


@dataclass(frozen=True)
class Bounds:
    """The least and the most for each letter."""

    low: Integers
    high: Integers

    @property
    def free(self) -> Floats:
        """1 for a letter that may change, else 0."""
        return (self.low < self.high).astype(np.float64)

    def clip(self, numbers: Floats | Integers) -> Floats:
        return np.asarray(np.clip(numbers, self.low, self.high), np.float64)


@dataclass(frozen=True)
class Constraints:
    tiles: int
    fewest_points: int
    most_points: int
    counts: Bounds
    values: Bounds
    ordered: bool = False
    lowest_value: int | None = None
    """What the commonest letter is worth, where values are ordered and the rest allows it."""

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
        return cls(
            tiles,
            fewest,
            most,
            counts,
            _value_bounds(setup, settings),
            settings.valuation != "free",
            min((tile.value for tile in bag.tiles if tile.count), default=None),
        )

    def near(self, setup: Setup, settings: TuneSettings, slack: float) -> "Constraints | None":
        """With counts near the letters' shares in short words, or None if no bag would be left.

        The designer's own numbers come first, and a few changes never have to mend the rest.
        """
        share = np.array(recounted(setup).chances) * self.tiles
        start = np.array(setup.bag.counts) * self.tiles / setup.bag.size
        low = np.rint(share - slack * np.maximum(_SLACK_TILES, _SLACK_BELOW * share))
        high = np.rint(share + slack * np.maximum(_SLACK_TILES, _SLACK_ABOVE * share))
        high = np.minimum(high, np.maximum(np.ceil(slack * _MOST_GROWTH * start), low + 1))
        low[list(_by_number(setup, settings.minimums))] = 0
        if settings.max_count is not None:
            high[:] = settings.max_count
        if settings.changes:
            low, high = np.minimum(low, start), np.maximum(high, start)
        counts = Bounds(*(self.counts.clip(each).astype(np.int64) for each in (low, high)))
        fits = counts.low.sum() <= self.tiles <= counts.high.sum()
        return replace(self, counts=counts) if fits else None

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


def recounted(setup: Setup) -> Bag:
    """The bag at its old values, with counts by the words that are short enough to be played."""
    bag, shortest = setup.bag, setup.rules.min_word_length
    lengths = (length for length in map(len, setup.lexicon.codes) if length >= shortest)
    counted = DesignSettings(
        tiles=bag.size,
        blanks=bag.blanks,
        min_length=shortest,
        max_length=max(LONGEST_SHORT_WORD, min(lengths)),
        values="keep",
    )
    return design_bag(setup.lexicon, counted, compare=bag).bag


def _count_bounds(setup: Setup, settings: TuneSettings, tiles: int) -> Bounds:
    bag = setup.bag
    low = np.minimum(bag.counts, 1)
    if settings.min_count is not None:
        low[:] = settings.min_count
    minimums = _by_number(setup, settings.minimums)
    low[list(minimums)] = list(minimums.values())
    # A letter that no word has gets no more tiles than it must, or than a few changes leave it.
    spared = bag.counts if settings.changes else low
    high = np.where([n in setup.lexicon.packed for n in range(len(low))], tiles, spared)
    high = np.maximum(low, np.minimum(high, settings.max_count or tiles))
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
    if high.sum() < tiles and settings.max_count:
        raise SettingsError(
            "max_count_under_bag_size",
            "`max_count={most}` allows {allowed:,} tiles, but the bag must hold {tiles:,}.",
            most=settings.max_count,
            allowed=high.sum(),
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
