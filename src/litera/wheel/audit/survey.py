"""What each level holds, and how long ago the pack last used it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from litera.wheel.audit.crossword import Crossword, Entry
from litera.wheel.audit.reading import PackLines
from litera.wheel.level import Level
from litera.words.tiles import upper_partner, write_tile


@dataclass(frozen=True)
class Earlier:
    """Where something was last seen: that many levels back, on that line."""

    distance: int
    line: int


@dataclass(frozen=True)
class Surveyed:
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


def survey(pack: PackLines) -> Iterator[Surveyed]:
    last_word: dict[str, tuple[int, int]] = {}
    last_wheel: dict[str, tuple[int, int]] = {}
    for number, (line, level) in enumerate(pack.levels, 1):
        crossword = Crossword.of(level)
        # A listed word keeps the brackets that tell C and H from [CH].
        spelled = {Entry.of(listed): listed.word for listed in level.words}
        words = tuple(upper_partner(spelled.get(e) or e.word) for e in crossword.entries)
        wheel = upper_partner("".join(map(write_tile, sorted(level.tiles))))
        repeats = {word: _earlier(number, last_word[word]) for word in words if word in last_word}
        same_wheel = _earlier(number, last_wheel[wheel]) if wheel in last_wheel else None
        yield Surveyed(number, line, level, crossword, words, wheel, repeats, same_wheel)
        last_word.update(dict.fromkeys(words, (number, line)))
        last_wheel[wheel] = number, line


def _earlier(now: int, seen: tuple[int, int]) -> Earlier:
    number, line = seen
    return Earlier(now - number, line)
