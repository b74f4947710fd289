"""The few tiles that should change their letter, chosen greedily from the goal's slopes."""

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.tuning import fitting
from litera.bag.play.tuning.constraints import Constraints

# A change that the constraints demand comes before any that merely helps.
_DEMANDED = 1e6


def slope_lost(start: Floats | Integers, counts: Floats | Integers, limits: Constraints) -> Floats:
    """How much less a further tile gives at `counts` than at `start`."""
    return np.log((counts + 0.5) / (start + 0.5)) / fitting.newton_pace(limits)


def best_swaps(
    start: Integers, gradient: Floats, most: int, limits: Constraints
) -> tuple[list[tuple[int, int]], Integers]:
    """The letter that gives and the letter that gets each tile, best first, and the new counts.

    `gradient` is at `start`. No letter both gives and gets.
    """
    counts, swaps = start.copy(), list[tuple[int, int]]()
    bounds, values = limits.counts, limits.values
    while len(swaps) < most:
        # Half a tile on, which is the mean slope over a whole one.
        getting = gradient - slope_lost(start, counts + 0.5, limits)
        giving = gradient - slope_lost(start, np.maximum(counts - 0.5, 0), limits)
        getting += _DEMANDED * (counts < bounds.low)
        giving -= _DEMANDED * (counts > bounds.high)
        missed = limits.points_missed(
            *(counts @ each - each[:, None] + each for each in (values.low, values.high))
        )
        gains = (
            getting - giving[:, None] + _DEMANDED * (fitting.points_missed(counts, limits) - missed)
        )
        may_give = (counts > bounds.low) & (counts <= start)
        may_get = (counts < bounds.high) & (counts >= start)
        gains[~(may_give[:, None] & may_get) | np.eye(len(counts), dtype=bool)] = -np.inf
        if gains.max() <= 0:
            break
        giver, getter = divmod(int(gains.argmax()), len(counts))
        counts[giver] -= 1
        counts[getter] += 1
        swaps.append((giver, getter))
    return swaps, counts
