"""A pack as one flat CSV table, with a row for each grid word and each bonus word."""

from collections.abc import Iterator, Sequence

from litera.wheel.audit.wordlist import spreadsheet_text
from litera.wheel.level import Level

COLUMNS = (
    *("level", "id", "letters", "height", "width", "difficulty"),
    *("kind", "word", "row", "col", "direction", "clue"),
)


def pack_csv(levels: Sequence[Level], first: int) -> str:
    rows = (row for number, level in enumerate(levels, first) for row in _rows(number, level))
    return spreadsheet_text([COLUMNS, *rows])


def _rows(number: int, level: Level) -> Iterator[tuple[object, ...]]:
    grid = level.grid
    about = (number, level.id, level.letters, len(grid), len(grid[0]), level.difficulty)
    for word in level.words:
        yield (*about, "grid", word.word, word.row, word.col, word.direction, word.clue)
    for bonus in level.bonus:
        yield (*about, "bonus", bonus, None, None, None, None)
