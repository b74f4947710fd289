"""Giving each featured word a level, before the other levels are planned around them."""

from collections.abc import Sequence
from itertools import islice

from litera.messages import Message
from litera.rng import Rng
from litera.runs import Runner
from litera.wheel.planning.planner import Planner, Slot
from litera.wheel.planning.priced_words import PricedWords

# A word that finds no level in so many empty slots will find none in the others.
_TRIED_SLOTS = 12
_STAGE = Message("placing_featured_words", "Placing the featured words")


def place_features(
    planner: Planner,
    priced: PricedWords,
    slots: Sequence[Slot],
    words: Sequence[int],
    rng: Rng,
    runner: Runner,
) -> list[int]:
    """Spreads them evenly, with the longest in the largest wheels. Returns those that found no
    level of their own, nor one to share."""
    codes, families, left = priced.words.grid.codes, priced.families, []
    words = list(words)
    rng.shuffle(words)
    words.sort(key=lambda word: -len(codes[word]))
    count = min(len(words), len(slots))
    spread = [slots[(2 * step + 1) * len(slots) // (2 * count)] for step in range(count)]
    spread.sort(key=lambda slot: (-slot.target.aimed().shape.max_letters, -slot.place))
    spare = list(slots)
    rng.shuffle(spare)
    reserved = {families[word] for word in words}
    for family in reserved:
        planner.memory.reserve(family, True)
    for done, word in enumerate(words):
        runner.report(_STAGE, done, len(words))
        if families[word] in reserved:
            reserved.remove(families[word])
            planner.memory.reserve(word, False)
        empty = (s for s in (*spread[done : done + 1], *spare) if s.place not in planner.drafted)
        tried = [*islice(empty, _TRIED_SLOTS), *planner.drafted.values()]
        if not any(planner.redraft(s._replace(required=(*s.required, word))) for s in tried):
            left.append(word)
    return left
