"""From the numbers that tuning would like to the nearest ones that the constraints allow."""

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.tuning.constraints import Bounds, Constraints

_BISECTIONS = 80
# Values this far from the fitted ones are tried, which is all of the usual 1 to 10.
_VALUE_REACH = 9
# Decides between point totals that are otherwise as good, for the usual one.
_DRIFT_COST = 1e-3


def room(counts: Floats) -> Floats:
    """How freely each count moves: a tile more matters less to a letter that has many."""
    return counts + 0.5


def shifted_to_total(
    wanted: Floats, pace: Floats, weights: Floats, bounds: Bounds, total: float
) -> Floats:
    """`wanted` plus as much of `pace` as brings the weighted sum nearest `total`, within bounds."""
    below, above = ((bounds.low - wanted) / pace).min(), ((bounds.high - wanted) / pace).max()
    for _ in range(_BISECTIONS):
        middle = (below + above) / 2
        if weights @ bounds.clip(wanted + middle * pace) < total:
            below = middle
        else:
            above = middle
    return bounds.clip(wanted + above * pace)


def fitted_counts(wanted: Floats, now: Floats, limits: Constraints) -> Floats:
    return shifted_to_total(wanted, room(now), np.ones(len(now)), limits.counts, limits.tiles)


def fitted_values(ideal: Floats, counts: Floats, limits: Constraints) -> Floats:
    points = (limits.fewest_points + limits.most_points) / 2
    return shifted_to_total(ideal, np.ones(len(ideal)), counts, limits.values, points)


def whole_counts(wanted: Floats, limits: Constraints) -> Integers:
    """Largest remainders, and then single tiles moved until values can reach the point total."""
    counts = np.floor(wanted).astype(np.int64)
    remainders = np.where(counts < limits.counts.high, wanted - counts, -1)
    counts[np.argsort(-remainders, kind="stable")[: limits.tiles - counts.sum()]] += 1
    low, high = limits.values.low, limits.values.high
    while missed := points_missed(counts, limits):
        # Rows give a tile, and columns get it.
        gain = missed - limits.points_missed(
            counts @ low - low[:, None] + low, counts @ high - high[:, None] + high
        )
        allowed = (counts > limits.counts.low)[:, None] & (counts < limits.counts.high) & (gain > 0)
        if not allowed.any():
            break
        giving, getting = ((1 + 2 * sign * (counts - wanted)) / room(wanted) for sign in (-1, 1))
        costs = np.where(allowed, (giving[:, None] + getting) / np.maximum(gain, 1), np.inf)
        giver, getter = divmod(int(costs.argmin()), len(counts))
        counts[giver] -= 1
        counts[getter] += 1
    return counts


def points_missed(counts: Integers, limits: Constraints) -> int:
    """How far these counts must be from the point total, whatever the free values are."""
    return int(limits.points_missed(counts @ limits.values.low, counts @ limits.values.high))


def whole_values(ideal: Floats, counts: Integers, limits: Constraints) -> Integers:
    """The values whose differences from `ideal` vary least between tiles, which is least luck.

    A knapsack finds the least sum of squares for every point total; the total then gives the mean
    difference, and so the variance. Where no total is allowed, the nearest is taken.
    """
    near = np.rint(fitted_values(ideal, counts.astype(np.float64), limits)).astype(np.int64)
    low = np.maximum(limits.values.low, near - _VALUE_REACH)
    high = np.minimum(limits.values.high, near + _VALUE_REACH)
    squares, choices = np.zeros(1), []
    for count, aim, least, most in zip(counts, ideal, low, high, strict=True):
        grown = np.full(len(squares) + count * (most - least), np.inf)
        choice = np.zeros(len(grown), np.int8)
        for step in range(most - least + 1):
            span = slice(count * step, count * step + len(squares))
            tried = squares + count * (least + step - aim) ** 2
            choice[span][tried < grown[span]] = step
            grown[span] = np.minimum(grown[span], tried)
        squares = grown
        choices.append(choice)
    totals, tiles = counts @ low + np.arange(len(squares), dtype=np.float64), counts.sum()
    variances = squares / tiles - ((totals - counts @ ideal) / tiles) ** 2
    drift = abs(totals - (limits.fewest_points + limits.most_points) / 2) / tiles
    missed = np.where(np.isfinite(squares), limits.points_missed(totals, totals), np.inf)
    place = int(np.lexsort((variances + _DRIFT_COST * drift, missed))[0])
    for letter in reversed(range(len(counts))):
        step = int(choices[letter][place])
        low[letter] += step
        place -= counts[letter] * step
    return low
