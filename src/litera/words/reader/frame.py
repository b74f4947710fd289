"""Where a table's data is, among its titles, header, units and totals. Lists and bags share it."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from litera.files import Row, parse_number, parse_numbers
from litera.files.limits import MAX_COLUMNS
from litera.words.reader.headings import Heading, heading_of
from litera.words.reader.samples import sample, share
from litera.words.tiles import script_of

_MAX_TOP_ROWS = 12
# A longer table is searched for a total only at its end.
_MAX_SEARCHED_ROWS = 1000
_NO_NUMBER = re.compile(r"(?i)|n/?a|-?nan|null|none|[-+]?inf(inity)?|[-–—?]+|#.+[!?a]")


class Cells(Protocol):
    """What a table is about. Each row is about one entry, in the column headed `key`."""

    @property
    def key(self) -> Heading: ...
    def is_entry(self, cell: str) -> bool: ...
    def is_number(self, cell: str) -> bool: ...
    def heading(self, cell: str) -> Heading | None: ...


@dataclass(frozen=True)
class Frame:
    """`skipped` are the rows that are no data, the header among them."""

    body: Sequence[Row]
    header: Sequence[str] = ()
    skipped: Sequence[Row] = ()


def frame_of(
    rows: Sequence[Row], kinds: Cells, titles: Collection[str] = (), top_rows: int = _MAX_TOP_ROWS
) -> Frame:
    """`titles` are those of columns that the user named. The header is among the `top_rows`."""
    size, header = _top(rows, kinds, {title.casefold() for title in titles}, top_rows)
    end = len(rows) - _ends_in_total(rows[size:], kinds)
    body, skipped = rows[size:end], [*rows[:size], *rows[end:]]
    if len(body) > _MAX_SEARCHED_ROWS:
        return Frame(body, header, skipped)
    is_total = _total_test(body, kinds)
    others = [row for row in body if row.cells == header or is_total(row)]
    kept = [row for row in body if row not in others]
    return Frame(kept, header, sorted([*skipped, *others], key=lambda row: row.line))


def cell_at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def number_columns(rows: Sequence[Row], kinds: Cells) -> list[int]:
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    return [
        column
        for column in range(width)
        if share([kinds.is_number(cell_at(row, column)) for row in rows]) >= 0.4
    ]


def titles_over_column(
    texts: Sequence[str], lines: Sequence[int], kinds: Cells, *, is_table: bool
) -> int:
    """The number of title lines over a list of one entry a line."""
    if len(texts) > 1 and all(map(kinds.is_number, texts[1:200])):
        return int(not kinds.is_number(texts[0]))
    size = 0
    while size < min(_MAX_TOP_ROWS, len(texts) - 1):
        text, below = texts[size], texts[size + 1 : size + 200]
        is_unlike = share([_style(each) == _style(text) for each in below]) == 0
        stands_apart = lines[size + 1] > lines[size] + 1
        if not kinds.is_entry(text):
            # "ice cream" that merely comes first is an entry, and is counted as dropped.
            is_title = stands_apart or text.endswith(":") or (is_unlike and " " in text)
            is_title = is_title or (size + 2 < len(texts) and kinds.heading(below[0]) == kinds.key)
        elif kinds.heading(text) == kinds.key:
            breaks_order = len(below) > 4 and text > below[0] and list(below) == sorted(below)
            is_title = is_table or is_unlike or stands_apart or breaks_order
        else:
            is_dense = len(below) > 2 and lines[size + 3] == lines[size + 1] + 2
            is_title = is_unlike and stands_apart and is_dense
        if not is_title:
            break
        size += 1
    return size if share([*map(kinds.is_entry, sample(texts[size:]))]) >= 0.5 else 0


def _top(
    rows: Sequence[Row], kinds: Cells, titles: set[str], most: int
) -> tuple[int, Sequence[str]]:
    """How many rows stand above the data, and the one among them that names the columns."""
    first_rows, data = rows[:most], sample(rows[min(len(rows) // 2, _MAX_TOP_ROWS) :])
    numeric = number_columns(data, kinds)

    def is_label(cell: str) -> bool:
        """`Count 2024` is one, but `about 5` is a damaged number."""
        is_damaged = re.search(r"\d", cell) and not kinds.heading(cell)
        return not (is_damaged or _NO_NUMBER.fullmatch(cell))

    def has_labels(row: Row) -> bool:
        cells = [cell_at(row, column) for column in numeric]
        return any(map(is_label, cells)) and not any(map(kinds.is_number, cells))

    def headings(row: Row) -> list[Heading]:
        return [heading for heading in map(kinds.heading, row.cells) if heading]

    def is_over_data(place: int) -> bool:
        has_number = [any(map(kinds.is_number, row.cells)) for row in rows[: 2 * most + 1]]
        return sum(has_number[:place]) <= sum(has_number[place:])

    def names_columns(row: Row) -> bool:
        if not titles.isdisjoint(map(str.casefold, row.cells)):
            return True
        known = headings(row)
        if any(map(kinds.is_number, row.cells)):
            return False
        if numeric:
            return (kinds.key in known or len(set(known)) > 1) and has_labels(row)
        is_named = len(set(known)) > 1 and len(known) * min(len(rows), 2) >= len(row.cells)
        return is_named or (row == rows[0] and _in_other_script(row, data) + bool(known) > 1)

    def is_title(place: int) -> bool:
        row, below = rows[place], rows[place + 1 : place + 20]
        if has_labels(row):
            return True
        is_alone = len(row.cells) == 1 and share([len(each.cells) > 1 for each in below]) > 0.5
        if any(map(kinds.is_entry, row.cells)):
            return is_alone and below[0].line > row.line + 1
        is_like = share([_shape(each) == _shape(row) for each in below]) > 0
        return is_alone or not (is_like or all(map(kinds.is_number, filter(None, row.cells))))

    naming = (n for n, row in enumerate(first_rows) if names_columns(row) and is_over_data(n))
    if (named := next(naming, None)) is not None:
        # A title such as "Letter counts" may stand over the real header.
        while numeric and not titles and named + 1 < len(rows) and names_columns(rows[named + 1]):
            if len(set(headings(rows[named + 1]))) < len(set(headings(rows[named]))):
                break
            named += 1
        has_units = named + 2 < len(rows) and has_labels(rows[named + 1])
        return named + 1 + has_units, rows[named].cells
    size = next((n for n in range(len(first_rows)) if not is_title(n)), 0)
    return size, next((row.cells for row in rows[:size][::-1] if has_labels(row)), ())


def _in_other_script(row: Row, data: Sequence[Row]) -> int:
    """How many of the row's cells stand over a column that is all in another script."""
    found = 0
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        scripts = Counter(filter(None, (script_of(cell_at(each, column)) for each in data[:100])))
        found += len(scripts) == 1 and script_of(cell) not in ("", *scripts)
    return found


