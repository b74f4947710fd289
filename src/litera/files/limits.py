"""The stated limits on any input file."""

from litera.errors import LimitError

MAX_TEXT_BYTES = 256 * 2**20
MAX_ENTRIES = 10_000_000
MAX_JSON_DEPTH = 64
MAX_COLUMNS = 64
MAX_WORKBOOK_BYTES = 2**30
MAX_WORKBOOK_SECONDS = 120
_CELLS_AN_ENTRY = 8
_UNBROKEN_CHARACTERS = 20_000_000


def check_size(name: str, size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(
            "file_too_large",
            "{name} is over the limit of {megabytes} MB of unpacked text.",
            name=name,
            megabytes=MAX_TEXT_BYTES >> 20,
        )


def check_entries(name: str, count: int) -> None:
    if count > MAX_ENTRIES:
        raise LimitError(
            "too_many_entries",
            "{name} is over the limit of {millions:g} million entries.",
            name=name,
            millions=MAX_ENTRIES / 1e6,
        )


def check_broken_up(name: str, text: str) -> None:
    """Text with no separator for megabytes is no file of ours, and slow for each reader to try."""
    for start in range(0, len(text) - _UNBROKEN_CHARACTERS + 1, _UNBROKEN_CHARACTERS):
        if all(text.find(mark, start, start + _UNBROKEN_CHARACTERS) < 0 for mark in "\n \t,;|"):
            raise LimitError(
                "unbroken_text",
                "{name} has over {millions:g} million characters in a row with no space, "
                "separator or line break.",
                name=name,
                millions=_UNBROKEN_CHARACTERS / 1e6,
            )


def check_cells(name: str, text: str, separator: str) -> None:
    """A row is one entry, unless rows are wider than any table's: then each cell is one."""
    rows, cells = text.count("\n"), text.count(separator)
    is_table = cells <= MAX_COLUMNS * (rows + 1)
    check_entries(name, max(rows, cells // _CELLS_AN_ENTRY) if is_table else cells)
