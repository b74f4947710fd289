"""Whole tiles from shares, summing exactly to the bag's size.

All arithmetic is exact, so no count hangs on a rounding slip. Of equal claims, the larger share
wins, and then the earlier letter.
"""

import heapq
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, get_args

from litera.checks import check_choice
from litera.errors import SettingsError

Rounding = Literal["largest-remainder", "sainte-lague", "huntington-hill"]
ROUNDINGS: tuple[Rounding, ...] = get_args(Rounding)

# Floats only pick the totals worth checking exactly; this much covers their error.
_SLACK = 1e-9

# The square of the point between n and n + 1 tiles at which each divisor method rounds up.
_SQUARED_THRESHOLDS: dict[Rounding, Callable[[int], Fraction]] = {
    "sainte-lague": lambda n: Fraction(2 * n + 1, 2) ** 2,
    "huntington-hill": lambda n: Fraction(n * (n + 1)),
}


def apportion(
    weights: Sequence[float],
    total: int,
    *,
    rounding: Rounding = "largest-remainder",
    minimums: Sequence[int] | None = None,
) -> tuple[int, ...]:
    """Counts in proportion to `weights` that sum to `total`, none below its minimum.

    Among equal minimums, a larger weight never gets fewer tiles. With no minimums, largest
    remainders keep each count within one tile of its exact share.

    >>> apportion([70, 29, 1], 10), apportion([70, 29, 1], 10, minimums=[1, 1, 1])
    ((7, 3, 0), (6, 3, 1))
    """
    floors = [0] * len(weights) if minimums is None else list(minimums)
    check_choice("rounding", rounding, ROUNDINGS)
    if not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise SettingsError(
            "bad_apportion_weights", "Weights must be finite, 0 or more, and not all 0."
        )
    if len(floors) != len(weights) or min(floors) < 0:
        raise SettingsError(
            "bad_apportion_minimums", "There must be one minimum, 0 or more, for each weight."
        )
    if sum(floors) > total:
        raise SettingsError(
            "minimums_over_bag_size",
            "The minimums add up to {needed:,} tiles, but the bag holds only {total:,}.",
            needed=sum(floors),
            total=total,
        )
    exact = [Fraction(weight) for weight in weights]
    quotas = _quotas(exact, total, floors)
    if rounding == "largest-remainder":
        return _largest_remainders(exact, quotas, total)
    # A divisor method misses no quota by as many tiles as there are letters, so it may start there.
    start = [max(floor, int(q) - len(exact)) for floor, q in zip(floors, quotas, strict=True)]
    return _highest_averages(exact, start, total, _SQUARED_THRESHOLDS[rounding])


def _quotas(weights: list[Fraction], total: int, floors: list[int]) -> list[Fraction]:
    """Exact shares, where letters below their minimum get it and the others share the rest."""
    free = set(range(len(weights)))
    while True:
        tiles = total - sum(floor for n, floor in enumerate(floors) if n not in free)
        scale = tiles / sum((weights[n] for n in free), Fraction(0))
        short = {n for n in free if weights[n] * scale < floors[n]}
        if not short:
            return [w * scale if n in free else Fraction(floors[n]) for n, w in enumerate(weights)]
        free -= short


def _largest_remainders(
    weights: list[Fraction], quotas: list[Fraction], total: int
) -> tuple[int, ...]:
    counts = [int(quota) for quota in quotas]
    claims = sorted(range(len(counts)), key=lambda n: (counts[n] - quotas[n], -weights[n]))
    for n in claims[: total - sum(counts)]:
        counts[n] += 1
    return tuple(counts)


def _highest_averages(
    weights: list[Fraction], counts: list[int], total: int, threshold: Callable[[int], Fraction]
) -> tuple[int, ...]:
    def claim(n: int) -> tuple[Fraction, Fraction, int]:
        return threshold(counts[n]) / weights[n] ** 2, -weights[n], n

    claims = sorted(claim(n) for n, weight in enumerate(weights) if weight)
    for _ in range(total - sum(counts)):
        winner = claims[0][2]
        counts[winner] += 1
        heapq.heapreplace(claims, claim(winner))
    return tuple(counts)


def smallest_totals(
    weights: Sequence[float], rounding: Rounding, limit: int
) -> tuple[int | None, ...]:
    """For each weight, the smallest total of which it gets one; None if that is over `limit`."""
    if rounding == "largest-remainder":
        return _first_remainder_wins(weights, limit)
    exact = [Fraction(weight) for weight in weights]

    def tiles_given_earlier(n: int, rival: int) -> int:
        if (exact[rival], -rival) <= (exact[n], -n):
            return 0
        return 1 if rounding == "huntington-hill" else int((exact[rival] / exact[n] + 1) / 2)

    numbers = range(len(exact))
    totals = [
        1 + sum(tiles_given_earlier(n, m) for m in numbers) if exact[n] else 0 for n in numbers
    ]
    return tuple(total if 0 < total <= limit else None for total in totals)


def _first_remainder_wins(weights: Sequence[float], limit: int) -> tuple[int | None, ...]:
    """Tries each total, since a larger bag can take a tile away again (the Alabama paradox)."""
    whole = sum(weights)
    shares = [weight / whole for weight in weights]
    # No remainder below 1/n ever wins among n letters.
    waiting = [n for n, share in enumerate(shares) if share * limit * len(shares) >= 1 - _SLACK]
    waiting.sort(key=lambda n: (weights[n], -n))
    found: dict[int, int] = {}
    for total in range(1, limit + 1):
        if not waiting:
            break
        remainders = sorted([share * total % 1 for share in shares], reverse=True)
        last_winner = remainders[max(round(sum(remainders)), 1) - 1]
        if shares[waiting[-1]] * total >= last_winner - _SLACK:
            counts = apportion(weights, total)
            while waiting and counts[waiting[-1]]:
                found[waiting.pop()] = total
    return tuple(found.get(n) for n in range(len(weights)))
