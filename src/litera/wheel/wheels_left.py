"""How many keyword wheels a pack has yet to use."""

from collections.abc import Sequence
from statistics import median_low

from litera.wheel.level import MAX_WHEEL_TILES, Level
from litera.wheel.words import WheelWords
from litera.words.tiles import split_tiles

# A pack's next levels are taken to be like so many of its last.
_RECENT_LEVELS = 50


def keyword_wheels_left(levels: Sequence[Level], words: WheelWords) -> int:
    """The unused keyword wheels that could make a level like the pack's last ones.

    They are of the same sizes, and spell as many words as a middling one of those levels has. A gap
    bars some of their words, so fewer levels than this can be added.
    """
    recent = [level for level in levels[-_RECENT_LEVELS:] if level.words]
    if not recent:
        return 0
    tiles = [len(level.tiles) for level in recent]
    sizes = range(min(tiles), min(max(tiles), MAX_WHEEL_TILES) + 1)
    shortest = min(len(split_tiles(word)) for level in recent for word in level.grid_words)
    fewest_words = median_low(len(level.words) for level in recent)
    used = words.alphabet.scan_all([level.letters for level in levels])
    wheels = {bytes(sorted(code)) for code in words.grid.codes if len(code) in sizes}
    wheels.difference_update(bytes(sorted(wheel)) for wheel in used)
    return sum(len(words.index.buildable(wheel, shortest)) >= fewest_words for wheel in wheels)
