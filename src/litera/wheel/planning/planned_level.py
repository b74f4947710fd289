"""From the planner's draft to a level: the order of its wheel, and its difficulty."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from statistics import fmean

from litera.rng import Rng
from litera.wheel.level import Level
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.priced_words import PricedWords

# Where so many orders all spell something, as with three tiles, the least telling one is taken.
_SHUFFLES = 20


def planned_level(priced: PricedWords, draft: Draft, shortest: int, rng: Rng) -> Level:
    codes = [priced.words.grid.codes[word] for word in draft.words]
    zipfs = priced.zipfs and [priced.zipfs[word] for word in draft.words]
    wheel = wheel_order(draft.wheel, set(codes), priced.offensive, rng)
    level = priced.words.level(wheel, draft.layout, shortest)
    return replace(level, difficulty=difficulty(len(wheel), list(map(len, codes)), zipfs))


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
