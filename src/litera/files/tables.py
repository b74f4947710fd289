"""Tables in and out: CSV with any separator, spreadsheets, and CSV that cannot hold a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from litera.files.limits import check_cells
from litera.files.source import Blob, Source, read_source
from litera.files.text import TextFile, decode
from litera.messages import Message

# In rank order: a comma inside a cell is common, a tab is not.
SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[ \t]*$', re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_SPACED_DECIMAL = re.compile(r"(?:^| )\d+(?:,\d+)+%?(?= |$)")
_NO_OTHER_COMMA = re.compile(r"(?:[^,]|(?<=\d),(?=\d))*+")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Row(NamedTuple):
    """Stripped cells without the empty ones at the end, and their line number from 1."""

    line: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Table:
    """Rows that are neither empty nor `#` comments. Titles and headers are still among them.

    `separator` is a space for columns apart by any white space, and empty for a spreadsheet.
    """

    name: str
    rows: Sequence[Row]
    separator: str
    notes: tuple[str, ...] = ()


def read_table(source: Source, encoding: str | None = None) -> Table:
    return table_of(read_source(source), encoding)


def table_of(blob: Blob, encoding: str | None = None) -> Table:
    if blob.is_workbook:
        return _longest_sheet(blob)
    file = decode(blob, encoding)
    separator = stated_separator(file) or common_separator([line for _, line in file.lines()])
    rows = (
        split_rows(file, separator)
        if separator
        else [Row(n, line.split()) for n, line in file.lines() if not line.startswith("#")]
    )
    return Table(file.name, list(rows), separator or " ", file.notes)


def stated_separator(file: TextFile) -> str | None:
    """That of a first line `sep=;`, which some programs write for Excel."""
    stated = _SEPARATOR_LINE.match(file.text)
    return stated[1] if stated else None


def common_separator(lines: Sequence[str], separators: str = SEPARATORS) -> str | None:
    """The first of `separators` that at least half of the lines have outside quotes."""
    bare = [_QUOTED.sub("", line) for line in lines[:2000] if not line.startswith("#")]
    # In `word 4,5` the comma is decimal.
    bare = [
        _SPACED_DECIMAL.sub(" ", line) if _NO_OTHER_COMMA.fullmatch(line) else line for line in bare
    ]
    for separator in separators:
        if bare and sum(separator in line for line in bare) * 2 >= len(bare):
            return separator
    return None


def split_rows(file: TextFile, separator: str) -> Iterator[Row]:
    check_cells(file.name, file.text, separator)
    lines = file.text.split("\n")
    if stated_separator(file):
        lines[next(n for n, line in enumerate(lines) if line.strip())] = ""
    if '"' not in file.text:
        return _kept(enumerate((line.split(separator) for line in lines), 1))
    return _kept(_quoted_rows(lines, separator))


def csv_text(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """CSV in which text that a spreadsheet would run as a formula starts with an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerows(map(_defused, row) for row in rows)
    return text.getvalue()


def _defused(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # Another locale's Excel splits at other separators, and each piece could start a formula.
    cell = re.sub(r"([;\t\r\n]\s*)(?=[-=+@])", r"\1'", cell.replace("\r", "\n"))
    is_risky = cell.startswith(("\t", "\n")) or cell.lstrip().startswith(_FORMULA_STARTS)
    return "'" + cell if is_risky else cell


def _quoted_rows(lines: Sequence[str], separator: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Strict CSV; a line with a stray quote is split as it is, so that it swallows no others."""
    start = 0
    while start < len(lines):
        ahead = (lines[n].rstrip(" ") + "\n" for n in range(start, len(lines)))
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        offset = start
        with suppress(csv.Error):
            for cells in reader:
                end = offset + reader.line_num
                if end > start + 1 and _are_rows(lines[start:end], separator):
                    break
                yield start + 1, cells
                start = end
            else:
                return
        cells = [cell.strip() for cell in lines[start].split(separator)]
        yield start + 1, [cell[1:-1] if _QUOTED.fullmatch(cell) else cell for cell in cells]
        start += 1


def _are_rows(lines: Sequence[str], separator: str) -> bool:
    """Whether the lines that a quote would join are rows like the first, and no cell's prose."""

    def shape(line: str) -> tuple[bool, ...]:
        first, found, rest = line.replace('"', "x").partition(separator)
        return bool(found), " " in first.strip(), rest.startswith(" ")

    first, *others = map(shape, filter(str.strip, lines))
    return others.count(first) * 2 > len(others) and first[0]


def _kept(rows: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    for line, raw_cells in rows:
        cells = [cell.strip() for cell in raw_cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (cells[0].startswith("#") and not _is_header(cells)):
            yield Row(line, cells)


def _is_header(cells: Sequence[str]) -> bool:
    """A column of row numbers is often headed `#`."""
    return cells[0] == "#" and len(cells) > 1


def _longest_sheet(blob: Blob) -> Table:
    from litera.files.workbooks import workbook_sheets

    sheets = workbook_sheets(blob)
    if not sheets:
        return Table(blob.name, [], "")
    name = max(sheets, key=lambda name: len(sheets[name]))
    note = Message(
        "longest_sheet",
        "{name} has {count:# sheet|# sheets} with cells; read the longest, {sheet!r}.",
        name=blob.name,
        count=len(sheets),
        sheet=name,
    )
    rows = list(_kept(sheets[name]))
    return Table(blob.name, rows, "", (note,) if len(sheets) > 1 else ())
