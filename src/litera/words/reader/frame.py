"""Where a table's data is, among its titles, header, units and totals. Lists and bags share it."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from litera.files import Row, parse_numbers
from litera.files.limits import MAX_COLUMNS
from litera.words.reader.headings import Heading, heading_of
from litera.words.reader.samples import sample, share

_MAX_TOP_ROWS = 12
_NO_NUMBER = re.compile(r"(?i)|n/?a|-?nan|null|none|[-+]?inf(inity)?|[-–—?]+|#.+[!?a]|.*\d.*")


class Cells(Protocol):
    """What a table is about. Each row is about one entry, in the column headed `key`."""

    @property
    def key(self) -> Heading: ...
    def is_entry(self, cell: str) -> bool: ...
    def is_number(self, cell: str) -> bool: ...
    def heading(self, cell: str) -> Heading | None: ...


@dataclass(frozen=True)
class Frame:
    """`skipped` are the rows around the body, the header among them."""

    body: Sequence[Row]
    header: Sequence[str] = ()
    skipped: Sequence[Row] = ()


def frame_of(rows: Sequence[Row], kinds: Cells, titles: Collection[str] = ()) -> Frame:
    """`titles` are those of columns that the user named."""
    size, header = _top(rows, kinds, {title.casefold() for title in titles})
    end = len(rows) - _ends_in_total(rows[size:], kinds)
    return Frame(rows[size:end], header, [*rows[:size], *rows[end:]])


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


def _top(rows: Sequence[Row], kinds: Cells, titles: set[str]) -> tuple[int, Sequence[str]]:
    """How many rows stand above the data, and the one among them that names the columns."""
    first_rows, data = rows[:_MAX_TOP_ROWS], sample(rows[min(len(rows) // 2, _MAX_TOP_ROWS) :])
    numeric = number_columns(data, kinds)

    def has_labels(row: Row) -> bool:
        cells = [cell_at(row, column) for column in numeric]
        return not (all(map(_NO_NUMBER.fullmatch, cells)) or any(map(kinds.is_number, cells)))

    def names_columns(row: Row) -> bool:
        if not titles.isdisjoint(map(str.casefold, row.cells)):
            return True
        known = [heading for heading in map(kinds.heading, row.cells) if heading]
        if any(map(kinds.is_number, row.cells)):
            return False
        if numeric:
            return kinds.key in known and has_labels(row)
        is_named = len(set(known)) > 1 and len(known) * min(len(rows), 2) >= len(row.cells)
        return is_named or (row == rows[0] and _in_other_script(row, data) + bool(known) > 1)

    def is_title(place: int) -> bool:
        row, below = rows[place], rows[place + 1 : place + 20]
        if has_labels(row):
            return True
        is_alone = len(row.cells) == 1 and share([len(each.cells) > 1 for each in below]) > 0.5
        return is_alone and (not kinds.is_entry(row.cells[0]) or below[0].line > row.line + 1)

    named = next((n for n, row in enumerate(first_rows) if names_columns(row)), None)
    if named is not None:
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


def script_of(text: str) -> str:
    """That of the first letter, as Unicode names it: LATIN. Empty if there is no letter."""
    letter = next(filter(str.isalpha, text), None)
    return unicodedata.name(letter, "FOREIGN").split()[0] if letter else ""


def _ends_in_total(rows: Sequence[Row], kinds: Cells) -> bool:
    """TOTAL is a word too, so its row must really hold a sum."""
    if len(rows) < 3 or not any(heading_of(cell, ["total"]) for cell in rows[-1].cells):
        return False
    for column in number_columns(sample(rows), kinds):
        *parts, whole = parse_numbers([cell_at(row, column) for row in rows])
        if whole and math.isclose(sum(filter(None, parts)), whole, rel_tol=1e-3):
            return True
    return False


def _style(text: str) -> tuple[bool, bool, bool]:
    return text.islower(), text.isupper(), " " in text
