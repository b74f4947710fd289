"""The rows around a list that are not part of it: titles, headers, units and totals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from litera.files import Row, parse_numbers
from litera.files.limits import MAX_COLUMNS
from litera.words.reader.cells import CellKinds, heading_of, is_label
from litera.words.reader.entries import sample, share

_MAX_TOP_ROWS = 12
_TOTALS = {"total", "totals", "sum", "grand total", "итого", "итог", "всего", "сумма"}


@dataclass(frozen=True)
class Top:
    """How many rows stand above the data, and the one among them that names the columns."""

    size: int = 0
    header: Sequence[str] = ()


def cell_at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def number_columns(rows: Sequence[Row], kinds: CellKinds) -> list[int]:
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    return [
        column
        for column in range(width)
        if share([kinds.is_number(cell_at(row, column)) for row in rows]) >= 0.4
    ]


def top_of_table(rows: Sequence[Row], kinds: CellKinds, wanted: str | None) -> Top:
    """`wanted` is the name of a column, if the user gave one."""
    first_rows = rows[:_MAX_TOP_ROWS]
    numeric = number_columns(sample(rows[min(len(rows) // 2, _MAX_TOP_ROWS) :]), kinds)

    def has_labels(row: Row) -> bool:
        cells = [cell_at(row, column) for column in numeric]
        return any(map(is_label, cells)) and not any(map(kinds.is_number, cells))

    def names_columns(row: Row) -> bool:
        if wanted and wanted.casefold() in map(str.casefold, row.cells):
            return True
        known = [heading for heading in map(heading_of, row.cells) if heading]
        if any(map(kinds.is_number, row.cells)):
            return False
        if numeric:
            return "word" in known and has_labels(row)
        return len(set(known)) > 1 and len(known) * min(len(rows), 2) >= len(row.cells)

    def is_title(place: int) -> bool:
        row, below = rows[place], rows[place + 1 : place + 20]
        if has_labels(row):
            return True
        is_alone = len(row.cells) == 1 and share([len(each.cells) > 1 for each in below]) > 0.5
        return is_alone and (not kinds.is_word(row.cells[0]) or below[0].line > row.line + 1)

    named = next((n for n, row in enumerate(first_rows) if names_columns(row)), None)
    if named is not None:
        has_units = named + 2 < len(rows) and has_labels(rows[named + 1])
        return Top(named + 1 + has_units, rows[named].cells)
    size = next((n for n in range(len(first_rows)) if not is_title(n)), 0)
    return Top(size, next((row.cells for row in rows[:size][::-1] if has_labels(row)), ()))


def top_of_column(
    texts: Sequence[str], lines: Sequence[int], kinds: CellKinds, *, is_table: bool
) -> int:
    """The number of title lines over a list of one word a line."""
    if len(texts) > 1 and all(map(kinds.is_number, texts[1:200])):
        return int(not kinds.is_number(texts[0]))
    size = 0
    while size < min(_MAX_TOP_ROWS, len(texts) - 1):
        text, below = texts[size], texts[size + 1 : size + 200]
        is_unlike = share([_style(each) == _style(text) for each in below]) == 0
        stands_apart = lines[size + 1] > lines[size] + 1
        if not kinds.is_word(text):
            # "ice cream" that merely comes first is an entry, and is counted as dropped.
            is_title = stands_apart or text.endswith(":") or (is_unlike and " " in text)
            is_title = is_title or (size + 2 < len(texts) and heading_of(below[0]) == "word")
        elif heading_of(text) == "word":
            breaks_order = len(below) > 4 and text > below[0] and list(below) == sorted(below)
            is_title = is_table or is_unlike or stands_apart or breaks_order
        else:
            is_dense = len(below) > 2 and lines[size + 3] == lines[size + 1] + 2
            is_title = is_unlike and stands_apart and is_dense
        if not is_title:
            break
        size += 1
    return size if share([*map(kinds.is_word, sample(texts[size:]))]) >= 0.5 else 0


def ends_in_total(rows: Sequence[Row], numeric: Sequence[int]) -> bool:
    """TOTAL is a word too, so its row must really hold a sum."""
    if len(rows) < 3 or _TOTALS.isdisjoint(c.casefold().rstrip(":") for c in rows[-1].cells):
        return False
    for column in numeric:
        *parts, whole = parse_numbers([cell_at(row, column) for row in rows])
        if whole and math.isclose(sum(filter(None, parts)), whole, rel_tol=1e-3):
            return True
    return False


def _style(text: str) -> tuple[bool, bool, bool]:
    return text.islower(), text.isupper(), " " in text
