"""Spreadsheet files, read as text: NULL, NONE and TRUE are words."""

import io
import re
import zipfile

from litera.errors import InputError
from litera.files.limits import check_entries
from litera.files.source import Blob

_CELL_COLUMN = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]+)')
_CELL_ROW = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="[A-Z]+(\d{1,9})')


def workbook_sheets(blob: Blob) -> dict[str, list[list[str]]]:
    """The cells of each sheet that has any, by the sheet's name, from row 1 and column A."""
    from python_calamine import CalamineWorkbook

    try:
        _check_extent(blob)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(blob.data))
        sheets = {
            name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in workbook.sheet_names
        }
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in the Rust reader is not an Exception.
        raise InputError(
            "bad_spreadsheet",
            "{name} is not a readable spreadsheet: {fault}.",
            name=blob.name,
            fault=error,
        ) from None
    return {
        name: [[_cell_text(cell) for cell in row] for row in rows]
        for name, rows in sheets.items()
        if rows
    }


def _check_extent(blob: Blob) -> None:
    """The reader fills the whole rectangle, however few cells it has."""
    if not zipfile.is_zipfile(io.BytesIO(blob.data)):
        return
    with zipfile.ZipFile(io.BytesIO(blob.data)) as archive:
        for part in archive.namelist():
            if part.startswith("xl/worksheets/") and part.endswith(".xml"):
                sheet = archive.read(part)
                columns = map(_column_number, {cell[1] for cell in _CELL_COLUMN.finditer(sheet)})
                rows = (int(cell[1]) for cell in _CELL_ROW.finditer(sheet))
                check_entries(blob.name, max(columns, default=0) * max(rows, default=0))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(letters[:4])))


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, float):
        # A fourth decimal keeps 1.234 from being taken for grouped thousands.
        return str(int(cell)) if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", str(cell))
    return str(cell).strip()
