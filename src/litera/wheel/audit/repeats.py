"""What each level holds, and how long ago the pack last used it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from litera.wheel.crossword import Crossword, GridEntry
from litera.wheel.level import Level
from litera.wheel.pack import PackLines
from litera.words.tiles import upper_partner, write_tile

LONGEST_WINDOW = 200


@dataclass(frozen=True)
class Earlier:
    """Where something was last seen: that many levels back, on that line."""

    distance: int
    line: int


@dataclass(frozen=True)
class TrackedLevel:
    """A level with the words that its grid really holds. `number` counts levels from 1."""

    number: int
    line: int
    level: Level
    crossword: Crossword
    words: tuple[str, ...]
    wheel: str
    repeats: Mapping[str, Earlier]
    same_wheel: Earlier | None

    @property
    def unneeded_tiles(self) -> list[str]:
        needed: Counter[str] = Counter()
        for entry in self.crossword.entries:
            needed |= Counter(entry.tiles)
        return list((Counter(self.level.tiles) - needed).elements())

    @property
    def has_keyword(self) -> bool:
        tiles = sorted(self.level.tiles)
        return any(sorted(entry.tiles) == tiles for entry in self.crossword.entries)


def track_repeats(pack: PackLines) -> Iterator[TrackedLevel]:
    last_word: dict[str, tuple[int, int]] = {}
    last_wheel: dict[str, tuple[int, int]] = {}
    for number, (line, level) in enumerate(pack.levels, 1):
        crossword = Crossword.of(level)
        # A listed word keeps the brackets that tell C and H from [CH].
        spelled = {GridEntry.of(listed): listed.word for listed in level.words}
        words = tuple(upper_partner(spelled.get(e) or e.word) for e in crossword.entries)
        wheel = upper_partner("".join(map(write_tile, sorted(level.tiles))))
        repeats = {word: _earlier(number, last_word[word]) for word in words if word in last_word}
        same_wheel = _earlier(number, last_wheel[wheel]) if wheel in last_wheel else None
        yield TrackedLevel(number, line, level, crossword, words, wheel, repeats, same_wheel)
        last_word.update(dict.fromkeys(words, (number, line)))
        last_wheel[wheel] = number, line


def repeat_curve(levels: Sequence[TrackedLevel]) -> tuple[float, ...]:
    """rK for each K from 0 to `LONGEST_WINDOW`. The first level has no past, and is left out."""
    at_distance = [0.0] * (LONGEST_WINDOW + 1)
    for seen in levels:
        for earlier in seen.repeats.values():
            if earlier.distance <= LONGEST_WINDOW:
                at_distance[earlier.distance] += 1 / len(seen.words)
    return tuple(total / max(1, len(levels) - 1) for total in accumulate(at_distance))


def kept_gap(levels: Sequence[TrackedLevel]) -> int | None:
    """The widest gap that the pack keeps, or None if no word ever comes back."""
    return min((e.distance - 1 for seen in levels for e in seen.repeats.values()), default=None)


def _earlier(now: int, seen: tuple[int, int]) -> Earlier:
    number, line = seen
    return Earlier(now - number, line)
