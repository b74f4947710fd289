"""A planned pack's promises, checked with no help from the planner."""

from collections import Counter
from functools import cache

from litera.wheel.words import WheelWords
from litera.words import Alphabet
from tests.wheel import oracles

# With no language, there are no lemmas or frequencies to load.
LETTERS = "ABCDEGHILMNOPRSTU"
SMALL = {
    "min_letters": 5,
    "max_letters": 7,
    "min_word_length": 3,
    "min_words": 5,
    "max_words": 7,
    "effort": 10,
}


@cache
def invented():
    return WheelWords(oracles.lexicon_of(oracles.invented_words(), Alphabet.from_letters(LETTERS)))


def wheel_of(level):
    return "".join(sorted(level.letters))


def closest(keys_by_level):
    """The least distance between two levels that share a key."""
    last, least = {}, float("inf")
    for place, keys in enumerate(keys_by_level):
        least = min([least, *(place - last[key] for key in keys if key in last)])
        last.update(dict.fromkeys(keys, place))
    return least


def closest_words(levels):
    return closest(level.grid_words for level in levels)


def closest_wheels(levels):
    return closest([wheel_of(level)] for level in levels)


def assert_kept(levels, gap, wheel_gap=None):
    for level in levels:
        placed = [(w.word, w.row, w.col, w.direction == "down") for w in level.words]
        assert oracles.is_crossword(placed)
        oracles.assert_playable(level)
        assert oracles.tiles_needed(level.grid_words) == Counter(level.letters)
    assert closest_words(levels) > gap
    assert closest_wheels(levels) > (len(levels) if wheel_gap is None else wheel_gap)
