"""From the planner's draft to a level: the order of its wheel, and its difficulty."""

from collections.abc import Set
from dataclasses import replace

from litera.rng import Rng
from litera.wheel.level import Level
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.priced_words import PricedWords
from litera.words.alphabet import WORD_END

# Where so many orders all spell something, as with three tiles, the least telling one is taken.
_SHUFFLES = 20
_SHORTEST_SEEN = 3


def planned_level(priced: PricedWords, draft: Draft, shortest: int, rng: Rng) -> Level:
    answers = {priced.words.grid.codes[word] for word in draft.words}
    wheel = wheel_order(draft.wheel, answers, priced.offensive_in(draft.wheel), rng)
    level = priced.words.level(wheel, draft.layout, shortest)
    return replace(level, difficulty=priced.difficulty_of(wheel, draft.words))


def wheel_order(wheel: bytes, answers: Set[bytes], offensive: Set[bytes], rng: Rng) -> bytes:
    """An order in which neither an answer nor an offensive word can be read round the wheel."""
    tiles, orders = list(wheel), []
    for _ in range(_SHUFFLES):
        rng.shuffle(tiles)
        order = bytes(tiles)
        longest_answer = max(map(len, seen_round(order, answers)), default=0)
        flaws = len(seen_round(order, offensive)), longest_answer, order in answers
        orders.append((flaws, order))
        if not any(flaws):
            break
    return min(orders, key=lambda order: order[0])[1]


def seen_round(wheel: bytes, words: Set[bytes]) -> list[bytes]:
    """Of the wheel's words, those that three or more neighbours show, either way round."""
    rings = wheel * 2 + WORD_END + wheel[::-1] * 2
    return [word for word in words if word in rings and len(word) >= _SHORTEST_SEEN]
