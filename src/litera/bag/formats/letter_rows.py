"""What a bag or frequency file says of each letter, whatever its format."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from litera.bag.formats.cells import Column, column_named, is_blank
from litera.bag.tileset import BAG_FORMAT, BLANK, EngineRows, figure_of
from litera.errors import InputError
from litera.files import check_format, parse_numbers
from litera.messages import caption
from litera.words.alphabet import Alphabet

_NUMBER_COLUMNS: tuple[Column, ...] = ("count", "value", "frequency")


@dataclass(frozen=True)
class LetterRow:
    """One letter's cells as they were written. `where` names their place in messages."""

    where: str
    letter: str
    cells: Mapping[Column, object]


@dataclass(frozen=True)
class LetterTable:
    """A file's letters and its blanks, and its alphabet if it names one."""

    name: str
    letters: Sequence[LetterRow]
    blank: LetterRow | None
    alphabet: Alphabet | None = None
    notes: tuple[str, ...] = ()
    engine_rows: EngineRows | None = None

    def has(self, column: Column) -> bool:
        return any(column in entry.cells for entry in self.letters)


def numbers_of(entries: Sequence[LetterRow], column: Column) -> list[float | None]:
    """A column's numbers, with None for an empty cell. Raises `InputError` for a bad one."""
    cells = [entry.cells.get(column) for entry in entries]
    parsed = parse_numbers([cell if isinstance(cell, str) else "" for cell in cells])
    numbers = []
    for entry, cell, from_text in zip(entries, cells, parsed, strict=True):
        number = from_text if isinstance(cell, str) else _finite(cell)
        if cell is not None and (
            number is None or number < 0 or (column != "frequency" and number % 1)
        ):
            raise _bad_number(cell, number, figure_of(entry.letter, column)).at(entry.where)
        numbers.append(number)
    return numbers


def _bad_number(cell: object, number: float | None, what: str) -> InputError:
    if number is None:
        return InputError(
            "bag_cell_not_a_number",
            "{what} is {cell:.40}, which is not a number.",
            what=what,
            cell=repr(cell),
        )
    if number < 0:
        return InputError(
            "bag_cell_negative", "{what} is negative ({number:g}).", what=what, number=number
        )
    return InputError(
        "bag_cell_not_whole",
        "{what} is {number:g}, which is not a whole number.",
        what=what,
        number=number,
    )


def blanks_twice(where: str) -> InputError:
    return InputError("blanks_given_twice", "the blanks are given twice.", where=where)


def letters_of_json(fields: object, name: str) -> LetterTable:
    """From a bag file's object, its list of tiles alone, or `{letter: number}`."""
    record: dict[str, Any] = {"tiles": fields}
    if isinstance(fields, dict) and not {"tiles", "format", "blanks"}.isdisjoint(fields):
        record = fields
    check_format(record, BAG_FORMAT, name)
    tiles = record.get("tiles")
    if isinstance(tiles, dict):
        tiles = [
            {**(cells if isinstance(cells, dict) else {"count": cells}), "letter": letter}
            for letter, cells in tiles.items()
        ]
    if not isinstance(tiles, list):
        raise InputError("not_a_bag", '{name} is not a bag: it has no list of "tiles".', name=name)
    entries = [
        _json_row(tile, caption("{name}, tile {number}", name=name, number=n))
        for n, tile in enumerate(tiles, 1)
    ]
    if record.get("blanks") is not None:
        entries.append(LetterRow(name, "?", {"count": record["blanks"]}))
    # A file that names its alphabet may have * or _ among the tiles.
    means_blank = BLANK.__eq__ if "alphabet" in record else is_blank
    blanks = [entry for entry in entries if means_blank(entry.letter)]
    if len(blanks) > 1:
        raise blanks_twice(blanks[0].where)
    try:
        alphabet = Alphabet.from_json(record["alphabet"]) if "alphabet" in record else None
    except InputError as error:
        raise error.at(name) from None
    letters = [entry for entry in entries if not means_blank(entry.letter)]
    engine_rows = _engine_rows(record.get("engine"), name)
    return LetterTable(name, letters, next(iter(blanks), None), alphabet, (), engine_rows)


def _engine_rows(fields: object, name: str) -> EngineRows | None:
    match fields:
        case {"format": str(format), "rows": list(rows)}:
            if all(isinstance(row, str) and re.match(r"\[?[^\s\[\]]", row) for row in rows):
                return EngineRows(format, tuple(rows))
        case None | str():
            return None
    raise InputError(
        "bad_engine_rows",
        '"engine" looks like {{"format": "macondo", "rows": ["?", "A", "B"]}}.',
        where=name,
    )


def _json_row(tile: object, where: str) -> LetterRow:
    if not isinstance(tile, dict) or not isinstance(tile.get("letter"), str):
        raise InputError(
            "bad_json_tile",
            'a tile looks like {{"letter": "A", "count": 9, "value": 1}}.',
            where=where,
        )
    # Other programs write "score" or "points"; a field with the very name outranks those.
    named = [(column_named(key), cell) for key, cell in tile.items() if type(cell) in (int, float)]
    cells: dict[Column, object] = {
        column: cell for column, cell in reversed(named) if column in ("count", "value")
    }
    cells |= {column: tile[column] for column in _NUMBER_COLUMNS if tile.get(column) is not None}
    return LetterRow(where, tile["letter"].strip(), cells)


def _finite(cell: object) -> float | None:
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        return None
    try:
        return float(cell) if math.isfinite(cell) else None
    except OverflowError:
        return None
