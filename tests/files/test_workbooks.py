"""Spreadsheets whose few bytes stand for many cells."""

import io
import sys
import zipfile

import openpyxl
import pytest

from litera.errors import LimitError
from litera.files import Upload, read_table, workbooks

needs_a_cap = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")


def xlsx(**cells):
    book = openpyxl.Workbook()
    for place, value in cells.items():
        book.active[place] = value
    book.save(content := io.BytesIO())
    return Upload("list.xlsx", content.getvalue())


def ods(*rows):
    """Each row is how often it comes, how often its one cell does, and that cell's text."""
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{times}">'
        f'<table:table-cell table:number-columns-repeated="{width}"'
        + (
            f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
            if text
            else "/>"
        )
        + "</table:table-row>"
        for times, width, text in rows
    )
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="S">{body}</table:table>')
    return Upload("list.ods", content.getvalue())


def cells_of(source):
    rows = read_table(source).rows
    return {(row.line, n): cell for row in rows for n, cell in enumerate(row.cells, 1) if cell}


@pytest.mark.parametrize(("far", "place"), [("D9", (9, 4)), ("XFD1048576", (1048576, 16384))])
def test_every_cell_keeps_its_place(far, place):
    found = cells_of(xlsx(B3="cat", B5="dog", C5=7, **{far: "x"}))
    assert found == {(3, 2): "cat", (5, 2): "dog", (5, 3): "7", place: "x"}


def test_a_far_row_of_an_ods_keeps_its_place():
    found = cells_of(ods((1, 1, "cat"), (1_000_000, 60, ""), (1, 60, "x")))
    assert found == {(1, 1): "cat"} | {(1_000_002, n): "x" for n in range(1, 61)}


@needs_a_cap
@pytest.mark.parametrize(
    "row", [(1_000_000, 90, "cat"), (100_000, 1, "a" * 32_000)], ids=["cells", "text"]
)
def test_repeats_over_the_limit_are_refused(row):
    with pytest.raises(LimitError, match="over the limit"):
        read_table(ods(row))


def test_a_reader_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_SECONDS", 0.001)
    with pytest.raises(LimitError, match="save its sheet as CSV"):
        read_table(xlsx(A1="cat"))
