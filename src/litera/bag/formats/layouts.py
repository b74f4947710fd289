"""Finding the columns of a table of letters: by its header, or by its shape."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from litera.bag.formats.cells import (
    Column,
    LetterCells,
    bare_letter,
    column_named,
    is_blank,
    is_number,
    is_tile,
)
from litera.bag.formats.engines import ENGINES, engine_of, quackle_table, spelled_rows
from litera.bag.formats.letter_rows import LetterRow, LetterTable, blanks_twice
from litera.bag.tileset import FIGURE_NAMES, EngineRows
from litera.errors import InputError, LimitError
from litera.files import Row, Table, TextFile
from litera.messages import Message, caption, line_of
from litera.words.reader.frame import Frame, cell_at, frame_of

# Far more than 64 letters with titles and totals; a word list given by mistake stops here.
_MAX_CELLS = 20_000
_CELLS = LetterCells()
_PLAIN: tuple[Column, ...] = ("letter", "count", "value", "frequency")
_RULE = re.compile(r"[-:]*---[-:]*")
# A hyphen that touches the number is its minus.
_SIGN = re.compile(r"^(\S+?)(?: ?[:=×] ?| [-–—] )(?=-?\d)")


class _Layout(NamedTuple):
    body: Sequence[Row]
    columns: Sequence[Column | None]
    notes: tuple[str, ...] = ()
    engine_rows: EngineRows | None = None


def letters_of_table(table: Table, file: TextFile) -> LetterTable:
    name = table.name
    if not table.rows:
        raise InputError("empty_file", "{name} is empty.", name=name)
    if len(table.rows) * max(len(row.cells) for row in table.rows) > _MAX_CELLS:
        raise LimitError(
            "bag_table_too_large",
            "{name} has over {most:,} cells: it is no table of letters.",
            name=name,
            most=_MAX_CELLS,
        )
    frame = _frame(table)
    if frame.header:
        frames = _side_by_side(frame)
        layouts = [_layout_by_header(name, each) for each in frames]
    else:
        table = quackle_table(file) or table
        frames = [_frame(table)]
        layouts = [_layout_by_shape(table, frames[0].body, file.suffix)]
    notes = [*table.notes, *(note for layout in layouts for note in layout.notes)]
    notes += [
        Message(
            "bag_title_skipped",
            "skipped {text!r:.40} as a title or total.",
            text=" ".join(row.cells).strip(),
            where=line_of(name, row.line),
        )
        for each in (frame if frame.header else frames[0], *frames)
        for row in each.skipped
        if any(map(is_number, row.cells))
    ]
    letters, blanks = list[LetterRow](), list[LetterRow]()
    for entry in (entry for layout in layouts for entry in _entries(name, layout)):
        has_number = any(is_number(str(cell)) for cell in entry.cells.values())
        if not entry.letter and has_number:
            raise InputError(
                "bag_row_without_letter",
                "a row has no letter. A blank is written as ?.",
                where=entry.where,
            )
        if is_blank(entry.letter):
            blanks.append(entry)
        elif is_tile(entry.letter) or has_number:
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
    if len(blanks) > 1:
        raise blanks_twice(blanks[1].where)
    blank, said = next(iter(blanks), None), tuple(dict.fromkeys(notes))
    return LetterTable(name, letters, blank, notes=said, engine_rows=layouts[0].engine_rows)


def _frame(table: Table) -> Frame:
    """With no header unless it names some numbers."""
    rows = _upright(_without_marks(table))
    frame = frame_of(rows, _CELLS, top_rows=len(rows))
    header = frame.header if set(map(column_named, frame.header)) - {None, "letter"} else ()
    # A letter whose only number is damaged is no title.
    lone = [row for row in frame.skipped if len(row.cells) <= 2 and _is_letter(row.cells[0])]
    body = [*(row for row in lone if row.cells != header), *frame.body]
    return Frame(sorted(body, key=lambda row: row.line), header, frame.skipped)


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
    if sum(map(_is_letter, across.cells)) <= max(len(rows), 4):
        return rows
    wide = [row for row in rows if 2 * len(row.cells) > len(across.cells)]
    columns = range(len(across.cells))
    return [Row(across.line, [cell_at(row, column) for row in wide]) for column in columns]


def _side_by_side(frame: Frame) -> list[Frame]:
    """A table for each time that the letters' title comes."""
    title = next((cell for cell in frame.header if column_named(cell) == "letter"), None)
    ends = [n for n, cell in enumerate(frame.header) if cell == title][1:]
    if not ends:
        return [frame]
    frames = []
    for part in map(slice, [0, *ends], [*ends, None]):
        rows = [Row(row.line, row.cells[part]) for row in frame.body if any(row.cells[part])]
        header = frame.header[part]
        frames.append(replace(frame_of([Row(0, header), *rows], _CELLS), header=header))
    return frames


