"""The process that reads a spreadsheet, as text: NULL, NONE and TRUE are words.

It takes a pickled `Blob`, and answers with pickles: a sheet's name with some rows, or an error.
"""

import io
import pickle
import re
import sys
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from litera.errors import LiteraError
from litera.files.limits import MAX_WORKBOOK_BYTES, check_entries, check_size
from litera.files.source import Blob
from litera.files.workbooks import Rows, too_large, unreadable

_ROWS_AN_ANSWER = 4096
# The library fills a sheet's whole rectangle, at 32 bytes a cell, however few cells it has.
_SMALL_RECTANGLE = 2**20
_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_PLACED_CELL = re.compile(rb'(<(?:\w+:)?c [^<>]*?\br=")([A-Z]{1,3})(\d{1,9})(?=")')
_EMPTY_ODS_ROWS = re.compile(
    rb'<table:table-row [^<>]*number-rows-repeated="(\d{4,9})"[^<>]*(?<!/)>'
    rb"(?:\s*<table:table-cell(?:(?!office:)[^<>])*/>)*\s*</table:table-row>"
)
# Stands for so many empty rows. No text starts with this noncharacter.
_GAP = "\ufdd0"
_GAP_ROW = (
    '<table:table-row><table:table-cell office:value-type="string">'
    f"<text:p>{_GAP}\\1</text:p></table:table-cell></table:table-row>"
).encode()


def main() -> None:
    blob: Blob = pickle.load(sys.stdin.buffer)
    _cap_memory()
    try:
        for answer in _answers(blob):
            pickle.dump(answer, sys.stdout.buffer)
        return
    except LiteraError as error:
        fault = error
    except MemoryError:
        fault = too_large(blob.name)
    except BaseException as error:  # A panic in the Rust reader is not an Exception.
        fault = unreadable(blob.name, error)
    pickle.dump(fault, sys.stdout.buffer)


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # A lower cap that is there already stays, and macOS may refuse any.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES))


def _answers(blob: Blob) -> Iterator[tuple[str, Rows]]:
    from python_calamine import CalamineWorkbook

    data, true_rows, true_columns = _without_gaps(blob.data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells = size = 0
    for name in workbook.sheet_names:
        sheet = workbook.get_sheet_by_name(name)
        if not (sheet.height and sheet.start):
            continue
        rows = _placed(sheet.iter_rows(), sheet.start[1], true_rows, true_columns)
        while batch := list(islice(rows, _ROWS_AN_ANSWER)):
            cells += sum(len(row) for _, row in batch)
            size += sum(len(cell) for _, row in batch for cell in row)
            check_entries(blob.name, cells)
            check_size(blob.name, size)
            yield name, batch


def _placed(
    rows: Iterator[Sequence[object]],
    indent: int,
    true_rows: Mapping[int, int],
    true_columns: Mapping[int, int],
) -> Iterator[tuple[int, list[str]]]:
    """The library's rows start at row 1, but at the first column that has a cell."""
    skipped = 0
    for number, row in enumerate(rows, 1):
        cells: list[str] = []
        for column, cell in enumerate(row, indent + 1):
            if cell != "" and (text := _cell_text(cell)):
                cells += [""] * (true_columns.get(column, column) - 1 - len(cells))
                cells.append(text)
        if cells and cells[0].startswith(_GAP):
            skipped += int(cells[0][1:]) - 1
        elif cells:
            yield true_rows.get(number, number) + skipped, cells


def _without_gaps(data: bytes) -> tuple[bytes, dict[int, int], dict[int, int]]:
    """The workbook with its far cells moved in, and where each row and column really is."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return data, {}, {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if "content.xml" in parts:
        parts["content.xml"], gaps = _EMPTY_ODS_ROWS.subn(_GAP_ROW, parts["content.xml"])
        return _zipped(parts) if gaps else data, {}, {}
    sheets = [name for name in parts if re.fullmatch(r"xl/worksheets/[^/]*\.xml", name)]
    letters, numbers, placed = set[bytes](), set[int](), 0
    for name in sheets:
        for cell in _PLACED_CELL.finditer(parts[name]):
            letters.add(cell[2])
            numbers.add(int(cell[3]))
            placed += 1
    columns, rows = sorted(map(_column_number, letters)), sorted(numbers)
    if (
        max(columns, default=0) * max(rows, default=0) <= _SMALL_RECTANGLE + 2 * placed
        # A cell that does not say where it is follows the one before it.
        or placed < sum(len(_CELL.findall(parts[name])) for name in sheets)
    ):
        return data, {}, {}
    new_letters = {_letters(old): _letters(new) for new, old in enumerate(columns, 1)}
    new_rows = {old: new for new, old in enumerate(rows, 1)}
    for name in sheets:
        parts[name] = _PLACED_CELL.sub(
            lambda cell: b"%s%s%d" % (cell[1], new_letters[cell[2]], new_rows[int(cell[3])]),
            parts[name],
        )
    return _zipped(parts), dict(enumerate(rows, 1)), dict(enumerate(columns, 1))


def _zipped(parts: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(letters)))


def _letters(column: int) -> bytes:
    return _letters((column - 1) // 26) + bytes([ord("A") + (column - 1) % 26]) if column else b""


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, float):
        # A fourth decimal keeps 1.234 from being taken for grouped thousands.
        return str(int(cell)) if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", str(cell))
    return str(cell).strip()


if __name__ == "__main__":
    main()
