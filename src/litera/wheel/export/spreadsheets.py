"""CSV tables: a pack's levels, and its words for whoever reviews them."""

from collections.abc import Iterable, Iterator, Sequence

from litera.files import csv_text
from litera.wheel.audit import Audit
from litera.wheel.credits import credits_of
from litera.wheel.level import Level

COLUMNS = (
    *("level", "id", "letters", "height", "width", "difficulty"),
    *("kind", "word", "row", "col", "direction", "clue"),
)
_WHERE_SET = ("chapter", "date", "min_word_length")


def pack_csv(levels: Sequence[Level], first: int) -> str:
    """A row for each grid word and each bonus word. The first also holds any credit."""
    more = [name for name in _WHERE_SET if any(getattr(level, name) for level in levels)]
    header = [*COLUMNS, *more]
    rows = [
        [*row, *(getattr(level, name) for name in more)]
        for number, level in enumerate(levels, first)
        for row in _rows(number, level)
    ]
    if credits := credits_of(levels):
        header.append("credits")
        for place, row in enumerate(rows):
            row.append(None if place else " ".join(credits))
    return _spreadsheet_text([header, *rows])


def words_csv(audit: Audit) -> str:
    rows = (
        (use.word, len(use.grid_levels), len(use.bonus_levels), " ".join(map(str, use.grid_levels)))
        for use in audit.words
    )
    return _spreadsheet_text([("word", "grid", "bonus", "grid_levels"), *rows])


def _spreadsheet_text(rows: Iterable[Iterable[object]]) -> str:
    text = csv_text(rows)
    # Without the byte order mark, Excel reads UTF-8 in the system's old code page.
    return text if text.isascii() else "\ufeff" + text


def _rows(number: int, level: Level) -> Iterator[tuple[object, ...]]:
    grid = level.grid
    about = (number, level.id, level.letters, len(grid), len(grid[0]), level.difficulty)
    for word in level.words:
        yield (*about, "grid", word.word, word.row, word.col, word.direction, word.clue)
    for bonus in level.bonus:
        yield (*about, "bonus", bonus, None, None, None, None)
