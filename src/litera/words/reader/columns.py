"""From rows of cells to entries: which column holds the words, their numbers and their clues."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from litera.files import Row, parse_number, parse_numbers
from litera.files.limits import MAX_COLUMNS
from litera.messages import Message, caption
from litera.words.reader.cells import CellKinds, Heading, heading_of, unquoted_all, variety
from litera.words.reader.entries import Doubt, Entries, Hints, sample, share
from litera.words.reader.titles import (
    Top,
    cell_at,
    ends_in_total,
    number_columns,
    top_of_column,
    top_of_table,
)
from litera.words.reader.weights import guess_weight_kind, is_weight

# These part a word from its clue or translation; a comma or a space parts equals.
_PAIRING_SEPARATORS = ("\t", ":", "=", "-", ";", "|", "")


class UnknownColumnError(Exception):
    """The `column` setting names none. The message says what the file has instead."""


@dataclass(frozen=True)
class _Column:
    """A sample of one column, with the share of its cells that are words."""

    index: int
    title: str
    cells: Sequence[str]
    words: float
    playable: float

    @property
    def heading(self) -> Heading | None:
        return heading_of(self.title)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def entries_of_rows(
    rows: Sequence[Row], separator: str, hints: Hints, header: Sequence[str] | None = None
) -> Entries:
    """`separator` is empty for a spreadsheet. Given a `header`, all the rows are data."""
    kinds = CellKinds(hints.alphabet)
    if (header is None and share([len(row.cells) == 1 for row in sample(rows)]) > 0.9) or not rows:
        texts = [row.cells[0] for row in rows]
        return entries_of_column(texts, [row.line for row in rows], hints, is_table=True)
    wanted = None if (hints.column or "all") == "all" or _is_index(hints.column) else hints.column
    top = top_of_table(rows, kinds, wanted) if header is None else Top(0, header)
    skipped, rows = [*rows[: top.size]], rows[top.size :]
    numeric = number_columns(sample(rows), kinds)
    if ends_in_total(rows, numeric):
        skipped, rows = [*skipped, rows[-1]], rows[:-1]
    columns = _columns(sample(rows), top.header, kinds)
    if hints.column == "all" or (
        not (hints.column or top.header or numeric) and _all_hold_words(columns, rows, separator)
    ):
        entries = entries_of_cells(rows, hints)
    else:
        entries = _one_column(rows, columns, numeric, separator, hints)
    titles = tuple((row.line, (separator or ";").join(row.cells)) for row in skipped)
    return replace(entries, skipped=titles)


def entries_of_column(
    texts: list[str], lines: Sequence[int], hints: Hints, *, is_table: bool
) -> Entries:
    texts = unquoted_all(texts)
    size = top_of_column(texts, lines, CellKinds(hints.alphabet), is_table=is_table)
    if hints.column not in (None, "all", "1"):
        titles = [text.casefold() for text in texts[: size + 1]]
        if hints.column.casefold() not in titles:
            raise UnknownColumnError(caption("it has only one"))
        size = titles.index(hints.column.casefold()) + 1
    skipped = tuple(zip(lines[:size], texts[:size], strict=True))
    return Entries(texts[size:], lines[size:], caption("one word a line"), skipped=skipped)


def entries_of_cells(rows: Sequence[Row], hints: Hints) -> Entries:
    texts = unquoted_all([cell for row in rows for cell in row.cells if cell])
    lines = [row.line for row in rows for cell in row.cells if cell]
    doubt = Doubt(
        caption("every item on a line is taken as a word"),
        caption("`column=1` takes only the first"),
    )
    is_sure = hints.column or len(rows) == 1
    return Entries(
        texts, lines, caption("several words a line"), doubts=() if is_sure else (doubt,)
    )


def _columns(rows: Sequence[Row], header: Sequence[str], kinds: CellKinds) -> list[_Column]:
    width = max([len(header), 1, *(len(row.cells) for row in rows)])
    columns = []
    for index in range(min(width, MAX_COLUMNS)):
        cells = unquoted_all([cell_at(row, index) for row in rows])
        words, playable = (
            share([*map(kinds.is_word, cells)]),
            share([*map(kinds.is_playable, cells)]),
        )
        title = header[index] if index < len(header) else ""
        columns.append(_Column(index, title, cells, words, playable))
    return columns


def _all_hold_words(columns: Sequence[_Column], rows: Sequence[Row], separator: str) -> bool:
    used = [column for column in columns if column.filled]
    if len(used) < 2 or (len(used) == 2 and separator in _PAIRING_SEPARATORS and len(rows) > 1):
        return False
    if len(rows) == 1:
        return sum(column.words for column in used) * 2 > len(used)
    later = [cell for column in used[1:] for cell in column.filled]
    later_words = sum(column.words * len(column.cells) for column in used[1:]) / len(later)
    scripts = [share([*map(str.isascii, cells)]) for cells in (used[0].filled, later)]
    return (
        later_words > 0.7
        and all(variety(column.filled) > 0.7 * variety(used[0].filled) for column in used)
        and abs(scripts[0] - scripts[1]) < 0.8
    )


def _one_column(
    rows: Sequence[Row],
    columns: Sequence[_Column],
    numeric: Sequence[int],
    separator: str,
    hints: Hints,
) -> Entries:
    word = _named_column(columns, hints.column) if hints.column else _word_column(columns)
    others = [column for column in columns if column is not word]
    weight = _weight_column([c for c in others if c.index in numeric], word)
    clue = _clue_column([c for c in others if c.index not in numeric])
    roles = {
        Message("word_column", "words"): word,
        Message("number_column", "numbers"): weight,
        Message("clue_column", "clues"): clue,
    }
    taken = (
        caption("{role} in column {number}", role=role, number=column.index + 1)
        for role, column in roles.items()
        if column
    )
    layout = caption("{roles}", roles=taken)
    clue_end = clue.index + 1 if clue and not _spills(clue, word, numeric) else None
    joint = " " if separator in " \t" else separator + " "
    lines, texts, numerals, clues = array("I"), [], [], []
    for row in _with_phrases_whole(rows, word, clue, numeric) if separator == " " else rows:
        if text := cell_at(row, word.index):
            lines.append(row.line)
            texts.append(text)
            if weight:
                numerals.append(cell_at(row, weight.index))
            if clue:
                clues.append(joint.join(row.cells[clue.index : clue_end]))
    entries = Entries(unquoted_all(texts), lines, layout, clues=clues if clue else None)
    if weight:
        numbers = parse_numbers(numerals)
        kind = guess_weight_kind(numbers, weight.heading)
        entries = replace(entries, numbers=numbers, weight_kind=kind)
    rivals = [c for c in others if c.words > 0.7 and variety(c.cells) > 0.7]
    if rivals and not hints.column and word.heading != "word":
        guess = caption("words are taken from column {number}", number=word.index + 1)
        entries = replace(entries, doubts=(Doubt(guess, caption("`column=N` or `column=all`")),))
    return entries


def _is_index(column: str | None) -> bool:
    return column is not None and column.isascii() and column.isdigit() and len(column) < 9


def _named_column(columns: Sequence[_Column], name: str) -> _Column:
    for column in columns:
        if name.casefold() in (column.title.casefold(), str(column.index + 1)):
            return column
    if titles := [column.title for column in columns if column.title]:
        raise UnknownColumnError(caption("its columns are {titles}", titles=titles))
    raise UnknownColumnError(caption("it has {count}, with no titles", count=len(columns)))


def _word_column(columns: Sequence[_Column]) -> _Column:
    titled = [column for column in columns if column.heading == "word"]
    if titled:
        return max(titled, key=lambda column: round(column.playable + column.words))
    fitness = [
        (column.words + column.playable) * (0.5 + variety(column.cells)) * (not column.heading)
        for column in columns
    ]
    # Words come first in most files, so an earlier column need not be the very best.
    return next(c for c, fit in zip(columns, fitness, strict=True) if fit >= 0.65 * max(fitness))


def _weight_column(columns: Sequence[_Column], word: _Column) -> _Column | None:
    for heading in ("zipf", "count", "score", None):
        for column in columns:
            if column.heading == heading and (
                heading or is_weight(parse_numbers(column.cells), word.cells)
            ):
                return column
    return None


def _clue_column(columns: Sequence[_Column]) -> _Column | None:
    titled = [column for column in columns if column.heading == "clue"]
    # Anything shorter is a tag, such as a part of speech.
    untitled = [
        column
        for place, column in enumerate(columns)
        if not column.title
        and sum(len(cell) for later in columns[place:] for cell in later.cells)
        > 4 * len(column.cells)
    ]
    return next(iter(titled + untitled), None)


def _spills(clue: _Column, word: _Column, numeric: Sequence[int]) -> bool:
    """Prose that holds the separator spills into columns that have no title."""
    return clue.index > word.index and not (clue.title or max(numeric, default=0) > clue.index)


def _with_phrases_whole(
    rows: Sequence[Row], word: _Column, clue: _Column | None, numeric: Sequence[int]
) -> Iterable[Row]:
    """`ice cream 12` among rows like `stone 7` is one entry, and must not be trimmed to ICE."""
    if clue and word.index + 1 in numeric:
        return (_joined(row, word.index, _first_number(row, word.index + 1)) for row in rows)
    # Prose makes rows of any width, but a tag such as a part of speech does not.
    if clue and (not numeric or variety(clue.cells) > 0.5):
        return rows
    widths = [len(row.cells) for row in sample(rows)]
    width = max(set(widths), key=widths.count, default=0)
    if clue and widths.count(width) < 0.8 * len(widths):
        return rows
    return (_joined(row, word.index, word.index + len(row.cells) - width + 1) for row in rows)


def _first_number(row: Row, start: int) -> int:
    """The place of the first number from `start` on, or `start` if there is none."""
    places = range(start, len(row.cells))
    return next((place for place in places if parse_number(row.cells[place]) is not None), start)


def _joined(row: Row, start: int, end: int) -> Row:
    if end <= start + 1:
        return row
    return Row(row.line, [*row.cells[:start], " ".join(row.cells[start:end]), *row.cells[end:]])