def _layout_by_header(name: str, frame: Frame) -> _Layout:
    titles = frame.header
    named = [*map(column_named, titles)]
    columns: list[Column | None] = [None] * len(titles)
    where = line_of(name, next((r.line for r in frame.skipped if r.cells == titles), 1) or 1)
    for kind in filter(None, dict.fromkeys(named)):
        rivals = [n for n, each in enumerate(named) if each == kind]
        best = [n for n in rivals if titles[n].casefold() == kind] or rivals
        if kind != "letter" and len(best) > 1:
            raise InputError(
                "bag_columns_alike",
                "{headings!r:and} could each be the {kind}: head one {kind!r}.",
                headings=[titles[n] for n in rivals],
                kind=kind,
                where=where,
            )
        columns[best[0]] = kind
    if "letter" not in columns:
        unnamed = [n for n, kind in enumerate(named) if not kind]
        if not unnamed:
            raise InputError("no_letter_column", "no column is headed letter.", where=where)
        fits = {n: sum(_CELLS.is_entry(cell_at(row, n)) for row in frame.body) for n in unnamed}
        columns[max(unnamed, key=fits.__getitem__)] = "letter"
    return _Layout(frame.body, columns, () if columns == named else (_taken(name, columns),))


def _layout_by_shape(table: Table, body: Sequence[Row], suffix: str) -> _Layout:
    data = [row for row in body if _is_data(row)]
    if not data:
        raise InputError(
            "no_letter_with_number",
            "{name} has no letter with a number; it begins {seen!r:.60}.",
            name=table.name,
            seen=" ".join(table.rows[0].cells),
        )
    if all(is_number(row.cells[0]) and not is_number(cell_at(row, 1) or "0") for row in data):
        # `9 A` is a count and its letter; in `1 A 9` the first number is a rank.
        turned = [Row(n, cells[::-1] if len(cells) == 2 else cells[1:]) for n, cells in body]
        return _layout_by_shape(table, [row for row in turned if row.cells], suffix)
    widths = Counter(len(row.cells) for row in data if not is_blank(row.cells[0]))
    width = max(widths, key=widths.__getitem__, default=2)
    usual = [row for row in data if len(row.cells) == width]
    is_spaced = suffix.startswith(".quackle") or table.separator in (" ", "\t")
    if format := engine_of(body, usual, is_spaced=is_spaced):
        engine = ENGINES[format]
        body, engine_rows = spelled_rows(body, format)
        # MAGPIE and Quackle have count and value in opposite orders; a blank's row tells which.
        is_sure = any(is_blank(row.cells[0]) for row in body)
        notes = () if is_sure else (_taken(table.name, engine.columns[:width]),)
        return _Layout(body, [*engine.columns, *[None] * width][:width], notes, engine_rows)
    if width > len(_PLAIN):
        raise InputError(
            "bag_columns_unnamed",
            "{name} has {width} columns: head them letter, count and value.",
            name=table.name,
            width=width,
        )
    note = Message(
        "bag_columns_guessed",
        "{name} has no header that names its columns: read as {columns}.",
        name=table.name,
        columns=_PLAIN[:width],
    )
    return _Layout(body, _PLAIN[:width], (note,) if width > 2 else ())


def _taken(name: str, columns: Sequence[Column | None]) -> Message:
    taken = [
        caption("{figure} in column {n}", figure=FIGURE_NAMES[kind], n=n)
        for n, kind in enumerate(columns, 1)
        if kind
    ]
    return Message("bag_columns_taken", "read with {columns}.", columns=taken, where=name)


def _entries(name: str, layout: _Layout) -> Iterator[LetterRow]:
    for row in layout.body:
        where, width = line_of(name, row.line), len(layout.columns)
        if any(map(is_number, row.cells[width:])):
            raise InputError(
                "bag_row_too_long",
                "{count} cells, but the table has {width} columns. With decimal commas, "
                "separate the cells by semicolons.",
                count=len(row.cells),
                width=width,
                where=where,
            )
        pairs = zip(layout.columns, row.cells, strict=False)
        if cells := {kind: cell for kind, cell in pairs if kind and cell}:
            yield LetterRow(where, bare_letter(cells.pop("letter", "")), cells)


def _is_data(row: Row) -> bool:
    texts = [cell for cell in row.cells if cell and not is_number(cell)]
    return any(map(is_number, row.cells)) and (not texts or _CELLS.is_entry(texts[0]))


def _is_letter(cell: str) -> bool:
    return len(cell) == 1 and cell.isalpha()
