"""A foreign level's crossword: from its rows, from its words' positions, or laid out anew."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from litera._native.wheel import GridLimits, WordIndex
from litera.errors import InputError
from litera.messages import Message
from litera.rng import Rng
from litera.wheel.crossword import Crossword
from litera.wheel.faults import level_faults
from litera.wheel.importing.fields import ForeignWord, Note
from litera.wheel.level import EMPTY, MAX_GRID_SIDE, MAX_WHEEL_TILES, Level, Placement, rows_of
from litera.words import Alphabet, Lexicon
from litera.words.tiles import split_tiles, write_tile

_EMPTY_MARKS = frozenset(["", *". #_-*0·"])
# Positions far beyond any screen are damage, and a grid of that size would not fit in memory.
_WIDEST = 100
_EFFORT = 60


def grid_cells(rows: Sequence[str | Sequence[str]], alphabet: Alphabet) -> list[list[str]]:
    """As written tiles. Empty for a grid that only marks its cells, as with 0 and 1."""
    cells = [
        split_tiles(row) if isinstance(row, str) else [c.strip("[] ") for c in row] for row in rows
    ]
    marks = _EMPTY_MARKS.difference(alphabet.tiles)
    if all(cell in marks or (cell == "1" and "0" in marks) for row in cells for cell in row):
        return []
    return [
        [EMPTY if c in marks else alphabet.normalize(write_tile(c)) for c in row] for row in cells
    ]


def from_cells(cells: Sequence[Sequence[str]]) -> list[Placement]:
    crossword = Crossword.of(Level("", tuple(map("".join, cells)), ()))
    words = [Placement(e.word, e.row, e.col, e.direction) for e in crossword.entries]
    if lone := crossword.cells.keys() - {cell for word in words for cell, _ in word.cells()}:
        row, col = min(lone)
        raise InputError(
            "lone_cell", "The letter in row {row}, column {col} is in no word.", row=row, col=col
        )
    return _cropped(words)


def from_positions(words: Sequence[ForeignWord], note: Note) -> list[Placement]:
    """Where the file does not name rows and columns, the axes that give a sound crossword."""
    readings = list(_readings(words))
    sound = (reading for reading in readings if _is_sound(reading[0]))
    placed, assumption = next(sound, readings[0])
    if assumption:
        note(assumption)
    if _span(placed) > _WIDEST:
        raise InputError("words_far_apart", "The words' positions are too far apart.")
    return placed


def laid_out(words: Sequence[str], alphabet: Alphabet, rng: Rng) -> list[Placement]:
    """The smallest grid found that holds all the words; failing that, the fullest."""
    lexicon = Lexicon.from_words(words, alphabet).with_lengths(2, MAX_WHEEL_TILES)
    if not lexicon.codes:
        return []
    index, ids = WordIndex(lexicon.packed, MAX_WHEEL_TILES), range(len(lexicon))
    best: list[tuple[int, int, int, bool]] = []
    for side in [*range(max(map(len, lexicon.codes)), MAX_GRID_SIDE), *[MAX_GRID_SIDE] * 4]:
        limits = GridLimits(side, side, 1, len(ids))
        best = max(
            best, index.lay_out_longest_first(ids, limits, _EFFORT, rng.kernel_seed()), key=len
        )
        if len(best) == len(ids):
            break
    return [
        Placement(lexicon.words[word], row, col, "down" if down else "across")
        for word, row, col, down in sorted(best, key=lambda placed: placed[1:])
    ]


def _readings(words: Sequence[ForeignWord]) -> Iterator[tuple[list[Placement], Message | None]]:
    given = [Placement(w.text, *(w.start or (0, 0)), "down" if w.down else "across") for w in words]
    if all(word.named_axes for word in words):
        yield _cropped(given), None
        return
    yield _cropped(given), Message("axes_usual", "y, or the first of a pair, is read as the row")
    swapped = [replace(word, row=word.col, col=word.row) for word in given]
    yield (
        _cropped(swapped),
        Message("axes_swapped", "x, or the second of a pair, is read as the row"),
    )
    upward = [replace(word, row=-word.row) for word in given]
    yield _cropped(upward), Message("axes_upward", "y is read as rising upward")


def _cropped(words: Sequence[Placement]) -> list[Placement]:
    top, left = min((w.row for w in words), default=0), min((w.col for w in words), default=0)
    return [replace(word, row=word.row - top, col=word.col - left) for word in words]


def _span(words: Sequence[Placement]) -> int:
    return max(max(word.row, word.col) for word in words)


def _is_sound(words: Sequence[Placement]) -> bool:
    every_tile = "".join(word.word for word in words)
    return _span(words) <= _WIDEST and not level_faults(
        Level(every_tile, rows_of(words), tuple(words))
    )
