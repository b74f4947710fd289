"""How many more keyword levels a pack has wheels for."""

from collections import Counter, deque
from collections.abc import Collection, Sequence
from itertools import chain
from statistics import median_low

from litera.wheel.level import MAX_WHEEL_TILES, Level
from litera.wheel.words import WheelWords
from litera.words.tiles import split_tiles

# A pack's next levels are taken to be like so many of its last.
_RECENT_LEVELS = 50


def keyword_wheels_left(
    levels: Sequence[Level],
    words: WheelWords,
    families: Sequence[int],
    avoided: Collection[bytes] = (),
) -> int:
    """How many levels like the pack's last ones a quick trial can add, keeping the pack's gap.

    They are of the same sizes, and have as many words as a middling one of those levels. The trial
    lays out no grid. `families` are those of the grid words, by id.
    """
    recent = [level for level in levels[-_RECENT_LEVELS:] if level.words]
    if not recent:
        return 0
    tiles = [len(level.tiles) for level in recent]
    sizes = range(min(tiles), min(max(tiles), MAX_WHEEL_TILES) + 1)
    shortest = min(len(split_tiles(word)) for level in recent for word in level.grid_words)
    wanted = median_low(len(level.words) for level in recent)
    # Numbered anew, so that the list's longer words do not change the trial.
    numbers: dict[int, int] = {}
    for code, family in zip(words.grid.codes, families, strict=True):
        if shortest <= len(code) < sizes.stop:
            numbers.setdefault(family, len(numbers))
    families = [numbers.get(family, -1) for family in families]
    keywords: dict[bytes, set[int]] = {}
    for code, family in zip(words.grid.codes, families, strict=True):
        if len(code) in sizes:
            keywords.setdefault(bytes(sorted(code)), set()).add(family)
    for wheel in (*words.alphabet.scan_all([level.letters for level in levels]), *avoided):
        keywords.pop(bytes(sorted(wheel)), None)
    wheels = [
        (own, {*map(families.__getitem__, words.index.buildable(wheel, shortest))})
        for wheel, own in keywords.items()
    ]
    gap = (levels[-1].settings or {}).get("gap")
    gap = gap if type(gap) is int and gap > 0 else 0
    nearby = [
        [families[word] for word in words.ids_of(level.grid_words)]
        for level in levels[max(0, len(levels) - gap) :]
    ]
    return _trial([wheel for wheel in wheels if len(wheel[1]) >= wanted], wanted, nearby, gap)


def _trial(
    wheels: list[tuple[set[int], set[int]]], wanted: int, nearby: Sequence[Sequence[int]], gap: int
) -> int:
    """Goes round the wheels, each with its keywords and its words, until none can be taken."""
    window, made = deque(nearby), 0
    barred = {word for level in nearby for word in level}
    demand = Counter(chain.from_iterable(spelled for _, spelled in wheels))
    while True:
        passed = []
        for keywords, spelled in wheels:
            if len(free := spelled - barred) < wanted or keywords <= barred:
                passed.append((keywords, spelled))
                continue
            window.append(taken := sorted(free, key=demand.__getitem__)[:wanted])
            barred.update(taken)
            if len(window) > gap:
                barred.difference_update(window.popleft())
            made += 1
        if len(passed) == len(wheels):
            return made
        wheels = passed
