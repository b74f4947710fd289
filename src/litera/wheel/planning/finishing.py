"""From the planner's entry to a level: the order of its wheel, and its difficulty."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from statistics import fmean
from typing import Any

from litera.rng import Rng
from litera.wheel.level import Level
from litera.wheel.planning.memory import Entry
from litera.wheel.planning.planner import Slot
from litera.wheel.planning.stock import Stock

# Where so many orders all spell something, as with three tiles, the least telling one is taken.
_SHUFFLES = 20


class Finisher:
    def __init__(self, stock: Stock, seed: int) -> None:
        self._stock, self._seed = stock, seed

    def level(
        self, slot: Slot, entry: Entry, name: str | int | None, settings: Mapping[str, Any] | None
    ) -> Level:
        words, zipfs = self._stock.words, self._stock.zipfs
        codes = [words.grid.codes[word] for word in entry.words]
        rng = Rng(self._seed, "order", slot.place)
        wheel = wheel_order(entry.wheel, set(codes), self._stock.offensive, rng)
        return replace(
            words.level(wheel, entry.layout, slot.target.shape.min_word_length),
            id=name,
            difficulty=difficulty(
                len(wheel), list(map(len, codes)), zipfs and [zipfs[word] for word in entry.words]
            ),
            settings=settings,
        )


def difficulty(tiles: int, lengths: Sequence[int], zipfs: Sequence[float] | None) -> float:
    """From 0 to 100: a weighted mean of where each measure lies between easy and hard."""
    # The weight, the measure, its easy end and its hard end.
    parts: list[tuple[int, float, float, float]]
    parts = [(30, tiles, 3, 9), (25, len(lengths), 2, 16), (15, fmean(lengths), 3, 6)]
    if zipfs:
        parts.append((30, fmean(zipfs), 5.5, 3))
    shares = [min(1, max(0, (value - easy) / (hard - easy))) for _, value, easy, hard in parts]
    return round(100 * fmean(shares, [weight for weight, *_ in parts]), 1)


def wheel_order(wheel: bytes, answers: Set[bytes], offensive: Set[bytes], rng: Rng) -> bytes:
    """An order in which neither an answer nor an offensive word can be read round the wheel."""
    tiles, orders = list(wheel), []
    for _ in range(_SHUFFLES):
        rng.shuffle(tiles)
        arcs = set(_arcs(order := bytes(tiles)))
        longest_answer = max(map(len, arcs & answers), default=0)
        orders.append((flaws := (len(arcs & offensive), longest_answer, order in answers), order))
        if not any(flaws):
            break
    return min(orders, key=lambda order: order[0])[1]


def _arcs(wheel: bytes) -> Iterator[bytes]:
    """Each run of three or more neighbours, either way round."""
    size = len(wheel)
    for ring in (wheel * 2, wheel[::-1] * 2):
        yield from (ring[at : at + length] for at in range(size) for length in range(3, size + 1))
