"""CSV tables: a pack's levels, and its words for whoever reviews them."""

from collections.abc import Iterable, Iterator, Sequence

from litera.files import csv_text
from litera.wheel.audit import Audit
from litera.wheel.level import Level

COLUMNS = (
    *("level", "id", "letters", "height", "width", "difficulty"),
    *("kind", "word", "row", "col", "direction", "clue"),
)


def pack_csv(levels: Sequence[Level], first: int) -> str:
    """A row for each grid word and each bonus word."""
    rows = (row for number, level in enumerate(levels, first) for row in _rows(number, level))
    return _spreadsheet_text([COLUMNS, *rows])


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
