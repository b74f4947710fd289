"""Finding the columns of a table of letters: by its header, or by the shape of an engine's file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from litera.bag.formats.headings import Column, column_named, is_blank, is_total
from litera.bag.formats.letter_rows import LetterRow, LetterTable, blanks_twice, is_number
from litera.errors import InputError, LimitError
from litera.files import Row, Table, parse_number
from litera.messages import Message, line_of

LONGEST_BARE_TILE = 3
"""Catalan's L·L. A longer cell is a word, unless it is in brackets."""

# Far more than 64 letters with titles and totals; a word list given by mistake stops here.
_MAX_CELLS = 20_000
_PLAIN: tuple[Column, ...] = ("letter", "count", "value", "frequency")
_MACONDO: tuple[Column, ...] = ("letter", "count", "value", "vowel")
_MAGPIE: tuple[Column | None, ...] = ("letter", None, "count", "value", "vowel")
_QUACKLE: tuple[Column | None, ...] = ("letter", None, "value", "count", "vowel")
_RULE = re.compile(r"[-:]*---[-:]*")
# A hyphen that touches the number is its minus.
_SIGN = re.compile(r"^(\S+?)(?: ?[:=×] ?| [-–—] )(?=-?\d)")

Places = dict[Column, int]


@dataclass(frozen=True)
class _Layout:
    """`blocks` holds the columns of each table, where several stand side by side."""

    body: Sequence[Row]
    blocks: Sequence[Places]
    width: int | None = None
    notes: tuple[str, ...] = ()


def letters_of_table(table: Table, suffix: str) -> LetterTable:
    if not table.rows:
        raise InputError("empty_file", "{name} is empty.", name=table.name)
    if len(table.rows) * max(len(row.cells) for row in table.rows) > _MAX_CELLS:
        raise LimitError(
            "bag_table_too_large",
            "{name} has over {most:,} cells: it is no table of letters.",
            name=table.name,
            most=_MAX_CELLS,
        )
    rows = _upright(_without_marks(table))
    layout = _layout_by_header(table.name, rows) or _layout_by_shape(table, rows, suffix)
    notes = [*table.notes, *layout.notes]
    notes += [
        Message(
            "bag_title_skipped",
            "skipped {text!r:.40} as a title.",
            text=" ".join(row.cells),
            where=line_of(table.name, row.line),
        )
        for row in rows
        if layout.body and row.line < layout.body[0].line and any(map(is_number, row.cells))
    ]
    letters: list[LetterRow] = []
    blank = None
    for entry in _entries(table.name, layout):
        if is_total(entry.letter) or _is_unnamed_total(entry, [*letters, *filter(None, [blank])]):
            continue
        has_number = any(is_number(str(cell)) for cell in entry.cells.values())
        if not entry.letter and has_number:
            raise InputError(
                "bag_row_without_letter",
                "a row has no letter. A blank is written as ?.",
                where=entry.where,
            )
        if is_blank(entry.letter) and blank:
            raise blanks_twice(entry.where)
        if is_blank(entry.letter):
            blank = entry
        elif _is_tile(entry.letter) or has_number:
            letters.append(entry)
        elif entry.letter:
            notes.append(
                Message(
                    "bag_row_skipped",
                    "skipped {text!r:.40}, which is not a letter.",
                    text=entry.letter,
                    where=entry.where,
                )
            )
    return LetterTable(table.name, letters, blank, notes=tuple(notes))


def _without_marks(table: Table) -> Sequence[Row]:
    """Less a Markdown table's rule, and the sign between a letter and its number in `A: 9`."""
    rows = [row for row in table.rows if not _RULE.fullmatch("".join(row.cells))] or table.rows
    if table.separator != " ":
        return rows
    return [Row(line, _SIGN.sub(r"\1 ", " ".join(cells)).split()) for line, cells in rows]