def _ends_in_total(rows: Sequence[Row], kinds: Cells) -> bool:
    """TOTAL is a word too, so its row must really hold a sum."""
    if len(rows) < 3 or not any(heading_of(cell, ["total"]) for cell in rows[-1].cells):
        return False
    for column in number_columns(sample(rows), kinds):
        *parts, whole = parse_numbers([cell_at(row, column) for row in rows])
        if whole and math.isclose(sum(filter(None, parts)), whole, rel_tol=1e-3):
            return True
    return False


def _total_test(rows: Sequence[Row], kinds: Cells) -> Callable[[Row], bool]:
    """For a row with no entry that is labelled a total, or has no label and outweighs a column."""
    entries = [row for row in rows if any(map(kinds.is_entry, row.cells))]

    @cache
    def least(column: int) -> float:
        parts = [*filter(None, parse_numbers([cell_at(row, column) for row in entries]))]
        return max(*parts, sum(parts) / 2) if parts else math.inf

    def is_total(row: Row) -> bool:
        if any(map(kinds.is_entry, row.cells)):
            return False
        if labels := [cell for cell in row.cells if cell and not kinds.is_number(cell)]:
            return any(heading_of(label, ["total"]) for label in labels)
        numbers = (parse_number(cell) or 0 for cell in row.cells[:MAX_COLUMNS])
        return any(number > least(column) for column, number in enumerate(numbers))

    return is_total


def _shape(row: Row) -> object:
    return len(row.cells), _style(row.cells[0])


def _style(text: str) -> tuple[bool, bool, bool]:
    return text.islower(), text.isupper(), " " in text
