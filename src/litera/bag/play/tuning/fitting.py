"""From the numbers that tuning would like to the nearest ones that the constraints allow."""

from dataclasses import replace

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.tuning.constraints import Bounds, Constraints

_BISECTIONS = 80
# Values this far from the fitted ones are tried, which is all of the usual 1 to 10.
_VALUE_REACH = 9
# Decides between point totals that are otherwise as good, for the usual one.
_DRIFT_COST = 1e-3
# The goal's curvature in a count is about 1/(10 × the count) in a bag of 128.
_STEP, _USUAL_TILES = 10.0, 128


def newton_pace(limits: Constraints, step: float = 1.0) -> float:
    """The share by which a count should change for a unit of the goal's slope."""
    return step * _STEP * limits.tiles / _USUAL_TILES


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
    if limits.ordered:
        ideal = _rising_with_rarity(ideal, counts, limits)
    return shifted_to_total(ideal, np.ones(len(ideal)), counts, limits.values, points)


def by_rarity(ideal: Floats, counts: Floats | Integers, limits: Constraints) -> Integers:
    """The letters whose values must not fall, in that order. Fixed values are the designer's."""
    whole = np.rint(counts)
    order = np.lexsort((ideal, -whole))
    return np.asarray(order[((whole > 0) * limits.values.free)[order] > 0], np.int64)


def _rising_with_rarity(ideal: Floats, counts: Floats, limits: Constraints) -> Floats:
    """Isotonic regression, by its formula: the greatest of the least means around each letter."""
    order, fitted = by_rarity(ideal, counts, limits), ideal.copy()
    tiles, points = (np.cumsum([0, *each[order]]) for each in (counts, counts * ideal))
    for place, letter in enumerate(order):
        starts, ends = np.ogrid[: place + 1, place + 1 : len(order) + 1]
        means = (points[ends] - points[starts]) / (tiles[ends] - tiles[starts])
        fitted[letter] = means.min(axis=1).max()
    return fitted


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
    chain = by_rarity(ideal, counts, limits) if limits.ordered else np.zeros(0, np.int64)
    tried = []
    for line, bounds in _with_dear_singles(Bounds(low, high), counts, chain):
        (missed, luck), values = _knapsack(ideal, counts, limits, bounds, chain)
        above = 0 if limits.lowest_value is None else max(0, line - limits.lowest_value)
        tried.append(((missed, above, luck), values))
    (missed, *_), values = min(tried, key=lambda found: found[0])
    if missed and limits.ordered:  # The designer's total comes before the order.
        unordered = whole_values(ideal, counts, replace(limits, ordered=False))
        if limits.points_missed(counts @ unordered, counts @ unordered) < missed:
            return unordered
    return values


def is_ordered(counts: Integers, values: Integers, limits: Constraints) -> bool:
    """Whether, of the letters whose values are free, no commoner one is dearer."""
    chain = by_rarity(values.astype(np.float64), counts, limits)
    return bool((np.diff(values[chain]) >= 0).all())


def _with_dear_singles(
    bounds: Bounds, counts: Integers, chain: Integers
) -> list[tuple[int, Bounds]]:
    """Each value that the commonest letters may have, and bounds that put single tiles above it."""
    most = counts[chain].max(initial=0)
    commonest, singles = chain[counts[chain] == most], chain[counts[chain] == 1]
    options = []
    if most < 2:
        return [(0, bounds)]
    last = (bounds.high[singles] - 1).min(initial=bounds.high[commonest].max())
    for line in range(bounds.low[commonest].max(), last + 1):
        low, high = bounds.low.copy(), bounds.high.copy()
        low[singles], high[commonest] = (
            np.maximum(low[singles], line + 1),
            np.minimum(high[commonest], line),
        )
        options.append((line, Bounds(low, high)))
    return options or [(0, bounds)]


def _knapsack(
    ideal: Floats, counts: Integers, limits: Constraints, bounds: Bounds, chain: Integers
) -> tuple[tuple[float, float], Integers]:
    """The best values that do not fall along the chain, after the points missed and their luck."""
    low, high, chained = bounds.low, bounds.high, set(chain[1:].tolist())
    order = [*chain.tolist(), *(n for n in range(len(counts)) if n not in chain)]
    # For each letter, the least squares by its value and by the points so far, above the lows.
    tables: list[Floats] = [np.zeros((1, 1))]
    before = order[0]

    def allowed(letter: int, previous: int, step: int, table: Floats) -> Floats:
        """The rows of the previous letter's table that may come before this value."""
        return (
            table[: max(0, low[letter] + step - low[previous] + 1)] if letter in chained else table
        )

    for letter in order:
        count, steps, last = counts[letter], high[letter] - low[letter] + 1, tables[-1]
        grown = np.full((steps, last.shape[1] + count * (steps - 1)), np.inf)
        for step in range(steps):
            least = allowed(letter, before, step, last).min(axis=0, initial=np.inf)
            cost = count * (low[letter] + step - ideal[letter]) ** 2
            grown[step, count * step : count * step + len(least)] = least + cost
        tables.append(grown)
        before = letter
    squares = tables[-1].min(axis=0)
    totals, tiles = counts @ low + np.arange(len(squares), dtype=np.float64), counts.sum()
    variances = squares / tiles - ((totals - counts @ ideal) / tiles) ** 2
    drift = abs(totals - (limits.fewest_points + limits.most_points) / 2) / tiles
    missed = np.where(np.isfinite(squares), limits.points_missed(totals, totals), np.inf)
    costs = variances + _DRIFT_COST * drift
    place = int(np.lexsort((costs, missed))[0])
    rank, values, rows = (float(missed[place]), float(costs[place])), low.copy(), tables[-1]
    for n, letter in reversed(list(enumerate(order)) if np.isfinite(missed[place]) else []):
        step = int(rows[:, place].argmin())
        values[letter] += step
        place -= counts[letter] * step
        rows = allowed(letter, order[n - 1], step, tables[n])
    return rank, values