def _upright(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows without empty columns at their left, and turned if the letters run across."""
    margin = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [Row(row.line, row.cells[margin:]) for row in rows]
    across = max(rows, key=lambda row: len(row.cells))
    if sum(len(cell) == 1 and cell.isalpha() for cell in across.cells) <= max(len(rows), 4):
        return rows
    wide = [row for row in rows if 2 * len(row.cells) > len(across.cells)]
    columns = range(len(across.cells))
    return [Row(across.line, [_cell(row, column) for row in wide]) for column in columns]


def _layout_by_header(name: str, rows: Sequence[Row]) -> _Layout | None:
    # Above the data there may also be a title and a row of units: the header names most columns.
    above = [row for row in rows[: _first_data(rows)] if _could_be_header(row)]
    if not above:
        return None
    header = max(reversed(above), key=lambda row: len(set(map(column_named, row.cells)) - {None}))
    kinds = [column_named(cell) for cell in header.cells]
    if "letter" not in kinds and None in kinds:
        kinds[kinds.index(None)] = "letter"
    body = [row for row in rows[rows.index(header) + 1 :] if row.cells != header.cells]
    blocks = _blocks(line_of(name, header.line), header.cells, kinds)
    return _Layout(body, blocks, width=len(header.cells))


def _could_be_header(row: Row) -> bool:
    names_numbers = set(map(column_named, row.cells)) - {None, "letter"}
    return len(row.cells) > 1 and bool(names_numbers) and not any(map(is_number, row.cells))


def _blocks(where: str, headings: Sequence[str], kinds: Sequence[Column | None]) -> list[Places]:
    if "letter" not in kinds:
        raise InputError("no_letter_column", "no column is headed letter.", where=where)
    first = headings[kinds.index("letter")]
    starts = [0, *[n for n, heading in enumerate(headings) if heading == first][1:]]
    blocks = []
    for start, end in zip(starts, [*starts[1:], len(headings)], strict=True):
        places: Places = {}
        for kind in filter(None, dict.fromkeys(kinds[start:end])):
            rivals = [n for n in range(start, end) if kinds[n] == kind]
            exact = [n for n in rivals if headings[n].casefold() == kind]
            if kind != "letter" and len(exact or rivals) > 1:
                both = [headings[n] for n in rivals]
                raise InputError(
                    "bag_columns_alike",
                    "{headings!r:and} could each be the {kind}: head one {kind!r}.",
                    headings=both,
                    kind=kind,
                    where=where,
                )
            places[kind] = (exact or rivals)[0]
        blocks.append(places)
    return blocks


def _layout_by_shape(table: Table, rows: Sequence[Row], suffix: str) -> _Layout:
    data = [row for row in rows if _is_data(row)]
    if not data:
        seen = " ".join(rows[0].cells)
        raise InputError(
            "no_letter_with_number",
            "{name} has no letter with a number; it begins {seen!r:.60}.",
            name=table.name,
            seen=seen,
        )
    body = rows[_first_data(rows) :]
    if all(is_number(row.cells[0]) and not is_number(_cell(row, 1) or "0") for row in data):
        return _layout_by_shape(table, [_letter_first(row) for row in body], suffix)
    widths = Counter(len(row.cells) for row in data if not is_blank(row.cells[0]))
    width = max(widths, key=widths.__getitem__, default=2)
    usual = [row for row in data if len(row.cells) == width]
    if width >= len(_MACONDO) and not any(is_number(row.cells[1]) for row in usual):
        return _engine_layout(table, body, suffix)
    if width > len(_PLAIN):
        raise InputError(
            "bag_columns_unnamed",
            "{name} has {width} columns: head them letter, count and value.",
            name=table.name,
            width=width,
        )
    if width == len(_MACONDO) and all(_is_flag(row.cells[3]) for row in usual):
        return _Layout(body, [_places(_MACONDO)], width)
    note = Message(
        "bag_columns_guessed",
        "{name} has no header that names its columns: read as {columns}.",
        name=table.name,
        columns=_PLAIN[:width],
    )
    return _Layout(body, [_places(_PLAIN[:width])], width, (note,) if width > 2 else ())


def _engine_layout(table: Table, body: Sequence[Row], suffix: str) -> _Layout:
    """MAGPIE and Quackle have count and value in opposite orders; the blank's row tells which."""
    blanks = [row.cells for row in body if is_blank(row.cells[0])]
    if blanks:
        is_quackle = not all(map(is_blank, blanks[0][:2]))
    else:
        is_quackle = suffix.startswith(".quackle") or table.separator in (" ", "\t")
    if not is_quackle:
        note = Message(
            "read_as_magpie",
            "{name} was read as MAGPIE's: upper, lower, count, value, vowel.",
            name=table.name,
        )
        return _Layout(body, [_places(_MAGPIE)], notes=() if blanks else (note,))
    # Quackle's blank has no lower case, so its numbers stand one column early.
    body = [
        Row(row.line, [row.cells[0], "", *filter(is_number, row.cells)])
        if is_blank(row.cells[0])
        else row
        for row in body
    ]
    note = Message(
        "read_as_quackle",
        "{name} was read as Quackle's: upper, lower, value, count, vowel.",
        name=table.name,
    )
    return _Layout(body, [_places(_QUACKLE)], notes=() if blanks else (note,))


def _entries(name: str, layout: _Layout) -> Iterator[LetterRow]:
    for places in layout.blocks:
        for row in layout.body:
            where = line_of(name, row.line)
            if layout.width and any(map(is_number, row.cells[layout.width :])):
                raise InputError(
                    "bag_row_too_long",
                    "{count} cells, but the table has {width} columns. With decimal commas, "
                    "separate the cells by semicolons.",
                    count=len(row.cells),
                    width=layout.width,
                    where=where,
                )
            cells = {kind: cell for kind, n in places.items() if (cell := _cell(row, n))}
            if cells:
                yield LetterRow(where, _bare_letter(cells.pop("letter", "")), cells)


def _is_unnamed_total(entry: LetterRow, above: Sequence[LetterRow]) -> bool:
    """A row with no letter whose first number is no less than half the sum of its column."""
    if entry.letter or not above:
        return False
    column, cell = next(iter(entry.cells.items()))
    numbers = [parse_number(str(other.cells.get(column))) or 0 for other in above]
    return 2 * (parse_number(str(cell)) or 0) > sum(numbers)


def _bare_letter(cell: str) -> str:
    """Less the old count in `А (10)`, and with brackets for Quackle's bars."""
    cell = re.sub(r"(?<=\S) ?\(\d+\)$", "", cell)
    return re.sub(r"^\|(.+)\|$", r"[\1]", cell)


def _is_flag(cell: str) -> bool:
    return cell.isdigit() or parse_number(cell) in (0, 1)


def _is_tile(cell: str) -> bool:
    return 0 < len(cell) <= LONGEST_BARE_TILE or (cell.startswith("[") and cell.endswith("]"))


def _letter_first(row: Row) -> Row:
    """`9 A` is a count and its letter; in `1 A 9` the first number is a rank."""
    return Row(row.line, row.cells[::-1] if len(row.cells) == 2 else row.cells[1:])


def _first_data(rows: Sequence[Row]) -> int:
    """A letter whose only number is damaged or missing is data too, and no title."""
    for place, row in enumerate(rows):
        lone_letter = len(row.cells) <= 2 and len(row.cells[0]) == 1 and row.cells[0].isalpha()
        if lone_letter or _is_data(row):
            return place
    return len(rows)


def _is_data(row: Row) -> bool:
    """Whether the row has a letter and a number. `Bag 2` is a title, but `CH 2` is a tile."""
    letters = [_bare_letter(cell) for cell in row.cells if cell and not is_number(cell)]
    if not any(map(is_number, row.cells)):
        return False
    letter = letters[0] if letters else row.cells[0]
    is_word = len(letter) == LONGEST_BARE_TILE and letter.isalpha() and letter.istitle()
    return is_blank(letter) or (_is_tile(letter) and not is_word)


def _places(columns: Sequence[Column | None]) -> Places:
    return {kind: place for place, kind in enumerate(columns) if kind}


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""
