"""Stochastic ascent on the counts, while Newton steps on the values even out the draw effects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Match
from litera.bag.play.selfplay.results import LetterChange, Step
from litera.bag.play.setups import Setup
from litera.bag.play.tuning import fitting
from litera.bag.play.tuning.constraints import Bounds, Constraints
from litera.bag.play.tuning.swaps import best_swaps, slope_lost
from litera.bag.play.tuning.trials import Slopes, Trials
from litera.bag.tileset import Bag
from litera.errors import SettingsError
from litera.messages import Message

# A count varies by this many times its root: enough to measure, too little to leave the slope.
_SPREAD = 0.6
# No round changes a count by more than this share.
_LARGEST_CHANGE = 1 / 3
# A round of so many games is half noise, and gets half a step.
_NOISY_GAMES = 2_000
# Where values hardly matter, as in games that seldom have a move, steps must stay finite.
_LEAST_VALUE_SLOPE = 0.5
# A firm change: the rounds' own answers lie this far on its side, by so many errors.
_FIRM_DISTANCE, _FIRM_ERRORS, _FEWEST_ROUNDS = 0.2, 2.0, 3
# And so many of them do: at a bound, noise can only point one way, but does so half the time.
_FIRM_SHARE = 0.8


class Search:
    """Real-valued counts, and `ideal` values, which would make all letters' effects equal.

    With a limit on `changes`, the counts are whole, and are chosen anew after each round.
    """

    def __init__(self, setup: Setup, limits: Constraints, changes: int | None = None) -> None:
        self._start, self.limits, self._most_swaps = setup.bag, limits, changes
        self.swaps: list[tuple[int, int]] = []
        # What each round alone would have chosen, and its slopes as they would be at the start.
        self._count_aims: list[Floats] = []
        self._value_aims: list[Floats] = []
        self._start_slopes: list[tuple[Floats, int]] = []
        counts = np.array(setup.bag.counts) * limits.tiles / setup.bag.size
        self._counts = fitting.fitted_counts(counts, counts, limits)
        # A letter that comes without a value is one too rare to have had a tile.
        unknown = [not (tile.count or tile.value) for tile in setup.bag.tiles]
        self._ideal: Floats = np.where(unknown, limits.values.high, setup.bag.values).astype(
            np.float64
        )
        self._surprisal: Floats | None = None
        if changes:
            self._swap(np.zeros(len(counts)), check=True)
        if fitting.points_missed(fitting.whole_counts(self._counts, limits), limits):
            raise SettingsError(
                "points_out_of_reach",
                "No bag of {tiles:,} tiles has {points} with these pins and values: change "
                "`points`, `min_value` or `max_value`.",
                tiles=limits.tiles,
                points=limits.points_text(),
            )

    def trials(self, match: Match, seed: int, games: int, *, vary_counts: bool) -> Trials:
        """The games of the next round."""
        counts = self._counts
        spread = vary_counts * _SPREAD * np.sqrt(fitting.room(counts)) * self.limits.counts.free
        values = fitting.fitted_values(self._ideal, counts, self.limits)
        surprisal = np.zeros(len(match.words)) if self._surprisal is None else self._surprisal
        return Trials(match, self._start, counts, values, spread, surprisal, seed, games)

    def learn(self, trials: Trials, slopes: Slopes, count_step: float, value_step: float) -> None:
        """Steps are shares of a full one."""
        self._surprisal = slopes.surprisal
        effects = _centred(slopes.effects, self._counts)
        aim = trials.values - effects / max(slopes.by_value, _LEAST_VALUE_SLOPE)
        self._ideal += value_step * (aim - self._ideal)
        self._value_aims.append(aim)
        if not count_step:
            return
        self._count_aims.append(self._aim(slopes.gradient))
        if self._most_swaps:
            lost = slope_lost(np.array(self._start.counts), self._counts, self.limits)
            self._start_slopes.append((slopes.gradient + lost, trials.games))
            gradients, games = zip(*self._start_slopes, strict=True)
            self._swap(np.average(gradients, axis=0, weights=games))
        else:
            self._move_counts(
                slopes.gradient, count_step * trials.games / (trials.games + _NOISY_GAMES)
            )

    def settle_counts(self) -> None:
        self._counts = fitting.whole_counts(self._counts, self.limits).astype(np.float64)

    def bag(self) -> Bag:
        """The best whole bag by what is known so far."""
        start, limits = self._start, self.limits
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

    def changes(self, bag: Bag, steps: Sequence[Step] = ()) -> tuple[LetterChange, ...]:
        """How `bag` differs from the start, and which differences the rounds agree on.

        The `steps` of a few changes were each played, so it is they that vouch for the counts.
        """
        counts = np.array(bag.counts, np.float64)
        # The early rounds played other counts, which called for other values.
        value_aims = self._value_aims[len(self._value_aims) // 3 :]
        values = [fitting.fitted_values(aim, counts, self.limits) for aim in value_aims]
        values = [
            each + (bag.points - counts @ each) / bag.size * self.limits.values.free
            for each in values
        ]
        old, limits = self._start, self.limits
        recounts = [
            *_changes("count", bag, old.counts, bag.counts, self._count_aims, limits.counts)
        ]
        if steps:
            proven = {letter for s in steps if s.firm for letter in (s.removed, s.added)}
            allowed = limits.counts.clip(np.array(old.counts))
            proven |= {t.letter for t, n in zip(old.tiles, allowed, strict=True) if t.count != n}
            recounts = [replace(change, firm=change.letter in proven) for change in recounts]
        # An ordered value follows from its letter's count, so it is no surer than that.
        shaky = {change.letter for change in recounts if limits.ordered and not change.firm}
        repriced = _changes("value", bag, old.values, bag.values, values, limits.values)
        return *recounts, *(replace(c, firm=c.firm and c.letter not in shaky) for c in repriced)

    def _aim(self, gradient: Floats) -> Floats:
        room = fitting.room(self._counts) * self.limits.counts.free
        change = fitting.newton_pace(self.limits) * _centred(gradient, room)
        return fitting.fitted_counts(self._counts + change * room, self._counts, self.limits)

    def _swap(self, gradient: Floats, *, check: bool = False) -> None:
        start, limits, most = np.array(self._start.counts), self.limits, self._most_swaps or 0
        self.swaps, counts = best_swaps(start, gradient, most, limits)
        is_allowed = counts.sum() == limits.tiles and (limits.counts.clip(counts) == counts).all()
        if check and (not is_allowed or fitting.points_missed(counts, limits)):
            raise SettingsError(
                "too_few_changes",
                "`changes={most}` cannot reach the totals, pins and minimums that are asked for.",
                most=most,
            )
        self._counts = counts.astype(np.float64)

    def _move_counts(self, gradient: Floats, step: float) -> None:
        room = fitting.room(self._counts) * self.limits.counts.free
        pace = fitting.newton_pace(self.limits, step)
        change = np.clip(pace * _centred(gradient, room), -_LARGEST_CHANGE, _LARGEST_CHANGE)
        self._counts = fitting.fitted_counts(
            self._counts + change * room, self._counts, self.limits
        )


def _changes(
    figure: Literal["count", "value"],
    bag: Bag,
    olds: Sequence[int],
    news: Sequence[int],
    aims: Sequence[Floats],
    bounds: Bounds,
) -> Iterator[LetterChange]:
    for n, (old, new) in enumerate(zip(olds, news, strict=True)):
        if old == new or (figure == "value" and not bag.counts[n]):
            continue
        firm = not bounds.low[n] <= old <= bounds.high[n]
        if len(aims) >= _FEWEST_ROUNDS:
            leads = np.sign(new - old) * (np.array(aims)[:, n] - old)
            error = leads.std(ddof=1) / np.sqrt(len(leads))
            is_far = leads.mean() - _FIRM_ERRORS * error >= _FIRM_DISTANCE
            firm = firm or bool(is_far and (leads >= _FIRM_DISTANCE).mean() >= _FIRM_SHARE)
        yield LetterChange(bag.letters[n], figure, old, new, firm)


def _centred(numbers: Floats, weights: Floats) -> Floats:
    return numbers - (weights @ numbers / weights.sum() if weights.any() else 0)
