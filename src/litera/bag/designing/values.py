"""What each letter is worth, given how often it comes."""

import math
from collections.abc import Sequence

from litera.bag.tileset import MAX_VALUE, Bag

# Bent further, either way, the curve would leave hardly any value between the two ends.
_MOST_BEND = 8.0
# Enough halvings to part any two letters whose frequencies differ in six digits.
_BISECTIONS = 32


def inverse_values(frequencies: Sequence[float]) -> tuple[int, ...]:
    """1/Z, rounded. A letter that never occurs is worth as much as the rarest that does."""
    rarest = min(frequency for frequency in frequencies if frequency)
    return tuple(round(min(1 / (frequency or rarest), MAX_VALUE)) for frequency in frequencies)


def scaled_values(
    frequencies: Sequence[float], counts: Sequence[int], lowest: int, highest: int, points: float
) -> tuple[int, ...]:
    """Values from `lowest` to `highest`, in the order of 1/Z, with a total near `points`.

    A value is `lowest + (highest - lowest) * rarity ** bend`, rounded; the bend sets the total.
    Where no bend reaches it, the range narrows.
    """
    rarities = _rarities(frequencies, counts)

    def values_at(thrift: float) -> tuple[int, ...]:
        """From -2, all highest, to 2, all lowest. From -1 to 1 only the bend changes."""
        bend = _MOST_BEND ** max(-1, min(thrift, 1))
        bottom = lowest + (highest - lowest) * max(0, -thrift - 1)
        top = highest - (highest - lowest) * max(0, thrift - 1)
        return tuple(round(bottom + (top - bottom) * rarity**bend) for rarity in rarities)

    def excess(values: Sequence[int]) -> float:
        return sum(count * value for count, value in zip(counts, values, strict=True)) - points

    dear, cheap = -2.0, 2.0
    for _ in range(_BISECTIONS):
        middle = (dear + cheap) / 2
        dear, cheap = (middle, cheap) if excess(values_at(middle)) > 0 else (dear, middle)
    return min(values_at(cheap), values_at(dear), key=lambda values: abs(excess(values)))


def kept_values(frequencies: Sequence[float], old: Bag) -> tuple[int, ...]:
    """The old bag's values. A letter that it lacks takes that of the nearest in frequency."""
    priced = [n for n, tile in enumerate(old.tiles) if tile.count or tile.value]

    def model_for(letter: int) -> int:
        return min(priced, key=lambda n: (n != letter, abs(frequencies[n] - frequencies[letter])))

    return tuple(old.values[model_for(letter)] for letter in range(len(frequencies)))


def _rarities(frequencies: Sequence[float], counts: Sequence[int]) -> list[float]:
    """log(1/Z) on a scale from 0, the commonest letter, to 1, the rarest that has a tile."""
    commonest = max(frequencies)
    rarest = min(frequency for frequency, count in zip(frequencies, counts, strict=True) if count)
    # A letter that has its tile only by a minimum would squeeze all the others together.
    rarest = max(rarest, 0.5 / sum(counts))
    if rarest >= commonest:
        return [float(frequency < commonest) for frequency in frequencies]
    span = math.log(commonest / rarest)
    return [math.log(commonest / max(frequency, rarest)) / span for frequency in frequencies]
