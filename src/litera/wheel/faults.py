"""What can be wrong with one level, whatever pack or word list it belongs to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from litera.errors import InputError
from litera.messages import Message, caption
from litera.wheel.crossword import Crossword, GridEntry
from litera.wheel.level import Level
from litera.words.tiles import split_tiles, write_tile

CHECKING = Message("checking_levels", "Checking levels")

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
    "adult_word",
    "missing_bonus",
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
    """Every way in which the grid, the listed words and the wheel disagree; none if playable.

    >>> from litera.wheel import Placement
    >>> print(*level_faults(Level("TEN", ("TEA",), (Placement("TEA", 0, 0, "across"),))))
    The wheel TEN lacks A for TEA.
    """
    return list(faults_of(level, Crossword.of(level)))


def require_playable(level: Level) -> None:
    if faults := level_faults(level):
        raise InputError("unplayable_level", "{fault}", fault=faults[0].message)


def faults_of(level: Level, crossword: Crossword) -> Iterator[Fault]:
    bonus = [tuple(split_tiles(word)) for word in level.bonus]
    yield from _shape_faults(level, crossword)
    yield from _listing_faults(level, crossword)
    yield from _bonus_faults(bonus, crossword)
    yield from _wheel_faults(level, [*(entry.tiles for entry in crossword.entries), *bonus])


def _shape_faults(level: Level, crossword: Crossword) -> Iterator[Fault]:
    if not crossword.entries:
        yield Fault("no_words", caption("The grid holds no word."))
        return
    if len(widths := {len(row) for row in level.grid}) > 1:
        said = caption(
            "The rows are from {least} to {most} cells long.", least=min(widths), most=max(widths)
        )
        yield Fault("ragged", said)
    rows, cols = ({cell[axis] for cell in crossword.cells} for axis in (0, 1))
    if not ({0, crossword.height - 1} <= rows and {0, crossword.width - 1} <= cols):
        yield Fault("not_cropped", caption("The grid has an empty row or column at its edge."))
    if (pieces := crossword.pieces) > 1:
        yield Fault("in_pieces", caption("The grid is in {count} pieces.", count=pieces))


def _listing_faults(level: Level, crossword: Crossword) -> Iterator[Fault]:
    listed, found = Counter(map(GridEntry.of, level.words)), set(crossword.entries)
    in_upper_case = {
        each._replace(tiles=tuple(map(str.upper, each.tiles))) for each in listed.keys() - found
    }
    for entry in crossword.entries:
        if entry not in listed and entry not in in_upper_case:
            said = caption("{word} is in the grid, but not among the words.", word=entry.described)
            yield Fault("unlisted_word", said)
    for entry, times in listed.items():
        if entry not in found:
            said = caption("{word} is among the words, but not in the grid.", word=entry.described)
            if entry._replace(tiles=tuple(map(str.upper, entry.tiles))) in found:
                said = caption(
                    '{word} is not in upper case: "litera wheel import" mends that.',
                    word=entry.described,
                )
            yield Fault("misplaced_word", said)
        if times > 1:
            said = caption("{word} is listed {count} times.", word=entry.described, count=times)
            yield Fault("word_twice", said)
    for tiles, times in Counter(entry.tiles for entry in crossword.entries).items():
        if times > 1:
            said = caption(
                "{word} is in the grid {count} times.", word=_written(tiles), count=times
            )
            yield Fault("word_twice", said)


def _bonus_faults(bonus: Sequence[tuple[str, ...]], crossword: Crossword) -> Iterator[Fault]:
    in_grid = {entry.tiles for entry in crossword.entries}
    for tiles, times in Counter(bonus).items():
        if not tiles:
            yield Fault("bad_bonus", caption("A bonus word is empty."))
        elif tiles in in_grid:
            said = caption("{word} is both a grid word and a bonus word.", word=_written(tiles))
            yield Fault("bad_bonus", said)
        elif times > 1:
            said = caption(
                "{word} is a bonus word {count} times.", word=_written(tiles), count=times
            )
            yield Fault("bad_bonus", said)


def _wheel_faults(level: Level, spelled: Sequence[tuple[str, ...]]) -> Iterator[Fault]:
    wheel = Counter(level.tiles)
    by_lack: dict[str, list[str]] = {}
    for tiles in dict.fromkeys(spelled):
        if any(tiles.count(tile) > wheel[tile] for tile in set(tiles)):
            lacking = _written(sorted((Counter(tiles) - wheel).elements()))
            by_lack.setdefault(lacking, []).append(_written(tiles))
    for lacking, (word, *others) in by_lack.items():
        words = caption("{word} and {count} more", word=word, count=len(others)) if others else word
        said = caption(
            "The wheel {wheel} lacks {tiles} for {words}.",
            wheel=level.letters,
            tiles=lacking,
            words=words,
        )
        yield Fault("unspellable", said)
    if level.alphabet and (foreign := [tile for tile in wheel if tile not in level.alphabet.tiles]):
        said = caption(
            "The wheel has {tiles}, which {alphabet} lacks.",
            tiles=_written(foreign),
            alphabet=level.alphabet.name,
        )
        yield Fault("foreign_tile", said)


def _written(tiles: Sequence[str]) -> str:
    return "".join(map(write_tile, tiles))
