"""Stochastic ascent on the counts, while Newton steps on the values even out the draw effects."""

from dataclasses import replace

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Match
from litera.bag.play.setups import Setup
from litera.bag.play.tuning import fitting
from litera.bag.play.tuning.constraints import Constraints
from litera.bag.play.tuning.trials import Slopes, Trials
from litera.bag.tileset import Bag
from litera.errors import SettingsError
from litera.messages import Message

# A count varies by this many times its root: enough to measure, too little to leave the slope.
_SPREAD = 0.6
# The goal's curvature in a count is about 1/(10 × the count) in a bag of 128, so this is near a
# Newton step. No round changes a count by more than a third.
_STEP, _USUAL_TILES, _LARGEST_CHANGE = 10.0, 128, 1 / 3
# A round of so many games is half noise, and gets half a step.
_NOISY_GAMES = 2_000
# Where values hardly matter, as in games that seldom have a move, steps must stay finite.
_LEAST_VALUE_SLOPE = 0.5


class Search:
    """Real-valued counts, and `ideal` values, which would make all letters' effects equal."""

    def __init__(self, setup: Setup, match: Match, limits: Constraints) -> None:
        self._start, self._match, self._limits = setup.bag, match, limits
        counts = np.array(setup.bag.counts) * limits.tiles / setup.bag.size
        self._counts = fitting.fitted_counts(counts, counts, limits)
        # A letter that comes without a value is one too rare to have had a tile.
        unknown = [not (tile.count or tile.value) for tile in setup.bag.tiles]
        self._ideal: Floats = np.where(unknown, limits.values.high, setup.bag.values).astype(
            np.float64
        )
        self._surprisal: Floats = np.zeros(len(match.words))
        if fitting.points_missed(fitting.whole_counts(self._counts, limits), limits):
            raise SettingsError(
                "points_out_of_reach",
                "No bag of {tiles:,} tiles has {points} with these pins and values: change "
                "`points`, `min_value` or `max_value`.",
                tiles=limits.tiles,
                points=limits.points_text(),
            )

    def trials(self, seed: int, games: int, *, vary_counts: bool) -> Trials:
        """The games of the next round."""
        counts = self._counts
        spread = vary_counts * _SPREAD * np.sqrt(fitting.room(counts)) * self._limits.counts.free
        values = fitting.fitted_values(self._ideal, counts, self._limits)
        return Trials(
            self._match, self._start, counts, values, spread, self._surprisal, seed, games
        )

    def learn(self, trials: Trials, slopes: Slopes, count_step: float, value_step: float) -> None:
        """Steps are shares of a full one."""
        self._surprisal = slopes.surprisal
        effects = _centred(slopes.effects, self._counts)
        aim = trials.values - effects / max(slopes.by_value, _LEAST_VALUE_SLOPE)
        self._ideal += value_step * (aim - self._ideal)
        if count_step:
            self._move_counts(
                slopes.gradient, count_step * trials.games / (trials.games + _NOISY_GAMES)
            )

    def settle_counts(self) -> None:
        self._counts = fitting.whole_counts(self._counts, self._limits).astype(np.float64)

    def bag(self) -> Bag:
        """The best whole bag by what is known so far."""
        start, limits = self._start, self._limits
        counts = fitting.whole_counts(self._counts, limits)
        values = fitting.whole_values(self._ideal, counts, limits)
        # With no tile, a letter's value was hardly tried.
        untried = np.where(
            start.values, limits.values.clip(np.array(start.values)), limits.values.high
        )
        values = np.where(counts, values, untried)
        edited = start.edited(
            counts=dict(zip(start.letters, counts.tolist(), strict=True)),
            values=dict(zip(start.letters, map(int, values), strict=True)),
        )
        return replace(edited, name=Message("tuned_bag_name", "tuned"), notes=())

    def _move_counts(self, gradient: Floats, step: float) -> None:
        room = fitting.room(self._counts) * self._limits.counts.free
        pace = step * _STEP * self._limits.tiles / _USUAL_TILES
        change = np.clip(pace * _centred(gradient, room), -_LARGEST_CHANGE, _LARGEST_CHANGE)
        self._counts = fitting.fitted_counts(
            self._counts + change * room, self._counts, self._limits
        )


def _centred(numbers: Floats, weights: Floats) -> Floats:
    return numbers - (weights @ numbers / weights.sum() if weights.any() else 0)
