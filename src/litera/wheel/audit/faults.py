"""What can be wrong with one level, whatever pack or word list it belongs to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from litera.wheel.audit.crossword import Crossword, Entry
from litera.wheel.level import Level
from litera.words.tiles import split_tiles, write_tile

FaultKind = Literal[
    "no_words",
    "ragged",
    "not_cropped",
    "in_pieces",
    "unlisted_word",
    "misplaced_word",
    "word_twice",
    "bad_bonus",
    "unspellable",
    "foreign_tile",
    "unknown_word",
    "unknown_bonus",
    "forbidden_word",
    "too_large",
    "short_word",
    "too_few_words",
    "id_twice",
    "early_repeat",
    "wheel_twice",
    "unneeded_tile",
    "no_keyword",
]


@dataclass(frozen=True)
class Fault:
    """Something wrong, said in a sentence. An audit adds the line of the pack file."""

    kind: FaultKind
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


def level_faults(level: Level) -> list[Fault]:
    """Every way in which the grid, the listed words and the wheel disagree; none if playable."""
    return list(faults_of(level, Crossword.of(level)))


def faults_of(level: Level, crossword: Crossword) -> Iterator[Fault]:
    bonus = [tuple(split_tiles(word)) for word in level.bonus]
    yield from _shape_faults(level, crossword)
    yield from _listing_faults(level, crossword)
    yield from _bonus_faults(bonus, crossword)
    yield from _wheel_faults(level, [*(entry.tiles for entry in crossword.entries), *bonus])


def _shape_faults(level: Level, crossword: Crossword) -> Iterator[Fault]:
    if not crossword.entries:
        yield Fault("no_words", "The grid holds no word.")
        return
    if len(widths := {len(row) for row in level.grid}) > 1:
        yield Fault("ragged", f"The rows are from {min(widths)} to {max(widths)} cells long.")
    rows, cols = ({cell[axis] for cell in crossword.cells} for axis in (0, 1))
    if not ({0, crossword.height - 1} <= rows and {0, crossword.width - 1} <= cols):
        yield Fault("not_cropped", "The grid has an empty row or column at its edge.")
    if (pieces := crossword.pieces) > 1:
        yield Fault("in_pieces", f"The grid is in {pieces} pieces.")


def _listing_faults(level: Level, crossword: Crossword) -> Iterator[Fault]:
    listed, found = Counter(map(Entry.of, level.words)), set(crossword.entries)
    for entry in crossword.entries:
        if entry not in listed:
            yield Fault("unlisted_word", f"{entry} is in the grid, but not among the words.")
    for entry, times in listed.items():
        if entry not in found:
            yield Fault("misplaced_word", f"{entry} is among the words, but not in the grid.")
        if times > 1:
            yield Fault("word_twice", f"{entry} is listed {times} times.")
    for tiles, times in Counter(entry.tiles for entry in crossword.entries).items():
        if times > 1:
            yield Fault("word_twice", f"{_written(tiles)} is in the grid {times} times.")


def _bonus_faults(bonus: Sequence[tuple[str, ...]], crossword: Crossword) -> Iterator[Fault]:
    in_grid = {entry.tiles for entry in crossword.entries}
    for tiles, times in Counter(bonus).items():
        if not tiles:
            yield Fault("bad_bonus", "A bonus word is empty.")
        elif tiles in in_grid:
            yield Fault("bad_bonus", f"{_written(tiles)} is both a grid word and a bonus word.")
        elif times > 1:
            yield Fault("bad_bonus", f"{_written(tiles)} is a bonus word {times} times.")


def _wheel_faults(level: Level, words: Sequence[tuple[str, ...]]) -> Iterator[Fault]:
    wheel = Counter(level.tiles)
    by_lack: dict[str, list[str]] = {}
    for tiles in dict.fromkeys(words):
        if any(tiles.count(tile) > wheel[tile] for tile in set(tiles)):
            lacking = _written(sorted((Counter(tiles) - wheel).elements()))
            by_lack.setdefault(lacking, []).append(_written(tiles))
    for lacking, (word, *others) in by_lack.items():
        more = f" and {len(others)} more" if others else ""
        yield Fault("unspellable", f"The wheel {level.letters} lacks {lacking} for {word}{more}.")
    if level.alphabet and (foreign := [tile for tile in wheel if tile not in level.alphabet.tiles]):
        message = f"The wheel has {_written(foreign)}, which {level.alphabet.name} lacks."
        yield Fault("foreign_tile", message)


def _written(tiles: Sequence[str]) -> str:
    return "".join(map(write_tile, tiles))
