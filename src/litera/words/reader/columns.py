"""From rows of cells to entries: which column holds the words, their numbers and their clues."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from litera.files import Row, parse_number, parse_numbers
from litera.files.limits import MAX_COLUMNS
from litera.messages import Message, caption
from litera.words.reader.cells import WordCells, sorted_share, unquoted_all, variety
from litera.words.reader.entries import Doubt, Entries, Hints, Preview
from litera.words.reader.frame import Frame, cell_at, frame_of, number_columns, titles_over_column
from litera.words.reader.guessing import guess_language, known_share, ranks
from litera.words.reader.headings import Heading
from litera.words.reader.rows import pairs_of
from litera.words.reader.samples import sample, share
from litera.words.reader.weights import guess_weight_kind, is_weight

# These part a word from its clue or translation; a comma or a space parts equals.
_PAIRING_SEPARATORS = ("\t", ":", "=", "-", ";", "|", "", "  ")
# Prose holds these too, so an unquoted clue may be cut at them.
_PROSE_SEPARATORS = (" ", ",", ";", ":", "=")
# Words come first in most files, so an earlier column need not be the very best.
_NEARLY_AS_FIT = 0.65
_NEARLY_AS_KNOWN = 0.15
# Prose is full of a language's commonest words, and a list holds each once at most.
_FUNCTION_WORDS = 30


class UnknownColumnError(Exception):
    """A setting, the column that it names, and what the file has instead."""


@dataclass(frozen=True, eq=False)
class _Column:
    """A sample of one column."""

    index: int
    title: str
    cells: Sequence[str]
    kinds: WordCells

    @cached_property
    def heading(self) -> Heading | None:
        return self.kinds.heading(self.title)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def fitness(self) -> float:
        return word_fitness(self.cells, self.kinds)

    @property
    def name(self) -> Message:
        number = self.index + 1
        if not self.title:
            return caption("column {number}", number=number)
        return caption("column {number}, {title!r}", number=number, title=self.title[:40])


def word_fitness(cells: Sequence[str], kinds: WordCells) -> float:
    """From 0 to 1: how far the cells are words, and not keys, tags, hooks or alphagrams."""
    words = share([*map(kinds.is_entry, cells)])
    if kinds.alphabet:
        words = (words + share([*map(kinds.is_playable, cells)])) / 2
    return words * min(1, 0.2 + variety(cells)) * (1 - 0.8 * sorted_share(cells))


def entries_of_rows(
    rows: Sequence[Row], separator: str, hints: Hints, header: Sequence[str] | None = None
) -> Entries:
    """`separator` is empty for a spreadsheet. Given a `header`, all the rows are data."""
    kinds = hints.cells
    if (header is None and share([len(row.cells) == 1 for row in sample(rows)]) > 0.9) or not rows:
        texts = [row.cells[0] for row in rows]
        return entries_of_column(texts, [row.line for row in rows], hints, is_table=True)
    frame = frame_of(rows, kinds, hints.titles) if header is None else Frame(rows, header)
    seen = sample(frame.body)
    numeric, columns = number_columns(seen, kinds), _columns(seen, frame.header, kinds)
    is_bare = not (hints.named_columns or frame.header or numeric)
    if hints.column == "all" or (is_bare and _all_hold_words(columns, seen, separator)):
        entries = _all_columns(frame.body, hints)
    else:
        entries = _one_column(frame.body, columns, numeric, separator, hints)
    skipped = tuple((row.line, (separator or ";").join(row.cells)) for row in frame.skipped)
    return replace(entries, skipped=skipped)


def entries_of_column(
    texts: list[str], lines: Sequence[int], hints: Hints, *, is_table: bool
) -> Entries:
    texts = unquoted_all(texts)
    size = titles_over_column(texts, lines, hints.cells, is_table=is_table)
    for setting, name in hints.named_columns.items():
        titles = [text.casefold() for text in texts[: size + 1]]
        if setting == "column" and name.casefold() in titles:
            size = titles.index(name.casefold()) + 1
        elif (setting, name) != ("column", "1"):
            raise UnknownColumnError(setting, name, caption("it has only one"))
    skipped = tuple(zip(lines[:size], texts[:size], strict=True))
    return Entries(texts[size:], lines[size:], caption("one word a line"), skipped=skipped)


def _all_columns(rows: Sequence[Row], hints: Hints) -> Entries:
    texts = unquoted_all([cell for row in rows for cell in row.cells if cell])
    lines = [row.line for row in rows for cell in row.cells if cell]
    doubt = Doubt(
        caption("every item on a line is taken as a word"),
        caption("`column=1` takes only the first"),
    )
    doubts = () if hints.column or len(rows) == 1 else (doubt,)
    layout, preview = caption("several words a line"), Preview.of(rows)
    return Entries(texts, lines, layout, doubts=doubts, preview=preview)


def _columns(rows: Sequence[Row], header: Sequence[str], kinds: WordCells) -> list[_Column]:
    width = min(max([len(header), 1, *(len(row.cells) for row in rows)]), MAX_COLUMNS)
    return [
        _Column(index, title, unquoted_all([cell_at(row, index) for row in rows]), kinds)
        for index, title in zip(range(width), [*header, *[""] * width], strict=False)
    ]


def _all_hold_words(columns: Sequence[_Column], rows: Sequence[Row], separator: str) -> bool:
    """Whether the later cells are like the first ones, rather than tags, translations or prose."""
    used = [column for column in columns if column.filled]
    if len(used) < 2 or (len(used) == 2 and separator in _PAIRING_SEPARATORS and len(rows) > 1):
        return False
    kinds, firsts = used[0].kinds, used[0].filled
    later = [cell for column in used[1:] for cell in column.filled]
    if len(rows) == 1:
        return share([*map(kinds.is_entry, firsts + later)]) > 0.5
    in_order = [cell.casefold() for row in rows for cell in row.cells[:MAX_COLUMNS]]
    if in_order == sorted(in_order):
        return True

    def excess(trait: str) -> float:
        first, rest = (share([getattr(cell, trait)() for cell in part]) for part in (firsts, later))
        return abs(first - rest)

    return (
        share([*map(kinds.is_entry, later)]) > (0.9 if separator == " " else 0.7)
        and all(variety(column.filled) > 0.7 * variety(firsts) for column in used)
        and variety(later) > 0.75 * variety(firsts)
        and max(excess("isupper"), excess("isascii")) < 0.6
        and not (separator == " " and _is_prose(rows, later))
    )


def _is_prose(rows: Sequence[Row], later: Sequence[str]) -> bool:
    if (len(later) > _FUNCTION_WORDS and variety(later) == 1) or not (
        lang := guess_language(later)
    ):
        return False
    common = {
        word for word, n in zip(later, ranks(later, lang), strict=True) if n < _FUNCTION_WORDS
    }
    return share([not common.isdisjoint(row.cells[1:]) for row in rows]) > 0.3


def _one_column(
    rows: Sequence[Row],
    columns: Sequence[_Column],
    numeric: Sequence[int],
    separator: str,
    hints: Hints,
) -> Entries:
    named = {
        setting: _named(columns, setting, name) for setting, name in hints.named_columns.items()
    }
    free = [column for column in columns if column not in named.values()]
    word = named.get("column") or _word_column(free or columns)
    others = [column for column in free if column is not word]
    weight, clue = named.get("weight_column"), named.get("clue_column")
    if not hints.weight_column:
        weight = _weight_column([c for c in others if c.index in numeric], word)
    # With no header to count the columns, a separator after the clue's start is part of it.
    is_open = separator in _PROSE_SEPARATORS and not any(column.title for column in columns)
    is_open &= separator == " " or len({len(row.cells) for row in sample(rows)}) > 1
    last_fixed = max([word.index, *numeric]) if is_open else len(columns)
    if not hints.clue_column:
        clue = _clue_column([c for c in others if c.index not in numeric], last_fixed)
    clue_end = clue.index + 1 if clue and clue.index < last_fixed else None
    joint = separator.strip() + " "

    lines, texts, numerals, clues = array("I"), [], [], []
    whole = _with_phrases_whole(rows, word, clue, numeric) if separator == " " else pairs_of(rows)
    for line, cells in whole:
        lines.append(line)
        texts.append(cells[word.index] if word.index < len(cells) else "")
        if weight:
            numerals.append(cells[weight.index] if weight.index < len(cells) else "")
        if clue:
            clues.append(joint.join(cells[clue.index : clue_end]))
    numbers = parse_numbers(numerals) if weight else None
    taken = {
        "column": caption("words in {column}", column=word.name),
        "weight_column": weight and caption("numbers in {column}", column=weight.name),
        "clue_column": clue and caption("clues in {column}", column=clue.name),
    }
    return Entries(
        unquoted_all(texts),
        lines,
        caption("{roles:; }", roles=filter(None, taken.values())),
        numbers,
        guess_weight_kind(numbers or (), weight.heading) if weight else None,
        clues if clue else None,
        doubts=tuple(
            Doubt(told, caption("`{field}`", field=setting))
            for setting, told in taken.items()
            if told and setting not in named
        ),
        is_spaced=separator == " " and bool(clue),
        is_titled=word.heading == "word",
        preview=Preview.of(
            rows,
            [column.title for column in columns],
            *(column.index if column else None for column in (word, weight, clue)),
            open_from=clue.index if clue and clue_end is None else None,
            joint=joint,
        ),
    )


def _named(columns: Sequence[_Column], setting: str, name: str) -> _Column:
    for column in columns:
        if name.casefold() in (column.title.casefold(), str(column.index + 1)):
            return column
    if titles := [column.title for column in columns if column.title]:
        raise UnknownColumnError(setting, name, caption("its columns are {titles}", titles=titles))
    known = caption("it has {count}, with no titles", count=len(columns))
    raise UnknownColumnError(setting, name, known)


def _word_column(columns: Sequence[_Column]) -> _Column:
    """The first that is titled so; else the first that is about as fit and as known as any."""
    fitting = [c for c in columns if c.heading == "word" and c.fitness]
    fitting = fitting or [c for c in columns if not c.heading] or list(columns)
    best = max(column.fitness for column in fitting)
    fitting = [column for column in fitting if column.fitness >= _NEARLY_AS_FIT * best]
    if len(fitting) == 1 or not best:
        return fitting[0]
    stated = fitting[0].kinds.alphabet
    known = [
        known_share(c.cells, stated.lang if stated else guess_language(c.cells)) for c in fitting
    ]
    return next(
        c for c, k in zip(fitting, known, strict=True) if k >= _NEARLY_AS_KNOWN * max(known)
    )


def _weight_column(columns: Sequence[_Column], word: _Column) -> _Column | None:
    for headings in (["zipf"], ["frequency", "count"], ["value"], [None]):
        for column in columns:
            if column.heading in headings and (
                column.heading or is_weight(parse_numbers(column.cells), word.cells)
            ):
                return column
    return None


def _clue_column(columns: Sequence[_Column], last_fixed: int) -> _Column | None:
    """The one titled so, else the longest untitled text. Columns after `last_fixed` are one."""
    if titled := [column for column in columns if column.heading == "clue"]:
        return titled[0]
    sizes = {column: sum(map(len, column.cells)) for column in columns if not column.title}
    if rest := [column for column in sizes if column.index > last_fixed]:
        sizes[rest[0]] = sum(sizes.pop(column) for column in rest)
    longest = max(sizes, key=sizes.__getitem__, default=None)
    # Anything shorter is a tag, such as a part of speech.
    if longest is None or sizes[longest] <= 4 * len(longest.cells):
        return None
    return None if sorted_share(longest.cells) > 0.9 and not rest else longest


def _with_phrases_whole(
    rows: Sequence[Row], word: _Column, clue: _Column | None, numeric: Sequence[int]
) -> Iterable[tuple[int, Sequence[str]]]:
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
    return (
        _joined(Row(*row), word.index, word.index + extra + 1)
        if (extra := len(row[1]) - width) > 0
        else row
        for row in pairs_of(rows)
    )


def _first_number(row: Row, start: int) -> int:
    """The place of the first number from `start` on, or `start` if there is none."""
    places = range(start, len(row.cells))
    return next((place for place in places if parse_number(row.cells[place]) is not None), start)


def _joined(row: Row, start: int, end: int) -> Row:
    if end <= start + 1:
        return row
    return Row(row.line, [*row.cells[:start], " ".join(row.cells[start:end]), *row.cells[end:]])
