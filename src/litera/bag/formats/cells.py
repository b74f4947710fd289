"""What a cell of a table of letters holds: a tile, a blank, a number or a heading."""

import re
from typing import Literal

from litera.files import parse_number
from litera.words.reader.headings import Heading, heading_of

Column = Literal["letter", "count", "value", "frequency", "vowel"]

LONGEST_BARE_TILE = 3
"""Catalan's L·L. A longer cell is a word, unless it is in brackets."""

# Earlier kinds win: "letter count" is a count, and "number of points" a value.
_COLUMNS: dict[Heading, Column | None] = {
    "total": None,
    "vowel": "vowel",
    "frequency": "frequency",
    "weight": None,
    "value": "value",
    "count": "count",
    "number": "count",
    "letter": "letter",
}


class LetterCells:
    key: Heading = "letter"

    def is_entry(self, cell: str) -> bool:
        """`Bag` is a word, but `Ch` and `ANG` are tiles."""
        letter = bare_letter(cell)
        is_word = len(letter) == LONGEST_BARE_TILE and letter.isalpha() and letter.istitle()
        is_other = is_word or is_total(letter) or is_number(letter)
        return is_blank(letter) or (is_tile(letter) and not is_other)

    def is_number(self, cell: str) -> bool:
        return is_number(cell)

    def heading(self, cell: str) -> Heading | None:
        return column_named(cell)


def column_named(title: str) -> Column | None:
    """None also for a column of totals, such as "Total points"."""
    heading = heading_of(title, _COLUMNS)
    return _COLUMNS[heading] if heading else None


def bare_letter(cell: str) -> str:
    """Less the old count in `А (10)`, and with brackets for Quackle's bars."""
    cell = re.sub(r"(?<=\S) ?\(\d+\)$", "", cell)
    return re.sub(r"^\|(.+)\|$", r"[\1]", cell)


def is_tile(cell: str) -> bool:
    return 0 < len(cell) <= LONGEST_BARE_TILE or (cell.startswith("[") and cell.endswith("]"))


def is_number(cell: str) -> bool:
    return parse_number(cell) is not None


def is_total(cell: str) -> bool:
    return not cell.startswith("[") and bool(heading_of(cell, ["total"]))


def is_blank(cell: str) -> bool:
    """In brackets, `[*]` is a tile like any other."""
    return not cell.startswith(("[", "|")) and bool(heading_of(cell, ["blank"]))
