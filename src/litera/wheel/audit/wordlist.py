"""A pack's words as a table, for whoever reviews them."""

from collections.abc import Iterable

from litera.files import csv_text
from litera.wheel.audit.result import Audit


def words_csv(audit: Audit) -> str:
    rows = (
        (use.word, len(use.grid_levels), len(use.bonus_levels), " ".join(map(str, use.grid_levels)))
        for use in audit.words
    )
    return spreadsheet_text([("word", "grid", "bonus", "grid_levels"), *rows])


def spreadsheet_text(rows: Iterable[Iterable[object]]) -> str:
    text = csv_text(rows)
    # Without the byte order mark, Excel reads UTF-8 in the system's old code page.
    return text if text.isascii() else "\ufeff" + text
